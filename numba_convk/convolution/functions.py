"""`ck.conv`, and the checks of its arguments."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from numba_convk import arguments
from numba_convk.arguments import Layout
from numba_convk.convolution.mma import Mma
from numba_convk.convolution.problem import ACTIVATIONS, OUT, PADDING_MODES, RESIDUAL, ConvProblem, X, windows_of
from numba_convk.convolution.staged import Staged
from numba_convk.convolution.unit import Unit
from numba_convk.convolution.wgmma import Wgmma
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.dispatcher import dispatch, register
from numba_convk.dispatch.interface import Call, Operation, Strategy
from numba_convk.dtypes import FLOAT32, FLOATS
from numba_convk.errors import ArgumentError, ShapeError
from numba_convk.integers import ceil_div
from numba_convk.runtime.launch import Schedule
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Tensor

MOST_SLICES = 16


def _checked_weight(weight: Tensor, x: Tensor, groups: int, layout: Layout) -> Tensor:
    """Takes the weight in the caller's order and `x` channels-last; gives the weight channels-last."""
    expected = f"{layout.name} takes {layout.pattern('K', 'taps', 'C/groups')}"
    if len(weight.shape) != len(x.shape) or not weight.size:
        raise ShapeError(f"weight has shape {weight.shape}, but for a {layout.rank}D x, {expected}, none of them empty")
    last = layout.to_channels_last("weight", weight)
    if x.shape[-1] % groups or last.shape[0] % groups:
        raise ShapeError(
            f"groups={groups} must divide the {x.shape[-1]} channels of x and the {last.shape[0]} filters of weight"
        )
    if last.shape[-1] * groups != x.shape[-1]:
        raise ShapeError(
            f"weight has shape {weight.shape}, so {last.shape[-1]} channels per group, but x has {x.shape[-1]} "
            f"channels and groups={groups}: {expected} with C/groups = {x.shape[-1] // groups}"
        )
    return last


def _images(call: Call[ConvProblem], first: int, count: int) -> Call[ConvProblem]:
    count = min(count, call.problem.batch - first)
    tensors = tuple(
        tensor.sliced([first], (count, *tensor.shape[1:])) if tensor and slot in (X, RESIDUAL, OUT) else tensor
        for slot, tensor in enumerate(call.tensors)
    )
    return Call(replace(call.problem, batch=count), tensors, call.limits)


class Conv(Operation[ConvProblem]):
    name = "conv"
    operands = ("x", "weight", "bias", "residual", "out")
    options = ("stride", "padding", "dilation", "groups", "padding_mode", "activation", "allow_tf32", "layout")
    may_be_out = "residual"

    def prepare(
        self, operands: Sequence[Tensor | None], options: Mapping[str, Any], limits: DeviceLimits
    ) -> tuple[Call[ConvProblem], Tensor]:
        given_x, weight, bias, residual, out = operands
        if given_x is None or weight is None:
            raise ArgumentError("weight=None: pass an array of filters")
        dtype = given_x.dtype
        arguments.check_dtype("x", given_x, FLOATS, "for a convolution")
        arguments.check_device_has(dtype, limits)
        for name, tensor in (("weight", weight), ("residual", residual), ("out", out)):
            arguments.check_dtype(name, tensor, [dtype], f"as x is {dtype}")
        arguments.check_dtype("bias", bias, [dtype, dtype.accumulator], f"as x is {dtype}")

        layout = Layout.of(given_x, options["layout"])
        x = layout.to_channels_last("x", given_x)
        groups = arguments.whole_number("groups", options["groups"])
        weight = _checked_weight(weight, x, groups, layout)
        if bias is not None and bias.shape != weight.shape[:1]:
            raise ShapeError(f"bias has shape {bias.shape}, but needs {weight.shape[:1]}: one value per filter")
        problem = ConvProblem(
            dtype,
            batch=x.shape[0],
            in_channels=x.shape[-1],
            out_channels=weight.shape[0],
            windows=windows_of(
                x.shape[1:-1], weight.shape[1:-1], options["stride"], options["padding"], options["dilation"]
            ),
            groups=groups,
            padding_mode=arguments.choice("padding_mode", options["padding_mode"], PADDING_MODES),
            bias=bias is not None,
            activation=arguments.choice("activation", options["activation"], ACTIVATIONS),
            residual=residual is not None,
            allow_tf32=arguments.flag("allow_tf32", options["allow_tf32"]) and dtype == FLOAT32,
            channels_first=x.last_axis_is_outer,
        )
        shape = problem.output_shape
        result = out or layout.new_output(given_x, shape, OUT)
        residual = residual and layout.like_output("residual", residual, shape)
        out = layout.like_output("out" if out else "the result", result, shape)
        return Call(problem, (x, weight, bias, residual, out), limits), result

    def unchecked_schedule(
        self, call: Call[ConvProblem], strategy: Strategy[ConvProblem, Any], config: Config
    ) -> Schedule:
        """Where a packed copy of the whole batch would pass the workspace limit, slices of the batch take turns."""
        schedule, batch = strategy.schedule(call, config), call.problem.batch
        images = batch
        while schedule.workspace_bytes > call.workspace_limit and images > ceil_div(batch, MOST_SLICES):
            images = ceil_div(images, 2)
            slices = [strategy.schedule(_images(call, first, images), config) for first in range(0, batch, images)]
            launches = tuple(launch for part in slices for launch in part.launches)
            schedule = Schedule(launches, max(part.workspace_bytes for part in slices))
        return schedule


CONV = Conv([Unit(), Staged(), Mma(), Wgmma()])


def conv(
    x: Any,
    weight: Any,
    bias: Any = None,
    *,
    stride: int | Sequence[int] = 1,
    padding: int | str | Sequence[int | Sequence[int]] = 0,
    dilation: int | Sequence[int] = 1,
    groups: int = 1,
    padding_mode: str = "zeros",
    activation: str | None = None,
    residual: Any = None,
    allow_tf32: bool = False,
    layout: str | None = None,
    out: Any = None,
    stream: Any = None,
    config: Any = None,
) -> Any:
    """`activation(correlate(x, weight) + bias + residual)` in 1D, 2D or 3D.

    Args:
        x: `(N, *space, C)`, or `(N, C, *space)` with `layout="channels_first"`.
        weight: `(K, *taps, C/groups)`, or `(K, C/groups, *taps)`. It is not flipped.
        bias: `(K,)`. Beside half types it may be float32.
        stride, dilation: One int, or one per axis.
        padding: An int, one int or `(before, after)` pair per axis, "valid", "same" or "full". Negative values crop.
        groups: Splits the channels into that many independent convolutions.
        padding_mode: "zeros", "reflect", "replicate", "circular" or "symmetric".
        activation: "relu", "relu6", "silu" or "gelu".
        residual: Of the result's shape. It may be `out` itself.
        allow_tf32: Lets float32 operands be rounded to 11 bits, to run on tensor cores.
        layout: "channels_last" (the default) or "channels_first". A PyTorch tensor must name one.
        out: Where to write. By default a new array of the kind and memory order of `x`.
        stream: By default the current stream of PyTorch or CuPy, or the one that a Numba array carries.
        config: Forces a strategy and its tile shapes; see `explain`.
    """
    options = (stride, padding, dilation, groups, padding_mode, activation, allow_tf32, layout)
    return dispatch(CONV, (x, weight, bias, residual, out), options, stream, config)


register(CONV, conv)
