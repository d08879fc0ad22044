"""All that follows our operator becomes channels-last, so whatever counts on eager mode's strides gets a copy."""

import torch
from torch.fx import Graph, Node
from torch.multiprocessing.reductions import StorageWeakRef

from numba_convk.torch.backend.aten_pointwise import aten
from numba_convk.torch.backend.graphs import (
    PINNED,
    are_equal,
    are_known,
    call,
    erase_unused,
    is_handed_out,
    is_pinned,
    memory_order,
    packet_of,
    permuted,
    tensor_of,
    tensors_in,
)
from numba_convk.torch_internals import HigherOrderOperator, TracingContext, force_stride_order

_FORCE = force_stride_order.overloadpacket
_READING_STRIDES = (
    aten.as_strided.default,
    aten.as_strided_scatter.default,
    aten.view.dtype,
    aten.view_as_complex.default,
)


def _bound_outputs(graph: Graph) -> list[Node]:
    """Inductor itself restores the dense outputs that the user sees, and a tensor saved for the backward pass is free.

    With symbolic strides it is not, as the backward graph would be compiled for those of one call.
    """
    output = graph.output_node()
    results = output.args[0] if isinstance(output.args[0], list | tuple) else output.args
    visible = output.meta.get("user_visible_output_idxs")
    metadata = getattr(TracingContext.try_get(), "fw_metadata", None)
    first_saved = metadata.num_forward if metadata and visible is not None else len(results)
    return [
        node
        for at, node in enumerate(results)
        if tensor_of(node) is not None
        and (at not in (visible or ()) or memory_order(tensor_of(node)) is None)
        and (at < first_saved or not are_known(tensor_of(node).stride()))
    ]


def _base_of(node: Node) -> Node:
    """Gives the node that made the memory of which this one is a view."""
    storages = {StorageWeakRef(tensor.untyped_storage()) for tensor in tensors_in(node)}
    for source in node.all_input_nodes:
        if any(StorageWeakRef(tensor.untyped_storage()) in storages for tensor in tensors_in(source)):
            base = _base_of(source)
            return node if tensor_of(base) is None else base
    return node


def _drop_idle_restrides(graph: Graph) -> None:
    """Global pooling changes the strides of its axes of size 1, and freezing guards that with a copy."""
    for node in graph.find_nodes(op="call_function", target=aten.as_strided.default):
        source = node.all_input_nodes[0]
        before, after = tensor_of(source), tensor_of(node)
        order = memory_order(after)
        if len(node.args) == 3 and are_equal(before.shape, after.shape) and order and order == memory_order(before):
            node.replace_all_uses_with(source.all_input_nodes[0] if packet_of(source) is _FORCE else source)
            erase_unused([node], (aten.as_strided, _FORCE))


def _drop_copies(graph: Graph) -> None:
    """A copy into eager mode's format, as group norm makes, is of no use once the strides that count are pinned."""
    for node in graph.find_nodes(op="call_function", target=aten.clone.default):
        source = node.all_input_nodes[0]
        tensor = tensor_of(source)
        only_moves = tensor.layout is torch.strided and not (tensor.is_conj() or tensor.is_neg())
        if is_pinned(node) or not only_moves or tensor.ndim < 3:
            continue
        base = _base_of(source)
        if (
            memory_order(tensor) is not None
            and base.op == "call_function"
            and not (is_handed_out(node) and is_handed_out(base))
        ):
            node.replace_all_uses_with(source)
            graph.erase_node(node)


def pin_strides(graph: Graph) -> None:
    _drop_idle_restrides(graph)
    bound = _bound_outputs(graph)
    for node in graph.nodes:
        if node.target in _READING_STRIDES or isinstance(node.target, HigherOrderOperator):
            bound += [source for source in node.all_input_nodes if tensor_of(source) is not None]
    for base in dict.fromkeys(_base_of(node) for node in bound if tensor_of(node).layout is torch.strided):
        tensor = tensor_of(base)
        order = memory_order(tensor) or []
        if base.op == "call_function" and len(order) > 1:
            users = list(base.users)
            axes = [*(axis for axis in range(tensor.ndim) if axis not in order), *order]
            with graph.inserting_before(base.next):
                copy = call(graph, aten.clone.default, permuted(base, axes), memory_format=torch.contiguous_format)
                copy.meta[PINNED] = True
                pinned = permuted(copy, sorted(range(tensor.ndim), key=axes.__getitem__))
            for user in users:
                user.replace_input_with(base, pinned)
    _drop_copies(graph)
