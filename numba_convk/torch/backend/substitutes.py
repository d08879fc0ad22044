"""Before autograd sees a graph, some calls give way to equal ones that our layers can take, in both directions."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.fx import Graph, Node, Proxy
from torch.fx.proxy import GraphAppendingTracer
from torch.nn import functional

from numba_convk.errors import ConvkError
from numba_convk.runtime.tensor import VECTOR_BYTES
from numba_convk.torch.backend.graphs import are_known
from numba_convk.torch.backend.layer import channels_first_axes, channels_last_axes
from numba_convk.torch.backend.rewriting import FLOATS
from numba_convk.torch.interpolation import options_of
from numba_convk.torch.operators import INTERPOLATE
from numba_convk.torch.registration import DEVICE_TYPE
from numba_convk.torch_internals import FakeTensor, is_functorch_wrapped

MIN_PIXELS = 2048
"""With fewer pixels than this, preparing the weights would cost more than a substitute saves."""

_CONVOLUTIONS = (torch.conv1d, torch.conv2d, torch.conv3d)
_TRANSPOSED = (torch.conv_transpose1d, torch.conv_transpose2d, torch.conv_transpose3d)
_CONVOLUTION = {"input": None, "weight": None, "bias": None, "stride": 1, "padding": 0, "dilation": 1, "groups": 1}
_INTERPOLATION = dict.fromkeys(("input", "size", "scale_factor")) | {"mode": "nearest"}
_INTERPOLATION |= {"align_corners": None, "recompute_scale_factor": None, "antialias": False}
_INSTANCE_NORM = dict.fromkeys(("input", "running_mean", "running_var", "weight", "bias"))
_INSTANCE_NORM |= {"use_input_stats": True, "momentum": 0.1, "eps": 1e-5}
_ACTIVATIONS = (functional.relu, functional.leaky_relu, functional.gelu, functional.silu, torch.relu, torch.prelu)


def _example(node: Any) -> Any:
    value: Any = node.meta.get("example_value") if isinstance(node, Node) else None
    is_ours = isinstance(value, torch.Tensor) and value.device.type == DEVICE_TYPE and value.dtype in FLOATS
    is_plain = is_ours and isinstance(value, FakeTensor) and not is_functorch_wrapped(value)
    return value if is_plain and value.layout is torch.strided and are_known(value.shape) else None


def _arguments(node: Node, defaults: dict[str, Any]) -> dict[str, Any]:
    return defaults | dict(zip(defaults, node.args, strict=False)) | node.kwargs


def _is_everywhere(given: Any, value: int) -> bool:
    return all(one == value for one in (given if isinstance(given, Sequence) else [given]))


def _pixels(tensor: Any) -> int:
    return int(tensor.numel() // max(tensor.shape[1], 1))


def _substitute(node: Node, function: Callable[..., Any], *operands: Any) -> None:
    """`function` calls PyTorch's functions on stand-ins, which adds them to the graph."""
    tracer = GraphAppendingTracer(node.graph)
    with node.graph.inserting_before(node):
        result = function(*torch.fx.map_arg(operands, lambda one: Proxy(one, tracer))).node
    result.meta["example_value"] = node.meta["example_value"]
    node.replace_all_uses_with(result)
    node.graph.erase_node(node)


def _in_format_of(result: Any, example: Any) -> Any:
    """Inductor copies nothing for this unless the graph shows the strides."""
    order = sorted(range(example.ndim), key=lambda axis: -example.stride(axis))
    dense = torch.clone(torch.permute(result, order), memory_format=torch.contiguous_format)
    return torch.permute(dense, sorted(range(example.ndim), key=order.__getitem__))


