"""A producer warpgroup brings operands into the stages, where they lie as TMA would have put them.

TMA needs every row to start at a multiple of 16 bytes, and in channels-first neither a plane of 14x14 nor a shifted tap
does. Each thread here has a few *places*: vectors of pixels that lie wholly inside the array or outside, for any tap.
"""

import math
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.index_maps import Sliding, corner_finder
from numba_convk.convolution.gemm.sm90.pipeline import GATHERING_THREADS, ROW_PIXELS, OperandTile
from numba_convk.dtypes import INT32
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, int32, uint32
from numba_convk.runtime.tensor import VECTOR_BYTES

OUTSIDE = -(2**30)
CHUNK_CHANNELS = 8
MAX_WORDS_IN_FLIGHT = 64
MAX_HALO = 64
"""The halo stays in registers while the tile's own lines are copied."""


class Gatherer(NamedTuple):
    """A gatherer keeps its places in `size` registers of an array, from `at` on."""

    size: int
    locate: Any
    """`locate(x, pixels, first, places, at)` finds the places in a tile that starts at pixel `first` of `pixels`."""
    copy: Any
    """`copy(x, places, at, reach, channel, left, target)` copies one tap. Only `left` channels exist from there on."""


NO_GATHERER = Gatherer(0, None, None)


@device_function
def _own_thread() -> int:
    """A mask, unlike a remainder, shows the compiler that what follows needs no signed division."""
    return cuda.threadIdx.x & GATHERING_THREADS - 1


@cache
def _place_functions(rank: int) -> tuple[DeviceFunction, DeviceFunction]:
    """A place is the offset of a window's corner, and then its position along each axis."""
    find_corner = corner_finder(rank)

    @device_function
    def locate(x: Sliding, pixel: int, exists: bool, places: Registers, at: int) -> None:
        corner = cuda.local.array(rank, int32)
        offset = find_corner(x, pixel, corner) * x.view.image
        for axis in range(rank):
            offset += corner[axis] * x.view.space[axis]
            places[at + 1 + axis] = corner[axis] if exists or axis > 0 else int32(OUTSIDE)
        places[at] = int32(offset)

    @device_function
    def source_of(x: Sliding, places: Registers, at: int, reach: Registers, channel: int, left: int) -> tuple[int, int]:
        """Returns the address of a tap's channel, and how many channels may be read from there on."""
        offset = places[at] + channel * x.view.channel
        inside = True
        for axis in range(rank):
            offset += reach[axis] * x.view.space[axis]
            inside &= uint32(places[at + 1 + axis] + reach[axis]) < uint32(x.axes[axis].size)
        return x.view.address + int32(offset), int32(left if inside else 0)

    return locate, source_of


@cache
def plane_copier(rank: int, vector: int, pixels: int, channels: int) -> Gatherer:
    """Copies with `cp.async` into panels that have a row of `ROW_PIXELS` for each channel."""
    panels = pixels // ROW_PIXELS
    row_bytes = 2 * ROW_PIXELS
    lanes = ROW_PIXELS // vector
    rows = GATHERING_THREADS // lanes
    locate_place, source_of = _place_functions(rank)
    step = ptx.address_stepper(False)
    copy_vector = ptx.vector_copier(2 * vector)

    @device_function
    def locate(x: Sliding, pixels: int, first: int, places: Registers, at: int) -> None:
        for panel in range(panels):
            pixel = int32(first + panel * ROW_PIXELS + _own_thread() % lanes * vector)
            locate_place(x, pixel, pixel < int32(pixels), places, at + panel * (1 + rank))

    @device_function
    def copy(x: Sliding, places: Registers, at: int, reach: Registers, channel: int, left: int, target: int) -> None:
        row = _own_thread() // lanes
        own = row * row_bytes + _own_thread() % lanes * 2 * vector
        for panel in range(panels):
            source, count = source_of(x, places, at + panel * (1 + rank), reach, channel + row, left - row)
            for i in range(0, channels, rows):
                if i + rows <= channels or row < channels - i:
                    to = int32(target + ptx.device_swizzled(own + i % 8 * row_bytes, row_bytes))
                    to = int32(to + (panel * channels + i - i % 8) * row_bytes)
                    copy_vector(to, step(source, i, x.view.channel), int32(i) < count)

    return Gatherer(panels * (1 + rank), locate, copy)


