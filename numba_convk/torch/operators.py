"""The operators under `torch.ops.numba_convk`, and their gradients.

Each is told the shape and format of its result. A compiler may restride an operand, and must not change those by it.
"""

from typing import Any, NamedTuple

import torch

from numba_convk.convolution import operations
from numba_convk.dispatch.dispatcher import plans
from numba_convk.dispatch.interface import Operation
from numba_convk.interpolation.torch_rounding import TORCH_INTERPOLATE, TORCH_INTERPOLATE_BACKWARD
from numba_convk.torch.arguments import dense_strides, is_channels_last
from numba_convk.torch.launching import allows_tf32, look_up
from numba_convk.torch.registration import DEVICE_TYPE, Operator, Options, Tensors, cast, is_plain_call

LAYOUT = "channels_first"

_GEOMETRY = "SymInt[] stride, SymInt[] before, SymInt[] after, SymInt[] dilation, SymInt groups, str padding_mode"
_SAMPLING = "float[]? scales, str mode, bool align_corners, bool antialias"

_HALF_TYPES = (torch.float16, torch.bfloat16)
_GRAD, _X, _WEIGHT, _NONE = range(4)


class _Step(NamedTuple):
    """The call that gives one gradient of a convolution."""

    operator: Operator
    slots: tuple[int, ...]
    options: Options

    def arguments(self, *tensors: Any) -> tuple[Tensors, Options]:
        return tuple([(*tensors, None)[slot] for slot in self.slots]), self.options


def _like(tensor: Any, options: Options) -> Options:
    """For the gradient of an activation, which has the format of the forward result."""
    return tensor.shape, *options[1:]


def _like_weight(weight: Any, options: Options) -> Options:
    """In the weight's own format, or autograd would copy it."""
    return weight.shape, is_channels_last(weight.shape, weight.stride()), *options[2:]


class Convolution(Operator):
    def __init__(self, operation: Operation[Any], tensors: str, suffix: str = "") -> None:
        super().__init__(operation, tensors, _GEOMETRY, suffix)

    def operation_options(self, tensors: Tensors, options: Options) -> Options:
        shape, _, stride, before, after, dilation, groups, padding_mode = options
        named = {
            "input_shape": shape,
            "weight_shape": shape,
            "stride": stride,
            "padding": before if before == after else tuple(zip(before, after, strict=True)),
            "output_padding": 0,
            "dilation": dilation,
            "groups": groups,
            "padding_mode": padding_mode,
            "activation": None,
            "allow_tf32": allows_tf32(tensors[0]),
            "layout": LAYOUT,
        }
        return tuple(named[name] for name in self.operation.options)


def _cast_bias(bias: Any, dtype: Any) -> Any:
    """The kernels take a float32 bias beside half types, which saves a cast in each direction."""
    return bias if bias is None or (bias.dtype is torch.float32 and dtype in _HALF_TYPES) else cast(bias, dtype)


class _CastEarlier(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, copy: Any, original: Any) -> Any:
        return copy.view_as(copy)

    @staticmethod
    def backward(ctx: Any, grad: Any) -> Tensors:
        return None, grad.float()


def _as_cast_of(original: Any, copy: Any) -> Any:
    """Lets a second derivative reach `original`, which may have been changed or frozen since it was copied."""
    was_trained = original.requires_grad
    linked = _CastEarlier.apply(copy, original.requires_grad_())
    original.requires_grad_(was_trained)
    return linked


