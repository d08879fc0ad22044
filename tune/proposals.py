"""Which configs to try next: an Optuna study over strategies and their fields, seeded by the heuristic."""

import itertools
import math
import random
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import optuna
from optuna.storages.journal import JournalFileBackend, JournalFileOpenLock

from numba_convk.dispatch.config import Config
from numba_convk.errors import ArgumentError, ConfigError
from numba_convk.runtime.launch import Schedule
from numba_convk.tune.cases import Blueprint

ASKS_PER_CANDIDATE = 6
"""How often the sampler may suggest an invalid or known config before a neighbour of a good one is taken instead."""

ABANDONED_AFTER = timedelta(minutes=10)
"""A shared trial that has not ended by then belonged to a process that was killed."""

HOPELESS = 3.0
"""The seeds leave out a strategy that the heuristic expects to be this many times slower than its favourite."""

WORTH_A_TRIAL = 1.2
"""Other configs may be expected to take this many times the best time so far, and 1% more with every trial."""


class Candidate(NamedTuple):
    config: Config
    schedule: Schedule
    trial: optuna.Trial


class _Fixed(optuna.samplers.RandomSampler):
    """Starts a trial with these values. One that is put in the study's queue could go to someone else."""

    def __init__(self, values: dict[str, Any]) -> None:
        super().__init__()
        self._values = values

    def sample_independent(self, study: Any, trial: Any, param_name: str, param_distribution: Any) -> Any:
        return self._values[param_name]


def open_storage(where: str) -> Any:
    """A database's URL, or the path of a journal file."""
    try:
        if "://" in where:
            return optuna.storages.RDBStorage(where)
        path = str(Path(where).expanduser())
        return optuna.storages.JournalStorage(JournalFileBackend(path, JournalFileOpenLock(path)))
    except Exception as error:  # Each database has errors of its own.
        raise ArgumentError(f"cannot open the storage ({type(error).__name__}): {error}") from error


