"""This pass replaces each convolution of an Inductor graph, and what it can take along, with `numba_convk::fused`.

The operator takes contiguous tensors, which are permuted views of the graph's. So Inductor lays out all that lies
between two layers channels-last, while the graph keeps its shapes.
"""

import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import free_unbacked_symbols, statically_known_true

from numba_convk.torch.backend import sites
from numba_convk.torch.backend.addressing import address_in_place
from numba_convk.torch.backend.aten_pointwise import TRANSLATIONS, aten
from numba_convk.torch.backend.batching import batch_small_results
from numba_convk.torch.backend.chains import Chain, chain_after, reduction_of
from numba_convk.torch.backend.graphs import (
    FLOATS,
    are_equal,
    are_known,
    call,
    erase_unused,
    memory_order,
    packet_of,
    permuted,
    tensor_of,
)
from numba_convk.torch.backend.layer import (
    DATA_GRADIENT,
    FORWARD,
    PER_CHANNEL,
    PER_FILTER,
    PER_IMAGE,
    PER_PIXEL,
    WEIGHT_GRADIENT,
    Layer,
    channels_first_axes,
    channels_last_axes,
    layer_of,
)
from numba_convk.torch.backend.operators import FUSED, FUSED_INTO
from numba_convk.torch.backend.permutes import sink_permutes
from numba_convk.torch.backend.prologues import Prologue, padding_of, prologue_of, zero_margins
from numba_convk.torch.backend.reading import RESHAPES, Domain, Operand
from numba_convk.torch.backend.strides import pin_strides
from numba_convk.torch.registration import DEVICE_TYPE
from numba_convk.torch_internals import inductor_config, sort_graph, unsafe_index, without_modes

_CONVOLUTIONS = (aten.convolution, aten.convolution_backward)
_REDUCTIONS = (aten.sum, aten.mean, aten.var_mean)
_COPIES = (aten.constant_pad_nd, unsafe_index)
_PURE = (
    *TRANSLATIONS,
    *RESHAPES,
    aten.expand,
    aten.permute,
    aten.scalar_tensor,
    *_CONVOLUTIONS,
    *_REDUCTIONS,
    *_COPIES,
)


def _is_channels_first(node: Node) -> bool:
    order = memory_order(tensor_of(node)) or []
    return order == sorted(order) and 1 in order[:-1]


def _is_repacked(node: Node) -> bool:
    """Our kernels repack what already lies in memory, and Inductor writes all else in the order that they want."""
    return node.op != "call_function" and _is_channels_first(node)


def _as_rows(operand: Operand) -> Node:
    node, shape = operand
    if not are_equal(shape, tensor_of(node).shape):
        node = call(node.graph, aten.reshape.default, node, [size if isinstance(size, int) else -1 for size in shape])
    return permuted(node, channels_last_axes(len(shape)))


def _sizes(node: Node, axes: Sequence[int]) -> list[Any]:
    shape = tensor_of(node).shape
    return [
        shape[axis] if isinstance(shape[axis], int) else call(node.graph, aten.sym_size.int, node, axis)
        for axis in axes
    ]


def _like(result: Node, node: Node) -> Node:
    """Gives a result of the operator the axes of the node that it replaces, which a reduction may have dropped."""
    rank, wanted = tensor_of(result).ndim, tensor_of(node).ndim
    if rank == wanted:
        return permuted(result, channels_first_axes(rank)) if rank > 1 else result
    return call(node.graph, aten.squeeze.dims, result, list(range(wanted - 1, rank - 1)))


def _replace(
    root: Node, layer: Layer, factors: Sequence[Node], operands: Sequence[Operand], results: Sequence[Node], known: Any
) -> None:
    graph = root.graph
    axes = channels_last_axes(tensor_of(root).ndim)
    is_first = list(map(_is_repacked, factors))
    with graph.inserting_before(root):
        tensors = [node if own else permuted(node, axes) for node, own in zip(factors, is_first, strict=True)]
        tensors += map(_as_rows, operands)
        values = [tensor_of(node) for node in tensors]
        is_static = all(are_known(value.shape) for value in (tensor_of(root), *values))
        layer = layer._replace(
            is_channels_first=[*is_first, *layer.is_channels_first],
            waits=is_static or inductor_config.triton.cudagraphs,  # A CUDA graph keeps what it first captured.
            signature=" ".join(f"{_name(one)}{list(one.shape)}" for one in (*values, tensor_of(root))) * is_static,
        )
        fused = call(graph, FUSED, tensors, known, layer.text())
        for position, node in enumerate(results):
            node.replace_all_uses_with(_like(call(graph, operator.getitem, fused, position), node))
    erase_unused(results, _PURE)


def _name(tensor: Any) -> str:
    return str(tensor.dtype).removeprefix("torch.")


def _with_chain(layer: Layer, chain: Chain, before: Sequence[str] = ()) -> Layer:
    others = [(_name(tensor_of(node)), PER_PIXEL) for node in chain.results[1:]]
    others += [(_name(tensor_of(node)), PER_IMAGE if chain.is_per_image else PER_CHANNEL) for node in chain.statistics]
    summary = f"before: {', '.join(before)}; after: {chain.summary}" if before else chain.summary
    return layer._replace(expression=chain.expression, others=others, summary=summary)


def _can_be_replaced(tensors: Sequence[Node], geometry: Sequence[Any]) -> bool:
    symbols: list[Node] = []
    torch.fx.map_arg(geometry, symbols.append)
    values = [tensor_of(node) for node in tensors]
    return not symbols and all(
        value.device.type == DEVICE_TYPE
        and value.dtype in FLOATS
        and value.dtype is values[0].dtype
        and value.layout is torch.strided
        and not free_unbacked_symbols(value)
        and not statically_known_true(value.numel() == 0)
        for value in values
    )


