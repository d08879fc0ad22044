"""`mma`: the shared-memory ring, multiplied on the tensor cores of sm_80 and later."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.convolution import cost, fragments
from numba_convk.convolution.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import tensor_core_types_only
from numba_convk.convolution.problem import ConvProblem
from numba_convk.convolution.ring import (
    Build,
    Engine,
    Ring,
    RingConfig,
    RingStrategy,
    device_row_offset,
    ring_kernel,
    window_feed,
)
from numba_convk.dispatch.interface import Call
from numba_convk.dtypes import FLOAT32, DType
from numba_convk.ptx import Registers, cuda, device_function, int32, sums


@dataclass(frozen=True, eq=False)
class MmaConfig(RingConfig):
    strategy = "mma"
    warp_m: int
    """Pixels of a warp."""
    warp_n: int
    """Output channels of a warp."""


def _mma_engine(ring: Ring, warp_m: int, warp_n: int, epilogue: Epilogue) -> Engine:
    tile_m, row_bytes, warps_across = ring.tile_m, ring.row_bytes, ring.tile_n // warp_n
    slabs, slab_sums, a_count, is_tf32 = warp_m // 16, warp_n // 2, warp_m // 4, ring.dtype == FLOAT32
    mma = ptx.warp_mma(ring.dtype)
    write_slab = fragments.slab_writer(epilogue, warp_n)
    scratch_bytes = fragments.SCRATCH_BYTES

    @device_function
    def load(words: Registers, at: int, address: int) -> None:
        ptx.load_matrices(words, at, address)
        if is_tf32:  # Tensor cores would truncate, which shrinks every result a little.
            for i in range(4):
                words[at + i] = ptx.round_to_tf32(words[at + i])

    @device_function
    def multiply(sums: Registers, stage: int) -> None:
        warp, lane = cuda.threadIdx.x // 32, cuda.threadIdx.x % 32
        pixel = warp // warps_across * warp_m + lane % 16
        channel = warp % warps_across * warp_n + lane // 16 * 8 + lane % 8
        pixels = stage + device_row_offset(pixel, row_bytes) + lane // 16 * 16
        filters = stage + device_row_offset(tile_m + channel, row_bytes) + lane // 8 % 2 * 16
        a, b = cuda.local.array(a_count, int32), cuda.local.array(4, int32)
        for at in range(0, row_bytes, 32):
            for i in range(slabs):
                load(a, 4 * i, pixels + (device_row_offset(16 * i, row_bytes) + at))
            for j in range(0, warp_n, 16):
                load(b, 0, filters + (device_row_offset(j, row_bytes) + at))
                for i in range(slabs):
                    for half in range(2):
                        mma(sums, i * slab_sums + j // 2 + 4 * half, a, 4 * i, b, 2 * half)

    @device_function
    def write(sums: Registers, output: Output, first_pixel: int, first_channel: int, split: int) -> None:
        cuda.syncthreads()  # The scratch space is the ring's.
        warp = cuda.threadIdx.x // 32
        pixel = first_pixel + warp // warps_across * warp_m
        channel = first_channel + warp % warps_across * warp_n
        for i in range(slabs):
            write_slab(
                sums, i * slab_sums, output, pixel + 16 * i, channel, split, ptx.shared_base() + warp * scratch_bytes
            )

    return Engine(slabs * slab_sums, multiply, write)


@cache
def conv_mma(key: tuple[Ring, tuple[int, int], Epilogue]) -> Any:
    ring, warp_tile, epilogue = key
    return ring_kernel(ring, window_feed(ring), _mma_engine(ring, *warp_tile, epilogue))


class Mma(RingStrategy[MmaConfig]):
    name = "mma"
    longest_sum = sums.LONGEST_TENSOR_CORE_SUM

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        return super().refusal(call) or tensor_core_types_only(call)

    def build(self, dtype: DType, config: MmaConfig) -> Build:
        warp_m, warp_n = config.warp_m, config.warp_n
        config.require("warp_m", multiple_of=16)
        config.require("warp_n", multiple_of=16)
        config.require("tile_m", multiple_of=warp_m, because=f"with warp_m={warp_m}")
        config.require("tile_n", multiple_of=warp_n, because=f"with warp_n={warp_n}")
        warps, sum_count = config.tile_m // warp_m * (config.tile_n // warp_n), warp_m * warp_n // 32
        scratch_bytes = warps * fragments.SCRATCH_BYTES
        return Build(conv_mma, (warp_m, warp_n), 32 * warps, sum_count, warp_m // 4 + 12, fragments.RUN, scratch_bytes)

    def search_space(self, call: Call[ConvProblem]) -> dict[str, Sequence[Any]]:
        return {
            "tile_m": (32, 64, 128, 256),
            "tile_n": cost.useful_widths(call.problem, (16, 32, 64, 80, 96, 128, 256)),
            "tile_k": [width // call.problem.dtype.size for width in (64, 128)],
            "stages": (2, 3, 4, 5),
            "splits": cost.useful_splits(call),
            "resident": (1, 2, 3, 4),
            "warp_m": (16, 32, 64),
            "warp_n": (16, 32, 48, 64, 80),
        }

    def shortlist(self, call: Call[ConvProblem]) -> Iterator[MmaConfig]:
        shapes = [(128, 128, 64, 64, 2), (128, 64, 64, 32, 2), (64, 64, 32, 32, 3), (128, 32, 32, 32, 2)]
        for tile_m, tile_n, warp_m, warp_n, resident in [*shapes, (128, 16, 32, 16, 2), (32, 32, 16, 16, 4)]:
            for splits in cost.useful_splits(call):
                yield MmaConfig(tile_m, tile_n, 64 // call.problem.dtype.size, 3, splits, resident, warp_m, warp_n)

    def estimate(self, call: Call[ConvProblem], config: MmaConfig) -> float:
        gemm, row_bytes = self.gemm(call), config.tile_k * call.problem.dtype.size
        products = config.tile_m * config.tile_n * row_bytes / 4096
        loads = (config.tile_m + config.tile_n) * row_bytes / 22
        return cost.gemm_time(
            call, gemm, config, self.steps(gemm, config.tile_k), products=products + loads, latency=590
        )
