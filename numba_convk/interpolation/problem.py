"""An `InterpolationProblem` describes a validated interpolation or its gradient, without the data."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from numba_convk import arguments
from numba_convk.arguments import Layout
from numba_convk.dispatch.interface import Problem
from numba_convk.dtypes import FLOAT16, FLOAT32, FLOAT64, DType
from numba_convk.integers import ceil_div

SOURCE, OUT = range(2)
MAX_DENOMINATOR = 10**6

MODES = {
    "nearest": "nearest",
    "nearest-exact": "nearest-exact",
    "bilinear": "bilinear",
    "linear": "bilinear",
    "trilinear": "bilinear",
    "bicubic": "bicubic",
    "cubic": "bicubic",
    "lanczos3": "lanczos3",
    "area": "area",
}
RADII = {"bilinear": 1, "bicubic": 2, "lanczos3": 3}
"""These modes have a filter, which reaches this many elements to each side."""

AREA = "area"
"""This mode takes the mean of the inputs that an output touches."""


class Sampling(NamedTuple):
    """A sampling describes one axis of the forward direction, in integers.

    Output `o` sits at `(step * o + start) / unit` in the input, and reads from `(step * o + low) // unit` up to but
    not including `(step * o + high) // unit`. That window is cut to the input, and never left empty.
    """

    inputs: int
    outputs: int
    step: int
    start: int
    unit: int
    low: int
    high: int
    width: int
    """A distance of `width / unit` elements is 1 to the filter."""
    drift: int = 0
    """Float32 positions may miss the exact ones by this many inputs or outputs."""

    def longest_window(self, backward: bool) -> int:
        """Returns an upper bound on how many elements one element of the result reads."""
        if not backward:
            return min(ceil_div(self.high - self.low, self.unit) + 2 * self.drift, self.inputs)
        # The end elements also serve the outputs whose windows fell outside.
        first = ceil_div(self.unit - self.low, self.step)
        last = self.outputs - ceil_div(self.inputs * self.unit - self.high, self.step)
        inner = ceil_div(self.high - self.low, self.step)
        return self.outputs if self.inputs == 1 else min(max(first, inner, last) + 2 * self.drift, self.outputs)


@dataclass(frozen=True)
class InterpolationProblem(Problem):
    dtype: DType
    batch: int
    channels: int
    input_size: tuple[int, ...]
    output_size: tuple[int, ...]
    """Both sizes are those of the forward direction."""
    scales: tuple[Fraction, ...]
    """A scale is the number of output elements per input element."""
    mode: str = "bilinear"
    align_corners: bool = False
    antialias: bool = False
    backward: bool = False
    channels_first: bool = False
    """This describes the memory of the operand, whichever layout named its axes."""
    float32_steps: tuple[float, ...] = ()
    """If given, a nearest mode finds its inputs in float32 from these distances between outputs, as PyTorch does."""

    @property
    def rank(self) -> int:
        return len(self.input_size)

    @property
    def input_shape(self) -> tuple[int, ...]:
        return (self.batch, *self.input_size, self.channels)

    @property
    def output_shape(self) -> tuple[int, ...]:
        return (self.batch, *self.output_size, self.channels)

    @property
    def tables(self) -> tuple[Any, ...]:
        """Returns the axes of a problem whose tables another operation fills."""
        return ()

    @property
    def is_nearest(self) -> bool:
        return self.mode.startswith("nearest")

    @property
    def is_linear(self) -> bool:
        return self.mode == "bilinear" and not self.antialias

    @property
    def element(self) -> DType:
        """Returns the type that the kernels read. The nearest modes only copy an integer's bits."""
        return self.dtype.carrier if self.dtype.is_integer and self.is_nearest else self.dtype

    @property
    def accumulator(self) -> DType:
        if self.dtype.fits_float32:
            return FLOAT32
        return self.element if self.is_nearest else FLOAT64

    @property
    def recomputes(self) -> bool:
        """Says whether a partial sum can overflow where the exact result does not, or a weight can be 0.

        The two weights of plain linear interpolation add up to at most 1 plus a quarter of epsilon, which cannot round
        the largest float up. In 3D the weights of two axes are multiplied first, and that bound is lost. A filter with
        negative lobes crosses zero inside its window.
        """
        is_bounded = not self.backward and (self.is_nearest or (self.is_linear and self.rank <= 2))
        can_overflow = not is_bounded and self.dtype != FLOAT16
        return not self.dtype.is_integer and (can_overflow or RADII.get(self.mode, 0) > 1)

    @cached_property
    def samplings(self) -> tuple[Sampling, ...]:
        return tuple(map(self._sampling, self.input_size, self.output_size, self.scales))

    def _sampling(self, inputs: int, outputs: int, scale: Fraction) -> Sampling:
        distance = Fraction(inputs - 1, outputs - 1) if outputs > 1 else Fraction(0)
        distance = distance if self.align_corners else 1 / scale
        step, unit = 2 * distance.numerator, 2 * distance.denominator
        if self.mode == AREA:
            return Sampling(inputs, outputs, step, 0, unit, 0, step + unit - 1, unit)
        if self.is_nearest:
            start = step // 2 if self.mode == "nearest-exact" else 0
            # A float32 position has met at most six roundings, each of 2**-24 of its size.
            drift = ceil_div(max(inputs, outputs), 2**21) if self.float32_steps else 0
            return Sampling(inputs, outputs, step, start, unit, start, start + unit, unit, drift)
        # With antialias, PyTorch takes only the scale from align_corners, and still samples at pixel centres.
        start = 0 if self.align_corners and not self.antialias else (step - unit) // 2
        width = max(step, unit) if self.antialias else unit
        if step and width == unit and step % unit == start % unit == 0:
            # Every output lies on an input, as on an axis that keeps its size, so all other taps have the weight 0.
            return Sampling(inputs, outputs, step, start, unit, start, start + unit, width)
        reach = RADII[self.mode] * width
        if not step:  # There is one output or one input, so any step gives the same result. Kernels divide by it.
            step, start, unit, width, reach = 1, *(2 * outputs * value for value in (start, unit, width, reach))
        return Sampling(inputs, outputs, step, start, unit, start - reach + unit, start + reach + unit - 1, width)

    @property
    def flops(self) -> int:
        """Counts the operations of one pass per axis."""
        taps = sum(sampling.longest_window(False) for sampling in self.samplings)
        return 0 if self.is_nearest else 2 * math.prod(self.output_shape) * taps

    def to_mapping(self) -> dict[str, Any]:
        layout = Layout("channels_first" if self.channels_first else "channels_last", self.rank)
        mapping: dict[str, Any] = {
            "op": "interpolate_backward" if self.backward else "interpolate",
            "dtype": self.precision,
            "input": list(layout.for_caller(self.input_shape)),
        }
        if self.scales == tuple(map(Fraction, self.output_size, self.input_size)):
            mapping["size"] = list(self.output_size)
        else:
            scales = [float(scale.limit_denominator(MAX_DENOMINATOR)) for scale in self.scales]
            mapping["scale_factor"] = arguments.compact(scales)
        flags = {
            "align_corners": self.align_corners,
            "antialias": self.antialias,
            "layout": self.channels_first and layout.name,
        }
        return mapping | {"mode": self.mode} | {name: value for name, value in flags.items() if value}
