"""A weight gradient has `grad_output` in its stages, so its warps add that up while the tensor cores multiply.

The column tiles of a row all hold the same stages of it, and take them in turns.
"""

from typing import Any

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Output
from numba_convk.convolution.gemm.implicit_gemm import BIAS_PARTS_PER_TILE
from numba_convk.convolution.gemm.sm90.pipeline import Pipeline
from numba_convk.convolution.gemm.tiling import Tiling, WorkTile
from numba_convk.dtypes import FLOAT32
from numba_convk.ptx import Registers, cuda, device_function, float32

VECTOR = 8


def _sums_along_rows(pipeline: Pipeline) -> tuple[int, Any, Any]:
    """A stage of planes has a row for each filter. A lane takes every 32nd row, and a warp a quarter of the pixels."""
    row_bytes = pipeline.matrix.row_bytes
    quarter_bytes = row_bytes // BIAS_PARTS_PER_TILE
    warpgroup_lines = pipeline.warpgroup_lines
    count = warpgroup_lines // 32
    tile_n = pipeline.x.lines
    divide = ptx.divider(False)
    load = ptx.loader(pipeline.dtype, VECTOR, "shared")
    store = ptx.storer(FLOAT32, 1, guarded=True)

    @device_function
    def add(sums: Registers, lines: int, tiling: Tiling, work_tile: WorkTile, step: int) -> None:
        if divide(step, tiling.column_tiles)[1] * tile_n == work_tile.column:
            values = cuda.local.array(VECTOR, float32)
            own = (cuda.threadIdx.x & 31) * row_bytes + (cuda.threadIdx.x >> 5 & 3) * quarter_bytes
            for nth in range(count):
                for at in range(0, quarter_bytes, 2 * VECTOR):
                    load(values, 0, lines + ptx.device_swizzled(own + at, row_bytes) + 32 * nth * row_bytes)
                    for i in range(VECTOR):
                        sums[nth] += values[i]
            cuda.syncwarp()

    @device_function
    def write(sums: Registers, output: Output, work_tile: WorkTile, warp: int) -> None:
        partials = output.partials
        part = (work_tile.split * partials.phases + work_tile.column // tile_n) * BIAS_PARTS_PER_TILE + (warp & 3)
        for nth in range(count):
            channel = work_tile.row + (warp >> 2) * warpgroup_lines + 32 * nth + (cuda.threadIdx.x & 31)
            store(partials.address + (part * partials.channels + channel) * 4, sums, nth, channel < partials.channels)

    return count, add, write


def bias_gradient_of(pipeline: Pipeline) -> tuple[int, Any, Any]:
    """Returns the number of a thread's sums, and the functions that add a stage to them and that store them."""
    if not pipeline.sums_matrix:
        return 1, None, None
    if not pipeline.matrix.panel:
        return _sums_along_rows(pipeline)
    tile = pipeline.matrix
    panel = tile.panel
    panel_bytes = tile.panel_bytes
    row_bytes = tile.row_bytes
    depth = tile.depth
    slab_bytes = 64 * tile.line_bytes
    warpgroup_lines = pipeline.warpgroup_lines
    slabs = warpgroup_lines // 64
    tile_n = pipeline.x.lines
    divide = ptx.divider(False)
    load = ptx.loader(pipeline.dtype, VECTOR, "shared")
    exchange = ptx.exchanger(FLOAT32)
    store = ptx.storer(FLOAT32, VECTOR, guarded=True)

    @device_function
    def add(sums: Registers, lines: int, tiling: Tiling, work_tile: WorkTile, step: int) -> None:
        if divide(step, tiling.column_tiles)[1] * tile_n == work_tile.column:
            values = cuda.local.array(VECTOR, float32)
            line = (cuda.threadIdx.x & 7) * VECTOR
            own = line // panel * panel_bytes + (cuda.threadIdx.x >> 3 & 15) * row_bytes + line % panel * 2
            for slab in range(slabs):
                for row in range(0, depth, 16):
                    load(values, 0, lines + ptx.device_swizzled(own, row_bytes) + slab * slab_bytes + row * row_bytes)
                    for i in range(VECTOR):
                        sums[slab * VECTOR + i] += values[i]
            cuda.syncwarp()

    @device_function
    def write(sums: Registers, output: Output, work_tile: WorkTile, warp: int) -> None:
        lane = cuda.threadIdx.x & 31
        partials = output.partials
        part = (work_tile.split * partials.phases + work_tile.column // tile_n) * BIAS_PARTS_PER_TILE + (warp & 3)
        for i in range(slabs * VECTOR):
            sums[i] += exchange(sums[i], 8)
            sums[i] += exchange(sums[i], 16)
        for slab in range(slabs):
            channel = work_tile.row + (warp >> 2) * warpgroup_lines + 64 * slab + lane * VECTOR
            inside = (lane < 8) & (channel < partials.channels)
            store(partials.address + (part * partials.channels + channel) * 4, sums, slab * VECTOR, inside)

    return slabs * VECTOR, add, write
