"""SciPy's geometric transforms and spline filters run the operations of `resampling`."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.exceptions import AxisError

from numba_convk.dispatch.dispatcher import WRAPPERS
from numba_convk.dispatch.plan import shape_and_dtype
from numba_convk.errors import DTypeError, ShapeError
from numba_convk.ndimage import arguments, calls, restating
from numba_convk.ndimage.errors import AlsoRaises, also
from numba_convk.ndimage.restating import Restated
from numba_convk.resampling.operations import SPLINE_FILTER
from numba_convk.resampling.problem import MAX_RANK


class _Arrays:
    """This holds the checked input and output of a call, and runs an operation on them."""

    def __init__(self, input: Any, output: Any, stream: Any, min_rank: int = 1) -> None:
        self._input = calls.input_of(input)
        self._output = output if arguments.is_array(output) else None
        self._stream = stream
        with AlsoRaises(DTypeError, RuntimeError):
            self.shape, self.dtype = shape_and_dtype("input", self._input)
        self.rank = len(self.shape)
        if not min_rank <= self.rank <= MAX_RANK:
            error = ShapeError(f"input has shape {self.shape}: use {min_rank} to {MAX_RANK} axes")
            raise also(error, AxisError, RuntimeError)
        is_named = output is not None and self._output is None
        self._dtype = calls.output_dtype(output, lambda: self.dtype.is_complex, 3) if is_named else self.dtype.name

    @property
    def usual_shape(self) -> tuple[int, ...]:
        return self.shape if self._output is None else shape_and_dtype("output", self._output)[0]

    def numbers(self, name: str, given: Any) -> Any:
        return calls.on_host(name, given, self._stream)

    def run(self, restated: Restated, **operands: Any) -> Any:
        function, options = restated.operation.function, restated.options

        def run(output: Any, dtype: str = self._dtype) -> Any:
            return function(self._input, output=output, output_dtype=dtype, stream=self._stream, **options, **operands)

        return calls.written(run, self._output, self._stream)

    def spline(self, order: Any, mode: Any, cval: Any, prefilter: Any) -> tuple[Any, ...]:
        return self.shape, self.dtype.name, order, mode, cval, prefilter


def _spline_filter(arrays: _Arrays, axes: Sequence[int], order: int, mode: Any) -> Any:
    boundary = restating.mode_of(mode) if order > 1 else ""
    if order < 2 or 0 in arrays.shape or all(arrays.shape[axis] == 1 for axis in axes):
        return arrays.run(restating.copy(arrays.rank))
    return arrays.run(Restated(SPLINE_FILTER, {"axes": tuple(axes), "order": order, "mode": boundary}))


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
    return _spline_filter(arrays, arguments.one_axis(axis, arrays.rank), restating.order_of(order), mode)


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
    return _spline_filter(arrays, range(arrays.rank), restating.order_of(order, 2), mode)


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
    arrays = _Arrays(input, output, stream)
    restated = restating.map_coordinates(*arrays.spline(order, mode, cval, prefilter))
    return arrays.run(restated, coordinates=arguments.coordinates(coordinates))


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
    size = arrays.usual_shape if output_shape is None else output_shape
    numbers = arrays.numbers("matrix", matrix), arrays.numbers("offset", offset)
    return arrays.run(restating.affine_transform(*arrays.spline(order, mode, cval, prefilter), *numbers, size))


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
    return arrays.run(restating.shift(*arrays.spline(order, mode, cval, prefilter), arrays.numbers("shift", shift)))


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
    factors = arrays.numbers("zoom", zoom)
    restated = restating.zoom(*arrays.spline(order, mode, cval, prefilter), factors, bool(grid_mode))
    if restated.warning:
        warnings.warn(restated.warning, stacklevel=2)
    return arrays.run(restated)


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
    return arrays.run(restating.rotate(*arrays.spline(order, mode, cval, prefilter), angle, axes, bool(reshape)))


WRAPPERS.extend((spline_filter1d, spline_filter, map_coordinates, affine_transform, shift, zoom, rotate))
