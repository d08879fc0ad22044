"""The tuner: compiles, checks and times candidates, and saves each problem's winner."""

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from numba_convk.dispatch import lookup, store
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.dispatcher import plans
from numba_convk.errors import LaunchError
from numba_convk.runtime.device import Device, get_device
from numba_convk.tune import timing
from numba_convk.tune.cases import Case
from numba_convk.tune.compile_pool import CompilePool
from numba_convk.tune.proposals import Candidate, Proposer
from numba_convk.tune.workload import Workload

DEFAULT_TRIALS = 48
LARGEST_BATCH = 16
FINALISTS = 3
SEARCHES_AT_ONCE = 4
"""While one is measured, the candidates of the others compile."""

BYTES_AT_ONCE = 1 << 30
"""Of their operands. Rotating sets and the reference take about five times as much."""


@dataclass(frozen=True)
class Outcome:
    case: Case
    winner: Config | None
    """None if no candidate gave the right result."""
    time_us: float | None
    default_time_us: float | None
    times: dict[Config, float]
    failures: dict[Config, str]


class _Search:
    def __init__(self, case: Case, device: Device, trials: int, pool: CompilePool) -> None:
        self.case, self.blueprint = case, case.blueprint(device.limits)
        self._device, self._pool, self._trials_left = device, pool, trials
        self._batch_size = min(LARGEST_BATCH, -(-trials // 2))
        self._proposer = Proposer(self.blueprint)
        self._failures: dict[Config, str] = {}
        self._workload: Workload | None = None
        self.batch: list[tuple[Candidate, list[Future[None]]]] = []
        self.start_batch()

    @property
    def workload(self) -> Workload:
        self._workload = self._workload or Workload(self.blueprint, self._device)
        return self._workload

    def start_batch(self) -> None:
        candidates = self._proposer.propose(min(self._batch_size, self._trials_left))
        self._trials_left -= len(candidates)
        self.batch = [(candidate, self._pool.start(candidate.schedule.launches)) for candidate in candidates]

    def measure(self, candidate: Candidate, compiling: list[Future[None]]) -> None:
        workload, config, microseconds = self.workload, candidate.config, None
        try:
            for future in compiling:
                future.result()
            error = workload.error(config)
            if error.is_within(workload.tolerance):
                (microseconds,) = timing.interleaved([workload.sampler(config)], rounds=3, seconds=0.004)
            else:
                self._failures[config] = f"wrong result: relative error {error.relative:.1e}, largest {error.peak:.1e}"
        except LaunchError as failure:
            self._failures[config] = str(failure)
        self._proposer.report(candidate, microseconds)

    def finish(self) -> Outcome:
        """The leaders are timed again beside the default, because the best of many short timings is partly luck."""
        times = self._proposer.times
        default = lookup.heuristic(self.blueprint.operation, self.blueprint.call).config
        finalists = [
            config
            for config in dict.fromkeys([default, *sorted(times, key=times.__getitem__)[:FINALISTS]])
            if config in times
        ]
        if not finalists:
            return Outcome(self.case, None, None, None, times, self._failures)
        samplers = [self.workload.sampler(config) for config in finalists]
        final = dict(zip(finalists, timing.interleaved(samplers, rounds=9, seconds=0.1), strict=True))
        winner = min(final, key=final.__getitem__)
        return Outcome(self.case, winner, final[winner], final.get(default), times, self._failures)

    def entry(self, outcome: Outcome) -> store.Entry:
        call, times = self.blueprint.call, (outcome.time_us, outcome.default_time_us)
        time_us, default_time_us = (None if value is None else round(value, 2) for value in times)
        problem, config = call.problem.to_mapping(), dict(outcome.winner or {})
        return store.Entry(
            call.limits.name, problem, config, time_us, default_time_us, self.blueprint.operation.fingerprint
        )


def tune(
    cases: Iterable[Case],
    output: Path,
    trials: int = DEFAULT_TRIALS,
    jobs: int | None = None,
    on_trial: Callable[[Case], object] = lambda case: None,
) -> Iterator[Outcome]:
    """Each winner is in the tuning file `output` by the time that its outcome is yielded."""
    device, waiting = get_device(), iter(cases)
    store.merge_entries(output, [])  # A file that cannot be read or written should fail now, not after the search.
    active: deque[_Search] = deque()
    with CompilePool(device.limits.architecture, jobs) as pool:
        while True:
            has_room = sum(search.blueprint.call.nbytes for search in active) < BYTES_AT_ONCE
            arrivals = itertools.islice(waiting, int(has_room and len(active) < SEARCHES_AT_ONCE))
            if added := [_Search(case, device, trials, pool) for case in arrivals]:
                active += added
                continue
            if not active:
                return
            search = active.popleft()
            with device:
                for candidate, compiling in search.batch:
                    search.measure(candidate, compiling)
                    on_trial(search.case)
                search.start_batch()
                if search.batch:
                    active.append(search)
                    continue
                outcome = search.finish()
            if outcome.winner:
                store.merge_entries(output, [search.entry(outcome)])
                plans.refresh()
            yield outcome
