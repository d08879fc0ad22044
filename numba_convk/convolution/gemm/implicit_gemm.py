"""Every direction of a convolution is one implicit GEMM, with packing before it and a reduction after it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from numba_convk.convolution.common import phases, reduction, statistics
from numba_convk.convolution.common.epilogue import Epilogue, Output, Target, output_of
from numba_convk.convolution.common.index_maps import Sliding, sliding_of
from numba_convk.convolution.gemm.block_diagonal import BlockDiagonal, block_diagonal_launch
from numba_convk.convolution.gemm.in_place import planes_of
from numba_convk.convolution.gemm.packing import Packing, pack_launch
from numba_convk.convolution.gemm.rolled_epilogue import is_rolled
from numba_convk.convolution.gemm.tiling import Extent, GemmConfig
from numba_convk.convolution.gemm.transposition import transposition_launch
from numba_convk.convolution.gemm.weight_reduction import can_reorder, weight_reduce_launch
from numba_convk.convolution.pointwise.prologue import Prologue
from numba_convk.convolution.problem import OUT, ConvProblem, Direction, Window
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT32
from numba_convk.errors import ConfigError
from numba_convk.integers import ceil_div, round_up
from numba_convk.runtime.launch import Launch, Schedule
from numba_convk.runtime.tensor import Tensor, Workspace, dense_strides, needs_64_bit_indices

BIAS_PARTS_PER_TILE = 4
"""Each warp of a warpgroup leaves sums of its own."""


@dataclass(frozen=True)
class Gemm:
    """A main loop knows only aligned or gathered operands, and padding with zeros. `lowering` settles the rest.

    One operand is what the windows hold: a row per pixel, of the channels under each tap. A weight gradient sums over
    its rows, and the other directions over its columns.
    """

    direction: Direction
    x: Tensor
    """Its axes are (image, *space, channel)."""
    windows: tuple[Window, ...]
    """They slide over `x`, or in the transposed direction over the output."""
    matrix: Tensor
    """The other operand is (filter, tap, channel), or for a weight gradient (filter, block of pixels, pixel)."""
    packings: tuple[Packing, ...]
    workspace_bytes: int
    across: bool = False
    """If so, `matrix` is MN-major: its first axis is the dense one, rather than its last."""
    has_slack: bool = False
    """If so, the rows of `x` may be read on to a multiple of 128 bytes. Those tail channels must not count."""
    folded_channels: int = 0
    """Where the taps along the last axis count as channels of `x`, each tap has this many."""
    spread: Window | None = None
    """This is the window of the last axis, if its taps count as channels of the output."""
    transposition: Tensor | None = None
    """If `matrix` is a transposed copy, this is its source."""
    groups: int = 1
    """The groups share out the channels of `x` and the filters."""
    merged: int = 1
    """This many groups of the convolution make one here."""
    block_diagonal: BlockDiagonal | None = None
    pairs_offset: int = 0
    """In split float32, `matrix` holds the high parts, and the pairs lie this many bytes further on."""
    shifts: tuple[int, ...] = (0,)
    """Where the taps along the last axis share their rows of `x`, each reads this many rows further on."""
    shares_x: bool = False
    """If so, those taps share their rows in a weight gradient, where they stay columns of the result."""
    images: int = 0
    """This is `Extent.images`."""
    prologue: Prologue | None = None
    """The main loop evaluates this itself, as no packing has."""
    sums_matrix: bool = False
    """If so, a weight gradient's main loop also adds up `matrix`, for the bias gradient that follows `OUT`."""
    gathers_x: bool = False
    """If so, `x` is the caller's channels-first array, with any alignment."""
    gathers_rows: bool = False
    """If so, threads rather than TMA copy the rows of a channels-last `x`."""
    gradient: Tensor | None = None
    """If a weight gradient reads this channels-first array in place, `matrix` gives only its shape."""
    loads_planes: bool = False
    """If so, TMA reads the channels-first `x` in place, and in a weight gradient `matrix` is the gradient's planes."""
    keeps_weight: bool = False
    """If so, `matrix` is a view of the caller's weight, with any strides."""
    pixel_run: int = 0
    """The main loop can store this many consecutive pixels of a channels-first result together."""
    copies_result: bool = False
    """If so, a main loop that needs no reduction stores channels-last, and a copy makes the result channels-first."""

    @cached_property
    def windows_over_x(self) -> tuple[Window, ...]:
        return tuple(map(phases.hull, self.windows)) if self.direction is Direction.TRANSPOSED else self.windows

    @cached_property
    def pixels(self) -> int:
        """Counts the pixels of one phase."""
        return self.x.shape[0] * math.prod(window.outputs for window in self.windows_over_x)

    @cached_property
    def taps(self) -> int:
        return math.prod(window.taps for window in self.windows)

    @cached_property
    def phases_and_most_taps(self) -> tuple[int, int]:
        if self.direction is not Direction.TRANSPOSED:
            return 1, self.taps
        return math.prod(map(phases.phase_count, self.windows)), math.prod(map(phases.most_taps, self.windows))

    @property
    def line_width(self) -> int:
        """With shared taps or loaded planes, the rows come in lines of this many pixels."""
        has_lines = len(self.shifts) > 1 or (self.loads_planes and self.direction is not Direction.WEIGHT)
        return self.windows_over_x[-1].outputs if has_lines else 0

    @property
    def phased_windows(self) -> tuple[Window, ...]:
        return self.windows if self.direction is Direction.TRANSPOSED else ()

    @property
    def largest_index(self) -> int:
        if self.direction is Direction.TRANSPOSED:
            return phases.largest_index(self.windows)
        return max(window.padded for window in self.windows)

    @property
    def channels(self) -> int:
        """Counts the channels of one group under one tap."""
        return self.x.shape[-1] // self.groups

    @property
    def filters(self) -> int:
        """Counts the filters of one group."""
        return self.matrix.shape[0] // self.groups

    @property
    def row_bytes(self) -> int:
        return self.channels * self.x.dtype.size

    @cached_property
    def packed_bytes(self) -> int:
        copied = sum(copy.source.nbytes + copy.target.nbytes for copy in (*self.packings, self.block_diagonal) if copy)
        return copied + self.pairs_offset + (2 * self.transposition.nbytes if self.transposition else 0)

    def extent(self, tile_k: int, grain: int) -> Extent:
        """The main loop takes the channels under a tap in whole multiples of `grain`."""
        phase_count, taps = self.phases_and_most_taps
        under_window = taps * round_up(self.channels, grain)
        if self.direction is Direction.WEIGHT:
            return Extent(self.filters, under_window, ceil_div(self.pixels, tile_k), 1, self.groups)
        return Extent(self.pixels, self.filters, ceil_div(under_window, tile_k), phase_count, self.groups, self.images)

    def sliding(self, index64: bool) -> Sliding:
        sliding = phases.sliding_towards(self.direction, self.x, self.windows, "zeros", index64)
        return sliding._replace(prologue=self.prologue.argument()) if self.prologue else sliding

    def gradient_sliding(self, index64: bool) -> Any:
        """Gives each pixel of a gathered gradient a window of its own. With no such gradient, it is empty."""
        if not self.gradient:
            return ()
        return sliding_of(self.gradient, [Window(size, 1) for size in self.gradient.shape[1:-1]], "zeros", index64)


