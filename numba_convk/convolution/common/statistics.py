"""Statistics reduce the result over its pixels. Each tile leaves a summary, and a last kernel merges them in order.

A summary is four numbers for one channel. They are either a sum for each term, or the moments of one: the count, the
mean, and the sum of squares about that mean. Moments merge by Chan's rule, so a mean far from zero costs no accuracy.
"""

import math
import operator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Target
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import DeviceFunction, Divisor, Registers, accumulation, cuda, device_function, int32
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.tensor import Tensor

SLOTS = 4
COUNT, MEAN, SQUARES = range(3)

THREADS = 512
LOADS_IN_FLIGHT = 4


class Partials(NamedTuple):
    """The summaries of all tiles lie in a dense array of (image, tile, channel, slot)."""

    address: Any
    channels: int
    phases: int
    """This many summaries follow each other for one tile of rows."""


def _divider(dtype: DType) -> DeviceFunction:
    return operator.truediv if dtype == FLOAT64 else ptx.quotient


@cache
def merger(has_moments: bool, dtype: DType) -> DeviceFunction:
    """`merge(summaries, at, others, other_at)` merges one summary into another. One of zeros changes nothing."""
    real = ptx.accumulator_type(dtype)
    divide = _divider(dtype)

    @device_function
    def add(summaries: Registers, at: int, others: Registers, other_at: int) -> None:
        for slot in range(SLOTS):
            summaries[at + slot] += others[other_at + slot]

    @device_function
    def merge(summaries: Registers, at: int, others: Registers, other_at: int) -> None:
        own = summaries[at + COUNT]
        count = own + others[other_at + COUNT]
        share = divide(others[other_at + COUNT], max(count, real(1)))
        share = share if own != real(0) else real(1)
        distance = others[other_at + MEAN] - summaries[at + MEAN]
        summaries[at + COUNT] = count
        summaries[at + MEAN] += distance * share
        summaries[at + SQUARES] += others[other_at + SQUARES] + distance * own * (distance * share)

    return merge if has_moments else add


@cache
def pixel_adder(has_moments: bool, terms: int, vector: int, dtype: DType) -> DeviceFunction:
    """`add(sums, values, at)` adds a vector of each term to a thread's `sums`, which start as zeros.

    Moments are held as the count, in the first slot of all, and then as the arguments of `moments_setter`.
    """
    real = ptx.accumulator_type(dtype)

    @device_function
    def add(sums: Registers, values: Registers, at: int) -> None:
        for v in range(vector):
            own = v * SLOTS
            if has_moments:
                sums[own + 1] = values[at + v] if sums[COUNT] == real(0) else sums[own + 1]
                distance = values[at + v] - sums[own + 1]
                sums[own + 2] += distance
                sums[own + 3] += distance * distance
            else:
                for term in range(terms):
                    sums[own + term] += values[at + term * vector + v]
        if has_moments:
            sums[COUNT] += real(1)

    return add


@cache
def moments_setter(dtype: DType) -> DeviceFunction:
    """`set(summaries, at, count, pivot, total, squares)` takes the sums of distances from a pivot and of their squares.

    The pivot is one of the values, so the squares are as small as the spread.
    """
    real = ptx.accumulator_type(dtype)
    divide = _divider(dtype)

    @device_function
    def set_moments(summaries: Registers, at: int, count: float, pivot: float, total: float, squares: float) -> None:
        offset = divide(total, max(count, real(1)))
        about_mean = squares - total * offset
        summaries[at + COUNT] = count
        summaries[at + MEAN] = pivot + offset if count > real(0) else real(0)
        summaries[at + SQUARES] = real(0) if about_mean < real(0) else about_mean
        summaries[at + SLOTS - 1] = real(0)

    return set_moments


@cache
def block_merger(has_moments: bool, dtype: DType, vector: int, threads: int) -> DeviceFunction:
    """`merge_block(summaries, sharer, sharers, lanes)` leaves with sharer 0 the merged summaries of all its lane.

    A thread has `vector` summaries, and its number is `sharer * lanes + lane`.
    """
    real = ptx.accumulator_type(dtype)
    summary_bytes = SLOTS * dtype.size
    merge = merger(has_moments, dtype)
    load = ptx.loader(dtype, SLOTS, "shared")
    store = ptx.storer(dtype, SLOTS, "shared")

    @device_function
    def merge_block(summaries: Registers, sharer: int, sharers: int, lanes: int) -> None:
        other = cuda.local.array(SLOTS, real)
        own = ptx.shared_base() + cuda.threadIdx.x * summary_bytes
        left = int32(sharers)
        while left > 1:  # Each thread stores only once, so one barrier a round is enough.
            half = int32(left + 1 >> 1)
            if half <= sharer < left:
                for i in range(vector):
                    store(own + i * threads * summary_bytes, summaries, i * SLOTS)
            cuda.syncthreads()
            if sharer < left - half:
                for i in range(vector):
                    load(other, 0, own + (i * threads + half * lanes) * summary_bytes)
                    merge(summaries, i * SLOTS, other, 0)
            left = half

    return merge_block


