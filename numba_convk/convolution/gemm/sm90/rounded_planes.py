"""With `round_planes`, a warpgroup rounds its accumulators to halves before it transposes them to channels-first.

Then `stmatrix` transposes them on their way into shared memory, in a third of the instructions of `plane_writer`.
"""

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output, row_finder
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.dtypes import INT32
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, int32

THREADS = 128
ROW_BYTES = 128
CHANNELS = 64
"""The scratch space of four warps holds a slab's 64 pixels of this many channels."""


def can_round(epilogue: Epilogue) -> bool:
    is_fused = epilogue.bias or epilogue.residual or epilogue.activation
    return epilogue.along_planes and epilogue.dtype.is_half and epilogue.vector > 1 and not is_fused


def rounded_plane_writer(epilogue: Epilogue, columns: int) -> DeviceFunction:
    """Works as `plane_writer` for a warpgroup."""
    vector = epilogue.vector
    lanes = ROW_BYTES // (2 * vector)
    rows = THREADS // lanes
    word_count = vector // 2
    index = ptx.index_type(epilogue.index64)
    fresh = ptx.refresher(False)
    pack = ptx.word_converters(epilogue.dtype)[1]
    load = ptx.loader(INT32, word_count, "shared")
    store = ptx.storer(INT32, word_count, guarded=True)
    find_row = row_finder(epilogue)

    @device_function
    def write(
        accumulators: Registers,
        at: int,
        output: Output,
        work_tile: WorkTile,
        first_row: int,
        first_column: int,
        scratch: int,
        barrier: int,
    ) -> None:
        words = cuda.local.array(4, int32)
        thread = fresh(cuda.threadIdx.x) & THREADS - 1  # This keeps its offsets out of the main loop's registers.
        held = ((thread >> 1 & 8) + (thread & 7)) * ROW_BYTES + (thread & 96) + (thread & 8) * 2
        own = thread // lanes * ROW_BYTES + thread % lanes * 2 * vector
        pixel = index(work_tile.row + first_row + thread % lanes * vector)
        channel = index(work_tile.column + first_column + thread // lanes)
        row = find_row(output, pixel, work_tile.group, work_tile.phase, work_tile.split)
        exists = row.exists & (pixel < index(output.pixels))
        left = index(min(output.channels - channel, columns - thread // lanes) if exists else 0)
        for chunk in range(0, columns, CHANNELS):
            ptx.meet_threads(barrier, THREADS)
            for j in range(0, CHANNELS, 16):
                if chunk + j < columns:
                    for i in range(4):
                        is_held = chunk + j + i // 2 * 8 < columns
                        words[i] = pack(accumulators, at + (chunk + j) // 2 + 2 * i) if is_held else 0
                    ptx.store_transposed(scratch + ptx.device_swizzled(held, ROW_BYTES) + j * ROW_BYTES, words, 0)
            ptx.meet_threads(barrier, THREADS)
            for i in range(0, CHANNELS, rows):
                if chunk + i < columns:
                    source = ptx.device_swizzled(own + i % 8 * ROW_BYTES, ROW_BYTES) + (i - i % 8) * ROW_BYTES
                    load(words, 0, scratch + source)
                    store(
                        row.out + index((channel + chunk + i) * output.out.channel), words, 0, index(chunk + i) < left
                    )

    return write
