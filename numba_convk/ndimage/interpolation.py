"""SciPy's geometric transforms and spline filters restate their arguments for the operations of `resampling`."""

import math
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.exceptions import AxisError

from numba_convk import dtypes
from numba_convk.dispatch.dispatcher import WRAPPERS
from numba_convk.dispatch.interface import Operation
from numba_convk.dispatch.plan import operand_of
from numba_convk.errors import ArgumentError, DTypeError, ShapeError, shown
from numba_convk.integers import INT32_MAX
from numba_convk.ndimage import arguments, calls, maps
from numba_convk.ndimage.calls import UNMOVED
from numba_convk.ndimage.errors import AlsoRaises, also
from numba_convk.resampling import splines
from numba_convk.resampling.operations import AFFINE_TRANSFORM, MAP_COORDINATES, SHIFT, SPLINE_FILTER, ZOOM
from numba_convk.resampling.problem import MAX_RANK


def _order(given: Any, lowest: int = 0) -> int:
    if type(given) is int and lowest <= given <= splines.MAX_ORDER:
        return given
    number = arguments.real_number("order", given)
    if not lowest <= number <= splines.MAX_ORDER:
        raise also(ArgumentError(f"order={shown(given)}: use {lowest} to {splines.MAX_ORDER}"), RuntimeError)
    return int(given) if isinstance(given, bool) else arguments.whole_number("order", given, lowest, given)


def _mode(given: Any) -> str:
    return arguments.mode_name(given).replace("grid-mirror", "reflect")


class _Arrays:
    """This holds the checked input and output of a call, and runs an operation on them."""

    def __init__(self, input: Any, output: Any, stream: Any, min_rank: int = 1) -> None:
        self._input = calls.input_of(input)
        self._output = output if arguments.is_array(output) else None
        self._stream = stream
        with AlsoRaises(DTypeError, RuntimeError):
            source = operand_of("input", 0, self._input).tensor
        self.shape = source.shape
        self.rank = len(self.shape)
        self.dtype = source.dtype
        if not min_rank <= self.rank <= MAX_RANK:
            error = ShapeError(f"input has shape {self.shape}: use {min_rank} to {MAX_RANK} axes")
            raise also(error, RuntimeError, AxisError)
        is_named = output is not None and self._output is None
        self._dtype = calls.output_dtype(output, lambda: self.dtype.is_complex, 3) if is_named else self.dtype.name

    @property
    def usual_shape(self) -> tuple[int, ...]:
        return self.shape if self._output is None else operand_of("output", 2, self._output).tensor.shape

    def numbers(self, name: str, given: Any) -> Any:
        return calls.on_host(name, given, self._stream)

    def run(self, operation: Operation[Any], **options: Any) -> Any:
        def run(output: Any, dtype: str = self._dtype) -> Any:
            return operation.function(self._input, output=output, output_dtype=dtype, stream=self._stream, **options)

        return calls.written(run, self._output, self._stream)

    def copy(self) -> Any:
        """Casts as an assignment does."""
        return self.run(SHIFT, axes=(max(self.rank - 1, 0),), order=0, truncates=True, transform=UNMOVED)


class _Spline:
    """This holds the checked arguments that all geometric transforms share."""

    def __init__(self, arrays: _Arrays, order: Any, mode: Any, cval: Any, prefilter: Any) -> None:
        self._arrays = arrays
        self._order = _order(order)
        self.mode = _mode(mode)
        self._cval = (arguments.complex_number if arrays.dtype.is_complex else arguments.real_number)("cval", cval)
        self._prefilter = bool(prefilter)

    def moved_axes(self, is_unmoved: Sequence[bool]) -> tuple[int, ...]:
        return splines.moved_axes(self._arrays.shape, is_unmoved, self._order, self.mode, self._prefilter)

    def run(self, operation: Operation[Any], axes: tuple[int, ...] | None, **options: Any) -> Any:
        if axes == ():
            return self._arrays.run(SHIFT, axes=(self._arrays.rank - 1,), order=0, transform=UNMOVED)
        if self.mode == "grid-constant" and self._arrays.dtype.is_integer and math.isfinite(self._cval.real):
            # SciPy pads the input for the prefilter, in the input's own dtype.
            options["padding_value"] = bool(self._cval) if self._arrays.dtype == dtypes.BOOL else int(self._cval.real)
        return self._arrays.run(
            operation,
            axes=axes,
            order=self._order,
            mode=self.mode,
            cval=self._cval,
            prefilter=self._prefilter,
            **options,
        )

    def run_diagonal(
        self, size: tuple[int, ...], befores: Sequence[float], scales: Sequence[float], afters: Sequence[float]
    ) -> Any:
        numbers = list(zip(befores, scales, afters, strict=True))
        pairs = zip(numbers, self._arrays.shape, size, strict=True)
        axes = self.moved_axes([own == UNMOVED and inputs == outputs for own, inputs, outputs in pairs])
        return self.run(SHIFT, axes, size=size, transform=[number for axis in axes for number in numbers[axis]])


