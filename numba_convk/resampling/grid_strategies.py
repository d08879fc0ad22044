"""These strategies give the two gradients of `grid_sample`."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import FLOAT64, INT64
from numba_convk.integers import INT32_MAX, ceil_div
from numba_convk.ptx import flat
from numba_convk.resampling import cost, grid_staged
from numba_convk.resampling import grid_gradients as kernels
from numba_convk.resampling.grid_gradients import ELEMENTS_IN_FLIGHT, THREADS, Gradient, Images, Sums
from numba_convk.resampling.grid_slopes import Operands, grid_slopes
from numba_convk.resampling.positions import Sampling
from numba_convk.resampling.problem import GridProblem
from numba_convk.resampling.strategies import (
    GatherConfig,
    UnitConfig,
    indices_are_long,
    numbers_of,
    short_stride,
    walk_space,
)
from numba_convk.resampling.walk import Walk, WalkConfig, require_sampled_tile, walk_of
from numba_convk.resampling.windows import Window
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.tensor import MAX_COLOURS, Tensor, Workspace, dense_strides

BLOCKS_PER_MULTIPROCESSOR = 8
BOX_KIB = (12, 18, 27, 36, 54)
MIN_STAGED_OUTPUTS = 1 << 14
PIECE_MIB = (8, 16, 24, 32, 1 << 20)
USUAL_PIECE_MIB = 24
MAX_PIECES = 128


@dataclass(frozen=True, eq=False)
class ScatterConfig(WalkConfig):
    strategy = "unit"
    mib: int
    """The sums of the images and channels that are scattered together take about this much."""


@dataclass(frozen=True, eq=False)
class StagedConfig(GatherConfig):
    strategy = "staged"
    kib: int
    """A block whose box needs more shared memory than this scatters in place."""
    mib: int


class _Walked(NamedTuple):
    key: Gradient
    walk: Walk
    blocks: int
    arguments: tuple[Any, ...]

    def launch(self, factory: Any, *own: Any, key: Any = None, **needs: int) -> Launch:
        kernel = Kernel(factory, key or self.key, self.key.sampling.tiling.threads, **needs)
        return Launch(kernel, self.blocks, (self.walk, *self.arguments, *own))


def _walked(problem: GridProblem, tensors: Any, config: WalkConfig, rows: int = 1, has_slopes: bool = False) -> _Walked:
    source, _, grid, _ = tensors
    index64 = indices_are_long(*tensors)
    tiling, walk, blocks = walk_of(problem, tensors, config, rows, index64)
    window = replace(Window.of(problem, index64), has_slopes=has_slopes)
    key = Gradient(Sampling("grid", len(problem.axes), problem.dtype, window, tiling), problem.dtype)
    axes = tuple(window.axis(source.shape[axis], source.strides[axis]) for axis in problem.axes)
    return _Walked(key, walk, blocks, (axes, numbers_of(problem, grid)))


def _flat_steps(tensor: Tensor, index64: bool, *others: Sequence[int]) -> tuple[flat.Step, ...]:
    axes = [
        flat.Axis(extent, tuple(strides))
        for extent, *strides in zip(tensor.shape, tensor.strides, *others, strict=True)
    ]
    return flat.steps_of([axes[axis] for axis in tensor.memory_order(range(len(axes)))], index64)


def _piece_of(out: Tensor, word_bytes: int, nbytes: int) -> tuple[int, int]:
    """Returns how many images and channels are summed at a time, so that their sums stay in the L2 cache."""
    batch, *space, channels = (max(size, 1) for size in out.shape)
    fitting = max(nbytes, out.size * word_bytes // MAX_PIECES) // (math.prod(space) * word_bytes)
    if fitting >= channels:
        return ceil_div(batch, ceil_div(batch, fitting // channels)), channels
    if fitting < MAX_COLOURS or not out.last_axis_is_outer:
        return 1, channels
    return 1, ceil_div(channels, ceil_div(channels, fitting))


def _maxima_launch(gradient: Tensor, maxima: Tensor, filling: int) -> Launch:
    batch = gradient.shape[0]
    picture = gradient.first()
    index64 = indices_are_long(gradient)
    blocks = min(ceil_div(picture.size, THREADS * ELEMENTS_IN_FLIGHT), ceil_div(filling, batch))
    steps = _flat_steps(picture, index64)
    images = Images(ptx.divisor(blocks, False), picture.size, gradient.pointer, gradient.strides[0], maxima.pointer)
    return Launch(
        Kernel(kernels.grid_maxima, (gradient.dtype, len(steps), index64), THREADS), batch * blocks, (steps, images)
    )


def _finish_launch(words: Tensor, maxima: Tensor, bits: int, out: Tensor, reuses: bool) -> Launch:
    index64 = indices_are_long(words, out)
    steps = _flat_steps(out, index64, maxima.strides)
    kernel = Kernel(kernels.grid_finish, (out.dtype, len(steps), index64), THREADS)
    blocks = ceil_div(out.size, THREADS * ELEMENTS_IN_FLIGHT)
    return Launch(kernel, blocks, (steps, out.size, words.pointer, maxima.pointer, bits, out.pointer, int(reuses)))


class Scatter(Strategy[GridProblem, Any]):
    name = "unit"

    def search_space(self, call: Call[GridProblem]) -> dict[str, Sequence[Any]]:
        return walk_space() | {"mib": PIECE_MIB}

    def shortlist(self, call: Call[GridProblem]) -> Iterator[WalkConfig]:
        yield ScatterConfig(4, 32, 32, 1, 8, USUAL_PIECE_MIB)

    def estimate(self, call: Call[GridProblem], config: Any) -> float:
        return cost.scatter_time(call, atomics=call.problem.taps ** len(call.problem.axes))

    def scatter(self, problem: GridProblem, tensors: Any, config: Any, sums: Sums) -> tuple[Launch, int]:
        """Returns the main launch, and the bits that it gives an image's largest term."""
        return _walked(problem, tensors, config).launch(kernels.grid_scatter, sums), sums.bits

    def schedule(self, call: Call[GridProblem], config: Any) -> Schedule:
        gradient, grid, out = map(call.tensor, range(3))
        batch, *space, channels = out.shape
        word_bytes = kernels.limbs_of(out.dtype) * INT64.size
        images, planes = _piece_of(out, word_bytes, config.mib << 20)
        workspace = Workspace()
        words = workspace.take((images * math.prod(space) * planes * word_bytes // INT64.size,), INT64)
        maxima = workspace.take((batch, *[1] * len(out.shape[1:])), INT64)
        bits = kernels.headroom_of(math.prod(gradient.shape[1:-1]))
        filling = BLOCKS_PER_MULTIPROCESSOR * call.limits.multiprocessors
        blocks = min(ceil_div(workspace.nbytes, 16 * THREADS), filling)
        launches = [Launch(Kernel(kernels.grid_clear, None, THREADS), blocks, (words.pointer, workspace.nbytes))]
        if gradient.size:
            launches.append(_maxima_launch(gradient, maxima, filling))
        for image, plane in itertools.product(range(0, batch, images), range(0, channels, planes)):
            count = min(images, batch - image)
            own_gradient, own_out = (
                one.sliced((image, *[0] * len(space), plane), (count, *one.shape[1:-1], min(planes, channels - plane)))
                for one in (gradient, out)
            )
            own_grid, own_maxima = (one.sliced((image,), (count, *one.shape[1:])) for one in (grid, maxima))
            strides = dense_strides(own_out.shape, word_bytes, own_out.memory_order(range(len(out.shape))))
            own_words = replace(words, shape=own_out.shape, strides=strides)
            if gradient.size:
                sums = Sums(own_gradient.pointer, words.pointer, own_maxima.pointer, bits)
                main, bits = self.scatter(call.problem, (own_words, own_gradient, own_grid, own_maxima), config, sums)
                launches.append(main)
            has_next = image + images < batch or plane + planes < channels
            launches.append(_finish_launch(own_words, own_maxima, bits, own_out, has_next))
        return Schedule(tuple(launches), workspace.nbytes, tables_bytes=workspace.nbytes)


def _usual_cells(problem: GridProblem, height: int, width: int) -> int:
    """Counts the box of a tile under a grid that spreads the outputs over the input, and bends by an eighth."""
    lengths = (1, height, width)[-len(problem.axes) :]
    return math.prod(
        math.ceil(length * problem.input_shape[axis] / problem.output_shape[axis] + width / 8) + problem.order
        for axis, length in zip(problem.axes, lengths, strict=True)
    )


class StagedScatter(Scatter):
    name = "staged"

    def refusal(self, call: Call[GridProblem]) -> str | None:
        problem = call.problem
        if problem.dtype == FLOAT64 or not problem.order or not call.tensor(0).size:
            return "it takes the bilinear and bicubic modes, in types up to float32"
        return None

    def search_space(self, call: Call[GridProblem]) -> dict[str, Sequence[Any]]:
        return super().search_space(call) | {"passes": (1,), "rows": (1, 2, 4), "kib": BOX_KIB}

    def shortlist(self, call: Call[GridProblem]) -> Iterator[StagedConfig]:
        problem = call.problem
        rows = 4 if problem.taps ** len(problem.axes) <= 4 else 2
        cells = _usual_cells(problem, 4 * rows, 32)
        kib = next((one for one in BOX_KIB if 128 * one >= cells), BOX_KIB[0])
        yield StagedConfig(4, 32, 32, 1, 8, rows, 1, kib, USUAL_PIECE_MIB)

    def estimate(self, call: Call[GridProblem], config: StagedConfig) -> float:
        problem = call.problem
        outputs = 32 * config.warps * config.rows
        cells = _usual_cells(problem, outputs // config.width, config.width)
        is_small = call.tensor(0).size < MIN_STAGED_OUTPUTS
        taps = problem.taps ** len(problem.axes)
        return cost.scatter_time(call, taps + 1 if is_small or cells > 128 * config.kib else cells / outputs / 2)

    def scatter(self, problem: GridProblem, tensors: Any, config: StagedConfig, sums: Sums) -> tuple[Launch, int]:
        config.require("passes", among=(1,))
        config.require("rows", among=(1, 2, 4))
        config.require("kib", among=(1, *BOX_KIB))
        walked = _walked(problem, tensors, config, config.rows)
        require_sampled_tile(walked.key.sampling.tiling, walked.walk)
        key = grid_staged.StagedScatter(walked.key, 128 * config.kib)
        sums = sums._replace(bits=min(sums.bits, key.bits))
        return walked.launch(
            grid_staged.grid_scatter_staged, sums, key=key, resident=config.resident, shared_bytes=key.shared_bytes
        ), sums.bits


class Slopes(Strategy[GridProblem, UnitConfig]):
    name = "unit"

    def search_space(self, call: Call[GridProblem]) -> dict[str, Sequence[Any]]:
        return walk_space() | {"channels": (8,), "rows": (1, 2, 4), "resident": (1, 4, 8)}

    def shortlist(self, call: Call[GridProblem]) -> Iterator[UnitConfig]:
        problem = call.problem
        is_light = problem.taps ** len(problem.axes) * problem.real.size <= 64
        yield UnitConfig(4, 32, 32, 1 if len(problem.axes) == 2 else 4, 8, 1 + is_light, 1)

    def estimate(self, call: Call[GridProblem], config: UnitConfig) -> float:
        return cost.gather_time(call, call.problem.real, is_turned=False, is_staged=False)

    def schedule(self, call: Call[GridProblem], config: UnitConfig) -> Schedule:
        config.require("rows", among=(1, 2, 4))
        gradient, source, grid, out = map(call.tensor, range(4))
        whole = replace(config, channels=INT32_MAX)
        walked = _walked(call.problem, (source, gradient, grid, out), whole, config.rows, has_slopes=True)
        operands = Operands(gradient.pointer, source.pointer, out.pointer, out.strides[-1])
        key = walked.key, short_stride(source, call.problem.axes[-1])
        return Schedule((walked.launch(grid_slopes, operands, key=key, resident=config.resident),))
