"""A zoom is separable, so `separable` fills a table for each axis and runs the staged kernel of resizing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import INT32
from numba_convk.integers import ceil_div
from numba_convk.interpolation import samplers, staged
from numba_convk.interpolation.problem import InterpolationProblem, Sampling
from numba_convk.interpolation.tables import THREADS, row_writers
from numba_convk.ptx import cuda
from numba_convk.resampling.positions import scaled_position
from numba_convk.resampling.problem import OUT, SOURCE, ResamplingProblem
from numba_convk.resampling.strategies import coefficients_of, indices_are_long, numbers_of, prefilter_time
from numba_convk.resampling.windows import Axis, Window, window_of
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.tensor import Tensor, Workspace

_RESIZE = staged.Staged()


@dataclass(frozen=True, eq=False)
class SeparableConfig(staged.StagedConfig):
    strategy = "separable"


@dataclass(frozen=True)
class _SplineResizing(InterpolationProblem):
    taps: int = 2
    gives_floats: bool = True
    filled: tuple[samplers.Axis, ...] = ()

    @property
    def tables(self) -> tuple[Any, ...]:
        return self.filled

    @property
    def recomputes(self) -> bool:
        return self.taps > 2 and self.gives_floats

    @cached_property
    def samplings(self) -> tuple[Sampling, ...]:
        """These only bound the windows, and the distances between them."""
        return tuple(
            Sampling(inputs, outputs, scale.denominator, 0, scale.numerator, 0, self.taps * scale.numerator, 0)
            for inputs, outputs, scale in zip(self.input_size, self.output_size, self.scales, strict=True)
        )


@cache
def spline_tables(key: tuple[Window, int]) -> Any:
    """Taps that fold onto one element add up, so that each window is a run. One that lies outside is empty."""
    window_key, axes = key
    taps = window_key.taps
    real = ptx.accumulator_type(window_key.real)
    index = ptx.index_type(window_key.index64)
    window = window_of(window_key)
    write_window, write_weight = row_writers(window_key.real)

    @cuda.jit
    def kernel(source_axes: tuple[Axis, ...], numbers: Any, tables: tuple[samplers.Axis, ...], gains: Any) -> None:
        ptx.release_next_kernel()
        row = cuda.blockIdx.x * THREADS + cuda.threadIdx.x
        indices = cuda.local.array(taps, index)
        weights = cuda.local.array(taps, real)
        for axis in range(axes):
            table = tables[axis]
            if row >= table.results:
                continue
            inside = window(source_axes[axis], scaled_position(numbers, axis, row), indices, weights, 0)
            first = last = indices[0]
            for tap in range(taps):
                first, last = min(first, indices[tap]), max(last, indices[tap])
            write_window(table, row, first if inside else table.sources, last + 1 - first if inside else 0)
            for slot in range(taps):
                weight = real(0)
                for tap in range(taps):
                    weight += weights[tap] if indices[tap] == first + slot else real(0)
                write_weight(table, row, slot, weight * real(ptx.float64_of_bits(gains[axis])))

    return kernel


def _as_pictures(tensor: Tensor, order: Sequence[int], first: int, end: int) -> Tensor | None:
    """Merges the axes before `first` into a batch, and those from `end` on into channels."""
    with_channels = tensor.permuted(order).merged(end, len(order))
    return with_channels and with_channels.merged(0, first)


class _Resizing(NamedTuple):
    call: Call[InterpolationProblem]
    earlier: tuple[Launch, ...]
    workspace_bytes: int


@lru_cache(16)
def _resizing(call: Call[ResamplingProblem]) -> _Resizing | None:
    """Gives nothing unless up to three sampled axes lie together, between a batch and channels."""
    problem = call.problem
    workspace = Workspace()
    source, prefilter, scale = coefficients_of(call, workspace)
    order = call.tensor(OUT).memory_order(range(len(source.shape)))
    places = sorted(map(order.index, problem.axes))
    first, end = places[0], places[-1] + 1
    pictures, out = (_as_pictures(tensor, order, first, end) for tensor in (source, call.tensor(OUT)))
    if end - first != len(places) or len(places) > 3 or not (pictures and out):
        return None
    axes = order[first:end]
    tables = tuple(
        samplers.Axis(
            sources,
            results,
            windows=workspace.take((results, 2), INT32).pointer,
            weights=workspace.take((results, problem.taps), problem.real).pointer,
            longest=problem.taps,
        )
        for sources, results in zip(pictures.shape[1:-1], out.shape[1:-1], strict=True)
    )
    window = Window.of(problem, indices_are_long(source))
    numbers = numbers_of(problem, None)
    filtered = problem.filtered_axes
    arguments = (
        tuple(window.axis(source.shape[axis], 0) for axis in axes),
        tuple(numbers[3 * problem.axes.index(axis) + nth] for axis in axes for nth in range(3)),
        tables,
        ptx.bits_of(*(round(scale ** (-1 / len(filtered))) if axis in filtered else 1 for axis in axes)),
    )
    fill = Launch(
        Kernel(spline_tables, (window, len(axes)), THREADS), ceil_div(max(out.shape[1:-1]), THREADS), arguments
    )
    shorter = not problem.grid_mode
    resizing = _SplineResizing(
        source.dtype,
        out.shape[0],
        out.shape[-1],
        pictures.shape[1:-1],
        out.shape[1:-1],
        tuple(
            Fraction(max(problem.output_shape[axis] - shorter, 1), max(problem.input_shape[axis] - shorter, 1))
            for axis in axes
        ),
        "spline",
        taps=problem.taps,
        gives_floats=not out.dtype.is_integer,
        filled=tables,
    )
    return _Resizing(Call(resizing, (pictures, out), call.limits), (fill, *prefilter), workspace.nbytes)


def _overshoots(problem: ResamplingProblem) -> bool:
    """Rounding can put the last position just outside, where SciPy gives the fill or wraps around."""
    scales = problem.zoom_transform()[1::3]
    pairs = zip(problem.axes, scales, strict=True)
    return any((problem.output_shape[axis] - 1) * scale > problem.input_shape[axis] - 1 for axis, scale in pairs)


def _valid(call: Call[ResamplingProblem]) -> _Resizing:
    resizing = _resizing(call)
    assert resizing
    return resizing


class Separable(Strategy[ResamplingProblem, SeparableConfig]):
    name = "separable"

    def refusal(self, call: Call[ResamplingProblem]) -> str | None:
        problem = call.problem
        gathered = problem.real if problem.filtered_axes else call.tensor(SOURCE).dtype
        result = problem.result.part
        if not (problem.order and call.tensor(OUT).size) or gathered.accumulator != problem.real or gathered.is_integer:
            return "it takes an order above 0, on floats or on spline coefficients"
        if result != gathered and not (result.is_integer and problem.order > 1):
            return f"it takes results of the type that it reads, here {gathered}, or from order 2 on integers"
        leaves = problem.grid_mode or (_overshoots(problem) and not (problem.mode == "constant" and problem.fills_zero))
        if problem.mode in ("constant", "wrap") and leaves:
            return f"in mode {problem.mode!r}, it takes only positions inside the input"
        if problem.mode == "grid-wrap" or (problem.mode == "grid-constant" and not problem.padding):
            return f"its windows cannot hold the taps that mode {problem.mode!r} finds outside"
        return None if _resizing(call) else "it takes up to three sampled axes, with no kept axis between them"

    def search_space(self, call: Call[ResamplingProblem]) -> dict[str, Sequence[Any]]:
        return _RESIZE.search_space(_valid(call).call)

    def shortlist(self, call: Call[ResamplingProblem]) -> Iterator[SeparableConfig]:
        return (SeparableConfig(**vars(config)) for config in _RESIZE.shortlist(_valid(call).call))

    def estimate(self, call: Call[ResamplingProblem], config: SeparableConfig) -> float:
        return prefilter_time(call) + _RESIZE.estimate(_valid(call).call, config)

    def schedule(self, call: Call[ResamplingProblem], config: SeparableConfig) -> Schedule:
        resizing, earlier, nbytes = _valid(call)
        return Schedule((*earlier, *_RESIZE.schedule(resizing, config).launches), nbytes, tables_bytes=nbytes)
