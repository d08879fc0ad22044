"""The dispatcher, the tuner and the tests know an operation and its strategies only through these classes."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from numba_convk.dispatch.config import Config
from numba_convk.dtypes import DType
from numba_convk.errors import ConfigError, DeviceLimitError, one_of, shown
from numba_convk.runtime.cubin_cache import PACKAGE, digest_of
from numba_convk.runtime.launch import Schedule
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Tensor

FREE_WORKSPACE_BYTES = 256 << 20

_SOURCES_OF_EVERY_KERNEL = (
    "ptx/*.py",
    "dtypes.py",
    "integers.py",
    "runtime/compiler/*.py",
    *(f"runtime/{name}.py" for name in ("launch", "limits", "tensor")),
)


class Problem(ABC):
    """A problem is a frozen, validated description of a call, with no data. Its shapes are channels-last."""

    dtype: DType

    @abstractmethod
    def to_mapping(self) -> dict[str, Any]:
        """Returns the problem as a problem file states it, without defaults. With the GPU model, it keys a winner."""

    @property
    @abstractmethod
    def flops(self) -> int: ...

    @property
    def precision(self) -> str:
        return self.dtype.name


P = TypeVar("P", bound=Problem)
C = TypeVar("C", bound=Config)


@dataclass(frozen=True)
class Call(Generic[P]):
    """A call is a problem on particular strides and a particular device."""

    problem: P
    tensors: tuple[Tensor | None, ...]
    """The operands have their axes in channels-last order, and the output comes last."""
    limits: DeviceLimits

    def tensor(self, slot: int) -> Tensor:
        tensor = self.tensors[slot]
        assert tensor is not None
        return tensor

    @cached_property
    def nbytes(self) -> int:
        return sum(tensor.nbytes for tensor in self.tensors if tensor)

    @property
    def workspace_limit(self) -> int:
        return max(FREE_WORKSPACE_BYTES, self.nbytes)


class Strategy(ABC, Generic[P, C]):
    """A strategy is one family of kernels, with its search space and its cost model."""

    name: str

    def refusal(self, call: Call[P]) -> str | None:
        """Returns the reason why no config of this strategy can run the call, if there is one."""
        return None

    @abstractmethod
    def search_space(self, call: Call[P]) -> dict[str, Sequence[Any]]:
        """Returns the values of each config field that are worth trying. Not every combination need be valid."""

    @abstractmethod
    def shortlist(self, call: Call[P]) -> Iterable[C]:
        """Returns the configs that the heuristic chooses among."""

    @abstractmethod
    def estimate(self, call: Call[P], config: C) -> float:
        """Estimates the call's time in microseconds, on a scale that all strategies share."""

    @abstractmethod
    def schedule(self, call: Call[P], config: C) -> Schedule:
        """Returns the launches, or raises `ConfigError` if the config cannot run the call."""

    def ranked(self, call: Call[P]) -> list[tuple[float, C]]:
        return sorted(((self.estimate(call, c), c) for c in self.shortlist(call)), key=lambda pair: pair[0])


class Operation(ABC, Generic[P]):
    name: str
    operands: tuple[str, ...]
    """These are the names of the array arguments, with `out` last."""
    options: tuple[str, ...]
    """These are the names of the arguments, other than arrays, that make up the problem."""
    may_be_out: str | None = None
    """The caller may pass the operand of this name as `out` too."""
    other_sources: tuple[str, ...] = ()
    """These patterns name any kernels that it borrows from outside its own package."""
    function: Callable[..., Any]

    def __init__(self, strategies: Iterable[Strategy[P, Any]]) -> None:
        self.strategies = {strategy.name: strategy for strategy in strategies}

    @abstractmethod
    def prepare(
        self, operands: Sequence[Tensor | None], options: Mapping[str, Any], limits: DeviceLimits
    ) -> tuple[Call[P], Tensor]:
        """Validates the arguments, and returns the call and the output with its axes in the caller's order."""

    @cached_property
    def fingerprint(self) -> str:
        """The fingerprint changes with any source text that can shape this operation's kernels or launches."""
        home = Path(inspect.getfile(type(self))).parent
        own = home.rglob("*.py") if home.is_relative_to(PACKAGE) else home.glob("*.py")
        patterns = (*_SOURCES_OF_EVERY_KERNEL, *self.other_sources)
        return digest_of([*own, *(file for pattern in patterns for file in PACKAGE.glob(pattern))])[:12]

    def usable_strategies(self, call: Call[P]) -> list[Strategy[P, Any]]:
        return [strategy for strategy in self.strategies.values() if not strategy.refusal(call)]

    def strategy_for(self, call: Call[P], name: object) -> Strategy[P, Any]:
        if not isinstance(name, str) or name not in self.strategies:
            raise ConfigError(f"config strategy={shown(name)}: for {self.name}, {one_of(name, self.strategies)}")
        if reason := self.strategies[name].refusal(call):
            raise ConfigError(f"config strategy={name!r} cannot run this call: {reason}")
        return self.strategies[name]

    def unchecked_schedule(self, call: Call[P], strategy: Strategy[P, Any], config: Config) -> Schedule:
        return strategy.schedule(call, config)

    def schedule(self, call: Call[P], config: Config) -> Schedule:
        """Returns the launches, or raises `ConfigError` unless the config suits both the call and the device."""
        schedule = self.unchecked_schedule(call, self.strategy_for(call, config.strategy), config)
        call.limits.check(schedule)
        scratch_bytes = schedule.workspace_bytes - schedule.tables_bytes
        if scratch_bytes > call.workspace_limit:
            raise DeviceLimitError(
                f"bytes of workspace: {scratch_bytes:,} requested, {call.workspace_limit:,} available to this call"
            )
        return schedule

    def ranked(self, call: Call[P]) -> Iterator[Config]:
        """Yields the shortlists of all strategies, the lowest estimate first. Some configs may be invalid."""
        pairs = [pair for strategy in self.usable_strategies(call) for pair in strategy.ranked(call)]
        return (config for _, config in sorted(pairs, key=lambda pair: pair[0]))

    def first_valid(self, call: Call[P], configs: Iterable[Config]) -> tuple[Config, Schedule]:
        errors = []
        try:
            for config in configs:
                try:
                    return config, self.schedule(call, config)
                except ConfigError as error:
                    errors.append(error)
            raise errors[0]
        finally:
            errors.clear()  # Their tracebacks hold this frame, and that cycle would keep the caller's arrays alive.

    def complete(self, call: Call[P], fields: Mapping[str, Any]) -> tuple[Config, Schedule]:
        """Makes a valid config of `fields`, taking those that it lacks from the heuristic's best config that fits."""
        strategy = self.strategy_for(call, fields.get("strategy"))
        template = next(iter(strategy.shortlist(call)))
        config = template.with_fields(fields)  # This refuses malformed values before they are compared.
        if template.is_settled_by(fields):
            return config, self.schedule(call, config)
        ranked = strategy.ranked(call)
        configs = sorted((config for _, config in ranked), key=lambda c: sum(c.get(k) != v for k, v in fields.items()))
        return self.first_valid(call, dict.fromkeys(config.with_fields(fields) for config in configs))
