"""This family is convolution, transposed convolution and the three gradients."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from numba_convk import arguments, dtypes
from numba_convk.convolution.gemm.sm90 import shared_x
from numba_convk.convolution.problem import ACTIVATIONS, CUSTOM_ACTIVATION, PADDING_MODES, ConvProblem, Window
from numba_convk.convolution.stencil.strategy import MAX_CHANNELS
from numba_convk.convolution.toeplitz.strategy import MIN_TAPS
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.dispatch.interface import Problem
from numba_convk.dtypes import DType
from numba_convk.errors import ArgumentError, shown
from numba_convk.integers import round_up
from numba_convk.ndimage.operation import MODES
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.families.interface import (
    MAX_EXTRA_EXTENT,
    Blueprint,
    Family,
    Fields,
    RandomCall,
    Series,
    TensorMaker,
    check_shape,
)

MAX_EXTRA_TAPS = {1: 33, 2: 11, 3: 1} if EMULATED else {1: 300, 2: 60, 3: 13}

_GRADIENTS = ("conv_backward_data", "conv_backward_weight", "conv_backward_bias")
_EPILOGUE_KEYS = ("bias", "residual", "activation")
_WGMMA_FLAGS = ("share_taps", "fold_taps")
_UNSHARED = {"stream_k": False, "cluster_m": 1, "cluster_n": 1}
_STREAM_K = {"stream_k": True, "splits": 1}
_SHARINGS: tuple[Fields, ...] = (
    {},
    _STREAM_K,
    {},
    {"cluster_m": 2},
    {},
    {"cluster_n": 2},
    _STREAM_K | {"cluster_m": 2},
)
"""The series of `wgmma` take turns with these ways for blocks to share their work."""
_IN_PLACE_FLAGS = {"mma": ("gather", "store_planes"), "wgmma": ("gather_x", "gather_gradient", "store_planes")}


def _stand_in(value: float) -> float:
    """A search times this for any function of the user's. It is GELU, the costliest of the named activations."""
    return value / 2 * (1 + math.erf(value * 0.5**0.5))


def _forward(op: str) -> str:
    return "conv" if op in _GRADIENTS else op


def _states_only_the_gradient(op: str, fields: Fields) -> bool:
    """A bias gradient needs no layer, so its problem may give just the shape of `grad_output`, as `input`."""
    return op == "conv_backward_bias" and fields.keys() <= {"input", "layout", "allow_tf32", "float32"}


def _is_plain_filter(problem: ConvProblem) -> bool:
    keeps_size = all(
        w.stride == w.dilation == 1 and w.before + w.after == w.reach and min(w.before, w.after) >= 0
        for w in problem.windows
    )
    is_per_channel = problem.in_channels == problem.out_channels == problem.groups <= MAX_CHANNELS
    is_fused = problem.bias or problem.residual or problem.activation
    return problem.op == "conv" and keeps_size and is_per_channel and not is_fused and not problem.dtype.is_half


