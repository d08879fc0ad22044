"""In `wgmma`'s kernel, one producer thread fills a multistage pipeline through TMA, and warpgroups consume it.

With a channels-first operand, the producer is a warpgroup that gathers it, and its first thread drives TMA.
Blocks are persistent, so the next tile's loads overlap the epilogue. With ping-pong consumers, its MMAs do too.
"""

from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.gemm.rolled_epilogue import is_rolled
from numba_convk.convolution.gemm.sm90 import barriers
from numba_convk.convolution.gemm.sm90.barriers import Storage
from numba_convk.convolution.gemm.sm90.bias_gradient import bias_gradient_of
from numba_convk.convolution.gemm.sm90.kept_weight import weight_keeper
from numba_convk.convolution.gemm.sm90.loaders import loader_of, step_finder
from numba_convk.convolution.gemm.sm90.pipeline import BARRIER_BYTES, Operands, Pipeline
from numba_convk.convolution.gemm.sm90.stage_math import multiplier, tile_writer
from numba_convk.convolution.gemm.sm90.stream_k import tile_completer, walk_of
from numba_convk.convolution.gemm.tiling import Tiling
from numba_convk.ptx import DeviceFunction, accumulation, cuda, device_function, float32, int32


@cache
def _producer(pipeline: Pipeline) -> DeviceFunction:
    has_work, work_tile_of, range_of = walk_of(pipeline)
    cursor_size, steps_of, start, load = loader_of(pipeline)
    stage_bytes = pipeline.stage_bytes
    tma_bytes = pipeline.tma_bytes
    first_thread = 32 * pipeline.consumer_warps
    gathers = pipeline.gathers
    transposes_x = pipeline.transposes_x
    wait_for_copies = ptx.copy_waiter(0)
    stages = pipeline.stages
    advance = barriers.advancer(stages)
    in_cluster = pipeline.cluster > 1

    @device_function
    def produce(operands: Operands, tiling: Tiling, storage: Storage) -> None:
        work = int32(cuda.blockIdx.x)
        stage = int32(0)
        parity = int32(1)  # The producer starts a round ahead, so that it finds every stage empty.
        cursor = cuda.local.array(cursor_size, int32)
        drives_tma = (tma_bytes > 0) & ((not gathers) | (cuda.threadIdx.x == first_thread))
        while has_work(work, tiling):
            work_tile = work_tile_of(work, tiling)
            first, steps = range_of(work, work_tile, steps_of(operands, work_tile, tiling), tiling)
            start(operands, work_tile, first, cursor)
            for _ in range(steps):
                full_barrier = barriers.producer_acquire(storage, stage, parity, tma_bytes, drives_tma)
                load(operands, work_tile, cursor, storage.stages + stage * stage_bytes, full_barrier, drives_tma)
                if gathers:
                    barriers.producer_commit(full_barrier, transposes_x)
                stage, parity = advance(stage, parity)
            work = int32(work + cuda.gridDim.x)
        if gathers:
            ptx.commit_copies()
            wait_for_copies()
        if in_cluster:  # A block must not end while its peer may still signal it.
            barriers.wait_until_empty(storage, stage, parity, stages)

    return produce


