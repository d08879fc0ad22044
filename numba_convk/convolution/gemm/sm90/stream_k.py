"""With `stream_k`, the blocks share out the steps of the last waves equally, so that some tiles have several sharers.

No block waits for another. A sharer stores its accumulators and counts itself in, and whichever comes last adds them
all up and runs the epilogue. The sum always runs from the tile's last steps to its first, so the bits repeat.
"""

from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.sm90 import barriers
from numba_convk.convolution.gemm.sm90.clusters import block_tile_scheduler
from numba_convk.convolution.gemm.sm90.pipeline import Pipeline
from numba_convk.convolution.gemm.tiling import Tiling, WorkTile, split_k_range
from numba_convk.dtypes import FLOAT32, INT32
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Divisor, Registers, accumulation, atomics, cuda, device_function, macro
from numba_convk.ptx.language import float32, int32, uint32
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.tensor import Workspace

MAX_PARTS_OF_A_TILE = 4
"""One block adds up a tile's parts, one after another, so split-K serves fewer tiles better."""

FIRST_BARRIER = 13
CLEARING_THREADS = 128
VECTOR = 4


class Shares(NamedTuple):
    """Workers, which are blocks or clusters, take `whole` tiles in turn, and then `each` of the other `steps`."""

    workers: int
    whole: int
    steps: int
    each: int


class Stream(NamedTuple):
    """A kernel sees the shares thus. Here `whole` counts the tiles of single blocks."""

    whole: int
    steps: int
    each: Divisor
    tile_steps: Divisor
    blocks: Divisor
    counters: Any
    slots: Any
    """Each block has a slot for the tile that its share ends in, and one for the tile that it starts in."""


def refusal(gemm: Gemm, splits: int) -> str | None:
    if splits > 1:
        return "it cuts the sums itself, so use splits=1"
    if gemm.phases_and_most_taps[0] > 1:
        return "the phases of a transposed stride have sums of different lengths"
    if gemm.sums_matrix:
        return "it cannot be combined with the bias gradient"
    return None


