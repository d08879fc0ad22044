"""The functions of `numba_convk.ndimage`: each is one or more passes of `operation.CORRELATE`."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np
from numpy.polynomial import hermite_e
from numpy.typing import NDArray

from numba_convk import arguments, dtypes
from numba_convk.dispatch.dispatcher import dispatch
from numba_convk.dispatch.plan import Operand, naming, operand_of
from numba_convk.errors import ArgumentError, DTypeError, ShapeError, one_of, shown
from numba_convk.integers import INT32_MAX
from numba_convk.ndimage.operation import CORRELATE, MODES
from numba_convk.runtime.arrays import kind_of
from numba_convk.runtime.device import get_device
from numba_convk.runtime.toolchain import cuda

FILTERS_KEPT = 256
LARGEST_RADIUS = 1 << 20
HIGHEST_ORDER = 100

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


def _is_array(value: Any) -> bool:
    marks = ("__dlpack__", "__cuda_ndarray__", "__cuda_array_interface__")
    return not isinstance(value, type) and any(hasattr(value, mark) for mark in marks)


def _listed(value: Any) -> Any:
    """SciPy takes any iterable for a value per axis."""
    return (
        tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) and not _is_array(value) else value
    )


def _host_numbers(name: str, value: Any) -> NDArray[Any]:
    with naming(name):
        try:
            array = np.asanyarray(value)
        except ValueError as error:
            raise ArgumentError(f"its rows differ in length: {shown(value)}") from error
        kind_of(array)
    if not np.can_cast(array.dtype, np.float64, "same_kind"):
        raise DTypeError(f"{name} has dtype {array.dtype}: use real numbers")
    return array


@lru_cache(maxsize=FILTERS_KEPT)
def _device_copy(content: bytes, shape: tuple[int, ...], ordinal: int) -> Any:
    with get_device(ordinal):
        weights = cuda.to_device(np.frombuffer(content).reshape(shape).copy())
        cuda.synchronize()  # Any stream may use it next.
    return weights


def _weights_beside(source: Operand, weights: Any) -> Any:
    """Weights from the host stay on the GPU, so that a repeated call copies nothing and can be captured."""
    if _is_array(weights) and not (isinstance(weights, np.ndarray) and kind_of(weights).on_host):
        return weights
    host = _host_numbers("weights", weights).astype(np.float64)
    if source.kind.on_host or not (host.size and host.ndim):
        return host
    return _device_copy(host.tobytes(), host.shape, get_device(source.ordinal).ordinal)


def _number(name: str, value: Any) -> float:
    is_number = isinstance(value, Real | np.bool_) or (
        getattr(value, "shape", None) == () and "complex" not in str(value.dtype)
    )
    if not is_number:
        raise ArgumentError(f"{name}={shown(value)}: use a real number")
    return float(value)


def _dtype_name(output: Any) -> str:
    name = str(output).removeprefix("torch.")
    if name not in dtypes.BY_NAME:
        try:
            name = np.dtype(output).name
        except (TypeError, ValueError):
            raise ArgumentError(f"output={shown(output)}: use an array or a dtype") from None
    if name not in dtypes.BY_NAME:
        raise DTypeError(f"output={shown(output)}: {one_of(None, dtypes.BY_NAME)}")
    return name


class _Filtering:
    """An input, and what becomes of it."""

    def __init__(self, input: Any, output: Any, cval: Any, stream: Any) -> None:
        self._input = input if _is_array(input) else _host_numbers("input", input)
        self._source = operand_of("input", 0, self._input)
        self._cval = _number("cval", cval)
        self._stream = stream
        self.rank = len(self._source.tensor.shape)
        if not 1 <= self.rank <= 3:
            raise ShapeError(f"input has shape {self._source.tensor.shape}: use 1 to 3 axes, or ck.conv for a batch")
        self._output = output if _is_array(output) else None
        if self._output is None:
            self._dtype = self._source.tensor.dtype.name if output is None else _dtype_name(output)
            self._in_place = False
        else:
            result = operand_of("output", 2, output)
            self._dtype, self._in_place = result.tensor.dtype.name, result.overlaps(self._source)

    def axis(self, given: Any) -> tuple[int, ...]:
        if not isinstance(given, Integral):
            raise ArgumentError(f"axis={shown(given)}: use one whole number from {-self.rank} to {self.rank - 1}")
        return self.axes("axis", given)

    def axes(self, name: str, given: Any) -> tuple[int, ...]:
        given = _listed(given)
        listed = range(self.rank) if given is None else given if arguments.is_sequence(given) else [given]
        axes = [arguments.whole_number(name, axis, -INT32_MAX, within=given) for axis in listed]
        if not all(-self.rank <= axis < self.rank for axis in axes) or len({axis % self.rank for axis in axes}) < len(
            axes
        ):
            raise ArgumentError(
                f"{name}={shown(given)}: input has {self.rank} axes, so use {-self.rank} to {self.rank - 1}, each once"
            )
        return tuple(axis % self.rank for axis in axes)

    def run(self, passes: Sequence[_Pass]) -> Any:
        """As in SciPy, each pass rounds to the dtype of the output."""
        if len(passes) < 1 + self._in_place:
            passes = [*passes, *[_COPY] * (1 + self._in_place - len(passes))]
        array, source = self._input, self._source
        for left, step in zip(reversed(range(len(passes))), passes, strict=True):
            options = (
                step.axes,
                _listed(step.origin),
                step.mode,
                self._cval.hex(),
                self._dtype,
                step.flip,
                step.along_one_axis,
                step.cancels,
                "channels_last",
            )
            operands = (array, _weights_beside(source, step.weights), None if left else self._output)
            array = dispatch(CORRELATE, operands, options, self._stream, None)
        return array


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
        input: A Numba, CuPy, PyTorch or NumPy array of 1 to 3 axes, of a float or integer type.
        weights: An array or nested list with an axis for each of `axes`.
        output: An array to write to, which may be `input`, or a dtype. By default the dtype of `input`. As in SciPy,
            an integer result loses its fraction, and is not clamped.
        mode: What lies outside: "reflect", "constant", "nearest", "mirror" or "wrap".
        cval: The constant.
        origin: Moves the filter towards the start of each axis.
        axes: Those to filter. By default all.
        stream: As for `conv`.
    """
    filtering = _Filtering(input, output, cval, stream)
    return filtering.run([_Pass(weights, filtering.axes("axes", axes), mode, origin, along_one_axis=False)])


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
    """`correlate` with the weights mirrored along every axis."""
    filtering = _Filtering(input, output, cval, stream)
    return filtering.run([_Pass(weights, filtering.axes("axes", axes), mode, origin, flip=True, along_one_axis=False)])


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
    """`correlate` along one axis."""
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
    """`convolve` along one axis."""
    filtering = _Filtering(input, output, cval, stream)
    return filtering.run([_Pass(weights, filtering.axis(axis), mode, origin, flip=True)])


