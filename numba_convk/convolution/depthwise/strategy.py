"""`depthwise` runs convolutions with one filter per channel, in every direction. It reads any strides in place."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from numba_convk import ptx
from numba_convk.convolution.common import phases
from numba_convk.convolution.common.cost import kernel_time
from numba_convk.convolution.common.epilogue import Target, output_of
from numba_convk.convolution.common.index_maps import View, sliding_of, source_of, view_of
from numba_convk.convolution.common.reduction import pixel_partials, reduce_launch
from numba_convk.convolution.depthwise.kernels import (
    DepthwiseKey,
    Filters,
    Patches,
    Shares,
    conv_depthwise,
    conv_depthwise_weight,
)
from numba_convk.convolution.depthwise.sliding_windows import Patch, Strip
from numba_convk.convolution.gemm.implicit_gemm import products_only
from numba_convk.convolution.gemm.packing import Packing, pack_launch
from numba_convk.convolution.pointwise.prologue import Prologue
from numba_convk.convolution.problem import GRADIENT, OUT, WEIGHT, ConvProblem, Direction, X
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.estimates import Fitted, slowest
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.errors import ConfigError
from numba_convk.integers import ceil_div
from numba_convk.ptx import accumulation
from numba_convk.runtime.gpu_models import fma_per_clock
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import Tensor, Workspace, needs_64_bit_indices, widest_vector

MAX_TAPS = 63
MAX_TRANSPOSED_STRIDE = 32
"""The limits on taps and stride apply to the last axis, which is unrolled."""

MAX_PRODUCTS = 2048
"""A patch with more products would not stay in the instruction cache."""


@dataclass(frozen=True, eq=False)
class DepthwiseConfig(Config):
    strategy = "depthwise"
    rows: int
    """A thread has this many outputs along the last axis but one. With 1, the taps along it are not unrolled."""
    columns: int
    """A thread has this many outputs along the last axis."""
    vector: int
    """A thread has this many channels, as far as the arrays are aligned for it."""
    lanes: int
    """At most this many threads lie side by side along the channels."""
    warps: int
    resident: int


@dataclass(frozen=True, eq=False)
class DepthwiseWeightConfig(DepthwiseConfig):
    splits: int
    """The pixels are cut into this many split-K slices."""


C = TypeVar("C", bound=DepthwiseConfig)


def _extents(problem: ConvProblem) -> tuple[int, ...]:
    if problem.direction is Direction.TRANSPOSED:
        return tuple(window.size for window in problem.gradient_windows)
    return problem.output_shape[1:-1]


def _channels(problem: ConvProblem) -> int:
    return problem.in_channels if problem.direction is Direction.TRANSPOSED else problem.out_channels


def _widest_vector(call: Call[ConvProblem]) -> int:
    problem = call.problem
    read = [source_of(call)[0], *[call.tensor(GRADIENT)] * (problem.direction is Direction.WEIGHT)]
    return widest_vector(8 if problem.in_channels == problem.out_channels else 1, *read)


def _patch(call: Call[ConvProblem], config: DepthwiseConfig, index64: bool = False) -> Patch:
    problem = call.problem
    windows = source_of(call)[1]
    transposed = problem.direction is Direction.TRANSPOSED
    rows = Strip.of(windows[-2], config.rows, transposed) if config.rows > 1 and problem.rank > 1 else None
    padding_mode = problem.padding_mode if problem.padding_holds_copies and not transposed else "zeros"
    columns = Strip.of(windows[-1], config.columns, transposed)
    vector = math.gcd(config.vector, _widest_vector(call))
    prologue = Prologue.of(call)
    key = prologue.key(vector) if prologue else None
    return Patch(problem.dtype, problem.rank, index64, padding_mode, rows, columns, vector, key)


def _patch_counts(problem: ConvProblem, patch: Patch) -> list[int]:
    sizes = (*[1] * patch.walked_axes, *(strip.outputs for strip in (patch.rows, patch.columns) if strip))
    return [ceil_div(extent, size) for extent, size in zip(_extents(problem), sizes, strict=True)]


def _lanes_and_bands(problem: ConvProblem, config: DepthwiseConfig, patch: Patch) -> tuple[int, int]:
    vectors = _channels(problem) // patch.vector
    bands = ceil_div(vectors, min(config.lanes, 32 * config.warps))
    return ceil_div(vectors, bands), bands


def _patches(problem: ConvProblem, config: DepthwiseConfig, patch: Patch) -> Patches:
    lanes, bands, multiplier, *counts = (
        ptx.divisor(count, patch.index64)
        for count in (
            *_lanes_and_bands(problem, config, patch),
            _channels(problem) // problem.groups,
            *_patch_counts(problem, patch),
        )
    )
    return Patches(lanes, bands, tuple(counts), _extents(problem), problem.batch, _channels(problem), multiplier)


def _registers(problem: ConvProblem, patch: Patch) -> int:
    inputs = patch.columns.slots * patch.vector
    return (patch.output_count + patch.tap_count + inputs // 2) * problem.dtype.accumulator.size // 4 + 24


def _fits(call: Call[ConvProblem], patch: Patch, registers: int, read_bytes: int) -> bool:
    """The bytes are limited too, as the compiler starts all loads of a patch together, whatever that spills."""
    loaded = patch.height.slots * patch.columns.slots * patch.vector * call.problem.dtype.size
    share = 1 if call.limits.capability >= (8, 0) else 5 / 8  # Code for Turing spills sooner.
    return _registers(call.problem, patch) <= registers and loaded <= share * read_bytes


class _Fit(Fitted):
    access_instructions = 4
    tap_instructions = 2
    round_instructions = 20
    gradient_round_instructions = 40
    patch_instructions = 100
    round_latency = 700
    issue_factor = 1.3
    cache_factor = 1.5


class _Depthwise(Strategy[ConvProblem, C]):
    name = "depthwise"

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        problem = call.problem
        last = call.problem.windows[-1]
        inputs, outputs = problem.in_channels, problem.out_channels
        inputs, outputs = (outputs, inputs) if problem.op == "conv_transpose" else (inputs, outputs)
        if inputs != problem.groups:
            return (
                f"it needs one group per input channel, but groups={problem.groups}, the input has {inputs} channels, "
                f"the output {outputs}, and the weight {problem.weight_shape[-1]} per group"
            )
        if last.taps > MAX_TAPS:
            return f"it takes up to {MAX_TAPS} taps along the last axis, not {last.taps}"
        if problem.direction is Direction.TRANSPOSED and last.stride > MAX_TRANSPOSED_STRIDE:
            return f"it takes strides up to {MAX_TRANSPOSED_STRIDE} along the last axis, not {last.stride}"
        return products_only(call)

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        return {
            "rows": (1, 2, 4, 8) if call.problem.rank > 1 else (1,),
            "columns": (1, 2, 4, 7, 8, 14, 16),
            "vector": [count for count in (1, 2, 4, 8) if count <= _widest_vector(call)],
            "lanes": (1,) if call.problem.channels_first else (8, 16, 32, 64, 128),
            "warps": (4, 8),
            "resident": (1, 2, 3, 4, 6),
        }

    def tiles(self, call: Call[ConvProblem]) -> Iterator[tuple[DepthwiseConfig, Patch]]:
        """Small filters want square patches, and large ones a long row. Channels-first, lanes run along the row."""
        problem = call.problem
        widest = min(_widest_vector(call), 4)
        is_small = problem.rank > 1 and math.prod(window.taps for window in problem.windows[-2:]) <= 16
        shapes = [(2, 2), (2, 4), (4, 2), (4, 4)] if is_small else [(1, 7), (1, 8), (1, 14), (1, 16)]
        shapes += [(4, 1), (8, 1), (4, 2), (8, 2)] if problem.channels_first and problem.rank > 1 else []
        lanes = 1 if problem.channels_first else 16 if problem.direction is Direction.WEIGHT else 32
        for (rows, columns), vector in itertools.product([*shapes, (1, 4)], {widest, max(widest // 2, 1)}):
            config = DepthwiseConfig(rows, columns, vector, lanes, warps=4, resident=1)
            patch = _patch(call, config)
            if patch.products <= MAX_PRODUCTS // 2 and _fits(call, patch, 168, read_bytes=1024):
                yield config, patch
        smallest = DepthwiseConfig(1, 1, 1, lanes, warps=4, resident=1)
        yield smallest, _patch(call, smallest)

    def estimate(self, call: Call[ConvProblem], config: C) -> float:
        problem = call.problem
        patch = _patch(call, config)
        lanes, bands = _lanes_and_bands(problem, config, patch)
        warps = (
            problem.batch * math.prod(_patch_counts(problem, patch)) * lanes * bands / 32 / call.limits.multiprocessors
        )
        walked = source_of(call)[1][: patch.walked_axes]
        is_transposed = problem.direction is Direction.TRANSPOSED
        is_weight = problem.direction is Direction.WEIGHT
        # Taps that meet only zeros are passed over, which pays where the lanes of a warp agree on them.
        skips = not (problem.padding_holds_copies or (is_weight and problem.channels_first))
        met = (min(window.taps, window.size) if skips else window.taps for window in walked)
        rounds = math.prod(met) / math.prod(window.stride if is_transposed else 1 for window in walked)
        rounds *= problem.out_channels // problem.groups if problem.op == "conv_backward_data" else 1
        inputs = patch.height.slots * patch.columns.slots
        outputs = patch.output_count / patch.vector
        taps = patch.tap_count / patch.vector
        access = _Fit.access_instructions + patch.vector * problem.dtype.is_half
        fma_slots = 128 / fma_per_clock(call.limits, problem.dtype)
        each_round = patch.products * fma_slots + inputs * access
        if is_weight:
            each_round += outputs * access + _Fit.gradient_round_instructions
        else:
            each_round += _Fit.tap_instructions * taps + _Fit.round_instructions
        issue = (rounds * each_round + (0 if is_weight else _Fit.patch_instructions + outputs * access)) / 4
        # The cache gives 128 bytes a clock, counting the gaps between the lanes.
        apart = min(patch.columns.outputs * abs(call.tensor(X).strides[-2]), 128)
        lines = max(32 / lanes * max(lanes * patch.vector * problem.dtype.size, apart) / 128, 1)
        cached = rounds * (inputs * lines + (outputs * lines if is_weight else taps * patch.vector)) + outputs * lines
        latency = rounds * _Fit.round_latency * _registers(problem, patch) / 2048 * max(1, 16 / max(warps, 1))
        return kernel_time(call, warps * slowest(_Fit.issue_factor * issue, _Fit.cache_factor * cached, latency))

    def checked_patch(self, call: Call[ConvProblem], config: C, scratch: Tensor | None = None) -> Patch:
        problem = call.problem
        windows = source_of(call)[1]
        limits = call.limits
        is_transposed = problem.direction is Direction.TRANSPOSED
        largest = phases.largest_index(windows) if is_transposed else max(2 * w.padded + 64 * w.stride for w in windows)
        patch = _patch(call, config, needs_64_bit_indices((*call.tensors, scratch), [largest]))
        limits.require("threads per block", 32 * config.warps, limits.threads_per_block)
        limits.require(
            "registers per thread", _registers(problem, patch), registers_per_thread(32 * config.warps, config.resident)
        )
        if patch.products > MAX_PRODUCTS:
            raise ConfigError(f"config {config} unrolls {patch.products:,} products, but the most is {MAX_PRODUCTS:,}")
        return patch


class Depthwise(_Depthwise[DepthwiseConfig]):
    def shortlist(self, call: Call[ConvProblem]) -> Iterator[DepthwiseConfig]:
        for tile, patch in self.tiles(call):
            yield replace(tile, resident=3 if _fits(call, patch, 112, read_bytes=512) else 2)

    def schedule(self, call: Call[ConvProblem], config: DepthwiseConfig) -> Schedule:
        problem = call.problem
        x, windows = source_of(call)
        rank = call.problem.rank
        workspace = Workspace()
        is_transposed = problem.direction is Direction.TRANSPOSED
        accumulator = problem.dtype.accumulator
        target = Target.of(call)
        padded = None
        before = []
        after: list[Launch] = []
        if problem.gathers_copies:
            padded, after = pixel_partials(call, workspace, (1, problem.batch, *_extents(problem), _channels(problem)))
            target = Target.for_partials(padded)
        patch = self.checked_patch(call, config, padded)
        patches = _patches(problem, config, patch)

        # The weight's axes become (*taps, summed channel, group, channel of the result).
        order = (1, 0, rank + 2) if is_transposed else (rank + 2, 0, 1)
        weight = call.tensor(WEIGHT).divided(0, problem.groups).permuted((*range(2, rank + 2), *order))
        if patches.lanes.value * patch.vector > 1:  # Neighbouring lanes want neighbouring weights.
            copy = workspace.take(weight.shape, accumulator)
            before = [pack_launch([Packing(weight, copy, ((0, 0),) * (rank + 1))])]
            weight = copy
        *tap_strides, summed_stride, group_stride, channel_stride = weight.strides
        filters = Filters(
            View(weight.pointer, group_stride, tuple(tap_strides), channel_stride), weight.shape[-3], summed_stride
        )

        sliding = phases.sliding_towards(problem.direction, x, windows, patch.padding_mode, patch.index64)
        if prologue := Prologue.of(call):
            sliding = sliding._replace(prologue=prologue.argument())
        epilogue, output = output_of(target, patch.vector, patch.index64, may_be_flat=False)
        threads = 32 * config.warps
        chunked = weight.size // _channels(problem) > accumulation.MAX_FMA_TERMS
        key = DepthwiseKey(patch, epilogue, threads, weight.dtype, problem.in_channels != problem.out_channels, chunked)
        count = problem.batch * math.prod(part.value for part in (patches.lanes, patches.bands, *patches.counts))
        main = Launch(
            Kernel(conv_depthwise, key, threads, config.resident),
            ceil_div(count, threads),
            (sliding, filters, patches, output),
        )
        return Schedule((*before, main, *after), workspace.nbytes)


class DepthwiseWeight(_Depthwise[DepthwiseWeightConfig]):
    def _splits(self, call: Call[ConvProblem], config: DepthwiseConfig, patch: Patch) -> int:
        """Returns enough split-K slices to fill the GPU once, and to keep each thread's sum short."""
        problem = call.problem
        threads = 32 * config.warps
        lanes, bands = _lanes_and_bands(problem, config, patch)
        blocks = bands * math.prod(window.taps for window in problem.windows[: patch.walked_axes])
        rounds = ceil_div(problem.batch * math.prod(_patch_counts(problem, patch)), threads // lanes)
        filling = call.limits.multiprocessors * config.resident // blocks
        return max(
            min(filling, rounds), ceil_div(rounds, accumulation.MAX_FMA_TERMS * patch.vector // patch.output_count), 1
        )

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        splits = self.ranked(call)[0][1].splits
        return super().search_space(call) | {
            "splits": sorted({max(splits * halves // 2, 1) for halves in (1, 2, 3, 4, 8)})
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[DepthwiseWeightConfig]:
        for tile, patch in self.tiles(call):
            config = replace(tile, warps=8, resident=2 if _fits(call, patch, 96, read_bytes=512) else 1)
            yield DepthwiseWeightConfig(**vars(config), splits=self._splits(call, config, patch))

    def schedule(self, call: Call[ConvProblem], config: DepthwiseWeightConfig) -> Schedule:
        problem = call.problem
        x, windows = source_of(call)
        workspace = Workspace()
        threads = 32 * config.warps
        count = problem.batch * math.prod(_patch_counts(problem, _patch(call, config)))
        each = max(ceil_div(count, config.splits), 1)
        out = call.tensor(OUT).permuted((-1, *range(1, problem.rank + 1), 0))
        partials = workspace.take((ceil_div(count, each), *out.shape), problem.dtype.accumulator)
        patch = self.checked_patch(call, config, partials)
        patches = _patches(problem, config, patch)
        sharers = threads // patches.lanes.value
        taps = math.prod(w.taps for w in windows[: patch.walked_axes])
        terms = ceil_div(each, sharers) * patch.output_count // patch.vector
        if terms > accumulation.MAX_FMA_TERMS:
            raise ConfigError(accumulation.too_long(config.splits, terms, accumulation.MAX_FMA_TERMS))
        shares = Shares(ptx.divisor(taps, patch.index64), count, each, sharers, (sharers - 1).bit_length())
        epilogue, output = output_of(Target.for_partials(partials), patch.vector, patch.index64)
        key = DepthwiseKey(patch, epilogue, threads, problem.dtype, problem.in_channels != problem.out_channels, False)
        shared_bytes = patch.tap_count * (threads // 2) * partials.dtype.size
        main = Launch(
            Kernel(conv_depthwise_weight, key, threads, config.resident, shared_bytes),
            partials.shape[0] * taps * patches.bands.value,
            (
                sliding_of(x, windows, patch.padding_mode, patch.index64),
                view_of(call.tensor(GRADIENT)),
                patches,
                shares,
                output,
            ),
        )
        return Schedule((main, reduce_launch(partials, Target(out), call.limits)), workspace.nbytes)
