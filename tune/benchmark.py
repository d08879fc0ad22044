"""Times a case beside PyTorch and CuPy, and beside what the hardware could do at best."""

import contextlib
import importlib.util
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from numba_convk.dispatch import lookup
from numba_convk.runtime.device import Device, get_device
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune import timing
from numba_convk.tune.cases import Case
from numba_convk.tune.compile_pool import CompilePool
from numba_convk.tune.floor import floor_of
from numba_convk.tune.workload import Workload


@dataclass(frozen=True)
class Result:
    case: str
    op: str
    precision: str
    config: dict[str, Any]
    source: str
    error: float
    correct: bool
    time_us: float
    tflops: float
    gigabytes_per_s: float
    floor_us: float | None = None
    memory_bound: bool = True
    peer_us: float | None = None
    """Of the fastest peer."""
    peer: str | None = None
    peer_layout: str | None = None
    peers_us: dict[str, float] | None = None
    """Of each peer in each layout."""
    ratio: float | None = None
    """The peer's time over ours."""
    host_us: float | None = None
    peer_host_us: float | None = None


@cache
def find_peers() -> list[Any]:
    installed = (name for name in ("torch", "cupy") if not EMULATED and importlib.util.find_spec(name))
    modules = (importlib.import_module(f"numba_convk.tune.{name}_peer") for name in installed)
    return [module for module in modules if module.is_available()]


def _measure(case: Case, device: Device, host_time: bool) -> Result:
    blueprint, peers = case.blueprint(device.limits), []
    call, workload = blueprint.call, Workload(blueprint, device)
    choice, error = lookup.choose(blueprint.operation, call, None), workload.error(None)
    for library, channels_last in itertools.product(find_peers(), (True, False)):
        with contextlib.suppress(NotImplementedError):
            peers.append(library.Peer(call.problem, call.nbytes, channels_last, workload.stream))
    ours, *theirs = timing.interleaved(
        [workload.sampler(None), *(one.sample for one in peers)], rounds=15, seconds=0.25
    )
    extra: dict[str, Any] = {}
    if not EMULATED:
        floor = floor_of(call, device)
        extra |= {"floor_us": max(floor), "memory_bound": floor.memory >= floor.arithmetic}
        if host_time:
            extra["host_us"] = timing.host_microseconds(workload.plain_call(), ours, workload.stream)
    if peers:
        fastest = peers[theirs.index(min(theirs))]
        extra |= {
            "peer_us": min(theirs),
            "peer": fastest.name,
            "peer_layout": fastest.layout,
            "ratio": min(theirs) / ours,
        }
        extra["peers_us"] = {f"{one.name}, {one.layout}": time for one, time in zip(peers, theirs, strict=True)}
        if host_time:
            extra["peer_host_us"] = min(one.host_microseconds(time) for one, time in zip(peers, theirs, strict=True))
    return Result(
        case.name,
        case.op,
        call.problem.precision,
        dict(choice.config),
        choice.source,
        error.relative,
        error.is_within(workload.tolerance),
        ours,
        call.problem.flops / ours / 1e6,
        call.nbytes / ours / 1e3,
        **extra,
    )


def benchmark(cases: Sequence[Case], host_time: bool = False, jobs: int | None = None) -> Iterator[Result]:
    """With the config that the dispatcher chooses for each case."""
    device = get_device()
    with CompilePool(device.limits.architecture, jobs) as pool:
        blueprints = (case.blueprint(device.limits) for case in cases)
        launches = (
            launch for one in blueprints for launch in lookup.choose(one.operation, one.call, None).schedule.launches
        )
        pool.wait(pool.start(launches))
    for case in cases:
        with device:
            result = _measure(case, device, host_time)
            for library in find_peers():
                library.release_memory()
        yield result
