"""A warpgroup of `wgmma` multiplies its slabs of 64 lines in each stage, and writes them when the tile is done."""

import math
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import fragments
from numba_convk.convolution.gemm.plane_writer import plane_writer
from numba_convk.convolution.gemm.rolled_epilogue import WarpTile, is_rolled, rolled_epilogue
from numba_convk.convolution.gemm.sm90 import shared_x
from numba_convk.convolution.gemm.sm90.pipeline import Operands, OperandTile, Pipeline
from numba_convk.convolution.gemm.sm90.rounded_writer import rounded_writer
from numba_convk.convolution.gemm.tile_statistics import Warps
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.convolution.pointwise.prologue import transformer
from numba_convk.dtypes import BFLOAT16, INT32
from numba_convk.ptx import DeviceFunction, Registers, accumulation, cuda, device_function, float32, int32, macro


def _word_loader(tile: OperandTile) -> DeviceFunction:
    """`load(words, at, lines, warp, slab, product)` reads a warp's share of the left operand of one product."""
    panel = tile.panel
    panel_bytes = tile.panel_bytes
    row_bytes = tile.row_bytes
    slab_bytes = 64 * tile.line_bytes
    product_bytes = tile.product_bytes
    load_word = ptx.loader(INT32, 1, "shared")
    load_matrices = ptx.matrix_loader(False)

    @device_function
    def along(words: Registers, at: int, lines: int, warp: int, slab: int, product: int) -> None:
        lane = cuda.threadIdx.x & 31
        own = int32(lines + ((warp & 3) * 16 + (lane & 15)) * row_bytes + (lane & 16))
        load_matrices(words, at, (ptx.device_swizzled(own, row_bytes) ^ product * product_bytes) + slab * slab_bytes)

    @device_function
    def across(words: Registers, at: int, lines: int, warp: int, slab: int, product: int) -> None:
        lane = cuda.threadIdx.x & 31
        pair = cuda.local.array(2, int32)
        late = lane >> 4  # Half of the lanes take their two terms in the other order, and so use the other banks.
        for half in range(2):
            line = (warp & 3) * 16 + half * 8 + (lane >> 2)
            for j in range(2):
                offset = line // panel * panel_bytes + ((lane & 3) + 4 * (j ^ late)) * row_bytes + line % panel * 4
                load_word(
                    pair,
                    j,
                    lines + slab * slab_bytes + product * product_bytes + ptx.device_swizzled(offset, row_bytes),
                )
            words[at + half], words[at + half + 2] = (pair[1], pair[0]) if late else (pair[0], pair[1])

    return across if panel else along


def _tail_clearer(pipeline: Pipeline) -> DeviceFunction:
    """TMA is several times slower when it must fill the end of a row with zeros itself.

    So it copies whole rows, and each warp clears its own tail channels. Their weights are zero, but they may be NaN.
    """
    row_bytes = pipeline.x.row_bytes
    first = row_bytes - pipeline.tail_bytes
    warp_rows = pipeline.x.lines // pipeline.warpgroups // 4
    piece = math.gcd(first, 16)
    count = piece // pipeline.dtype.size
    store = ptx.storer(pipeline.dtype, count, "shared")
    clear = accumulation.clearer(count)

    @device_function
    def clear_tails(rows: int, warp: int) -> None:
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

    return clear_tails


