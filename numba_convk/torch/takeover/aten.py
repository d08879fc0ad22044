"""Each of PyTorch's operators that is taken over turns into one step of ours for each of its results."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch

from numba_convk.convolution import operations
from numba_convk.dispatch.interface import Operation
from numba_convk.interpolation.torch_rounding import TORCH_INTERPOLATE, TORCH_INTERPOLATE_BACKWARD
from numba_convk.resampling import grid
from numba_convk.resampling.problem import GRID_PADDINGS
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.torch.operators import LAYOUT
from numba_convk.torch.registration import DEVICE_TYPE
from numba_convk.torch_internals import DispatchKey, DispatchKeySet

BACKEND_KEY = DEVICE_TYPE.upper()

_KEYS = DispatchKeySet(getattr(DispatchKey, BACKEND_KEY))
_UPSAMPLINGS = {
    **{f"upsample_nearest{rank}d": "nearest" for rank in (1, 2, 3)},
    **{f"_upsample_nearest_exact{rank}d": "nearest-exact" for rank in (1, 2, 3)},
    "upsample_linear1d": "linear",
    "upsample_bilinear2d": "bilinear",
    "upsample_bicubic2d": "bicubic",
    "upsample_trilinear3d": "trilinear",
    "_upsample_bilinear2d_aa": "bilinear",
    "_upsample_bicubic2d_aa": "bicubic",
    "_upsample_lanczos2d_aa": "lanczos",
}

Arguments = Sequence[Any]
Precision = dict[str, Any]
"""A precision holds the options `allow_tf32` and `float32`."""


class Step(NamedTuple):
    direction: str
    operation: Operation[Any]
    inputs: tuple[int, ...]
    """These are the positions of the operation's first operands among the operator's arguments."""
    options: dict[str, Any]


class AtenOperator:
    """It must be made before anything of ours is registered, as it keeps PyTorch's own kernel."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._kernel = torch.library.get_kernel(f"aten::{name}", BACKEND_KEY)

    def original(self, arguments: Arguments, wanted: Sequence[int] | None = None) -> list[Any]:
        """Runs PyTorch's kernel for the results at the `wanted` positions, or for all that the caller wants."""
        return [self._kernel.call_boxed(_KEYS, *arguments)]

    def returned(self, results: list[Any]) -> Any:
        return results[0]

    def blank_results(self, arguments: Arguments) -> list[Any] | None:
        """Gives empty tensors like the results, if PyTorch's kernel refuses to run under its deterministic flag."""
        return None

    def steps(self, arguments: Arguments, precision: Precision) -> dict[int, Step]:
        """Gives a step for the position of each wanted result. PyTorch must have accepted the arguments."""
        raise NotImplementedError


def _step(direction: str, operation: Operation[Any], inputs: tuple[int, ...], known: dict[str, Any]) -> Step:
    return Step(direction, operation, inputs, {name: known[name] for name in operation.options})


def convolution_options(rank: int, geometry: Arguments, precision: Precision) -> dict[str, Any]:
    """Output padding counts as less padding after, which makes the two directions exact transposes."""
    *lists, transposed, output_padding, groups = geometry
    stride, padding, dilation, extra = (
        tuple(values) * rank if len(values) == 1 else tuple(values)
        for values in (*lists, output_padding if transposed else [0])
    )
    return precision | {
        "stride": stride,
        "padding": tuple((width, width - more) for width, more in zip(padding, extra, strict=True)),
        "output_padding": 0,
        "dilation": dilation,
        "groups": groups,
        "padding_mode": "zeros",
        "activation": None,
        "layout": LAYOUT,
    }


class Convolution(AtenOperator):
    def steps(self, arguments: Arguments, precision: Precision) -> dict[int, Step]:
        options = convolution_options(arguments[0].ndim - 2, arguments[3:], precision)
        return {0: _step("forward", operations.TRANSPOSE if arguments[6] else operations.CONV, (0, 1, 2), options)}


class ConvolutionBackward(AtenOperator):
    def original(self, arguments: Arguments, wanted: Sequence[int] | None = None) -> list[Any]:
        mask = arguments[-1] if wanted is None else [position in wanted for position in range(3)]
        return list(self._kernel.call_boxed(_KEYS, *arguments[:-1], mask))

    def returned(self, results: list[Any]) -> Any:
        return tuple(results)

    def steps(self, arguments: Arguments, precision: Precision) -> dict[int, Step]:
        grad, x, weight = range(3)
        options = convolution_options(arguments[x].ndim - 2, arguments[4:-1], precision)
        options |= {"input_shape": tuple(arguments[x].shape), "weight_shape": tuple(arguments[weight].shape)}
        transposed = arguments[7]
        steps = (
            _step(
                "data gradient", operations.CONV if transposed else operations.BACKWARD_DATA, (grad, weight), options
            ),
            _step("weight gradient", operations.BACKWARD_WEIGHT, (grad, x) if transposed else (x, grad), options),
            _step("bias gradient", operations.BACKWARD_BIAS, (grad,), options),
        )
        return {position: step for position, step in enumerate(steps) if arguments[-1][position]}


