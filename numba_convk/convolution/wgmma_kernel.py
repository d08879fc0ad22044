"""The main loop of `wgmma`: one thread feeds a ring of stages through TMA, and warpgroups multiply them.

Blocks are persistent, so the next tile's loads are under way while the last tile is written.
"""

import math
from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.convolution import fragments
from numba_convk.convolution.epilogue import Epilogue, Output
from numba_convk.convolution.pipeline import Operands, Pipeline, slot_advancer
from numba_convk.convolution.problem import Direction
from numba_convk.convolution.producers import producer_of
from numba_convk.convolution.tiling import Tiling, share_of
from numba_convk.dtypes import INT32
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, float32, int32
from numba_convk.ptx.sums import clearer


@cache
def _producer_loop(pipeline: Pipeline) -> DeviceFunction:
    cursor_size, steps_of, start, fetch = producer_of(pipeline)
    stage_bytes, loaded_bytes = pipeline.stage_bytes, pipeline.x.nbytes + pipeline.matrix.nbytes
    place_of, advance = pipeline.place_of, slot_advancer(pipeline.stages)

    @device_function
    def produce(operands: Operands, tiling: Tiling, base: int, full: int, empty: int) -> None:
        work = int32(cuda.blockIdx.x)
        slot = int32(0)
        parity = int32(1)
        cursor = cuda.local.array(cursor_size, int32)
        while work < int32(tiling.work):
            place = place_of(work, tiling)
            first, steps = share_of(place, steps_of(operands, place, tiling), tiling)
            start(operands, place, first, cursor)
            for _ in range(steps):
                ptx.barrier_wait(empty + 8 * slot, parity)
                ptx.barrier_expect(full + 8 * slot, loaded_bytes)
                fetch(operands, place, cursor, base + slot * stage_bytes, full + 8 * slot)
                slot, parity = advance(slot, parity)
            work = int32(work + cuda.gridDim.x)

    return produce


def _stray_clearer(pipeline: Pipeline) -> DeviceFunction:
    """The copy engine is several times slower when it must fill the end of a row with zeros itself.

    So whole rows are copied, and each warp clears the ends of its own. Their weights are zero, but they may be NaN.
    """
    row_bytes, first = pipeline.x.row_bytes, pipeline.x.row_bytes - pipeline.stray_bytes
    warp_rows, piece = pipeline.x.lines // pipeline.warpgroups // 4, math.gcd(first, 16)
    count = piece // pipeline.dtype.size
    store, clear = ptx.storer(pipeline.dtype, count, "shared"), clearer(count)

    @device_function
    def clear_strays(rows: int, warp: int) -> None:
        zeros = cuda.local.array(count, float32)
        clear(zeros)
        for i in range(0, warp_rows, 32):
            nth = i + cuda.threadIdx.x % 32
            if nth < warp_rows:
                row = ((nth >> 4) * 64 + (warp & 3) * 16 + (nth & 15)) * row_bytes
                for at in range(first, row_bytes, piece):
                    store(rows + ptx.device_swizzled(row + at, row_bytes), zeros, 0)
        ptx.publish_stores()
        cuda.syncwarp()

    return clear_strays