@lru_cache(maxsize=FILTERS_KEPT, typed=True)
def _gaussian(sigma: Any, order: int, radius: int) -> NDArray[np.float64]:
    """To correlate with. A derivative of the bell is the bell times a Hermite polynomial.

    As in SciPy, a float32 `sigma` is squared in float32.
    """
    offsets = np.arange(-radius, radius + 1)
    bell = np.exp(-0.5 / (sigma * sigma) * offsets**2)
    weights: NDArray[np.float64] = (
        bell / bell.sum() * hermite_e.hermeval(offsets / sigma, [0] * order + [1]) / np.float64(sigma) ** order
    )
    return weights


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
        sigma: The standard deviation in elements. 0 leaves an axis alone.
        order: Of the derivative to take.
        truncate: The radius of the filter in standard deviations, unless `radius` gives it in elements.
        input, output, mode, cval, axes, stream: As for `correlate`.

    `sigma`, `order`, `mode` and `radius` are one value, or one for each of `axes`.
    """
    filtering, passes = _Filtering(input, output, cval, stream), []
    chosen = filtering.axes("axes", axes)
    named = {"sigma": sigma, "order": order, "mode": mode, "radius": radius}
    per_axis = (arguments.per_axis(name, _listed(value), len(chosen)) for name, value in named.items())
    for axis, its_sigma, its_order, its_mode, its_radius in zip(chosen, *per_axis, strict=True):
        width = _number("sigma", its_sigma)
        if not math.isfinite(width):
            raise ArgumentError(f"sigma={shown(sigma)}: use finite numbers")
        if width <= 1e-15:
            continue
        reach = (
            _number("truncate", truncate) * width + 0.5
            if its_radius is None
            else arguments.whole_number("radius", its_radius, 0, radius)
        )
        if not -1 < reach < LARGEST_RADIUS + 1:
            raise ArgumentError(
                f"sigma={shown(sigma)}, truncate={shown(truncate)} and radius={shown(radius)} give a radius of "
                f"{reach:,.0f}, but it must be from 0 to {LARGEST_RADIUS:,}"
            )
        derivative = arguments.whole_number("order", its_order, 0, order)
        if derivative > HIGHEST_ORDER:
            raise ArgumentError(f"order={shown(order)}: use 0 to {HIGHEST_ORDER}")
        passes.append(
            _Pass(
                _gaussian(its_sigma if isinstance(its_sigma, np.floating) else width, derivative, int(reach)),
                (axis,),
                arguments.choice("mode", its_mode, list(MODES)),
                cancels=derivative > 0,
            )
        )
    return filtering.run(passes)
