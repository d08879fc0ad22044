"""`stencil` filters images, volumes and signals of one to four channels. This module plans its kernel's launch."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.cost import kernel_time
from numba_convk.convolution.common.epilogue import Target, output_of
from numba_convk.convolution.common.index_maps import cropped, sliding_of, view_of
from numba_convk.convolution.problem import BIAS, OUT, RESIDUAL, WEIGHT, ConvProblem, Window, X
from numba_convk.convolution.stencil.accumulation import RUN, Arithmetic, Halo, Shape
from numba_convk.convolution.stencil.kernel import Extras, StencilKey, Tiles, bits_of, conv_stencil
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.estimates import Fitted, slowest
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import DType
from numba_convk.integers import ceil_div, power_of_two_above, round_up
from numba_convk.ptx import accumulation
from numba_convk.runtime.gpu_models import fma_per_clock
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import Tensor, dense_strides, needs_64_bit_indices

MAX_CHANNELS = 4
MAX_STEP = 4
"""Stride and dilation along the last axis are limited, as a thread holds all that lies between what it reads."""

PIECE = 16


@dataclass(frozen=True, eq=False)
class StencilConfig(Config):
    strategy = "stencil"
    rows: int
    columns: int
    """One thread computes `rows` by `columns` outputs."""
    lanes: int
    """This many threads lie along the last axis."""
    depth: int
    """In 3D, a block's rows are spread over this many planes."""
    warps: int


class Numbers(NamedTuple):
    real: DType
    arithmetic: Arithmetic = Arithmetic()
    fill: float = 0.0