def _multiplier(pipeline: Pipeline) -> DeviceFunction:
    """`multiply(sums, a, b, warp, keep)` starts the products of a warpgroup's lines at `a` with all lines at `b`."""
    left, right = pipeline.left_and_right
    slabs = left.lines // pipeline.warpgroups // 64
    slab_sums = right.lines // 2
    products = left.line_bytes // 32
    slab_bytes, a_step, b_step = 64 * left.line_bytes, left.product_bytes, right.product_bytes
    a_descriptor, b_descriptor = left.descriptor, right.descriptor
    mma = ptx.warpgroup_mma(pipeline.dtype, right.lines, (left.panel > 0, right.panel > 0), pipeline.swapped)
    panel = left.panel
    panel_bytes = left.panel_bytes
    row_bytes = left.row_bytes
    word_count = 4 * slabs * products
    load = ptx.loader(INT32, 1, "shared")

    @device_function
    def from_shared(sums: Registers, a: int, b: int, warp: int, keep: int) -> None:
        ptx.mma_fence()
        for k in range(products):
            for i in range(slabs):
                lines = a_descriptor | ptx.uint32((a >> 4) + (i * slab_bytes + k * a_step) // 16)
                mma(
                    sums,
                    i * slab_sums,
                    lines,
                    b_descriptor | ptx.uint32((b >> 4) + k * b_step // 16),
                    keep if k == 0 else 1,
                )

    @device_function
    def from_registers(sums: Registers, a: int, b: int, warp: int, keep: int) -> None:
        lane = cuda.threadIdx.x & 31
        words = cuda.local.array(word_count, int32)
        pair = cuda.local.array(2, int32)
        late = lane >> 4  # Half of the lanes take their two terms in the other order, and so use the other banks.
        for half in range(2):
            line = (warp & 3) * 16 + half * 8 + (lane >> 2)
            for at in range(0, word_count, 4):
                first = a + at // 4 % slabs * slab_bytes + at // 4 // slabs * a_step
                for j in range(2):
                    offset = line // panel * panel_bytes + ((lane & 3) + 4 * (j ^ late)) * row_bytes + line % panel * 4
                    load(pair, j, first + ptx.device_swizzled(offset, row_bytes))
                words[at + half], words[at + half + 2] = (pair[1], pair[0]) if late else (pair[0], pair[1])
        ptx.mma_fence()
        for k in range(products):
            for i in range(slabs):
                lines = b_descriptor | ptx.uint32((b >> 4) + k * b_step // 16)
                mma(sums, i * slab_sums, words, 4 * (k * slabs + i), lines, keep if k == 0 else 1)

    return from_registers if pipeline.swapped else from_shared


@cache
def _consumer_loop(pipeline: Pipeline, epilogue: Epilogue) -> DeviceFunction:
    left, right = pipeline.left_and_right
    group_lines = left.lines // pipeline.warpgroups
    slab_sums = right.lines // 2
    stage_bytes = pipeline.stage_bytes
    group_bytes, right_at, slabs = group_lines * left.line_bytes, left.nbytes, group_lines // 64
    scratch_at = pipeline.stages * stage_bytes
    scratch_bytes = fragments.SCRATCH_BYTES
    count = slabs * slab_sums
    # Products that read registers must end before the next step loads them again. Others run on for one step.
    lags = not pipeline.swapped
    wait_for_step, wait_for_all = ptx.mma_waiter(int(lags), 0), ptx.mma_waiter(0, count)
    write_slab = (fragments.transposed_slab_writer if pipeline.swapped else fragments.slab_writer)(
        epilogue, right.lines
    )
    place_of = pipeline.place_of
    steps_of = producer_of(pipeline).steps
    advance = slot_advancer(pipeline.stages)
    multiply, clear, divide = _multiplier(pipeline), clearer(count), ptx.divider(False)
    has_strays, clear_strays = pipeline.stray_bytes > 0, _stray_clearer(pipeline)
    may_be_empty = pipeline.direction is Direction.TRANSPOSED

    @device_function
    def consume(
        warp: int, operands: Operands, tiling: Tiling, output: Output, base: int, full: int, empty: int
    ) -> None:
        sums, leader = cuda.local.array(count, float32), cuda.threadIdx.x & 31 == 0
        work, slot, parity = int32(cuda.blockIdx.x), int32(0), int32(0)
        while work < int32(tiling.work):
            place = place_of(work, tiling)
            first, steps = share_of(place, steps_of(operands, place, tiling), tiling)
            previous = slot
            if may_be_empty:
                clear(sums)
            for step in range(steps):
                stage = base + slot * stage_bytes
                lines = int32(stage + (warp >> 2) * group_bytes)
                ptx.barrier_wait(full + 8 * slot, parity)
                if has_strays and divide(first + step + 1, operands.chunks)[1] == 0:
                    clear_strays(lines, warp)
                multiply(sums, lines, int32(stage + right_at), warp, step)
                ptx.mma_commit()
                wait_for_step(sums, 0)
                if leader & (step >= lags):
                    ptx.barrier_arrive(empty + 8 * (previous if lags else slot))
                previous = slot
                slot, parity = advance(slot, parity)
            wait_for_all(sums, 0)
            if leader & lags & (steps > 0):
                ptx.barrier_arrive(empty + 8 * previous)
            line = (warp >> 2) * group_lines + (warp & 3) * 16
            scratch = base + scratch_at + warp * scratch_bytes
            for i in range(slabs):
                write_slab(sums, i * slab_sums, output, place, line + 64 * i, 0, scratch)
            work = int32(work + cuda.gridDim.x)

    return consume


@cache
def conv_wgmma(key: tuple[Pipeline, Epilogue]) -> Any:
    pipeline, epilogue = key
    stages, barriers_at, warps = pipeline.stages, pipeline.barriers_at, 4 * pipeline.warpgroups
    produce, consume = _producer_loop(pipeline), _consumer_loop(pipeline, epilogue)

    @cuda.jit
    def kernel(operands: Operands, tiling: Tiling, output: Output) -> None:
        base = ptx.from_first_lane(ptx.shared_base())  # Or the compiler works it out again at every step.
        full = base + barriers_at
        empty, is_producer = full + 8 * stages, cuda.threadIdx.x == 32 * warps
        if is_producer:
            ptx.prefetch_map(operands.x_map)
            ptx.prefetch_map(operands.matrix_map)
            for slot in range(stages):
                ptx.barrier_init(full + 8 * slot, 1)
                ptx.barrier_init(empty + 8 * slot, warps)
            ptx.publish_barriers()
        cuda.syncthreads()
        warp = ptx.from_first_lane(cuda.threadIdx.x >> 5)
        ptx.wait_for_previous_kernel()
        if warp < warps:
            ptx.release_next_kernel()
            consume(warp, operands, tiling, output, base, full, empty)
        elif is_producer:
            produce(operands, tiling, base, full, empty)

    return kernel
