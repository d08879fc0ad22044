"""`staged` and `mma` share this way from a config to launches. Each adds its own thread layout and arithmetic."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.common.index_maps import pixel_vector
from numba_convk.convolution.gemm import cost
from numba_convk.convolution.gemm.implicit_gemm import Gemm, gemm_schedule, products_only
from numba_convk.convolution.gemm.in_place import MAX_VECTOR, PACKED, InPlace
from numba_convk.convolution.gemm.lowering import can_fold, lower, merging_for, mergings
from numba_convk.convolution.gemm.sm80.loaders import Operands, Pipeline
from numba_convk.convolution.gemm.tiling import Extent, GemmConfig, tiling_of
from numba_convk.convolution.gemm.whole_windows import as_product
from numba_convk.convolution.problem import ConvProblem, Direction
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import DType
from numba_convk.errors import ConfigError
from numba_convk.integers import ceil_div
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread

C = TypeVar("C", bound=GemmConfig)


class ThreadLayout(NamedTuple):
    """A strategy divides a block's tile among its threads in this way."""

    factory: Callable[[Any], Any]
    shape: tuple[int, int]
    """This is the tile of a thread or of a warp."""
    threads: int
    accumulator_count: int
    operand_registers: int
    run: int
    scratch_bytes: int = 0


class MultistageStrategy(Strategy[ConvProblem, C]):
    max_terms: int

    @abstractmethod
    def thread_layout(self, problem: ConvProblem, config: C) -> ThreadLayout: ...

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        if call.limits.capability < (8, 0):
            return f"it needs sm_80 or later, and {call.limits.name} is {call.limits.architecture}"
        return products_only(call)

    def in_place(self, call: Call[ConvProblem], config: C) -> InPlace:
        return PACKED

    def gemm(self, call: Call[ConvProblem], config: C | None = None) -> Gemm:
        """Folds taps into channels where that leaves fewer zeros to multiply. With no config, groups are widest."""
        call = as_product(call)
        across = call.problem.direction is Direction.WEIGHT
        merged = merging_for(call.problem, config) if config else mergings(call.problem)[-1]
        plain = lower(call, False, across, merged, False, self.in_place(call, config) if config else PACKED)
        if not plain.packings or not can_fold(call):
            return plain
        return min(plain, lower(call, True, across, 1), key=lambda gemm: gemm.taps * ceil_div(gemm.row_bytes, 16))

    def extent(self, gemm: Gemm, tile_k: int = 1) -> Extent:
        return gemm.extent(tile_k, grain=16 // gemm.x.dtype.size)

    def depths(self, dtype: DType, *depth_bytes: int) -> list[int]:
        return [nbytes // dtype.size for nbytes in depth_bytes]

    def with_splits(self, call: Call[ConvProblem], config: C) -> Iterator[C]:
        gemm = self.gemm(call, config)
        for count in cost.useful_splits(call, gemm, self.extent(gemm), config, self.max_terms):
            yield replace(config, splits=count)

    def schedule(self, call: Call[ConvProblem], config: C) -> Schedule:
        call = as_product(call)
        problem = call.problem
        limits = call.limits
        dtype = call.problem.dtype
        gemm = self.gemm(call, config)
        config.check_pipeline(dtype)
        layout = self.thread_layout(problem, config)
        extent = self.extent(gemm, config.tile_k)
        limits.require("threads per block", layout.threads, limits.threads_per_block)
        multiple = max(32, config.tile_k * dtype.size // 2)
        if layout.threads % multiple:
            raise ConfigError(f"config {config} gives {layout.threads} threads, but needs a multiple of {multiple}")
        chunked = extent.split(config.splits)[0] * config.tile_k > self.max_terms
        gathered = [tensor for tensor in (gemm.x, gemm.gradient) if tensor and gemm.gathers_x]
        if gathered and gemm.direction is not Direction.WEIGHT and config.tile_m < config.tile_k:
            raise ConfigError(f"config {config} gathers x, which needs tile_m to be at least tile_k")
        tiling = tiling_of(extent, config, limits)

        def main(epilogue: Epilogue, output: Output) -> Launch:
            index64 = epilogue.index64
            tile = (config.tile_m, config.tile_n, config.tile_k)
            pipeline = Pipeline(
                gemm.direction,
                dtype,
                problem.rank,
                index64,
                *tile,
                config.stages,
                layout.threads,
                chunked,
                gemm.groups > 1,
                gemm.images > 0,
                min((pixel_vector(MAX_VECTOR, tensor) for tensor in gathered), default=0),
            )
            cursor = (pipeline.copies[0] * (1 + problem.rank) + pipeline.copies[1]) * (1 + index64)
            # A thread that stores single pixels along planes holds an address for each column of its warp.
            addresses = 2 * layout.shape[1] if epilogue.along_planes and epilogue.vector == 1 else 0
            registers = (
                layout.accumulator_count * (1 + chunked) * dtype.accumulator.size // 4
                + layout.operand_registers
                + max(cursor, addresses)
            )
            limits.require(
                "registers per thread", registers + 20, registers_per_thread(layout.threads, config.resident)
            )
            operands = Operands(
                gemm.sliding(index64),
                gemm.matrix.pointer,
                gemm.matrix.strides,
                gemm.filters,
                gemm.pixels,
                gemm.row_bytes,
                ptx.divisor(ceil_div(gemm.row_bytes, 16), index64),
                gemm.taps,
                gemm.gradient_sliding(index64),
            )
            shared_bytes = max(config.stages * pipeline.stage_bytes, layout.scratch_bytes)
            kernel = Kernel(
                layout.factory, (pipeline, layout.shape, epilogue), layout.threads, config.resident, shared_bytes
            )
            return Launch(kernel, tiling.work, (operands, tiling, output))

        return gemm_schedule(call, gemm, config, extent, layout.run, main)
