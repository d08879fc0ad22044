"""A chain is the pointwise nodes after a convolution, and their reductions over pixels. It becomes an epilogue."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch.fx import Node

from numba_convk.convolution.common.statistics import SLOTS
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.errors import ArgumentError
from numba_convk.torch.backend.aten_pointwise import CAST, aten
from numba_convk.torch.backend.graphs import are_equal, packet_of, tensor_of
from numba_convk.torch.backend.reading import Domain, Operand, Translation, name_of, names_of
from numba_convk.torch_internals import inductor_config

MAX_MEMBERS = 96
MAX_OPERANDS = 12
MAX_RESULTS = 3

_SUMS = {aten.sum.dim_IntList: "sum", aten.mean.dim: "mean"}


class Reduction(NamedTuple):
    node: Node
    source: Node
    is_per_image: bool

    @property
    def is_moments(self) -> bool:
        return self.node.target not in _SUMS

    def statistics(self) -> list[tuple[str, Node]]:
        """Pairs each kind of statistic with the node that stands for it."""
        if not self.is_moments:
            return [(_SUMS[self.node.target], self.node)]
        return [(("variance", "mean")[user.args[1]], user) for user in self.node.users]


class Chain(NamedTuple):
    expression: Expression
    operands: list[Operand]
    results: list[Node]
    """The first has the convolution's dtype."""
    statistics: list[Node]
    is_per_image: bool
    summary: str


def descendants(root: Node) -> set[Node]:
    """Where the random numbers must be eager mode's, Inductor also makes each draw wait for the one before."""
    draws = root.graph.nodes if inductor_config.fallback_random else ()
    waiting = [root, *(one for one in draws if torch.Tag.nondeterministic_seeded in getattr(one.target, "tags", ()))]
    found = set(waiting)
    while waiting:
        users = waiting.pop().users.keys() - found
        found |= users
        waiting += users
    return found


def reduction_of(node: Node, domain: Domain) -> Reduction | None:
    """Tells whether a node reduces its source over the pixels, of each image or of all."""
    is_moments = node.target is aten.var_mean.correction and node.kwargs.get("correction") == 0
    if is_moments:
        has_variance = any(user.args[1:] == (0,) for user in node.users)
        if not (has_variance and all(map(domain.is_number, node.users))):
            return None
    elif node.target not in _SUMS or not domain.is_number(node) or tensor_of(node).dtype is torch.bool:
        return None
    source, axes = (*node.args, None)[:2]
    rank = len(domain.shape)
    if not isinstance(source, Node) or not isinstance(axes, Sequence) or tensor_of(source).dtype is torch.bool:
        return None
    reduced = {axis % rank for axis in axes}
    return Reduction(node, source, 0 not in reduced) if reduced - {0} == set(range(2, rank)) else None


