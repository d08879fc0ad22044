"""The benchmark times CuPy beside our kernels through this module."""

import cupy
from cupyx.scipy import ndimage as cupy_ndimage

from numba_convk import ndimage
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
    blueprint = workload.blueprint
    with cupy.cuda.ExternalStream(workload.stream):
        sets = [{name: cupy.asarray(array) for name, array in arrays.items()} for arrays in workload.sets]
        samplers = []
        for module, placed in ((ndimage, lambda array: array), (cupy_ndimage, cupy.asarray)):
            calls = [blueprint.family.ndimage_call(blueprint.call.problem, module, arrays, placed) for arrays in sets]
            samplers.append(timing.clock_sampler(timing.repeated(calls), workload.stream))
        return timing.interleaved(samplers, rounds=9, seconds=0.25)


def release_memory() -> None:
    cupy.get_default_memory_pool().free_all_blocks()
