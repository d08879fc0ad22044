"""`wgmma`: Hopper's tensor cores, fed by its copy engine. The kernel is in `wgmma_kernel`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from numba_convk import ptx
from numba_convk.convolution import cost, fragments
from numba_convk.convolution.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import (
    Gemm,
    Tiling,
    can_fold,
    dense_only,
    gemm_schedule,
    lower,
    split_steps,
    tensor_core_types_only,
)
from numba_convk.convolution.geometry import cropped, sliding_of
from numba_convk.convolution.problem import ConvProblem, X
from numba_convk.convolution.wgmma_kernel import Operands, Pipeline, conv_wgmma
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import FLOAT32
from numba_convk.errors import ConfigError
from numba_convk.integers import INT32_MAX, ceil_div, power_of_two_above, round_up
from numba_convk.ptx import sums
from numba_convk.runtime.launch import Kernel, Launch, Schedule, TensorMap
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import Tensor

CORNER_LIMITS = {1: 32768, 2: 128, 3: 16}
"""By rank: how far from the ends of an axis the copy engine lets windows start."""

LONGEST_STRIDE = 8


@dataclass(frozen=True, eq=False)
class WgmmaConfig(Config):
    strategy = "wgmma"
    tile_m: int
    """Pixels of a block."""
    tile_n: int
    """Output channels of a block."""
    tile_k: int
    """Input channels in one stage."""
    stages: int
    splits: int
    """Blocks that share the sum of one tile."""
    resident: int
    """Blocks per multiprocessor. With two, one multiplies while the other writes."""
    warpgroups: int
    """That multiply; each takes an equal share of the pixels."""
    fold_taps: bool
    """Treat the taps along the last axis as channels, where there are several and no dilation."""


def _tensor_map(tensor: Tensor, box: tuple[int, ...], pipeline: Pipeline) -> TensorMap:
    shape = (tensor.shape[-1] + pipeline.stray_bytes // tensor.dtype.size, *tensor.shape[-2::-1])
    strides = tuple(stride or 16 for stride in tensor.strides[-2::-1])
    return TensorMap(tensor.pointer, tensor.dtype, shape, strides, box, round_to_tf32=tensor.dtype == FLOAT32)


def _pipeline(gemm: Gemm, config: WgmmaConfig) -> Pipeline:
    row_bytes = config.tile_k * gemm.x.dtype.size
    return Pipeline(
        gemm.x.dtype,
        len(gemm.windows),
        config.tile_m,
        config.tile_n,
        row_bytes,
        config.stages,
        config.warpgroups,
        stray_bytes=-gemm.row_bytes % row_bytes if gemm.has_slack else 0,
    )


def _steps(gemm: Gemm, tile_k: int) -> int:
    return gemm.taps * ceil_div(gemm.x.shape[-1], tile_k)


def _gemm(call: Call[ConvProblem], fold_taps: bool) -> Gemm:
    return lower(call, fold_taps and can_fold(call.problem))


def _foldings(call: Call[ConvProblem]) -> tuple[bool, ...]:
    """Folding needs a copy, which pays only if one is made anyway or a tap has few channels."""
    plain = _gemm(call, False)
    return (False, True) if can_fold(call.problem) and (plain.packings or plain.row_bytes < 64) else (False,)


class Wgmma(Strategy[ConvProblem, WgmmaConfig]):
    name = "wgmma"

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        problem = call.problem
        if call.limits.capability != (9, 0):
            return f"it needs Hopper (sm_90), and {call.limits.name} is {call.limits.architecture}"
        limit = CORNER_LIMITS[problem.rank]
        for window in cropped(call.tensor(X), problem.windows)[1]:
            if window.stride > LONGEST_STRIDE:
                return f"the copy engine takes strides up to {LONGEST_STRIDE}, not {window.stride}"
            if max(window.before, window.after + 1, window.reach) > limit:
                return f"in {problem.rank}D the copy engine takes padding below {limit} and spans to {limit + 1}"
        if max(problem.pixels, *(window.padded for window in problem.windows)) > INT32_MAX - 1024:
            return "the copy engine counts pixels in 32 bits"
        return dense_only(call) or tensor_core_types_only(call)

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        return {
            "tile_m": (64, 128, 192, 256, 384, 512),
            "tile_n": sorted({*self._widths(call, 128), *cost.useful_widths(call.problem, (32, 64, 128))}),
            "tile_k": [width // call.problem.dtype.size for width in (32, 64, 128)],
            "stages": (3, 4, 5, 6, 8),
            "splits": cost.useful_splits(call),
            "resident": (1, 2, 3),
            "warpgroups": (1, 2, 3),
            "fold_taps": _foldings(call),
        }

    def _widths(self, call: Call[ConvProblem], tile_m: int) -> list[int]:
        """The narrowest tiles that need no more tiles than the usual widths, and the one that just fills the GPU."""
        channels, pixel_tiles = call.problem.out_channels, max(ceil_div(call.problem.pixels, tile_m), 1)
        widths = {round_up(ceil_div(channels, ceil_div(channels, width)), 16) for width in (64, 128, 192, 256)}
        filling = round_up(ceil_div(channels, max(call.limits.multiprocessors // pixel_tiles, 1)), 8)
        return sorted(widths | ({filling} if 64 < filling < 256 else set()))

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[WgmmaConfig]:
        problem, splits = call.problem, cost.useful_splits(call)
        shapes = [(64, 1, 2), (128, 1, 2), (128, 2, 1), (192, 3, 1), (256, 2, 1), (384, 3, 1)]
        # Beside the sums. A fused epilogue keeps its loads in flight, and would spill with fewer.
        working_registers = 80 if problem.residual else 56 if problem.bias or problem.activation else 40
        for fold_taps in _foldings(call):
            row_bytes = _gemm(call, fold_taps).row_bytes
            # The narrowest row that holds a tap. Past 128 bytes only 192 is better served by 64, which divides it.
            width = power_of_two_above(max(row_bytes, 32)) if row_bytes <= 128 else 64 if row_bytes == 192 else 128
            for tile_m, warpgroups, resident in shapes:
                spare = registers_per_thread(128 * warpgroups + 32, resident) - working_registers
                widest = min(spare * 128 * warpgroups // tile_m, 256 // resident)
                for tile_n in (n for n in self._widths(call, tile_m) if n <= widest):
                    room = call.limits.shared_for(resident) - 4 * warpgroups * fragments.SCRATCH_BYTES
                    stages = min(8, room // ((tile_m + tile_n) * width + 16))
                    tile_k = width // problem.dtype.size
                    for count in splits if stages >= 4 else ():
                        yield WgmmaConfig(tile_m, tile_n, tile_k, stages, count, resident, warpgroups, fold_taps)

    def estimate(self, call: Call[ConvProblem], config: WgmmaConfig) -> float:
        gemm, row_bytes = _gemm(call, config.fold_taps), config.tile_k * call.problem.dtype.size
        # The copy engine's time goes by rows more than by bytes, and rows that end early or overlap cost more.
        ragged = (gemm.row_bytes % row_bytes > 0) / ceil_div(gemm.row_bytes, row_bytes)
        rows = config.tile_m * (1.46 if gemm.has_slack else 1 + 1.6 * ragged) + 0.9 * config.tile_n
        return cost.gemm_time(
            call,
            gemm,
            config,
            _steps(gemm, config.tile_k),
            products=config.tile_m * config.tile_n * row_bytes / 4096,
            loads=rows * (row_bytes + 440) / 270,
            latency=1000 / (config.stages - 1),
        )

    def schedule(self, call: Call[ConvProblem], config: WgmmaConfig) -> Schedule:
        limits, dtype = call.limits, call.problem.dtype
        gemm = _gemm(call, config.fold_taps)
        pipeline = _pipeline(gemm, config)
        limits.require("threads per block", pipeline.threads, limits.threads_per_block)
        config.require("warpgroups", among=(1, 2, 3, 4))
        config.require("tile_m", multiple_of=64 * config.warpgroups, because=f"with warpgroups={config.warpgroups}")
        config.require("tile_n", multiple_of=8)
        config.require("tile_k", among=tuple(width // dtype.size for width in (32, 64, 128)), because=f"for {dtype}")
        if config.stages < 2:
            raise ConfigError(f"config field stages={config.stages}: a ring needs 2 or more")
        limits.require("bytes of shared memory per block", pipeline.shared_bytes, limits.shared_for(config.resident))
        limits.require("channels of one tensor-core product (tile_n)", config.tile_n, 256)
        limits.require("pixels of one copy (tile_m)", config.tile_m, 1024)
        sum_count = config.tile_m * config.tile_n // (128 * config.warpgroups)
        limits.require("registers per thread", sum_count + 32, registers_per_thread(pipeline.threads, config.resident))
        steps = _steps(gemm, config.tile_k)
        terms = split_steps(steps, config.splits)[0] * config.tile_k
        if terms > sums.LONGEST_TENSOR_CORE_SUM:
            raise ConfigError(
                f"config field splits={config.splits} leaves {terms:,} terms in one accumulator, which stays accurate "
                f"up to {sums.LONGEST_TENSOR_CORE_SUM:,}: use more splits"
            )

        def main(tiling: Tiling, epilogue: Epilogue, output: Output) -> Launch:
            x_map = replace(
                _tensor_map(gemm.x, (config.tile_k, config.tile_m), pipeline),
                corners=tuple((-window.before, window.after - window.reach) for window in gemm.windows[::-1]),
                steps=tuple(window.stride for window in gemm.windows[::-1]),
            )
            operands = Operands(
                x_map,
                _tensor_map(gemm.weight, (config.tile_k, 1, config.tile_n), pipeline),
                sliding_of(gemm.x, gemm.windows, "zeros", wide=False),
                ptx.divisor(steps // gemm.taps, wide=False),
            )
            kernel = Kernel(conv_wgmma, (pipeline, epilogue), pipeline.threads, config.resident, pipeline.shared_bytes)
            return Launch(
                kernel, min(tiling.work, limits.multiprocessors * config.resident), (operands, tiling, output)
            )

        tile = (config.tile_m, config.tile_n)
        return gemm_schedule(call, gemm, tile=tile, steps=steps, splits=config.splits, run=fragments.RUN, main=main)