def _upsampled_convolution(node: Node) -> None:
    """A nearest 2x before three taps is a transposed convolution of four taps, of which each output takes two."""
    x, weight, bias, stride, padding, dilation, groups = _arguments(node, _CONVOLUTION).values()
    if getattr(x, "target", None) is not functional.interpolate or len(x.users) > 1:
        return
    source, _, factor, mode, *_ = _arguments(x, _INTERPOLATION).values()
    small, large, taps, example = examples = [_example(one) for one in (source, x, weight, node)]
    if any(one is None for one in examples) or mode not in ("nearest", "nearest-exact") or groups != 1:
        return
    is_doubled = [2 * size for size in small.shape[2:]] == [*large.shape[2:]] and _is_everywhere(factor or 2, 2)
    is_plain = all(_is_everywhere(given, 1) for given in (stride, padding, dilation)) and _is_everywhere(
        taps.shape[2:], 3
    )
    has_batch = small.ndim == taps.ndim
    if not (is_doubled and is_plain and has_batch and _pixels(small) >= MIN_PIXELS):
        return
    rank = taps.ndim - 2

    def transposed(source: Any, weight: Any, bias: Any) -> Any:
        summed = torch.ops.aten._to_copy.default(weight, dtype=torch.promote_types(taps.dtype, torch.float32))
        for nth in range(rank):
            summed = functional.pad(summed, [0, 0] * nth + [1, 0]) + functional.pad(summed, [0, 0] * nth + [0, 1])
        mirrored = torch.flip(torch.transpose(summed, 0, 1), list(range(2, 2 + rank)))
        weight = torch.ops.aten._to_copy.default(mirrored, dtype=taps.dtype)
        source = (
            torch.ops.aten._to_copy.default(source, dtype=large.dtype) if large.dtype is not small.dtype else source
        )
        return _in_format_of(_TRANSPOSED[rank - 1](source, weight, bias, 2, 1), example)

    with node.graph.inserting_before(x):  # The source or the grad mode may change before the convolution.
        kept = node.graph.call_function(torch.clone, (source,))
    _substitute(node, transposed, kept, weight, bias)
    node.graph.erase_node(x)


def _shuffled_convolution(node: Node) -> None:
    """In channels-last memory, a pixel shuffle only puts side by side the lines of `factor` smaller convolutions."""
    convolution, factor = _arguments(node, {"input": None, "upscale_factor": None}).values()
    if getattr(convolution, "target", None) is not torch.conv2d or len(convolution.users) > 1:
        return
    x, weight, bias, *geometry = _arguments(convolution, _CONVOLUTION).values()
    example, taps = _example(node), _example(weight)
    if example is None or taps is None or example.ndim != 4 or geometry[-1] != 1 or not isinstance(factor, int):
        return
    batch, channels, height, width = example.shape
    is_large = (
        channels * factor * example.itemsize % (4 * VECTOR_BYTES) == 0 and _pixels(example) >= MIN_PIXELS * factor**2
    )
    has_symbols = bool({*convolution.all_input_nodes} - {x, weight, bias})
    if not is_large or has_symbols or convolution.next is not node:
        return
    last = node.next if [*node.users] == [node.next] and node.next.target in _ACTIVATIONS else node
    is_simple = last.args[:1] == (node,) and not any(isinstance(value, Node) for value in last.kwargs.values())
    activation = (last.target, last.args[1:], last.kwargs) if is_simple else None
    last = last if activation else node

    def line(tensor: Any, nth: int, rest: Sequence[int]) -> Any:
        by_lines = torch.reshape(tensor, [channels, factor, factor, *rest])
        return torch.reshape(torch.transpose(torch.select(by_lines, 1, nth), 0, 1), [channels * factor, *rest])

    def side_by_side(x: Any, weight: Any, bias: Any, more: Any) -> Any:
        parts = [
            torch.conv2d(x, line(weight, nth, taps.shape[1:]), None if bias is None else line(bias, nth, ()), *geometry)
            for nth in range(factor)
        ]
        if activation:
            if activation[0] is torch.prelu:
                more = [torch.tile(torch.broadcast_to(more[0], [channels]), [factor])]
            parts = [activation[0](part, *more, **activation[2]) for part in parts]
        lines = torch.permute(torch.cat(parts, 3), channels_last_axes(4))
        return _in_format_of(
            torch.permute(torch.reshape(lines, [batch, height, width, channels]), channels_first_axes(4)), example
        )

    _substitute(last, side_by_side, x, weight, bias, activation[1] if activation else ())
    for unused in [node] * bool(activation) + [convolution]:
        node.graph.erase_node(unused)


