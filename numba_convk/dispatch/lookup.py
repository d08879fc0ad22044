"""A call takes the first config that is valid for it, in this order: forced, tuned, shipped, nearest, heuristic."""

import warnings
from collections import ChainMap
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path
from typing import Any, NamedTuple

from numba_convk.dispatch import neighbours, store
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.entries import Key
from numba_convk.dispatch.index import Frame, Index
from numba_convk.dispatch.interface import Call, Operation
from numba_convk.errors import ConfigError, TuningFileError
from numba_convk.runtime import paths
from numba_convk.runtime.launch import Schedule

MAX_NEAREST_TRIED = 4

_TWINS = {"float16": "bfloat16", "bfloat16": "float16"}
"""The half types move and multiply at the same rates, so each takes the other's winners after its own."""


class Choice(NamedTuple):
    config: Config
    schedule: Schedule
    source: str


def shipped_files() -> list[Path]:
    return sorted((Path(str(resources.files("numba_convk.configs"))) / "winners").glob("*.yaml"))


@cache
def _shipped_indexes() -> list[Index]:
    return [store.indexed(file) for file in shipped_files()]


def shipped_winners() -> Mapping[Key, store.Entry]:
    """Parses an entry only when it is asked for, as all of them would delay each program's first call."""
    return ChainMap(*_shipped_indexes())  # type: ignore[arg-type]


def tuning_file_state() -> tuple[Path, object]:
    """Returns a value that changes when the user's tuning file does."""
    path = paths.tuning_file()
    return path, store.file_state(path)


@lru_cache(maxsize=1)
def _tuned_winners(path: Path, state: object) -> Index:
    try:
        index = store.indexed(path)
        damage = index.frame.damage and store.damage_report(path, index.frame.damage)
    except TuningFileError as error:
        index = Index.empty(Frame())
        damage = str(error)
    if damage:
        warnings.warn(f"{damage}\nCalls go on with the {len(index)} entries that could be read.", stacklevel=1)
    return index


def _known_winners(call: Call[Any]) -> Iterator[tuple[str, store.Entry]]:
    problem = call.problem.to_mapping()
    twin = _TWINS.get(problem["dtype"])
    problems = [problem, problem | {"dtype": twin}] if twin else [problem]
    keys = [store.key_of(call.limits.name, one) for one in problems]
    tuned, shipped = _tuned_winners(*tuning_file_state()), shipped_winners()
    yield from (("tuned", tuned[key]) for key in keys if key in tuned)
    yield from (("shipped", shipped[key]) for key in keys if key in shipped)
    for position in filter(None, (neighbours.position_of(call.limits.name, one) for one in problems)):
        entries = [one for index in (tuned, *_shipped_indexes()) for one in index.nearest(position, MAX_NEAREST_TRIED)]
        positions = neighbours.table_of([entry.position for entry in entries])
        for row in neighbours.nearest(positions, position, MAX_NEAREST_TRIED):
            yield "nearest", entries[row]


def heuristic(operation: Operation[Any], call: Call[Any]) -> Choice:
    return Choice(*operation.first_valid(call, operation.ranked(call)), "heuristic")


def _promises_more(
    operation: Operation[Any], call: Call[Any], config: Config, entry: store.Entry, default: Config
) -> bool:
    """Compares a nearby winner with the heuristic's config by the cost model, crediting it with its measured gain."""
    winner_us = operation.strategies[config.strategy].estimate(call, config)
    default_us = operation.strategies[default.strategy].estimate(call, default)
    gain = entry.default_time_us / entry.time_us if entry.time_us and entry.default_time_us else 1
    return config == default or winner_us <= default_us * gain


def choose(operation: Operation[Any], call: Call[Any], forced: Mapping[str, Any] | None) -> Choice:
    if forced is not None:
        return Choice(*operation.complete(call, forced), "forced")
    default = cache(lambda: heuristic(operation, call))
    for source, entry in _known_winners(call):
        try:
            choice = Choice(*operation.complete(call, entry.config), source)
            if source != "nearest" or _promises_more(operation, call, choice.config, entry, default().config):
                return choice
        except ConfigError as error:
            if source == "tuned":
                warnings.warn(f"{paths.tuning_file()}: the entry for this call is passed over: {error}", stacklevel=1)
    return default()