def shares_of(tiles: int, steps: int, workers: int) -> Shares | None:
    """The last full wave is shared out too, so that no tile has over two sharers. Gives None if no tile is cut."""
    whole = max(tiles // workers - 1, 0) * workers
    shared_steps = (tiles - whole) * steps
    each = max(ceil_div(shared_steps, workers), ceil_div(steps, MAX_PARTS_OF_A_TILE))
    if not shared_steps or each % steps == 0:
        return None
    return Shares(workers if whole else ceil_div(shared_steps, each), whole, shared_steps, each)


@cache
def conv_clear_counters(key: None) -> Any:
    store = ptx.storer(INT32, 1, guarded=True)

    @cuda.jit
    def kernel(counters: int, count: int) -> None:
        zero = cuda.local.array(1, int32)
        zero[0] = 0
        nth = cuda.blockIdx.x * CLEARING_THREADS + cuda.threadIdx.x
        ptx.release_next_kernel()
        ptx.wait_for_previous_kernel()
        store(counters + 4 * nth, zero, 0, nth < count)

    return kernel


def with_stream(gemm: Gemm, pipeline: Pipeline, tiling: Tiling, shares: Shares) -> tuple[Gemm, Tiling, Launch]:
    """Adds the slots and the counters to the workspace. The launch must come before the main loop."""
    blocks = shares.workers * pipeline.cluster
    workspace = Workspace(gemm.workspace_bytes)
    counters = workspace.take((blocks,), INT32)
    slots = workspace.take((2, blocks, pipeline.x.lines, pipeline.matrix.lines), FLOAT32)
    divisors = (ptx.divisor(count, False) for count in (shares.each, tiling.steps, blocks))
    stream = Stream._make((shares.whole * pipeline.cluster, shares.steps, *divisors, counters.pointer, slots.pointer))
    kernel = Kernel(conv_clear_counters, None, CLEARING_THREADS)
    clearing = Launch(kernel, ceil_div(blocks, CLEARING_THREADS), (counters.pointer, blocks))
    return replace(gemm, workspace_bytes=workspace.nbytes), tiling._replace(stream=stream), clearing


@cache
def _piece_finder(cluster: int) -> DeviceFunction:
    """`piece_of(work, stream)` gives a shared tile, and where the block's share starts and ends, seen from that tile.

    A block takes its tiles from last to first. The others' parts are then mostly stored when it comes to finish one.
    """
    divide = ptx.divider(False)

    @device_function
    def piece_of(work: int, stream: Stream) -> tuple[int, int, int]:
        start = int32(uint32(cuda.blockIdx.x) // cluster * stream.each.value)
        end = min(int32(start + stream.each.value), int32(stream.steps))
        tile = int32(divide(end - 1, stream.tile_steps)[0] - divide(work - stream.whole, stream.blocks)[0])
        return tile, int32(start - tile * stream.tile_steps.value), int32(end - tile * stream.tile_steps.value)

    return piece_of


class Walk(NamedTuple):
    """A block's `work` starts at its own number, and goes up by the number of blocks."""

    has_work: DeviceFunction
    """`has_work(work, tiling)`"""
    work_tile_of: DeviceFunction
    range_of: DeviceFunction
    """`range_of(work, work_tile, steps, tiling)` gives the first of the tile's `steps` to take, and how many."""


def walk_of(pipeline: Pipeline) -> Walk:
    tile_of = block_tile_scheduler(pipeline)
    cluster = pipeline.cluster
    piece_of = _piece_finder(cluster)

    @macro
    def has_tile(work: int, tiling: Tiling) -> bool:
        return bool(work < int32(tiling.work))

    @macro
    def slice_of(work: int, work_tile: WorkTile, steps: int, tiling: Tiling) -> tuple[int, int]:
        return split_k_range(work_tile, steps, tiling)

    @macro
    def interleaved_slice_of(work: int, work_tile: WorkTile, steps: int, tiling: Tiling) -> tuple[int, int]:
        return int32(work_tile.split), int32(tiling.steps_each - (work_tile.split >= int32(tiling.long_slices)))

    @device_function
    def has_piece(work: int, tiling: Tiling) -> bool:
        _, start, end = piece_of(work, tiling.stream)
        return bool((work < int32(tiling.stream.whole)) | (start < min(end, int32(tiling.steps))))

    @device_function
    def tile_of_piece(work: int, tiling: Tiling) -> WorkTile:
        stream = tiling.stream
        shared = stream.whole + piece_of(work, stream)[0] * cluster + uint32(cuda.blockIdx.x) % cluster
        work_tile: WorkTile = tile_of(int32(work if work < int32(stream.whole) else shared), tiling)
        return work_tile

    @device_function
    def range_of_piece(work: int, work_tile: WorkTile, steps: int, tiling: Tiling) -> tuple[int, int]:
        _, start, end = piece_of(work, tiling.stream)
        is_whole = work < int32(tiling.stream.whole)
        first = int32(0 if is_whole else max(start, 0))
        return first, max(int32((steps if is_whole else min(end, steps)) - first), int32(0))

    if pipeline.stream_k:
        return Walk(has_piece, tile_of_piece, range_of_piece)
    return Walk(has_tile, tile_of, interleaved_slice_of if pipeline.interleaves else slice_of)


def _parts_adder(pipeline: Pipeline, is_buffered: bool) -> DeviceFunction:
    """`add(accumulators, slots, stream, last, first, end, buffer)` adds parts, which are counted from the last sharer.

    Few registers are free for loads in flight, so a part comes several times sooner through shared memory.
    """
    cluster = pipeline.cluster
    accumulator_count = pipeline.accumulator_count
    pitch = 4 * 128 * pipeline.warpgroups
    load = ptx.loader(FLOAT32, VECTOR, "shared" if is_buffered else "global")
    wait_for_copies = ptx.copy_waiter(0)

    @device_function
    def add(accumulators: Registers, slots: int, stream: Stream, last: int, first: int, end: int, buffer: int) -> None:
        loaded = cuda.local.array(VECTOR, float32)
        for nth in range(int32(first), int32(end)):
            slot = int32(last - nth * cluster if nth else last + stream.blocks.value)
            part = slots + slot * (pitch * accumulator_count)
            if is_buffered:
                for i in range(0, accumulator_count, VECTOR):
                    ptx.copy_async(buffer + pitch * i, part + pitch * i, 4 * VECTOR)
                ptx.commit_copies()
                wait_for_copies()
            for i in range(0, accumulator_count, VECTOR):
                load(loaded, 0, (buffer if is_buffered else part) + pitch * i)
                for j in range(VECTOR):
                    accumulators[i + j] += loaded[j]

    return add


def tile_completer(pipeline: Pipeline) -> Any:
    """A consumer set calls `completes` after a tile's steps. If that gives true, the accumulators are the whole sum."""
    if not pipeline.stream_k:
        return None
    cluster = pipeline.cluster
    stages = pipeline.stages
    count = pipeline.accumulator_count
    threads = 128 * pipeline.warpgroups
    slot_bytes = 4 * count * threads
    stages_hold_a_slot = stages * pipeline.stage_bytes >= slot_bytes
    piece_of = _piece_finder(cluster)
    divide = ptx.divider(False)
    fresh = ptx.refresher(False)
    clear = accumulation.clearer(count, -0.0)
    store = ptx.storer(FLOAT32, VECTOR)
    add_buffered = _parts_adder(pipeline, is_buffered=True)
    add_directly = _parts_adder(pipeline, is_buffered=False)

    @device_function
    def agree(consumer: int, vote: bool) -> bool:
        """The shuffle lets the compiler keep the state of the main loop in uniform registers."""
        return bool(ptx.from_first_lane(atomics.any_thread(FIRST_BARRIER + consumer, threads, vote)))

    @device_function
    def completes(
        accumulators: Registers,
        work: int,
        stream: Stream,
        consumer: int,
        warp: int,
        storage: barriers.Storage,
        stage: int,
        parity: int,
    ) -> bool:
        tile, start, end = piece_of(work, stream)
        if (work < int32(stream.whole)) | ((start <= 0) & (end >= int32(stream.tile_steps.value))):
            return True
        block = int32(cuda.blockIdx.x)
        thread = int32(32 * warp + (fresh(cuda.threadIdx.x) & 31))
        first = divide(tile * stream.tile_steps.value, stream.each)[0]
        others = int32(divide((tile + 1) * stream.tile_steps.value - 1, stream.each)[0] - first)
        last = int32((first + others) * cluster + uint32(block) % cluster)
        counter = stream.counters + 4 * last
        slots = stream.slots + 4 * VECTOR * thread
        # The sum starts with the last sharer's part, which can stay in its registers if all others have been counted.
        keeps = block == last and agree(consumer, atomics.count_of(counter, thread == 0) == others)
        if not keeps:
            own = slots + int32(block + stream.blocks.value * (block == last)) * slot_bytes
            for i in range(0, count, VECTOR):
                store(own + 4 * threads * i, accumulators, i)
            ptx.meet_threads(FIRST_BARRIER + consumer, threads)
            if not agree(consumer, atomics.count_in(counter, thread == 0) == others):
                return False
            clear(accumulators)
        if stages_hold_a_slot & (start >= 0):  # The block has no more work for its stages.
            barriers.wait_until_empty(storage, stage, parity ^ 1, stages)
            add_buffered(accumulators, slots, stream, last, keeps, others + 1, storage.stages + 4 * VECTOR * thread)
        else:
            add_directly(accumulators, slots, stream, last, keeps, others + 1, 0)
        return True

    return completes