def _spline_filter(arrays: _Arrays, axes: Sequence[int], order: int, mode: Any) -> Any:
    boundary = _mode(mode) if order > 1 else ""
    if order < 2 or 0 in arrays.shape or all(arrays.shape[axis] == 1 for axis in axes):
        return arrays.copy()
    return arrays.run(SPLINE_FILTER, axes=tuple(axes), order=order, mode=boundary)


def spline_filter1d(
    input: Any,
    order: int = 3,
    axis: int = -1,
    output: Any = np.float64,
    mode: str = "mirror",
    *,
    stream: Any = None,
) -> Any:
    """Gives the coefficients of the spline of that `order` through the samples along one axis."""
    arrays = _Arrays(input, output, stream)
    return _spline_filter(arrays, arguments.one_axis(axis, arrays.rank), _order(order), mode)


def spline_filter(
    input: Any,
    order: int = 3,
    output: Any = np.float64,
    mode: str = "mirror",
    *,
    stream: Any = None,
) -> Any:
    """Runs `spline_filter1d` along each axis in turn. The result serves the other functions with `prefilter=False`."""
    arrays = _Arrays(input, output, stream, min_rank=0)
    return _spline_filter(arrays, range(arrays.rank), _order(order, 2), mode)


def map_coordinates(
    input: Any,
    coordinates: Any,
    output: Any = None,
    order: int = 3,
    mode: str = "constant",
    cval: complex = 0.0,
    prefilter: bool = True,
    *,
    stream: Any = None,
) -> Any:
    """Interpolates `input` at any positions.

    Args:
        input: This is a Numba, CuPy, PyTorch or NumPy array of up to 8 axes, of any real, complex or boolean type.
        coordinates: `coordinates[axis]` has the shape of the result, and each element's position along that axis.
        output: This is an array to write to, which may be `input`, or a dtype. The default is the dtype of `input`.
            An integer result is rounded, with ties away from zero, and clamped.
        order: This is the degree of the spline, from 0 to 5. Order 0 copies values exactly.
        mode: It says what lies outside: "constant", "grid-constant", "nearest", "reflect", "grid-mirror", "mirror",
            "wrap" or "grid-wrap".
        cval: This value lies outside in the first two modes.
        prefilter: If false, `input` counts as the spline's coefficients.
        stream: It has the same meaning as for `conv`.
    """
    spline = _Spline(_Arrays(input, output, stream), order, mode, cval, prefilter)
    return spline.run(MAP_COORDINATES, None, coordinates=arguments.coordinates(coordinates))


def affine_transform(
    input: Any,
    matrix: Any,
    offset: Any = 0.0,
    output_shape: Sequence[int] | None = None,
    output: Any = None,
    order: int = 3,
    mode: str = "constant",
    cval: complex = 0.0,
    prefilter: bool = True,
    *,
    stream: Any = None,
) -> Any:
    """Gives `input` at `matrix @ index + offset`, for each index of the result.

    `matrix` may be only its diagonal, or have the offset as a further column, with or without a last row of
    `[0, ..., 0, 1]`. The other arguments are those of `map_coordinates`.
    """
    arrays = _Arrays(input, output, stream)
    spline = _Spline(arrays, order, mode, cval, prefilter)
    size = arrays.usual_shape if output_shape is None else arguments.shape("output_shape", output_shape)
    rows, offsets = maps.affine(
        arrays.numbers("matrix", matrix), arrays.numbers("offset", offset), arrays.rank, len(size)
    )
    if rows.ndim == 1:
        return spline.run_diagonal(size, *maps.diagonal(rows.tolist(), offsets))
    axes = spline.moved_axes(maps.unmoved_axes(rows.tolist(), offsets, arrays.shape, size))
    columns = axes if len(axes) < arrays.rank else range(len(size))
    transform = [number for axis in axes for number in (*rows[axis, columns], offsets[axis])]
    return spline.run(AFFINE_TRANSFORM, axes, size=size, transform=transform)


