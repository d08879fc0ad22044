"""The benchmark times CuPy beside our kernels through this module."""

from importlib import import_module

import cupy

from numba_convk.dispatch.interface import Problem
from numba_convk.tune.families import family_of
from numba_convk.tune.measure import timing
from numba_convk.tune.measure.workload import Workload, sets_for


def description() -> str:
    return f"CuPy {cupy.__version__}"


def is_available() -> bool:
    return bool(cupy.is_available())


class Peer:
    """A peer holds a graph of CuPy's call in one layout, or raises `NotImplementedError` if there is no call."""

    name = "CuPy"

    def __init__(self, problem: Problem, nbytes: int, channels_last: bool, stream: int) -> None:
        self.layout = "channels_last" if channels_last else "channels_first"
        self._stream = cupy.cuda.ExternalStream(stream)
        with self._stream:
            self._calls = [family_of(problem).cupy_call(problem, channels_last) for _ in range(sets_for(nbytes))]
            self._calls[0]()
            self.sample = timing.graph_sampler(timing.repeated(self._calls), stream)

    def host_microseconds(self, gpu_microseconds: float) -> float:
        with self._stream:
            return timing.host_microseconds(self._calls[0], gpu_microseconds, self._stream.ptr)


def whole_calls(workload: Workload) -> list[float]:
    """Times a function of ours and CuPy's of the same name, on the same CuPy arrays. CuPy's cannot be captured."""
    family, problem = workload.blueprint.family, workload.blueprint.call.problem
    own, peer = (import_module(f"{package}.{family.scipy_module}") for package in ("numba_convk", "cupyx.scipy"))
    with cupy.cuda.ExternalStream(workload.stream):
        sets = [{name: cupy.asarray(array) for name, array in arrays.items()} for arrays in workload.sets]
        ours = [family.scipy_call(problem, own, arrays, lambda array: array) for arrays in sets]
        theirs = zip(*(family.peer_calls(problem, peer, arrays, cupy.asarray) for arrays in sets), strict=True)
        samplers = [timing.clock_sampler(timing.repeated(calls), workload.stream) for calls in (ours, *theirs)]
        first, *others = timing.interleaved(samplers, rounds=9, seconds=0.25)
        return [first, min(others)]


def release_memory() -> None:
    cupy.get_default_memory_pool().free_all_blocks()
