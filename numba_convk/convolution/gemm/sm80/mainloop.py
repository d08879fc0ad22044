"""`staged` and `mma` share this main loop, in which `cp.async` fills a multistage pipeline in shared memory.

A `Loader` says what each stage holds, and a `TileMath` multiplies a stage and writes the tile.
"""

from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Output
from numba_convk.convolution.gemm.sm80.loaders import Operands, Pipeline, loader_of
from numba_convk.convolution.gemm.tiling import Tiling, split_k_range, tile_scheduler
from numba_convk.convolution.problem import Direction
from numba_convk.ptx import DeviceFunction, accumulation, cuda, int32


class TileMath(NamedTuple):
    accumulator_count: int
    multiply: DeviceFunction
    """`multiply(accumulators, stage)` adds the products of the stage at that shared address."""
    write: DeviceFunction
    """`write(accumulators, output, work_tile)` runs the epilogue."""


def multistage_kernel(pipeline: Pipeline, math: TileMath) -> Any:
    cursor_size, start, load = loader_of(pipeline)
    accumulator_count, multiply, write = math
    prologue_steps = pipeline.stages - 1
    stage_bytes = pipeline.stage_bytes
    last_stage = prologue_steps * stage_bytes
    chunked = pipeline.chunked  # A long sum is added up in chunks, so that its rounding error stays small.
    chunk_steps = accumulation.CHUNK_TERMS // pipeline.tile_k
    real = ptx.accumulator_type(pipeline.dtype)
    index = ptx.index_type(pipeline.index64)
    is_phased = pipeline.direction is Direction.TRANSPOSED
    work_tile_of = tile_scheduler(pipeline.tile_m, pipeline.tile_n, is_phased, pipeline.grouped, pipeline.by_image)
    wait_for_oldest_stage = ptx.copy_waiter(pipeline.stages - 2)
    wait_for_all_stages = ptx.copy_waiter(0)
    clear = accumulation.clearer(accumulator_count)
    drain = accumulation.drainer(accumulator_count)

    @cuda.jit
    def kernel(operands: Operands, tiling: Tiling, output: Output) -> None:
        work_tile = work_tile_of(cuda.blockIdx.x, tiling)
        cursor = cuda.local.array(cursor_size, index)
        base = ptx.shared_base()
        first, steps = split_k_range(work_tile, start(operands, work_tile, cursor), tiling)
        accumulators = cuda.local.array(accumulator_count, real)
        earlier_chunks = cuda.local.array(accumulator_count, real)
        clear(accumulators)
        clear(earlier_chunks)
        ptx.wait_for_previous_kernel()
        ptx.release_next_kernel()

        for step in range(prologue_steps):
            load(operands, cursor, first + step, step < steps, base + step * stage_bytes)
            ptx.commit_copies()

        write_stage = int32(last_stage)
        read_stage = int32(0)
        for step in range(steps):
            wait_for_oldest_stage()
            cuda.syncthreads()
            ahead = int32(step + prologue_steps)
            load(operands, cursor, first + ahead, ahead < steps, base + write_stage)
            ptx.commit_copies()
            multiply(accumulators, base + read_stage)
            write_stage = read_stage
            read_stage = int32(0 if read_stage == last_stage else read_stage + stage_bytes)
            if chunked and (step + 1) % chunk_steps == 0:
                drain(accumulators, earlier_chunks)

        if chunked:
            drain(earlier_chunks, accumulators)
        wait_for_all_stages()
        write(accumulators, output, work_tile)

    return kernel
