"""A convolution as a validated value."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from numba_convk import arguments
from numba_convk.arguments import Layout
from numba_convk.dispatch.interface import Problem
from numba_convk.dtypes import DType
from numba_convk.errors import ArgumentError, ShapeError, shown
from numba_convk.integers import INT32_MAX, ceil_div

X, WEIGHT, BIAS, RESIDUAL, OUT = range(5)
PADDING_MODES = ("zeros", "reflect", "replicate", "circular", "symmetric")
ACTIVATIONS = (None, "relu", "relu6", "silu", "gelu")


@dataclass(frozen=True)
class Window:
    """How the filter slides along one spatial axis."""

    size: int
    taps: int
    stride: int = 1
    dilation: int = 1
    before: int = 0
    after: int = 0

    @property
    def reach(self) -> int:
        """From the first tap to the last."""
        return (self.taps - 1) * self.dilation

    @property
    def padded(self) -> int:
        return self.before + self.size + self.after

    @property
    def outputs(self) -> int:
        return (self.padded - self.reach - 1) // self.stride + 1


@dataclass(frozen=True)
class ConvProblem(Problem):
    dtype: DType
    batch: int
    in_channels: int
    out_channels: int
    windows: tuple[Window, ...]
    groups: int = 1
    padding_mode: str = "zeros"
    bias: bool = False
    activation: str | None = None
    residual: bool = False
    allow_tf32: bool = False
    channels_first: bool = False
    """Of the memory of `x`, whichever layout named its axes."""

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

    @cached_property
    def pixels(self) -> int:
        """Output positions over the whole batch."""
        return math.prod(self.output_shape[:-1])

    @cached_property
    def terms(self) -> int:
        """Products in the sum behind one output."""
        return math.prod(self.weight_shape[1:])

    @property
    def flops(self) -> int:
        return 2 * self.pixels * self.out_channels * self.terms

    @property
    def precision(self) -> str:
        return "tf32" if self.allow_tf32 else self.dtype.name

    def to_mapping(self) -> dict[str, Any]:
        layout = Layout("channels_first" if self.channels_first else "channels_last", self.rank)
        symmetric = all(window.before == window.after for window in self.windows)
        padding = [window.before if symmetric else [window.before, window.after] for window in self.windows]
        values_and_defaults = {
            "layout": (layout.name, "channels_last"),
            "stride": (arguments.compact([window.stride for window in self.windows]), 1),
            "padding": (arguments.compact(padding) if symmetric else padding, 0),
            "dilation": (arguments.compact([window.dilation for window in self.windows]), 1),
            "groups": (self.groups, 1),
            "padding_mode": (self.padding_mode, "zeros"),
            "bias": (self.bias, False),
            "activation": (self.activation, None),
            "residual": (self.residual, False),
        }
        return {
            "op": "conv",
            "dtype": self.precision,
            "input": list(layout.for_caller(self.input_shape)),
            "weight": list(layout.for_caller(self.weight_shape)),
        } | {name: value for name, (value, default) in values_and_defaults.items() if value != default}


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


def windows_of(
    sizes: tuple[int, ...], taps: tuple[int, ...], stride: Any, padding: Any, dilation: Any
) -> tuple[Window, ...]:
    strides, dilations = (
        arguments.whole_numbers(name, value, len(sizes)) for name, value in (("stride", stride), ("dilation", dilation))
    )
    unpadded = [Window(*values) for values in zip(sizes, taps, strides, dilations, strict=True)]
    windows = tuple(
        Window(window.size, window.taps, window.stride, window.dilation, *pair)
        for window, pair in zip(unpadded, _paddings(padding, unpadded), strict=True)
    )
    for axis, window in enumerate(windows):
        if window.size + min(window.before, 0) + min(window.after, 0) < 1:
            raise ShapeError(f"padding={shown(padding)} crops all {window.size} elements of spatial axis {axis}")
        if window.outputs < 1:
            raise ShapeError(
                f"along spatial axis {axis} the weight spans {window.reach + 1} elements ({window.taps} taps, dilation "
                f"{window.dilation}), but x has only {window.padded} with padding={shown(padding)}: pad more"
            )
    return windows
