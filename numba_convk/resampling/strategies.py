"""`unit` and `staged` run any prefilter, and then gather each output's taps: in place, or through shared memory."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import FLOAT32
from numba_convk.integers import ceil_div
from numba_convk.resampling import cost
from numba_convk.resampling.gather import Arrays, Gather, resample_staged, resample_unit
from numba_convk.resampling.positions import Sampling
from numba_convk.resampling.prefilter import Prefilter
from numba_convk.resampling.problem import COORDINATES, FILLS, OUT, PADDINGS, SOURCE, TRANSFORM, ResamplingProblem
from numba_convk.resampling.walk import Tiling, Walk, WalkConfig, require_sampled_tile, walk_of
from numba_convk.resampling.windows import Window
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import MAX_COLOURS, Pointer, Tensor, Workspace, needs_64_bit_indices

_FILLS, _PADDINGS = ((Pointer(slot), Pointer(slot + 1)) for slot in (FILLS, PADDINGS))


@dataclass(frozen=True, eq=False)
class GatherConfig(WalkConfig):
    rows: int
    """A thread has the loads of this many outputs in flight together."""
    resident: int
    """This many blocks must fit a multiprocessor, which caps the registers."""


@dataclass(frozen=True, eq=False)
class UnitConfig(GatherConfig):
    strategy = "unit"


@dataclass(frozen=True, eq=False)
class StagedConfig(GatherConfig):
    strategy = "staged"


class Coefficients(NamedTuple):
    """The taps read this tensor, which the launches fill with the spline's coefficients times `scale`."""

    tensor: Tensor
    launches: tuple[Launch, ...] = ()
    scale: float = 1.0


def _prefilter(call: Call[ResamplingProblem]) -> Prefilter:
    problem = call.problem
    axes = problem.filtered_axes
    return Prefilter(call.tensor(SOURCE), axes, problem.order, problem.mode, problem.real, problem.padding, _PADDINGS)


def coefficients_of(call: Call[ResamplingProblem], workspace: Workspace) -> Coefficients:
    if not call.problem.filtered_axes:
        return Coefficients(call.tensor(SOURCE))
    prefilter = _prefilter(call)
    results = prefilter.results(workspace)
    launches = tuple(prefilter.launches(results, prefilter.usual_config()))
    return Coefficients(results[-1], launches, prefilter.scale ** len(results))


def prefilter_time(call: Call[ResamplingProblem]) -> float:
    prefilter = _prefilter(call)
    return prefilter.microseconds(call, prefilter.usual_config()) if prefilter.axes else 0


def numbers_of(problem: ResamplingProblem, coordinates: Tensor | None) -> tuple[Any, ...]:
    """Gives the argument from which a kernel reads the map."""
    if coordinates:
        return coordinates.pointer, coordinates.strides[-1]
    if problem.op == "zoom":
        return ptx.bits_of(*problem.zoom_transform())
    count = len(problem.axes) * (3 if problem.map == "diagonal" else len(problem.columns) + 1)
    return tuple(Pointer(TRANSFORM + nth) for nth in range(count))


def indices_are_long(*tensors: Tensor | None) -> bool:
    """An index in a folded axis reaches three times its size."""
    return needs_64_bit_indices(tensors, [4 * size for tensor in tensors if tensor for size in tensor.shape])


def short_stride(source: Tensor, axis: int) -> int:
    stride = source.strides[axis]
    return stride if 0 < stride <= MAX_COLOURS * source.dtype.size else 0


def walk_space() -> dict[str, Sequence[Any]]:
    return {
        "warps": (2, 4, 8),
        "width": (16, 32, 64, 128),
        "lanes": (4, 8, 16, 32),
        "passes": (1, 2, 4, 8),
        "channels": (4, 8, 16, 32),
    }


def _window_words(problem: ResamplingProblem) -> int:
    """Counts the registers for one output's windows, and for the loads that it has in flight."""
    words = problem.real.size // 4
    return len(problem.axes) * (problem.taps * words + 1) + min(problem.taps ** len(problem.axes), 8) * words


