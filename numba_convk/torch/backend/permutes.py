"""Pointwise nodes move ahead of any `permute` that lies between them and a convolution, so that a chain finds them."""

from typing import Any

import torch
from torch.fx import Node

from numba_convk.torch.backend.aten_pointwise import TRANSLATIONS, aten
from numba_convk.torch.backend.graphs import (
    are_equal,
    call,
    erase_unused,
    is_pinned,
    packet_of,
    permuted,
    tensor_of,
    unpermuted,
)
from numba_convk.torch.backend.reading import Domain

MAX_MOVED = 48


def _inverse(axes: list[int]) -> list[int]:
    return sorted(range(len(axes)), key=axes.__getitem__)


def _moved(node: Node, axes: list[int], done: dict[Node, Node]) -> Node:
    """Gives a pointwise node with the axes that it would have before a `permute` by `axes`.

    What it reads moves too if that is a function of the graph's inputs, so that a chain can follow it back to them.
    """
    inputs = {}
    for one in node.all_input_nodes:
        if one not in done:
            is_deep = len(done) < MAX_MOVED and _can_move(one, tensor_of(node).shape) and _is_of_inputs(one)
            done[one] = _moved(one, axes, done) if is_deep else _moved_operand(one, axes)
        inputs[one] = done[one]
    return call(node.graph, node.target, *torch.fx.map_arg(node.args, inputs.__getitem__))


def _is_of_inputs(node: Node) -> bool:
    return all(unpermuted(one)[0].op == "placeholder" for one in Domain(tensor_of(node)).origins(node, is_full=True))


def _moved_operand(operand: Node, axes: list[int]) -> Node:
    given = tensor_of(operand).shape
    shape = [1] * (len(axes) - len(given)) + list(given)
    wanted = [shape[axis] for axis in _inverse(axes)]
    if all(isinstance(size, int) for size in shape) and sum(size != 1 for size in shape) <= 1:
        return call(operand.graph, aten.reshape.default, operand, wanted) if given else operand
    while tensor_of(operand).ndim < len(axes):
        operand = call(operand.graph, aten.unsqueeze.default, operand, 0)
    return permuted(operand, _inverse(axes))


def _can_move(node: Node, shape: Any) -> bool:
    is_pointwise = packet_of(node) in TRANSLATIONS and packet_of(node) is not aten.clone and not is_pinned(node)
    has_tensors = all(tensor_of(one) is not None for one in (node, *node.all_input_nodes))
    return is_pointwise and has_tensors and not node.kwargs and are_equal(tensor_of(node).shape, shape)


def sink_permutes(root: Node) -> None:
    waiting = [root]
    seen = set(waiting)
    while waiting:
        node = waiting.pop()
        source, axes = unpermuted(node)
        for user in (user for user in list(node.users) if user in node.users):
            follower = user
            if axes != sorted(axes) and _can_move(user, tensor_of(node).shape):
                with node.graph.inserting_before(user):
                    follower = _moved(user, axes, {})
                    user.replace_all_uses_with(permuted(follower, axes))
                erase_unused([user], TRANSLATIONS)
            elif axes == sorted(axes) and source is not node:
                user.replace_input_with(node, source)
            is_inside = packet_of(follower) in (aten.permute, *TRANSLATIONS) and tensor_of(follower) is not None
            if is_inside and follower not in seen:
                seen.add(follower)
                waiting.append(follower)
        if node is not root:
            erase_unused([node], (aten.permute,))
