"""Every convolution kernel pays for its launch, and is no faster than memory."""

from numba_convk.convolution.problem import ConvProblem
from numba_convk.dispatch.estimates import CLOCKS_PER_MICROSECOND, Fitted, slowest
from numba_convk.dispatch.interface import Call
from numba_convk.runtime.gpu_models import memory_shares


class KernelFit(Fitted):
    memory_bytes_per_clock = 12
    launch_clocks = 4400
    extra_launch_clocks = 650


def kernel_time(call: Call[ConvProblem], clocks: float) -> float:
    """Returns the microseconds of a kernel whose busiest multiprocessor works for `clocks`, unless memory is slower."""
    memory = call.nbytes / memory_shares(call.limits) / KernelFit.memory_bytes_per_clock
    return (KernelFit.launch_clocks + slowest(clocks, memory)) / CLOCKS_PER_MICROSECOND