class Conv(Convolution):
    def __init__(self, operation: Operation[Any], tensors: str) -> None:
        super().__init__(operation, tensors)
        self._apply_casting = self._direct_function(f"{operation.name}_casting", self._forward_casting)

    def autocast(self, tensors: Tensors, options: Options) -> Tensors:
        (x, weight, bias), dtype = tensors, torch.get_autocast_dtype(DEVICE_TYPE)
        return cast(x, dtype), cast(weight, dtype), _cast_bias(bias, dtype)

    def call(self, tensors: Tensors, options: Options) -> Any:
        if not torch.is_autocast_enabled(DEVICE_TYPE):
            return self.run(tensors, options)
        (x, weight, bias), dtype = tensors, torch.get_autocast_dtype(DEVICE_TYPE)
        x, bias = cast(x, dtype), _cast_bias(bias, dtype)
        is_trained = weight.dtype is torch.float32 and weight.requires_grad and torch.is_grad_enabled()
        if (
            is_trained
            and x.dtype is dtype
            and dtype in _HALF_TYPES
            and is_plain_call((x, weight, bias))
            and weight.is_leaf
        ):
            return self._apply_casting(x, weight, bias, options)
        return self.run((x, cast(weight, dtype), bias), options)

    def _forward_casting(self, ctx: Any, x: Any, weight: Any, bias: Any, options: Options) -> Any:
        """With the weight's cast inside our node, its gradient needs no node and no kernel to cast it back."""
        out = self._forward(ctx, x, weight.to(dtype=x.dtype), bias, options)
        ctx.float32_weight = weight  # Not as a saved tensor: autocast lets it change before the backward pass.
        return out

    def save(self, ctx: Any, tensors: Tensors) -> None:
        ctx.save_for_backward(tensors[0], tensors[1])
        ctx.bias_dtype, ctx.float32_weight = None if tensors[2] is None else tensors[2].dtype, None

    def linear_steps(self, x: Options, weight: Options, backward_weight: Operator) -> tuple[_Step, _Step]:
        """For the gradients of the input and the weight, given their options."""
        return _Step(CONV_BACKWARD_DATA, (_GRAD, _WEIGHT), x), _Step(backward_weight, (_X, _GRAD), weight)

    def _steps(self, ctx: Any, grad: Any, x: Any, weight: Any) -> list[_Step | None]:
        backward_weight = CONV_BACKWARD_WEIGHT if ctx.float32_weight is None else CONV_BACKWARD_WEIGHT_FLOAT32
        linear = self.linear_steps(_like(x, ctx.options), _like_weight(weight, ctx.options), backward_weight)
        bias = ctx.bias_dtype and _Step(CONV_BACKWARD_BIAS, (_GRAD,), ((grad.shape[1],), False, ctx.bias_dtype))
        return [step if step and ctx.needs_input_grad[at] else None for at, step in enumerate((*linear, bias))]

    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        (x, weight), original = ctx.saved_tensors, ctx.float32_weight
        if not torch.is_grad_enabled():
            if is_plain_call(tensors := (grad, x, weight)):
                return self._plain_gradients(ctx, tensors)
        elif original is not None:
            weight = _as_cast_of(original, weight)
        steps = self._steps(ctx, grad, x, weight)
        return tuple([step and step.operator.run(*step.arguments(grad, x, weight)) for step in steps])

    def _plain_gradients(self, ctx: Any, tensors: Tensors) -> Tensors:
        """One look-up finds all three calls. The host sets the pace of an eager training step in half precision."""
        parts = (self, ctx.options, ctx.needs_input_grad, ctx.bias_dtype, ctx.float32_weight is None)
        calls, key, addresses = look_up(tensors, *parts)
        if calls is None:
            steps, known = self._steps(ctx, *tensors), plans.by_key
            calls = [step and (step.operator.prepared(*step.arguments(*tensors))[0], step.slots) for step in steps]
            if plans.by_key is known:  # Or else a new winner may have outdated the first of them.
                plans.add(key, calls)
        address_of = [*addresses, 0].__getitem__
        return tuple([call and call[0].run(map(address_of, call[1])) for call in calls])


class ConvTranspose(Conv):
    """Output padding comes as less padding after, which makes this the exact transpose of `Conv`."""

    def linear_steps(self, x: Options, weight: Options, backward_weight: Operator) -> tuple[_Step, _Step]:
        return _Step(CONV, (_GRAD, _WEIGHT, _NONE), x), _Step(backward_weight, (_GRAD, _X), weight)


