"""A config names the strategy and the tile shapes that a call runs with."""

import dataclasses
from collections.abc import Iterator, Mapping
from numbers import Integral
from typing import Any, ClassVar, Self

from numba_convk.errors import ConfigError, one_of, shown
from numba_convk.html_tables import html_table
from numba_convk.integers import INT32_MAX


@dataclasses.dataclass(frozen=True, eq=False)
class Config(Mapping[str, Any]):
    """A config's fields are counts or flags. It is also a mapping, so `dict(config)` is what a tuning file holds."""

    strategy: ClassVar[str]
    retired: ClassVar[frozenset[str]] = frozenset()
    """These fields of earlier releases are accepted and ignored."""
    added: ClassVar[Mapping[str, Any]] = {}
    """A complete config from an earlier release lacks these fields, and keeps its meaning with these values."""

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            value = getattr(self, field.name)
            if field.type is bool:
                if not isinstance(value, bool):
                    raise ConfigError(f"config field {field.name}={shown(value)}: use true or false")
            elif type(value) is not int or not 0 < value <= INT32_MAX:
                if isinstance(value, bool) or not isinstance(value, Integral) or not 0 < int(value) <= INT32_MAX:
                    raise ConfigError(
                        f"config field {field.name}={shown(value)}: use a whole number from 1 to {INT32_MAX:,}"
                    )
                object.__setattr__(self, field.name, int(value))

    def is_settled_by(self, fields: Mapping[str, Any]) -> bool:
        """Says whether `with_fields` keeps nothing of this config."""
        return all(name in fields or name in self.added for name in vars(self))

    def with_fields(self, fields: Mapping[str, Any]) -> Self:
        names = [field.name for field in dataclasses.fields(self)]
        for name in fields:
            if name not in (*names, "strategy", *self.retired):
                raise ConfigError(f"config field {shown(name)} is unknown to {self.strategy!r}: {one_of(name, names)}")
        if self.added and self.is_settled_by(fields):
            fields = {**self.added, **fields}
        return dataclasses.replace(self, **{name: fields[name] for name in names if name in fields})

    def require(self, name: str, *, among: tuple[int, ...] = (), multiple_of: int = 1, because: str = "") -> None:
        value = self[name]
        if (among and value not in among) or value % multiple_of:
            advice = one_of(value, among) if among else f"use a multiple of {multiple_of}"
            raise ConfigError(f"config field {name}={value} of {self.strategy!r}: {advice} {because}".rstrip())

    def __getitem__(self, name: str) -> Any:
        return self.strategy if name == "strategy" else vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(("strategy", *vars(self)))

    def __len__(self) -> int:
        return len(vars(self)) + 1

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __str__(self) -> str:
        return " ".join([self.strategy, *(f"{name}={value}" for name, value in vars(self).items())])

    def _repr_html_(self) -> str:
        return html_table([self.values()], list(self))