@cache
def row_copier(rank: int, tile: OperandTile, lanes: int) -> Gatherer:
    """Copies channels-last rows with `cp.async`, so many `lanes` to a row. Here a place is one pixel.

    TMA's time goes by rows, and it fills their ends slowly. These copies also find overlapping rows in the L1 cache.
    """
    rows = tile.rows
    row_bytes = tile.row_bytes
    size = tile.size
    rows_at_once = GATHERING_THREADS // lanes
    count = ceil_div(rows, rows_at_once)
    locate_place, source_of = _place_functions(rank)

    @device_function
    def locate(x: Sliding, pixels: int, first: int, places: Registers, at: int) -> None:
        for i in range(count):
            pixel = int32(first + i * rows_at_once + _own_thread() // lanes)
            locate_place(x, pixel, pixel < int32(pixels), places, at + i * (1 + rank))

    @device_function
    def copy(x: Sliding, places: Registers, at: int, reach: Registers, channel: int, left: int, target: int) -> None:
        row = _own_thread() // lanes
        own = _own_thread() % lanes * VECTOR_BYTES
        to = ptx.device_swizzled(row * row_bytes + own, row_bytes)
        for i in range(count):
            source, inside = source_of(x, places, at + i * (1 + rank), reach, channel, 1)
            if (i + 1) * rows_at_once <= rows or row < rows - i * rows_at_once:
                for along in range(0, row_bytes, lanes * VECTOR_BYTES):
                    nbytes = min(max(int32(left * size - own - along), int32(0)), int32(VECTOR_BYTES))
                    shared = int32(target + (to ^ along) + i * rows_at_once * row_bytes)
                    ptx.copy_async_cached(shared, source + own + along, int32(nbytes if inside else 0))

    return Gatherer(count * (1 + rank), locate, copy)


class _Rows(NamedTuple):
    """These rows of a K-major tile are cut into items, each a vector of pixels by `CHUNK_CHANNELS`."""

    size: int
    items: int
    batch: int
    """This many items are in flight together."""
    locate: DeviceFunction
    fetch: DeviceFunction
    deposit: DeviceFunction


def _rows(rank: int, tile: OperandTile, first_row: int, count: int, is_ragged: bool) -> _Rows:
    vector = tile.vector
    row_bytes = tile.row_bytes
    vectors = count // vector
    chunks = tile.depth // CHUNK_CHANNELS
    lanes = math.gcd(vectors if count % ROW_PIXELS == 0 else power_of_two_above(vectors), GATHERING_THREADS)
    chunk_lanes = GATHERING_THREADS // lanes
    place_count = ceil_div(vectors, lanes)
    rounds = ceil_div(chunks, chunk_lanes)
    items = place_count * rounds
    words_each = ceil_div(vector, 2)
    batch = items if first_row else ceil_div(items, ceil_div(items * CHUNK_CHANNELS * words_each, MAX_WORDS_IN_FLIGHT))
    all_work = vectors % lanes == 0 and chunks % chunk_lanes == 0
    locate_place, source_of = _place_functions(rank)
    step = ptx.address_stepper(False)
    load = ptx.bits_loader(2 * vector)
    store = ptx.storer(INT32, 4, "shared", guarded=True)

    @device_function
    def works(place: int) -> bool:
        thread = _own_thread()
        return all_work | ((place * lanes + thread % lanes < vectors) & (thread // lanes < chunks))

    @device_function
    def locate(x: Sliding, pixels: int, first: int, places: Registers, at: int) -> None:
        for place in range(place_count):
            pixel = int32(first + first_row + (place * lanes + _own_thread() % lanes) * vector)
            locate_place(x, pixel, works(place) & (pixel < int32(pixels)), places, at + place * (1 + rank))

    @device_function
    def fetch(
        words: Registers, first: int, x: Sliding, places: Registers, at: int, reach: Registers, channel: int, left: int
    ) -> None:
        own = _own_thread() // lanes * CHUNK_CHANNELS
        for i in range(batch):
            if first + i < items:
                place_at = at + (first + i) // rounds * (1 + rank)
                source, present = source_of(x, places, place_at, reach, channel + own, left - own)
                chunk = (first + i) % rounds * chunk_lanes * CHUNK_CHANNELS
                for j in range(CHUNK_CHANNELS):
                    inside = int32(chunk + j * is_ragged) < present
                    load(words, (i * CHUNK_CHANNELS + j) * words_each, step(source, chunk + j, x.view.channel), inside)

    @device_function
    def deposit(words: Registers, first: int, target: int) -> None:
        thread = _own_thread()
        row = cuda.local.array(4, int32)
        twist = thread * vector // 8 % vector  # Lanes take their pixels in different orders, and so use all banks.
        for i in range(batch):
            if first + i < items:
                place = (first + i) // rounds
                for j in range(vector):
                    for k in range(4):
                        low = (i * CHUNK_CHANNELS + 2 * k) * words_each
                        high = low + words_each
                        usual = j // 2
                        other = words_each - 1 - usual
                        row[k] = ptx.permute_bytes(
                            words[low + other] if twist & 2 else words[low + usual],
                            words[high + other] if twist & 2 else words[high + usual],
                            0x7632 if (j ^ twist) & 1 else 0x5410,
                        )
                    own = (thread % lanes * vector + (j ^ twist)) * row_bytes + thread // lanes * 16
                    to = int32(ptx.device_swizzled(own, row_bytes) ^ (first + i) % rounds * chunk_lanes * 16)
                    store(target + to + (first_row + place * lanes * vector) * row_bytes, row, 0, works(place))

    return _Rows(place_count * (1 + rank), items, batch, locate, fetch, deposit)


@cache
def transposing_copier(rank: int, tile: OperandTile, is_ragged: bool) -> Gatherer:
    """Transposes in registers into a K-major tile, in which taps can share pixels as each pixel has its own row.

    Unless the channels are ragged, one test serves a whole chunk of them.
    """
    halo_at, items, batch, locate_lines, fetch, deposit = _rows(rank, tile, 0, tile.lines, is_ragged)
    halo_size, halo_items, halo_batch, locate_halo, fetch_halo, deposit_halo = _rows(
        rank, tile, tile.lines, tile.halo, is_ragged
    )
    has_halo = halo_items > 0
    item_words = CHUNK_CHANNELS * ceil_div(tile.vector, 2)
    word_count = batch * item_words
    halo_word_count = max(halo_batch, 1) * item_words

    @device_function
    def locate(x: Sliding, pixels: int, first: int, places: Registers, at: int) -> None:
        locate_lines(x, pixels, first, places, at)
        if has_halo:
            locate_halo(x, pixels, first, places, at + halo_at)

    @device_function
    def copy(x: Sliding, places: Registers, at: int, reach: Registers, channel: int, left: int, target: int) -> None:
        words = cuda.local.array(word_count, int32)
        halo_words = cuda.local.array(halo_word_count, int32)
        if has_halo:
            fetch_halo(halo_words, 0, x, places, at + halo_at, reach, channel, left)
        for first in range(0, items, batch):
            fetch(words, first, x, places, at, reach, channel, left)
            deposit(words, first, target)
        if has_halo:
            deposit_halo(halo_words, 0, target)

    return Gatherer(halo_at + halo_size, locate, copy)
