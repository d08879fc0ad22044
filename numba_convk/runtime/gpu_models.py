"""The limits and rates of GPU models serve for planning and compiling where there is no such GPU."""

from numba_convk.dtypes import FLOAT64, DType
from numba_convk.runtime.limits import SMALL_HOPPER, DeviceLimits

KIB = 1024

T4 = DeviceLimits("Tesla T4", (7, 5), 40, 64 * KIB, 64 * KIB, threads_per_multiprocessor=1024)
A100 = DeviceLimits("NVIDIA A100-SXM4-80GB", (8, 0), 108, 163 * KIB, 164 * KIB)
RTX_3090 = DeviceLimits("NVIDIA GeForce RTX 3090", (8, 6), 82, 99 * KIB, 100 * KIB, threads_per_multiprocessor=1536)
RTX_4090 = DeviceLimits("NVIDIA GeForce RTX 4090", (8, 9), 128, 99 * KIB, 100 * KIB, threads_per_multiprocessor=1536)
H100 = DeviceLimits("NVIDIA H100 80GB HBM3", (9, 0), 132, 227 * KIB, 228 * KIB)
H200 = DeviceLimits("NVIDIA H200", (9, 0), 132, 227 * KIB, 228 * KIB)
B200 = DeviceLimits("NVIDIA B200", (10, 0), 148, 227 * KIB, 228 * KIB)
RTX_5090 = DeviceLimits("NVIDIA GeForce RTX 5090", (12, 0), 170, 99 * KIB, 100 * KIB, threads_per_multiprocessor=1536)

BY_NAME = {limits.name: limits for limits in (T4, A100, RTX_3090, RTX_4090, H100, H200, B200, RTX_5090, SMALL_HOPPER)}
BY_ARCHITECTURE = {limits.architecture: limits for limits in (T4, A100, RTX_3090, RTX_4090, H100, B200, RTX_5090)}

_FLOAT64_FMA_PER_CLOCK = {(7, 0): 32, (8, 0): 32, (9, 0): 64, (10, 0): 64}
_HALF_FLOPS_PER_CLOCK = {(8, 0): 2048, (8, 7): 2048, (9, 0): 4096, (10, 0): 8192, (10, 3): 8192, (11, 0): 8192}
_MEMORY_SPEEDS = {H200.name: 4.8 / 3.35}


def fma_per_clock(limits: DeviceLimits, dtype: DType) -> int:
    """Returns the nominal rate of one multiprocessor's plain arithmetic units."""
    if dtype == FLOAT64:
        return _FLOAT64_FMA_PER_CLOCK.get(limits.capability, 2)
    return 64 if limits.capability <= (8, 0) else 128


def half_flops_per_clock(limits: DeviceLimits) -> int:
    """Returns the nominal rate of one multiprocessor's tensor cores. TF32 runs at half of it."""
    return _HALF_FLOPS_PER_CLOCK.get(limits.capability, 1024)


def memory_shares(limits: DeviceLimits) -> float:
    """Returns the rate of memory, in units of what one multiprocessor of an H100 gets."""
    return limits.multiprocessors * _MEMORY_SPEEDS.get(limits.name, 1)
