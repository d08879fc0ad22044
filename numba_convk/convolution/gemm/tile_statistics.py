"""The warps of a tensor-core tile find its statistics: each lane over its own rows, then the warp, then all warps."""

from functools import cache
from typing import NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common import statistics
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.common.statistics import COUNT, SLOTS
from numba_convk.convolution.gemm.fragments import SCRATCH_BYTES
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.dtypes import BFLOAT16, FLOAT32
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, float32

_SUMMARY_BYTES = SLOTS * FLOAT32.size


class Warps(NamedTuple):
    """These warps have the same columns of a tile, and different rows."""

    size: int
    scratch_step: int
    """Their scratch spaces lie this many bytes apart."""
    meeting_threads: int
    """This many threads come to their barrier."""


def kept_per_lane(vector: int, lanes: int) -> int:
    """Counts the summaries that a lane is left with, of `lanes` vectors of columns."""
    return max(vector * lanes // 32, 1)


def _is_exact(epilogue: Epilogue) -> bool:
    """A square of bfloat16 has 16 bits, so a warp's sums of them are exact if the values lie close together."""
    return epilogue.has_moments and epilogue.dtype == BFLOAT16


@cache
def row_adder(epilogue: Epilogue) -> DeviceFunction:
    """`add(sums, terms, at)` adds a vector of each term to a lane's `sums`, which start as zeros."""
    vector = epilogue.vector

    @device_function
    def add_exactly(sums: Registers, terms: Registers, at: int) -> None:
        sums[COUNT] += float32(1)
        for v in range(vector):
            sums[v * SLOTS + 1] += terms[at + v]
            sums[v * SLOTS + 2] += terms[at + v] * terms[at + v]

    if _is_exact(epilogue):
        return add_exactly
    return statistics.pixel_adder(epilogue.has_moments, epilogue.term_count, vector, FLOAT32)


@cache
def warp_summariser(epilogue: Epilogue, lanes: int) -> DeviceFunction:
    """`summarise(sums, lane)` leaves a lane's share of the warp's summaries at the start of `sums`.

    `lanes` lanes share a row. In each round a lane keeps half of its columns, and sends the others to their keeper.
    """
    vector = epilogue.vector
    rounds = (32 // lanes).bit_length() - 1
    kept = kept_per_lane(vector, lanes)
    is_exact = _is_exact(epilogue)
    has_pivots = epilogue.has_moments and not is_exact
    first_slot, end_slot = (1, 3) if epilogue.has_moments else (0, epilogue.term_count)
    has_moments = epilogue.has_moments
    exchange = ptx.exchanger(FLOAT32)
    merge = statistics.merger(has_pivots, FLOAT32)
    set_moments = statistics.moments_setter(FLOAT32)
    rounded = ptx.rounder(epilogue.dtype)

    @device_function
    def summarise(sums: Registers, lane: int) -> None:
        other = cuda.local.array(SLOTS, float32)
        count = sums[COUNT]
        if has_pivots:
            for at in range(0, vector * SLOTS, SLOTS):
                set_moments(sums, at, count, sums[at + 1], sums[at + 2], sums[at + 3])
        for nth in range(rounds):
            flip = 16 >> nth
            half = vector >> nth + 1
            is_upper = lane & flip != 0
            for slot in range(SLOTS):
                other[slot] = 0
            if has_moments:
                other[COUNT] = exchange(count, flip)
            for i in range(vector // 2):
                if i < max(half, 1):
                    for slot in range(first_slot, end_slot):
                        lower, upper = sums[i * SLOTS + slot], sums[(i + half) * SLOTS + slot]
                        sums[i * SLOTS + slot] = upper if is_upper else lower
                        other[slot] = exchange(lower if is_upper else upper, flip)
                    merge(sums, i * SLOTS, other, 0)
            count += other[COUNT]
        if is_exact:
            for at in range(0, kept * SLOTS, SLOTS):
                pivot = rounded(ptx.quotient(sums[at + 1], max(count, float32(1))))
                total = sums[at + 1] - count * pivot
                set_moments(sums, at, count, pivot, total, sums[at + 2] - pivot * sums[at + 1] - pivot * total)

    return summarise


@cache
def summary_writer(epilogue: Epilogue, columns: int, lanes: int, warps: Warps) -> DeviceFunction:
    """`write(summaries, output, work_tile, nth, first_column, scratch, barrier)` stores the tile's summaries.

    The caller is the `nth` of the `warps`, and has what `warp_summariser` left of each `lanes` vectors of columns.
    """
    vector = epilogue.vector
    width = lanes * vector
    kept = kept_per_lane(vector, lanes)
    entries = -(-columns // width) * kept
    at_once = SCRATCH_BYTES // (32 * _SUMMARY_BYTES)
    sharers, scratch_step, threads = warps
    count = sharers * SLOTS
    fresh = ptx.refresher(False)
    merge = statistics.merger(epilogue.has_moments, FLOAT32)
    store_shared = ptx.storer(FLOAT32, SLOTS, "shared")
    load_shared = ptx.loader(FLOAT32, SLOTS, "shared")
    store = ptx.storer(FLOAT32, SLOTS, guarded=True)

    @device_function
    def write(
        summaries: Registers,
        output: Output,
        work_tile: WorkTile,
        nth: int,
        first_column: int,
        scratch: int,
        barrier: int,
    ) -> None:
        lane = fresh(cuda.threadIdx.x) & 31
        own = scratch + lane * _SUMMARY_BYTES
        gathered = cuda.local.array(count, float32)
        partials = output.partials
        tile = work_tile.row_tile * partials.phases + work_tile.phase
        line = partials.address + (tile * partials.channels + work_tile.group * output.channels) * _SUMMARY_BYTES
        share = lane // lanes * width  # With under 32 columns, several lanes have the same one.
        cuda.syncwarp()
        for first in range(0, entries, at_once):
            for i in range(at_once):
                if first + i < entries:
                    store_shared(own + i * 32 * _SUMMARY_BYTES, summaries, (first + i) * SLOTS)
            ptx.meet_threads(barrier, threads)
            for i in range(0, at_once, sharers):
                takes_one = i + nth < min(entries - first, at_once)
                if takes_one:
                    for warp in range(sharers):
                        offset = (warp - nth) * scratch_step + (i + nth) * 32 * _SUMMARY_BYTES
                        load_shared(gathered, warp * SLOTS, own + offset)
                if i + sharers >= at_once:
                    ptx.meet_threads(barrier, threads)
                if takes_one:
                    for warp in range(sharers - 1):  # This is a tree, so that the merges overlap.
                        last = sharers - 1 - warp
                        merge(gathered, (last - 1) // 2 * SLOTS, gathered, last * SLOTS)
                    entry = ptx.uint32(first + i + nth)
                    column = entry // kept * width + lane % lanes * vector + share // 32 + entry % kept
                    channel = ptx.int32(work_tile.column + first_column + column)
                    inside = (column < columns) & (channel < output.channels) & (share % 32 == 0)
                    store(line + channel * _SUMMARY_BYTES, gathered, 0, inside)

    return write
