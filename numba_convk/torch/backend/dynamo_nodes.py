"""These helpers read and replace the calls in a graph as Dynamo hands it over."""

from collections.abc import Callable
from typing import Any

import torch
from torch.fx import Node, Proxy
from torch.fx.proxy import GraphAppendingTracer

from numba_convk.torch.backend.graphs import FLOATS, are_known
from numba_convk.torch.registration import DEVICE_TYPE
from numba_convk.torch_internals import FakeTensor, is_functorch_wrapped

MIN_PIXELS = 2048
"""With fewer pixels than this, a substitute's own launches would cost more than it saves."""

CONVOLUTIONS = (torch.conv1d, torch.conv2d, torch.conv3d)
TRANSPOSED = (torch.conv_transpose1d, torch.conv_transpose2d, torch.conv_transpose3d)


def is_large(tensor: Any, per_pixel: int) -> bool:
    return bool(tensor.numel() >= MIN_PIXELS * per_pixel > 0)


def example_of(node: Any) -> Any:
    value: Any = node.meta.get("example_value") if isinstance(node, Node) else None
    is_ours = isinstance(value, torch.Tensor) and value.device.type == DEVICE_TYPE and value.dtype in FLOATS
    is_plain = is_ours and isinstance(value, FakeTensor) and not is_functorch_wrapped(value)
    return value if is_plain and value.layout is torch.strided and are_known(value.shape) else None


def arguments_of(node: Node, defaults: dict[str, Any]) -> dict[str, Any]:
    return defaults | dict(zip(defaults, node.args, strict=False)) | node.kwargs


def replace_by(node: Node, function: Callable[..., Any], *operands: Any) -> None:
    """`function` calls PyTorch's functions on stand-ins, which adds them to the graph."""
    tracer = GraphAppendingTracer(node.graph)
    with node.graph.inserting_before(node):
        result = function(*torch.fx.map_arg(operands, lambda one: Proxy(one, tracer))).node
    result.meta["example_value"] = node.meta["example_value"]
    node.replace_all_uses_with(result)
    node.graph.erase_node(node)


def in_format_of(result: Any, example: Any) -> Any:
    """Inductor copies nothing for this unless the graph shows the strides."""
    order = sorted(range(example.ndim), key=lambda axis: -example.stride(axis))
    dense = torch.clone(torch.permute(result, order), memory_format=torch.contiguous_format)
    return torch.permute(dense, sorted(range(example.ndim), key=order.__getitem__))
