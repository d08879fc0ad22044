"""The slow path of both strategies computes a tile's non-finite results again, one element at a time.

It mends the two ways in which the main loops spoil a result: a partial sum overflows, or a tap whose weight is
exactly 0 reads a NaN or an infinity.
"""

from functools import cache

from numba_convk import ptx
from numba_convk.interpolation.samplers import sampler
from numba_convk.interpolation.tiles import Grid, Rows, Tile, tile_functions
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, int32
from numba_convk.ptx.recomputation import is_finite, non_finite_finder, safe_sum


def _resampler(tile: Tile) -> DeviceFunction:
    """`resample(grid, source, address, depth, row, column)` gives one result of the channel at `address`."""
    real = ptx.register_type(tile.accumulator)
    index = ptx.index_type(tile.index64)
    depth_window, depth_weight = sampler(tile.kinds[0], tile.accumulator)
    row_window, row_weight = sampler(tile.kinds[1], tile.accumulator)
    column_window, column_weight = sampler(tile.kinds[2], tile.accumulator)
    load = ptx.loader(tile.dtype, 1, "global")
    sum_size, start_sum, add, result_of = safe_sum(tile.dtype)

    @device_function
    def resample(grid: Grid, source: Rows, address: int, depth: int, row: int, column: int) -> float:
        totals = cuda.local.array(sum_size, real)
        errors = cuda.local.array(sum_size, real)
        value = cuda.local.array(1, real)
        front, depths, depth_fraction = depth_window(grid.axes[0], depth)
        top, height, row_fraction = row_window(grid.axes[1], row)
        left, width, column_fraction = column_window(grid.axes[2], column)
        start_sum(totals, errors)
        z = y = x = int32(0)
        # One flat loop needs fewer registers than three nested ones, which the compiler would unroll.
        while (z < depths) & (height > 0) & (width > 0):
            weight = (
                depth_weight(grid.axes[0], depth, depth_fraction, z, True)
                * row_weight(grid.axes[1], row, row_fraction, y, True)
                * column_weight(grid.axes[2], column, column_fraction, x, True)
            )
            offset = (front + z) * source.depth + (top + y) * source.height + (left + x) * source.width
            load(value, 0, address + index(offset))
            if weight != real(0) and add(totals, errors, weight, value[0]):
                break
            x = int32(x + 1)
            if x == width:
                x = int32(0)
                y = int32(y + 1)
            if y == height:
                y = int32(0)
                z = int32(z + 1)
        return real(result_of(totals))

    return resample


@device_function
def _nothing(grid: Grid, source: Rows, out: Rows, work: int, accumulators: Registers) -> None:
    pass


@cache
def recomputer(tile: Tile, lanes_share_work: bool) -> DeviceFunction:
    """`recompute(grid, source, out, work, accumulators)` follows the store of a thread's tile.

    With `lanes_share_work`, `work` numbers warps, each on a strip of the row. Otherwise it numbers threads.
    """
    if not tile.recomputes:
        return _nothing
    elements = tile.columns * tile.vector
    count = tile.rows * elements
    real = ptx.register_type(tile.accumulator)
    index = ptx.index_type(tile.index64)
    divide = ptx.divider(tile.index64)
    fresh = ptx.refresher(tile.index64)
    work_tile = tile_functions(tile).work_tile
    element_of = tile_functions(tile).element_of
    load = ptx.loader(tile.dtype, 1, "global")
    store = ptx.storer(tile.dtype, 1)
    any_non_finite = non_finite_finder(tile.dtype, count)
    resample = _resampler(tile)

    @device_function
    def recompute(grid: Grid, source: Rows, out: Rows, work: int, accumulators: Registers) -> None:
        if not any_non_finite(accumulators):
            return
        value = cuda.local.array(1, real)
        # Fresh values keep this loop rolled, and the tile's coordinates out of the main loop's registers.
        nth = fresh(0)
        while nth < count:
            plane, out_slice, depth, first_row, strip = work_tile(grid, fresh(work), source, out)
            row = index(first_row + nth // elements)
            if lanes_share_work:
                element = element_of(out, strip * 32 * elements, cuda.threadIdx.x % 32, 32, nth % elements)
            else:
                element = element_of(out, 0, strip, grid.strips.value, nth % elements)
            if (row < index(grid.axes[1].results)) & (element < index(grid.row_length)):
                column, channel = divide(element, grid.channels)
                address = out_slice + index(row * out.height + column * out.width + channel * out.channel)
                load(value, 0, address)
                if not is_finite(value[0]):
                    value[0] = resample(grid, source, plane + index(channel * source.channel), depth, row, column)
                    store(address, value, 0)
            nth = index(nth + 1)

    return recompute
