"""The `wgmma` strategy feeds Hopper's tensor cores through TMA. Its kernel is in `mainloop`."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import cost, fragments
from numba_convk.convolution.gemm.implicit_gemm import Gemm, gemm_schedule, products_only
from numba_convk.convolution.gemm.in_place import MAX_VECTOR, can_gather
from numba_convk.convolution.gemm.lowering import merging_for
from numba_convk.convolution.gemm.sm90 import clusters, planes, results, shared_x, stream_k
from numba_convk.convolution.gemm.sm90.config import (
    MAX_PIXELS,
    VECTORS,
    Reading,
    WgmmaConfig,
    can_gather_rows,
    column_grain,
    depth_bytes,
    extent_of,
    gemm_of,
    overlap_of,
    pipeline_of,
    restated,
    row_width,
    shared_bytes_of,
    shares_for,
    workers_of,
)
from numba_convk.convolution.gemm.sm90.estimate import evicts_between_taps, wgmma_time
from numba_convk.convolution.gemm.sm90.gathering import MAX_HALO
from numba_convk.convolution.gemm.sm90.mainloop import conv_wgmma
from numba_convk.convolution.gemm.sm90.operands import operands_of
from numba_convk.convolution.gemm.sm90.pipeline import (
    BARRIER_BYTES,
    CORNER_LIMITS,
    GATHERING_THREADS,
    SCRATCH_ALIGNMENT,
)
from numba_convk.convolution.gemm.sm90.readings import lowerings, readings_of, ways_of
from numba_convk.convolution.gemm.whole_windows import as_product
from numba_convk.convolution.problem import OUT, ConvProblem, Direction
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import FLOAT64
from numba_convk.errors import ConfigError
from numba_convk.integers import INT32_MAX, ceil_div, round_up
from numba_convk.ptx import accumulation
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread

MAX_PIPELINE_BYTES = 200 << 10
"""The heuristic stops here, because a pipeline that fills all shared memory is up to a fifth slower."""

MAX_BYTES_BESIDE_L1 = 195 << 10
"""Copies of less than 16 bytes need room in the L1 cache, which has what shared memory leaves."""

MAX_COLUMNS_SHARING_X = 384
"""The accumulators of more would not fit a warpgroup's registers."""

MAX_STRIDE = 8
MAX_TRANSPOSED_STRIDE = 32768
TRANSPOSING_REGISTERS = 128