@dataclass(frozen=True)
class MergeKey:
    dtype: DType
    has_moments: bool
    results: tuple[tuple[int, bool, DType], ...]
    """Each has its slot in the summary, whether it is divided by the number of pixels, and its dtype."""


class Merging(NamedTuple):
    partials: Any
    tiles: int
    channels: int
    lanes: Divisor
    sharers: int
    bands: Divisor
    pixels: int
    results: tuple[Any, ...]


@cache
def _results_writer(key: MergeKey, nth: int) -> DeviceFunction:
    """`write(summary, merging, at)` writes element `at` of the results up to the `nth`."""
    slot, is_average, dtype = key.results[nth]
    size = dtype.size
    real = ptx.accumulator_type(key.dtype)
    store = ptx.storer(dtype, 1)
    write_earlier = _results_writer(key, nth - 1) if nth else None

    @device_function
    def write(summary: Registers, merging: Merging, at: int) -> None:
        value = cuda.local.array(1, real)
        value[0] = summary[slot] / real(merging.pixels) if is_average else summary[slot]
        store(merging.results[nth] + at * size, value, 0)
        if nth:
            write_earlier(summary, merging, at)  # type: ignore[misc]

    return write


@cache
def conv_statistics(key: MergeKey) -> Any:
    real = ptx.accumulator_type(key.dtype)
    summary_bytes = SLOTS * key.dtype.size
    count = LOADS_IN_FLIGHT * SLOTS
    divide = ptx.divider(False)
    load = ptx.loader(key.dtype, SLOTS, "global", guarded=True)
    clear = accumulation.clearer(count)
    merge = merger(key.has_moments, key.dtype)
    merge_block = block_merger(key.has_moments, key.dtype, 1, THREADS)
    write = _results_writer(key, len(key.results) - 1)

    @cuda.jit
    def kernel(merging: Merging) -> None:
        sharer, lane = divide(cuda.threadIdx.x, merging.lanes)
        image, band = divide(cuda.blockIdx.x, merging.bands)
        channel = band * merging.lanes.value + lane
        summaries = cuda.local.array(count, real)
        loaded = cuda.local.array(count, real)
        clear(summaries)
        ptx.wait_for_previous_kernel()
        first = int32(sharer if channel < merging.channels else merging.tiles)
        while first < merging.tiles:
            for i in range(LOADS_IN_FLIGHT):
                tile = first + i * merging.sharers
                at = (image * merging.tiles + tile) * merging.channels + channel
                load(loaded, i * SLOTS, merging.partials + at * summary_bytes, tile < merging.tiles)
            for i in range(0, count, SLOTS):
                merge(summaries, i, loaded, i)
            first = int32(first + LOADS_IN_FLIGHT * merging.sharers)
        for i in range(SLOTS, count, SLOTS):
            merge(summaries, 0, summaries, i)
        merge_block(summaries, sharer, merging.sharers, merging.lanes.value)
        if (sharer == 0) & (channel < merging.channels):
            write(summaries, merging, image * merging.channels + channel)

    return kernel


def merge_launch(partials: Tensor, target: Target) -> Launch:
    images, tiles, channels, _ = partials.shape
    expression = target.activation
    assert isinstance(expression, Expression)
    moments = {"mean": (MEAN, False), "variance": (SQUARES, True)}
    results = tuple(
        (*(moments[kind] if expression.has_moments else (expression.terms.index(node), kind == "mean")), tensor.dtype)
        for (kind, node), tensor in zip(expression.statistics, target.statistics, strict=True)
    )
    # Two lanes fill a sector of memory.
    sharers = min(power_of_two_above(ceil_div(tiles, LOADS_IN_FLIGHT)), THREADS // 2)
    bands = ceil_div(channels, THREADS // sharers)
    merging = Merging(
        partials.pointer,
        tiles,
        channels,
        ptx.divisor(THREADS // sharers, False),
        sharers,
        ptx.divisor(bands, False),
        math.prod(target.out.shape[:-1]) // images,
        tuple(tensor.pointer for tensor in target.statistics),
    )
    key = MergeKey(partials.dtype, expression.has_moments, results)
    kernel = Kernel(conv_statistics, key, THREADS, shared_bytes=THREADS * SLOTS * partials.dtype.size)
    return Launch(kernel, images * bands, (merging,))
