"""The operators `numba_convk::fused` and `fused_into` run a layer, and Inductor's code calls them directly."""

import operator
from collections.abc import Sequence
from functools import reduce
from typing import Any

import torch

from numba_convk.dispatch.dispatcher import plans
from numba_convk.torch.backend import sites
from numba_convk.torch.backend.layer import layer_of
from numba_convk.torch.launching import look_up, remember
from numba_convk.torch.registration import NAMESPACE
from numba_convk.torch.takeover.router import current_flags
from numba_convk.torch_internals import disable_dynamo

_DIRECT = "convk_direct"
_address_of = torch.Tensor.data_ptr


def _site(tensors: list[Any], shape: list[int], text: str, whole: Any) -> tuple[sites.FusedSite, list[int]]:
    site, key, addresses = look_up(tensors, text, current_flags(), None if whole is None else whole.shape, *shape)
    if site is None:
        site = sites.site_for(text, shape, tensors, addresses, whole)
        site.choices[0].record()
        remember(tensors, key, site)
    return site, addresses


def _site_directly(tensors: list[Any], shape: list[int], text: str, whole: Any) -> tuple[sites.FusedSite, list[int]]:
    """Inductor passes only contiguous tensors. If their shapes are fixed too, the text stands for them."""
    addresses = list(map(_address_of, tensors))
    key = (text, current_flags(), tensors[0].get_device())
    is_aligned = not reduce(operator.or_, addresses) & 15
    site = plans.find(key) if is_aligned else None
    if site is None:
        site = _site(tensors, shape, text, whole)[0]
        if is_aligned and layer_of(text).signature:
            plans.add(key, site)
    return site, addresses


def _fused_directly(tensors: list[Any], shape: list[int], text: str) -> list[Any]:
    site, addresses = _site_directly(tensors, shape, text, None)
    return site.run(tensors, addresses)


def _fused_into_directly(results: list[Any], tensors: list[Any], shape: list[int], text: str) -> None:
    site, addresses = _site_directly(tensors, shape, text, results[0])
    site.run(tensors, addresses, [layer_of(text).narrowed_result(results[0]), *results[1:]])


def _fused(tensors: list[Any], shape: list[int], text: str) -> list[Any]:
    tensors = [tensor.contiguous() for tensor in tensors]
    site, addresses = _site(tensors, shape, text, None)
    return site.run(tensors, addresses)


def _fused_into(results: list[Any], tensors: list[Any], shape: list[int], text: str) -> None:
    _fused_into_directly(results, [tensor.contiguous() for tensor in tensors], shape, text)


def _fake(tensors: list[Any], shape: list[int], text: str) -> list[Any]:
    layer = layer_of(text)
    results = layer.results(layer.result_shape(layer.narrowed(tensors), shape), tensors[0].dtype)
    return [tensors[0].new_empty_strided(result.shape, result.strides, dtype=result.dtype) for result in results]


_library = torch.library.Library(NAMESPACE, "FRAGMENT")


def _defined(schema: str, kernel: Any, direct: Any, fake: Any) -> Any:
    name = _library.define(schema, tags=(torch.Tag.pt2_compliant_tag, torch.Tag.needs_contiguous_strides))
    overload = getattr(getattr(torch.ops, NAMESPACE), name).default
    _library.impl(name, disable_dynamo(kernel), "CompositeExplicitAutograd")
    torch.library.register_fake(overload, fake, lib=_library)
    setattr(overload, _DIRECT, direct)
    return overload


_ARGUMENTS = "Tensor[] tensors, SymInt[] shape, str layer"
FUSED = _defined(f"fused({_ARGUMENTS}) -> Tensor[]", _fused, _fused_directly, _fake)
FUSED_INTO = _defined(
    f"fused_into(Tensor(a!)[] results, {_ARGUMENTS}) -> ()", _fused_into, _fused_into_directly, lambda *_: None
)


def register_lowerings() -> None:
    """PyTorch's dispatcher and Inductor's checks of each result would double a call's time on the host."""
    from numba_convk.torch_internals import inductor_lowering, inductor_state

    def lowering_of(overload: Any) -> Any:
        lower_plainly = inductor_lowering.fallback_handler(overload)

        def lower(*arguments: Sequence[Any]) -> Any:
            graph = inductor_state.V.graph
            first = len(graph.operations)
            results = lower_plainly(*arguments)
            for operation in () if graph.cpp_wrapper else graph.operations[first:]:
                if getattr(operation, "op_overload", None) is overload:
                    operation.python_kernel_name += f".{_DIRECT}"
                    for output in operation.outputs:
                        if output is not None:
                            output.skip_size_stride_alignment_checks = True
            return results

        return lower

    for overload in (FUSED, FUSED_INTO):
        if overload not in inductor_lowering.lowerings:
            inductor_lowering.add_needs_realized_inputs(overload)
            inductor_lowering.register_lowering(overload, type_promotion_kind=None)(lowering_of(overload))
