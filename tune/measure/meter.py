"""The meter checks and times candidates in a process of its own, since a bad one may ruin the CUDA context."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from typing import Any, Self, TypeVar

from numba_convk.dispatch.config import Config
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.dispatch.interface import Operation
from numba_convk.errors import ConvkError, LaunchError
from numba_convk.runtime.device import get_device
from numba_convk.tune.families import FAMILIES
from numba_convk.tune.families.interface import Family
from numba_convk.tune.measure import timing
from numba_convk.tune.measure.workers import Workers
from numba_convk.tune.measure.workload import Workload
from numba_convk.tune.problems.cases import Case

T = TypeVar("T")

MIN_PATIENCE_SECONDS = 20.0
PATIENCE = 30
"""A candidate counts as hung after the minimum plus this many times what the float64 reference took."""

MAX_PREPARATION_SECONDS = 3600.0
HOPELESS_RATIO = 1.5
LAUNCH_MICROSECONDS = 150
"""A glance includes the launch, which takes a host that is busy compiling several times as long as an idle one."""

_log = logging.getLogger("numba_convk.tune")

_workloads: dict[int, Workload] = {}
"""Only the measuring process holds workloads."""


def _on_device(ordinal: int, function: Callable[..., T], *arguments: Any) -> T:
    with get_device(ordinal):
        return function(*arguments)


def _prepare(key: int, case: Case, ordinal: int, operation: Operation[Any], family: Family, kept: set[int]) -> float:
    for finished in _workloads.keys() - kept:
        del _workloads[finished]
    # The tuner's process may have operations and strategies that an import of the library does not bring.
    OPERATIONS.setdefault(case.op, operation).strategies = operation.strategies
    FAMILIES[case.op] = family
    device = get_device(ordinal)
    _workloads[key] = Workload(case.blueprint(device.limits), device)
    return _workloads[key].reference_seconds


def _check(workload: Workload, config: Config) -> None:
    error = workload.error(config)
    if not error.is_within(workload.tolerance):
        raise LaunchError(f"wrong result: relative error {error.relative:.1e}, largest {error.peak:.1e}")


def _measure(key: int, config: Config, best: float) -> float | None:
    if key not in _workloads:
        return None
    workload = _workloads[key]
    _check(workload, config)
    bound = HOPELESS_RATIO * best + LAUNCH_MICROSECONDS
    if workload.glance(config) > bound and (again := workload.glance(config)) > bound:  # A busy host can spoil one.
        return again
    return timing.interleaved([workload.sampler(config)], rounds=3, seconds=0.004)[0]


def _compare(key: int, configs: Sequence[Config]) -> list[float] | None:
    if key not in _workloads:
        return None
    workload = _workloads[key]
    for config in configs:
        _check(workload, config)
    return timing.interleaved([workload.sampler(config) for config in configs], rounds=9, seconds=0.1)


class Meter:
    """A failure is a `LaunchError` that names its cause. After one, the process and its data are made anew."""

    def __init__(self, ordinal: int) -> None:
        self._ordinal = ordinal
        self._worker = Workers(1)
        self._patience: dict[int, float] = {}
        self._worker.submit(MAX_PREPARATION_SECONDS, _on_device, ordinal, int)  # It starts while kernels compile.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._worker.stop()

    def _call(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        start = time.monotonic()
        try:
            result: T = self._worker.submit(seconds, _on_device, self._ordinal, function, *arguments).result()
        except Exception as error:  # A strategy's own code may raise anything.
            self._worker.stop()
            self._patience.clear()
            if isinstance(error, BrokenExecutor):
                has_hung = time.monotonic() - start >= seconds
                raise LaunchError(f"it hung for {seconds:.0f} s" if has_hung else "it crashed the process") from None
            raise LaunchError(
                str(error) if isinstance(error, ConvkError) else f"{type(error).__name__}: {error}"
            ) from error
        return result

    def prepare(self, case: Case) -> None:
        key = id(case)
        if key not in self._patience:
            _log.debug("%s: making data and the reference", case.name)
            arguments = (key, case, self._ordinal, OPERATIONS[case.op], FAMILIES[case.op], set(self._patience))
            seconds = self._call(MAX_PREPARATION_SECONDS, _prepare, *arguments)
            self._patience[key] = MIN_PATIENCE_SECONDS + PATIENCE * seconds

    def _with_data(self, case: Case, runs: int, function: Callable[..., T | None], *arguments: Any) -> T:
        while True:
            self.prepare(case)
            result = self._call(runs * self._patience[id(case)], function, id(case), *arguments)
            if result is not None:
                return result
            self.forget(case)  # The process was idle for so long that it ended.

    def measure(self, case: Case, config: Config, best: float) -> float:
        """Returns a config's microseconds. A config that is far slower than `best` is timed only roughly."""
        return self._with_data(case, 1, _measure, config, best)

    def compare(self, case: Case, configs: Sequence[Config]) -> list[float]:
        return self._with_data(case, 2 * len(configs), _compare, configs)

    def forget(self, case: Case) -> None:
        self._patience.pop(id(case), None)