def products_only(call: Call[ConvProblem]) -> str | None:
    if call.problem.op == "conv_backward_bias":
        return "a bias gradient has no products to tile; 'unit' adds it up at the speed of memory"
    return None


Destination = tuple[Target, list[Launch]]
"""This pairs the target of the main loop with the reduction after it, if it needs one."""


def _through_a_copy(call: Call[ConvProblem], workspace: Workspace) -> Destination:
    """To the packing kernel, the channels are pixels and each plane is a row of channels."""
    out = call.tensor(OUT)
    stored = workspace.take(out.shape, out.dtype)
    source, planes = map(planes_of, (stored, out))
    assert source
    assert planes
    return replace(Target.of(call), out=stored), [pack_launch([Packing(source, planes, ((0, 0),))])]


def _pixel_destination(
    call: Call[ConvProblem], gemm: Gemm, extent: Extent, splits: int, workspace: Workspace
) -> Destination:
    problem = call.problem
    if splits == 1 and not gemm.spread and not problem.gathers_copies:
        return _through_a_copy(call, workspace) if gemm.copies_result else (Target.of(call), [])
    if gemm.images:
        raise ConfigError("statistics need the whole sum in the main loop's epilogue")
    # A transposed problem that was folded has become a forward GEMM.
    space = (window.size if gemm.direction is Direction.TRANSPOSED else window.outputs for window in gemm.windows)
    shape = (splits, problem.batch, *space, round_up(extent.columns * gemm.groups, reduction.RUN))
    partials, launches = reduction.pixel_partials(call, workspace, shape, gemm.spread)
    return Target.for_partials(partials), launches


