"""These operations are PyTorch's `grid_sample` and its two gradients."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from numba_convk import arguments, ptx
from numba_convk.arguments import Layout
from numba_convk.dispatch.dispatcher import dispatch, register
from numba_convk.dispatch.interface import Call, Operation, Strategy
from numba_convk.dtypes import FLOATS, INT64
from numba_convk.errors import ArgumentError, ShapeError
from numba_convk.integers import INT32_MAX, ceil_div
from numba_convk.ptx import flat
from numba_convk.resampling import cost
from numba_convk.resampling import grid_gradients as kernels
from numba_convk.resampling.grid_gradients import ELEMENTS_IN_FLIGHT, THREADS, Gradient, Images
from numba_convk.resampling.positions import Sampling
from numba_convk.resampling.problem import GRID_ORDERS, GRID_PADDINGS, GridProblem
from numba_convk.resampling.strategies import Unit, indices_are_long, numbers_of, walk_space
from numba_convk.resampling.walk import WalkConfig, walk_of
from numba_convk.resampling.windows import Window
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Pointer, Tensor, Workspace, dense_strides

BLOCKS_PER_MULTIPROCESSOR = 8

Operands = Sequence[Tensor | None]
Prepared = tuple[Call[GridProblem], Tensor]


@dataclass(frozen=True, eq=False)
class GradientConfig(WalkConfig):
    strategy = "unit"


class _GradientStrategy(Strategy[GridProblem, GradientConfig]):
    name = "unit"

    def search_space(self, call: Call[GridProblem]) -> dict[str, Sequence[Any]]:
        return walk_space()

    def shortlist(self, call: Call[GridProblem]) -> Iterator[GradientConfig]:
        yield GradientConfig(4, 32, 32, 1, 8)

    def estimate(self, call: Call[GridProblem], config: GradientConfig) -> float:
        return cost.gather_time(call, call.problem.real, is_turned=False, is_staged=False)

    def launch(self, problem: GridProblem, tensors: Any, config: GradientConfig, factory: Any, *others: Any) -> Launch:
        """`tensors` are the walk's, and `others` the kernel's own arguments."""
        source, _, grid, _ = tensors
        index64 = indices_are_long(*tensors)
        tiling, walk, blocks = walk_of(problem, tensors, config, 1, index64)
        window = replace(Window.of(problem, index64), has_slopes=factory is kernels.grid_slopes)
        key = Gradient(Sampling("grid", len(problem.axes), problem.dtype, window, tiling), problem.dtype)
        axes = tuple(window.axis(source.shape[axis], source.strides[axis]) for axis in problem.axes)
        return Launch(Kernel(factory, key, tiling.threads), blocks, (walk, axes, numbers_of(problem, grid), *others))


def _flat_steps(tensor: Tensor, index64: bool, *others: Sequence[int]) -> tuple[flat.Step, ...]:
    axes = [
        flat.Axis(extent, tuple(strides))
        for extent, *strides in zip(tensor.shape, tensor.strides, *others, strict=True)
    ]
    return flat.steps_of([axes[axis] for axis in tensor.memory_order(range(len(axes)))], index64)


class _Scatter(_GradientStrategy):
    def schedule(self, call: Call[GridProblem], config: GradientConfig) -> Schedule:
        gradient, grid, out = map(call.tensor, range(3))
        batch, *_, channels = out.shape
        workspace = Workspace()
        limbs = kernels.limbs_of(out.dtype)
        strides = dense_strides(out.shape, limbs * INT64.size, out.memory_order(range(len(out.shape))))
        sums = replace(workspace.take((out.size, limbs), INT64), shape=out.shape, strides=strides)
        maxima = workspace.take((batch, *[1] * len(out.shape[1:])), INT64)
        index64 = indices_are_long(gradient, sums, out)
        picture = gradient.first()
        bits = kernels.headroom_of(picture.size // channels)
        filling = BLOCKS_PER_MULTIPROCESSOR * call.limits.multiprocessors

        blocks = min(ceil_div(workspace.nbytes, 16 * THREADS), filling)
        launches = [Launch(Kernel(kernels.grid_clear, None, THREADS), blocks, (sums.pointer, workspace.nbytes))]
        if gradient.size:
            blocks = min(ceil_div(picture.size, THREADS * ELEMENTS_IN_FLIGHT), ceil_div(filling, batch))
            steps = _flat_steps(picture, index64)
            images = Images(
                ptx.divisor(blocks, False), picture.size, gradient.pointer, gradient.strides[0], maxima.pointer
            )
            kernel = Kernel(kernels.grid_maxima, (out.dtype, len(steps), index64), THREADS)
            launches.append(Launch(kernel, batch * blocks, (steps, images)))
            own = gradient.pointer, sums.pointer, maxima.pointer, bits
            launches.append(
                self.launch(call.problem, (sums, gradient, grid, maxima), config, kernels.grid_scatter, *own)
            )
        steps = _flat_steps(out, index64, maxima.strides)
        kernel = Kernel(kernels.grid_finish, (out.dtype, len(steps), index64), THREADS)
        blocks = ceil_div(out.size, THREADS * ELEMENTS_IN_FLIGHT)
        launches.append(Launch(kernel, blocks, (steps, out.size, sums.pointer, maxima.pointer, bits, out.pointer)))
        return Schedule(tuple(launches), workspace.nbytes, tables_bytes=workspace.nbytes)


class _Slopes(_GradientStrategy):
    def search_space(self, call: Call[GridProblem]) -> dict[str, Sequence[Any]]:
        return walk_space() | {"channels": (8,)}

    def schedule(self, call: Call[GridProblem], config: GradientConfig) -> Schedule:
        gradient, source, grid, out = map(call.tensor, range(4))
        own = gradient.pointer, source.pointer, out.pointer, out.strides[-1]
        whole = replace(config, channels=INT32_MAX)
        return Schedule((self.launch(call.problem, (source, gradient, grid, out), whole, kernels.grid_slopes, *own),))


def _as_coordinates(grid: Tensor) -> Tensor:
    """A grid lists the last axis first. This view has the axes in order, after one for the channels."""
    flipped = grid.flipped([len(grid.shape) - 1])
    return replace(
        flipped, shape=(*grid.shape[:-1], 1, grid.shape[-1]), strides=(*grid.strides[:-1], 0, flipped.strides[-1])
    )


class GridSample(Operation[Any]):
    name = "grid_sample"
    operands: tuple[str, ...] = ("input", "grid", "out")
    options: tuple[str, ...] = ("mode", "padding_mode", "align_corners", "layout")

    def checked(
        self, operands: Operands, options: Mapping[str, Any], limits: DeviceLimits
    ) -> tuple[Layout, list[Tensor]]:
        """Returns the layout, and the operands before `out`: the grid as it is, and the others channels-last."""
        given = [tensor for tensor in operands[:-1] if tensor]
        first = self.operands[0]
        arguments.check_dtype(first, given[0], FLOATS, "to sample")
        arguments.check_device_has(first, given[0].dtype, limits)
        for name, tensor in zip(self.operands, operands, strict=True):
            arguments.check_dtype(name, tensor, [given[0].dtype], f"as {first} is {given[0].dtype}")
        rank = len(given[0].shape) - 2
        grid = given[-1]
        if rank not in (2, 3) or any(len(one.shape) != rank + 2 for one in given) or grid.shape[-1] != rank:
            shapes = " and ".join(
                f"{name} has shape {one.shape}" for name, one in zip(self.operands, given, strict=False)
            )
            raise ShapeError(f"{shapes}: use 4 axes with (N, H, W, 2) for the grid, or 5 with (N, D, H, W, 3)")
        layout = Layout(
            arguments.choice("layout", options["layout"], (None, "channels_last", "channels_first")) or "channels_last",
            rank,
        )
        arguments.check_extents("grid", grid)
        return layout, [*map(layout.to_channels_last, self.operands, given[:-1]), grid]

    def problem(self, input: Tensor, grid: Tensor, options: Mapping[str, Any]) -> GridProblem:
        batch, *space, channels = input.shape
        if grid.shape[0] != batch or 0 in space:
            raise ShapeError(
                f"input has a batch of {batch} and the size {tuple(space)}, "
                f"but needs the grid's batch of {grid.shape[0]}, and no empty axis"
            )
        mode = arguments.choice("mode", options["mode"], list(GRID_ORDERS))
        if mode == "bicubic" and len(space) == 3:
            raise ArgumentError("mode='bicubic' takes only 2D: use 'bilinear' or 'nearest' for a volume")
        return GridProblem(
            self.name,
            input.dtype,
            input.dtype,
            input.shape,
            (*grid.shape[:-1], channels),
            tuple(range(1, 1 + len(space))),
            GRID_ORDERS[mode],
            arguments.choice("padding_mode", options["padding_mode"], GRID_PADDINGS),
            grid_mode=not arguments.flag("align_corners", options["align_corners"]),
            coordinates=input.dtype,
            channels_last=not input.last_axis_is_outer,
        )

    def result(self, operands: Operands, shape: tuple[int, ...]) -> Tensor:
        """As in PyTorch, a new result is dense in the caller's order of axes."""
        assert operands[0]
        dtype = operands[0].dtype
        return operands[-1] or Tensor(Pointer(len(operands) - 1), shape, dense_strides(shape, dtype.size), dtype)

    def prepare(self, operands: Operands, options: Mapping[str, Any], limits: DeviceLimits) -> Prepared:
        layout, (input, grid) = self.checked(operands, options, limits)
        problem = self.problem(input, grid, options)
        out = self.result(operands, layout.for_caller(problem.output_shape))
        return Call(
            problem, (input, _as_coordinates(grid), layout.like_output("out", out, problem.output_shape)), limits
        ), out


