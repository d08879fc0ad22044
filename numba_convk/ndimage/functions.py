"""Each function of `numba_convk.ndimage` is one or more passes of `operation.CORRELATE`."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.exceptions import AxisError
from numpy.polynomial import hermite_e
from numpy.typing import NDArray

from numba_convk.dispatch.dispatcher import dispatch
from numba_convk.dispatch.plan import operand_of
from numba_convk.errors import ArgumentError, DTypeError, ShapeError, shown
from numba_convk.ndimage import arguments
from numba_convk.ndimage.errors import also
from numba_convk.ndimage.operation import CORRELATE
from numba_convk.runtime.arrays import Constant, kind_of

MAX_CACHED_FILTERS = 256
MAX_RADIUS = 1 << 20
MAX_ORDER = 100
MIN_SIGMA = 1e-15
"""SciPy leaves an axis alone up to this sigma."""

MIN_FLOAT32 = float(np.finfo(np.float32).smallest_normal)
MAX_FLOAT32 = float(np.finfo(np.float32).max)

Axes = int | Sequence[int] | None


class _Pass(NamedTuple):
    weights: Any
    axes: tuple[int, ...]
    mode: Any
    origin: Any = 0
    flip: bool = False
    along_one_axis: bool = True
    cancels: bool = False


_COPY = _Pass([1.0], (0,), "nearest")


def _is_beyond_float32(magnitude: float) -> bool:
    return 0 < magnitude < MIN_FLOAT32 or MAX_FLOAT32 < magnitude < math.inf


@lru_cache(maxsize=MAX_CACHED_FILTERS)
def _are_beyond_float32(weights: bytes) -> bool:
    return _is_beyond_float32(float(np.abs(np.frombuffer(weights)).max(initial=0)))


class _Filtering:
    """This holds the checked input and output of a call, and runs its passes."""

    def __init__(self, input: Any, output: Any, cval: Any, stream: Any) -> None:
        self._input = input if arguments.is_array(input) else arguments.host_input(input)
        self._output = output if arguments.is_array(output) else None
        try:
            self._source = operand_of("input", 0, self._input)
            result = None if self._output is None else operand_of("output", 2, output)
        except DTypeError as error:
            raise also(error, RuntimeError) from None
        self._cval = arguments.real_number("cval", cval)
        self._stream = stream
        shape = self._source.tensor.shape
        self.rank = len(shape)
        if not 1 <= self.rank <= 3:
            refusal = ShapeError(f"input has shape {shape}: use 1 to 3 axes, or ck.conv for a batch")
            raise also(refusal, RuntimeError) if shape else also(refusal, RuntimeError, AxisError)
        if result:
            self._dtype = result.tensor.dtype.name
        else:
            self._dtype = self._source.tensor.dtype.name if output is None else arguments.dtype_name(output)
        self._in_place = result is not None and result.overlaps(self._source)

    def axis(self, given: Any) -> tuple[int, ...]:
        return arguments.one_axis(given, self.rank)

    def axes(self, given: Any) -> tuple[int, ...]:
        return arguments.axes("axes", given, self.rank)

    def _weights(self, given: Any) -> tuple[Any, bool]:
        """Returns the operand, and whether its values are known to lie outside the range of float32."""
        if arguments.is_array(given) and not (isinstance(given, np.ndarray) and kind_of(given).on_host):
            return given, False
        host = arguments.host_numbers("weights", given)
        content = host.tobytes()
        # The device caches a constant, so that a repeated call copies nothing and can be captured.
        is_cached = not self._source.kind.on_host and host.size and host.ndim
        return Constant(content, host.shape) if is_cached else host.copy(), _are_beyond_float32(content)

    def run(self, passes: Sequence[_Pass]) -> Any:
        """Runs the passes in turn. As in SciPy, each rounds to the dtype of the output."""
        if len(passes) < 1 + self._in_place:
            passes = [*passes, *[_COPY] * (1 + self._in_place - len(passes))]
        array = self._input
        for remaining, step in zip(reversed(range(len(passes))), passes, strict=True):
            try:
                array = self._run_pass(step, array, None if remaining else self._output)
            except ShapeError as error:
                # SciPy flips the weights before it looks at their shape.
                raise also(error, RuntimeError, *[IndexError] * step.flip) from None
            except DTypeError as error:
                raise also(error, RuntimeError) from None
        return array

    def _run_pass(self, step: _Pass, array: Any, output: Any) -> Any:
        weights, needs_float64 = self._weights(step.weights)
        options = (
            step.axes,
            arguments.origins(step.origin, len(step.axes)),
            arguments.mode_name(step.mode),
            self._cval.hex(),
            self._dtype,
            step.flip,
            step.along_one_axis,
            step.cancels or needs_float64 or _is_beyond_float32(abs(self._cval)),
            "channels_last",
        )
        return dispatch(CORRELATE, (array, weights, output), options, self._stream, None)


def correlate(
    input: Any,
    weights: Any,
    output: Any = None,
    mode: str = "reflect",
    cval: float = 0.0,
    origin: int | Sequence[int] = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Slides `weights` over `input`.

    Args:
        input: This is a Numba, CuPy, PyTorch or NumPy array of 1 to 3 axes, of a float or integer type.
        weights: This array or nested list has an axis for each of `axes`.
        output: This is an array to write to, which may be `input`, or a dtype. The default is the dtype of `input`.
            As in SciPy, an integer result loses its fraction, and is not clamped.
        mode: It says what lies outside: "reflect", "constant", "nearest", "mirror" or "wrap".
        cval: This value lies outside in the "constant" mode.
        origin: It moves the filter towards the start of each axis.
        axes: Only these axes are filtered. The default is all.
        stream: It has the same meaning as for `conv`.
    """
    filtering = _Filtering(input, output, cval, stream)
    return filtering.run([_Pass(weights, filtering.axes(axes), mode, origin, along_one_axis=False)])


