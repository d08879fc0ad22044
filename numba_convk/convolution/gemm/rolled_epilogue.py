"""An epilogue with extras or statistics is a loop over the parts of a warp's tile, so that its code is short.

A part is 128 bytes of 16 rows, or fewer bytes of more rows. It passes through the warp's scratch space in the result's
dtype, and a lane takes the same channels of several rows. Unrolled, such an epilogue spills and misses the instruction
cache. Prefetching its inputs into the L2 cache only slows it down.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output, row_finder
from numba_convk.convolution.common.statistics import SLOTS
from numba_convk.convolution.gemm import tile_statistics
from numba_convk.convolution.gemm.fragments import ROWS
from numba_convk.convolution.gemm.tile_statistics import Warps
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.convolution.pointwise import extras
from numba_convk.convolution.pointwise.evaluation import evaluator
from numba_convk.convolution.pointwise.expression import IDENTITY, Expression
from numba_convk.dtypes import INT32
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Registers, accumulation, cuda, device_function, float32, int32
from numba_convk.runtime.tensor import VECTOR_BYTES

MAX_LANES = 8
WORDS = 4
"""A lane has this many words of a row."""


def is_rolled(epilogue: Epilogue) -> bool:
    return bool(epilogue.accesses or epilogue.term_count) and epilogue.vector * epilogue.dtype.size == VECTOR_BYTES


@dataclass(frozen=True)
class WarpTile:
    """A warp has `slabs` runs of 16 rows, which start `slab_step` rows apart."""

    epilogue: Epilogue
    columns: int
    slabs: int
    slab_step: int

    @property
    def lanes(self) -> int:
        """This many lanes share a row of a part."""
        vectors = self.columns // self.epilogue.vector
        return 2 if vectors <= 2 else 4 if vectors in (3, 4, 9, 10, 11, 12) else MAX_LANES

    @property
    def width(self) -> int:
        return self.lanes * self.epilogue.vector

    @property
    def part_slabs(self) -> int:
        return math.gcd(MAX_LANES // self.lanes, self.slabs)

    @property
    def passes(self) -> int:
        """Counts a lane's rows in a part."""
        return self.part_slabs * ROWS * self.lanes // 32

    @property
    def parts_down(self) -> int:
        return self.slabs // self.part_slabs

    @property
    def parts(self) -> int:
        return self.parts_down * ceil_div(self.columns, self.width)

    @property
    def streams(self) -> tuple[int, ...]:
        return self.epilogue.streams

    @property
    def ahead_count(self) -> int:
        """Counts the words of the next part that a lane holds."""
        return self.passes * WORDS * len(self.streams)


@cache
def _unpacker(tile: WarpTile) -> DeviceFunction:
    """`unpack(values, at, words, word_at)` widens a lane's words of one row."""
    dtype = tile.epilogue.dtype
    each = tile.epilogue.vector // WORDS
    unpack_word = ptx.word_converters(dtype)[0]

    @device_function
    def unpack(values: Registers, at: int, words: Registers, word_at: int) -> None:
        for i in range(WORDS):
            unpack_word(values, at + i * each, words[word_at + i])

    return unpack


