"""Group norm is decomposed into statistics and factors for each image and channel, which an expression can take.

PyTorch's own decomposition works on a view with an axis of groups, through which no chain can pass.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import statically_known_true

from numba_convk.torch_internals import get_decompositions

aten = torch.ops.aten


def _wide(tensor: Any) -> Any:
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32))


def _spread(by_group: Any, x: Any) -> Any:
    """Makes (N, G) or (N, G, C/G) into (N, C, 1, ...)."""
    batch, groups = by_group.shape[:2]
    by_channel = by_group.reshape(batch, groups, -1).expand(-1, -1, x.shape[1] // groups)
    return by_channel.reshape(*x.shape[:2], *[1] * (x.ndim - 2))


def _applies(x: Any) -> bool:
    return bool(x.ndim > 2 and statically_known_true(x.numel() > 0))


def _group_norm(x: Any, weight: Any, bias: Any, batch: int, channels: int, _: int, groups: int, eps: float) -> Any:
    if not _applies(x):
        return _ORIGINALS[aten.native_group_norm.default](x, weight, bias, batch, channels, _, groups, eps)
    wide = _wide(x)
    moments = torch.var_mean(wide, list(range(2, x.ndim)), correction=0)
    variances, means = (one.reshape(batch, groups, -1) for one in moments)
    mean = means.mean(2)
    scale = ((variances + (means - mean[..., None]).square()).mean(2) + eps).rsqrt()
    factors = scale if weight is None else scale[..., None] * weight.reshape(groups, -1)
    y = (wide - _spread(mean, x)) * _spread(factors, x)
    y = y if bias is None else y + bias.reshape(-1, *[1] * (x.ndim - 2))
    return y.to(x.dtype), mean, scale


def _group_norm_backward(
    grad: Any,
    x: Any,
    mean: Any,
    scale: Any,
    weight: Any,
    batch: int,
    channels: int,
    pixels: int,
    groups: int,
    wanted: Sequence[bool],
) -> Any:
    if not _applies(x):
        arguments = grad, x, mean, scale, weight, batch, channels, pixels, groups, wanted
        return _ORIGINALS[aten.native_group_norm_backward.default](*arguments)
    wide, mean, scale = map(_wide, (grad, mean, scale))
    centred = _wide(x) - _spread(mean, x)
    totals, moments = (one.sum(list(range(2, x.ndim))).reshape(batch, groups, -1) for one in (wide, wide * centred))
    factors = scale[..., None] if weight is None else scale[..., None] * weight.reshape(groups, -1)
    shift, slope = ((one * factors).mean(2) / pixels for one in (totals, moments))
    gradients = (
        wide * _spread(factors, x) - centred * _spread(slope * scale * scale, x) - _spread(shift, x),
        (moments * scale[..., None]).sum(0).reshape(-1),
        totals.sum(0).reshape(-1),
    )
    return tuple(one.to(x.dtype) if is_wanted else None for one, is_wanted in zip(gradients, wanted, strict=True))


DECOMPOSITIONS = {
    aten.native_group_norm.default: _group_norm,
    aten.native_group_norm_backward.default: _group_norm_backward,
}
_ORIGINALS = get_decompositions(list(DECOMPOSITIONS))
