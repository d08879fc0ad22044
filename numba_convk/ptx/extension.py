"""An axis is continued past its ends with no branch, in any of SciPy's periodic ways."""

from functools import cache
from typing import Literal, NamedTuple

from numba_convk.integers import round_up
from numba_convk.ptx.arithmetic import Divisor, divider, divisor, index_type
from numba_convk.ptx.language import DeviceFunction, device_function

Boundary = Literal["mirror", "reflect", "wrap"]


class Extension(NamedTuple):
    """An index past `size` in its period stands for `turn - index`."""

    size: int
    period: Divisor
    bias: int
    turn: int


def extension(size: int, boundary: Boundary, index64: bool, reach: int = 128) -> Extension:
    """No index may lie further than `reach` before the start."""
    period = max({"mirror": 2 * size - 2, "reflect": 2 * size, "wrap": size}[boundary], 1)
    return Extension(size, divisor(period, index64), round_up(reach, period), period - (boundary == "reflect"))


@cache
def folder(index64: bool) -> DeviceFunction:
    """`fold(extension, index)` gives the element that lies at an index."""
    divide = divider(index64)
    index = index_type(index64)

    @device_function
    def fold(axis: Extension, at: int) -> int:
        phase = divide(index(at + axis.bias), axis.period)[1]
        return index(phase if phase < index(axis.size) else axis.turn - phase)

    return fold