@cache
def _row_fetcher(tile: WarpTile) -> DeviceFunction:
    """`fetch(offsets, ahead, i, output, work_tile, place, part)` finds a lane's `i`th row, and starts its loads.

    `place` has the warp's first row and column. An offset of -1 stands for a row that the result does not have.
    """
    epilogue = tile.epilogue
    lanes = tile.lanes
    vector = epilogue.vector
    width = tile.width
    columns = tile.columns
    parts = tile.parts
    parts_down = tile.parts_down
    part_slabs = tile.part_slabs
    slab_step = tile.slab_step
    stream_words = WORDS * len(tile.streams)
    has_streams = bool(tile.streams)
    by_image = epilogue.term_count > 0
    index = ptx.index_type(epilogue.index64)
    divide = ptx.divider(epilogue.index64)
    find_row = row_finder(epilogue)
    load = extras.words_loader(epilogue.accesses, tile.streams, WORDS, epilogue.index64)

    @device_function
    def fetch(
        offsets: Registers, ahead: Registers, i: int, output: Output, work_tile: WorkTile, place: Any, part: int
    ) -> None:
        lane = cuda.threadIdx.x & 31
        own = i * (32 // lanes)
        slab = ptx.uint32(part) % parts_down * part_slabs + own // ROWS
        pixel = index(work_tile.row + place[0] + slab * slab_step + own % ROWS + lane // lanes)
        row = find_row(output, pixel, 0, work_tile.phase, 0)
        exists = row.exists & (pixel < index(work_tile.end if by_image else output.pixels)) & (part < parts)
        offset = index(row.out - output.out.address)
        offsets[i] = index(offset if exists else -1)
        if has_streams:
            column = int32(ptx.uint32(part) // parts_down * width + lane % lanes * vector)
            channel = index(work_tile.column + place[1] + column)
            inside = exists & (column < columns) & (channel < index(output.channels))
            first = index(work_tile.group * output.channels + channel)
            load(
                (ahead, i * stream_words),
                output.extras.places,
                0,
                divide(offset, output.extras.pitch)[0],
                first,
                inside,
            )

    return fetch


@cache
def _row_finisher(tile: WarpTile) -> tuple[int, DeviceFunction, DeviceFunction]:
    """Returns the size of `others`, and the functions that load a part's own inputs and that complete a row."""
    epilogue = tile.epilogue
    expression = epilogue.activation
    assert isinstance(expression, Expression)
    accesses = epilogue.accesses
    vector = epilogue.vector
    size = epilogue.dtype.size
    index64 = epilogue.index64
    inputs = len(accesses) - len(expression.results[1:])
    streams = tile.streams
    stream_words = WORDS * len(streams)
    is_stream = sum(1 << at for at in streams)
    by_part = tuple(at for at in range(inputs) if accesses[at].rows == "one")
    by_row = tuple(at for at in range(inputs) if at not in (*by_part, *streams))
    has_extras = bool(accesses)
    has_terms = epilogue.term_count > 0
    has_moments = epilogue.has_moments
    is_plain = expression.nodes[expression.results[0]] == IDENTITY.nodes[0]
    terms_at = len(accesses) * vector
    index = ptx.index_type(index64)
    divide = ptx.divider(index64)
    evaluate = evaluator(expression, epilogue.dtype, vector, inputs)
    load_for_part, load_for_row = (
        extras.mover(accesses, some, False, vector, vector, index64) for some in (by_part, by_row)
    )
    store_others = extras.mover(accesses, tuple(range(inputs, len(accesses))), True, vector, vector, index64)
    unpack = _unpacker(tile)
    pack_word = ptx.word_converters(epilogue.dtype)[1]
    store = ptx.storer(INT32, WORDS, guarded=True)
    add = tile_statistics.row_adder(epilogue)

    @device_function
    def start_part(others: Registers, output: Output, channel: int, inside: bool) -> None:
        if has_extras:
            load_for_part(others, output.extras.places, 0, 0, channel, inside)

    @device_function
    def finish_row(
        words: Registers,
        others: Registers,
        sums: Registers,
        ahead: Registers,
        i: int,
        output: Output,
        offset: int,
        channel: int,
        has_channel: bool,
    ) -> None:
        values = cuda.local.array(vector, float32)
        inside = has_channel & (offset >= 0)
        image = pixel = index(0)
        at = i * stream_words
        unpack(values, 0, words, 0)
        if has_extras:
            pixel = divide(offset, output.extras.pitch)[0]
            image = divide(pixel, output.extras.image_pixels)[0]
            load_for_row(others, output.extras.places, image, pixel, channel, inside)
            for nth in range(inputs):
                if is_stream >> nth & 1:
                    unpack(others, nth * vector, ahead, at)
                    at += WORDS
        for v in range(vector):
            values[v] = evaluate(values[v], others, v)
        if not is_plain:
            for word in range(WORDS):
                words[word] = pack_word(values, word * vector // WORDS)
        store(output.out.address + index(offset + channel * size), words, 0, inside)
        if has_extras:
            store_others(others, output.extras.places, image, pixel, channel, inside)
        if has_moments:
            unpack(others, terms_at, words, 0)
        if has_terms and offset >= 0:
            add(sums, others, terms_at)

    return terms_at + epilogue.term_count * vector, start_part, finish_row


class RolledEpilogue(NamedTuple):
    """A thread keeps `offsets` and `ahead`, of these sizes, from `start` until `write`."""

    offset_count: int
    ahead_count: int
    start: DeviceFunction
    """`start(offsets, ahead, output, work_tile, place)` begins the first loads, which may precede the main loop."""
    write: DeviceFunction
    """`write(accumulators, offsets, ahead, output, work_tile, place, scratch, nth, barrier)` is for the `nth` warp."""


@cache
def rolled_epilogue(tile: WarpTile, warps: Warps, is_started: bool) -> RolledEpilogue:
    """Unless it `is_started`, `write` starts the loads itself, once the accumulators have made room."""
    epilogue = tile.epilogue
    vector = epilogue.vector
    per_word = vector // WORDS
    columns = tile.columns
    lanes = tile.lanes
    width = tile.width
    passes = tile.passes
    parts = tile.parts
    parts_down = tile.parts_down
    part_slabs = tile.part_slabs
    part_words = passes * WORDS
    word_count = parts * part_words
    pair_words = 2 // per_word
    pair_bytes = 2 * epilogue.dtype.size
    has_terms = epilogue.term_count > 0
    kept = tile_statistics.kept_per_lane(vector, lanes) * SLOTS
    summary_count = parts // parts_down * kept
    sum_count = vector * SLOTS
    index = ptx.index_type(epilogue.index64)
    fresh = ptx.refresher(False)
    pack_word = ptx.word_converters(epilogue.dtype)[1]
    store_pair = ptx.storer(INT32, pair_words, "shared")
    load_row = ptx.loader(INT32, WORDS, "shared")
    clear_sums = accumulation.clearer(sum_count)
    clear_summaries = accumulation.clearer(summary_count)
    fetch = _row_fetcher(tile)
    other_count, start_part, finish_row = _row_finisher(tile)
    summarise = tile_statistics.warp_summariser(epilogue, lanes)
    write_summaries = tile_statistics.summary_writer(epilogue, columns, lanes, warps)

    @device_function
    def scratch_offset(row: int, at: int) -> int:
        """The swizzle puts the same bytes of eight rows in different banks."""
        return row * lanes * VECTOR_BYTES + (at ^ (row * lanes >> 3 & lanes - 1) * VECTOR_BYTES)

    @device_function
    def pair_at(word: int) -> tuple[int, int]:
        """Says where a word of a part lies: in which run of eight rows, and from which column on."""
        pair = word // pair_words
        return pair // (width // 8), pair % (width // 8) * 8

    @device_function
    def start(offsets: Registers, ahead: Registers, output: Output, work_tile: WorkTile, place: Any) -> None:
        for i in range(passes):
            fetch(offsets, ahead, i, output, work_tile, place, 0)

    @device_function
    def write(
        accumulators: Registers,
        offsets: Registers,
        ahead: Registers,
        output: Output,
        work_tile: WorkTile,
        place: Any,
        scratch: int,
        nth: int,
        barrier: int,
    ) -> None:
        waiting = cuda.local.array(word_count, int32)
        words = cuda.local.array(WORDS, int32)
        others = cuda.local.array(other_count, float32)
        sums = cuda.local.array(sum_count, float32)
        summaries = cuda.local.array(summary_count, float32)
        for at in range(word_count):
            eighth, column = pair_at(at % part_words)
            column += at // part_words // parts_down * width
            slab = at // part_words % parts_down * part_slabs + eighth // 2
            first = (slab * columns + column) // 2 + eighth % 2 * 2 + at % pair_words
            waiting[at] = pack_word(accumulators, first) if column < columns else 0
        if not is_started:
            start(offsets, ahead, output, work_tile, place)
        clear_sums(sums)
        clear_summaries(summaries)
        lane = fresh(cuda.threadIdx.x) & 31  # This keeps its offsets out of the main loop's registers.
        part = int32(0)
        while part < (int32(fresh(parts)) if parts > 1 else 1):
            column = int32(ptx.uint32(part) // parts_down * width + lane % lanes * vector)
            channel = index(work_tile.column + place[1] + column)
            has_channel = (column < columns) & (channel < index(output.channels))
            channel = index(work_tile.group * output.channels + channel)
            start_part(others, output, channel, has_channel)
            cuda.syncwarp()
            for at in range(0, part_words, pair_words):
                eighth, along = pair_at(at)
                own = scratch_offset(lane // 4, (along // 2 + lane % 4) * pair_bytes)
                store_pair(scratch + own + eighth * 8 * lanes * VECTOR_BYTES, waiting, at)
            cuda.syncwarp()
            for at in range(word_count - part_words):
                waiting[at] = waiting[at + part_words]
            part = int32(part + 1)
            for i in range(passes):
                load_row(
                    words, 0, scratch + scratch_offset(i * (32 // lanes) + lane // lanes, lane % lanes * VECTOR_BYTES)
                )
                finish_row(words, others, sums, ahead, i, output, offsets[i], channel, has_channel)
                if parts > 1:
                    fetch(offsets, ahead, i, output, work_tile, place, part)
            if has_terms and ptx.uint32(part) % parts_down == 0:
                summarise(sums, lane)
                for at in range(summary_count):
                    summaries[at] = summaries[at + kept] if at + kept < summary_count else sums[at % kept]
                clear_sums(sums)
        if has_terms:
            write_summaries(summaries, output, work_tile, nth, place[1], scratch, barrier)

    return RolledEpilogue(passes, max(tile.ahead_count, 1), start, write)
