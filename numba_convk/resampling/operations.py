"""These operations lie beneath SciPy's functions. Their options hold a map's structure, and its numbers are values."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from numba_convk import arguments, dtypes, ptx
from numba_convk.dispatch.dispatcher import PLAN_ONLY, WRAPPERS, dispatch, fresh_plan, register
from numba_convk.dispatch.interface import Call, Operation, Strategy
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.errors import ArgumentError, DTypeError, LaunchError, ShapeError, shown
from numba_convk.resampling import prefilter, splines
from numba_convk.resampling.problem import MAPS, MAX_RANK, ResamplingProblem, SplineProblem
from numba_convk.resampling.separable import Separable
from numba_convk.resampling.strategies import Staged, Unit
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Pointer, Tensor, dense_strides

MAX_RESULT_BYTES = 1 << 40

Operands = Sequence[Tensor | None]


def _in_parts(tensor: Tensor) -> Tensor:
    """The two parts of a complex number become a last axis, which is kept."""
    part = tensor.dtype.part
    if part == tensor.dtype:
        return tensor
    return replace(tensor, shape=(*tensor.shape, 2), strides=(*tensor.strides, part.size), dtype=part)


def _order_and_mode(options: Mapping[str, Any], lowest: int) -> tuple[int, str]:
    order = arguments.whole_number("order", options["order"], 0)
    if not lowest <= order <= splines.MAX_ORDER:
        raise ArgumentError(f"order={order}: use {lowest} to {splines.MAX_ORDER}")
    return order, arguments.choice("mode", options["mode"], list(splines.BOUNDARIES))


def _axes(given: Any, rank: int) -> tuple[int, ...]:
    if given is None:
        return tuple(range(rank))
    listed = given if arguments.is_sequence(given) else [given]
    axes = tuple(arguments.whole_number("axes", axis, 0, within=given) for axis in listed)
    if not axes or axes != tuple(sorted(set(axes))) or axes[-1] >= rank:
        raise ArgumentError(f"axes={shown(given)}: input has {rank} axes, so list some of 0 to {rank - 1}, in order")
    return axes


def _result(
    operands: Operands, shape: tuple[int, ...], name: Any, usual: DType, follows: bool, limits: DeviceLimits
) -> Tensor:
    """Checks the input and the output. A new output has the memory order of the input, if it `follows` that."""
    source, out = operands[0], operands[-1]
    assert source
    dtype = usual if name is None else dtypes.BY_NAME[arguments.choice("output_dtype", name, list(dtypes.BY_NAME))]
    order = source.memory_order(range(len(shape))) if follows else None
    out = out or Tensor(Pointer(len(operands) - 1), shape, dense_strides(shape, dtype.size, order), dtype)
    for own, tensor in (("input", source), ("output", out)):
        if not 1 <= len(tensor.shape) <= MAX_RANK:
            raise ShapeError(f"{own} has shape {tensor.shape}: use 1 to {MAX_RANK} axes")
        arguments.check_device_has(own, tensor.dtype, limits)
        arguments.check_extents(own, tensor)
    if out.shape != shape:
        raise ShapeError(f"output has shape {out.shape}, but the result has {shape}")
    if out.nbytes > MAX_RESULT_BYTES:
        raise LaunchError(f"a result of shape {shape} would take {out.nbytes:,} bytes, which no GPU has")
    if source.dtype.is_complex != out.dtype.is_complex:
        raise DTypeError(f"input has dtype {source.dtype} and output {out.dtype}: both must be complex, or neither")
    return out


class SplineFilter(Operation[SplineProblem]):
    name = "spline_filter"
    operands = ("input", "output")
    options = ("axes", "order", "mode", "output_dtype", "layout")

    def prepare(
        self, operands: Operands, options: Mapping[str, Any], limits: DeviceLimits
    ) -> tuple[Call[SplineProblem], Tensor]:
        source = operands[0]
        assert source
        usual = dtypes.COMPLEX[-1] if source.dtype.is_complex else FLOAT64
        out = _result(operands, source.shape, options["output_dtype"], usual, True, limits)
        axes = tuple(axis for axis in _axes(options["axes"], len(source.shape)) if source.shape[axis] > 1)
        if not axes or not source.size:
            raise ShapeError(f"input has shape {source.shape}, so there is nothing to filter along those axes")
        problem = SplineProblem(source.dtype, out.dtype, source.shape, axes, *_order_and_mode(options, 2))
        return Call(problem, (_in_parts(source), _in_parts(out)), limits), out


def _coordinates(given: Tensor, rank: int, is_complex: bool, limits: DeviceLimits) -> Tensor:
    """Returns the coordinates with the output's axes, and then that of the input's axes."""
    arguments.check_dtype("coordinates", given, dtypes.RESAMPLED, "as positions")
    arguments.check_device_has("coordinates", given.dtype, limits)
    if len(given.shape) < 2 or given.shape[0] != rank:
        raise ShapeError(
            f"coordinates has shape {given.shape}, but needs {rank}, for the input's axes, and then the output's shape"
        )
    shape = (*given.shape[1:], *[1] * is_complex, rank)
    return replace(given, shape=shape, strides=(*given.strides[1:], *[0] * is_complex, given.strides[0]))


class Resample(Operation[ResamplingProblem]):
    operands = ("input", "coordinates", "output")
    options = (
        "size",
        "axes",
        "order",
        "mode",
        "prefilter",
        "grid_mode",
        "output_dtype",
        "truncates",
        "fills_zero",
        "layout",
    )
    other_sources = ("interpolation/*.py",)

    def __init__(self, name: str, *strategies: Strategy[ResamplingProblem, Any]) -> None:
        super().__init__([Unit(), *strategies])
        self.name = name

    def prepare(
        self, operands: Operands, options: Mapping[str, Any], limits: DeviceLimits
    ) -> tuple[Call[ResamplingProblem], Tensor]:
        source, coordinates, _ = operands
        assert source
        rank = len(source.shape)
        if not rank and self.name == "shift":  # Only a copy takes a lone number.
            call, out = self.prepare(
                [one and replace(one, shape=(1, *one.shape), strides=(0, *one.strides)) for one in operands],
                options,
                limits,
            )
            return call, out.first()
        size = source.shape if options["size"] is None else options["size"]
        if coordinates:
            size = coordinates.shape[1:]
            coordinates = _coordinates(coordinates, rank, source.dtype.is_complex, limits)
        shape = tuple(
            arguments.whole_number("size", one, 0, size)
            for one in arguments.per_axis("size", size, len(size) if arguments.is_sequence(size) else rank)
        )
        out = _result(
            operands, shape, options["output_dtype"], source.dtype, len(shape) == rank and not coordinates, limits
        )
        axes = _axes(options["axes"], rank)
        kept = [axis for axis in range(rank) if axis not in axes]
        is_square = len(shape) == rank and all(shape[axis] == source.shape[axis] for axis in kept)
        if ((kept or MAPS[self.name] == "diagonal") and not is_square) or (kept and coordinates):
            raise ShapeError(f"{self.name} along the axes {axes} cannot turn the shape {source.shape} into {shape}")
        if out.size and not source.size:
            raise ShapeError(f"input has shape {source.shape}, with no element to resample into the shape {shape}")
        order, mode = _order_and_mode(options, 0)
        problem = ResamplingProblem(
            self.name,
            source.dtype,
            out.dtype,
            source.shape,
            shape,
            axes,
            order,
            mode,
            arguments.flag("prefilter", options["prefilter"]) and order > 1 and math.prod(shape) > 0,
            arguments.flag("grid_mode", options["grid_mode"]) and self.name == "zoom",
            coordinates.dtype if coordinates else FLOAT64,
            options.get("truncates", False),
            options.get("fills_zero", True),
        )
        if options["axes"] is None:
            problem = replace(problem, axes=problem.usual_axes)
        return Call(problem, (_in_parts(source), coordinates, _in_parts(out)), limits), out


def _run(
    operation: Operation[Any],
    arrays: tuple[Any, ...],
    options: tuple[Any, ...],
    stream: Any,
    config: Any,
    values: tuple[int, ...] = (),
) -> Any:
    options = (*options, "channels_last")  # A PyTorch tensor need not name a layout here.
    if stream is PLAN_ONLY:
        return fresh_plan(operation, arrays, options, config)
    return dispatch(operation, arrays, options, stream, config, values)


def _function_of(operation: Resample) -> Callable[..., Any]:
    def _resample(
        input: Any,
        coordinates: Any = None,
        output: Any = None,
        *,
        size: Any = None,
        axes: Any = None,
        order: Any = 3,
        mode: Any = "constant",
        prefilter: Any = True,
        grid_mode: Any = False,
        output_dtype: Any = None,
        truncates: bool = False,
        cval: complex = 0.0,
        padding_value: float | None = None,
        transform: Sequence[float] = (),
        stream: Any = None,
        config: Any = None,
    ) -> Any:
        """`transform` has the numbers that `positions.position_finder` reads, for the sampled axes alone."""
        fills = (cval.real, cval.imag) if isinstance(cval, complex) else (cval, cval)
        values = ptx.bits_of(*fills, *(fills if padding_value is None else [padding_value] * 2), *transform)
        options = (size, axes, order, mode, prefilter, grid_mode, output_dtype, truncates, not cval)
        return _run(operation, (input, coordinates, output), options, stream, config, values)

    return _resample


def _spline_filter(
    input: Any,
    output: Any = None,
    *,
    axes: Any = None,
    order: Any = 3,
    mode: Any = "mirror",
    output_dtype: Any = None,
    stream: Any = None,
    config: Any = None,
) -> Any:
    return _run(SPLINE_FILTER, (input, output), (axes, order, mode, output_dtype), stream, config)


SPLINE_FILTER = SplineFilter(map(prefilter.SplineStrategy, (prefilter.UnitConfig, prefilter.StagedConfig)))
ZOOM = Resample("zoom", Separable())
SHIFT = Resample("shift")
AFFINE_TRANSFORM = Resample("affine_transform", Staged())
MAP_COORDINATES = Resample("map_coordinates")

register(SPLINE_FILTER, _spline_filter)
WRAPPERS.append(_spline_filter)
for _operation in (ZOOM, SHIFT, AFFINE_TRANSFORM, MAP_COORDINATES):
    register(_operation, _function_of(_operation))
    WRAPPERS.append(_operation.function)
