"""A kernel can compute its non-finite results a second time, with a slow sum that does not overflow on the way.

Rasters mark missing data with the largest float. A filter's partial sums then overflow although its result does not.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from numba_convk.dtypes import FLOAT32, FLOAT64, DType
from numba_convk.ptx import accumulation
from numba_convk.ptx.language import DeviceFunction, Registers, accumulator_type, device_function, macro

_ROUNDING_ERRORS = {FLOAT32: 2.0**-20, FLOAT64: 2.0**-45}
"""Rounded weights and products move a result by less than this share of the sum of its terms' magnitudes."""

_PLAIN, _SCALED, _MAGNITUDE = range(3)


@device_function
def is_finite(value: float) -> bool:
    return value - value == 0


@cache
def prober(dtype: DType) -> DeviceFunction:
    """`probe = probed(probe, value)` takes one FMA, and stays 0 until it meets a non-finite value."""
    real = accumulator_type(dtype)

    @macro
    def probed(probe: float, value: float) -> float:
        return real(probe + value * real(0))

    return probed


@cache
def non_finite_finder(dtype: DType, count: int) -> DeviceFunction:
    """`any_non_finite(accumulators)` takes one FMA for each, which is all that ordinary data pays."""
    real = accumulator_type(dtype)
    probed = prober(dtype)

    @device_function
    def any_non_finite(accumulators: Registers) -> bool:
        probe = real(0)
        for i in range(count):
            probe = probed(probe, accumulators[i])
        return bool(probe != real(0))

    return any_non_finite


class SafeSum(NamedTuple):
    """A safe sum adds its terms twice: as they are, which keeps tiny values, and scaled down, which cannot overflow.

    Its state is two arrays of `size` registers, and both sums carry their rounding errors along.
    """

    size: int
    start: DeviceFunction
    """`start(totals, errors)` makes the sum empty."""
    add: DeviceFunction
    """`add(totals, errors, weight, value)` returns whether the sum is now NaN, which no further term can change."""
    result: DeviceFunction
    """`result(totals)` is the sum, or the largest float if the sum passes that only by its rounding errors."""


@cache
def safe_sum(dtype: DType) -> SafeSum:
    real = accumulator_type(dtype)
    limits = np.finfo(dtype.accumulator.numpy)
    scale = 2.0 ** -(limits.maxexp // 2)
    scaled_limit = float(limits.max) * scale
    rounding_error = _ROUNDING_ERRORS[dtype.accumulator]
    clear = accumulation.clearer(3)
    drain = accumulation.drainer(2)

    @device_function
    def start(totals: Registers, errors: Registers) -> None:
        clear(totals)
        clear(errors)

    @device_function
    def add(totals: Registers, errors: Registers, weight: float, value: float) -> bool:
        scaled = weight * (value * real(scale))
        errors[_PLAIN] += weight * value
        errors[_SCALED] += scaled
        totals[_MAGNITUDE] += abs(scaled)
        drain(errors, totals)
        return bool(totals[_SCALED] != totals[_SCALED])

    @device_function
    def result(totals: Registers) -> float:
        if is_finite(totals[_PLAIN]):
            return real(totals[_PLAIN])
        scaled = totals[_SCALED]
        excess = abs(scaled) - real(scaled_limit)
        if is_finite(scaled) and real(0) < excess <= totals[_MAGNITUDE] * real(rounding_error):
            scaled = real(scaled_limit) if scaled > real(0) else real(-scaled_limit)
        return real(scaled * real(1 / scale))

    return SafeSum(3, start, add, result)
