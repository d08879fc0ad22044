"""The warps of a tensor-core tile find its statistics: with shuffles along their own rows, and then together.

A warp takes 16 rows by 32 columns at a time, a chunk. Each lane ends up with the summary of one column of each chunk.
"""

from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.convolution.common import statistics
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.common.statistics import SLOTS
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.dtypes import FLOAT32
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, float32

ROWS = 16
COLUMNS = 32
CHUNKS_IN_SCRATCH = 4

_SUMMARY_BYTES = SLOTS * FLOAT32.size


def summary_count(columns: int) -> int:
    """Counts the registers in which a lane holds its summaries."""
    return ceil_div(columns, COLUMNS) * SLOTS


@cache
def _column_picker(vector: int, adds: bool) -> DeviceFunction:
    """`pick(values, lane)` gives the sum over the rows, or else the lane's own value, of one of its columns.

    In each round a lane keeps half of its columns, and sends the others to the lane that keeps those.
    """
    rounds = vector.bit_length() - 1
    exchange = ptx.exchanger(FLOAT32)

    @device_function
    def pick(values: Registers, lane: int) -> Any:
        for nth in range(rounds):
            half = vector >> nth + 1
            is_upper = lane & 16 >> nth != 0
            for i in range(vector // 2):
                if i < half:
                    kept, sent = (values[i + half], values[i]) if is_upper else (values[i], values[i + half])
                    values[i] = kept + exchange(sent, 16 >> nth) if adds else kept
        return values[0]

    return pick


@cache
def chunk_summariser(epilogue: Epilogue) -> DeviceFunction:
    """`summarise(summaries, column, terms, counted, lane)` merges in the chunk that starts at `column`.

    For each of a lane's rows, `terms` has a vector of each term, and `counted` says whether the row counts.
    """
    vector = epilogue.vector
    term_count = epilogue.term_count
    passes = ROWS // vector
    lanes_per_row = COLUMNS // vector
    add_rows = _column_picker(vector, True)
    pick_own = _column_picker(vector, False)
    set_moments = statistics.moments_setter(FLOAT32)
    merge = statistics.merger(True, FLOAT32)

    @device_function
    def add_sums(summaries: Registers, column: int, terms: Registers, counted: Registers, lane: int) -> None:
        sums = cuda.local.array(vector, float32)
        for term in range(term_count):
            for v in range(vector):
                sums[v] = terms[term * vector + v] if counted[0] else float32(0)
                for i in range(1, passes):
                    if counted[i]:
                        sums[v] += terms[(i * term_count + term) * vector + v]
            summaries[column // COLUMNS * SLOTS + term] += add_rows(sums, lane)

    @device_function
    def add_moments(summaries: Registers, column: int, terms: Registers, counted: Registers, lane: int) -> None:
        pivots = cuda.local.array(vector, float32)
        sums = cuda.local.array(vector, float32)
        squares = cuda.local.array(vector, float32)
        summary = cuda.local.array(SLOTS, float32)
        lanes = 0
        has_any = 0
        for i in range(passes):
            lanes += ptx.count_lanes(counted[i])
            has_any |= counted[i]
        source = ptx.first_lane_with(has_any) + lane % lanes_per_row
        for v in range(vector):
            pivot = terms[(passes - 1) * vector + v]
            for i in range(passes - 1):
                pivot = terms[i * vector + v] if counted[i] else pivot
            pivots[v] = ptx.from_lane(pivot, source)
            for i in range(passes):
                distance = terms[i * vector + v] - pivots[v] if counted[i] else float32(0)
                sums[v] = sums[v] + distance if i else distance
                squares[v] = squares[v] + distance * distance if i else distance * distance
        count = float32(ptx.uint32(lanes) // lanes_per_row)
        set_moments(summary, 0, count, pick_own(pivots, lane), add_rows(sums, lane), add_rows(squares, lane))
        merge(summaries, column // COLUMNS * SLOTS, summary, 0)

    return add_moments if epilogue.has_moments else add_sums


@cache
def summary_writer(epilogue: Epilogue, columns: int, warps: int, warp_bytes: int, threads: int) -> DeviceFunction:
    """`write(summaries, output, work_tile, nth, first_column, scratch, barrier)` stores the tile's summaries.

    The caller is the `nth` of the `warps` that have these columns, whose scratch spaces lie `warp_bytes` apart.
    """
    vector = epilogue.vector
    lanes_per_row = COLUMNS // vector
    chunks = ceil_div(columns, COLUMNS)
    count = warps * SLOTS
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
        cuda.syncwarp()
        for first in range(0, chunks, CHUNKS_IN_SCRATCH):
            for i in range(CHUNKS_IN_SCRATCH):
                if first + i < chunks:
                    store_shared(own + i * COLUMNS * _SUMMARY_BYTES, summaries, (first + i) * SLOTS)
            ptx.meet_threads(barrier, threads)
            for i in range(0, CHUNKS_IN_SCRATCH, warps):
                takes_one = i + nth < min(chunks - first, CHUNKS_IN_SCRATCH)
                if takes_one:
                    for warp in range(warps):
                        offset = (warp - nth) * warp_bytes + (i + nth) * COLUMNS * _SUMMARY_BYTES
                        load_shared(gathered, warp * SLOTS, own + offset)
                if i + warps >= CHUNKS_IN_SCRATCH:
                    ptx.meet_threads(barrier, threads)
                if takes_one:
                    for warp in range(warps - 1):  # This is a tree, so that the merges overlap.
                        last = warps - 1 - warp
                        merge(gathered, (last - 1) // 2 * SLOTS, gathered, last * SLOTS)
                    column = (first + i + nth) * COLUMNS + lane % lanes_per_row * vector + lane // lanes_per_row
                    channel = work_tile.column + first_column + column
                    store(
                        line + channel * _SUMMARY_BYTES, gathered, 0, (column < columns) & (channel < output.channels)
                    )

    return write