def _linear(node: Node) -> None:
    """A linear layer over the channels of each pixel is a convolution of one tap.

    In float32 it stays, as PyTorch lets only convolutions use TF32 by default.
    """
    x, weight, bias = _arguments(node, dict.fromkeys(("input", "weight", "bias"))).values()
    example, matrix = _example(x), _example(weight)
    if example is None or matrix is None or example.ndim not in (4, 5) or matrix.ndim != 2 or not matrix.numel():
        return
    if getattr(_example(node), "dtype", torch.float32) is torch.float32:
        return
    has_plain_bias = bias is None or getattr(_example(bias), "shape", None) == matrix.shape[:1]
    rank = example.ndim
    if has_plain_bias and example.is_contiguous() and example.numel() >= MIN_PIXELS * example.shape[-1] > 0:

        def convolved(x: Any, weight: Any, bias: Any) -> Any:
            taps = torch.reshape(weight, [*matrix.shape, *[1] * (rank - 2)])
            y = _CONVOLUTIONS[rank - 3](torch.permute(x, channels_first_axes(rank)), taps, bias)
            return torch.ops.aten.contiguous.default(torch.permute(y, channels_last_axes(rank)))

        _substitute(node, convolved, x, weight, bias)


def _instance_norm(node: Node) -> None:
    """PyTorch would view the batch as more channels, which takes a copy of channels-last memory."""
    x, mean, variance, weight, bias, uses_input, _, eps = _arguments(node, _INSTANCE_NORM).values()
    example = _example(node)
    if example is None or not uses_input or mean is not None or variance is not None:
        return
    if all(
        one is None or getattr(_example(one), "dtype", None) is example.dtype for one in (x, weight, bias)
    ) and not _casts(node):
        _substitute(
            node,
            lambda *given: _in_format_of(torch.group_norm(*given), example),
            x,
            example.shape[1],
            weight,
            bias,
            eps,
        )


def _casts(node: Node) -> bool:
    """Autocast would run the substitute in float32."""
    enters = any("autocast" in str(one.target) for one in node.graph.nodes)
    return _example(node).itemsize < 4 and (enters or torch.is_autocast_enabled(DEVICE_TYPE))


def _interpolation(node: Node) -> None:
    """Inductor stores float32 intermediates of a filtered resize, and scatters its gradient with atomics."""
    x, *sizes, mode, align_corners, recomputes, antialias = _arguments(node, _INTERPOLATION).values()
    source, example = _example(x), _example(node)
    if source is None or example is None or mode not in ("linear", "bilinear", "trilinear", "bicubic"):
        return
    if len(node.all_input_nodes) > 1 or source.dtype is not example.dtype or _pixels(example) < MIN_PIXELS:
        return
    try:
        shape, _, *options = options_of(
            (source.shape, source.stride(), mode, align_corners, recomputes, antialias), tuple(sizes)
        )
    except ConvkError:
        return

    def resized(x: Any) -> Any:
        rows = torch.permute(
            torch.clone(torch.permute(x, channels_last_axes(source.ndim)), memory_format=torch.contiguous_format),
            channels_first_axes(source.ndim),
        )
        return _in_format_of(INTERPOLATE.overload(rows, list(shape), True, *options), example)

    _substitute(node, resized, x)


_SUBSTITUTES: list[dict[Any, Callable[[Node], None]]] = [
    dict.fromkeys(_CONVOLUTIONS, _upsampled_convolution),
    {
        torch.pixel_shuffle: _shuffled_convolution,
        functional.linear: _linear,
        functional.instance_norm: _instance_norm,
        functional.interpolate: _interpolation,
    },
]


def substitute(graph: Graph) -> None:
    for table in _SUBSTITUTES:
        for node in [node for node in graph.nodes if node.op == "call_function" and node.target in table]:
            table[node.target](node)


def has_convolutions(graph: Graph) -> bool:
    return any(node.target in (*_CONVOLUTIONS, *_TRANSPOSED) for node in graph.nodes if node.op == "call_function")
