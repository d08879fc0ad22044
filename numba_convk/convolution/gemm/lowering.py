"""A call is lowered to a `Gemm` by views where those are enough, and by packed copies where they are not."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from numba_convk.convolution.common.epilogue import Target
from numba_convk.convolution.common.index_maps import cropped
from numba_convk.convolution.gemm.block_diagonal import BlockDiagonal
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.in_place import PACKED, InPlace
from numba_convk.convolution.gemm.packing import Packing
from numba_convk.convolution.gemm.tiling import GemmConfig
from numba_convk.convolution.gemm.transposition import BLOCK_PIXELS
from numba_convk.convolution.pointwise.prologue import Prologue
from numba_convk.convolution.problem import GRADIENT, WEIGHT, ConvProblem, Direction, Window, X
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT32, UINT8
from numba_convk.integers import ceil_div, round_up
from numba_convk.runtime.tensor import VECTOR_BYTES, Tensor, Workspace

SLACK_BYTES = 128
MAX_SPREAD_CHANNELS = 8
MAX_MERGED_GROUPS = 64
MAX_FILTERS_FOR_PROLOGUE = 256


def _readable(tensor: Tensor | None) -> bool:
    if tensor is None:
        return False
    forwards = all(stride > 0 for size, stride in zip(tensor.shape, tensor.strides, strict=True) if size > 1)
    return forwards and tensor.rows_align_to(VECTOR_BYTES)


def _merged(tensor: Tensor, start: int, stop: int) -> Tensor:
    merged = tensor.merged(start, stop)
    assert merged
    return merged


def _with_width(tensor: Tensor, width: int) -> Tensor:
    return replace(tensor, shape=(*tensor.shape[:-1], width), strides=(*tensor.strides[:-1], tensor.dtype.size))


class _Copies:
    """This collects the packed copies of one call."""

    def __init__(self, call: Call[ConvProblem], in_place: InPlace) -> None:
        self.in_place = in_place
        self.prologue = Prologue.of(call)
        self.workspace = Workspace()
        self.packings = tuple[Packing, ...]()
        self.per_vector = VECTOR_BYTES // call.problem.dtype.size

    def packed(
        self, source: Tensor, channels: int = 0, margins: Sequence[tuple[int, int]] = (), padding_mode: str = "zeros"
    ) -> Tensor:
        """`margins` are of the last spatial axes. Each line of pixels starts at a multiple of 16 bytes."""
        channels = channels or round_up(source.shape[-1], self.per_vector)
        *outer, (before, after) = [*[(0, 0)] * (len(source.shape) - 2 - len(margins)), *margins]
        length = round_up(before + source.shape[-2] + after, self.per_vector // math.gcd(self.per_vector, channels))
        margins = (*outer, (before, length - before - source.shape[-2]))
        space = (size + sum(margin) for size, margin in zip(source.shape[1:-1], margins, strict=True))
        target = self.workspace.take((source.shape[0], *space, channels), source.dtype)
        self.packings += (Packing(source, target, margins, padding_mode),)
        return target

    def _with_prologue(self, packed: Tensor) -> Tensor:
        self.packings = (*self.packings[:-1], replace(self.packings[-1], prologue=self.prologue))
        return packed

    def readable(self, x: Tensor) -> Tensor:
        return x if self.in_place.x or (_readable(x) and not self.prologue) else self._with_prologue(self.packed(x))

    def under_windows(
        self, x: Tensor, windows: Sequence[Window], padding_mode: str, fold: bool, always: bool = False
    ) -> tuple[Tensor, tuple[Window, ...], int]:
        """Returns `x` and its windows as a main loop reads them, and with `fold` the channels of one tap.

        Folded, the taps along the last axis count as channels. In a packed copy they are one run of memory, which a
        view with overlapping rows reads in place. A stem with 3 channels and 7 taps then fills a row with 28 values,
        and needs its pixels aligned only at every stride.
        """
        x, windows = cropped(x, windows)
        if self.in_place.x:
            return x, windows, 0
        last = windows[-1]
        channels = round_up(x.shape[-1], self.per_vector // math.gcd(self.per_vector, last.stride if fold else 1))
        made = [padding_mode != "zeros" and window.padded > window.size for window in windows]
        made[-1] |= fold
        if always or self.prologue or any(made) or not _readable(x):
            margins = [(w.before, w.after) if is_made else (0, 0) for w, is_made in zip(windows, made, strict=True)]
            x = self._with_prologue(self.packed(x, channels, margins, padding_mode))
            windows = tuple(w.over_padded() if is_made else w for w, is_made in zip(windows, made, strict=True))
            self.workspace.take((SLACK_BYTES,), UINT8)
        if not fold:
            return x, windows, 0
        size = x.dtype.size
        shape = (*x.shape[:-2], last.outputs, last.taps * channels)
        x = Tensor(x.pointer, shape, (*x.strides[:-2], last.stride * channels * size, size), x.dtype)
        return x, (*windows[:-1], Window(last.outputs, 1)), channels

    def gemm(self, direction: Direction, x: Tensor, windows: Sequence[Window], matrix: Tensor) -> Gemm:
        if direction is not Direction.WEIGHT:  # Where only one operand was packed, both end at the true channel count.
            width = min(x.shape[-1], matrix.shape[-1])
            x, matrix = (replace(tensor, shape=(*tensor.shape[:-1], width)) for tensor in (x, matrix))
        return Gemm(
            direction, x, tuple(windows), matrix, self.packings, self.workspace.nbytes, gathers_x=self.in_place.x
        )


def _forward(
    call: Call[ConvProblem],
    copies: _Copies,
    x: Tensor,
    weight: Tensor,
    windows: Sequence[Window],
    mode: str,
    fold: bool,
    copies_weight: bool = False,
) -> Gemm:
    problem = call.problem
    last = windows[-1]
    x, windows, channels = copies.under_windows(x, windows, mode, fold)
    if fold:  # The weight gets zeros for the tail channels of x.
        taps = ceil_div(round_up(x.shape[-1] * x.dtype.size, SLACK_BYTES), channels * x.dtype.size)
        weight = copies.packed(weight, channels, [(0, taps - last.taps)])
        weight = _with_width(replace(weight, shape=(*weight.shape[:-2], 1, channels)), x.shape[-1])
    elif copies_weight or not (copies.in_place.weight or _readable(weight.merged(1, problem.rank + 1))):
        weight = copies.packed(weight)
    gemm = copies.gemm(Direction.FORWARD, x, windows, _merged(weight, 1, problem.rank + 1))
    return replace(gemm, has_slack=fold, folded_channels=channels, keeps_weight=copies.in_place.weight)


def _spreads(call: Call[ConvProblem]) -> bool:
    """With few output channels, the taps along the last axis count as more of them, and the reduction adds them up.

    Each pixel of the source is then read once for all those taps.
    """
    problem = call.problem
    last = call.problem.windows[-1]
    windows = problem.gradient_windows
    image_bytes = math.prod(window.size for window in windows[:-1]) * last.outputs * last.taps * problem.in_channels
    fits = 2 * image_bytes * problem.dtype.accumulator.size * ceil_div(problem.batch, 8) <= call.workspace_limit
    return fits and last.taps > 1 and problem.in_channels <= min(MAX_SPREAD_CHANNELS, problem.out_channels // 4)


def _transposed(call: Call[ConvProblem], copies: _Copies, fold: bool, reads_across: bool) -> Gemm:
    problem = call.problem
    rank = call.problem.rank
    x = call.tensor(X)
    weight = call.tensor(WEIGHT)
    windows = problem.gradient_windows
    tap_axes = range(1, rank + 1)
    if fold:
        mirrored = [Window(w.outputs, w.taps, 1, w.dilation, w.reach - w.before, w.reach - w.after) for w in windows]
        flipped = weight.flipped(tap_axes).permuted((rank + 1, *tap_axes, 0))
        return _forward(call, copies, x, flipped, mirrored, "zeros", True)
    spread = windows[-1] if _spreads(call) else None
    x = copies.readable(x)
    keeps_weight = copies.in_place.weight and not spread
    across = reads_across and not spread and not keeps_weight and _readable(weight.merged(1, rank + 1))
    if across or keeps_weight:
        matrix = _merged(weight, 1, rank + 1).permuted((2, 1, 0))
    elif weight.last_axis_is_outer and not spread:  # In PyTorch's order, neighbouring lanes of the copy take the taps.
        matrix = _merged(copies.packed(weight.permuted((rank + 1, *tap_axes, 0))), 1, rank + 1)
    else:  # With the taps outermost, neighbouring lanes of the copy read neighbouring channels.
        by_taps = copies.packed(weight.permuted((*tap_axes, rank + 1, 0)))
        by_taps = replace(by_taps, shape=(1, *by_taps.shape), strides=(0, *by_taps.strides))
        columns_from = rank if spread else rank + 1
        matrix = _merged(_merged(by_taps, columns_from, rank + 2), 0, columns_from).permuted((1, 0, 2))
    windows = (*windows[:-1], Window(spread.outputs, 1)) if spread else windows
    gemm = copies.gemm(Direction.TRANSPOSED, x, windows, matrix)
    return replace(gemm, across=across, spread=spread, keeps_weight=keeps_weight)


def _weight_gradient(call: Call[ConvProblem], copies: _Copies, fold: bool, reads_across: bool) -> Gemm:
    """Here channels are rows and columns of the result, so both operands are read in whole vectors."""
    problem = call.problem
    gradient = call.tensor(GRADIENT)
    is_ragged = problem.in_channels % copies.per_vector > 0
    x, windows, channels = copies.under_windows(call.tensor(X), problem.windows, problem.padding_mode, fold, is_ragged)
    has_slack = bool(copies.packings)
    if copies.in_place.gradient:
        matrix = replace(gradient, shape=(problem.out_channels, 1, problem.pixels), strides=(0, 0, 0))
    elif reads_across:
        if problem.out_channels % copies.per_vector or not _readable(gradient.merged(0, problem.rank + 1)):
            gradient = copies.packed(gradient)
        rows = _merged(gradient, 0, problem.rank + 1)
        matrix = replace(
            rows, shape=(problem.out_channels, 1, problem.pixels), strides=(x.dtype.size, 0, rows.strides[0])
        )
    else:
        shape = (ceil_div(problem.pixels, BLOCK_PIXELS), problem.out_channels, BLOCK_PIXELS)
        matrix = copies.workspace.take(shape, FLOAT32).permuted((1, 0, 2))
    return replace(
        copies.gemm(Direction.WEIGHT, x, windows, matrix),
        across=reads_across and not copies.in_place.gradient,
        gradient=gradient if copies.in_place.gradient else None,
        has_slack=has_slack,
        folded_channels=channels,
        transposition=None if reads_across else gradient,
    )


def _grouped(call: Call[ConvProblem], copies: _Copies, merged: int) -> Gemm:
    """K runs over taps and channels. A row may run on into the next group's channels, as the weight has zeros there."""
    problem = call.problem
    rank = call.problem.rank
    x = call.tensor(X)
    weight = call.tensor(WEIGHT).divided(0, problem.groups)
    if problem.direction is Direction.FORWARD:
        x, windows, _ = copies.under_windows(x, problem.windows, problem.padding_mode, fold=False)
    else:
        x = copies.readable(x)
        windows = problem.gradient_windows
        weight = weight.permuted((0, rank + 2, *range(2, rank + 2), 1))
    row = round_up(merged * weight.shape[-1], SLACK_BYTES // x.dtype.size)
    matrix = copies.workspace.take((problem.result_shape[-1], math.prod(weight.shape[2:-1]), row), x.dtype)
    gemm = Gemm(
        problem.direction,
        x if copies.in_place.x else _with_width(x, call.tensor(X).shape[-1]),
        windows,
        matrix,
        copies.packings,
        copies.workspace.nbytes,
    )
    return replace(gemm, block_diagonal=BlockDiagonal(weight, matrix, merged), gathers_x=copies.in_place.x)


def mergings(problem: ConvProblem) -> list[int]:
    """Lists how many groups can make one, which must start at a multiple of 16 bytes or be the only one."""
    channels = problem.weight_shape[-1]
    filters = problem.out_channels // problem.groups
    read = {Direction.FORWARD: channels, Direction.TRANSPOSED: filters}.get(
        problem.direction, math.gcd(channels, filters)
    )
    counts = (count for count in range(1, min(problem.groups, MAX_MERGED_GROUPS) + 1) if problem.groups % count == 0)
    return [n for n in counts if n * read * problem.dtype.size % VECTOR_BYTES == 0] or [problem.groups]


def merging_for(problem: ConvProblem, config: GemmConfig) -> int:
    """Merges as many groups as one tile has filters for."""
    is_weight = problem.direction is Direction.WEIGHT
    filters = problem.out_channels if is_weight else problem.result_shape[-1]
    most = (config.tile_m if is_weight else config.tile_n) * problem.groups // filters
    counts = mergings(problem)
    return max((count for count in counts if count <= most), default=counts[0])


def can_fold(call: Call[ConvProblem]) -> bool:
    problem = call.problem
    last = call.problem.windows[-1]
    if problem.direction is Direction.TRANSPOSED:
        # With a stride of 1 it is a forward convolution with the filter mirrored.
        mirrors = all(w.stride == 1 and max(w.before, w.after) <= w.reach for w in problem.gradient_windows)
        if not mirrors or _spreads(call):
            return False
    return last.taps > 1 and last.dilation == problem.groups == 1


def _lowered(
    call: Call[ConvProblem], copies: _Copies, fold: bool, reads_across: bool, merged: int, split_float32: bool
) -> Gemm:
    problem = call.problem
    if problem.groups > 1:
        gemm = (
            _weight_gradient(call, copies, False, reads_across)
            if problem.direction is Direction.WEIGHT
            else _grouped(call, copies, merged)
        )
        return replace(gemm, groups=problem.groups // merged, merged=merged, has_slack=False)
    if problem.direction is Direction.FORWARD:
        return _forward(
            call,
            copies,
            call.tensor(X),
            call.tensor(WEIGHT),
            problem.windows,
            problem.padding_mode,
            fold,
            split_float32,
        )
    gradient_of = _transposed if problem.direction is Direction.TRANSPOSED else _weight_gradient
    return gradient_of(call, copies, fold, reads_across)


def _with_split_float32(gemm: Gemm) -> Gemm:
    """The matrix is the last copy in the workspace, and its pairs follow it."""
    distance = gemm.workspace_bytes - gemm.matrix.pointer.offset
    packings = tuple(
        replace(one, pairs_offset=distance) if one.target.pointer == gemm.matrix.pointer else one
        for one in gemm.packings
    )
    return replace(gemm, packings=packings, workspace_bytes=gemm.workspace_bytes + distance, pairs_offset=distance)


@lru_cache(maxsize=32)
def lower(
    call: Call[ConvProblem],
    fold: bool,
    reads_across: bool,
    merged: int,
    split_float32: bool = False,
    in_place: InPlace = PACKED,
) -> Gemm:
    """`reads_across` says whether the main loop takes a `Gemm.matrix` whose first axis is the dense one."""
    gemm = _lowered(call, _Copies(call, in_place), fold, reads_across, merged, split_float32)
    if (target := Target.of(call)).statistics:
        gemm = replace(gemm, images=target.images_apart)
    return _with_split_float32(gemm) if split_float32 else gemm


def with_prologue_in_main_loop(gemm: Gemm) -> Gemm:
    """A layer of one tap with no padding loads each element once per column tile, so its prologue needs no copy."""
    first, *others = gemm.packings or (None,)
    if not (first and first.prologue and gemm.direction is Direction.FORWARD and _readable(first.source)):
        return gemm
    is_pointwise = all(window.taps == 1 and window.padded == window.size for window in first.prologue.problem.windows)
    is_plain = first.source.shape == gemm.x.shape and gemm.channels % 2 == 0 and not gemm.block_diagonal
    if not (is_pointwise and is_plain and gemm.x.dtype.is_half and gemm.filters <= MAX_FILTERS_FOR_PROLOGUE):
        return gemm
    workspace_bytes = gemm.workspace_bytes if others else 0
    return replace(
        gemm, x=first.source, packings=tuple(others), workspace_bytes=workspace_bytes, prologue=first.prologue
    )


def with_shared_taps(gemm: Gemm, multiple: int) -> Gemm:
    """With a stride of 1, the next tap along the last axis reads what this one reads for the next pixel.

    So that this holds at the end of a line too, the pixels run over the padded line, and the results of those that are
    no output are dropped. The zeros before a line also serve as those after the last. A line's length is
    a `multiple`, and so is the number of zeros before it if `x` is gathered, so that no vector straddles an edge.
    """
    last = gemm.windows[-1]
    over_x = gemm.windows_over_x[-1]
    if gemm.direction is Direction.WEIGHT or last.taps == 1 or last.stride > 1:
        return gemm
    extra = -over_x.before % multiple if gemm.gathers_x else 0
    before = over_x.before + extra
    width = round_up(over_x.padded + extra - max(min(before, over_x.after, over_x.reach), 0), multiple)
    after = width - before - over_x.size
    shifts = tuple(range(extra, extra + last.reach + 1, last.dilation))
    if gemm.direction is Direction.TRANSPOSED:
        line = Window(width, 1, before=-before, after=-after)
        shifts = shifts[::-1]
    else:
        line = Window(over_x.size, 1, before=before, after=after)
    return replace(gemm, windows=(*gemm.windows[:-1], line), shifts=shifts)