class GridSampleBackwardInput(GridSample):
    name = "grid_sample_backward_input"
    operands = ("grad_output", "grid", "out")
    options = ("input_shape", *GridSample.options)

    def prepare(self, operands: Operands, options: Mapping[str, Any], limits: DeviceLimits) -> Prepared:
        layout, (gradient, grid) = self.checked(operands, options, limits)
        shape = layout.shape_argument("input_shape", options["input_shape"], layout.pattern("N", "space", "C"))
        out = self.result(operands, shape)
        result = layout.like_output("out", out, layout.from_caller(shape))
        problem = self.problem(result, grid, options)
        assert operands[0]
        layout.like_output("grad_output", operands[0], problem.output_shape, of="the forward result")
        return Call(problem, (gradient, _as_coordinates(grid), result), limits), out


class GridSampleBackwardGrid(GridSample):
    name = "grid_sample_backward_grid"
    operands = ("grad_output", "input", "grid", "out")

    def prepare(self, operands: Operands, options: Mapping[str, Any], limits: DeviceLimits) -> Prepared:
        layout, (gradient, input, grid) = self.checked(operands, options, limits)
        problem = self.problem(input, grid, options)
        assert operands[0]
        layout.like_output("grad_output", operands[0], problem.output_shape, of="the forward result")
        out = self.result(operands, grid.shape)
        if out.shape != grid.shape or not input.shape[-1]:
            raise ShapeError(
                f"out has shape {out.shape} and input {input.shape[-1]} channels, "
                f"but the grid's gradient has {grid.shape}, and needs a channel"
            )
        return Call(problem, (gradient, input, _as_coordinates(grid), _as_coordinates(out)), limits), out


