"""An expression is a list of nodes, each an input, a constant or an operation on earlier nodes.

Every node is a real number. A comparison gives 0 or 1, and `where` takes any number but 0 for true.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from numba_convk.errors import ArgumentError

MAX_NODES = 256
"""An epilogue holds a copy of its expression for each accumulator, so the compile time grows quickly."""


class Node(NamedTuple):
    operation: str
    arguments: tuple[Any, ...]
    """These are the numbers of earlier nodes. An input has its own number instead, and a constant its value's text."""

    @property
    def operands(self) -> tuple[int, ...]:
        return () if self.operation in ("input", "constant") else self.arguments

    def __str__(self) -> str:
        return " ".join(map(str, (self.operation, *self.arguments)))


class Statistic(NamedTuple):
    """A statistic reduces a node over the pixels, for each channel."""

    kind: str
    """This is "sum", "mean" or "variance". With a variance, all are of the first result as it is stored."""
    node: int


class Expression(str):
    """It is its own text, such as "input 0; neg 0 -> 1 | sum 1, mean 0", so it can be part of any key or graph."""

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        parts = (part.split() for part in self.partition(" -> ")[0].split("; "))
        return tuple(Node(name, tuple(map(str if name == "constant" else int, rest))) for name, *rest in parts)

    @cached_property
    def results(self) -> tuple[int, ...]:
        return tuple(map(int, self.partition(" -> ")[2].partition(" | ")[0].split()))

    @cached_property
    def statistics(self) -> tuple[Statistic, ...]:
        parts = (part.split() for part in self.partition(" | ")[2].split(", ") if part)
        return tuple(Statistic(kind, int(node)) for kind, node in parts)

    @property
    def terms(self) -> tuple[int, ...]:
        """Lists the nodes that the statistics reduce."""
        return tuple(dict.fromkeys(statistic.node for statistic in self.statistics))

    @property
    def has_moments(self) -> bool:
        return any(statistic.kind == "variance" for statistic in self.statistics)

    @property
    def last_input(self) -> int:
        return max((int(node.arguments[0]) for node in self.nodes if node.operation == "input"), default=0)

    @classmethod
    def of(cls, nodes: Sequence[Node], results: Sequence[int], statistics: Sequence[Statistic] = ()) -> "Expression":
        """Keeps only the nodes that the results and the statistics need."""
        needed = {*results, *(statistic.node for statistic in statistics)}
        for number in range(len(nodes) - 1, -1, -1):
            if number in needed:
                needed.update(nodes[number].operands)
        if len(needed) > MAX_NODES:
            raise ArgumentError(f"it takes {len(needed):,} operations, and the limit is {MAX_NODES}")
        numbers = {old: new for new, old in enumerate(sorted(needed))}
        kept = (
            Node(node.operation, tuple(numbers[one] for one in node.operands) or node.arguments)
            for node in map(nodes.__getitem__, numbers)
        )
        text = f"{'; '.join(map(str, kept))} -> {' '.join(str(numbers[one]) for one in results)}"
        reduced = ", ".join(f"{kind} {numbers[node]}" for kind, node in statistics)
        return cls(f"{text} | {reduced}" if reduced else text)


IDENTITY = Expression.of([Node("input", (0,))], [0])
