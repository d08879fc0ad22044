"""The `mma` strategy multiplies each stage with `mma.sync`, on the tensor cores of sm_80 and later."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from types import MappingProxyType
from typing import Any

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.common.index_maps import pixel_vector
from numba_convk.convolution.gemm import cost, fragments
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.in_place import MAX_VECTOR, PACKED, InPlace, can_gather, can_store_planes
from numba_convk.convolution.gemm.plane_writer import plane_writer
from numba_convk.convolution.gemm.rolled_epilogue import WarpTile, is_rolled, rolled_epilogue
from numba_convk.convolution.gemm.sm80.loaders import Pipeline, device_row_offset
from numba_convk.convolution.gemm.sm80.mainloop import TileMath, multistage_kernel
from numba_convk.convolution.gemm.sm80.strategy import MultistageStrategy, ThreadLayout
from numba_convk.convolution.gemm.tile_statistics import Warps
from numba_convk.convolution.gemm.tiling import GemmConfig, WorkTile
from numba_convk.convolution.problem import ConvProblem, Direction, Window, X
from numba_convk.dispatch.estimates import Fitted
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT32, INT32
from numba_convk.ptx import DeviceFunction, Registers, accumulation, cuda, device_function, int32
from numba_convk.runtime.gpu_models import half_flops_per_clock


@dataclass(frozen=True, eq=False)
class MmaConfig(GemmConfig):
    strategy = "mma"
    added = MappingProxyType({"gather": False, "store_planes": False})
    warp_m: int
    """A warp has this many rows."""
    warp_n: int
    """A warp has this many columns."""
    gather: bool = False
    """A layer of one tap reads channels-first operands of a half type in place, where pairs of pixels are aligned."""
    store_planes: bool = False
    """Stores run along the pixels of a channels-first result."""


def _gathered(call: Call[ConvProblem]) -> InPlace:
    problem = call.problem
    possible = can_gather(call, MAX_VECTOR)
    is_pointwise = all(window == Window(window.size, 1, 1, window.dilation) for window in problem.windows)
    has_all = possible.x and (possible.gradient or problem.direction is not Direction.WEIGHT)
    is_aligned = pixel_vector(MAX_VECTOR, call.tensor(X)) > 1
    return possible._replace(weight=False) if is_pointwise and has_all and is_aligned else PACKED


def _slabs_written_together(warp_m: int, along_planes: bool) -> int:
    return math.gcd(warp_m // 16, 2) if along_planes else 1


def _flags(call: Call[ConvProblem]) -> dict[str, list[bool]]:
    return {"gather": sorted({False, _gathered(call).x}), "store_planes": [can_store_planes(call)]}


def _fragment_loader(pipeline: Pipeline, is_left: bool) -> DeviceFunction:
    """`load(words, at, stage, first, line, term)` reads 16 lines from `first + line` on, by 32 bytes of terms.

    The left operand's four words go down the lines first, and the right one's along the terms.
    """
    plane_row_bytes = pipeline.plane_row_bytes if is_left else 0
    row_bytes = plane_row_bytes or pipeline.row_bytes
    size = pipeline.dtype.size
    across = pipeline.across or plane_row_bytes > 0
    is_tf32 = pipeline.dtype == FLOAT32
    by_words = across and is_tf32  # ldmatrix transposes only elements of 16 bits.
    load_matrices = ptx.matrix_loader(across)
    load_word = ptx.loader(INT32, 1, "shared")

    @device_function
    def quarter(nth: int) -> tuple[int, int]:
        return (nth % 2 * 8, nth // 2 * 16 // size) if is_left else (nth // 2 * 8, nth % 2 * 16 // size)

    @device_function
    def offset(line: int, term: int) -> int:
        return term * row_bytes + line * size if across else device_row_offset(line, row_bytes) + term * size

    @device_function
    def load(words: Registers, at: int, stage: int, first: int, line: int, term: int) -> None:
        lane = cuda.threadIdx.x % 32
        if by_words:
            for i in range(4):
                down, along = quarter(i)
                load_word(
                    words, at + i, stage + offset(first + lane // 4, lane % 4) + offset(line + down, term + along)
                )
        else:
            down, along = quarter(lane // 8)
            own = offset(first + down, along + lane % 8) if across else offset(first + down + lane % 8, along)
            load_matrices(words, at, stage + own + offset(line, term))
        if is_tf32:  # Tensor cores would truncate, which shrinks every result a little.
            for i in range(4):
                words[at + i] = ptx.round_to_tf32(words[at + i])

    return load


def _mma_math(pipeline: Pipeline, warp_m: int, warp_n: int, epilogue: Epilogue) -> TileMath:
    tile_m = pipeline.tile_m
    tile_k = pipeline.tile_k
    depth = 32 // pipeline.dtype.size
    warps_across = pipeline.tile_n // warp_n
    slabs = warp_m // 16
    slab_accumulators = warp_n // 2
    a_count = warp_m // 4
    load_left = _fragment_loader(pipeline, True)
    load_right = _fragment_loader(pipeline, False)
    mma = ptx.warp_mma(pipeline.dtype)
    write_slab = fragments.slab_writer(epilogue, warp_n)
    along_planes = epilogue.along_planes
    together = _slabs_written_together(warp_m, along_planes)
    write_planes = plane_writer(epilogue, warp_n, 1, together)
    scratch_bytes = together * fragments.SCRATCH_BYTES
    warps = Warps(tile_m // warp_m, warps_across * scratch_bytes, pipeline.threads)

    @device_function
    def first_row_and_column() -> tuple[int, int]:
        warp = cuda.threadIdx.x // 32
        return warp // warps_across * warp_m, warp % warps_across * warp_n

    @device_function
    def multiply(accumulators: Registers, stage: int) -> None:
        row, column = first_row_and_column()
        a = cuda.local.array(a_count, int32)
        b = cuda.local.array(4, int32)
        for term in range(0, tile_k, depth):
            for i in range(slabs):
                load_left(a, 4 * i, stage, row, 16 * i, term)
            for j in range(0, warp_n, 16):
                load_right(b, 0, stage, tile_m + column, j, term)
                for i in range(slabs):
                    for half in range(2):
                        mma(accumulators, i * slab_accumulators + j // 2 + 4 * half, a, 4 * i, b, 2 * half)

    @device_function
    def write(accumulators: Registers, output: Output, work_tile: WorkTile) -> None:
        cuda.syncthreads()  # The scratch space reuses the stages.
        row, column = first_row_and_column()
        scratch = ptx.shared_base() + cuda.threadIdx.x // 32 * scratch_bytes
        for i in range(0, slabs, together):
            if along_planes:
                write_planes(accumulators, i * slab_accumulators, output, work_tile, row + 16 * i, column, scratch, 0)
            else:
                write_slab(accumulators, i * slab_accumulators, output, work_tile, row + 16 * i, column, scratch)

    if not is_rolled(epilogue):
        return TileMath(slabs * slab_accumulators, multiply, write)
    offset_count, ahead_count, _, write_parts = rolled_epilogue(WarpTile(epilogue, warp_n, slabs, 16), warps, False)
    index = ptx.index_type(epilogue.index64)

    @device_function
    def write_in_a_loop(accumulators: Registers, output: Output, work_tile: WorkTile) -> None:
        cuda.syncthreads()
        place = first_row_and_column()
        scratch = ptx.shared_base() + cuda.threadIdx.x // 32 * scratch_bytes
        offsets = cuda.local.array(offset_count, index)
        ahead = cuda.local.array(ahead_count, int32)
        write_parts(accumulators, offsets, ahead, output, work_tile, place, scratch, place[0] // warp_m, 0)

    return TileMath(slabs * slab_accumulators, multiply, write_in_a_loop)


@cache
def conv_mma(key: tuple[Pipeline, tuple[int, int], Epilogue]) -> Any:
    pipeline, warp_tile, epilogue = key
    return multistage_kernel(pipeline, _mma_math(pipeline, *warp_tile, epilogue))


class _Fit(Fitted):
    load_bytes_per_clock = 23.9
    step_latency = 368


class Mma(MultistageStrategy[MmaConfig]):
    name = "mma"
    max_terms = accumulation.MAX_TENSOR_CORE_TERMS

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        problem = call.problem
        if not (problem.dtype.is_half or problem.allow_tf32):
            return f"it takes float16, bfloat16, and float32 with allow_tf32=True, not plain {problem.dtype}"
        return super().refusal(call)

    def in_place(self, call: Call[ConvProblem], config: MmaConfig) -> InPlace:
        return _gathered(call) if config.gather else PACKED

    def gemm(self, call: Call[ConvProblem], config: MmaConfig | None = None) -> Gemm:
        gemm = super().gemm(call, config)
        return replace(gemm, pixel_run=MAX_VECTOR) if config and config.store_planes else gemm

    def thread_layout(self, problem: ConvProblem, config: MmaConfig) -> ThreadLayout:
        warp_m = config.warp_m
        warp_n = config.warp_n
        config.require("warp_m", multiple_of=16)
        config.require("warp_n", multiple_of=16)
        config.require("tile_m", multiple_of=warp_m, because=f"with warp_m={warp_m}")
        config.require("tile_n", multiple_of=warp_n, because=f"with warp_n={warp_n}")
        warps = config.tile_m // warp_m * (config.tile_n // warp_n)
        accumulator_count = warp_m * warp_n // 32
        scratch_bytes = warps * _slabs_written_together(warp_m, config.store_planes) * fragments.SCRATCH_BYTES
        return ThreadLayout(
            conv_mma, (warp_m, warp_n), 32 * warps, accumulator_count, warp_m // 4 + 12, fragments.RUN, scratch_bytes
        )

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        gemm = self.gemm(call)
        return {
            "tile_m": (32, 64, 128, 256),
            "tile_n": cost.useful_widths(self.extent(gemm).columns, (16, 32, 64, 80, 96, 128, 256)),
            "tile_k": self.depths(call.problem.dtype, 64, 128),
            "stages": (2, 3, 4, 5),
            "splits": cost.useful_splits(call, gemm, self.extent(gemm)),
            "resident": (1, 2, 3, 4),
            "warp_m": (16, 32, 64),
            "warp_n": (16, 32, 48, 64, 80),
            **_flags(call),
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[MmaConfig]:
        shapes = [(128, 128, 64, 64, 2), (128, 64, 64, 32, 2), (64, 64, 32, 32, 3), (128, 32, 32, 32, 2)]
        for tile_m, tile_n, warp_m, warp_n, resident in [*shapes, (128, 16, 32, 16, 2), (32, 32, 16, 16, 4)]:
            config = MmaConfig(tile_m, tile_n, 64 // call.problem.dtype.size, 3, 1, resident, warp_m, warp_n)
            for gather, store_planes in itertools.product(*_flags(call).values()):
                yield from self.with_splits(call, replace(config, gather=gather, store_planes=store_planes))

    def estimate(self, call: Call[ConvProblem], config: MmaConfig) -> float:
        gemm = self.gemm(call, config)
        row_bytes = config.tile_k * call.problem.dtype.size
        products = config.tile_m * config.tile_n * row_bytes / half_flops_per_clock(call.limits)
        loads = (config.tile_m + config.tile_n) * row_bytes / _Fit.load_bytes_per_clock
        return cost.gemm_time(
            call, gemm, config, self.extent(gemm, config.tile_k), products=products + loads, latency=_Fit.step_latency
        )
