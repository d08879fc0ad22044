"""A `ConvProblem` describes a validated convolution, without its data."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any

from numba_convk import arguments
from numba_convk.arguments import Layout
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.dispatch.interface import Problem
from numba_convk.dtypes import DType
from numba_convk.errors import ArgumentError, ShapeError, shown
from numba_convk.integers import INT32_MAX, ceil_div

X, WEIGHT, BIAS, RESIDUAL, OUT = range(5)
GRADIENT = WEIGHT
"""These index a call's tensors. Windows slide over `X`, and `GRADIENT` is a weight gradient's second operand.

After `OUT` come the extras of the epilogue's expression, then its statistics, and last the inputs of a prologue.
"""

PADDING_MODES = ("zeros", "reflect", "replicate", "circular", "symmetric")
ACTIVATIONS = (None, "relu", "relu6", "silu", "gelu")
CUSTOM_ACTIVATION = "custom"
"""Files hold no code, so they give every expression this name."""


class Direction(Enum):
    FORWARD = "sums over taps and channels"
    TRANSPOSED = "sums over taps and filters"
    WEIGHT = "sums over pixels"


DIRECTIONS = {
    "conv_transpose": Direction.TRANSPOSED,
    "conv_backward_data": Direction.TRANSPOSED,
    "conv_backward_weight": Direction.WEIGHT,
    "conv_backward_bias": Direction.WEIGHT,
}


@dataclass(frozen=True)
class Window:
    """A window describes how the filter slides along one spatial axis."""

    size: int
    taps: int
    stride: int = 1
    dilation: int = 1
    before: int = 0
    after: int = 0

    @property
    def reach(self) -> int:
        """Returns the distance from the first tap to the last."""
        return (self.taps - 1) * self.dilation

    @property
    def padded(self) -> int:
        return self.before + self.size + self.after

    @property
    def outputs(self) -> int:
        return (self.padded - self.reach - 1) // self.stride + 1

    def cropped(self) -> "Window":
        """Returns the same window over what negative padding leaves of the axis."""
        size = self.size + min(self.before, 0) + min(self.after, 0)
        return replace(self, size=size, before=max(self.before, 0), after=max(self.after, 0))

    def over_padded(self) -> "Window":
        """Returns the same window over an axis that already holds its padding."""
        return replace(self, size=self.padded, before=0, after=0)


@dataclass(frozen=True)
class ConvProblem(Problem):
    """Fields and shapes are those of the forward convolution, whichever `op` is taken of it.

    A transposed convolution is a data gradient with an epilogue, and a bias gradient is the weight gradient of one
    channel of ones under one tap.
    """

    dtype: DType
    batch: int
    in_channels: int
    out_channels: int
    windows: tuple[Window, ...]
    groups: int = 1
    padding_mode: str = "zeros"
    bias: bool = False
    activation: str | None = None
    """This is one of `ACTIVATIONS`, or an `Expression`."""
    residual: bool = False
    allow_tf32: bool = False
    channels_first: bool = False
    """This describes the memory of `x`, whichever layout named its axes."""
    op: str = "conv"
    exact_float32: bool = False
    """Float32 operands must keep all 24 bits, which rules out split float32. Other precisions leave this false."""
    stated_windows: tuple[Window, ...] = ()
    """If `windows` are the shorter equivalents of `far_padding`, these are the caller's, which name the problem."""
    prologue: Expression | None = None

    @property
    def direction(self) -> Direction:
        return DIRECTIONS.get(self.op, Direction.FORWARD)

    @property
    def rank(self) -> int:
        return len(self.windows)

    @property
    def input_shape(self) -> tuple[int, ...]:
        return (self.batch, *(window.size for window in self.windows), self.in_channels)

    @property
    def weight_shape(self) -> tuple[int, ...]:
        return (self.out_channels, *(window.taps for window in self.windows), self.in_channels // self.groups)

    @property
    def output_shape(self) -> tuple[int, ...]:
        return (self.batch, *(window.outputs for window in self.windows), self.out_channels)

    @property
    def result_shape(self) -> tuple[int, ...]:
        if self.direction is Direction.WEIGHT:
            return self.weight_shape
        return self.output_shape if self.direction is Direction.FORWARD else self.input_shape

    @property
    def padding_holds_copies(self) -> bool:
        return self.padding_mode != "zeros" and any(max(window.before, window.after) > 0 for window in self.windows)

    @property
    def gathers_copies(self) -> bool:
        return self.direction is Direction.TRANSPOSED and self.padding_holds_copies

    @property
    def gradient_windows(self) -> tuple[Window, ...]:
        """Where padding holds copies, the transposed direction first finds the gradient of the padded input."""
        return tuple(w.cropped().over_padded() for w in self.windows) if self.padding_holds_copies else self.windows

    @cached_property
    def pixels(self) -> int:
        """Counts the output positions of the whole batch."""
        return math.prod(self.output_shape[:-1])

    @cached_property
    def terms(self) -> int:
        """Counts the products in the sum behind one output."""
        return math.prod(self.weight_shape[1:])

    @property
    def flops(self) -> int:
        return 2 * self.pixels * self.out_channels * self.terms

    @property
    def precision(self) -> str:
        return "tf32" if self.allow_tf32 else self.dtype.name

    def to_mapping(self) -> dict[str, Any]:
        if self.stated_windows:
            return replace(self, windows=self.stated_windows, stated_windows=()).to_mapping()
        layout = Layout("channels_first" if self.channels_first else "channels_last", self.rank)
        head = {"op": self.op, "dtype": self.precision}
        if self.op == "conv_backward_bias":
            named = {"layout": layout.name} if self.channels_first else {}
            # A problem file needs a weight, so this is that of a pointwise layer with such an output.
            weight = (self.out_channels, *[1] * self.rank, self.out_channels)
            return (
                head
                | {"input": list(layout.for_caller(self.output_shape)), "weight": list(layout.for_caller(weight))}
                | named
            )
        is_transpose = self.op == "conv_transpose"
        extra = [window.before - window.after for window in self.windows]
        fits = is_transpose and all(
            0 <= n < max(w.stride, w.dilation) for n, w in zip(extra, self.windows, strict=True)
        )
        symmetric = fits or not any(extra)
        padding = [window.before if symmetric else [window.before, window.after] for window in self.windows]
        values_and_defaults = {
            "layout": (layout.name, "channels_last"),
            "stride": (arguments.compact([window.stride for window in self.windows]), 1),
            "padding": (arguments.compact(padding) if symmetric else padding, 0),
            "output_padding": (arguments.compact(extra) if fits else 0, 0),
            "dilation": (arguments.compact([window.dilation for window in self.windows]), 1),
            "groups": (self.groups, 1),
            "padding_mode": (self.padding_mode, "zeros"),
            "bias": (self.bias, False),
            "activation": (self.activation if self.activation in ACTIVATIONS else CUSTOM_ACTIVATION, None),
            "residual": (self.residual, False),
            "float32": ("exact" if self.exact_float32 else "split", "split"),
        }
        shapes = {"input": self.output_shape if is_transpose else self.input_shape, "weight": self.weight_shape}
        return (
            head
            | {name: list(layout.for_caller(shape)) for name, shape in shapes.items()}
            | {name: value for name, (value, default) in values_and_defaults.items() if value != default}
        )


def _named_padding(name: str, window: Window) -> tuple[int, int]:
    if name == "same":
        total = max((ceil_div(window.size, window.stride) - 1) * window.stride + window.reach + 1 - window.size, 0)
        return total // 2, total - total // 2
    return (window.reach, window.reach) if name == "full" else (0, 0)


def _paddings(padding: Any, windows: list[Window]) -> list[tuple[int, int]]:
    if isinstance(padding, str):
        name = arguments.choice("padding", padding, ("valid", "same", "full"))
        return [_named_padding(name, window) for window in windows]
    if len(windows) == 1 and arguments.is_sequence(padding) and len(padding) == 2:
        raise ArgumentError(f"padding={shown(padding)} has 2 values, but x is 1D: write a pair as [(before, after)]")
    pairs = []
    for item in arguments.per_axis("padding", padding, len(windows)):
        pair = item if arguments.is_sequence(item) else (item, item)
        if len(pair) != 2:
            raise ArgumentError(f"padding={shown(padding)}: give each axis one int, or a (before, after) pair")
        before, after = (arguments.whole_number("padding", side, -INT32_MAX, within=padding) for side in pair)
        pairs.append((before, after))
    return pairs


def _unpadded(sizes: Sequence[int], taps: Sequence[int], options: Mapping[str, Any]) -> list[Window]:
    strides, dilations = (arguments.whole_numbers(name, options[name], len(sizes)) for name in ("stride", "dilation"))
    return [Window(*values) for values in zip(sizes, taps, strides, dilations, strict=True)]


def windows_of(name: str, sizes: Sequence[int], taps: Sequence[int], options: Mapping[str, Any]) -> tuple[Window, ...]:
    """Returns the windows over the argument `name`, whose spatial axes have `sizes`."""
    unpadded = _unpadded(sizes, taps, options)
    padding = options["padding"]
    windows = tuple(
        replace(window, before=before, after=after)
        for window, (before, after) in zip(unpadded, _paddings(padding, unpadded), strict=True)
    )
    for axis, window in enumerate(windows):
        if window.cropped().size < 1:
            raise ShapeError(f"padding={shown(padding)} crops all {window.size} elements of spatial axis {axis}")
        if window.outputs < 1:
            raise ShapeError(
                f"along spatial axis {axis} the weight spans {window.reach + 1} elements ({window.taps} taps, dilation "
                f"{window.dilation}), but {name} has only {window.padded} with padding={shown(padding)}: pad more"
            )
    return windows


def transposed_windows_of(inputs: Sequence[int], taps: Sequence[int], options: Mapping[str, Any]) -> tuple[Window, ...]:
    """Returns the windows over a transposed convolution's result. Output padding counts as less padding after."""
    padding = options["padding"]
    given = options["output_padding"]
    stretched = [replace(window, size=window.size * window.stride) for window in _unpadded(inputs, taps, options)]
    extras = [
        arguments.whole_number("output_padding", n, 0, given)
        for n in arguments.per_axis("output_padding", given, len(taps))
    ]
    windows = []
    for axis, (window, (before, after), extra) in enumerate(
        zip(stretched, _paddings(padding, stretched), extras, strict=True)
    ):
        if extra >= max(window.stride, window.dilation):
            raise ArgumentError(
                f"output_padding={shown(given)}: along spatial axis {axis}, use less than the stride ({window.stride}) "
                f"or the dilation ({window.dilation})"
            )
        whole = window.size - window.stride + window.reach + 1
        size = extra + (window.size if isinstance(padding, str) and padding == "same" else whole - before - after)
        if not 1 <= size <= INT32_MAX:
            raise ShapeError(
                f"along spatial axis {axis} the result would have {size:,} elements ({whole:,} before "
                f"padding={shown(padding)} is taken off), but needs from 1 to {INT32_MAX:,}"
            )
        windows.append(replace(window, size=size, before=before, after=whole - before - size))
    return tuple(windows)
