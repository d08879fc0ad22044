"""Small pointwise results that only leave the graph are computed together, in Inductor's `foreach` kernels.

Inductor would fold them into its reductions, which are ours now. A batch norm in training has six, each a launch.
"""

import operator
from functools import cache

import torch
from torch.fx import Graph, Node

from numba_convk.torch.backend.aten_pointwise import TRANSLATIONS, aten
from numba_convk.torch.backend.graphs import (
    are_known,
    call,
    is_handed_out,
    is_in_memory,
    is_pinned,
    packet_of,
    tensor_of,
)
from numba_convk.torch.backend.reading import RESHAPES
from numba_convk.torch.registration import DEVICE_TYPE
from numba_convk.torch_internals import foreach_copy

MAX_ELEMENTS = 16_384

_VIEWS = (*RESHAPES, aten.permute)


def _is_small(node: Node) -> bool:
    tensor = tensor_of(node)
    if tensor is None or tensor.device.type != DEVICE_TYPE or tensor.is_complex() or not are_known(tensor.shape):
        return False
    return tensor.layout is torch.strided and bool(0 < tensor.numel() == max(tensor.shape, default=1) <= MAX_ELEMENTS)


def _is_pointwise(node: Node) -> bool:
    return packet_of(node) in TRANSLATIONS and not is_pinned(node)


def _only_leaves(node: Node) -> bool:
    return node.op == "output" or (packet_of(node) in _VIEWS and all(map(_only_leaves, node.users)))


def _leaving_users(node: Node) -> list[Node]:
    """Gives none if a view leaves the graph in another way too, as the outputs must still share their memory."""
    users = list(filter(_only_leaves, node.users))
    others = (user for user in node.users if user not in users and getattr(user.target, "is_view", False))
    return [] if any(map(is_handed_out, others)) else users


def _is_update(node: Node) -> bool:
    """Says whether a node overwrites an input that only its new value reads, and that only in place."""
    if node.target is not aten.copy_.default or node.users or len(node.all_input_nodes) != 2:
        return False
    target, value = node.all_input_nodes
    readers = {target}
    waiting = [target]
    while waiting:
        users = waiting.pop().users.keys() - {node} - readers
        if not all(_is_pointwise(user) and _is_small(user) for user in users):
            return False
        readers |= users
        waiting += users
    old, new = tensor_of(target), tensor_of(value)
    return target.op == "placeholder" and _is_small(target) and (old.shape, old.dtype) == (new.shape, new.dtype)


def _batch(graph: Graph, members: list[tuple[Node, Node, list[Node]]]) -> None:
    """Each member has a tensor like its result, its value, and the nodes that take the result in the value's place."""
    if len(members) > 1:
        with graph.inserting_before(graph.output_node()):
            batch = call(graph, foreach_copy.default, [one[0] for one in members], [one[1] for one in members])
            for nth, (_, value, users) in enumerate(members):
                result = call(graph, operator.getitem, batch, nth)
                for user in users:
                    user.replace_input_with(value, result)


def batch_small_results(graph: Graph) -> None:
    """The graph needs sorting afterwards. Inductor turns the batch of updates into one that works in place."""

    @cache
    def is_at_hand(node: Node) -> bool:
        is_computed = _is_pointwise(node) or packet_of(node) in _VIEWS
        return _is_small(node) and (all(map(is_at_hand, node.all_input_nodes)) if is_computed else is_in_memory(node))

    values = [node for node in graph.nodes if is_at_hand(node) and _is_pointwise(node)]
    results = [(value, value, users) for value in values if (users := _leaving_users(value))]
    updates = [(user.all_input_nodes[0], value, [user]) for value in values for user in value.users if _is_update(user)]
    _batch(graph, results)
    _batch(graph, updates)
