"""The main loop of `wgmma`: one thread feeds a ring of stages through TMA, and warpgroups multiply them.

Blocks are persistent, so the next tile's loads are under way while the last tile is written.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution import fragments
from numba_convk.convolution.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import Tiling, place_of
from numba_convk.convolution.geometry import Sliding, unflattener
from numba_convk.dtypes import DType
from numba_convk.ptx import DeviceFunction, Divisor, cuda, device_function, float32, int32


@dataclass(frozen=True)
class Pipeline:
    """The part of the kernel's key that shapes the loop. Shared memory holds stages, scratch space, then barriers."""

    dtype: DType
    rank: int
    tile_m: int
    tile_n: int
    row_bytes: int
    stages: int
    warpgroups: int
    stray_bytes: int = 0
    """At the end of each tap's last row: what the copy engine brought of pixels outside the window."""

    @property
    def threads(self) -> int:
        """One more warp produces. It keeps its registers, because nvJitLink's assembler drops `setmaxnreg`."""
        return 128 * self.warpgroups + 32

    @property
    def stage_bytes(self) -> int:
        return (self.tile_m + self.tile_n) * self.row_bytes

    @property
    def barriers_at(self) -> int:
        return self.stages * self.stage_bytes + 4 * self.warpgroups * fragments.SCRATCH_BYTES

    @property
    def shared_bytes(self) -> int:
        return self.barriers_at + 16 * self.stages


class Operands(NamedTuple):
    x_map: Any
    weight_map: Any
    x: Sliding
    chunks: Divisor
    """Steps under one tap."""


def _slot_advancer(stages: int) -> DeviceFunction:
    @device_function
    def advance(slot: int, parity: int) -> tuple[int, int]:
        last = slot == stages - 1
        return int32(0 if last else slot + 1), int32(parity ^ last)

    return advance


@cache
def _window_producer(pipeline: Pipeline) -> DeviceFunction:
    """The index map of the forward direction: the copy engine gathers each tap of a run of windows."""
    rank = pipeline.rank
    tile_m = pipeline.tile_m
    tile_n = pipeline.tile_n
    stage_bytes = pipeline.stage_bytes
    tile_k, x_bytes = pipeline.row_bytes // pipeline.dtype.size, tile_m * pipeline.row_bytes
    divide, unflatten, load_windows = ptx.divider(False), unflattener(rank, False), ptx.im2col_loader(rank)
    advance = _slot_advancer(pipeline.stages)

    @device_function
    def produce(operands: Operands, tiling: Tiling, base: int, full: int, empty: int) -> None:
        x, corner, reach = operands.x, cuda.local.array(rank, int32), cuda.local.array(rank, int32)
        work, slot, parity = int32(cuda.blockIdx.x), int32(0), int32(1)
        while work < int32(tiling.work):
            pixel_tile, channel_tile, _, first, steps = place_of(work, tiling)
            image = unflatten(pixel_tile * tile_m, x.outputs, corner)
            tap, chunk = divide(first, operands.chunks)
            unflatten(tap, x.taps, reach)
            for axis in range(rank):
                corner[axis] = int32(corner[axis] * x.axes[axis].stride - x.axes[axis].before)
                reach[axis] = int32(reach[axis] * x.axes[axis].dilation)
            for _step in range(steps):
                stage, barrier = base + slot * stage_bytes, full + 8 * slot
                ptx.barrier_wait(empty + 8 * slot, parity)
                ptx.barrier_expect(barrier, stage_bytes)
                load_windows(stage, operands.x_map, barrier, chunk * tile_k, image, corner, 0, reach, 0)
                ptx.load_box(stage + x_bytes, operands.weight_map, barrier, chunk * tile_k, tap, channel_tile * tile_n)
                slot, parity = advance(slot, parity)
                # Counting on, as an odometer does, is quicker than dividing.
                carry = int32(chunk + 1) == int32(operands.chunks.value)
                tap, chunk = int32(tap + carry), int32(0 if carry else chunk + 1)
                for axis in range(rank - 1, -1, -1):
                    moved = int32(reach[axis] + (x.axes[axis].dilation if carry else 0))
                    carry = moved == int32(x.taps[axis].value * x.axes[axis].dilation)
                    reach[axis] = int32(0 if carry else moved)
            work = int32(work + cuda.gridDim.x)

    return produce


