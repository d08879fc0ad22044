"""A map gives each output's position in the source, from which the windows along all sampled axes follow."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, float64, int32
from numba_convk.resampling.problem import Map
from numba_convk.resampling.walk import IN_COORDINATES, Tiling, Walk, walker
from numba_convk.resampling.windows import Axis, Window, window_of


@dataclass(frozen=True)
class Sampling:
    map: Map
    axes: int
    coordinates: DType
    window: Window
    tiling: Tiling

    @property
    def position_type(self) -> DType:
        return self.window.real if self.map == "grid" else FLOAT64

    @property
    def row_slots(self) -> int:
        return self.axes * self.window.slots


@device_function
def scaled_position(numbers: Any, axis: int, index: int) -> float:
    """Unfused and in SciPy's order, a position falls on the same side of every edge and tie."""
    moved = float64(index) + ptx.float64_of_bits(numbers[3 * axis])
    return ptx.rounded_product(moved, ptx.float64_of_bits(numbers[3 * axis + 1])) + ptx.float64_of_bits(
        numbers[3 * axis + 2]
    )


@cache
def position_finder(key: Sampling) -> DeviceFunction:
    """`position_of(walk, numbers, at, axis, exists)` reads the map from `numbers`.

    They are the bits of a diagonal map, or those of a matrix whose rows end with the offsets, or the address of the
    coordinates and their stride from axis to axis.
    """
    columns = key.tiling.columns
    count = len(columns)
    offset = walker(key.tiling).offset
    real = ptx.accumulator_type(key.position_type)
    load = ptx.converting_loader(key.coordinates, 1, key.position_type)

    def diagonal(walk: Walk, numbers: Any, at: Registers, axis: int, exists: bool) -> float:
        return scaled_position(numbers, axis, at[columns[axis]])

    def matrix(walk: Walk, numbers: Any, at: Registers, axis: int, exists: bool) -> float:
        row = axis * (count + 1)
        position = ptx.float64_of_bits(numbers[row + count])
        for column in range(count):
            position += ptx.rounded_product(float64(at[columns[column]]), ptx.float64_of_bits(numbers[row + column]))
        return position

    def given(walk: Walk, numbers: Any, at: Registers, axis: int, exists: bool) -> float:
        value = cuda.local.array(1, real)
        load(value, 0, numbers[0] + axis * numbers[1] + offset(walk, at, IN_COORDINATES), exists)
        return value[0]

    return device_function({"diagonal": diagonal, "matrix": matrix}.get(key.map, given))


@cache
def locator(key: Sampling) -> DeviceFunction:
    """`locate(walk, axes, numbers, at, indices, weights, exists, inside)` finds the windows of a thread's rows.

    A row that `exists` but is not `inside` takes the fill.
    """
    axes = key.axes
    slots = key.window.slots
    rank = key.tiling.rank
    rows = key.tiling.rows
    row_axis = key.tiling.row_axis
    count = rows * axes
    varying = sum(1 << axis for axis in range(axes) if key.map != "diagonal" or key.tiling.columns[axis] == row_axis)
    real = ptx.accumulator_type(key.position_type)
    index = ptx.index_type(key.tiling.index64)
    position_of = position_finder(key)
    window = window_of(key.window)

    @device_function
    def locate(
        walk: Walk,
        source_axes: tuple[Axis, ...],
        numbers: Any,
        at: Registers,
        indices: Registers,
        weights: Registers,
        exists: Registers,
        inside: Registers,
    ) -> None:
        own = cuda.local.array(rank, index)
        positions = cuda.local.array(count, real)
        is_within = cuda.local.array(axes, int32)
        for axis in range(rank):
            own[axis] = at[axis]
        # All coordinates load before the first branch, so that they are in flight together.
        for row in range(rows):
            own[row_axis] = at[row_axis] + row * walk.row_step
            exists[row] = inside[row] = int32(row == 0 or own[row_axis] < index(walk.steps[row_axis].extent))
            for axis in range(axes):
                positions[row * axes + axis] = position_of(walk, numbers, own, axis, exists[row])
        for row in range(rows):
            for axis in range(axes):
                first = (row * axes + axis) * slots
                if row == 0 or varying >> axis & 1:
                    is_within[axis] = int32(
                        window(source_axes[axis], positions[row * axes + axis], indices, weights, first)
                    )
                else:
                    for slot in range(slots):
                        indices[first + slot] = indices[axis * slots + slot]
                        weights[first + slot] = weights[axis * slots + slot]
                inside[row] &= is_within[axis]

    return locate
