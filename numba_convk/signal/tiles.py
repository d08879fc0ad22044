"""These kernels surround an FFT: they cut an array into padded tiles, multiply spectra, and crop the tiles."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.ptx import cuda, elements, flat
from numba_convk.signal.numbers import number_reader, number_writer

THREADS = 256
RUN = 4
"""A thread has this many elements, which share the divisions that find their place."""

IN_ARRAY, IN_TILES, ALONG_ROW, FIRST_AXIS = range(4)
"""A walk gives two offsets, the index in a tile's row, and the array's index along each filtered axis."""


@dataclass(frozen=True)
class CopyKey:
    dtype: DType
    tile_type: DType
    crops: bool
    conjugates: bool
    lanes: int
    axes: int
    rank: int
    index64: bool


class Copy(NamedTuple):
    """The walk numbers runs of `lanes * RUN` elements along the tiles' rows."""

    first: int
    end: int
    array: Any
    tiles: Any
    skipped_bytes: int
    """The tiles of earlier chunks would take this much."""
    row_length: int
    origins: tuple[int, ...]
    sizes: tuple[int, ...]
    strides: tuple[int, ...]


@cache
def signal_tiles(key: CopyKey) -> Any:
    lanes = key.lanes
    crops = key.crops
    last = key.axes - 1
    count = FIRST_AXIS + key.axes
    size = key.tile_type.size
    part = key.tile_type.part
    held = ptx.register_type(part)
    index = ptx.index_type(key.index64)
    find = flat.offset_finder(key.rank, count, key.index64)
    read = (
        number_reader(key.tile_type, part, False, "global") if crops else number_reader(key.dtype, part, key.conjugates)
    )
    write = number_writer(part, key.dtype if crops else key.tile_type)

    @cuda.jit
    def kernel(steps: Any, copy: Copy) -> None:
        thread = cuda.blockIdx.x * THREADS + cuda.threadIdx.x
        nth, lane = copy.first + thread // lanes, thread % lanes
        if nth >= copy.end:
            return
        offsets = cuda.local.array(count, index)
        reals, imaginaries = cuda.local.array(RUN, held), cuda.local.array(RUN, held)
        find(steps, nth, offsets)
        row = copy.array + offsets[IN_ARRAY]
        tile_row = copy.tiles + (offsets[IN_TILES] - copy.skipped_bytes)
        has_row = True
        for axis in range(last):
            at = index(offsets[FIRST_AXIS + axis] + copy.origins[axis])
            has_row &= (at >= 0) & (at < copy.sizes[axis])
            row += at * copy.strides[axis]
        start = offsets[FIRST_AXIS + last] + copy.origins[ptx.int32(last)]
        # All loads come first, so that they are in flight together.
        for turn in range(2):
            for i in range(RUN):
                along = lane + i * lanes
                at = index(start + along)
                in_tile = offsets[ALONG_ROW] + along < copy.row_length
                in_array = in_tile & has_row & (at >= 0) & (at < copy.sizes[ptx.int32(last)])
                element, own = row + at * copy.strides[ptx.int32(last)], tile_row + along * size
                if turn == 0:
                    reals[i], imaginaries[i] = read(own if crops else element, in_array)
                else:
                    write(element if crops else own, reals[i], imaginaries[i], in_array if crops else in_tile)

    return kernel


@cache
def signal_product(key: tuple[DType, bool]) -> Any:
    """The filter's spectrum repeats with its `period`. The scale makes up for the two unnormalised transforms."""
    part, index64 = key
    size = 2 * part.size
    parts = 2 * RUN
    held = ptx.register_type(part)
    index = ptx.index_type(index64)
    divide = ptx.divider(index64)
    load = ptx.loader(part, 2, "global", guarded=True)
    store = ptx.storer(part, 2, guarded=True)
    scale_of = elements.caster(FLOAT64, part)

    @cuda.jit
    def kernel(count: int, spectra: int, factors: int, period: Any, scale_bits: int) -> None:
        first = cuda.blockIdx.x * THREADS * RUN + cuda.threadIdx.x
        scale = scale_of(ptx.float64_of_bits(scale_bits))
        values, others = cuda.local.array(parts, held), cuda.local.array(parts, held)
        for i in range(RUN):
            at = first + i * THREADS
            load(values, 2 * i, spectra + at * size, at < count)
            load(others, 2 * i, factors + divide(index(at), period)[1] * size, at < count)
        for i in range(RUN):
            at = first + i * THREADS
            x, y, u, v = values[2 * i], values[2 * i + 1], held(others[2 * i] * scale), held(others[2 * i + 1] * scale)
            values[2 * i], values[2 * i + 1] = x * u - y * v, x * v + y * u
            store(spectra + at * size, values, 2 * i, at < count)

    return kernel
