"""With `round_first`, the accumulators are rounded to halves before they pass through shared memory.

`stmatrix` then takes them there, transposed for a channels-first result, in a third of the instructions of the other
writers. A chunk is 64 columns of a slab. The threads store it from there, or with `tma_store` TMA does.
"""

from functools import cache

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output, named_activation, row_finder
from numba_convk.convolution.gemm import fragments
from numba_convk.convolution.gemm.sm90.pipeline import Operands, Pipeline
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.dtypes import INT32
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, float32, int32

THREADS = 128
ROW_BYTES = 128
CHUNK = 64
CHUNK_WORDS = CHUNK // 4


@cache
def _row_storer(epilogue: Epilogue, columns: int) -> DeviceFunction:
    """A warp has a row of the buffer for each of its 16 pixels."""
    lanes = power_of_two_above(min(max(columns, 16), CHUNK)) // 8
    rows = 32 // lanes
    is_flat = epilogue.flat
    index = ptx.index_type(epilogue.index64)
    load = ptx.loader(INT32, 4, "shared")
    store = ptx.storer(INT32, 4, guarded=True)
    find_row = row_finder(epilogue)

    @device_function
    def store_chunk(output: Output, work_tile: WorkTile, first_row: int, chunk: int, buffer: int, lane: int) -> None:
        words = cuda.local.array(4, int32)
        column = lane % lanes * 8
        pixel = index(work_tile.row + first_row + lane // lanes)
        channel = index(work_tile.column + column)
        exists = (column + chunk < columns) & (index(chunk) < index(output.channels - channel))
        pixels_left = index(output.pixels - pixel)
        for down in range(0, fragments.ROWS, rows):
            row = find_row(output, pixel + (0 if is_flat else down), work_tile.group, work_tile.phase, work_tile.split)
            address = row.out + channel * 2 + (down * index(output.out.image) if is_flat else 0)
            load(words, 0, buffer + ptx.device_swizzled((lane // lanes + down) * ROW_BYTES + 2 * column, ROW_BYTES))
            store(address + 2 * chunk, words, 0, exists & row.exists & (index(down) < pixels_left))

    return store_chunk


@cache
def _plane_storer(epilogue: Epilogue, columns: int) -> DeviceFunction:
    """A warpgroup has a row of the buffer for each of the chunk's channels."""
    vector = epilogue.vector
    lanes = ROW_BYTES // (2 * vector)
    rows = THREADS // lanes
    word_count = vector // 2
    index = ptx.index_type(epilogue.index64)
    load = ptx.loader(INT32, word_count, "shared")
    store = ptx.storer(INT32, word_count, guarded=True)
    find_row = row_finder(epilogue)

    @device_function
    def store_chunk(output: Output, work_tile: WorkTile, first_row: int, chunk: int, buffer: int, thread: int) -> None:
        words = cuda.local.array(4, int32)
        own = thread // lanes * ROW_BYTES + thread % lanes * 2 * vector
        pixel = index(work_tile.row + first_row + thread % lanes * vector)
        channel = index(work_tile.column + thread // lanes)
        row = find_row(output, pixel, work_tile.group, work_tile.phase, work_tile.split)
        exists = row.exists & (pixel < index(output.pixels))
        left = index(min(output.channels - channel, columns - thread // lanes) if exists else 0)
        for i in range(0, CHUNK, rows):
            if chunk + i < columns:
                load(
                    words, 0, buffer + ptx.device_swizzled(own + i % 8 * ROW_BYTES, ROW_BYTES) + (i - i % 8) * ROW_BYTES
                )
                store(row.out + index((channel + chunk + i) * output.out.channel), words, 0, index(chunk + i) < left)

    return store_chunk


@cache
def _chunk_rounder(epilogue: Epilogue, columns: int) -> DeviceFunction:
    """`round_chunk(words, accumulators, at, output, work_tile, chunk, lane)` gives two words for each 8 columns."""
    has_bias = epilogue.bias is not None
    bias = epilogue.bias or epilogue.dtype
    bias_size = bias.size
    index = ptx.index_type(epilogue.index64)
    load_bias = ptx.loader(bias, 2, guarded=True)
    activate = named_activation(epilogue.activation, epilogue.dtype)
    pack = ptx.word_converters(epilogue.dtype)[1]

    @device_function
    def round_chunk(
        words: Registers, accumulators: Registers, at: int, output: Output, work_tile: WorkTile, chunk: int, lane: int
    ) -> None:
        addends = cuda.local.array(CHUNK_WORDS, float32)
        pair = cuda.local.array(2, float32)
        channel = index(work_tile.column + lane % 4 * 2)
        first = output.bias + index(work_tile.group * output.groups.bias) + channel * bias_size
        left = index(output.channels - channel)
        for j in range(0, CHUNK, 8):
            if has_bias and chunk + j < columns:
                load_bias(addends, j // 4, first + (chunk + j) * bias_size, index(chunk + j) < left)
        for i in range(CHUNK_WORDS):
            words[i] = 0
            if chunk + i // 2 * 8 < columns:
                for k in range(2):
                    value = accumulators[at + chunk // 2 + 2 * i + k]
                    pair[k] = activate(value + addends[i // 2 * 2 + k] if has_bias else value)
                words[i] = pack(pair, 0)

    return round_chunk


def rounded_writer(pipeline: Pipeline, epilogue: Epilogue) -> DeviceFunction:
    """Works as `TileWriter.write`. With TMA, the chunks take turns in the buffers, so that few must wait for it."""
    columns = pipeline.left_and_right[1].lines
    warpgroup_lines = pipeline.warpgroup_lines
    chunks = ceil_div(columns, CHUNK)
    count = warpgroup_lines // 64 * chunks
    along_planes = epilogue.along_planes
    uses_tma = pipeline.store_buffers > 0
    buffers = pipeline.store_buffers or 1
    scratch_at = pipeline.scratch_at
    scratch_bytes = fragments.SCRATCH_BYTES
    buffer_bytes = pipeline.consumer_warps * scratch_bytes
    fresh = ptx.refresher(False)
    round_chunk = _chunk_rounder(epilogue, columns)
    store_matrices = ptx.matrix_storer(along_planes)
    store_chunk = (_plane_storer if along_planes else _row_storer)(epilogue, columns)
    wait_for_all = ptx.store_waiter(0)
    wait_for_oldest = ptx.store_waiter(buffers - 1)

    @device_function
    def meet(block_warp: int) -> None:
        if along_planes:
            ptx.meet_threads(1 + (block_warp >> 2), THREADS)
        else:
            cuda.syncwarp()

    @device_function
    def write(
        accumulators: Registers,
        offsets: Registers,
        ahead: Registers,
        operands: Operands,
        output: Output,
        work_tile: WorkTile,
        warp: int,
        block_warp: int,
        base: int,
    ) -> None:
        words = cuda.local.array(CHUNK_WORDS, int32)
        # This keeps the thread's offsets out of the main loop's registers.
        thread = fresh(cuda.threadIdx.x) & (THREADS - 1 if along_planes else 31)
        if along_planes:  # The four warps pool their scratch space.
            held = ((thread >> 1 & 8) + (thread & 7)) * ROW_BYTES + (thread & 96) + (thread & 8) * 2
        else:
            held = (thread & 15) * ROW_BYTES + (thread & 16)
        scratch = base + scratch_at + (block_warp & -4 if along_planes else block_warp) * scratch_bytes
        own = ptx.device_swizzled(held, ROW_BYTES)
        line = (warp >> 2) * warpgroup_lines + (0 if along_planes else (warp & 3) * 16)
        for nth in range(count):
            slab = nth // chunks
            chunk = nth % chunks * CHUNK
            buffer = scratch + nth % buffers * buffer_bytes
            round_chunk(words, accumulators, slab * columns // 2, output, work_tile, chunk, thread)
            if uses_tma and nth == 0:
                wait_for_all()
            if uses_tma and nth >= buffers:
                wait_for_oldest()
            if nth == 0 or nth >= buffers:
                meet(block_warp)
            for j in range(0, CHUNK, 16):
                if chunk + j < columns:
                    store_matrices(buffer + (own + j * ROW_BYTES if along_planes else own ^ 2 * j), words, j // 4)
            if uses_tma and chunk + CHUNK <= columns:
                ptx.publish_stores()
                meet(block_warp)
                row = work_tile.row + line + 64 * slab
                ptx.store_box(operands.out_map, work_tile.column + chunk, row, work_tile.group, buffer, thread == 0)
            else:  # The box of a narrower chunk would reach into the next tile.
                meet(block_warp)
                store_chunk(output, work_tile, line + 64 * slab, chunk, buffer, thread)
            if uses_tma:
                ptx.commit_stores()

    return write