class Unit(Strategy[ResamplingProblem, GatherConfig]):
    name = "unit"

    def search_space(self, call: Call[ResamplingProblem]) -> dict[str, Sequence[Any]]:
        return walk_space() | {"rows": (1, 2, 4, 8), "resident": (1, 4, 8)}

    def shortlist(self, call: Call[ResamplingProblem]) -> Iterator[GatherConfig]:
        problem = call.problem
        taps = problem.taps ** len(problem.axes)
        rows = 4 if taps <= 4 else 2 if taps <= 16 else 1
        # Under a map that may turn, a warp in a patch reads fewer lines than one in a row.
        is_flat = problem.map in ("diagonal", "grid") or len(problem.axes) == 1
        # Passes share the start of a thread, but leave fewer coordinates in flight.
        passes = 1 if problem.map == "grid" and len(problem.axes) == 2 else 2
        passes *= 2 if problem.map == "diagonal" and problem.order else 1
        # A warp waits for its coordinates and then for its taps, so it pays to have many.
        waits_twice = problem.map == "coordinates" and taps <= 4 and problem.real == FLOAT32
        width = 64 if waits_twice or not problem.order else 32
        yield UnitConfig(4, width, 32 if is_flat or width > 32 else 16, passes, 8, rows, 8 if waits_twice else 1)

    def estimate(self, call: Call[ResamplingProblem], config: GatherConfig) -> float:
        problem = call.problem
        is_turned = problem.map != "diagonal" and len(problem.axes) > 1
        return prefilter_time(call) + cost.gather_time(call, problem.real, is_turned, isinstance(config, StagedConfig))

    def box(
        self, call: Call[ResamplingProblem], source: Tensor, tiling: Tiling, walk: Walk
    ) -> tuple[tuple[int, ...], int]:
        """Returns the order of a staged box's axes, and the bytes that it may take."""
        return (), 0

    def schedule(self, call: Call[ResamplingProblem], config: GatherConfig) -> Schedule:
        problem = call.problem
        coordinates, out = call.tensors[COORDINATES], call.tensor(OUT)
        workspace = Workspace()
        source, launches, scale = coefficients_of(call, workspace)
        index64 = indices_are_long(source, coordinates, out)
        tiling, walk, blocks = walk_of(problem, (source, out, coordinates, None), config, config.rows, index64)
        registers = 40 + config.rows * _window_words(problem) * (1 + index64) * (config.rows > 1)
        call.limits.require(
            f"registers per thread for rows={config.rows}", registers, registers_per_thread(tiling.threads)
        )
        # The rounded weights of a spline may add up to just over 1, which would make the largest float infinite.
        may_overflow = problem.real == FLOAT32 and problem.order > 1 and problem.map != "grid" and not launches
        window = Window.of(problem, index64, 0.5 if may_overflow else 1.0)
        order, box_bytes = self.box(call, source, tiling, walk)
        key = Gather(
            Sampling(problem.map, len(problem.axes), problem.coordinates, window, tiling),
            source.dtype,
            "generic" if order else "global" if launches else "global.nc",
            out.dtype,
            problem.rounding,
            problem.copies,
            scale,
            problem.shows_ties,
            tuple(short_stride(source, axis) if problem.order and not order else 0 for axis in problem.axes),
            order,
        )
        kernel = Kernel(resample_staged if order else resample_unit, key, tiling.threads, config.resident, box_bytes)
        axes = tuple(window.axis(source.shape[axis], source.strides[axis]) for axis in problem.axes)
        arrays = Arrays(source.pointer, out.pointer, (0, 0) if problem.map == "grid" else _FILLS, box_bytes)
        main = Launch(kernel, blocks, (walk, axes, numbers_of(problem, coordinates), arrays))
        return Schedule((*launches, main), workspace.nbytes, tables_bytes=workspace.nbytes)


class Staged(Unit):
    name = "staged"

    def refusal(self, call: Call[ResamplingProblem]) -> str | None:
        problem = call.problem
        if call.limits.capability < (8, 0):
            return f"it needs sm_80 or later, and {call.limits.name} is {call.limits.architecture}"
        if len(problem.axes) < 2 or len(problem.columns) < 2 or problem.order == 0:
            return "it takes two or more sampled axes, and an order above 0"
        if not problem.filtered_axes and problem.dtype.part != problem.real:
            return f"it takes spline coefficients, or an input of the type that is summed, which here is {problem.real}"
        return None

    def shortlist(self, call: Call[ResamplingProblem]) -> Iterator[GatherConfig]:
        yield (
            StagedConfig(8, 32, 32, 4, 2, 1, 1) if len(call.problem.axes) == 2 else StagedConfig(4, 16, 16, 8, 1, 1, 1)
        )

    def box(
        self, call: Call[ResamplingProblem], source: Tensor, tiling: Tiling, walk: Walk
    ) -> tuple[tuple[int, ...], int]:
        problem = call.problem
        require_sampled_tile(tiling, walk)
        # This much holds the tile turned in any way, but not shrunk.
        diagonal = math.hypot(*(walk.steps[at].length for at in tiling.columns))
        extents = [min(round(diagonal) + problem.taps + 2, source.shape[axis] | 1) for axis in problem.axes]
        nbytes = math.prod(extents) * ceil_div(walk.channels.total, walk.channels.groups) * source.dtype.size
        order = sorted(range(len(problem.axes)), key=lambda nth: -abs(source.strides[problem.axes[nth]]))
        return tuple(order), min(nbytes, call.limits.shared_for(3))