def _weight_destination(
    call: Call[ConvProblem], gemm: Gemm, extent: Extent, splits: int, workspace: Workspace
) -> Destination:
    out = call.tensor(OUT)
    rows = out.merged(1, len(out.shape))
    if splits == gemm.merged == 1 and rows and rows.last_axis_is_dense and rows.shape[-1] == extent.columns:
        return Target(rows), []
    is_only_reordered = splits == gemm.merged == 1 and not gemm.folded_channels and can_reorder(out)
    dtype = out.dtype if is_only_reordered else call.problem.dtype.accumulator
    partials = workspace.take((splits, out.shape[0], extent.columns), dtype)
    size = partials.dtype.size
    under_window = (*(window.taps for window in gemm.windows), extent.columns // gemm.taps)
    *outer_taps, last_tap, _ = dense_strides(under_window, size)
    strides = (*partials.strides[:2], *outer_taps, gemm.folded_channels * size or last_tap, size)
    by_taps = replace(partials, shape=(splits, *out.shape), strides=strides)
    if gemm.merged == 1 and (launch := weight_reduce_launch(by_taps, out)):
        return Target.for_partials(partials), [launch]
    if gemm.merged > 1:  # Only the blocks on the diagonal count.
        out = out.divided(0, gemm.groups).divided(1, gemm.merged)
        by_taps = by_taps.divided(1, gemm.groups).divided(2, gemm.merged)
        split, group, block, *rest = by_taps.strides
        by_taps = replace(by_taps, strides=(split, group, block + out.shape[-1] * size, *rest))
    return Target.for_partials(partials), [
        reduction.reduce_launch(by_taps, Target(out), call.limits, may_transpose=True)
    ]


def gemm_schedule(
    call: Call[ConvProblem],
    gemm: Gemm,
    config: GemmConfig,
    extent: Extent,
    run: int,
    main: Callable[[Epilogue, Output], Launch],
    preparations: Sequence[Launch] = (),
) -> Schedule:
    """Puts the packing before a main loop whose threads hold `run` consecutive columns, and the reduction after it.

    The main loop's own `preparations` come last before it.
    """
    workspace = Workspace(gemm.workspace_bytes)
    destination = _weight_destination if gemm.direction is Direction.WEIGHT else _pixel_destination
    target, after = destination(call, gemm, extent, extent.split(config.splits)[1], workspace)
    partials: Any = ()
    if gemm.images:
        tiles = extent.row_tiles(config.tile_m) // gemm.images * extent.phases
        summaries = workspace.take((gemm.images, tiles, target.out.shape[-1], statistics.SLOTS), FLOAT32)
        partials = statistics.Partials(summaries.pointer, target.out.shape[-1], extent.phases)
        after.append(statistics.merge_launch(summaries, target))
    if gemm.sums_matrix:
        column_tiles = ceil_div(extent.columns, config.tile_n)
        parts = extent.split(config.splits)[1] * column_tiles * BIAS_PARTS_PER_TILE
        sums = workspace.take((parts, 1, 1, round_up(gemm.filters, 8)), FLOAT32)
        partials = statistics.Partials(sums.pointer, sums.shape[-1], column_tiles)
        after.append(reduction.reduce_launch(sums, Target(call.tensor(OUT + 1)), call.limits))
    target = target.by_groups(gemm.groups, 0 if gemm.direction is Direction.WEIGHT else -1, gemm.filters)
    # All offsets into the workspace stay below its size.
    index64 = needs_64_bit_indices(call.tensors, [gemm.largest_index, gemm.pixels, workspace.nbytes // 2])

    before = [pack_launch(gemm.packings)] if gemm.packings else []
    if gemm.block_diagonal:
        before.append(block_diagonal_launch(gemm.block_diagonal, gemm.pairs_offset))
    if gemm.transposition:
        before.append(transposition_launch(gemm.transposition, gemm.matrix.permuted((1, 0, 2)), gemm.pairs_offset))
    epilogue, output = output_of(
        target, run, index64, gemm.phased_windows, width=gemm.line_width, pixel_run=gemm.pixel_run
    )
    if gemm.images and not is_rolled(epilogue):
        raise ConfigError("statistics in the main loop's epilogue need whole vectors of channels")
    before += preparations
    return Schedule((*before, main(epilogue, output._replace(partials=partials)), *after), workspace.nbytes)
