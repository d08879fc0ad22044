"""The operators under `torch.ops.numba_convk`, and their gradients.

Each is told the shape and format of its result. A compiler may restride an operand, and must not change those by it.
"""

from typing import Any

import torch

from numba_convk.convolution import operations
from numba_convk.dispatch.interface import Operation
from numba_convk.interpolation.torch_rounding import TORCH_INTERPOLATE, TORCH_INTERPOLATE_BACKWARD
from numba_convk.torch.arguments import is_channels_last, remembering
from numba_convk.torch.registration import DEVICE_TYPE, Operator, Options, Tensors, allows_tf32, cast

LAYOUT = "channels_first"

_GEOMETRY = "SymInt[] stride, SymInt[] before, SymInt[] after, SymInt[] dilation, SymInt groups, str padding_mode"
_SAMPLING = "float[]? scales, str mode, bool align_corners, bool antialias"

_is_channels_last = remembering(is_channels_last)


def _like(tensor: Any, options: Options) -> Options:
    """For the gradient of an activation, which has the format of the forward result."""
    return tensor.shape, *options[1:]


def _like_weight(weight: Any, options: Options) -> Options:
    """In the weight's own format, or autograd would copy it."""
    return weight.shape, _is_channels_last(weight.shape, weight.stride()), *options[2:]


class Convolution(Operator):
    def __init__(self, operation: Operation[Any], tensors: str) -> None:
        super().__init__(operation, tensors, _GEOMETRY)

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


class Conv(Convolution):
    def autocast(self, tensors: Tensors, options: Options) -> Tensors:
        (x, weight, bias), dtype = tensors, torch.get_autocast_dtype(DEVICE_TYPE)
        # The kernels take a float32 bias beside half types, which saves a cast in each direction.
        keeps_bias = bias is None or bias.dtype == torch.float32
        return cast(x, dtype), cast(weight, dtype), bias if keeps_bias else cast(bias, dtype)

    def save(self, ctx: Any, tensors: Tensors) -> None:
        ctx.save_for_backward(tensors[0], tensors[1])
        ctx.bias_dtype = None if tensors[2] is None else tensors[2].dtype

    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        (x, weight), options, needs = ctx.saved_tensors, ctx.options, ctx.needs_input_grad
        return (
            CONV_BACKWARD_DATA.run((grad, weight), _like(x, options)) if needs[0] else None,
            CONV_BACKWARD_WEIGHT.run((x, grad), _like_weight(weight, options)) if needs[1] else None,
            _bias_gradient(ctx, grad),
        )


class ConvTranspose(Conv):
    """Output padding comes as less padding after, which makes this the exact transpose of `Conv`."""

    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        return *_transposed_gradients(ctx, grad), _bias_gradient(ctx, grad)


class ConvGradient(Convolution):
    def save(self, ctx: Any, tensors: Tensors) -> None:
        ctx.save_for_backward(*tensors)


class ConvBackwardData(ConvGradient):
    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        return _transposed_gradients(ctx, grad)


class ConvBackwardWeight(ConvGradient):
    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        (x, grad_output), options, needs = ctx.saved_tensors, ctx.options, ctx.needs_input_grad
        return (
            CONV_BACKWARD_DATA.run((grad_output, grad), _like(x, options)) if needs[0] else None,
            CONV.run((x, grad, None), _like(grad_output, options)) if needs[1] else None,
        )


class ConvBackwardBias(Operator):
    def allocate(self, tensors: Tensors, options: Options) -> Any:
        return tensors[0].new_empty(options[0], dtype=options[2])

    def operation_options(self, tensors: Tensors, options: Options) -> Options:
        return (LAYOUT,)

    def save(self, ctx: Any, tensors: Tensors) -> None:
        ctx.shape, ctx.dtype = tensors[0].shape, tensors[0].dtype

    def gradients(self, ctx: Any, grad: Any) -> Tensors:
        return (grad.to(ctx.dtype).reshape(-1, *[1] * (len(ctx.shape) - 2)).expand(ctx.shape),)


def _transposed_gradients(ctx: Any, grad: Any) -> Tensors:
    (x, weight), options, needs = ctx.saved_tensors, ctx.options, ctx.needs_input_grad
    return (
        CONV.run((grad, weight, None), _like(x, options)) if needs[0] else None,
        CONV_BACKWARD_WEIGHT.run((grad, x), _like_weight(weight, options)) if needs[1] else None,
    )


def _bias_gradient(ctx: Any, grad: Any) -> Any:
    if ctx.bias_dtype is None or not ctx.needs_input_grad[2]:
        return None
    return CONV_BACKWARD_BIAS.run((grad,), ((grad.shape[1],), False, ctx.bias_dtype))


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
CONV_BACKWARD_BIAS = ConvBackwardBias(operations.BACKWARD_BIAS, "Tensor grad_output", "ScalarType dtype")
INTERPOLATE = Interpolate(TORCH_INTERPOLATE, "Tensor x", _SAMPLING)
INTERPOLATE_BACKWARD = InterpolateBackward(TORCH_INTERPOLATE_BACKWARD, "Tensor grad_output", _SAMPLING)