@cache
def _consumer(pipeline: Pipeline, epilogue: Epilogue) -> DeviceFunction:
    has_work, work_tile_of, range_of = walk_of(pipeline)
    shares_tiles = pipeline.stream_k
    completes = tile_completer(pipeline)
    steps_of = loader_of(pipeline).steps_of
    accumulator_count = pipeline.accumulator_count
    stages = pipeline.stages
    stage_bytes = pipeline.stage_bytes
    warpgroup_bytes = pipeline.warpgroup_lines * pipeline.left_and_right[0].line_bytes
    set_warps = 4 * pipeline.warpgroups
    ping_pong = pipeline.teams > 1
    in_cluster = pipeline.cluster > 1
    # Clearing also shows that the epilogue may use the accumulators' registers, which the next MMA would else read.
    starts_clear = pipeline.starts_clear or is_rolled(epilogue)
    # MMAs that read registers must end before the next step loads them again. Others run on for one step.
    lags = not pipeline.x_in_registers
    is_copied = pipeline.gathers and not pipeline.transposes_x
    advance = barriers.advancer(stages)
    clear = accumulation.clearer(accumulator_count)
    multiply = multiplier(pipeline)
    keeps_weight = pipeline.keeps_weight
    keep_weight = weight_keeper(pipeline)
    weight_at = pipeline.weight_at
    step_bytes = pipeline.step_bytes
    right_at = pipeline.right_at
    wait_for_mmas = ptx.mma_waiter(0, accumulator_count)
    offset_count, ahead_count, start_epilogue, write = tile_writer(pipeline, epilogue)
    starts_epilogue = start_epilogue is not None
    index = ptx.index_type(epilogue.index64)
    sums_matrix = pipeline.sums_matrix
    sum_count, add_to_sums, write_sums = bias_gradient_of(pipeline)
    clear_sums = accumulation.clearer(sum_count)
    nth_step = step_finder(pipeline)
    stores_by_tma = pipeline.store_buffers > 0
    wait_for_stores = ptx.store_waiter(0)

    @device_function
    def skip_tile(work: int, stage: int, parity: int, operands: Operands, tiling: Tiling) -> tuple[int, int, int]:
        """Moves past the other consumer's tile. Each whole round of the stages flips the parity."""
        work_tile = work_tile_of(work, tiling)
        end = ptx.uint32(stage + range_of(work, work_tile, steps_of(operands, work_tile, tiling), tiling)[1])
        return int32(work + cuda.gridDim.x), int32(end % stages), int32(parity ^ ((end // stages) & 1))

    @device_function
    def consume(block_warp: int, operands: Operands, tiling: Tiling, output: Output, storage: Storage) -> None:
        accumulators = cuda.local.array(accumulator_count, float32)
        offsets = cuda.local.array(offset_count, index)
        ahead = cuda.local.array(ahead_count, int32)
        sums = cuda.local.array(sum_count, float32)
        is_first_lane = cuda.threadIdx.x & 31 == 0
        parity = int32(0)
        stage = int32(0)
        work = int32(cuda.blockIdx.x)
        consumer = int32(ping_pong & (block_warp >= set_warps))
        warp = int32(block_warp - consumer * set_warps)
        turns = storage.empty + BARRIER_BYTES * stages  # One barrier for each consumer says that its turn has come.
        turn_parity = int32(1 - consumer)
        if keeps_weight:
            keep_weight(operands, storage.stages + weight_at)
        if consumer:
            work, stage, parity = skip_tile(work, stage, parity, operands, tiling)
        while has_work(work, tiling):
            work_tile = work_tile_of(work, tiling)
            first, steps = range_of(work, work_tile, steps_of(operands, work_tile, tiling), tiling)
            previous = stage
            if starts_epilogue:
                start_epilogue(offsets, ahead, output, work_tile, warp)
            if ping_pong:
                turn_parity = barriers.wait_for_turn(turns, consumer, turn_parity)
            if starts_clear:
                clear(accumulators)
            if sums_matrix:
                clear_sums(sums)
            for step in range(steps):
                address = storage.stages + stage * stage_bytes
                own_lines = int32(address + (warp >> 2) * warpgroup_bytes)
                barriers.consumer_wait(storage, stage, parity)
                if is_copied:  # The threads that started `cp.async` never learn when it lands, so the fence is here.
                    ptx.publish_stores()
                if sums_matrix:  # The column tiles need only agree on some numbering of the steps.
                    add_to_sums(sums, own_lines, tiling, work_tile, first + step)
                right = storage.stages + weight_at + (first + step) * step_bytes if keeps_weight else address + right_at
                nth = nth_step(operands, first, step)
                multiply(accumulators, operands, right, own_lines, warp, work_tile.row, nth, step)
                if is_first_lane & (step >= lags):  # `multiply` has waited for the MMAs that read this stage.
                    barriers.consumer_release(storage, previous if lags else stage, in_cluster)
                previous = stage
                stage, parity = advance(stage, parity)
            if ping_pong & is_first_lane:
                barriers.pass_turn(turns, consumer)
            wait_for_mmas(accumulators, 0)
            if is_first_lane & lags & (steps > 0):
                barriers.consumer_release(storage, previous, in_cluster)
            if sums_matrix:
                write_sums(sums, output, work_tile, warp)
            if not shares_tiles or completes(accumulators, work, tiling.stream, consumer, warp, storage, stage, parity):
                write(accumulators, offsets, ahead, operands, output, work_tile, warp, block_warp, storage.stages)
            work = int32(work + cuda.gridDim.x)
            if ping_pong:
                work, stage, parity = skip_tile(work, stage, parity, operands, tiling)
        if stores_by_tma:
            wait_for_stores()

    return consume


@cache
def conv_wgmma(key: tuple[Pipeline, Epilogue]) -> Any:
    pipeline, epilogue = key
    consumer_warps = pipeline.consumer_warps
    find_storage, initialise_barriers = barriers.set_up(pipeline)
    gathers = pipeline.gathers
    in_cluster = pipeline.cluster > 1
    maps_x = not pipeline.x.vector
    maps_matrix = not (pipeline.matrix.vector or pipeline.keeps_weight)
    produce = _producer(pipeline)
    consume = _consumer(pipeline, epilogue)

    @cuda.jit
    def kernel(operands: Operands, tiling: Tiling, output: Output) -> None:
        storage = find_storage()
        is_producer = cuda.threadIdx.x == 32 * consumer_warps
        if is_producer:
            if maps_x:
                ptx.prefetch_map(operands.x_map)
            if maps_matrix:
                for matrix_map in operands.matrix_maps:
                    ptx.prefetch_map(matrix_map)
            initialise_barriers(storage)
        cuda.syncthreads()
        if in_cluster:
            ptx.meet_cluster()
        warp = ptx.from_first_lane(cuda.threadIdx.x >> 5)
        ptx.wait_for_previous_kernel()
        if warp < consumer_warps:
            ptx.release_next_kernel()
            consume(warp, operands, tiling, output, storage)
        elif is_producer | gathers:
            produce(operands, tiling, storage)

    return kernel
