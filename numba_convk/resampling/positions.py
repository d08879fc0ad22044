"""A map gives each output's position in the source, from which the windows along all sampled axes follow."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, float64, int32
from numba_convk.resampling.problem import Map
from numba_convk.resampling.walk import IN_COORDINATES, Tiling, Walk, walker
from numba_convk.resampling.windows import BROKEN, EXACT, Axis, Window, run_fitter, weigher, window_of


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
    """`locate(walk, axes, numbers, at, indices, weights)` finds one output's windows, and whether it has a value."""
    axes = key.axes
    slots = key.window.slots
    real = ptx.accumulator_type(key.position_type)
    position_of = position_finder(key)
    window = window_of(key.window)

    @device_function
    def locate(
        walk: Walk, source_axes: tuple[Axis, ...], numbers: Any, at: Registers, indices: Registers, weights: Registers
    ) -> bool:
        positions = cuda.local.array(axes, real)
        for axis in range(axes):
            positions[axis] = position_of(walk, numbers, at, axis, True)
        inside = True
        for axis in range(axes):
            inside &= window(source_axes[axis], positions[axis], indices, weights, axis * slots)
        return inside

    return locate


@cache
def run_locator(key: Sampling) -> DeviceFunction:
    """`locate(walk, axes, numbers, at, firsts, weights, exists, inside)` finds the runs of a thread's rows.

    It returns the worst of their fits. A row that `exists` but is not `inside` takes the fill. `exists[0]` is given.
    """
    axes = key.axes
    taps = key.window.taps
    slots = key.window.slots
    rank = key.tiling.rank
    rows = key.tiling.rows
    row_axis = key.tiling.row_axis
    count = rows * axes
    varying = sum(1 << axis for axis in range(axes) if key.map != "diagonal" or key.tiling.columns[axis] == row_axis)
    real = ptx.accumulator_type(key.position_type)
    index = ptx.index_type(key.tiling.index64)
    position_of = position_finder(key)
    unsigned = ptx.unsigned_type(key.tiling.index64)
    weigh = weigher(key.window)
    fit_run = run_fitter(key.window)

    @device_function
    def crosses_edge(axis: Axis, first: int) -> bool:
        return bool(unsigned(first) > unsigned(axis.extension.size - taps))

    @device_function
    def locate(
        walk: Walk,
        source_axes: tuple[Axis, ...],
        numbers: Any,
        at: Registers,
        firsts: Registers,
        weights: Registers,
        exists: Registers,
        inside: Registers,
    ) -> int:
        own = cuda.local.array(rank, index)
        positions = cuda.local.array(count, real)
        is_within = cuda.local.array(count, int32)
        worst = int32(EXACT)
        for axis in range(rank):
            own[axis] = at[axis]
        # All coordinates load before the first branch, so that they are in flight together.
        for row in range(rows):
            own[row_axis] = at[row_axis] + row * walk.row_step
            exists[row] = inside[row] = exists[0] & (row == 0 or own[row_axis] < index(walk.steps[row_axis].extent))
            for axis in range(axes):
                positions[row * axes + axis] = position_of(walk, numbers, own, axis, exists[row])
        at_edge = False
        for nth in range(count):
            if nth < axes or varying >> nth % axes & 1:
                firsts[nth], has_value = weigh(source_axes[nth % axes], positions[nth], weights, nth * slots)
                is_within[nth] = int32(has_value)
                at_edge |= has_value & crosses_edge(source_axes[nth % axes], firsts[nth])
        if at_edge:
            for nth in range(count):
                is_own = nth < axes or varying >> nth % axes & 1
                if is_own and is_within[nth] and crosses_edge(source_axes[nth % axes], firsts[nth]):
                    firsts[nth], is_read, fit = fit_run(source_axes[nth % axes], firsts[nth], weights, nth * slots)
                    is_within[nth] = int32(is_read)
                    worst = max(worst, fit)
        for nth in range(count):
            if not (nth < axes or varying >> nth % axes & 1):
                firsts[nth], is_within[nth] = firsts[nth % axes], is_within[nth % axes]
                for slot in range(slots):
                    weights[nth * slots + slot] = weights[nth % axes * slots + slot]
            inside[nth // axes] &= is_within[nth]
        for axis in range(axes):
            worst = int32(BROKEN) if index(source_axes[axis].extension.size) < taps else worst
        return worst

    return locate


@cache
def run_starter(key: Sampling) -> DeviceFunction:
    """`find_starts(firsts, inside, strides, starts)` gives the offset of each row's first tap, or 0 for one outside."""
    axes = key.axes
    rows = key.tiling.rows
    index = ptx.index_type(key.tiling.index64)

    @ptx.macro
    def find_starts(firsts: Registers, inside: Registers, strides: Registers, starts: Registers) -> None:
        for row in range(rows):
            start = index(0)
            for axis in range(axes):
                start = index(start + firsts[row * axes + axis] * strides[axis])
            starts[row] = start if inside[row] else index(0)

    return find_starts