class Proposer:
    """Never proposes a config that is invalid, or that launches the same as an earlier one."""

    def __init__(self, blueprint: Blueprint, storage: Any = None, name: str | None = None) -> None:
        seed = None if storage else 0  # Those who share a study should not all think alike.
        self._operation = blueprint.operation
        self._call = blueprint.call
        self._random = random.Random(seed)
        strategies = self._operation.usable_strategies(self._call)
        self._ranked = {strategy.name: strategy.ranked(self._call) for strategy in strategies}
        self._spaces = {
            strategy.name: {
                field: sorted({*values, *(config[field] for _, config in self._ranked[strategy.name])})
                for field, values in strategy.search_space(self._call).items()
            }
            for strategy in strategies
        }
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        self._sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=4)
        self.study = optuna.create_study(storage=storage, study_name=name, load_if_exists=True)
        self.failures: dict[Config, str] = {}
        self.times: dict[Config, float] = {}
        """Of the configs that gave the right result."""
        self._proposed: dict[Schedule, Config] = {}
        self._seeds = self._seed_configs()

    def _seed_configs(self) -> Iterator[Config]:
        """The heuristic's choice, each promising strategy's favourite, then the rest in the heuristic's order."""
        default, _ = self._operation.first_valid(self._call, self._operation.ranked(self._call))
        fastest = min(ranked[0][0] for ranked in self._ranked.values() if ranked)
        favourites = [ranked[0][1] for ranked in self._ranked.values() if ranked and ranked[0][0] < HOPELESS * fastest]
        first, later, seen = list[Config](), list[Config](), Counter[Config]()
        for config in self._operation.ranked(self._call):  # One tile in all its splits would fill a whole batch.
            tile = config.with_fields({"splits": 1}) if "splits" in config else config
            seen[tile] += 1
            (first if seen[tile] <= 2 else later).append(config)
        return itertools.chain([default], favourites, first, later)

    def _is_promising(self, config: Config) -> bool:
        """By the heuristic's model, scaled so that it is right about the fastest config of the same strategy."""
        if not self.times:
            return True
        alike = [one for one in self.times if one.strategy == config.strategy] or self.times
        leader = min(alike, key=self.times.__getitem__)
        ours, theirs = (self._operation.strategies[one.strategy].estimate(self._call, one) for one in (config, leader))
        return self.times[leader] * ours / theirs <= (WORTH_A_TRIAL + self.claimed / 100) * min(self.times.values())

    def _neighbours(self) -> Iterator[Config]:
        """Of the fastest configs so far: one step along one field, then along two, since fields limit each other."""
        leaders = sorted(self.times, key=self.times.__getitem__)[:3]
        for count, config in [(1, c) for c in leaders[:2]] + [(2, c) for c in leaders]:
            steps = [
                (field, values[at])
                for field, values in self._spaces[config.strategy].items()
                for at in (values.index(config[field]) - 1, values.index(config[field]) + 1)
                if 0 <= at < len(values)
            ]
            changes = list(itertools.combinations(steps, count))
            self._random.shuffle(changes)
            yield from (config.with_fields(dict(change)) for change in changes)

    def _ask(self, sampler: optuna.samplers.BaseSampler) -> tuple[optuna.Trial, Config]:
        self.study.sampler = sampler
        trial = self.study.ask()
        name = trial.suggest_categorical("strategy", [name for name, ranked in self._ranked.items() if ranked])
        fields: dict[str, Any] = {
            field: trial.suggest_categorical(f"{name}.{field}", values) for field, values in self._spaces[name].items()
        }
        return trial, self._ranked[name][0][1].with_fields(fields)

    def _schedule(self, config: Config) -> Schedule | None:
        try:
            return self._operation.schedule(self._call, config)
        except ConfigError:
            return None

    def _claim(self, config: Config, schedule: Schedule, trial: optuna.Trial) -> Candidate:
        trial.set_user_attr("config", dict(config))
        self._proposed[schedule] = config
        return Candidate(config, schedule, trial)

    def _from_sampler(self) -> Candidate | None:
        for _ in range(ASKS_PER_CANDIDATE if self.times else 0):
            trial, config = self._ask(self._sampler)
            schedule = self._schedule(config)
            if schedule and schedule not in self._proposed and self._is_promising(config):
                return self._claim(config, schedule, trial)
            self._tell(trial, self.times.get(self._proposed.get(schedule, config)) if schedule else None)
        return None

    def _from(self, configs: Iterator[Config]) -> Candidate | None:
        for config in configs:
            schedule = self._schedule(config)
            if schedule and schedule not in self._proposed:
                name = config.strategy
                values = {"strategy": name} | {f"{name}.{field}": config[field] for field in self._spaces[name]}
                return self._claim(config, schedule, self._ask(_Fixed(values))[0])
        return None

    def catch_up(self) -> None:
        """Take in what others who share the study have measured, or are measuring."""
        known = set(self._proposed.values())
        for trial in self.study.get_trials(deepcopy=False):
            fields = trial.user_attrs.get("config")
            is_abandoned = (
                not trial.state.is_finished()
                and datetime.now() - (trial.datetime_start or datetime.min) > ABANDONED_AFTER
            )
            if not fields or is_abandoned or not self._ranked.get(fields["strategy"]):
                continue
            config = self._ranked[fields["strategy"]][0][1].with_fields(fields)
            if config not in known and (schedule := self._schedule(config)):
                self._proposed.setdefault(schedule, config)
            if trial.value is not None:
                self.times.setdefault(config, math.exp(trial.value))
            elif "failure" in trial.user_attrs:
                self.failures.setdefault(config, trial.user_attrs["failure"])

    @property
    def claimed(self) -> int:
        return len(self._proposed)

    @property
    def awaited(self) -> int:
        """How many of the claimed configs have no result yet."""
        return sum(config not in self.times and config not in self.failures for config in self._proposed.values())

    def propose(self, count: int) -> list[Candidate]:
        """Seeds until there are results. Then the sampler's suggestions too, and neighbours of the leaders."""
        neighbours, batch = (c for c in self._neighbours() if self._schedule(c) and self._is_promising(c)), []
        for position in range(count):
            turn = position % 4
            suggested = self._from_sampler() if turn == 0 else self._from(self._seeds) if turn == 2 else None
            candidate = suggested or self._from(neighbours) or self._from(self._seeds)
            if candidate:
                batch.append(candidate)
        return batch

    def _tell(self, trial: optuna.Trial, microseconds: float | None) -> None:
        if microseconds is None:  # The sampler learns to avoid what is pruned, and ignores what has failed.
            self.study.tell(trial, state=optuna.trial.TrialState.PRUNED)
        else:
            self.study.tell(trial, math.log(microseconds))

    def report(self, candidate: Candidate, result: float | str) -> None:
        """Its microseconds, or why it failed."""
        if isinstance(result, str):
            self.failures[candidate.config] = result
            candidate.trial.set_user_attr("failure", result)
        else:
            self.times[candidate.config] = result
        self._tell(candidate.trial, None if isinstance(result, str) else result)

    def withdraw(self, candidate: Candidate) -> None:
        """It was not measured, so anyone may propose it again."""
        candidate.trial.set_user_attr("config", None)
        self.study.tell(candidate.trial, state=optuna.trial.TrialState.FAIL)
        del self._proposed[candidate.schedule]