def _random_channels(series: Series) -> tuple[int, int, int]:
    """Returns the channels and the filters of one group, and the number of groups."""
    choose = series.generator.choice
    counts = [1, 3, 8, 13, 16, 24] + [37, 48, 64, 72, 80, 136] * (not EMULATED)
    channels, filters = choose(counts), choose(counts)
    if _rounds_rows(series):
        width = choose([64, 72, 136])
        return (channels, width, choose([1, 2])) if series.op == "conv" else (width, filters, choose([1, 2]))
    groups = choose([1, 1, 1, 2, 4]) if channels * filters < 600 else 1
    if series.strategy == "depthwise":
        return 1, 1 if series.op == "conv_transpose" else choose([1, 1, 2]), channels
    if series.strategy == "toeplitz":
        return 1, 1, channels
    if series.strategy == "stencil":
        groups = choose([1, 1, 2])
        channels, filters = (series.generator.randint(1, MAX_CHANNELS // groups) for _ in range(2))
    return channels, filters, groups


def band_taps(series: Series, taps: Sequence[int], shortest_line: int = MIN_TAPS) -> list[int]:
    """Makes a filter long enough for `toeplitz` along one of its axes."""
    rank = len(taps)
    long = (shortest_line if rank == 1 else MIN_TAPS) + series.generator.randint(0, MAX_EXTRA_TAPS[rank])
    return series.generator.sample([*taps[:-1], long], rank)


def _random_windows(
    series: Series, taps: Sequence[int], stride: Sequence[int], dilation: Sequence[int]
) -> list[Window]:
    draw = series.generator.randint
    widest = [count if count >= MIN_TAPS else 3 for count in taps]
    padding = [(draw(-1, most), draw(0, most)) for most in widest]
    windows = [Window(0, taps[axis], stride[axis], dilation[axis], *pair) for axis, pair in enumerate(padding)]
    min_sizes = [max(w.reach + 1 - w.before - w.after, 1 - min(w.before, 0)) for w in windows]
    return [
        replace(window, size=size + draw(0, MAX_EXTRA_EXTENT[len(taps)]))
        for window, size in zip(windows, min_sizes, strict=True)
    ]


def _aligned(windows: Sequence[Window], vector: int) -> list[Window]:
    """Makes the lines whole vectors of pixels, on both sides where the stride is 1, as the layers of models have."""
    *outer, last = (replace(w, before=w.reach // 2, after=w.reach - w.reach // 2) for w in windows)
    return [*outer, replace(last, size=round_up(last.size, vector))]


def _sharing_fields(series: Series, flag: str | None, is_in_place: bool) -> Fields:
    """A cluster shares only what TMA loads, and in a weight gradient `share_x` takes the place of `share_taps`."""
    is_weight = series.op == "conv_backward_weight"
    is_half = series.precision in ("float16", "bfloat16")
    fields = _UNSHARED | _SHARINGS[series.number % len(_SHARINGS)]
    if is_in_place:
        fields |= {"cluster_n": 1} | ({"cluster_m": 1} if is_weight else {})
    if is_weight and is_half and flag == "share_taps":
        return fields | {"share_x": True, "gather_x": False}
    return fields | {"share_x": False}


def _loads_planes(series: Series) -> bool:
    is_refused = series.op == "conv_backward_weight" and series.precision == "float32"
    return series.strategy == "wgmma" and series.number % 5 == 2 and not is_refused


def _may_round_first(series: Series) -> bool:
    is_half = series.precision in ("float16", "bfloat16")
    return series.strategy == "wgmma" and series.op != "conv_backward_weight" and is_half


def _rounds_rows(series: Series) -> bool:
    """Chance almost never gives channels-last rows that can be rounded first or stored by TMA."""
    return _may_round_first(series) and series.number % 5 > 2 and series.number % 3 < 2


def _result_fields(series: Series) -> Fields:
    """Every other series of a half type asks to round first, as do those whose rows are made for it."""
    rounded = {"round_first": True, "splits": 1}
    if _rounds_rows(series):
        tile = {"tile_n": series.generator.choice((64, 128))}
        return rounded | tile | {"tma_store": series.number % 3 == 0, "stream_k": False, "share_taps": False}
    return rounded if _may_round_first(series) and series.number % 2 else {}


class Convolution(Family):
    operations = ("conv", "conv_transpose", *_GRADIENTS)
    precisions = (*Family.precisions, "tf32")

    def keys(self, op: str) -> tuple[str, ...]:
        forward_keys = ("input", "weight", "bias", "residual", *OPERATIONS[_forward(op)].options)
        return tuple(key for key in forward_keys if key not in self.ignored_keys(op))

    def ignored_keys(self, op: str) -> tuple[str, ...]:
        return _EPILOGUE_KEYS if op in _GRADIENTS else ()

    def implied_op(self, fields: Fields) -> str | None:
        return "conv" if "weight" in fields else None

    def checked(self, op: str, precision: str, fields: Fields) -> tuple[str, DType, Fields]:
        check_shape("input", fields)
        if not _states_only_the_gradient(op, fields):
            check_shape("weight", fields)
        if precision == "tf32" and fields.get("allow_tf32", True) is not True:
            raise ArgumentError(f"dtype tf32 contradicts allow_tf32: {shown(fields['allow_tf32'])}")
        if precision != "tf32" and not (precision == "float32" and fields.get("allow_tf32") is True):
            return precision, dtypes.BY_NAME[precision], fields
        if op == "conv_backward_bias":  # A bias gradient multiplies nothing.
            return "float32", dtypes.FLOAT32, fields
        return "tf32", dtypes.FLOAT32, fields | {"allow_tf32": True}

    def stated(self, problem: Problem) -> dict[str, Any]:
        fields = problem.to_mapping()
        if fields["op"] == "conv_backward_bias":
            del fields["weight"]  # The key of a winner has a nominal weight, which the call never had.
        return fields

    def naming_shapes(self, fields: Fields) -> list[list[int]]:
        return [fields[key] for key in ("input", "weight") if key in fields]

    def blueprint(self, op: str, dtype: DType, fields: Fields, limits: DeviceLimits) -> Blueprint:
        if _states_only_the_gradient(op, fields):
            return super().blueprint(op, dtype, fields, limits)
        # A file means the same in every process, whatever `set_float32` says.
        fields = fields | {"float32": "split"} if fields.get("float32") is None else fields
        fields = fields | {"activation": _stand_in} if fields.get("activation") == CUSTOM_ACTIVATION else fields
        shapes = {"x": fields["input"], "weight": fields["weight"]}
        forward = self.prepared(_forward(op), dtype, shapes, fields, limits)
        shapes["grad_output"] = forward.tensors["out"].shape
        if arguments.flag("bias", fields.get("bias", False)):
            shapes["bias"] = forward.call.problem.result_shape[-1:]
        if arguments.flag("residual", fields.get("residual", False)):
            shapes["residual"] = forward.tensors["out"].shape
        given = fields | {"input_shape": fields["input"], "weight_shape": fields["weight"]}
        return self.prepared(op, dtype, shapes, given, limits)

    def can_use_tensor_cores(self, problem: ConvProblem) -> bool:
        """With a filter per channel, they pass the rate of the FMA units only in fewer bits than float32's."""
        if problem.weight_shape[-1] == 1:
            return problem.precision != "float32" and max(window.taps for window in problem.windows) >= MIN_TAPS
        return not problem.exact_float32

    def torch_call(self, problem: ConvProblem, make: TensorMaker) -> Callable[[], Any]:
        import torch
        from torch.nn import functional

        if problem.rank == 1:  # conv1d copies channels-last data to channels-first; conv2d with a height of 1 does not.
            problem = replace(problem, windows=(Window(1, 1), *problem.windows))
        if problem.op == "conv_backward_bias":
            return partial(torch.sum, make(problem.output_shape), [0, *range(2, problem.rank + 2)])
        windows = problem.windows
        is_transpose = problem.op == "conv_transpose"
        extra = [window.before - window.after for window in windows]
        pads_itself = (
            problem.padding_mode == "zeros" and min(w.before for w in windows) >= 0 and (is_transpose or not any(extra))
        )
        if not pads_itself and problem.op != "conv":
            raise NotImplementedError("PyTorch has no single call for this padding")
        x = make(problem.output_shape if is_transpose else problem.input_shape)
        weight = make(problem.weight_shape)
        stride = [window.stride for window in windows]
        dilation = [window.dilation for window in windows]
        padding = [window.before * pads_itself for window in windows]
        if problem.op in _GRADIENTS:
            wanted = [problem.op == "conv_backward_data", problem.op == "conv_backward_weight", False]
            geometry = (stride, padding, dilation, False, extra, problem.groups)
            backward = torch.ops.aten.convolution_backward
            return partial(backward, make(problem.output_shape), x, weight, None, *geometry, wanted)

        bias = make(problem.result_shape[-1:]) if problem.bias else None
        residual = make(problem.result_shape) if problem.residual else None
        convolve = getattr(functional, f"{problem.op}{problem.rank}d")
        last = (extra, problem.groups, dilation) if is_transpose else (dilation, problem.groups)
        rest = (weight, bias, stride, padding, *last)
        if pads_itself and residual is None and not problem.activation:
            return partial(convolve, x, *rest)
        margins = [side for window in windows[::-1] for side in (window.before, window.after)]
        activation = problem.activation if problem.activation in ACTIVATIONS else "gelu"
        mode = problem.padding_mode.replace("zeros", "constant")

        def call() -> Any:
            y = convolve(x if pads_itself else functional.pad(x, margins, mode), *rest)
            y = y if residual is None else y.add_(residual)
            return getattr(functional, activation)(y) if activation else y

        return call

    def cupy_call(self, problem: ConvProblem, channels_last: bool) -> Callable[[], Any]:
        """CuPy cannot give each channel a filter of its own in one call, so it gets the easier task of one for all."""
        if not _is_plain_filter(problem):
            raise NotImplementedError
        import cupy
        from cupyx.scipy import ndimage

        space = [(w.size, w.taps, w.before - w.taps // 2) for w in problem.windows]
        batch, channels = ([(count, 1, 0)] * (count > 1) for count in (problem.batch, problem.groups))
        shape, taps, origin = zip(
            *(batch + space + channels if channels_last else batch + channels + space), strict=True
        )
        mode = next(name for name, ours in MODES.items() if ours == problem.padding_mode)
        normal = partial(cupy.random.standard_normal, dtype=problem.dtype.name)
        return partial(ndimage.correlate, normal(shape), normal(taps), normal(shape), mode, origin=origin)

    def swept_strategies(self, op: str) -> list[str]:
        return ["unit"] if op == "conv_backward_bias" else super().swept_strategies(op)

    def swept_precisions(self, op: str, strategy: str) -> list[str]:
        if "mma" in strategy or strategy == "toeplitz":
            return ["float16", "bfloat16", "tf32", *["float32"] * (strategy != "mma")]
        return super().swept_precisions(op, strategy)

    def random_calls(self, series: Series) -> Iterator[RandomCall]:
        op = series.op
        choose = series.generator.choice
        rank = series.generator.randint(1, 3)
        channels, filters, groups = _random_channels(series)
        taps = [choose(range(1, 7 - rank)) for _ in range(rank)]
        stride = [choose((1, 1, 2, 3)) for _ in range(rank)]
        dilation = [choose((1, 1, 2)) for _ in range(rank)]
        if series.strategy == "toeplitz":
            stride = dilation = [1] * rank
            taps = band_taps(series, taps)
        # Chance seldom gives all that these flags need, so a third of the series is made for each.
        flag = (None, *_WGMMA_FLAGS)[series.number % 3] if series.strategy == "wgmma" else None
        if loads_planes := _loads_planes(series):
            flag = None
            taps = stride = [1] * rank
        fixed_fields: dict[str, Any] = {name: name == flag for name in _WGMMA_FLAGS} if flag else {}
        vector = choose((1, 2, 4, 8)) if series.strategy in _IN_PLACE_FLAGS and series.number % 5 < 2 else 0
        if vector:
            fixed_fields |= dict.fromkeys(_IN_PLACE_FLAGS[series.strategy], True)
            fixed_fields |= {"vector": vector} if series.strategy == "wgmma" else {}
            kept = 0 if series.strategy == "mma" else rank - 1
            taps[kept:] = stride[kept:] = [1] * (rank - kept)
        if series.strategy == "wgmma":
            fixed_fields |= _sharing_fields(series, flag, vector > 0) | _result_fields(series)
            fixed_fields |= {"tma_planes": True, "store_planes": True, "vector": 8} if loads_planes else {}
        if (fixed_fields.get("stream_k") or fixed_fields.get("tma_store")) and op in (
            "conv_transpose",
            "conv_backward_data",
        ):
            stride = [1] * rank
        line_multiple = shared_x.RUN if fixed_fields.get("share_x") or loads_planes else vector
        if flag:
            taps[-1] = max(taps[-1], 2)
        if flag == "share_taps":
            stride[-1] = 1
        if flag == "fold_taps":
            dilation[-1] = groups = 1
        shared = {"stride": stride, "dilation": dilation, "groups": groups, "allow_tf32": series.precision == "tf32"}
        if op != "conv_transpose":
            shared["padding_mode"] = choose(["zeros"] * 4 + list(PADDING_MODES))
        fused = [name for name in ("bias", "residual") if choose([False, False, True])]
        shared["activation"] = choose([None, None, *ACTIVATIONS, _stand_in])
        memory_order = "channels_first" if vector or loads_planes else None
        if _rounds_rows(series):
            memory_order = "dense"
            fused = [name for name in fused if name != "residual"]
            shared |= {"activation": choose([None, *ACTIVATIONS]), "padding_mode": "zeros"}
        weight = series.array((groups * filters, *taps, channels), 1)
        while True:
            windows = _random_windows(series, taps, stride, dilation)
            windows = _aligned(windows, line_multiple) if line_multiple else windows
            windows = [replace(w, before=0, after=0) for w in windows] if loads_planes else windows
            batch = series.generator.randint(1, 3)
            x = series.array((batch, *(w.size for w in windows), groups * channels), 2)
            gradient = series.array((batch, *(w.outputs for w in windows), groups * filters), 3)
            arrays = {"x": x, "weight": weight, "grad_output": gradient}
            result_shape = gradient.shape
            if op == "conv_transpose":
                arrays["x"] = gradient
                spans = [(w.outputs - 1) * w.stride + w.reach + 1 - w.before - w.after for w in windows]
                if min(spans) < 1:
                    continue
                result_shape = (batch, *spans, groups * channels)
            arrays |= {name: series.array(result_shape[-1:] if name == "bias" else result_shape, 4) for name in fused}
            padding = [(w.before, w.after) for w in windows]
            options = shared | {"padding": padding, "input_shape": x.shape, "weight_shape": weight.shape}
            yield RandomCall(
                {name: arrays[name] for name in OPERATIONS[op].operands if name in arrays},
                {name: options[name] for name in OPERATIONS[op].options if name in options},
                fixed_fields,
                memory_order,
            )