class Blocking(NamedTuple):
    """A blocking is what a config comes to on one call."""

    shape: Shape
    tile: tuple[int, ...]
    taps: tuple[int, ...]
    """One pass covers this many taps along each axis."""
    passes: tuple[int, ...]
    spans: tuple[int, ...]
    """These are the halo's extents. The last counts elements, not pixels."""

    @property
    def weight_row(self) -> int:
        return round_up(self.taps[-1] * self.shape.weights_per_tap, RUN)

    @property
    def weight_count(self) -> int:
        return math.prod(self.taps[:-1]) * self.weight_row

    @property
    def shared_bytes(self) -> int:
        return (math.prod(self.spans) + self.weight_count) * self.shape.real.size

    @property
    def registers(self) -> int:
        shape = self.shape
        values = shape.rows * (
            shape.span(shape.columns, shape.piece) + shape.columns * shape.out_channels * (1 + shape.chunked)
        )
        return values * shape.real.size // 4 + 32

    @property
    def halo(self) -> Halo:
        size = self.shape.real.size
        elements = math.prod(self.spans)
        return Halo(
            _divisors(self.taps),
            _divisors(self.spans),
            (*dense_strides(self.spans, size)[:-1], self.shape.in_channels * size),
            ptx.divisor(self.spans[-1] // RUN, False),
            elements // RUN,
            elements * size,
            ptx.divisor(self.weight_row, False),
            self.weight_count,
            self.taps[-2] * self.weight_row,
        )


def _target(call: Call[ConvProblem]) -> tuple[Target, bool]:
    """Returns the target without the bias, which the kernel adds, and whether its rows are whole runs of memory."""
    out, residual = (_as_planes(call.tensors[slot] or call.tensor(OUT)) for slot in (OUT, RESIDUAL))
    out_rows, residual_rows = _whole_rows(out), _whole_rows(residual)
    whole_rows = bool(out_rows and residual_rows)
    out, residual = (out_rows, residual_rows) if out_rows and residual_rows else (out, residual)
    return Target(out, None, residual if call.problem.residual else None, call.problem.activation), whole_rows


def _divisors(counts: Sequence[int]) -> tuple[ptx.Divisor, ...]:
    return tuple(ptx.divisor(count, False) for count in counts)


def _as_planes(tensor: Tensor) -> Tensor:
    """A batch of signals is one image, with a filter of one row."""
    return tensor.divided(0, 1) if len(tensor.shape) == 3 else tensor


def _source(call: Call[ConvProblem]) -> tuple[Tensor, tuple[Window, ...]]:
    x, windows = cropped(call.tensor(X), call.problem.windows)
    return _as_planes(x), windows if len(windows) > 1 else (Window(max(call.problem.batch, 1), 1), *windows)


def _whole_rows(tensor: Tensor) -> Tensor | None:
    return tensor.merged(len(tensor.shape) - 2, len(tensor.shape))


def _load_vector(x: Tensor) -> int:
    rows = _whole_rows(x)
    vector = RUN
    if not (rows and rows.last_axis_is_dense):
        return 0
    while not rows.rows_align_to(min(vector * x.dtype.size, 16)):
        vector //= 2
    return vector


class _Fit(Fitted):
    piece_instructions = 20
    output_instructions = 3
    warp_instructions = 200
    copy_instructions = 30
    vector_load_instructions = 80
    scalar_load_instructions = 150
    cache_bytes_per_clock = 24
    issue_factor = 1.15


class Stencil(Strategy[ConvProblem, StencilConfig]):
    name = "stencil"

    def numbers(self, call: Call[ConvProblem]) -> Numbers:
        return Numbers(call.problem.dtype.accumulator)

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        problem = call.problem
        last = call.problem.windows[-1]
        if max(problem.in_channels, problem.out_channels) > MAX_CHANNELS:
            return f"it takes 1 to {MAX_CHANNELS} channels, not {problem.in_channels} in and {problem.out_channels} out"
        if max(last.stride, last.dilation) > MAX_STEP:
            return f"its last stride and dilation end at {MAX_STEP}, but are {last.stride} and {last.dilation}"
        if problem.prologue:
            return "it copies its tile as it is, and so takes no prologue"
        if call.tensors[OUT + 1 :]:
            return "its vectors span several pixels, so its epilogue takes no tensor but the residual"
        return None

    def _copies_directly(self, call: Call[ConvProblem]) -> bool:
        x = _source(call)[0]
        return x.dtype == self.numbers(call).real and _load_vector(x) == RUN and call.limits.capability >= (8, 0)

    def blocking(self, call: Call[ConvProblem], config: StencilConfig) -> Blocking:
        problem = call.problem
        x, windows = _source(call)
        numbers = self.numbers(call)
        *outer, last = windows
        short = PIECE if problem.in_channels * last.dilation * numbers.real.size <= 8 else RUN
        piece = (
            last.taps
            if last.taps < 2 * short and last.reach * problem.in_channels * numbers.real.size <= 256
            else min(short, last.taps)
        )
        room = call.limits.shared_for(1 if numbers.arithmetic.unfused else 2)  # Passes change the order of the sum.
        shape = Shape(
            numbers.real,
            numbers.arithmetic,
            len(windows),
            problem.in_channels,
            problem.out_channels,
            problem.groups,
            config.rows,
            config.columns,
            last.stride,
            last.dilation,
            piece,
            has_pieces=last.taps > piece,
            is_ragged=last.taps % piece > 0,
            lead=-last.before * problem.in_channels % max(_load_vector(x), 1),
            chunked=problem.terms > accumulation.MAX_FMA_TERMS and numbers.real.size == 4,
        )
        rows = max(32 * config.warps // config.lanes, 1) * config.rows
        depth = math.gcd(config.depth, rows)
        tile = (*((depth, rows // depth) if len(outer) > 1 else (rows,)), config.lanes * config.columns)
        taps = [*(window.taps for window in outer), round_up(last.taps, piece)]
        while True:
            spans = [(n - 1) * w.stride + (t - 1) * w.dilation + 1 for n, t, w in zip(tile, taps, outer, strict=False)]
            passes = tuple(ceil_div(window.taps, count) for window, count in zip(windows, taps, strict=True))
            blocking = Blocking(shape, tile, tuple(taps), passes, (*spans, shape.span(tile[-1], taps[-1])))
            grains = [*[1] * len(outer), piece]
            shrinkable = [axis for axis, grain in enumerate(grains) if taps[axis] > grain]
            if blocking.shared_bytes <= room or not shrinkable:
                return blocking
            axis = max(shrinkable, key=lambda a: taps[a] * windows[a].dilation / tile[a])
            taps[axis] = round_up(ceil_div(taps[axis], 2), grains[axis])
            shape = replace(shape, arithmetic=replace(shape.arithmetic, from_the_middle=False))

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        return {
            "rows": (1, 2, 4, 8),
            "columns": (4, 8, 12, 20),
            "lanes": (4, 8, 16, 32, 64, 128, 256),
            "depth": (1, 2, 4, 8) if call.problem.rank == 3 else (1,),
            "warps": (2, 4, 8),
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[StencilConfig]:
        *outer, last = _source(call)[1]
        depths = (1, 4) if len(outer) > 1 and outer[0].taps > 1 else (1,)
        for (rows, columns), depth in itertools.product(((1, 4), (2, 4), (4, 4), (1, 12), (2, 12), (1, 20)), depths):
            widest = power_of_two_above(ceil_div(last.outputs, columns))
            for lanes in sorted({min(count, widest) for count in (8, 32, 128)}):
                config = StencilConfig(rows, columns, lanes, depth, warps=4)
                if (rows, columns) == (1, 4) or self.blocking(call, config).registers <= 128:
                    yield config
        # These need the least shared memory.
        yield from (StencilConfig(1, RUN, lanes, depth=1, warps=1) for lanes in (1, 4))

    def estimate(self, call: Call[ConvProblem], config: StencilConfig) -> float:
        x, windows = _source(call)
        blocking = self.blocking(call, config)
        shape = blocking.shape
        words = shape.real.size / 4
        blocks = x.shape[0] * math.prod(
            ceil_div(w.outputs, size) for w, size in zip(windows, blocking.tile, strict=True)
        )
        pieces = math.prod(window.taps for window in windows[:-1]) * ceil_div(windows[-1].taps, shape.piece)
        weights = shape.piece * shape.weights_per_tap
        outputs = config.rows * config.columns
        reads = config.rows * shape.span(config.columns, shape.piece) / RUN
        runs = math.prod(blocking.passes) * math.prod(blocking.spans) / RUN / 32
        products = outputs * weights * 128 / fma_per_clock(call.limits, shape.real)
        each_piece = products + reads + weights / RUN + _Fit.piece_instructions
        stores = _Fit.output_instructions * outputs * shape.out_channels
        issue = config.warps * (pieces * each_piece + stores + _Fit.warp_instructions)
        if self._copies_directly(call):
            issue += runs * _Fit.copy_instructions
        else:
            issue += runs * (_Fit.vector_load_instructions if _load_vector(x) else _Fit.scalar_load_instructions)
        # Lanes an even number of runs apart meet in the banks of shared memory.
        conflicts = math.gcd(int(config.columns * shape.stride * shape.in_channels * words) // RUN, 8)
        banks = config.warps * pieces * (4 * reads * max(words, conflicts) + weights / RUN) + 4 * runs * words
        issue *= max(4 / config.warps, 1)  # Small blocks cannot fill a multiprocessor.
        cached = runs * 32 * RUN * x.dtype.size / _Fit.cache_bytes_per_clock
        return kernel_time(
            call, ceil_div(blocks, call.limits.multiprocessors) * slowest(_Fit.issue_factor * issue / 4, banks, cached)
        )

    def _checked_blocking(self, call: Call[ConvProblem], config: StencilConfig) -> Blocking:
        limits = call.limits
        threads = 32 * config.warps
        config.require("columns", multiple_of=RUN)
        config.require("lanes", among=tuple(2**bits for bits in range(11)))
        config.require("warps", multiple_of=ceil_div(config.lanes, 32), because=f"with lanes={config.lanes}")
        limits.require("threads per block", threads, limits.threads_per_block)
        blocking = self.blocking(call, config)
        limits.require("registers per thread", blocking.registers, registers_per_thread(threads))
        limits.require("bytes of shared memory per block", blocking.shared_bytes, limits.shared_for(1))
        limits.require("passes over the filter", math.prod(blocking.passes), 2**30)
        return blocking

    def schedule(self, call: Call[ConvProblem], config: StencilConfig) -> Schedule:
        problem = call.problem
        threads = 32 * config.warps
        blocking = self._checked_blocking(call, config)
        x, windows = _source(call)
        weight = call.tensor(WEIGHT)
        bias = call.tensors[BIAS]
        reaches = (2 * w.padded + size * w.stride for w, size in zip(windows, blocking.tile, strict=True))
        index64 = needs_64_bit_indices(call.tensors, (n * problem.in_channels for n in reaches))
        target, whole_rows = _target(call)
        epilogue, output = output_of(target, RUN if whole_rows else 1, index64)

        counts = [ceil_div(window.outputs, size) for window, size in zip(windows, blocking.tile, strict=True)]
        passes = blocking.passes
        tiles = Tiles(
            _divisors(counts),
            _divisors(blocking.tile),
            ptx.divisor(config.lanes, False),
            _divisors(passes),
            math.prod(passes),
        )
        extras = Extras(bias.pointer if bias else 0, bias.strides[0] if bias else 0, bits_of(self.numbers(call).fill))
        dtypes = (x.dtype, weight.dtype, bias.dtype if bias else None)
        loads = (problem.padding_mode, _load_vector(x), self._copies_directly(call))
        key = StencilKey(blocking.shape, threads, tiles.pass_count > 1, *dtypes, *loads, epilogue, whole_rows)
        weight = weight.divided(1, 1) if problem.rank == 1 else weight
        arguments = (
            sliding_of(x, windows, problem.padding_mode, index64),
            view_of(weight),
            extras,
            tiles,
            blocking.halo,
            output,
        )
        kernel = Kernel(conv_stencil, key, threads, shared_bytes=blocking.shared_bytes)
        return Schedule((Launch(kernel, x.shape[0] * math.prod(counts), arguments),))
