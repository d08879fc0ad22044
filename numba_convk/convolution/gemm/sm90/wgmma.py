"""The `wgmma` strategy feeds Hopper's tensor cores through TMA. Its kernel is in `mainloop`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import cost, fragments
from numba_convk.convolution.gemm.implicit_gemm import Gemm, gemm_schedule, products_only
from numba_convk.convolution.gemm.lowering import (
    can_fold,
    lower,
    merging_for,
    mergings,
    with_prologue_in_main_loop,
    with_shared_taps,
)
from numba_convk.convolution.gemm.sm90.mainloop import conv_wgmma
from numba_convk.convolution.gemm.sm90.pipeline import BARRIER_BYTES, Operands, OperandTile, Pipeline
from numba_convk.convolution.gemm.tiling import Extent, GemmConfig, Tiling
from numba_convk.convolution.gemm.transposition import BLOCK_PIXELS
from numba_convk.convolution.problem import OUT, ConvProblem, Direction
from numba_convk.dispatch.estimates import Fitted
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import FLOAT32, FLOAT64
from numba_convk.errors import ConfigError
from numba_convk.integers import INT32_MAX, ceil_div, power_of_two_above, round_up
from numba_convk.ptx import accumulation
from numba_convk.runtime.gpu_models import half_flops_per_clock
from numba_convk.runtime.launch import Kernel, Launch, Schedule, TensorMap
from numba_convk.runtime.limits import registers_per_thread
from numba_convk.runtime.tensor import Tensor

CORNER_LIMITS = {1: 32768, 2: 128, 3: 16}
"""By rank, TMA lets windows start this far from the ends of an axis."""

MAX_PIPELINE_BYTES = 200 << 10
"""The heuristic stops here, because a pipeline that fills all shared memory is up to a fifth slower."""

MAX_SHARED_TAPS_IN_SPLIT_FLOAT32 = 15
"""Tensor cores round towards zero, so summing more taps in one step would break float32's error bound."""

MAX_PIXELS = INT32_MAX - 1024
MAX_STRIDE = 8
MAX_TRANSPOSED_STRIDE = 32768


@dataclass(frozen=True, eq=False)
class WgmmaConfig(GemmConfig):
    strategy = "wgmma"
    added = MappingProxyType({"share_taps": False, "teams": 1})
    warpgroups: int
    """The warpgroups of a consumer set share the rows equally, or the columns of a weight gradient in float32."""
    fold_taps: bool
    """The taps along the last axis count as channels, where there are several and no dilation."""
    share_taps: bool
    """The pixels are loaded once for all taps along the last axis, where its stride is 1."""
    teams: int
    """This is the number of consumer sets. Two run ping-pong: one multiplies while the other runs its epilogue."""


def _splits_float32(problem: ConvProblem) -> bool:
    return problem.dtype == FLOAT32 and not problem.allow_tf32


def _lower(call: Call[ConvProblem], fold: bool, merged: int) -> Gemm:
    gemm = lower(call, fold, call.problem.dtype.is_half, merged, _splits_float32(call.problem))
    if gemm.direction is Direction.WEIGHT and call.tensors[OUT + 1 :] and gemm.across and call.problem.groups == 1:
        return replace(gemm, sums_matrix=True)
    return with_prologue_in_main_loop(gemm)


def _shared(gemm: Gemm) -> Gemm:
    shared = with_shared_taps(gemm)
    fits = shared.windows_over_x[-1].after < CORNER_LIMITS[len(gemm.windows)] and shared.pixels <= MAX_PIXELS
    is_accurate = not gemm.pairs_offset or len(shared.shifts) <= MAX_SHARED_TAPS_IN_SPLIT_FLOAT32
    return shared if fits and is_accurate else gemm


def _gemm(call: Call[ConvProblem], config: WgmmaConfig) -> Gemm:
    gemm = _lower(call, config.fold_taps and can_fold(call), merging_for(call.problem, config))
    return _shared(gemm) if config.share_taps else gemm