def shift(
    input: Any,
    shift: Any,
    output: Any = None,
    order: int = 3,
    mode: str = "constant",
    cval: complex = 0.0,
    prefilter: bool = True,
    *,
    stream: Any = None,
) -> Any:
    """Moves the content by `shift` towards the end of each axis. The other arguments are as for `map_coordinates`."""
    arrays = _Arrays(input, output, stream)
    spline = _Spline(arrays, order, mode, cval, prefilter)
    distances = arguments.real_numbers("shift", arrays.numbers("shift", shift), arrays.rank)
    return spline.run_diagonal(arrays.shape, [-one for one in distances], [1.0] * arrays.rank, [0.0] * arrays.rank)


def zoom(
    input: Any,
    zoom: Any,
    output: Any = None,
    order: int = 3,
    mode: str = "constant",
    cval: complex = 0.0,
    prefilter: bool = True,
    *,
    grid_mode: bool = False,
    stream: Any = None,
) -> Any:
    """Resizes each axis to `round(size * zoom)` elements.

    The centres of the first and last elements stay in place, or with `grid_mode` their outer edges do. The other
    arguments are those of `map_coordinates`.
    """
    arrays = _Arrays(input, output, stream)
    spline = _Spline(arrays, order, mode, cval, prefilter)
    given = arguments.per_axis("zoom", arrays.numbers("zoom", zoom), arrays.rank)
    factors = arguments.real_numbers("zoom", given, arrays.rank)
    # A float32 factor is multiplied in float32, as in SciPy.
    extents = [
        float(size * (own if isinstance(own, np.floating) else factor))
        for size, own, factor in zip(arrays.shape, given, factors, strict=True)
    ]
    if not all(-0.5 <= extent <= INT32_MAX for extent in extents):
        error = ArgumentError(
            f"zoom={shown(zoom)} turns the shape {arrays.shape} into {shown(extents)}, "
            f"but each extent must be from 0 to {INT32_MAX:,}"
        )
        raise also(error, OverflowError, MemoryError) if max(map(abs, extents)) > INT32_MAX else error
    if prefilter and all(factor == 1 for factor in factors):
        return arrays.copy()
    if grid_mode and spline.mode in ("constant", "wrap"):
        warnings.warn(
            f"It is recommended to use mode = grid-{spline.mode} instead of {spline.mode} when grid_mode is True.",
            stacklevel=2,
        )
    size = tuple(map(round, extents))
    axes = spline.moved_axes([inputs == outputs for inputs, outputs in zip(arrays.shape, size, strict=True)])
    return spline.run(ZOOM, axes, size=size, grid_mode=bool(grid_mode))


def rotate(
    input: Any,
    angle: float,
    axes: Sequence[int] = (1, 0),
    reshape: bool = True,
    output: Any = None,
    order: int = 3,
    mode: str = "constant",
    cval: complex = 0.0,
    prefilter: bool = True,
    *,
    stream: Any = None,
) -> Any:
    """Turns each plane of the two `axes` about its centre, anticlockwise by `angle` in degrees.

    With `reshape`, the result grows to hold all of the input. The other arguments are those of `map_coordinates`.
    """
    arrays = _Arrays(input, output, stream)
    plane = arguments.plane(axes, arrays.shape)
    spline = _Spline(arrays, order, mode, cval, prefilter)
    degrees = arguments.real_number("angle", angle)
    if not math.isfinite(degrees):
        raise ArgumentError(f"angle={shown(angle)}: use a finite number of degrees")
    extents, transform = maps.rotation(degrees, tuple(arrays.shape[axis] for axis in plane), bool(reshape))
    size = tuple(extents[plane.index(axis)] if axis in plane else own for axis, own in enumerate(arrays.shape))
    return spline.run(AFFINE_TRANSFORM, plane, size=size, transform=transform)


WRAPPERS.extend((spline_filter1d, spline_filter, map_coordinates, affine_transform, shift, zoom, rotate))
