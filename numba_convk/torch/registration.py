"""An operator is defined once, and a call reaches it by one of three routes.

- Plain eager calls go straight to the kernels: Python behind PyTorch's dispatcher would triple their host time.
- Whatever traces, compiles or intercepts gets the `torch.library` operator.
- `torch.func` and forward-mode AD, which such operators do not support, get an `autograd.Function` around that.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch.autograd import forward_ad
from torch.compiler import is_dynamo_compiling

from numba_convk.dispatch.dispatcher import plans
from numba_convk.dispatch.interface import Call, Operation
from numba_convk.errors import ArgumentError
from numba_convk.runtime.limits import SMALL_HOPPER, DeviceLimits
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.torch import planning
from numba_convk.torch.arguments import strides_in_format
from numba_convk.torch.launching import Prepared, Result, look_up, remember
from numba_convk.torch_internals import (
    FORWARD_AD_LEVEL,
    DisableAutocast,
    DispatchKey,
    DispatchKeySet,
    ExcludeDispatchKeyGuard,
    FakeTensor,
    any_requires_grad,
    are_functorch_transforms_active,
    disable_dynamo,
    dispatch_key_bits,
    included_dispatch_keys,
    is_any_autocast_enabled,
)

NAMESPACE = "numba_convk"
DEVICE_TYPE = "cpu" if EMULATED else "cuda"

Tensors = tuple[Any, ...]
Options = tuple[Any, ...]
"""Options start with the shape of the result and whether it is channels-last. The operator's own follow."""

OPERATORS: dict[Any, "Operator"] = {}
"""This maps each `torch.ops` overload to its operator."""

_library = torch.library.Library(NAMESPACE, "DEF")
_AUTOCAST_KEY = DispatchKey.AutocastCPU if EMULATED else DispatchKey.AutocastCUDA
_UNUSUAL_KEYS = ~dispatch_key_bits(
    DispatchKeySet(DispatchKey.BackendSelect) | DispatchKeySet(DispatchKey.ADInplaceOrView)
)
_PLAIN_TYPES = frozenset((torch.Tensor, torch.nn.Parameter))
_forward_ad = vars(forward_ad)


def _hashable(options: Options) -> Options:
    """Turns the lists that PyTorch's dispatcher hands over into tuples, which can be part of a plan's key."""
    return tuple([tuple(option) if isinstance(option, list) else option for option in options])


def cast(tensor: Any, dtype: Any) -> Any:
    """Casts as autocast does, which leaves float64 and integers alone."""
    if tensor is None or tensor.dtype == dtype or tensor.dtype == torch.float64 or not tensor.is_floating_point():
        return tensor
    return tensor.to(dtype=dtype)


def is_plain_call(tensors: Tensors) -> bool:
    # Every mode, tracer and transform switches on a dispatch key of this thread.
    if (
        is_dynamo_compiling()
        or dispatch_key_bits(included_dispatch_keys()) & _UNUSUAL_KEYS
        or _forward_ad[FORWARD_AD_LEVEL] >= 0
    ):
        return False
    try:
        for tensor in tensors:
            # The address is 0 for the zeros that autograd does not write out. A meta tensor's is its offset.
            if tensor is not None and (
                type(tensor) not in _PLAIN_TYPES or not tensor.data_ptr() or tensor.is_meta or tensor.is_neg()
            ):
                return False
    except RuntimeError:  # The tensor has no storage.
        return False
    return True


@dataclass(frozen=True)
class _Sealed:
    """Keeps `torch.func` from flattening the options."""

    options: Options


