"""A flat walk numbers the elements of a shape, and finds each one's offsets in several strided arrays."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from numba_convk.ptx.arithmetic import Divisor, divider, divisor, index_type
from numba_convk.ptx.language import DeviceFunction, Registers, device_function


class Axis(NamedTuple):
    extent: int
    strides: tuple[int, ...]


class Step(NamedTuple):
    extent: Divisor
    strides: tuple[int, ...]


def joined(outer: Axis, inner: Axis) -> Axis | None:
    is_even = outer.strides == tuple(inner.extent * stride for stride in inner.strides)
    return Axis(outer.extent * inner.extent, inner.strides) if is_even else None


def steps_of(axes: Sequence[Axis], index64: bool) -> tuple[Step, ...]:
    """The axes come outermost first. As few as the strides allow remain, which spares divisions and compiles."""
    first, *others = [axis for axis in axes if axis.extent > 1] or axes[:1]
    merged = [first]
    for axis in others:
        both = joined(merged[-1], axis)
        merged[-1:] = [both] if both else [merged[-1], axis]
    return tuple(Step(divisor(max(axis.extent, 1), index64), axis.strides) for axis in merged)


@cache
def offset_finder(rank: int, arrays: int, index64: bool) -> DeviceFunction:
    """`find(steps, nth, offsets)` fills in an offset for each of the arrays."""
    divide = divider(index64)
    index = index_type(index64)

    @device_function
    def find(steps: tuple[Step, ...], nth: int, offsets: Registers) -> None:
        rest = index(nth)
        for array in range(arrays):
            offsets[array] = 0
        for axis in range(rank - 1, -1, -1):
            at = rest
            if axis > 0:
                rest, at = divide(rest, steps[axis].extent)
            for array in range(arrays):
                offsets[array] = index(offsets[array] + at * steps[axis].strides[array])

    return find
