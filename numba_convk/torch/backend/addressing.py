"""A concatenation or a slice becomes addressing: a layer writes or reads its part of the whole tensor in place."""

import operator
from typing import Any

import torch
from torch.fx import Graph, Node

from numba_convk.runtime.tensor import VECTOR_BYTES
from numba_convk.torch.backend.aten_pointwise import aten
from numba_convk.torch.backend.graphs import (
    are_known,
    call,
    erase_unused,
    is_handed_out,
    permuted,
    tensor_of,
    unpermuted,
)
from numba_convk.torch.backend.layer import (
    PER_PIXEL,
    WEIGHT_GRADIENT,
    Part,
    channels_first_axes,
    channels_last_axes,
    layer_of,
)
from numba_convk.torch.backend.operators import FUSED, FUSED_INTO


def _empty(graph: Graph, like: Any, shape: Any, dtype: Any) -> Node:
    node = graph.call_function(aten.empty.memory_format, (list(shape),), {"dtype": dtype, "device": like.device})
    with like.fake_mode:
        node.meta["val"] = torch.empty(shape, dtype=dtype, device=like.device)
    return node


def _writer_of(part: Node, axis: int) -> Node | None:
    """Gives the call of our operator that makes a part, if it could as well write it into the whole."""
    result, axes = unpermuted(part)
    fused: Any = result.args[0] if result.target is operator.getitem and result.args[1] == 0 else None
    if getattr(fused, "target", None) is not FUSED or axes != channels_first_axes(len(axes)):
        return None
    tensors, _, text = fused.args
    layer = layer_of(text)
    # The kernels find a pixel in their extras by its place in the result, so those rows must be evenly spaced.
    has_pixels = any(extent == PER_PIXEL for _, extent in layer.others) or any(
        max(tensor_of(node).shape[1:-1]) > 1 for node in tensors[2:]
    )
    # Memory that the graph hands out must not be shared with other results.
    is_refused = (
        layer.direction == WEIGHT_GRADIENT or is_handed_out(result) or (has_pixels and 0 < axis < len(axes) - 1)
    )
    return None if is_refused or not layer.signature else fused


def _write_in_place(fused: Node, whole: Node, part: Part) -> None:
    graph = fused.graph
    tensors, known, text = fused.args
    layer = layer_of(str(text))
    with graph.inserting_before(fused):
        others = [_empty(graph, value, value.shape, value.dtype) for value in fused.meta["val"][1:]]
        signature = f"{layer.signature} into {list(tensor_of(whole).shape)}"
        text = layer._replace(parts=[*layer.parts, part], signature=signature).text()
        call(graph, FUSED_INTO, [whole, *others], tensors, known, text)
        # These views come after the call, as Inductor would read an earlier one before the call has written it.
        results = [_slice(whole, part), *(call(graph, aten.alias.default, other) for other in others)]
    for user in list(fused.users):
        user.replace_all_uses_with(results[user.args[1]])
        graph.erase_node(user)
    graph.erase_node(fused)


def _slice(whole: Node, part: Part) -> Node:
    return call(whole.graph, aten.slice.Tensor, whole, part.axis, part.start, part.start + part.length)


def _concatenate_in_place(node: Node) -> None:
    graph = node.graph
    result = tensor_of(node)
    pieces, given_axis = (*node.args, node.kwargs.get("dim", 0))[:2]
    assert isinstance(pieces, list | tuple)
    assert isinstance(given_axis, int)
    values = [tensor_of(piece) for piece in pieces]
    if result.ndim < 3 or not all(
        are_known(one.shape) and one.ndim == result.ndim and one.dtype is result.dtype for one in values
    ):
        return
    axes = channels_last_axes(result.ndim)
    axis = axes.index(given_axis % result.ndim)
    shape = [result.shape[one] for one in axes]
    parts: list[Part] = []
    for value in values:
        parts.append(Part(-1, axis, sum(part.length for part in parts), value.shape[given_axis]))
    # Where a row would start between two vectors, the narrow stores cost more than the copy.
    starts = [shape[-1], *(part.start for part in parts if axis == len(axes) - 1)]
    writers = {writer: nth for nth, piece in enumerate(pieces) if (writer := _writer_of(piece, axis))}
    if not writers or any(start * result.itemsize % VECTOR_BYTES for start in starts):
        return
    with graph.inserting_before(min(writers)):
        whole = _empty(graph, result, shape, result.dtype)
    for writer, nth in writers.items():
        _write_in_place(writer, whole, parts[nth])
    with graph.inserting_before(node):
        for nth, piece in enumerate(node.args[0]):
            if nth not in writers.values():
                call(graph, aten.copy_.default, _slice(whole, parts[nth]), permuted(piece, axes))
        node.replace_all_uses_with(permuted(whole, channels_first_axes(len(axes))))
    erase_unused([node], (aten.cat, aten.permute, aten.slice))


def _sliced_from(node: Node) -> tuple[Node, int, int] | None:
    """Gives the whole, the axis and the start of a slice."""
    if node.target is aten.slice.Tensor and len(node.args) == 4 and not node.kwargs:
        whole, axis, start, _ = node.args
    elif node.target is operator.getitem and getattr(node.args[0], "target", None) is aten.split_with_sizes.default:
        split: Any = node.args[0]
        whole, sizes, axis = (*split.args, split.kwargs.get("dim", 0))[:3]
        start = sum(sizes[: node.args[1]]) if are_known(sizes) else None
    else:
        return None
    is_plain = isinstance(whole, Node) and isinstance(axis, int) and isinstance(start, int) and start >= 0
    return (whole, axis % tensor_of(whole).ndim, start) if is_plain else None


def _read_in_place(fused: Node) -> None:
    *results, tensors, known, text = fused.args
    assert isinstance(tensors, list | tuple)
    layer = layer_of(str(text))
    read = list(tensors)
    parts = list(layer.parts)
    for position, tensor in enumerate(tensors):
        piece, outer = unpermuted(tensor)
        if not layer.signature or not (found := _sliced_from(piece)):
            continue
        whole, inner = unpermuted(found[0])
        is_ours = whole.target is aten.empty.memory_format or getattr((*whole.args, None)[0], "target", None) is FUSED
        axis = outer.index(found[1])
        is_dense = is_ours and are_known(tensor_of(whole).shape) and tensor_of(whole).is_contiguous()
        if is_dense and [inner[one] for one in outer] == sorted(outer) and (position < 2 or axis == len(outer) - 1):
            read[position] = whole
            parts.append(Part(position, axis, found[2], tensor_of(tensor).shape[axis]))
    if read != list(tensors):
        signature = f"{layer.signature} of {[list(tensor_of(node).shape) for node in read]}"
        fused.args = (*results, read, known, layer._replace(parts=parts, signature=signature).text())
        erase_unused(tensors, (aten.permute, aten.slice))


def address_in_place(graph: Graph) -> None:
    """The graph must be in order, and stay so, as this makes it write to tensors."""
    for node in graph.find_nodes(op="call_function", target=aten.cat.default):
        _concatenate_in_place(node)
    for target in (FUSED, FUSED_INTO):
        for node in graph.find_nodes(op="call_function", target=target):
            _read_in_place(node)
