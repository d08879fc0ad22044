"""A block of `staged` keeps boxes of elements in shared memory. This module loads the first, and stores the last."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from numba_convk import ptx
from numba_convk.dtypes import INT32, INT64, DType
from numba_convk.filtering import values
from numba_convk.filtering.jobs import ARRAYS, IN_SOURCE, Addresses, Edge, Ending
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, elements, int32, uint32

LOADS_IN_FLIGHT = 16
MIN_ROW = 32


@dataclass(frozen=True)
class Box:
    """Its last `inner` axes make a row, which is padded so that the next one starts in other banks."""

    at: int
    shape: tuple[int, ...]
    inner: int
    size: int

    @property
    def row(self) -> int:
        return math.prod(self.shape[-self.inner :])

    @property
    def rows(self) -> int:
        return math.prod(self.shape[: -self.inner])

    @cached_property
    def strides(self) -> tuple[int, ...]:
        outer = len(self.shape) - self.inner
        padded = [extent | (axis == outer) for axis, extent in enumerate(self.shape)]
        return tuple(self.size * math.prod(padded[axis + 1 :]) for axis in range(len(padded)))

    @property
    def pitch(self) -> int:
        return self.strides[-self.inner] * (self.shape[-self.inner] | 1)

    @property
    def nbytes(self) -> int:
        return self.rows * self.pitch


class Tile(NamedTuple):
    """A kernel knows this of each axis of its boxes."""

    edges: tuple[Edge, ...]
    strides: tuple[tuple[int, ...], ...]
    fill: int


@cache
def unflattener(shape: tuple[int, ...]) -> DeviceFunction:
    """`unflatten(nth, indices, at)` counts through a shape that the compiler knows."""
    rank = len(shape)
    extents = (*shape, 1)  # Numba cannot index an empty tuple, even in a loop that never runs.

    @device_function
    def unflatten(nth: int, indices: Registers, at: int) -> None:
        rest = uint32(nth)
        for axis in range(rank - 1, -1, -1):
            whole = uint32(rest // uint32(extents[axis])) if axis > 0 else uint32(0)
            indices[at + axis] = int32(rest - whole * extents[axis])
            rest = whole

    return unflatten


def _spread(box: Box, threads: int) -> tuple[int, int, int]:
    """Returns how many threads lie along a row, and each thread's turns along the rows and down them."""
    across = max(min(power_of_two_above(box.row), MIN_ROW), threads // power_of_two_above(box.rows))
    return across, ceil_div(box.row, across), ceil_div(box.rows, threads // across)


def table_bytes(box: Box, index64: bool) -> int:
    return box.rows * (8 if index64 else 4)


@dataclass(frozen=True)
class Loading:
    box: Box
    table_at: int
    source: DType
    dtype: DType
    """The box holds the source as this type, or its keys."""
    as_keys: bool
    is_ordering: bool
    fills: bool
    threads: int
    index64: bool

    @property
    def held(self) -> DType:
        return elements.key_type_of(self.dtype) if self.as_keys else elements.holder_of(self.dtype)


@cache
def box_loader(key: Loading) -> DeviceFunction:
    """`load(tile, address, offsets)` needs no special case for a border, as it folds each row and each column once."""
    box = key.box
    rank = len(box.shape)
    outer = rank - box.inner
    rows = box.rows
    row = box.row
    pitch = box.pitch
    size = box.size
    box_at = box.at
    table_at = key.table_at
    threads = key.threads
    fills = key.fills
    as_keys = key.as_keys
    across, chunks, turns = _spread(box, threads)
    down = threads // across
    count = chunks * turns
    entry = INT64 if key.index64 else INT32
    entry_size = entry.size
    outside = -(2 ** (8 * entry.size - 1))
    index = ptx.index_type(key.index64)
    held = ptx.register_type(key.held)
    place = values.placer(key.index64)
    unflatten_row, unflatten_column = unflattener(box.shape[:outer]), unflattener(box.shape[outer:])
    read_entry, write_entry = elements.reader(entry, "shared"), elements.writer(entry, "shared")
    read, write = elements.reader(key.source), elements.writer(key.held, "shared")
    cast = elements.caster(key.source, key.dtype)
    key_of = elements.keyers(key.dtype)[0]
    fill_of = values.fill_reader(key.dtype) if key.is_ordering else ptx.float64_of_bits

    @device_function
    def offset_of(tile: Tile, offsets: Registers, indices: Registers, first: int, end: int) -> int:
        total = index(0)
        is_fill = False
        for axis in range(rank):
            if first <= axis < end:
                offset, is_outside = place(
                    tile.edges[axis], offsets[ARRAYS + axis] - tile.edges[axis].before + indices[axis]
                )
                total = index(total + offset)
                is_fill |= is_outside
        return index(outside) if fills and is_fill else total

    @device_function
    def load(tile: Tile, address: int, offsets: Registers) -> None:
        indices = cuda.local.array(rank, int32)
        columns = cuda.local.array(chunks, index)
        loaded = cuda.local.array(LOADS_IN_FLIGHT, held)
        shared = ptx.shared_base()
        nth = int32(cuda.threadIdx.x)
        while nth < rows:
            unflatten_row(nth, indices, 0)
            write_entry(shared + table_at + nth * entry_size, offset_of(tile, offsets, indices, 0, outer), True)
            nth = int32(nth + threads)
        x, y = int32(uint32(cuda.threadIdx.x) % across), int32(uint32(cuda.threadIdx.x) // across)
        for chunk in range(chunks):
            unflatten_column(min(x + chunk * across, row - 1), indices, outer)
            columns[chunk] = offset_of(tile, offsets, indices, outer, rank)
        cuda.syncthreads()
        for start in range(0, count, LOADS_IN_FLIGHT):
            for slot in range(LOADS_IN_FLIGHT):
                if start + slot < count:
                    own_row = read_entry(
                        shared + table_at + min(y + (start + slot) // chunks * down, rows - 1) * entry_size, True
                    )
                    column = columns[(start + slot) % chunks]
                    is_read = not fills or (own_row != outside) & (column != outside)
                    value = cast(read(address + index(own_row + column), is_read))
                    if not is_read:
                        value = fill_of(tile.fill)
                    loaded[slot] = key_of(value) if as_keys else value
            for slot in range(LOADS_IN_FLIGHT):
                if start + slot < count:
                    below, beside = y + (start + slot) // chunks * down, x + (start + slot) % chunks * across
                    write(
                        shared + box_at + below * pitch + beside * size, loaded[slot], (below < rows) & (beside < row)
                    )
        cuda.syncthreads()

    return load


@dataclass(frozen=True)
class Storing:
    box: Box
    held: DType
    is_keyed: bool
    ending: Ending
    threads: int
    index64: bool


@cache
def box_storer(key: Storing) -> DeviceFunction:
    """`store(tile, addresses, offsets)` finishes each element of the box that the target has."""
    box = key.box
    rank = len(box.shape)
    outer = rank - box.inner
    rows = box.rows
    row = box.row
    pitch = box.pitch
    size = box.size
    box_at = box.at
    across, chunks, turns = _spread(box, key.threads)
    down = key.threads // across
    index = ptx.index_type(key.index64)
    unflatten_row, unflatten_column = unflattener(box.shape[:outer]), unflattener(box.shape[outer:])
    read = elements.reader(key.held, "shared")
    dtype = key.ending.value
    value_of = elements.keyers(dtype)[1] if key.is_keyed else elements.caster(key.held, dtype)
    finish = values.finisher(key.ending)

    @device_function
    def store(tile: Tile, addresses: Addresses, offsets: Registers) -> None:
        indices = cuda.local.array(rank, int32)
        own = cuda.local.array(ARRAYS, index)
        x, y = int32(uint32(cuda.threadIdx.x) % across), int32(uint32(cuda.threadIdx.x) // across)
        for turn in range(turns):
            below = y + turn * down
            unflatten_row(below, indices, 0)
            for chunk in range(chunks):
                beside = x + chunk * across
                unflatten_column(beside, indices, outer)
                inside = (below < rows) & (beside < row)
                value = read(ptx.shared_base() + box_at + below * pitch + beside * size, inside)
                for array in range(ARRAYS):
                    own[array] = offsets[array]
                for axis in range(rank):
                    at = index(offsets[ARRAYS + axis] + indices[axis])
                    inside &= at < index(tile.edges[axis].extension.size)
                    for array in range(ARRAYS):
                        if array != IN_SOURCE:
                            own[array] = index(own[array] + at * tile.strides[axis][array])
                finish(addresses, own, value_of(value), inside)

    return store