class Operator(ABC):
    def __init__(self, operation: Operation[Any], tensors: str, options: str, suffix: str = "") -> None:
        name = operation.name + suffix
        _library.define(
            f"{name}({tensors}, SymInt[] shape, bool channels_last, {options}) -> Tensor",
            tags=(torch.Tag.pt2_compliant_tag,),
        )
        self.overload = getattr(getattr(torch.ops, NAMESPACE), name).default
        self.operation = operation
        self.tensor_count = tensors.count("Tensor")
        self._absent = (None,) * (len(operation.operands) - self.tensor_count - 1)
        self._register(name)
        self._apply_directly = self._direct_function(name, self._forward)
        self._apply_transformed = self._transformed_function(name)
        OPERATORS[self.overload] = self

    @abstractmethod
    def operation_options(self, tensors: Tensors, options: Options) -> Options:
        """Gives the values of `operation.options`."""

    @abstractmethod
    def save(self, ctx: Any, tensors: Tensors) -> None:
        """Keeps what `gradients` needs beside `ctx.options`."""

    @abstractmethod
    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        """Gives one gradient for each tensor, made of operators so that it can be differentiated again."""

    def tangent(self, ctx: Any, tangents: Tensors) -> Any:
        """This holds for an operator that is linear in its first tensor and in any second, and adds any third."""
        if self.tensor_count == 1:
            return self.run(tangents, ctx.options)
        first, second = ctx.saved_tensors
        added = tangents[2:]
        along_first = self.run((tangents[0], second, *added), ctx.options)
        return along_first + self.run((first, tangents[1], *[None] * len(added)), ctx.options)

    def autocast(self, tensors: Tensors, options: Options) -> Tensors:
        return tensors

    def allocate(self, tensors: Tensors, options: Options) -> Any:
        """Makes the result for real and fake tensors alike, so that their strides cannot differ."""
        return tensors[0].new_empty_strided(options[0], strides_in_format(*options[:2]))

    def operands(self, tensors: Tensors, out: Any) -> Tensors:
        """Gives the values of `operation.operands`."""
        return *tensors, *self._absent, out

    def prepared(self, tensors: Tensors, options: Options) -> tuple[Prepared, list[int]]:
        """Finds or prepares the launch, and gives it with the addresses to run it on."""
        prepared, key, addresses = look_up(tensors, self, options)
        if prepared is None:
            with planning.pytorch_error_classes(tensors):
                planning.check(self.operation, tensors, options[0])
                out = self.allocate(tensors, options)
                operands = self.operands(tensors, out)
                plan = plans.make(self.operation, operands, self.operation_options(tensors, options), None)
            prepared = Prepared(plan.device, plan.schedule, plan.tensors, Result.like(out))
            remember(tensors, key, prepared)
        return prepared, addresses

    def describe(self, tensors: Tensors, out: Any, options: Options, limits: DeviceLimits) -> Call[Any]:
        """Validates a call without reading an address or asking a GPU, so meta and fake tensors will do."""
        with planning.pytorch_error_classes(tensors):
            operands = planning.described(self.operation, self.operands(tensors, out))
            named = dict(zip(self.operation.options, self.operation_options(tensors, options), strict=True))
            return self.operation.prepare(operands, named, limits)[0]

    def _without_data(self, tensors: Tensors, options: Options) -> Any:
        """Gives the result for meta and fake tensors. A compiler's fake call is not recorded, as a real one follows."""
        out = self.allocate(tensors, options)
        if any(isinstance(tensor, FakeTensor) for tensor in tensors):
            return out
        if not out.is_meta:  # Only another operand is, so the result would be uninitialised memory.
            with planning.pytorch_error_classes(tensors):
                planning.check(self.operation, tensors, options[0])
        for recorder in tuple(plans.recorders):
            # The limits only decide whether bfloat16 is refused, and the file may be tuned on any GPU.
            recorder(self.describe(tensors, out, options, SMALL_HOPPER).problem)
        return out

    def compute(self, tensors: Tensors, options: Options) -> Any:
        prepared, addresses = self.prepared(tensors, options)
        return prepared.run(*addresses)

    def split(self, arguments: tuple[Any, ...]) -> tuple[Tensors, Options]:
        return arguments[: self.tensor_count], _hashable(arguments[self.tensor_count :])

    def call(self, tensors: Tensors, options: Options) -> Any:
        """Applies any autocast, and runs the operator."""
        return self.run(self.autocast(tensors, options) if torch.is_autocast_enabled(DEVICE_TYPE) else tensors, options)

    def run(self, tensors: Tensors, options: Options) -> Any:
        if is_plain_call(tensors):
            if torch.is_grad_enabled() and any_requires_grad(*tensors):
                return self._apply_directly(*tensors, options)
            return self.compute(tensors, options)
        if not is_dynamo_compiling():
            if are_functorch_transforms_active() or _forward_ad[FORWARD_AD_LEVEL] >= 0:
                return self._apply_transformed(*tensors, _Sealed(options))
            if torch.jit.is_tracing():
                raise ArgumentError(
                    "torch.jit.trace cannot record this call: use torch.export, or an unconverted model"
                )
        return self.overload(*tensors, *options)

    def _forward(self, ctx: Any, *arguments: Any) -> Any:
        tensors = arguments[:-1]
        ctx.options = arguments[-1]
        self.save(ctx, tensors)
        return self.compute(tensors, arguments[-1])

    def _backward(self, ctx: Any, grad: Any) -> Tensors:
        if is_any_autocast_enabled():
            with DisableAutocast():
                return self.gradients(ctx, grad)
        return self.gradients(ctx, grad)

    def _register(self, name: str) -> None:
        def kernel(*arguments: Any) -> Any:
            return self.compute(*self.split(arguments))

        def fake(*arguments: Any) -> Any:
            return self._without_data(*self.split(arguments))

        def autocast(*arguments: Any) -> Any:
            tensors, options = self.split(arguments)
            with ExcludeDispatchKeyGuard(DispatchKeySet(_AUTOCAST_KEY)):
                return self.overload(*self.autocast(tensors, options), *options)

        def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
            tensors, ctx.options = self.split(inputs)
            self.save(ctx, tensors)

        def backward(ctx: Any, grad: Any) -> Tensors:
            return *self._backward(ctx, grad), *[None] * len(ctx.options)

        _library.impl(name, disable_dynamo(kernel), "CompositeExplicitAutograd")
        _library.impl(name, autocast, _AUTOCAST_KEY.name)
        torch.library.register_fake(self.overload, fake, lib=_library)
        torch.library.register_autograd(self.overload, backward, setup_context=setup_context, lib=_library)

    def _direct_function(self, name: str, forward: Callable[..., Any]) -> Any:
        def backward(ctx: Any, grad: Any) -> Tensors:
            return *self._backward(ctx, grad), None

        function = _function(name, forward=forward, backward=backward)
        # Function.apply adds only the support of torch.func, which never comes this way.
        return super(torch.autograd.Function, function).apply  # type: ignore[misc]

    def _transformed_function(self, name: str) -> Any:
        def forward(*arguments: Any) -> Any:
            return self.overload(*arguments[:-1], *arguments[-1].options)

        def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
            ctx.options = inputs[-1].options
            # vmap keeps one list of batch axes for both directions, so both must save the same.
            self.save(ctx, inputs[:-1])
            ctx.save_for_forward(*inputs[: 2 if self.tensor_count > 1 else 0])

        def backward(ctx: Any, grad: Any) -> Tensors:
            return *self._backward(ctx, grad), None

        def jvp(ctx: Any, *tangents: Any) -> Any:
            return self.tangent(ctx, tangents[:-1])

        function = _function(name, forward=forward, setup_context=setup_context, backward=backward, jvp=jvp)
        function.generate_vmap_rule = True
        return function.apply


def _function(name: str, **methods: Any) -> Any:
    members = {key: staticmethod(method) for key, method in methods.items()}
    return type(f"Convk{name.title().replace('_', '')}", (torch.autograd.Function,), members)