def _lowerings(call: Call[ConvProblem]) -> list[Gemm]:
    """Folding needs a copy, which pays only if one is made anyway or a tap has few channels."""
    plain, *others = (_lower(call, False, merged) for merged in mergings(call.problem))
    copies_x = any(packing.target.pointer == plain.x.pointer for packing in plain.packings)
    folds = can_fold(call) and (copies_x or plain.row_bytes < 64)
    return [plain, _lower(call, True, 1)] if folds else [plain, *others]


def _row_width(channels: int, size: int) -> int:
    """Returns the narrowest row that holds the channels. Past 128 bytes, only 192 is better served by rows of 64."""
    nbytes = channels * size
    return (power_of_two_above(max(nbytes, 32)) if nbytes <= 128 else 64 if nbytes == 192 else 128) // size


def _panel(gemm: Gemm) -> int:
    return _row_width(gemm.channels, gemm.x.dtype.size) if gemm.direction is Direction.WEIGHT else 0


def _extent(gemm: Gemm, tile_k: int) -> Extent:
    return gemm.extent(tile_k, grain=_panel(gemm) or tile_k)


def _depth_bytes(gemm: Gemm) -> tuple[int, ...]:
    if gemm.transposition:
        return (BLOCK_PIXELS * FLOAT32.size,)
    return (64, 128, 256) if gemm.direction is Direction.WEIGHT else (32, 64, 128)


def _pipeline(gemm: Gemm, config: WgmmaConfig) -> Pipeline:
    size = gemm.x.dtype.size
    sums_pixels = gemm.direction is Direction.WEIGHT
    x_lines, matrix_lines = (config.tile_n, config.tile_m) if sums_pixels else (config.tile_m, config.tile_n)
    matrix_panel = _row_width(min(gemm.filters, matrix_lines), size) if gemm.across else 0
    x = OperandTile(x_lines, config.tile_k, size, _panel(gemm), max(gemm.shifts))
    matrix = OperandTile(matrix_lines, config.tile_k, size, matrix_panel)
    tail_bytes = -gemm.row_bytes % x.row_bytes if gemm.has_slack and not sums_pixels else 0
    return Pipeline(
        gemm.direction,
        gemm.x.dtype,
        len(gemm.windows),
        x,
        matrix,
        config.stages,
        config.warpgroups,
        config.teams,
        gemm.groups > 1,
        tail_bytes,
        gemm.shifts,
        gemm.pairs_offset > 0,
        gemm.images > 0,
        gemm.prologue.key(2) if gemm.prologue else None,
        gemm.sums_matrix,
    )


def _tensor_map(tensor: Tensor, box: tuple[int, ...], runs_on: bool, rounds: bool) -> TensorMap:
    shape = (round_up(tensor.shape[-1], box[0] if runs_on else 1), *tensor.shape[-2::-1])
    strides = tuple(stride or 16 for stride in tensor.strides[-2::-1])
    return TensorMap(tensor.pointer, tensor.dtype, shape, strides, box, round_to_tf32=rounds)


def _operands(gemm: Gemm, pipeline: Pipeline) -> Operands:
    x = pipeline.x
    matrix = pipeline.matrix
    windows = gemm.windows_over_x[::-1]
    rounds = pipeline.dtype == FLOAT32 and not pipeline.split_float32
    x_map = replace(
        _tensor_map(gemm.x, (x.panel, x.depth) if x.panel else (x.depth, x.lines + x.halo), gemm.has_slack, rounds),
        corners=tuple((-window.before, window.after - window.reach) for window in windows),
        steps=tuple(window.stride for window in windows),
    )
    if gemm.across:
        matrix_map = _tensor_map(gemm.matrix.permuted((2, 1, 0)), (matrix.panel, 1, matrix.depth), False, rounds)
    else:
        matrix_map = _tensor_map(gemm.matrix, (matrix.depth, 1, matrix.lines), pipeline.tail_bytes > 0, rounds)
    pairs = replace(
        matrix_map, pointer=replace(matrix_map.pointer, offset=matrix_map.pointer.offset + gemm.pairs_offset)
    )
    matrix_maps = (matrix_map, pairs) if pipeline.split_float32 else (matrix_map,)
    chunks = ptx.divisor(ceil_div(gemm.row_bytes, x.row_bytes), index64=False)
    return Operands(x_map, matrix_maps, gemm.sliding(index64=False), chunks, gemm.taps, gemm.channels, gemm.filters)