class _Matcher:
    def __init__(self, root: Node, bias: Node | None) -> None:
        self._root = root
        self._bias = bias
        self._domain = Domain(tensor_of(root))
        self._dtype = tensor_of(root).dtype
        self._later = descendants(root)

    def _obstacle(self, node: Node, members: dict[Node, None]) -> str | None:
        """Says why a user of the chain cannot join it."""
        domain = self._domain
        if not domain.is_pointwise(node):
            return "which is no pointwise operation of ours"
        if not are_equal(tensor_of(node).shape, domain.shape):
            return "which changes the shape"
        others = [one for one in node.all_input_nodes if one not in members]
        if self._later.intersection(others):
            return "which needs more of the result than one element"
        if not all(domain.is_readable(one, domain.aligned(one)) for one in others):
            return "whose operand varies along only some axes of the pixels"
        return None

    def _members(self) -> list[Node]:
        members = {self._root: None}
        waiting = list(self._root.users)
        while waiting and len(members) < MAX_MEMBERS:
            node = waiting.pop(0)
            if node not in members and not self._obstacle(node, members):
                members[node] = None
                waiting += node.users
        return list(members)

    def _reductions(self, members: Sequence[Node]) -> list[list[Reduction]]:
        """Lists the sets of reductions that an epilogue could take together, the most valuable first."""
        found = [one for node in members for user in node.users if (one := reduction_of(user, self._domain))]
        sums = [
            [one for one in found if not one.is_moments and one.is_per_image == each][:SLOTS] for each in (True, False)
        ]
        return [*([one] for one in found if one.is_moments), *sorted(filter(None, sums), key=len, reverse=True), []]

    def _results(self, members: Sequence[Node], reductions: Sequence[Reduction]) -> list[Node]:
        """A node that is wider than the convolution is not worth storing, so Inductor computes it again."""
        inside = {*members, *(one.node for one in reductions)}
        results = []
        for node in reversed(members):
            if not inside.issuperset(node.users):
                if tensor_of(node).dtype.itemsize <= self._dtype.itemsize:
                    results.append(node)
                else:
                    inside.remove(node)
        # A kernel always stores something, even if only its statistics are used.
        return sorted(results, key=lambda node: tensor_of(node).dtype is not self._dtype) or [self._root]

    def _chain(self, members: Sequence[Node], results: list[Node], reductions: Sequence[Reduction]) -> Chain | None:
        shape = self._domain.shape
        translation = Translation(self._domain, self._root)
        values = translation.values
        if self._bias:
            values[self._root] += translation.read(self._bias, (1, shape[1], *[1] * len(shape[2:])))
        needed = _needed(members, [*results, *(one.source for one in reductions)])
        translation.add(needed[1:])
        if reductions and reductions[0].is_moments:
            number = values[reductions[0].source].number
            results = sorted(results, key=lambda node: values[node].number != number)
            if values[results[0]].number != number:
                return None
        if tensor_of(results[0]).dtype is not self._dtype or len(translation.operands) > MAX_OPERANDS:
            return None
        statistics = [(kind, values[one.source], node) for one in reductions for kind, node in one.statistics()]
        expression = translation.builder.expression(
            *map(values.__getitem__, results), statistics=[(kind, value) for kind, value, _ in statistics]
        )
        taken = [*needed, *(one.node for one in reductions)]
        summary = ", ".join(["bias"] * bool(self._bias) + names_of(taken[1:])) or "nothing"
        is_per_image = any(one.is_per_image for one in reductions)
        nodes = [node for *_, node in statistics]
        return Chain(
            expression, translation.operands, results, nodes, is_per_image, summary + self._end(taken, results[0])
        )

    def _end(self, members: Sequence[Node], result: Node) -> str:
        users = [user for user in result.users if user not in members]
        while users and packet_of(users[0]) in (CAST, aten.clone):
            members, users = [*members, users[0]], list(users[0].users)
        if not users or users[0].op == "output":
            return ""
        obstacle = self._obstacle(users[0], dict.fromkeys(members)) or "which would not fit the epilogue"
        return f"; ends at {name_of(users[0])}, {obstacle}"

    def longest_chain(self) -> Chain | None:
        members = self._members()
        for count in range(len(members), 0, -1):
            for reductions in self._reductions(members[:count]):
                results = self._results(members[:count], reductions)
                try:
                    if len(results) <= MAX_RESULTS and (chain := self._chain(members[:count], results, reductions)):
                        return chain
                except ArgumentError:  # The expression is too long, or a scalar is complex.
                    continue
        return None


def _needed(members: Sequence[Node], results: Sequence[Node]) -> list[Node]:
    needed = set(results)
    for node in reversed(members):
        if node in needed:
            needed.update(node.all_input_nodes)
    return [node for node in members if node in needed]


def chain_after(root: Node, bias: Node | None) -> Chain | None:
    """`root` is the result of a convolution, which includes any `bias`."""
    return _Matcher(root, bias).longest_chain()
