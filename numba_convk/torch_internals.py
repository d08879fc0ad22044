"""This file holds every private PyTorch name that the library uses, as any release of PyTorch may drop one.

Importing an alias from here gives PyTorch's own object, so a call pays nothing for the alias.
Each alias is resolved at its first use, because `ck.conv` also takes the tensors of a PyTorch that lacks most of them.
The file lies outside `numba_convk.torch`, because the runtime reads PyTorch's current stream on every such call.
"""

import pkgutil
from typing import Any

ALIASES = {
    "CustomGraphPass": "torch._inductor.custom_graph_pass:CustomGraphPass",
    "DisableAutocast": "torch._C:_DisableAutocast",
    "DisableTorchFunction": "torch._C:DisableTorchFunction",
    "DispatchKey": "torch._C:DispatchKey",
    "DispatchKeySet": "torch._C:DispatchKeySet",
    "ExcludeDispatchKeyGuard": "torch._C:_ExcludeDispatchKeyGuard",
    "FakeTensor": "torch._subclasses.fake_tensor:FakeTensor",
    "FrameAction": "torch._C:_dynamo.eval_frame._FrameAction",
    "FrameStrategy": "torch._C:_dynamo.eval_frame._FrameExecStrategy",
    "HigherOrderOperator": "torch._ops:HigherOrderOperator",
    "InductorBackend": "torch:_TorchCompileInductorWrapper",
    "TorchDispatchMode": "torch.utils._python_dispatch:TorchDispatchMode",
    "TracingContext": "torch._guards:TracingContext",
    "any_requires_grad": "torch._C:_any_requires_grad",
    "are_functorch_transforms_active": "torch._C:_are_functorch_transforms_active",
    "compile_fx": "torch._inductor.compile_fx:compile_fx",
    "cudnn_benchmarks": "torch._C:_get_cudnn_benchmark",
    "cudnn_is_deterministic": "torch._C:_get_cudnn_deterministic",
    "cudnn_is_enabled": "torch._C:_get_cudnn_enabled",
    "custom_graph_pass": "torch._inductor.custom_graph_pass",
    "destroy_library": "torch.library:Library._destroy",
    "disable_dynamo": "torch:_disable_dynamo",
    "dispatch_key_bits": "torch._C:DispatchKeySet.raw_repr",
    "empty_strided_cpu": "torch._C:_dynamo.guards._empty_strided_cpu",
    "force_stride_order": "torch._inductor.inductor_prims:force_stride_order",
    "foreach_copy": "torch:ops.aten._foreach_copy",
    "fp32_precision": "torch._C:_get_fp32_precision_getter",
    "get_decompositions": "torch._decomp:get_decompositions",
    "included_dispatch_keys": "torch._C:_dispatch_tls_local_include_set",
    "inductor_config": "torch._inductor.config",
    "inductor_decompositions": "torch._inductor.decomposition:select_decomp_table",
    "inductor_lowering": "torch._inductor.lowering",
    "inductor_state": "torch._inductor.virtualized",
    "is_any_autocast_enabled": "torch._C:_is_any_autocast_enabled",
    "is_functorch_wrapped": "torch._C:_functorch.is_functorch_wrapped_tensor",
    "is_jit_tracing": "torch._C:_is_tracing",
    "set_frame_strategy": "torch._C:_dynamo.eval_frame.set_code_exec_strategy",
    "sort_graph": "torch._inductor.pattern_matcher:stable_topological_sort",
    "to_copy": "torch:ops.aten._to_copy",
    "unsafe_index": "torch:ops.aten._unsafe_index",
    "without_modes": "torch.utils._python_dispatch:_disable_current_modes",
}

CUDA_ALIASES = {
    "current_device": "torch._C:_cuda_getDevice",
    "current_raw_stream": "torch._C:_cuda_getCurrentRawStream",
    "delay_stream": "torch._C:_cuda_sleep",
    "empty_strided_cuda": "torch._C:_dynamo.guards._empty_strided_cuda",
}
"""Only a CUDA build of PyTorch is sure to have these."""

# These attributes change or can be overridden, so they are read with `getattr` from the object that has them.
FORWARD_AD_LEVEL = "_current_level"
CONV_FORWARD = "_conv_forward"
MODULE_PAD = "_reversed_padding_repeated_twice"
OUTPUT_PADDING = "_output_padding"

CPP_SYMBOLS = {
    "global_context": "_ZN2at13globalContextEv",
    "uses_cudnn": "_ZNK2at7Context16userEnabledCuDNNEv",
    "benchmarks_cudnn": "_ZNK2at7Context14benchmarkCuDNNEv",
    "is_cudnn_deterministic": "_ZNK2at7Context18deterministicCuDNNEv",
    "is_deterministic": "_ZNK2at7Context23deterministicAlgorithmsEv",
    "float32_precision": "_ZNK2at7Context16float32PrecisionENS_14Float32BackendENS_9Float32OpE",
    "tracing_state": "_ZN5torch3jit6tracer15getTracingStateEv",
    "redispatch_forward": (
        "_ZN2at4_ops11convolution10redispatchEN3c1014DispatchKeySetERKNS_6TensorES6_RKSt8optionalIS4_E"
        "NS2_8ArrayRefINS2_6SymIntEEESD_SD_bSD_SC_"
    ),
    "redispatch_backward": (
        "_ZN2at4_ops20convolution_backward10redispatchEN3c1014DispatchKeySetERKNS_6TensorES6_S6_"
        "NS2_16OptionalArrayRefINS2_6SymIntEEENS2_8ArrayRefIS8_EESB_SB_bSB_S8_St5arrayIbLm3EE"
    ),
}
"""The stable C interface can neither read PyTorch's flags nor raise its errors, so the native kernel calls these.

A mangled name spells out the signature. If one changes, its name is not found, and a Python kernel serves.
"""


def __getattr__(alias: str) -> Any:
    path = (ALIASES | CUDA_ALIASES).get(alias)
    if path is None:
        raise AttributeError(f"module {__name__!r} has no attribute {alias!r}")
    try:
        globals()[alias] = pkgutil.resolve_name(path)
    except (AttributeError, ImportError) as error:
        name = path.replace(":", ".")
        raise ImportError(f"numba_convk needs {name}, which this version of PyTorch lacks", name="torch") from error
    return globals()[alias]