class _Fit(Fitted):
    idle_columns = 9
    tma_bytes_per_clock = 130
    row_overhead_bytes = 180
    overlapping_rows_factor = 1.4
    ragged_rows_factor = 3.3
    matrix_factor = 0.62
    fragment_clocks = 4
    split_clocks = 55
    swapped_factor = 1.2
    step_latency = 300


class Wgmma(Strategy[ConvProblem, WgmmaConfig]):
    name = "wgmma"

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        if call.limits.capability != (9, 0):
            return f"it needs Hopper (sm_90), and {call.limits.name} is {call.limits.architecture}"
        if call.problem.dtype == FLOAT64:
            return "it takes float16, bfloat16 and float32, not float64"
        if reason := products_only(call):
            return reason
        if call.problem.exact_float32:
            return (
                "it splits float32, which keeps about 20 bits, and this call must be exact (see ck.set_float32): "
                "use strategy 'staged', or pass float32='split'"
            )
        gemm = _lowerings(call)[0]
        rank = call.problem.rank
        limit = CORNER_LIMITS[rank]
        for axis, (window, given) in enumerate(zip(gemm.windows_over_x, call.problem.windows, strict=True)):
            longest = MAX_TRANSPOSED_STRIDE if gemm.direction is Direction.TRANSPOSED else MAX_STRIDE
            if given.stride > longest:
                return f"it takes strides up to {longest}, not {given.stride}"
            corners = (-window.before, window.after - window.reach)
            if window.reach > limit or not all(-limit <= corner < limit for corner in corners):
                return (
                    f"in {rank}D, TMA takes padding, crops and spans of about {limit}, but along spatial "
                    f"axis {axis} the span is {given.reach + 1} and the padding {given.before} and {given.after}"
                )
        if max(gemm.pixels, gemm.largest_index) > MAX_PIXELS:
            return "TMA counts pixels in 32 bits"
        return None

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        gemm = _lowerings(call)[0]
        extent = _extent(gemm, 1)
        lines = extent.rows if gemm.transposition else extent.columns
        left = (64, 128, 192, 256, 384, 512)
        right = sorted(
            {
                *(n for one in _lowerings(call) for n in self._widths(call, one, 128)),
                *cost.useful_widths(lines, (32, 64, 128)),
            }
        )
        return {
            "tile_m": right if gemm.transposition else left,
            "tile_n": left if gemm.transposition else right,
            "tile_k": [nbytes // call.problem.dtype.size for nbytes in _depth_bytes(gemm)],
            "stages": (2, 3, 4, 5, 6, 8),
            "splits": cost.useful_splits(call, gemm, extent),
            "resident": (1, 2, 3),
            "warpgroups": (1, 2, 3),
            "teams": (1, 2),
            "fold_taps": sorted({gemm.folded_channels > 0 for gemm in _lowerings(call)}),
            "share_taps": sorted({False, _shared(gemm) is not gemm}),
        }

    def _widths(self, call: Call[ConvProblem], gemm: Gemm, left: int) -> list[int]:
        """Lists the narrowest widths that need no more tiles than the usual ones, and one that just fills the GPU."""
        extent = _extent(gemm, 1)
        others, lines = (extent.columns, extent.rows) if gemm.transposition else (extent.rows, extent.columns)
        # Rows of a panel that start between multiples of their width take TMA twice as long.
        grain = 8 if gemm.transposition else _panel(gemm) or (_row_width(lines, 2) if gemm.across else 8)
        widths = {round_up(ceil_div(lines, ceil_div(lines, width)), max(grain, 16)) for width in (64, 128, 192, 256)}
        filling = round_up(
            ceil_div(lines, max(call.limits.multiprocessors // max(ceil_div(others, left), 1), 1)), grain
        )
        return sorted(widths | ({filling} if 64 < filling < 256 else set()))

    def _tiles(self, call: Call[ConvProblem], gemm: Gemm) -> Iterator[WgmmaConfig]:
        """Yields the tile shapes that fit the registers, each with one stage and no split-K."""
        problem = call.problem
        size = call.problem.dtype.size
        alone = [(64, 1, 2), (64, 1, 1), (128, 1, 2), (128, 2, 1), (192, 3, 1), (256, 2, 1), (384, 3, 1)]
        shapes = [*((*shape, 1) for shape in alone), (64, 1, 1, 2), (128, 1, 1, 2), (256, 1, 1, 2)]
        # An epilogue with loads in flight, or with scattered rows, needs more registers beside the accumulators.
        is_scattered = gemm.phases_and_most_taps[0] > 1 or len(gemm.shifts) > 1
        is_busy = problem.bias or problem.activation or (is_scattered and size == 4)
        is_channels_first = call.tensor(OUT).last_axis_is_outer
        working_registers = (
            80 if problem.residual or call.tensors[OUT + 1 :] else 56 if is_busy or is_channels_first else 40
        )
        if (streams := cost.streamed_extras(call)) is not None:
            shapes.append((128, 2, 1, 2))
            working_registers = 40 if streams < 2 and size == 2 and len(call.tensors) < OUT + 6 else 56
        tile_k = 128 // size if gemm.direction is Direction.WEIGHT else _row_width(gemm.channels, size)
        for left, warpgroups, resident, teams in shapes:
            operands = left // warpgroups // 4 if gemm.transposition or gemm.prologue else 0
            # In split float32 the main loop needs the most, as the epilogue can reuse a step's accumulators.
            beside = 8 + left // warpgroups // 2 if gemm.pairs_offset else working_registers + operands
            spare = registers_per_thread(128 * warpgroups * teams + 32, resident) - beside
            widest = min(spare * 128 * warpgroups // left // (2 if gemm.pairs_offset else 1), 256 // resident)
            for right in (n for n in self._widths(call, gemm, left) if n <= widest):
                tile = (right, left) if gemm.transposition else (left, right)
                yield WgmmaConfig(
                    *tile, tile_k, 1, 1, resident, warpgroups, gemm.folded_channels > 0, len(gemm.shifts) > 1, teams
                )

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[WgmmaConfig]:
        for gemm in dict.fromkeys(one for plain in _lowerings(call) for one in (plain, _shared(plain))):
            for config in (c for c in self._tiles(call, gemm) if merging_for(call.problem, c) == gemm.merged):
                one_stage = _pipeline(gemm, config)
                room = call.limits.shared_for(config.resident) - one_stage.shared_bytes
                stages = min(
                    8,
                    1 + room // (one_stage.stage_bytes + 2 * BARRIER_BYTES),
                    MAX_PIPELINE_BYTES // one_stage.stage_bytes,
                )
                counts = cost.useful_splits(call, gemm, _extent(gemm, 1), config, accumulation.MAX_TENSOR_CORE_TERMS)
                yield from (
                    replace(config, stages=stages, splits=count)
                    for count in counts
                    if stages >= (3 if config.share_taps or gemm.pairs_offset else 4)
                )

    def estimate(self, call: Call[ConvProblem], config: WgmmaConfig) -> float:
        gemm = _gemm(call, config)
        pipeline = _pipeline(gemm, config)
        x = pipeline.x
        taps = len(gemm.shifts)
        passes = taps * (1 + pipeline.split_float32)
        left, right = pipeline.left_and_right
        products = (
            passes * left.lines * (right.lines + _Fit.idle_columns) * x.line_bytes / half_flops_per_clock(call.limits)
        )
        # TMA's time goes by rows more than by bytes, and rows that end early or overlap cost more.
        ragged = (gemm.row_bytes % x.row_bytes > 0) / ceil_div(gemm.row_bytes, x.row_bytes) / gemm.groups
        x_factor = _Fit.overlapping_rows_factor if gemm.has_slack else 1 + _Fit.ragged_rows_factor * ragged
        loads = sum(
            factor * tile.nbytes * (1 + _Fit.row_overhead_bytes / tile.row_bytes) / _Fit.tma_bytes_per_clock
            for tile, factor in ((x, x_factor), (pipeline.matrix, _Fit.matrix_factor * passes))
        )
        # A warpgroup loads its registers between its products, and only other warpgroups fill those gaps.
        preparing = taps * x.nbytes / 2048 * (_Fit.split_clocks if pipeline.split_float32 else _Fit.fragment_clocks)
        preparing *= _Fit.swapped_factor if pipeline.swapped else 1
        return cost.gemm_time(
            call,
            gemm,
            config,
            _extent(gemm, config.tile_k),
            products=products,
            loads=loads,
            latency=_Fit.step_latency / max(config.stages - 1, 1)
            + pipeline.x_in_registers * (products + preparing) / config.warpgroups,
            writers=config.warpgroups,
            overlaps=config.teams > 1,
        )

    def schedule(self, call: Call[ConvProblem], config: WgmmaConfig) -> Schedule:
        limits = call.limits
        gemm = _gemm(call, config)
        pipeline = _pipeline(gemm, config)
        left, right = ("tile_n", "tile_m") if gemm.transposition else ("tile_m", "tile_n")
        limits.require("threads per block", pipeline.threads, limits.threads_per_block)
        config.require("warpgroups", among=(1, 2, 3, 4))
        config.require("teams", among=(1, 2))
        config.require(left, multiple_of=64 * config.warpgroups, because=f"with warpgroups={config.warpgroups}")
        config.require(right, multiple_of=8)
        config.require("tile_n", multiple_of=pipeline.x.panel or 1, because="so that it holds whole rows of channels")
        config.check_pipeline(call.problem.dtype, _depth_bytes(gemm))
        limits.require("bytes of shared memory per block", pipeline.shared_bytes, limits.shared_for(config.resident))
        limits.require(f"channels of one tensor-core product ({right})", config[right], 256)
        limits.require(f"pixels of one copy ({left})", config[left] + pipeline.x.halo, 1024)
        per_line = config[right] * (1 + pipeline.split_float32) + 32 * pipeline.x_in_registers
        registers = config[left] * per_line // (128 * config.warpgroups) + (24 if pipeline.split_float32 else 32)
        limits.require("registers per thread", registers, registers_per_thread(pipeline.threads, config.resident))
        extent = _extent(gemm, config.tile_k)
        terms = extent.split(config.splits)[0] * config.tile_k * len(gemm.shifts)
        if terms > accumulation.MAX_TENSOR_CORE_TERMS:
            raise ConfigError(accumulation.too_long(config.splits, terms, accumulation.MAX_TENSOR_CORE_TERMS))

        def main(tiling: Tiling, epilogue: Epilogue, output: Output) -> Launch:
            spare = registers_per_thread(pipeline.threads, config.resident) - registers - 8
            key = replace(pipeline, spare_registers=spare if epilogue.streams else 0), epilogue
            kernel = Kernel(conv_wgmma, key, pipeline.threads, config.resident, pipeline.shared_bytes)
            blocks = min(tiling.work, limits.multiprocessors * config.resident)
            return Launch(kernel, blocks, (_operands(gemm, pipeline), tiling, output))

        return gemm_schedule(call, gemm, config, extent, 1 if pipeline.swapped else fragments.RUN, main)
