"""Each warp passes its tensor-core accumulators through shared memory, so that the epilogue's stores are wide."""

from functools import cache

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output, Row, finisher, row_finder
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.dtypes import FLOAT32
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function

RUN = 8
"""A lane ends up with at most this many consecutive channels."""

ROWS = 16
COLUMNS = 32
SCRATCH_BYTES = ROWS * COLUMNS * 4
"""Each warp has this much scratch space."""


@device_function
def _scratch_offset(row: int, column: int) -> int:
    """The offset is swizzled, so that neither the writes of pairs nor the reads of runs meet in a bank."""
    twist = (row & 3) << 1 | (row ^ row >> 2) & 1
    return row * (COLUMNS * 4) + ((column >> 2 ^ twist) << 4) + (column & 3) * 4


@cache
def slab_writer(epilogue: Epilogue, columns: int) -> DeviceFunction:
    """`write(accumulators, at, output, work_tile, first_row, first_column, scratch)` writes 16 rows by `columns`."""
    vector = epilogue.vector
    index = ptx.index_type(epilogue.index64)
    # Lanes run along channels, except where those are far apart in memory.
    along_pixels = vector == 1 and not epilogue.flat
    lanes_per_row = COLUMNS // vector
    is_flat = epilogue.flat
    row_step, column_step = (0, 2) if along_pixels else (vector, 0)
    passes = ROWS // vector
    fresh = ptx.refresher(False)
    store_pair = ptx.storer(FLOAT32, 2, "shared")
    load = ptx.loader(FLOAT32, min(vector, 4), "shared")
    find_row = row_finder(epilogue)
    finish = finisher(epilogue)
    float32 = ptx.float32

    @device_function
    def write(
        accumulators: Registers,
        at: int,
        output: Output,
        work_tile: WorkTile,
        first_row: int,
        first_column: int,
        scratch: int,
    ) -> None:
        lane = fresh(cuda.threadIdx.x) & 31  # This keeps its offsets out of the main loop's registers.
        row = lane % ROWS if along_pixels else lane // lanes_per_row
        column = lane // ROWS if along_pixels else lane % lanes_per_row * vector
        pixel = index(work_tile.row + first_row + row)
        channel = index(work_tile.column + first_column + column)
        pixels_left = index(output.pixels - pixel)
        channels_left = index(output.channels - channel)
        values = cuda.local.array(vector, float32)
        first = find_row(output, pixel, work_tile.group, work_tile.phase, work_tile.split)
        for chunk in range(0, columns, COLUMNS):
            cuda.syncwarp()
            for j in range(0, COLUMNS, 8):
                if chunk + j < columns:
                    for half in range(2):
                        to = scratch + _scratch_offset(lane // 4, j + lane % 4 * 2) + half * (8 * COLUMNS * 4)
                        store_pair(to, accumulators, at + (chunk + j) // 2 + 2 * half)
            cuda.syncwarp()
            for i in range(passes):
                down = i * row_step
                along = chunk + i * column_step
                for j in range(0, vector, 4):
                    load(values, j, scratch + _scratch_offset(row + down, column + i * column_step + j))
                in_tile = (chunk + COLUMNS <= columns) | (column + along < columns)
                inside = in_tile & (index(down) < pixels_left) & (index(along) < channels_left)
                if is_flat:
                    out = down * index(output.out.image)
                    residual = down * index(output.residual.image)
                    addresses = Row(first.out + out, first.residual + residual, first.bias, first.exists)
                else:
                    addresses = find_row(output, pixel + down, work_tile.group, work_tile.phase, work_tile.split)
                finish(output, addresses, channel + along, values, 0, inside)

    return write


@cache
def transposed_slab_writer(epilogue: Epilogue, columns: int) -> DeviceFunction:
    """Where the accumulators' rows are channels, eight lanes fill a sector of float32 with no scratch space."""
    index = ptx.index_type(epilogue.index64)
    find_row = row_finder(epilogue)
    finish = finisher(epilogue)

    @device_function
    def write(
        accumulators: Registers,
        at: int,
        output: Output,
        work_tile: WorkTile,
        first_row: int,
        first_column: int,
        scratch: int,
    ) -> None:
        lane = cuda.threadIdx.x & 31
        pixel = index(work_tile.row + first_column + lane % 4 * 2)
        channel = index(work_tile.column + first_row + lane // 4)
        pixels_left = index(output.pixels - pixel)
        channels_left = index(output.channels - channel)
        for j in range(0, columns, 8):
            for i in range(4):
                down = j + i % 2
                along = i // 2 * 8
                inside = (index(down) < pixels_left) & (index(along) < channels_left)
                finish(
                    output,
                    find_row(output, pixel + down, work_tile.group, 0, work_tile.split),
                    channel + along,
                    accumulators,
                    at + j // 2 + i,
                    inside,
                )

    return write