class ConvGradient(Convolution):
    def save(self, ctx: Any, tensors: Tensors) -> None:
        ctx.save_for_backward(*tensors)


class ConvBackwardData(ConvGradient):
    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        (x, weight), options, needs = ctx.saved_tensors, ctx.options, ctx.needs_input_grad
        return (
            CONV.run((grad, weight, None), _like(x, options)) if needs[0] else None,
            CONV_BACKWARD_WEIGHT.run((grad, x), _like_weight(weight, options)) if needs[1] else None,
        )


class ConvBackwardWeight(ConvGradient):
    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        (x, grad_output), options, needs = ctx.saved_tensors, ctx.options, ctx.needs_input_grad
        return (
            CONV_BACKWARD_DATA.run((grad_output, grad), _like(x, options)) if needs[0] else None,
            CONV.run((x, grad, None), _like(grad_output, options)) if needs[1] else None,
        )


class ConvBackwardWeightFloat32(ConvBackwardWeight):
    def allocate(self, tensors: Tensors, options: Options) -> Any:
        return tensors[0].new_empty_strided(options[0], dense_strides(options[0], options[1]), dtype=torch.float32)

    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        return super().gradients(ctx, grad.to(ctx.dtype))

    def save(self, ctx: Any, tensors: Tensors) -> None:
        super().save(ctx, tensors)
        ctx.dtype = tensors[0].dtype


class ConvBackwardBias(Operator):
    def allocate(self, tensors: Tensors, options: Options) -> Any:
        return tensors[0].new_empty(options[0], dtype=options[2])

    def operation_options(self, tensors: Tensors, options: Options) -> Options:
        return (LAYOUT,)

    def save(self, ctx: Any, tensors: Tensors) -> None:
        ctx.shape, ctx.dtype = tensors[0].shape, tensors[0].dtype

    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        return (grad.to(ctx.dtype).reshape(-1, *[1] * (len(ctx.shape) - 2)).expand(ctx.shape),)


class Interpolate(Operator):
    def operation_options(self, tensors: Tensors, options: Options) -> Options:
        return options[0], *options[2:], LAYOUT

    def autocast(self, tensors: Tensors, options: Options) -> Tensors:
        """PyTorch resamples in float32, but counts an area as pooling."""
        return tensors if options[3] == "area" else (cast(tensors[0], torch.float32),)

    def save(self, ctx: Any, tensors: Tensors) -> None:
        ctx.shape = tensors[0].shape

    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        return (INTERPOLATE_BACKWARD.run((grad,), (ctx.shape, *ctx.options[1:])),)


class InterpolateBackward(Interpolate):
    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        return (INTERPOLATE.run((grad,), (ctx.shape, *ctx.options[1:])),)


CONV = Conv(operations.CONV, "Tensor x, Tensor weight, Tensor? bias")
CONV_TRANSPOSE = ConvTranspose(operations.TRANSPOSE, "Tensor x, Tensor weight, Tensor? bias")
CONV_BACKWARD_DATA = ConvBackwardData(operations.BACKWARD_DATA, "Tensor grad_output, Tensor weight")
CONV_BACKWARD_WEIGHT = ConvBackwardWeight(operations.BACKWARD_WEIGHT, "Tensor x, Tensor grad_output")
CONV_BACKWARD_WEIGHT_FLOAT32 = ConvBackwardWeightFloat32(
    operations.BACKWARD_WEIGHT, "Tensor x, Tensor grad_output", suffix="_float32"
)
CONV_BACKWARD_BIAS = ConvBackwardBias(operations.BACKWARD_BIAS, "Tensor grad_output", "ScalarType dtype")
INTERPOLATE = Interpolate(TORCH_INTERPOLATE, "Tensor x", _SAMPLING)
INTERPOLATE_BACKWARD = InterpolateBackward(TORCH_INTERPOLATE_BACKWARD, "Tensor grad_output", _SAMPLING)
