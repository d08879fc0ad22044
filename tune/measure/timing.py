"""Calls are timed by replaying a CUDA graph, which leaves the host out, or by the clock."""

import statistics
import time
import weakref
from collections.abc import Callable, Sequence
from functools import cache

from numba_convk.runtime.driver import checked, cu
from numba_convk.runtime.toolchain import EMULATED

Sampler = Callable[[], float]
"""A sampler measures the microseconds of one call."""

MIN_CALLS_PER_GRAPH = 8


@cache
def timing_stream(ordinal: int) -> int:
    return 0 if EMULATED else int(checked(cu.cuStreamCreate(cu.CUstream_flags.CU_STREAM_NON_BLOCKING)))


def repeated(calls: Sequence[Callable[[], object]]) -> list[Callable[[], object]]:
    """Returns the calls of one graph, which are whole rounds over the rotating buffers."""
    return list(calls) * -(-MIN_CALLS_PER_GRAPH // len(calls))


def replay_sampler(replay: Callable[[], object], calls: int, stream: int) -> Sampler:
    def sample() -> float:
        start, end = (checked(cu.cuEventCreate(0)) for _ in range(2))
        replay()  # This keeps the GPU busy while the host queues what is timed.
        checked(cu.cuEventRecord(start, stream))
        replay()
        checked(cu.cuEventRecord(end, stream))
        checked(cu.cuEventSynchronize(end), "running on the GPU")
        milliseconds = checked(cu.cuEventElapsedTime(start, end))
        cu.cuEventDestroy(start)
        cu.cuEventDestroy(end)
        return 1000 * milliseconds / calls

    return sample


def graph_sampler(calls: Sequence[Callable[[], object]], stream: int) -> Sampler:
    """The calls must be warmed up, and launch on `stream`."""
    checked(cu.cuStreamBeginCapture(stream, cu.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED))
    try:
        for call in calls:
            call()
    finally:
        captured = cu.cuStreamEndCapture(stream)
    graph = checked(captured, "capturing a graph")
    executable = checked(cu.cuGraphInstantiate(graph, 0), "instantiating a graph")
    cu.cuGraphDestroy(graph)
    sample = replay_sampler(lambda: checked(cu.cuGraphLaunch(executable, stream)), len(calls), stream)
    weakref.finalize(sample, cu.cuGraphExecDestroy, executable)
    return sample


def clock_sampler(calls: Sequence[Callable[[], object]], stream: int) -> Sampler:
    """Times whole calls as a program makes them, so that the host counts where it holds the GPU up."""

    def sample() -> float:
        calls[0]()
        checked(cu.cuStreamSynchronize(stream), "running on the GPU")
        start = time.perf_counter()
        for call in calls:
            call()
        checked(cu.cuStreamSynchronize(stream), "running on the GPU")
        return (time.perf_counter() - start) / len(calls) * 1e6

    return sample


def interleaved(samplers: Sequence[Sampler], rounds: int, seconds: float) -> list[float]:
    """Returns the median of each sampler. They take turns, so that a drifting clock speed treats them alike."""
    deadline = time.perf_counter() + seconds
    samples = []
    for done in range(1, rounds + 1):
        samples.append([sample() for sample in samplers])
        if time.perf_counter() > deadline and 3 * done >= rounds:
            break
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def host_microseconds(call: Callable[[], object], gpu_microseconds: float, stream: int) -> float:
    """Measures what one call costs the host, in bursts too short to fill the launch queue."""
    count = int(min(max(5000 / gpu_microseconds, 10), 100))
    bursts = []
    for _ in range(7):
        call()
        start = time.perf_counter()
        for _ in range(count):
            call()
        bursts.append((time.perf_counter() - start) / count * 1e6)
        checked(cu.cuStreamSynchronize(stream))
    return statistics.median(bursts)