def _replace_forward(node: Node) -> None:
    x, weight, bias, *geometry = node.args
    if not _can_be_replaced([node, x, weight], geometry):
        return
    sink_permutes(node)
    if chain := chain_after(node, bias):
        padding = padding_of(x, geometry, copies=True)
        prologue = prologue_of(padding.source)
        if len(x.users) > 1 or _is_repacked(prologue.source):
            prologue = Prologue(padding.source)
        layer = Layer(
            FORWARD, geometry, [False], prologue=prologue.expression, margins=padding.margins, padding_mode=padding.mode
        )
        layer = _with_chain(layer, chain, [*prologue.names, *["pad"] * bool(padding.margins)])
        _replace(
            node,
            layer,
            (prologue.source, weight),
            [*prologue.operands, *chain.operands],
            [*chain.results, *chain.statistics],
            [],
        )


def _gradient(node: Node, position: int) -> Node | None:
    return next((user for user in node.users if user.args[1] == position and tensor_of(user) is not None), None)


def _replace_bias_gradient(node: Node) -> None:
    """It becomes a sum, which the layer that makes the gradient can take into its epilogue."""
    if root := _gradient(node, 2):
        grad = node.args[0]
        with node.graph.inserting_before(root):
            total = call(node.graph, aten.sum.dim_IntList, grad, channels_last_axes(tensor_of(grad).ndim)[:-1])
        root.replace_all_uses_with(total)
        erase_unused([root], _PURE)


def _replace_data_gradient(node: Node) -> None:
    if not (root := _gradient(node, 0)):
        return
    grad, x, weight, _, *geometry, _ = node.args
    crop = next(iter(root.users)) if len(root.users) == 1 and not geometry[3] else root
    margins = [-width for width in zero_margins(crop) or ()]
    if margins and min(margins) >= 0 and are_known(tensor_of(crop).shape):
        root = x = crop
    sink_permutes(root)
    if chain := chain_after(root, None):
        layer = _with_chain(Layer(DATA_GRADIENT, geometry, [False], margins=margins if x is root else ()), chain)
        with node.graph.inserting_before(root):
            known = _sizes(x, channels_last_axes(tensor_of(root).ndim))
        _replace(root, layer, (grad, weight), chain.operands, [*chain.results, *chain.statistics], known)


def _is_bias_gradient(node: Node, grad: Node) -> bool:
    """On a GPU, Inductor has made a sum of it already."""
    if node.target is not aten.sum.dim_IntList or not reduction_of(node, Domain(tensor_of(grad))):
        return False
    return bool(tensor_of(node).ndim == 1 and tensor_of(node).dtype is tensor_of(grad).dtype)


def _replace_weight_gradient(node: Node) -> None:
    if not (root := _gradient(node, 1)):
        return
    grad, x, weight, _, *geometry, _ = node.args
    padding = padding_of(x, geometry, copies=False)
    layer = Layer(WEIGHT_GRADIENT, geometry, [_is_channels_first(weight)], margins=padding.margins)
    totals = [user for user in grad.users if _is_bias_gradient(user, grad) and not geometry[3]][:1]
    if totals:
        layer = layer._replace(others=[(_name(tensor_of(grad)), PER_FILTER)], summary="bias gradient")
    with node.graph.inserting_before(root):
        known = _sizes(weight, channels_last_axes(tensor_of(root).ndim))
    _replace(root, layer, (grad, x) if geometry[3] else (padding.source, grad), (), [root, *totals], known)


def _share_operands(graph: Graph) -> None:
    """Inductor would store a pointwise result once for each layer that takes it, as both gradients do."""
    for node in graph.nodes:
        views = list(node.users)
        if len(views) < 2 or packet_of(node) not in TRANSLATIONS:
            continue
        is_shared = all(view.target is aten.permute.default and view.args[1] == views[0].args[1] for view in views)
        if is_shared and all(user.target is FUSED for view in views for user in view.users):
            with graph.inserting_before(node.next):
                view = call(graph, aten.permute.default, node, views[0].args[1])
                stored = call(graph, aten.clone.default, view, memory_format=torch.contiguous_format)
            for view in views:
                view.replace_all_uses_with(stored)
                graph.erase_node(view)


def _start_compiling(graph: Graph) -> None:
    """The workers then compile beside Inductor's own."""
    for node in graph.nodes:
        if node.target in (FUSED, FUSED_INTO):
            *results, tensors, known, text = torch.fx.map_arg(node.args, lambda one: one.meta["val"])
            if layer_of(text).signature:
                with without_modes():
                    site = sites.site_for(text, known, tensors, [0] * len(tensors), results[0][0] if results else None)
                site.prepare(waits=False)


def rewrite(graph: Graph) -> None:
    forward, backward = (
        [node for node in graph.find_nodes(op="call_function", target=packet.default) if node.users]
        for packet in _CONVOLUTIONS
    )
    backward = [node for node in backward if _can_be_replaced(node.args[:3], node.args[4:-1])]
    if not forward and not backward:
        return
    pin_strides(graph)
    for node in forward:
        _replace_forward(node)
    # The weight gradients come last, and take the bias gradients that no data gradient has.
    for replace in (_replace_bias_gradient, _replace_data_gradient, _replace_weight_gradient):
        for node in backward:
            replace(node)
    _share_operands(graph)
    batch_small_results(graph)
    sort_graph(graph)
    address_in_place(graph)
    _start_compiling(graph)