def convolve(
    input: Any,
    weights: Any,
    output: Any = None,
    mode: str = "reflect",
    cval: float = 0.0,
    origin: int | Sequence[int] = 0,
    *,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Does what `correlate` does, with the weights mirrored along every axis."""
    filtering = _Filtering(input, output, cval, stream)
    return filtering.run([_Pass(weights, filtering.axes(axes), mode, origin, flip=True, along_one_axis=False)])


def correlate1d(
    input: Any,
    weights: Any,
    axis: int = -1,
    output: Any = None,
    mode: str = "reflect",
    cval: float = 0.0,
    origin: int = 0,
    *,
    stream: Any = None,
) -> Any:
    """Does what `correlate` does, along one axis."""
    filtering = _Filtering(input, output, cval, stream)
    return filtering.run([_Pass(weights, filtering.axis(axis), mode, origin)])


def convolve1d(
    input: Any,
    weights: Any,
    axis: int = -1,
    output: Any = None,
    mode: str = "reflect",
    cval: float = 0.0,
    origin: int = 0,
    *,
    stream: Any = None,
) -> Any:
    """Does what `convolve` does, along one axis."""
    filtering = _Filtering(input, output, cval, stream)
    return filtering.run([_Pass(weights, filtering.axis(axis), mode, origin, flip=True)])


@lru_cache(maxsize=MAX_CACHED_FILTERS, typed=True)
def _gaussian(sigma: Any, order: int, radius: int) -> NDArray[np.float64]:
    """Returns the weights to correlate with. A derivative of the bell is the bell times a Hermite polynomial.

    As in SciPy, a float32 `sigma` is squared in float32.
    """
    offsets = np.arange(-radius, radius + 1)
    with np.errstate(over="ignore"):  # A huge sigma gives a flat filter, whose derivatives are zero.
        bell = np.exp(-0.5 / (sigma * sigma) * offsets**2)
        polynomial = hermite_e.hermeval(offsets / sigma, [0] * order + [1])
        weights: NDArray[np.float64] = bell / bell.sum() * polynomial / np.float64(sigma) ** order
    return weights.astype(np.float64)


def _gaussian_radius(width: float, its_radius: Any, sigma: Any, truncate: Any, radius: Any) -> int:
    """Returns the radius along one axis. The last three arguments are the caller's, for all axes."""
    if its_radius is None:
        reach = arguments.real_number("truncate", truncate) * width + 0.5
    else:
        reach = arguments.whole_number("radius", its_radius, 0, radius)
    if not -1 < reach < MAX_RADIUS + 1:
        error = ArgumentError(
            f"sigma={shown(sigma)}, truncate={shown(truncate)} and radius={shown(radius)} give a radius of "
            f"{reach:,.10g}, but it must be from 0 to {MAX_RADIUS:,}"
        )
        raise also(error, OverflowError) if math.isinf(reach) else error
    return int(reach)


def gaussian_filter(
    input: Any,
    sigma: float | Sequence[float],
    order: int | Sequence[int] = 0,
    output: Any = None,
    mode: str | Sequence[str] = "reflect",
    cval: float = 0.0,
    truncate: float = 4.0,
    *,
    radius: int | Sequence[int | None] | None = None,
    axes: Axes = None,
    stream: Any = None,
) -> Any:
    """Blurs along each of `axes` in turn.

    Args:
        sigma: This is the standard deviation in elements. A sigma of 0 leaves an axis alone.
        order: The filter is the Gaussian's derivative of this order.
        truncate: The filter ends after this many standard deviations, unless `radius` gives its end in elements.
        input, output, mode, cval, axes, stream: These have the same meanings as for `correlate`.

    `sigma`, `order`, `mode` and `radius` are one value, or one for each of `axes`.
    """
    filtering = _Filtering(input, output, cval, stream)
    chosen = filtering.axes(axes)
    named = {"sigma": sigma, "order": order, "mode": mode, "radius": radius}
    per_axis = (arguments.per_axis(name, value, len(chosen)) for name, value in named.items())
    passes = []
    for axis, its_sigma, its_order, its_mode, its_radius in zip(chosen, *per_axis, strict=True):
        width = arguments.real_number("sigma", its_sigma)
        if not math.isfinite(width):
            raise also(ArgumentError(f"sigma={shown(sigma)}: use finite numbers"), OverflowError)
        if width <= MIN_SIGMA:
            continue
        reach = _gaussian_radius(width, its_radius, sigma, truncate, radius)
        derivative = arguments.whole_number("order", its_order, 0, order)
        if derivative > MAX_ORDER:
            raise ArgumentError(f"order={shown(order)}: use 0 to {MAX_ORDER}")
        typed = its_sigma[()] if isinstance(its_sigma, np.ndarray) else its_sigma
        weights = _gaussian(typed if isinstance(typed, np.floating) else width, derivative, reach)
        passes.append(_Pass(weights, (axis,), arguments.mode_name(its_mode), cancels=derivative > 0))
    return filtering.run(passes)
