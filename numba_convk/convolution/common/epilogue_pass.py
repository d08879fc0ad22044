"""This kernel runs an epilogue alone, in one pass over a convolution's stored result."""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common import statistics
from numba_convk.convolution.common.epilogue import Epilogue, Output, Target, finisher, output_of, row_finder
from numba_convk.convolution.common.statistics import SLOTS, Partials
from numba_convk.integers import ceil_div
from numba_convk.ptx import Divisor, accumulation, cuda
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Tensor, Workspace, needs_64_bit_indices

THREADS = 256
RUN = 8
MAX_LANES = 32
LOADS_IN_FLIGHT = 4
MAX_ROUNDS = 16
"""A thread's own sums stay short, which keeps them accurate."""


@dataclass(frozen=True)
class PassKey:
    epilogue: Epilogue
    stores: bool
    """If not, the result is in place already, and only its statistics are wanted."""


class Shares(NamedTuple):
    """Blocks are numbered by image, tile of pixels and band of channels."""

    lanes: Divisor
    bands: Divisor
    tiles: Divisor
    sharers: int
    rounds: int
    image_pixels: int


@cache
def conv_epilogue(key: PassKey) -> Any:
    epilogue = key.epilogue
    stores = key.stores
    dtype = epilogue.dtype
    size = dtype.size
    vector = epilogue.vector
    has_moments = epilogue.has_moments
    terms = epilogue.term_count
    pitch = vector * max(terms, 1)
    count = LOADS_IN_FLIGHT * pitch
    summary_count = SLOTS * vector
    summary_bytes = SLOTS * dtype.accumulator.size
    real = ptx.accumulator_type(dtype)
    index = ptx.index_type(epilogue.index64)
    divide = ptx.divider(epilogue.index64)
    load = ptx.loader(dtype, vector, "global", guarded=True)
    store_summary = ptx.storer(dtype.accumulator, SLOTS)
    clear = accumulation.clearer(summary_count)
    find_row = row_finder(epilogue)
    finish = finisher(replace(epilogue, residual=False))
    set_moments = statistics.moments_setter(dtype.accumulator)
    merge_block = statistics.block_merger(has_moments, dtype.accumulator, vector, THREADS)
    add = statistics.pixel_adder(has_moments, terms, vector, dtype.accumulator)

    @cuda.jit
    def kernel(shares: Shares, output: Output) -> None:
        sharer, lane = divide(cuda.threadIdx.x, shares.lanes)
        tile, band = divide(cuda.blockIdx.x, shares.bands)
        image, tile_in_image = divide(tile, shares.tiles)
        channel = index((band * shares.lanes.value + lane) * vector)
        is_wanted = (sharer < shares.sharers) & (channel < index(output.channels))
        step = index(shares.sharers)
        first = index(image * shares.image_pixels + tile_in_image * shares.rounds * LOADS_IN_FLIGHT * step + sharer)
        end = index((image + 1) * shares.image_pixels if is_wanted else 0)
        values = cuda.local.array(count, real)
        sums = cuda.local.array(summary_count, real)
        clear(sums)
        ptx.wait_for_previous_kernel()
        for _ in range(index(shares.rounds)):
            for i in range(LOADS_IN_FLIGHT):
                pixel = index(first + i * step)
                load(values, i * pitch, find_row(output, pixel, 0, 0, 0).residual + channel * size, pixel < end)
            for i in range(LOADS_IN_FLIGHT):
                pixel = index(first + i * step)
                if stores:
                    finish(output, find_row(output, pixel, 0, 0, 0), channel, values, i * pitch, pixel < end)
                if terms and pixel < end:
                    add(sums, values, i * pitch)
            first = index(first + LOADS_IN_FLIGHT * step)
        if terms:
            taken = sums[0]
            for at in range(0, summary_count * has_moments, SLOTS):
                set_moments(sums, at, taken, sums[at + 1], sums[at + 2], sums[at + 3])
            merge_block(sums, sharer, shares.sharers, shares.lanes.value)
            if is_wanted & (sharer == 0):
                for v in range(vector):
                    at = tile * output.partials.channels + channel + v
                    store_summary(output.partials.address + at * summary_bytes, sums, v * SLOTS)

    return kernel


def pass_launches(
    convolved: Tensor, target: Target, workspace: Workspace, limits: DeviceLimits, stores: bool = True
) -> list[Launch]:
    """`convolved` may be the target's `out`. Both have dense channels."""
    index64 = needs_64_bit_indices((convolved, target.out, *target.extras))
    epilogue, output = output_of(replace(target, residual=convolved), RUN, index64)
    images = target.images_apart
    image_pixels = math.prod(convolved.shape[:-1]) // images
    vectors = output.channels // epilogue.vector
    bands = ceil_div(vectors, MAX_LANES)
    lanes = ceil_div(vectors, bands)
    sharers = min(THREADS // lanes, ceil_div(image_pixels, LOADS_IN_FLIGHT))
    all_rounds = ceil_div(image_pixels, sharers * LOADS_IN_FLIGHT)
    filling = ceil_div(all_rounds * images * bands, 4 * limits.multiprocessors)
    tiles = ceil_div(all_rounds, min(filling, MAX_ROUNDS) if target.statistics else 1)
    by_lanes, by_bands, by_tiles = (ptx.divisor(value, index64) for value in (lanes, bands, tiles))
    shares = Shares(by_lanes, by_bands, by_tiles, sharers, ceil_div(all_rounds, tiles), image_pixels)
    accumulator = convolved.dtype.accumulator
    after = []
    shared_bytes = 0
    if target.statistics:
        partials = workspace.take((images, tiles, output.channels, SLOTS), accumulator)
        output = output._replace(partials=Partials(partials.pointer, output.channels, 1))
        after = [statistics.merge_launch(partials, target)]
        shared_bytes = THREADS * epilogue.vector * SLOTS * accumulator.size
    kernel = Kernel(conv_epilogue, PassKey(epilogue, stores), THREADS, shared_bytes=shared_bytes)
    return [Launch(kernel, images * tiles * bands, (shares, output)), *after]
