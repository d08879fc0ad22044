"""The tuner compiles, checks and times candidates, and saves each problem's winner."""

import contextlib
import logging
import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from numba_convk.dispatch import lookup, store
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.dispatcher import plans
from numba_convk.errors import ConfigError, LaunchError
from numba_convk.html_tables import html_table
from numba_convk.runtime.device import Device, get_device
from numba_convk.runtime.launch import Launch
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.measure import freshness
from numba_convk.tune.measure.compile_pool import CompilePool
from numba_convk.tune.measure.floor import floor_of
from numba_convk.tune.measure.meter import Meter
from numba_convk.tune.problems.cases import Case
from numba_convk.tune.search import history
from numba_convk.tune.search.proposals import Candidate, Proposer, open_storage

DEFAULT_TRIALS = 20
MAX_BATCH = 16
FINALISTS = 3
LEADERS_SHOWN = 5
SEARCHES_AT_ONCE = 4
"""While one search is measured, the candidates of the others compile."""

BYTES_AT_ONCE = 1 << 30
"""This bounds the operands of the active searches. Rotating sets and the reference take about five times as much."""

NEAR_THE_FLOOR = 1.03
NOISE = 1.01
"""A config must be this much faster than the default to replace it."""

_log = logging.getLogger("numba_convk.tune")


@dataclass(frozen=True)
class Outcome:
    case: Case
    winner: Config | None
    """There is no winner if there was no time for the case, or no candidate gave the right result."""
    time_us: float | None = None
    default_time_us: float | None = None
    times: dict[Config, float] = field(default_factory=dict)
    failures: dict[Config, str] = field(default_factory=dict)
    ending: str = "all trials"
    """It may also be "near the floor", "no more configs", "out of time", "already tuned", or the cause of a failure."""

    def _repr_html_(self) -> str:
        found = {
            "case": self.case.name,
            "winner": self.winner,
            "time_us": self.time_us,
            "default_time_us": self.default_time_us,
        }
        summary = {name: f"{value:,.1f}" if isinstance(value, float) else value for name, value in found.items()}
        search = {"configs timed": len(self.times), "rejected": len(self.failures), "ending": self.ending}
        leaders = [
            (f"{self.times[config]:,.1f}", config)
            for config in sorted(self.times, key=self.times.__getitem__)[:LEADERS_SHOWN]
        ]
        return html_table((summary | search).items()) + (
            html_table(leaders, ("µs", "fastest in the search")) if leaders else ""
        )


