"""These substitutes spare the copies of nearest upsampling and pixel shuffle, and run other resizing as ours."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.fx import Node
from torch.nn import functional

from numba_convk.errors import ConvkError
from numba_convk.torch.backend.dynamo_nodes import (
    TRANSPOSED,
    arguments_of,
    example_of,
    in_format_of,
    is_large,
    replace_by,
)
from numba_convk.torch.backend.layer import channels_first_axes, channels_last_axes
from numba_convk.torch.interpolation import options_of
from numba_convk.torch.operators import INTERPOLATE
from numba_convk.torch_internals import to_copy

MIN_LINE_BYTES = 64
"""A convolution with fewer output channels than fill this would waste most of its tile."""

_CONVOLUTION = {"input": None, "weight": None, "bias": None, "stride": 1, "padding": 0, "dilation": 1, "groups": 1}
_INTERPOLATION = dict.fromkeys(("input", "size", "scale_factor")) | {"mode": "nearest"}
_INTERPOLATION |= {"align_corners": None, "recompute_scale_factor": None, "antialias": False}
_ACTIVATIONS = (functional.relu, functional.leaky_relu, functional.gelu, functional.silu, torch.relu, torch.prelu)

_cast = to_copy.default


def _is_everywhere(given: Any, value: int) -> bool:
    return all(one == value for one in (given if isinstance(given, Sequence) else [given]))


def upsampled_convolution(node: Node) -> None:
    """A nearest 2x before three taps is a transposed convolution of four taps, of which each output takes two."""
    x, weight, bias, stride, padding, dilation, groups = arguments_of(node, _CONVOLUTION).values()
    if getattr(x, "target", None) is not functional.interpolate or len(x.users) > 1:
        return
    source, _, factor, mode, *_ = arguments_of(x, _INTERPOLATION).values()
    small, large, taps, example = examples = [example_of(one) for one in (source, x, weight, node)]
    if any(one is None for one in examples) or mode not in ("nearest", "nearest-exact") or groups != 1:
        return
    is_doubled = [2 * size for size in small.shape[2:]] == [*large.shape[2:]] and _is_everywhere(factor or 2, 2)
    is_plain = all(_is_everywhere(given, 1) for given in (stride, padding, dilation))
    has_three_taps = small.ndim == taps.ndim and _is_everywhere(taps.shape[2:], 3)
    if not (is_doubled and is_plain and has_three_taps and is_large(small, small.shape[1])):
        return
    rank = taps.ndim - 2

    def transposed(source: Any, weight: Any, bias: Any) -> Any:
        summed = _cast(weight, dtype=torch.promote_types(taps.dtype, torch.float32))
        for nth in range(rank):
            summed = functional.pad(summed, [0, 0] * nth + [1, 0]) + functional.pad(summed, [0, 0] * nth + [0, 1])
        mirrored = torch.flip(torch.transpose(summed, 0, 1), list(range(2, 2 + rank)))
        source = source if large.dtype is small.dtype else _cast(source, dtype=large.dtype)
        return in_format_of(TRANSPOSED[rank - 1](source, _cast(mirrored, dtype=taps.dtype), bias, 2, 1), example)

    with node.graph.inserting_before(x):  # The source or the grad mode may change before the convolution.
        kept = node.graph.call_function(torch.clone, (source,))
    replace_by(node, transposed, kept, weight, bias)
    node.graph.erase_node(x)


def shuffled_convolution(node: Node) -> None:
    """In channels-last memory, a pixel shuffle only puts side by side the lines of `factor` smaller convolutions."""
    convolution, factor = arguments_of(node, {"input": None, "upscale_factor": None}).values()
    if getattr(convolution, "target", None) is not torch.conv2d or len(convolution.users) > 1:
        return
    x, weight, bias, *geometry = arguments_of(convolution, _CONVOLUTION).values()
    example, taps = example_of(node), example_of(weight)
    if example is None or taps is None or example.ndim != 4 or geometry[-1] != 1 or not isinstance(factor, int):
        return
    batch, channels, height, width = example.shape
    pays = channels * factor * example.itemsize % MIN_LINE_BYTES == 0 and is_large(example, channels * factor**2)
    has_symbols = bool({*convolution.all_input_nodes} - {x, weight, bias})
    if not pays or has_symbols or convolution.next is not node:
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
        rows = torch.reshape(
            torch.permute(torch.cat(parts, 3), channels_last_axes(4)), [batch, height, width, channels]
        )
        return in_format_of(torch.permute(rows, channels_first_axes(4)), example)

    replace_by(last, side_by_side, x, weight, bias, activation[1] if activation else ())
    for unused in [node] * bool(activation) + [convolution]:
        node.graph.erase_node(unused)


def interpolation(node: Node) -> None:
    """Inductor stores float32 intermediates of a filtered resize, and scatters its gradient with atomics."""
    x, *sizes, mode, align_corners, recomputes, antialias = arguments_of(node, _INTERPOLATION).values()
    source, example = example_of(x), example_of(node)
    if source is None or example is None or mode not in ("linear", "bilinear", "trilinear", "bicubic"):
        return
    if len(node.all_input_nodes) > 1 or source.dtype is not example.dtype or not is_large(example, example.shape[1]):
        return
    given = source.shape, source.stride(), mode, align_corners, recomputes, antialias
    try:
        shape, _, *options = options_of(given, tuple(sizes))
    except ConvkError:
        return

    def resized(x: Any) -> Any:
        rows = torch.clone(torch.permute(x, channels_last_axes(source.ndim)), memory_format=torch.contiguous_format)
        x = torch.permute(rows, channels_first_axes(source.ndim))
        return in_format_of(INTERPOLATE.overload(x, list(shape), True, *options), example)

    replace_by(node, resized, x)
