"""A request for a call's kernels is served here, in the caller or in a worker. That needs no GPU."""

import contextlib
import hashlib
import json
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from numba_convk.dispatch import lookup
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.interface import Call, Operation
from numba_convk.errors import ConfigError, ConvkError
from numba_convk.runtime import cubin_cache, paths
from numba_convk.runtime.launch import Kernel, Schedule
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Tensor
from numba_convk.runtime.toolchain import EMULATED

NEARLY_AS_GOOD = 1.05
"""A config whose estimate is at most this many times the best one's is taken if that spares a compile."""

MAX_ALTERNATIVES = 12


@dataclass(frozen=True)
class Request:
    operation: Operation[Any]
    operands: tuple[Tensor | None, ...]
    options: dict[str, Any]
    limits: DeviceLimits
    rival: str | None
    """This describes what the kernels will be timed against. With None, the config must be the same in every run."""

    def call(self) -> Call[Any]:
        return self.operation.prepare(self.operands, self.options, self.limits)[0]


@dataclass(frozen=True)
class Answer:
    schedule: Schedule
    cubins: dict[Kernel, bytes]
    times_file: Path
    times: list[float]
    """These are the times that an earlier process measured for this config and rival, if any did."""


@dataclass(frozen=True)
class Refusal:
    reason: str
    is_failure: bool
    """A failure concerns a call that the kernels should have run."""


def _missing(schedule: Schedule, architecture: str) -> int:
    return sum(not cubin_cache.is_at_hand(launch, architecture) for launch in schedule.launches)


def _sparing_compiles(operation: Operation[Any], call: Call[Any], choice: lookup.Choice) -> tuple[Config, Schedule]:
    best = choice.config, choice.schedule
    architecture = call.limits.architecture
    fewest = _missing(choice.schedule, architecture)
    if not fewest or choice.source != "heuristic":
        return best
    limit = NEARLY_AS_GOOD * operation.strategies[choice.config.strategy].estimate(call, choice.config)
    for config in islice(operation.ranked(call), MAX_ALTERNATIVES):
        if not fewest or operation.strategies[config.strategy].estimate(call, config) > limit:
            break
        with contextlib.suppress(ConfigError):
            schedule = operation.schedule(call, config)
            if (missing := _missing(schedule, architecture)) < fewest:
                best, fewest = (config, schedule), missing
    return best


def _times_file(request: Request, config: Config) -> Path:
    call = request.operation.name, request.operands, request.options, str(config)
    digest = hashlib.sha256(repr((request.limits, request.rival, cubin_cache.library_version(), call)).encode())
    return paths.choices_folder() / f"{digest.hexdigest()[:32]}.json"


def _read_times(file: Path) -> list[float]:
    with contextlib.suppress(OSError, ValueError, TypeError):
        return [float(time) for time in json.loads(file.read_bytes())]
    return []


def remember(file: Path, times: list[float]) -> None:
    with contextlib.suppress(OSError):
        paths.replace_file(file, json.dumps(times).encode())


def serve(request: Request) -> Answer | Refusal:
    try:
        call = request.call()
        choice = lookup.choose(request.operation, call, None)
    except ConvkError as error:
        return Refusal(str(error), is_failure=False)
    config, schedule = choice.config, choice.schedule
    cubins = {}
    if not EMULATED:
        if request.rival is not None:
            config, schedule = _sparing_compiles(request.operation, call, choice)
        try:
            cubins = cubin_cache.load_or_compile_all(schedule.launches, request.limits.architecture)
        except ConvkError as error:
            return Refusal(str(error), is_failure=True)
    file = _times_file(request, config)
    return Answer(schedule, cubins, file, _read_times(file))