class _Search:
    def __init__(self, case: Case, device: Device, pool: CompilePool, meter: Meter, storage: Any) -> None:
        self.case = case
        self.blueprint = case.blueprint(device.limits)
        self._pool = pool
        self._meter = meter
        self._storage = storage
        self._operation = self.blueprint.operation
        self._call = self.blueprint.call
        self.key = store.key_of(device.limits.name, self._call.problem.to_mapping())
        self._floor = None if EMULATED else floor_of(self._call, device)
        self._batch: list[tuple[Candidate, list[Launch]]] = []
        self.ending: str | None = None

    def earlier_winner(self, entry: store.Entry | None) -> Config | None:
        try:
            return self._operation.complete(self._call, entry.config)[0] if entry else None
        except ConfigError:
            return None

    def start(self, trials: int, deadline: float, earlier: Config | None) -> None:
        self._trials = trials
        self._deadline = deadline
        # A new winner replaces a shipped one, so it must not be slower than that.
        self._earlier = earlier or self.earlier_winner(lookup.shipped_winners().get(self.key))
        self._default = lookup.heuristic(self._operation, self._call).config
        name = history.digest_of_key(*self.key, self._operation.fingerprint)
        self._proposer = Proposer(self.blueprint, self._storage, name)
        self._reference = self._pool.start(self.blueprint.family.reference_launches(self.blueprint))
        self._propose()

    def _best(self) -> float:
        return min(self._proposer.times.values(), default=math.inf)

    def _propose(self) -> None:
        proposer = self._proposer
        if self._storage:
            proposer.catch_up()
        left = self._trials - proposer.claimed
        if self._floor and self._best() <= NEAR_THE_FLOOR * max(self._floor):
            self.ending = "near the floor"
        elif left <= 0:
            self.ending = "all trials"
        elif proposer.times and time.monotonic() > self._deadline:
            self.ending = "out of time"
        else:
            candidates = proposer.propose(min(MAX_BATCH, -(-self._trials // 2), left))
            self._batch = [(candidate, self._pool.start(candidate.schedule.launches)) for candidate in candidates]
            self.ending = None if candidates else "no more configs"

    def _measure(self, candidate: Candidate, compiling: list[Launch]) -> bool:
        """Returns whether there was time for the candidate. There always is until one has given the right result."""
        deadline = self._deadline if self._proposer.times else math.inf
        if time.monotonic() > deadline:
            return False
        result: float | str
        try:
            _log.debug("%s: waiting for the compiler: %s", self.case.name, candidate.config)
            self._pool.wait(compiling, deadline)
            _log.debug("%s: running it", self.case.name)
            result = self._meter.measure(self.case, candidate.config, self._best())
        except LaunchError as failure:
            result = str(failure)
        except TimeoutError:
            return False
        _log.info("%s: %s: %s", self.case.name, candidate.config, result)
        self._proposer.report(candidate, result)
        return True

    def step(self, on_trial: Callable[[Case], object]) -> None:
        """Measures one batch, and starts to compile the next."""
        self._pool.wait(self._reference)
        while self._batch:
            self._meter.prepare(self.case)
            if not self._measure(*self._batch[0]):
                break
            del self._batch[0]
            on_trial(self.case)
        self.withdraw()
        self._propose()

    def withdraw(self) -> None:
        while self._batch:
            self._proposer.withdraw(self._batch.pop()[0])

    def _final_times(self) -> dict[Config, float]:
        """The leaders are timed again beside the default, because the best of many short timings is partly luck."""
        times, failures = self._proposer.times, self._proposer.failures
        leaders = [self._default, self._earlier, *sorted(times, key=times.__getitem__)[:FINALISTS]]
        finalists = [config for config in dict.fromkeys(leaders) if config and config not in failures]
        launches = (launch for config in finalists for launch in self._operation.schedule(self._call, config).launches)
        with contextlib.suppress(LaunchError):
            self._pool.wait(self._pool.start(launches))  # Another machine may have measured them.
            return dict(zip(finalists, self._meter.compare(self.case, finalists), strict=True)) if finalists else {}
        final = {}
        for config in finalists:  # One of them does not always work.
            try:
                (final[config],) = self._meter.compare(self.case, [config])
            except LaunchError as failure:
                failures[config] = str(failure)
        return final

    def finish(self) -> Outcome:
        final = self._final_times()
        proposer = self._proposer
        self._meter.forget(self.case)
        winner = min(final, key=lambda config: final[config] * (1 if config == self._default else NOISE), default=None)
        times = {config: value for config, value in proposer.times.items() if config not in proposer.failures}
        time_us = final[winner] if winner else None
        return Outcome(
            self.case, winner, time_us, final.get(self._default), times, proposer.failures, self.ending or ""
        )

    def save(self, outcome: Outcome, output: Path) -> None:
        problem = self._call.problem
        time_us, default_time_us = (value and round(value, 2) for value in (outcome.time_us, outcome.default_time_us))
        trials = self._proposer.claimed if outcome.ending == "out of time" else self._trials
        trials -= self._proposer.awaited  # Whoever claimed them in the shared study may have been killed.
        config = dict(outcome.winner or {})
        entry = store.Entry(
            self.key[0], problem.to_mapping(), config, time_us, default_time_us, other={"trials": trials}
        )
        store.merge_entries(output, [freshness.recorded(entry, self._call.limits, self._pool)])
        plans.refresh()
        tried = [(dict(config), microseconds) for config, microseconds in outcome.times.items()]
        failed = [(dict(config), cause) for config, cause in outcome.failures.items()]
        history.save(
            self.key, history.History(self.case.name, tried, failed, problem.flops, self._call.nbytes, self._floor)
        )

    def is_finished(self, entry: store.Entry, trials: int, output: Path) -> bool:
        """Says whether the entry is fresh and comes from as many trials. One that had to be verified is renewed."""
        done = entry.other.get("trials")
        if not isinstance(done, int) or done < trials:
            return False
        if entry.fingerprint == self._operation.fingerprint:
            return True
        verdict = freshness.Check(entry, self._call.limits, self._pool).verdict()
        if verdict.renewed:
            store.replace_entries(output, [(entry, verdict.renewed)])
        return verdict.renewed is not None


def tune(
    cases: Iterable[Case],
    output: Path,
    trials: int = DEFAULT_TRIALS,
    jobs: int | None = None,
    on_trial: Callable[[Case], object] = lambda case: None,
    *,
    budget: float | None = None,
    storage: str | None = None,
    again: bool = False,
    ordinal: int | None = None,
) -> Iterator[Outcome]:
    """Each winner is in the tuning file `output` by the time that its outcome is yielded.

    A case that the file already has, from as many trials on the same kernel code, is searched only with `again`.
    `budget` is in seconds for all cases together.
    """
    end = time.monotonic() + (budget or math.inf)
    device = get_device(ordinal)
    waiting = deque(cases)
    known = store.merge_entries(output, [])  # A file that cannot be written should fail now, not after the search.
    shared = storage and open_storage(storage)
    active: deque[_Search] = deque()
    has_started = False
    with CompilePool(device.limits.architecture, jobs) as pool, Meter(device.ordinal) as meter:
        try:
            while waiting or active:
                has_room = sum(search.blueprint.call.nbytes for search in active) < BYTES_AT_ONCE
                if waiting and has_room and len(active) < SEARCHES_AT_ONCE:
                    search = _Search(waiting.popleft(), device, pool, meter, shared)
                    now = time.monotonic()
                    entry = known.get(search.key)
                    earlier = search.earlier_winner(entry)
                    if entry and earlier and not again and search.is_finished(entry, trials, output):
                        yield Outcome(
                            search.case, earlier, entry.time_us, entry.default_time_us, ending="already tuned"
                        )
                    elif now > end and has_started:  # The first case always runs, so that any budget makes progress.
                        yield Outcome(search.case, None, ending="out of time")
                    else:
                        share = min(SEARCHES_AT_ONCE / (1 + len(waiting) + len(active)), 1)
                        active.append(search)
                        has_started = True
                        search.start(trials, now + (end - now) * share, earlier)
                    continue
                search = active[0]
                try:
                    search.step(on_trial)
                    outcome = search.finish() if search.ending else None
                except LaunchError as failure:  # There may be no memory for the data.
                    search.withdraw()
                    outcome = Outcome(search.case, None, ending=str(failure))
                active.rotate(-1)
                if outcome:
                    active.pop()
                    if outcome.winner:
                        search.save(outcome, output)
                    yield outcome
        finally:
            for search in active:
                search.withdraw()