def _depths(gemm: Gemm) -> list[tuple[int, bool]]:
    """Lists `tile_k` and `short_step`. Where channels do not fill the usual rows, narrower ones may waste less."""
    size = gemm.x.dtype.size
    usual = 128 // size if gemm.direction is Direction.WEIGHT else row_width(gemm.channels, size)
    if gemm.shares_x and column_grain(gemm) < usual and 2 * usual * size in depth_bytes(gemm):
        return [(2 * usual, False)]  # Narrow panels need longer steps to hide their barriers.
    if gemm.direction is Direction.WEIGHT or gemm.has_slack or gemm.channels % usual == 0 or gemm.row_bytes % 32:
        return [(usual, False)]
    # A layer of one tap waits for memory, and there TMA loses more by loading channels twice than it gains.
    shortens = gemm.gathers_x or gemm.taps * len(gemm.shifts) > 1
    return [(depth, shortens and overlap_of(gemm, depth) > 0) for depth in (usual, usual // 2)]


def _widths_sharing_x(gemms: Iterable[Gemm]) -> set[int]:
    """Lists the tile widths of `share_x`, which are whole panels with all their taps."""
    widths = set[int]()
    for gemm in (replace(one, shares_x=True) for one in gemms if not shared_x.refusal(one)):
        each = column_grain(gemm) * gemm.windows[-1].taps
        widths.update(range(each, min(extent_of(gemm, 1).columns, MAX_COLUMNS_SHARING_X) + 1, each))
    return widths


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
        call = as_product(call)
        gemm = lowerings(call)[0]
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
        call = as_product(call)
        gemm = lowerings(call)[0]
        readings = readings_of(call)
        flags = {name: sorted({getattr(one, name) for one in readings.values()}) for name in Reading._fields}
        extent = extent_of(gemm, 1)
        lines = extent.rows if gemm.transposition else extent.columns
        depths = [nbytes // call.problem.dtype.size for nbytes in depth_bytes(gemm)]
        left = (64, 128, 192, 256, 384, 512)
        widths_sharing_x = _widths_sharing_x(readings)
        right = sorted(
            {
                *widths_sharing_x,
                *(n for one in readings for n in self._widths(call, one, 128)),
                *cost.useful_widths(lines, (32, 64, 128)),
            }
        )
        return {
            "tile_m": right if gemm.transposition else left,
            "tile_n": left if gemm.transposition else right,
            "tile_k": depths,
            "stages": (2, 3, 4, 5, 6, 8),
            "splits": cost.useful_splits(call, gemm, extent),
            "resident": (1, 2, 3),
            "warpgroups": (1, 2, 3),
            "teams": (1, 2),
            **flags,
            "keep_weight": sorted({False, can_gather(call, 1).weight}),
            "gather_rows": sorted(
                {False, gemm.row_bytes % planes.ROW_BYTES > 0 and can_gather_rows(gemm), *flags["gather_rows"]}
            ),
            "vector": VECTORS if flags["vector"] != [1] else (1,),
            "short_step": sorted({False, *(overlap_of(gemm, depth) > 0 for depth in depths)}),
            "share_x": sorted({False, bool(widths_sharing_x)}),
            "tma_planes": sorted({False, not planes.refusal(call)}),
            "round_first": sorted({False, *(results.can_round_first(call, one) for one in readings)}),
            "tma_store": sorted({False, *(results.can_store_by_tma(call, one) for one in readings)}),
            "interleave": sorted({False, gemm.direction is Direction.WEIGHT}),
            "stream_k": sorted({False, not stream_k.refusal(gemm, splits=1)}),
            "cluster_m": (1, 2) if extent.rows > 64 else (1,),
            "cluster_n": (1, 2) if extent.columns > 64 else (1,),
        }

    def _widths(self, call: Call[ConvProblem], gemm: Gemm, left: int) -> list[int]:
        """Lists the narrowest widths that need no more tiles than the usual ones, and one that just fills the GPU."""
        if gemm.shares_x:
            return sorted(_widths_sharing_x([gemm]))
        extent = extent_of(gemm, 1)
        others, lines = (extent.columns, extent.rows) if gemm.transposition else (extent.rows, extent.columns)
        # Rows of a panel that start between multiples of their width take TMA twice as long.
        grain = 8 if gemm.transposition else column_grain(gemm) or (row_width(lines, 2) if gemm.across else 8)
        widths = {round_up(ceil_div(lines, ceil_div(lines, width)), max(grain, 16)) for width in (64, 128, 192, 256)}
        if lines <= 256 and not column_grain(gemm):  # A lone tile starts at the first column, whatever its width.
            widths = {width for width in widths if width < lines} | {round_up(lines, 8)}
        filling = round_up(
            ceil_div(lines, max(call.limits.multiprocessors // max(ceil_div(others, left), 1), 1)), grain
        )
        return sorted(widths | ({filling} if 64 < filling < 256 else set()))

    def _tiles(self, call: Call[ConvProblem], gemm: Gemm, reading: Reading) -> Iterator[WgmmaConfig]:
        """Yields the tile shapes that fit the registers, each with one stage and no split-K."""
        problem = call.problem
        size = call.problem.dtype.size
        alone = [(64, 1, 2), (64, 1, 1), (128, 1, 2), (128, 2, 1), (192, 3, 1), (256, 2, 1), (384, 3, 1)]
        shapes = [*((*shape, 1) for shape in alone), (64, 1, 1, 2), (128, 1, 1, 2), (256, 1, 1, 2)]
        # An epilogue with loads in flight, or with scattered rows, needs more registers beside the accumulators.
        is_scattered = gemm.phases_and_most_taps[0] > 1 or len(gemm.shifts) > 1
        is_busy = problem.bias or problem.activation or (is_scattered and size == 4)
        rounds = results.can_round_first(call, gemm) and not results.streams_out(call, gemm)
        # So does one that stores planes, except in a rounded data gradient whose planes TMA loads.
        is_lean = rounds and gemm.loads_planes and gemm.direction is Direction.TRANSPOSED
        is_transposing = call.tensor(OUT).last_axis_is_outer and not is_lean
        working_registers = (
            80 if problem.residual or call.tensors[OUT + 1 :] else 56 if is_busy or is_transposing else 40
        )
        if (streams := cost.streamed_extras(call)) is not None:
            shapes.append((128, 2, 1, 2))
            working_registers = 40 if streams < 2 and size == 2 and len(call.tensors) < OUT + 6 else 56
        producers = GATHERING_THREADS if gemm.gathers_x or gemm.gathers_rows or gemm.gradient else 32
        flags = reading._asdict() | {"share_x": gemm.shares_x, "round_first": rounds}
        stores_by_tma = rounds and results.can_store_by_tma(call, gemm)
        only_rounds = stores_by_tma and not (is_busy or gemm.prologue or call.tensors[OUT + 1 :])
        depths = _depths(gemm)
        most = MAX_COLUMNS_SHARING_X if gemm.shares_x else 256
        for left, warpgroups, resident, teams in (one for one in shapes if one[2] == 1 or not gemm.shares_x):
            operands = left // warpgroups // 4 if gemm.transposition or gemm.prologue else 0
            # In split float32 the main loop needs the most, as the epilogue can reuse a step's accumulators.
            beside = 8 + left // warpgroups // 2 if gemm.pairs_offset else working_registers + operands
            # An epilogue that only rounds leaves three warpgroups room for 96 accumulators a thread.
            beside = 32 if only_rounds and warpgroups == 3 else beside
            spare = registers_per_thread(128 * warpgroups * teams + producers, resident) - beside
            widest = min(spare * 128 * warpgroups // left // (2 if gemm.pairs_offset else 1), most // resident)
            widths = (n for n in self._widths(call, gemm, left) if gemm.keeps_weight * gemm.filters <= n <= widest)
            for right, (tile_k, short_step) in itertools.product(widths, depths):
                tile = (right, left) if gemm.transposition else (left, right)
                # Ping-pong consumers hide their own stores.
                own = flags | {"short_step": short_step, "tma_store": stores_by_tma and teams == 1}
                yield WgmmaConfig(*tile, tile_k, 1, 1, resident, warpgroups, teams=teams, **own)

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[WgmmaConfig]:
        for own, gemm, reading in ways_of(as_product(call)):
            for config in (c for c in self._tiles(own, gemm, reading) if merging_for(call.problem, c) == gemm.merged):
                one_stage = pipeline_of(gemm, config)
                most = call.limits.shared_for(config.resident)
                if not one_stage.transposes_x and {one_stage.x.vector, one_stage.matrix.vector} - {0, MAX_VECTOR}:
                    most = min(most, MAX_BYTES_BESIDE_L1 // config.resident)
                room = most - shared_bytes_of(gemm, one_stage) - SCRATCH_ALIGNMENT * config.tma_store
                stages = min(
                    8,
                    1 + room // (one_stage.stage_bytes + 2 * BARRIER_BYTES),
                    MAX_PIPELINE_BYTES // one_stage.stage_bytes,
                )
                counts = cost.useful_splits(own, gemm, extent_of(gemm, 1), config, accumulation.MAX_TENSOR_CORE_TERMS)
                yield from (
                    replace(config, stages=stages, splits=count, interleave=evicts_between_taps(gemm, count))
                    for count in counts
                    if stages >= (3 if config.share_taps or gemm.pairs_offset else 4)
                )

    def estimate(self, call: Call[ConvProblem], config: WgmmaConfig) -> float:
        return wgmma_time(restated(call, config), config)

    def schedule(self, call: Call[ConvProblem], config: WgmmaConfig) -> Schedule:
        call = restated(call, config)
        limits = call.limits
        config.require("vector", among=VECTORS)
        gemm = gemm_of(call, config)
        extent = extent_of(gemm, config.tile_k)
        steps_each, splits = extent.split(config.splits)
        interleaves = config.interleave and splits > 1 and gemm.direction is Direction.WEIGHT
        pipeline = replace(pipeline_of(gemm, config), interleaves=interleaves)
        if config.round_first and splits == 1:
            pipeline = results.with_rounding(call, gemm, config, pipeline)
        left, right = ("tile_n", "tile_m") if pipeline.swapped else ("tile_m", "tile_n")
        limits.require("threads per block", pipeline.threads, limits.threads_per_block)
        config.require("warpgroups", among=(1, 2, 3, 4))
        for name in ("teams", "cluster_m", "cluster_n"):
            config.require(name, among=(1, 2))
        if pipeline.cluster > 1:
            if reason := clusters.refusal(gemm, pipeline):
                raise ConfigError(f"config fields cluster_m={config.cluster_m}, cluster_n={config.cluster_n}: {reason}")
            limits.require("pixels, with those of a cluster's tile", gemm.pixels + 2 * config.tile_m, INT32_MAX)
        config.require(left, multiple_of=64 * config.warpgroups, because=f"with warpgroups={config.warpgroups}")
        config.require(right, multiple_of=8)
        because = "so that it holds whole rows of channels" + " under all taps of the last axis" * gemm.shares_x
        config.require("tile_n", multiple_of=column_grain(gemm) * pipeline.x.taps or 1, because=because)
        config.check_pipeline(call.problem.dtype, depth_bytes(gemm))
        if gemm.keeps_weight and config.tile_n < gemm.filters:
            raise ConfigError(f"config field tile_n={config.tile_n}: keep_weight needs {gemm.filters} or more")
        shared_bytes = shared_bytes_of(gemm, pipeline)
        limits.require("bytes of shared memory per block", shared_bytes, limits.shared_for(config.resident))
        if gemm.shares_x:
            limits.require("pixels of one copy (tile_k, and the reach of the taps)", pipeline.x.rows, 1024)
        else:
            limits.require(f"channels of one tensor-core product ({right})", config[right], 256)
            limits.require(f"pixels of one copy ({left})", config[left] + pipeline.x.halo, 1024)
        if gemm.loads_planes:
            limits.require("pixels of the padded planes", gemm.pixels, MAX_PIXELS)
            limits.require("channels of one copy", max(pipeline.x.rows, pipeline.matrix.rows), planes.MAX_BOX_ROWS)
        per_line = config[right] * (1 + pipeline.split_float32) + 32 * pipeline.x_in_registers
        registers = config[left] * per_line // (128 * config.warpgroups) + (24 if pipeline.split_float32 else 32)
        if pipeline.transposes_x:
            limits.require("pixels that shared taps of a gathered x reach", pipeline.x.halo, MAX_HALO)
        needed = max(registers, TRANSPOSING_REGISTERS * pipeline.transposes_x)
        limits.require("registers per thread", needed, registers_per_thread(pipeline.threads, config.resident))
        if config.stream_k and (reason := stream_k.refusal(gemm, config.splits)):
            raise ConfigError(f"config field stream_k=True: {reason}")
        shares = shares_for(extent, config, limits)
        steps = min(shares.each, extent.steps) if shares else steps_each
        terms = steps * config.tile_k * len(gemm.shifts)
        if terms > accumulation.MAX_TENSOR_CORE_TERMS:
            raise ConfigError(accumulation.too_long(config.splits, terms, accumulation.MAX_TENSOR_CORE_TERMS))
        tiling = clusters.cluster_tiling(extent, config, pipeline, limits)
        blocks = min(tiling.work, workers_of(config, limits) * pipeline.cluster)
        operands = operands_of(gemm, pipeline)
        if pipeline.interleaves:
            tiling = tiling._replace(
                steps_each=ceil_div(extent.steps, splits), long_slices=(extent.steps - 1) % splits + 1
            )
            operands = operands._replace(step_stride=splits)
        preparations = []
        if shares:
            limits.require("steps that stream_k shares out", shares.steps, 2**30)
            pipeline = replace(pipeline, stream_k=True)
            gemm, tiling, clearing = stream_k.with_stream(gemm, pipeline, tiling, shares)
            blocks = tiling.stream.blocks.value
            preparations.append(clearing)

        def main(epilogue: Epilogue, output: Output) -> Launch:
            assert not pipeline.rounds_first or epilogue.vector >= (2 if epilogue.along_planes else fragments.RUN)
            spare = registers_per_thread(pipeline.threads, config.resident) - registers - 8
            key = replace(pipeline, spare_registers=spare if epilogue.streams else 0), epilogue
            kernel = Kernel(conv_wgmma, key, pipeline.threads, config.resident, shared_bytes, pipeline.cluster)
            out_map = results.out_map_of(gemm, output) if pipeline.store_buffers else ()
            return Launch(kernel, blocks, (operands._replace(out_map=out_map), tiling, output))

        return gemm_schedule(call, gemm, config, extent, 1 if pipeline.swapped else fragments.RUN, main, preparations)
