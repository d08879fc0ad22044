"""The benchmark times a case beside PyTorch and CuPy, and beside what the hardware could do at best."""

import contextlib
import importlib.util
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk.dispatch import lookup
from numba_convk.dispatch.config import Config
from numba_convk.runtime.device import Device, get_device
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.measure import timing
from numba_convk.tune.measure.compile_pool import CompilePool
from numba_convk.tune.measure.floor import floor_of
from numba_convk.tune.measure.workload import Workload
from numba_convk.tune.problems.cases import Case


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
    """This time, and the next two fields, are those of the fastest peer."""
    peer: str | None = None
    peer_layout: str | None = None
    peers_us: dict[str, float] | None = None
    """Each peer has a time here for each layout that it can run."""
    ratio: float | None = None
    """The ratio is the peer's time over ours."""
    host_us: float | None = None
    peer_host_us: float | None = None
    whole_us: float | None = None
    """A function of `ndimage` or `signal` is also timed whole, by the clock. So are its peer, and the ratio."""


class PeerTime(NamedTuple):
    library: Any
    peer: Any
    time_us: float


@cache
def find_peers() -> list[Any]:
    installed = (name for name in ("torch", "cupy") if not EMULATED and importlib.util.find_spec(name))
    modules = (importlib.import_module(f"numba_convk.tune.bench.{name}_peer") for name in installed)
    return [module for module in modules if module.is_available()]


@contextlib.contextmanager
def measuring_on(device: Device) -> Iterator[None]:
    """Makes the device current for one case, after which the peers give back their memory."""
    with device:
        yield
        for library in find_peers():
            library.release_memory()


def time_beside_peers(
    workload: Workload, configs: Sequence[Config | None], same_layout: bool = False
) -> tuple[list[float], list[PeerTime]]:
    """Returns the microseconds of configs that `workload.error` has run, and of each peer in one layout or both."""
    call = workload.blueprint.call
    is_channels_last = workload.blueprint.options.get("layout") != "channels_first"
    peers = []
    for library, channels_last in itertools.product(find_peers(), [is_channels_last] if same_layout else [True, False]):
        with contextlib.suppress(NotImplementedError):
            peers.append((library, library.Peer(call.problem, call.nbytes, channels_last, workload.stream)))
    samplers = [*map(workload.sampler, configs), *(peer.sample for _, peer in peers)]
    times = timing.interleaved(samplers, rounds=15, seconds=0.25)
    ours, theirs = times[: len(configs)], times[len(configs) :]
    return ours, [PeerTime(*pair, time) for pair, time in zip(peers, theirs, strict=True)]


def _measure(case: Case, device: Device, host_time: bool, same_layout: bool) -> Result:
    blueprint = case.blueprint(device.limits)
    call = blueprint.call
    workload = Workload(blueprint, device)
    choice = lookup.choose(blueprint.operation, call, None)
    error = workload.error(None)
    (ours,), theirs = time_beside_peers(workload, [None], same_layout)
    extra: dict[str, Any] = {}
    if not EMULATED:
        floor = floor_of(call, device)
        extra |= {"floor_us": max(floor), "memory_bound": floor.memory >= floor.arithmetic}
        if host_time:
            extra["host_us"] = timing.host_microseconds(workload.plain_call(), ours, workload.stream)
    if theirs:
        _, fastest, peer_us = min(theirs, key=lambda timed: timed.time_us)
        extra |= {"peer_us": peer_us, "peer": fastest.name, "peer_layout": fastest.layout, "ratio": peer_us / ours}
        extra["peers_us"] = {f"{peer.name}, {peer.layout}": time for _, peer, time in theirs}
        if host_time:
            extra["peer_host_us"] = min(peer.host_microseconds(time) for _, peer, time in theirs)
    for library in (one for one in find_peers() if hasattr(one, "whole_calls")):
        with contextlib.suppress(NotImplementedError):
            whole_us, peer_us = library.whole_calls(workload)
            extra |= {"whole_us": whole_us, "peer_us": peer_us, "peer": library.Peer.name, "ratio": peer_us / whole_us}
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


def benchmark(
    cases: Sequence[Case], host_time: bool = False, jobs: int | None = None, same_layout: bool = False
) -> Iterator[Result]:
    """Times each case with the config that the dispatcher chooses for it."""
    device = get_device()
    with CompilePool(device.limits.architecture, jobs) as pool:
        blueprints = (case.blueprint(device.limits) for case in cases)
        launches = (
            launch for one in blueprints for launch in lookup.choose(one.operation, one.call, None).schedule.launches
        )
        pool.wait(pool.start(launches))
    for case in cases:
        with measuring_on(device):
            result = _measure(case, device, host_time, same_layout)
        yield result