def _stray_clearer(pipeline: Pipeline) -> DeviceFunction:
    """The copy engine is several times slower when it must fill the end of a row with zeros itself.

    So whole rows are copied, and each warp clears the ends of its own. Their weights are zero, but they may be NaN.
    """
    row_bytes, first = pipeline.row_bytes, pipeline.row_bytes - pipeline.stray_bytes
    warp_rows, piece = pipeline.tile_m // pipeline.warpgroups // 4, math.gcd(first, 16)
    count = piece // pipeline.dtype.size
    store = ptx.storer(pipeline.dtype, count, "shared")

    @device_function
    def clear_strays(rows: int, warp: int) -> None:
        zeros = cuda.local.array(count, float32)
        for i in range(count):
            zeros[i] = 0
        for i in range(0, warp_rows, 32):
            nth = i + cuda.threadIdx.x % 32
            if nth < warp_rows:
                row = ((nth >> 4) * 64 + (warp & 3) * 16 + (nth & 15)) * row_bytes
                for at in range(first, row_bytes, piece):
                    store(rows + row + (at ^ (row >> 7 & row_bytes // 16 - 1) << 4), zeros, 0)
        ptx.publish_stores()
        cuda.syncwarp()

    return clear_strays


@cache
def _consumer(pipeline: Pipeline, epilogue: Epilogue) -> DeviceFunction:
    tile_m = pipeline.tile_m
    tile_n = pipeline.tile_n
    row_bytes = pipeline.row_bytes
    stage_bytes = pipeline.stage_bytes
    group_m, slab_sums = tile_m // pipeline.warpgroups, tile_n // 2
    slabs = group_m // 64
    scratch_at = pipeline.stages * stage_bytes
    scratch_bytes = fragments.SCRATCH_BYTES
    count, descriptor = slabs * slab_sums, ptx.descriptor_of(row_bytes)
    mma, write_slab = ptx.warpgroup_mma(pipeline.dtype, tile_n), fragments.slab_writer(epilogue, tile_n)
    wait_for_previous = ptx.mma_waiter(1, 0)
    wait_for_all = ptx.mma_waiter(0, count)
    advance = _slot_advancer(pipeline.stages)
    has_strays = pipeline.stray_bytes > 0
    clear_strays = _stray_clearer(pipeline)
    divide = ptx.divider(False)

    @device_function
    def consume(warp: int, chunks: Divisor, tiling: Tiling, output: Output, base: int, full: int, empty: int) -> None:
        sums, leader = cuda.local.array(count, float32), cuda.threadIdx.x & 31 == 0
        work, slot, parity = int32(cuda.blockIdx.x), int32(0), int32(0)
        while work < int32(tiling.work):
            pixel_tile, channel_tile, split, first, steps = place_of(work, tiling)
            previous = slot
            for step in range(steps):
                stage = base + slot * stage_bytes
                rows = int32(stage + (warp >> 2) * (group_m * row_bytes))
                a, b = rows >> 4, int32(stage + tile_m * row_bytes) >> 4
                ptx.barrier_wait(full + 8 * slot, parity)
                if has_strays and divide(first + step + 1, chunks)[1] == 0:
                    clear_strays(rows, warp)
                ptx.mma_fence()
                for at in range(0, row_bytes, 32):
                    for i in range(slabs):
                        a_descriptor = descriptor | ptx.uint32(a + (i * 64 * row_bytes + at) // 16)
                        b_descriptor = descriptor | ptx.uint32(b + at // 16)
                        mma(sums, i * slab_sums, a_descriptor, b_descriptor, step if at == 0 else 1)
                ptx.mma_commit()
                wait_for_previous(sums, 0)
                if leader & (step > 0):
                    ptx.barrier_arrive(empty + 8 * previous)
                previous = slot
                slot, parity = advance(slot, parity)
            wait_for_all(sums, 0)
            if leader:
                ptx.barrier_arrive(empty + 8 * previous)
            pixel = pixel_tile * tile_m + (warp >> 2) * group_m + (warp & 3) * 16
            scratch = base + scratch_at + warp * scratch_bytes
            for i in range(slabs):
                write_slab(sums, i * slab_sums, output, pixel + 64 * i, channel_tile * tile_n, split, scratch)
            work = int32(work + cuda.gridDim.x)

    return consume


@cache
def conv_wgmma(key: tuple[Pipeline, Epilogue]) -> Any:
    pipeline, epilogue = key
    stages, barriers_at, warps = pipeline.stages, pipeline.barriers_at, 4 * pipeline.warpgroups
    produce, consume = _window_producer(pipeline), _consumer(pipeline, epilogue)

    @cuda.jit
    def kernel(operands: Operands, tiling: Tiling, output: Output) -> None:
        base = ptx.from_first_lane(ptx.shared_base())  # Or the compiler works it out again at every step.
        full = base + barriers_at
        empty, is_producer = full + 8 * stages, cuda.threadIdx.x == 32 * warps
        if is_producer:
            ptx.prefetch_map(operands.x_map)
            ptx.prefetch_map(operands.weight_map)
            for slot in range(stages):
                ptx.barrier_init(full + 8 * slot, 1)
                ptx.barrier_init(empty + 8 * slot, warps)
            ptx.publish_barriers()
        cuda.syncthreads()
        warp = ptx.from_first_lane(cuda.threadIdx.x >> 5)
        if warp >= warps:
            if is_producer:
                # The consumers touch global memory only after a stage is full, so this holds them back too.
                ptx.wait_for_previous_kernel()
                produce(operands, tiling, base, full, empty)
        else:
            ptx.release_next_kernel()
            consume(warp, operands.chunks, tiling, output, base, full, empty)

    return kernel
