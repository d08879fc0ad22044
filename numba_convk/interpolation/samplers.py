"""A sampler tells a kernel which elements an output reads along one axis, and with what weights.

Nearest and linear are cheap enough to work out in place. Every other filter, and every gradient, comes from a
table that `tables` fills first. The kernels are the same for all.
"""

from functools import cache
from typing import Any, Literal, NamedTuple

from numba_convk import ptx
from numba_convk.dtypes import INT32, DType
from numba_convk.interpolation.problem import Sampling
from numba_convk.ptx import DeviceFunction, Fixed, cuda, device_function, float32, int32, uint32

Kind = Literal["identity", "nearest", "nearest-float32", "linear", "table"]
FIXED_TAPS = {"identity": 1, "nearest": 1, "nearest-float32": 1, "linear": 2}


class Axis(NamedTuple):
    """An axis goes from `sources` elements to `results`. A table has a row for each result."""

    sources: int
    results: int
    step: Fixed = Fixed(0, 0)
    start: Fixed = Fixed(0, 0)
    windows: Any = 0
    """This points to the table of (first, count), as int32."""
    weights: Any = 0
    longest: int = 1
    """A row of weights has this length."""


def direct_axis(sampling: Sampling) -> Axis:
    step, start = (ptx.fixed_above(value, sampling.unit) for value in (sampling.step, sampling.start))
    return Axis(sampling.inputs, sampling.outputs, step, start)


def float32_axis(sampling: Sampling, step: float) -> Axis:
    """Returns an axis whose `start` is counted in outputs, and is added before the product."""
    start = ptx.fixed_above(sampling.start, sampling.step)
    return Axis(sampling.inputs, sampling.outputs, ptx.fixed_above(*step.as_integer_ratio()), start)


@device_function
def _as_float32(number: Fixed) -> float:
    """The conversion is exact for a number that was a float32."""
    return float32(float32(number.whole) + float32(ptx.uint64(number.fraction)) * float32(2.0**-64))


@device_function
def _position(axis: Axis, result: int) -> tuple[int, int]:
    """Returns the whole part of a result's position in the source, and 64 bits of fraction.

    The whole part is exact: the error is below `outputs / 2**64`, and positions are multiples of `1 / unit`.
    """
    parts = cuda.local.array(2, ptx.int64)
    ptx.fraction_times(parts, 0, result, axis.step.fraction, axis.start.fraction)
    return int32(result * axis.step.whole + axis.start.whole + parts[0]), parts[1]


class Sampler(NamedTuple):
    window: DeviceFunction
    """`window(axis, result)` returns the first source element, their count, and the position's fraction."""
    weight: DeviceFunction
    """`weight(axis, result, fraction, tap, inside)` is finite even if the tap is not inside the window."""


@cache
def sampler(kind: Kind, dtype: DType) -> Sampler:
    """`dtype` is that of the accumulators."""
    real = ptx.register_type(dtype)
    size = dtype.size
    load_window = ptx.loader(INT32, 2, "global")
    load_weight = ptx.loader(dtype, 1, "global", guarded=True)

    def identity(axis: Axis, result: int) -> tuple[int, int, float]:
        return int32(result), int32(1), real(0)

    def nearest(axis: Axis, result: int) -> tuple[int, int, float]:
        return _position(axis, result)[0], int32(1), real(0)

    def nearest_float32(axis: Axis, result: int) -> tuple[int, int, float]:
        position = float32(float32(float32(result) + _as_float32(axis.start)) * _as_float32(axis.step))
        return int32(min(ptx.int64(position), axis.sources - 1)), int32(1), real(0)

    def linear(axis: Axis, result: int) -> tuple[int, int, float]:
        whole, bits = _position(axis, result)
        leading = uint32(bits >> 32)
        between = (leading != uint32(0)) & (uint32(whole) < uint32(axis.sources - 1))
        fraction = real(ptx.uint64(bits)) * real(2.0**-64) if size == 8 else real(leading) * real(2.0**-32)
        return max(whole, int32(0)), int32(1 + between), fraction if between else real(0)

    def table(axis: Axis, result: int) -> tuple[int, int, float]:
        window = cuda.local.array(2, int32)
        load_window(window, 0, axis.windows + 8 * result)
        return window[0], window[1], real(0)

    def one(axis: Axis, result: int, fraction: float, tap: int, inside: bool) -> Any:
        return real(1)

    def linear_weight(axis: Axis, result: int, fraction: float, tap: int, inside: bool) -> Any:
        return real(1) - fraction if tap == 0 else fraction

    def table_weight(axis: Axis, result: int, fraction: float, tap: int, inside: bool) -> Any:
        weight = cuda.local.array(1, real)
        load_weight(weight, 0, axis.weights + (result * int32(axis.longest) + tap) * size, inside)
        return weight[0]

    window, weight = {
        "identity": (identity, one),
        "nearest": (nearest, one),
        "nearest-float32": (nearest_float32, one),
        "linear": (linear, linear_weight),
        "table": (table, table_weight),
    }[kind]
    return Sampler(device_function(window), device_function(weight))