class Upsampling(AtenOperator):
    def __init__(self, name: str, mode: str) -> None:
        super().__init__(name)
        self._mode = mode

    def steps(self, arguments: Arguments, precision: Precision) -> dict[int, Step]:
        source, size, *rest = arguments
        is_backward = self.name.endswith("_backward")
        shape = tuple(rest.pop(0)) if is_backward else (*source.shape[:2], *size)
        align_corners = not self._mode.startswith("nearest") and rest.pop(0)
        # The dispatcher leaves out the last arguments if they have their defaults.
        scales = tuple(scale if scale and scale > 0 else None for scale in [*rest, None, None, None][: len(size)])
        options = {
            "shape": shape,
            "scales": scales,
            "mode": self._mode,
            "align_corners": align_corners,
            "antialias": "_aa" in self.name,
            "layout": LAYOUT,
        }
        if is_backward:
            return {0: Step("data gradient", TORCH_INTERPOLATE_BACKWARD, (0,), options)}
        return {0: Step("forward", TORCH_INTERPOLATE, (0,), options)}


class GridSampling(AtenOperator):
    def steps(self, arguments: Arguments, precision: Precision) -> dict[int, Step]:
        return {0: _step("forward", grid.GRID_SAMPLE, (0, 1), _grid_options(arguments[2:]))}


def _grid_options(given: Arguments) -> dict[str, Any]:
    """cuDNN's operators have no options, as they know only one case."""
    mode, padding_mode, align_corners = given or (0, 0, True)
    return {
        "mode": dict(enumerate(("bilinear", "nearest", "bicubic"))).get(mode),
        "padding_mode": dict(enumerate(GRID_PADDINGS)).get(padding_mode),
        "align_corners": align_corners,
        "layout": LAYOUT,
    }


class GridSamplingBackward(AtenOperator):
    """PyTorch's kernel always gives the gradient of the grid. cuDNN's gives both, and takes `grad_output` last."""

    def _slots(self, arguments: Arguments) -> tuple[int, int, int]:
        return (2, 0, 1) if len(arguments) == 3 else (0, 1, 2)

    def _needs_input(self, arguments: Arguments) -> bool:
        return len(arguments) == 3 or bool(arguments[-1][0])

    def original(self, arguments: Arguments, wanted: Sequence[int] | None = None) -> list[Any]:
        if wanted is not None and len(arguments) > 3:
            arguments = (*arguments[:-1], [0 in wanted, True])
        return list(self._kernel.call_boxed(_KEYS, *arguments))

    def returned(self, results: list[Any]) -> Any:
        return tuple(results[:2])

    def blank_results(self, arguments: Arguments) -> list[Any]:
        input, positions = (arguments[slot].new_empty(arguments[slot].shape) for slot in self._slots(arguments)[1:])
        return [input if self._needs_input(arguments) else None, positions]

    def steps(self, arguments: Arguments, precision: Precision) -> dict[int, Step]:
        gradient, input, positions = self._slots(arguments)
        options = _grid_options(arguments[3:6]) | {"input_shape": tuple(arguments[input].shape)}
        of_input = _step("data gradient", grid.GRID_SAMPLE_BACKWARD_INPUT, (gradient, positions), options)
        of_grid = _step("grid gradient", grid.GRID_SAMPLE_BACKWARD_GRID, (gradient, input, positions), options)
        return {0: of_input, 1: of_grid} if self._needs_input(arguments) else {1: of_grid}


def operators() -> Iterator[AtenOperator]:
    if not EMULATED and not torch.version.cuda:
        return
    yield Convolution("convolution")
    yield ConvolutionBackward("convolution_backward")
    for name in ("grid_sampler_2d", "grid_sampler_3d", *["cudnn_grid_sampler"] * (not EMULATED)):
        yield GridSampling(name)
        yield GridSamplingBackward(f"{name}_backward")
    for name, mode in _UPSAMPLINGS.items():
        if hasattr(torch.ops.aten, name):
            yield Upsampling(name, mode)
            yield Upsampling(f"{name}_backward", mode)
