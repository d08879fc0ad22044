"""These helpers read and extend a graph whose nodes carry fake tensors."""

import operator
from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true

FLOATS = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
PINNED = "convk_pinned"

aten = torch.ops.aten


def tensor_of(node: Any) -> Any:
    value = node.meta.get("val") if isinstance(node, Node) else None
    return value if isinstance(value, torch.Tensor) else None


def packet_of(node: Node) -> Any:
    return getattr(node.target, "overloadpacket", None)


def are_equal(one: Sequence[Any], other: Sequence[Any]) -> bool:
    """Compares shapes without adding a guard on any symbolic size."""
    return len(one) == len(other) and all(statically_known_true(a == b) for a, b in zip(one, other, strict=True))


def are_known(sizes: Sequence[Any]) -> bool:
    return all(isinstance(size, int) for size in sizes)


def call(graph: Graph, target: Any, *arguments: Any, **options: Any) -> Node:
    node = graph.call_function(target, arguments, options)
    values = torch.fx.map_arg(arguments, lambda one: one.meta["val"])
    with next(tensor for one in node.all_input_nodes for tensor in tensors_in(one)).fake_mode:
        node.meta["val"] = target(*values, **options)
    return node


def tensors_in(node: Node) -> list[Any]:
    value = node.meta.get("val")
    return [one for one in (value if isinstance(value, list | tuple) else [value]) if isinstance(one, torch.Tensor)]


def permuted(node: Node, axes: Sequence[int]) -> Node:
    """A permutation of a permutation is one, or none."""
    source, inner = unpermuted(node)
    composed = [inner[axis] for axis in axes]
    return source if composed == sorted(composed) else call(node.graph, aten.permute.default, source, composed)


def unpermuted(node: Node) -> tuple[Node, list[int]]:
    """Returns the node of which this one is a permutation, and the axes of that."""
    axes = list(range(tensor_of(node).ndim))
    while node.target is aten.permute.default:
        node, inner = node.args
        axes = [inner[axis] % len(axes) for axis in axes]
    return node, axes


def is_pinned(node: Node) -> bool:
    """A pinned node is a copy that must stay, for its strides."""
    return PINNED in node.meta


def is_in_memory(node: Node) -> bool:
    """Says whether a tensor exists with no kernel of Inductor's: as an input, or as a result of our operators."""
    source = unpermuted(node)[0] if tensor_of(node) is not None else node
    maker = source.args[0] if source.target is operator.getitem else source
    return source.op != "call_function" or getattr(maker.target, "namespace", None) == "numba_convk"


def is_handed_out(node: Node) -> bool:
    """Says whether the graph returns a node or a view of it. Strides may change, so any reshape counts as a view."""
    views = [node]
    for view in views:
        views += [
            user
            for user in view.users
            if user.target in (operator.getitem, aten.reshape.default) or getattr(user.target, "is_view", False)
        ]
    return any(user.op == "output" for view in views for user in view.users)


def constant_value(node: Node) -> Any:
    """Computes on the CPU a small tensor of integers that depends on no input, or returns None."""
    value = tensor_of(node)
    if value is None or value.is_floating_point() or not are_known(value.shape) or node.op == "placeholder":
        return None
    if node.op == "get_attr":
        return operator.attrgetter(str(node.target))(node.graph.owning_module).cpu()
    tags = getattr(node.target, "tags", ())
    if torch.Tag.pointwise not in tags and packet_of(node) is not torch.ops.prims.iota:
        return None
    inputs = {one: constant_value(one) for one in node.all_input_nodes}
    if any(one is None for one in inputs.values()):
        return None
    arguments, options = torch.fx.map_arg((node.args, node.kwargs), inputs.__getitem__)
    return node.target(*arguments, **{**options, **({"device": torch.device("cpu")} if "device" in options else {})})


def erase_unused(nodes: Sequence[Node], pure: Collection[Any]) -> None:
    """Erases any of the nodes that have no user, and what only they used, as far as their operators are `pure`."""
    waiting = dict.fromkeys(nodes)
    while waiting:
        node, _ = waiting.popitem()
        if not node.users and (packet_of(node) in pure or node.target is operator.getitem):
            waiting |= dict.fromkeys(node.all_input_nodes)
            node.graph.erase_node(node)


def memory_order(tensor: Any) -> list[int] | None:
    """Lists the axes from the outermost inwards, or returns None if the tensor is not dense."""
    order: list[int] = []
    left = [axis for axis, size in enumerate(tensor.shape) if not are_equal([size], [1])]
    step = 1
    while left:
        axis = next((axis for axis in left if are_equal([tensor.stride(axis)], [step])), None)
        if axis is None:
            return None
        left.remove(axis)
        order.insert(0, axis)
        step *= tensor.shape[axis]
    return order
