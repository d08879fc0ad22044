"""A dense convolution as an implicit GEMM: pixels by channels, summed over taps and input channels.

The main loops know only a `Gemm`: aligned channels-last operands and zero padding. Everything else is settled
here, by a view where that is enough and by a packed copy where it is not. Another direction lowers to the same
form: a stride phase of backward-data is a `Gemm` with a view of the filter and a strided view of the output.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from numba_convk import ptx
from numba_convk.convolution import reduction
from numba_convk.convolution.epilogue import Epilogue, Output, output_of, partial_output_of
from numba_convk.convolution.geometry import cropped
from numba_convk.convolution.packing import Packing, pack_launch
from numba_convk.convolution.problem import WEIGHT, ConvProblem, Window, X
from numba_convk.dispatch.interface import Call
from numba_convk.integers import ceil_div, round_up
from numba_convk.ptx import Divisor
from numba_convk.runtime.launch import Launch, Schedule
from numba_convk.runtime.tensor import VECTOR_BYTES, Tensor, Workspace, needs_wide_indices

SLACK_BYTES = 128


@dataclass(frozen=True)
class Gemm:
    x: Tensor
    """(image, *space, channel)"""
    weight: Tensor
    """(filter, tap, channel)"""
    windows: tuple[Window, ...]
    packings: tuple[Packing, ...]
    workspace_bytes: int
    has_slack: bool
    """Whether rows may be read on to a multiple of `SLACK_BYTES`: there the weight has zeros, and `x` has anything."""

    @property
    def taps(self) -> int:
        return self.weight.shape[1]

    @property
    def row_bytes(self) -> int:
        """Of the channels under one tap."""
        return self.x.shape[-1] * self.x.dtype.size

    @cached_property
    def packed_bytes(self) -> int:
        return sum(packing.source.nbytes + packing.target.nbytes for packing in self.packings)


def dense_only(call: Call[ConvProblem]) -> str | None:
    if call.problem.groups > 1:
        return f"it runs dense convolutions only, and groups={call.problem.groups}"
    return None


def tensor_core_types_only(call: Call[ConvProblem]) -> str | None:
    if not (call.problem.dtype.is_half or call.problem.allow_tf32):
        return f"it takes float16, bfloat16, and float32 with allow_tf32=True, not plain {call.problem.dtype}"
    return None


def _readable(tensor: Tensor) -> bool:
    forwards = all(stride > 0 for size, stride in zip(tensor.shape, tensor.strides, strict=True) if size > 1)
    return forwards and tensor.rows_align_to(VECTOR_BYTES)


def _by_taps(weight: Tensor) -> Tensor | None:
    stride = weight.merged_stride(1, -1)
    if stride is None:
        return None
    shape = (weight.shape[0], math.prod(weight.shape[1:-1]), weight.shape[-1])
    return replace(weight, shape=shape, strides=(weight.strides[0], stride, weight.strides[-1]))


def can_fold(problem: ConvProblem) -> bool:
    return problem.windows[-1].taps > 1 and problem.windows[-1].dilation == 1


@lru_cache(maxsize=16)
def lower(call: Call[ConvProblem], fold: bool) -> Gemm:
    """With `fold`, the taps along the last axis count as channels.

    In a packed copy they are one run of memory, which a view with overlapping rows reads in place. A stem with 3
    channels and 7 taps then fills a row with 28 values, and needs its pixels aligned only at every stride.
    """
    problem, workspace, packings = call.problem, Workspace(), []
    x, windows = cropped(call.tensor(X), problem.windows)
    weight = call.tensor(WEIGHT)
    dtype = problem.dtype
    per_vector, last = VECTOR_BYTES // dtype.size, windows[-1]
    channels = round_up(problem.in_channels, per_vector // math.gcd(per_vector, last.stride) if fold else per_vector)
    no_margins = [(0, 0)] * problem.rank

    def packed(source: Tensor, margins: list[tuple[int, int]], padding_mode: str) -> Tensor:
        before, after = margins[-1]
        length = round_up(before + source.shape[-2] + after, per_vector // math.gcd(per_vector, channels))
        margins = [*margins[:-1], (before, length - before - source.shape[-2])]
        space = (size + sum(margin) for size, margin in zip(source.shape[1:-1], margins, strict=True))
        target = workspace.take((source.shape[0], *space, channels), dtype)
        packings.append(Packing(source, target, tuple(margins), padding_mode))
        return target

    made = [problem.padding_mode != "zeros" and w.padded > w.size for w in windows]
    made[-1] |= fold
    if any(made) or not _readable(x):
        x = packed(
            x, [(w.before, w.after) if m else (0, 0) for w, m in zip(windows, made, strict=True)], problem.padding_mode
        )
        windows = tuple(
            replace(w, size=w.padded, before=0, after=0) if m else w for w, m in zip(windows, made, strict=True)
        )
    if fold:
        run, step = last.taps * channels, last.stride * channels * dtype.size
        x = Tensor(x.pointer, (*x.shape[:-2], last.outputs, run), (*x.strides[:-2], step, dtype.size), dtype)
        windows = (*windows[:-1], Window(last.outputs, 1))
        taps = ceil_div(round_up(run * dtype.size, SLACK_BYTES), channels * dtype.size)
        weight = packed(weight, [*no_margins[:-1], (0, taps - last.taps)], "zeros")  # This is also the slack after x.
        weight = Tensor(weight.pointer, (*weight.shape[:-2], 1, run), (*weight.strides[:-1], dtype.size), dtype)
    elif not (_readable(weight) and _by_taps(weight)):
        weight = packed(weight, no_margins, "zeros")
    matrix = _by_taps(weight)
    assert matrix
    # Where only one operand was packed, both are read up to the true channel count.
    width = min(x.shape[-1], matrix.shape[-1])
    x, matrix = (replace(tensor, shape=(*tensor.shape[:-1], width)) for tensor in (x, matrix))
    return Gemm(x, matrix, windows, tuple(packings), workspace.nbytes, has_slack=fold)


class Tiling(NamedTuple):
    """Work is numbered by pixel tile, then channel tile, then split. Each split takes `steps_each` steps of the sum."""

    splits: Divisor
    channel_tiles: Divisor
    work: int
    steps: int
    steps_each: int


def split_steps(steps: int, splits: int) -> tuple[int, int]:
    """The steps of each split, and how many splits that leaves with work to do."""
    each = ceil_div(steps, splits)
    return each, ceil_div(steps, each)


def gemm_schedule(
    call: Call[ConvProblem],
    gemm: Gemm,
    *,
    tile: tuple[int, int],
    steps: int,
    splits: int,
    run: int,
    main: Callable[[Tiling, Epilogue, Output], Launch],
) -> Schedule:
    """Puts the packing before a main loop, and the sum of its splits after it."""
    problem, workspace = call.problem, Workspace(gemm.workspace_bytes)
    steps_each, splits = split_steps(steps, splits)
    partials = None
    if splits > 1:
        shape = (splits, problem.pixels, round_up(problem.out_channels, reduction.RUN))
        partials = workspace.take(shape, problem.dtype.accumulator)
    tensors = (*call.tensors, partials, *(packing.target for packing in gemm.packings))
    wide = needs_wide_indices(tensors, (window.padded for window in gemm.windows))
    channel_tiles = ceil_div(problem.out_channels, tile[1])
    work = ceil_div(problem.pixels, tile[0]) * channel_tiles * splits
    tiling = Tiling(ptx.divisor(splits, False), ptx.divisor(channel_tiles, False), work, steps, steps_each)
    call.limits.require("tiles", work, 2**30)
    call.limits.require("steps of the sum", steps, 2**27)

    launches = [pack_launch(gemm.packings)] if gemm.packings else []
    if partials:
        launches += [
            main(tiling, *partial_output_of(partials, run, wide)),
            reduction.reduce_launch(call, partials, wide),
        ]
    else:
        launches.append(main(tiling, *output_of(call, run, wide)))
    return Schedule(tuple(launches), workspace.nbytes)


_divide = ptx.divider(False)


@ptx.device_function
def place_of(work: int, tiling: Tiling) -> tuple[int, int, int, int, int]:
    """The pixel tile, channel tile and split of a piece of work, its first step and its number of steps."""
    tile, split = _divide(work, tiling.splits)
    pixel_tile, channel_tile = _divide(tile, tiling.channel_tiles)
    first = ptx.int32(split * tiling.steps_each)
    return pixel_tile, channel_tile, split, first, min(ptx.int32(tiling.steps_each), ptx.int32(tiling.steps - first))
