"""Before autograd sees a graph, some calls give way to equal ones that our layers can take, in both directions."""

from collections.abc import Callable
from typing import Any

import torch
from torch.fx import Graph, Node
from torch.nn import functional

from numba_convk.torch.backend import resampling
from numba_convk.torch.backend.dynamo_nodes import (
    CONVOLUTIONS,
    TRANSPOSED,
    arguments_of,
    example_of,
    in_format_of,
    is_large,
    replace_by,
)
from numba_convk.torch.backend.layer import channels_first_axes, channels_last_axes
from numba_convk.torch.registration import DEVICE_TYPE

_INSTANCE_NORM = dict.fromkeys(("input", "running_mean", "running_var", "weight", "bias"))
_INSTANCE_NORM |= {"use_input_stats": True, "momentum": 0.1, "eps": 1e-5}


def _linear(node: Node) -> None:
    """A linear layer over the channels of each pixel is a convolution of one tap.

    In float32 it stays, as PyTorch lets only convolutions use TF32 by default.
    """
    x, weight, bias = arguments_of(node, dict.fromkeys(("input", "weight", "bias"))).values()
    source, matrix, example = examples = [example_of(one) for one in (x, weight, node)]
    if any(one is None for one in examples) or source.ndim not in (4, 5) or matrix.ndim != 2 or not matrix.numel():
        return
    has_plain_bias = bias is None or getattr(example_of(bias), "shape", None) == matrix.shape[:1]
    rank = source.ndim

    def convolved(x: Any, weight: Any, bias: Any) -> Any:
        taps = torch.reshape(weight, [*matrix.shape, *[1] * (rank - 2)])
        y = CONVOLUTIONS[rank - 3](torch.permute(x, channels_first_axes(rank)), taps, bias)
        return torch.ops.aten.contiguous.default(torch.permute(y, channels_last_axes(rank)))

    is_channels_last = source.is_contiguous() and is_large(source, source.shape[-1])
    if has_plain_bias and is_channels_last and example.dtype is not torch.float32:
        replace_by(node, convolved, x, weight, bias)


def _instance_norm(node: Node) -> None:
    """PyTorch would view the batch as more channels, which takes a copy of channels-last memory."""
    x, mean, variance, weight, bias, uses_input, _, eps = arguments_of(node, _INSTANCE_NORM).values()
    example = example_of(node)
    if example is None or not uses_input or mean is not None or variance is not None:
        return
    dtypes = {getattr(example_of(one), "dtype", None) for one in (x, weight, bias, node) if one is not None}
    # Autocast runs group norm in float32, and instance norm not.
    may_cast = torch.is_autocast_enabled(DEVICE_TYPE) or any("autocast" in str(one.target) for one in node.graph.nodes)

    def normalised(x: Any, weight: Any, bias: Any, eps: Any) -> Any:
        return in_format_of(torch.group_norm(x, example.shape[1], weight, bias, eps), example)

    if len(dtypes) == 1 and not (may_cast and example.itemsize < 4):
        replace_by(node, normalised, x, weight, bias, eps)


_SUBSTITUTES: list[dict[Any, Callable[[Node], None]]] = [
    dict.fromkeys(CONVOLUTIONS, resampling.upsampled_convolution),
    {
        torch.pixel_shuffle: resampling.shuffled_convolution,
        functional.linear: _linear,
        functional.instance_norm: _instance_norm,
        functional.interpolate: resampling.interpolation,
    },
]


def substitute(graph: Graph) -> None:
    for table in _SUBSTITUTES:
        for node in [node for node in graph.nodes if node.op == "call_function" and node.target in table]:
            table[node.target](node)


def has_convolutions(graph: Graph) -> bool:
    return any(node.target in (*CONVOLUTIONS, *TRANSPOSED) for node in graph.nodes if node.op == "call_function")