def _word_transformer(pipeline: Pipeline) -> Any:
    """`transform_words(words, operands, warp, row, step)` applies the prologue to a warp's words of one step."""
    if not pipeline.prologue:
        return None
    warpgroup_lines = pipeline.warpgroup_lines
    slabs = warpgroup_lines // 64
    depth = pipeline.x.depth
    divide = ptx.divider(False)
    unpack, pack = ptx.word_converters(pipeline.dtype)
    transform = transformer(pipeline.prologue, pipeline.dtype, 2, False)

    @device_function
    def transform_words(words: Registers, operands: Operands, warp: int, row: int, step: int) -> None:
        inputs = operands.x.prologue
        pair = cuda.local.array(2, float32)
        lane = cuda.threadIdx.x & 31
        first_pixel = row + (warp >> 2) * warpgroup_lines + (warp & 3) * 16 + (lane >> 2)
        first_channel = step * depth + (lane & 3) * 2
        for at in range(slabs * depth // 4):
            image = divide(first_pixel + at // 4 % slabs * 64 + at % 2 * 8, inputs.image_pixels)[0]
            channel = int32(first_channel + at // 4 // slabs * 16 + at // 2 % 2 * 8)
            exists = channel < int32(operands.channels)
            unpack(pair, 0, words[at])
            transform(pair, 0, inputs, min(image, int32(inputs.images - 1)), channel, exists, exists)
            words[at] = pack(pair, 0)

    return transform_words


def _mma_issuer(pipeline: Pipeline) -> DeviceFunction:
    """`issue(accumulators, a, b, warp, keep, place)` adds the products of a warpgroup's lines at `a` and all at `b`.

    `place` has the operands, the tile's first row and the step. If the MMAs read registers, they have ended
    when it returns. Otherwise only those of the step before have.
    """
    left, right = pipeline.left_and_right
    slabs = left.lines // pipeline.warpgroups // 64
    slab_accumulators = right.lines // 2
    products = left.line_bytes // 32
    repeated = pipeline.overlap * left.size // 32
    divide = ptx.divider(False)
    slab_bytes = 64 * left.line_bytes
    a_step = left.product_bytes
    b_step = right.product_bytes
    a_descriptor = left.descriptor
    b_descriptor = right.descriptor
    taps = len(pipeline.shifts)
    tap_bytes = pipeline.tap_bytes
    pairs_at = right.nbytes
    first_shift = pipeline.shifts[0] * left.row_bytes
    shift_step = (pipeline.shifts[-1] * left.row_bytes - first_shift) // max(taps - 1, 1)
    # In split float32, MMAs start two at a time where registers allow it.
    batch = min(2 if pipeline.swapped or slabs * right.lines <= 96 else 1, products)
    count = slabs * slab_accumulators
    batch_words = 4 * slabs * batch
    step_words = 4 * slabs * products
    mma = ptx.warpgroup_mma(pipeline.dtype, right.lines, (left.panel > 0, right.panel > 0), pipeline.x_in_registers)
    correct = ptx.warpgroup_mma(BFLOAT16, right.lines, a_in_registers=True)
    split = ptx.splitter(4, is_left=True)
    wait_for_previous = ptx.mma_waiter(1, 0)
    wait_for_all = ptx.mma_waiter(0, count * pipeline.split_float32)
    load = _word_loader(left)
    wait_for_registers = ptx.mma_waiter(0 if pipeline.swapped else 1, 0)
    has_prologue = pipeline.prologue is not None
    transform_words = _word_transformer(pipeline)
    shares_x = pipeline.x.taps > 1
    start_shared_products = shared_x.product_starter(pipeline)

    @device_function
    def right_lines(b: int, offset: int) -> int:
        return b_descriptor | ptx.uint32((b >> 4) + offset // 16)

    @macro
    def products_from(accumulators: Registers, a: int, b: int, keep: int, first: int) -> None:
        ptx.mma_fence()
        for nth in range(taps * (products - first)):
            tap = nth // (products - first)
            k = first + nth % (products - first)
            for i in range(slabs):
                offset = first_shift + tap * shift_step + i * slab_bytes + k * a_step
                lines = a_descriptor | ptx.uint32((a >> 4) + offset // 16)
                mma(
                    accumulators,
                    i * slab_accumulators,
                    lines,
                    right_lines(b, tap * tap_bytes + k * b_step),
                    keep if nth == 0 else 1,
                )
        ptx.mma_commit()

    @device_function
    def from_shared(accumulators: Registers, a: int, b: int, warp: int, keep: int, place: Any) -> None:
        # Each branch has a whole group, since the assembler would close one at every branch inside it.
        if shares_x:
            start_shared_products(accumulators, a, b, keep, place[0], place[2])
        elif repeated and divide(place[2] + 1, place[0].chunks)[1] == 0:
            products_from(accumulators, a, b, keep, repeated)
        else:
            products_from(accumulators, a, b, keep, 0)
        wait_for_previous(accumulators, 0)

    @device_function
    def from_registers(accumulators: Registers, a: int, b: int, warp: int, keep: int, place: Any) -> None:
        words = cuda.local.array(step_words, int32)
        for nth in range(products * slabs):
            load(words, 4 * nth, a, warp, nth % slabs, nth // slabs)
        if has_prologue:
            transform_words(words, place[0], warp, place[1], place[2])
        ptx.mma_fence()
        for nth in range(products * slabs):
            k = nth // slabs
            mma(
                accumulators,
                nth % slabs * slab_accumulators,
                words,
                4 * nth,
                right_lines(b, k * b_step),
                keep if k == 0 else 1,
            )
        ptx.mma_commit()
        wait_for_all(accumulators, 0)

    @device_function
    def in_split_float32(accumulators: Registers, a: int, b: int, warp: int, keep: int, place: Any) -> None:
        # Tensor cores round towards zero, so their error grows with every product. They get only one step to add up.
        step = cuda.local.array(count, float32)
        high = cuda.local.array(batch_words, int32)
        pairs = cuda.local.array(batch_words, int32)
        for first in range(0, taps * products, batch):
            tap = first // products
            k = first % products
            for i in range(batch * slabs):
                load(high, 4 * i, a + first_shift + tap * shift_step, warp, i % slabs, k + i // slabs)
            for i in range(batch * slabs):
                split(high, 4 * i, pairs, 4 * i)
            ptx.mma_fence()
            for i in range(batch * slabs):
                lines = right_lines(b, tap * tap_bytes + (k + i // slabs) * b_step + pairs_at)
                correct(step, i % slabs * slab_accumulators, pairs, 4 * i, lines, first + i // slabs)
            ptx.mma_fence()  # Products keep their order by themselves only if they have one shape.
            for i in range(batch * slabs):
                lines = right_lines(b, tap * tap_bytes + (k + i // slabs) * b_step)
                mma(step, i % slabs * slab_accumulators, high, 4 * i, lines, 1)
            ptx.mma_commit()
            wait_for_registers(step, 0)
        wait_for_all(step, 0)
        for i in range(count):
            accumulators[i] += step[i]

    return in_split_float32 if pipeline.split_float32 else from_registers if pipeline.x_in_registers else from_shared


def multiplier(pipeline: Pipeline) -> DeviceFunction:
    """`multiply(accumulators, operands, right, lines, warp, row, nth, step)` issues the MMAs of the sum's `nth` step.

    That is the block's own `step` in this tile.
    """
    has_tails = pipeline.tail_bytes > 0
    divide = ptx.divider(False)
    clear_tails = _tail_clearer(pipeline)
    issue = _mma_issuer(pipeline)
    # Addresses that go into descriptors must lose the block's rank, and those that threads read must keep it.
    right_mask = ptx.DESCRIBED_ADDRESS_MASK if pipeline.cluster > 1 else -1
    left_mask = -1 if pipeline.x_in_registers else right_mask

    @macro
    def multiply(
        accumulators: Registers, operands: Operands, right: int, lines: int, warp: int, row: int, nth: int, step: int
    ) -> None:
        if has_tails and divide(nth + 1, operands.chunks)[1] == 0:
            clear_tails(lines, warp)
        issue(accumulators, int32(lines & left_mask), int32(right & right_mask), warp, step, (operands, row, nth))

    return multiply


class TileWriter(NamedTuple):
    """A thread keeps `offsets` and `ahead`, of these sizes, through the main loop."""

    offset_count: int
    ahead_count: int
    start: Any
    """If there is one, `start(offsets, ahead, output, work_tile, warp)` comes before the main loop."""
    write: DeviceFunction
    """`write(accumulators, offsets, ahead, operands, output, work_tile, warp, block_warp, base)` ends a tile."""


def tile_writer(pipeline: Pipeline, epilogue: Epilogue) -> TileWriter:
    if pipeline.rounds_first:
        return TileWriter(1, 1, None, rounded_writer(pipeline, epilogue))
    columns = pipeline.left_and_right[1].lines
    warpgroup_lines = pipeline.warpgroup_lines
    slabs = warpgroup_lines // 64
    slab_accumulators = columns // 2
    scratch_at = pipeline.scratch_at
    scratch_bytes = fragments.SCRATCH_BYTES
    along_planes = epilogue.along_planes
    write_planes = plane_writer(epilogue, columns, warps=4, slabs=1)
    write_slab = (fragments.transposed_slab_writer if pipeline.swapped else fragments.slab_writer)(epilogue, columns)
    shares_x = pipeline.x.taps > 1
    write_taps = shared_x.slab_writer(pipeline.x, epilogue)

    @macro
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
        line = (warp >> 2) * warpgroup_lines + (warp & 3) * 16
        scratch = base + scratch_at + block_warp * scratch_bytes
        for i in range(slabs):
            if along_planes:  # The four warps pool their scratch space.
                first = (warp >> 2) * warpgroup_lines + 64 * i
                pooled = base + scratch_at + (block_warp & -4) * scratch_bytes
                write_planes(
                    accumulators, i * slab_accumulators, output, work_tile, first, 0, pooled, 1 + (block_warp >> 2)
                )
            elif shares_x:
                write_taps(accumulators, i * slab_accumulators, operands, output, work_tile, line + 64 * i, scratch)
            else:
                write_slab(accumulators, i * slab_accumulators, output, work_tile, line + 64 * i, 0, scratch)

    if not is_rolled(epilogue):
        return TileWriter(1, 1, None, write)
    tile = WarpTile(epilogue, columns, slabs, 64)
    set_warps = 4 * pipeline.warpgroups
    starts_early = 0 < tile.ahead_count <= pipeline.spare_registers
    warps = Warps(set_warps, scratch_bytes, 32 * set_warps)
    offset_count, ahead_count, start_parts, write_parts = rolled_epilogue(tile, warps, starts_early)

    @device_function
    def start(offsets: Registers, ahead: Registers, output: Output, work_tile: WorkTile, warp: int) -> None:
        start_parts(offsets, ahead, output, work_tile, ((warp >> 2) * warpgroup_lines + (warp & 3) * 16, 0))

    @device_function
    def write_in_a_loop(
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
        place = (warp >> 2) * warpgroup_lines + (warp & 3) * 16, 0
        scratch = base + scratch_at + block_warp * scratch_bytes
        write_parts(
            accumulators, offsets, ahead, output, work_tile, place, scratch, warp, 1 + (block_warp >= set_warps)
        )

    return TileWriter(offset_count, ahead_count, start if starts_early else None, write_in_a_loop)