GRID_SAMPLE = GridSample([Unit()])
GRID_SAMPLE_BACKWARD_INPUT = GridSampleBackwardInput([_Scatter()])
GRID_SAMPLE_BACKWARD_GRID = GridSampleBackwardGrid([_Slopes()])


def _grid_sample(
    input: Any,
    grid: Any,
    *,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool = False,
    layout: str | None = None,
    out: Any = None,
    stream: Any = None,
    config: Any = None,
) -> Any:
    return dispatch(GRID_SAMPLE, (input, grid, out), (mode, padding_mode, align_corners, layout), stream, config)


def _grid_sample_backward_input(
    grad_output: Any,
    grid: Any,
    input_shape: Sequence[int],
    *,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool = False,
    layout: str | None = None,
    out: Any = None,
    stream: Any = None,
    config: Any = None,
) -> Any:
    options = (input_shape, mode, padding_mode, align_corners, layout)
    return dispatch(GRID_SAMPLE_BACKWARD_INPUT, (grad_output, grid, out), options, stream, config)


def _grid_sample_backward_grid(
    grad_output: Any,
    input: Any,
    grid: Any,
    *,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool = False,
    layout: str | None = None,
    out: Any = None,
    stream: Any = None,
    config: Any = None,
) -> Any:
    options = (mode, padding_mode, align_corners, layout)
    return dispatch(GRID_SAMPLE_BACKWARD_GRID, (grad_output, input, grid, out), options, stream, config)


register(GRID_SAMPLE, _grid_sample)
register(GRID_SAMPLE_BACKWARD_INPUT, _grid_sample_backward_input)
register(GRID_SAMPLE_BACKWARD_GRID, _grid_sample_backward_grid)
