"""The PyTorch drop-in interpolates to a size that PyTorch rounded, and with its float32 nearest indices."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from numba_convk.arguments import Layout
from numba_convk.dtypes import FLOATS, UINT8
from numba_convk.interpolation.functions import INTERPOLATE, Interpolate
from numba_convk.interpolation.problem import MODES, InterpolationProblem, Sampling
from numba_convk.runtime.tensor import Tensor

MAX_COMPARED_OUTPUTS = 1 << 20


def _fraction(scale: float, longest: int) -> Fraction:
    """Returns a fraction as close to `scale` as positions of 63 bits allow."""
    return Fraction(scale).limit_denominator(max(min(2**56 // (longest * math.ceil(scale)), 2**40), 1))


def _float32_step(axis: Sampling, scale: float | None) -> float:
    return float(np.float32(1 / scale) if scale else np.float32(axis.inputs) / np.float32(axis.outputs))


def _is_exact(axis: Sampling, step: float) -> bool:
    """Says whether float32 is known to give the exact indices."""
    if axis.outputs > MAX_COMPARED_OUTPUTS:
        return False
    outputs = np.arange(axis.outputs)
    rounded = (outputs.astype(np.float32) + np.float32(axis.start / axis.step)) * np.float32(step)
    return np.array_equal(rounded.astype(np.int64), (outputs * axis.step + axis.start) // axis.unit)


def _given_scales(inputs: Sequence[int], outputs: Sequence[int], options: Mapping[str, Any]) -> list[float | None]:
    """Some of PyTorch's CUDA kernels ignore a scale that leaves the size as it is."""
    scales = options["scales"] or [None] * len(inputs)
    if not options["mode"].startswith("nearest"):
        is_copy = tuple(inputs) == tuple(outputs) and not options["antialias"]
        return [None if is_copy else scale for scale in scales]
    return [None if len(inputs) == 2 and n == m else scale for n, m, scale in zip(inputs, outputs, scales, strict=True)]


class TorchInterpolate(Interpolate):
    """`shape` is that of the result, in either direction. `scales` sets only the positions."""

    options = ("shape", "scales", "mode", "align_corners", "antialias", "layout")
    modes = MODES | {"lanczos": "lanczos3"}
    dtypes = (*FLOATS, UINT8)

    def sizes(
        self, source: Tensor, options: Mapping[str, Any], layout: Layout
    ) -> tuple[tuple[int, ...], tuple[int, ...], tuple[Fraction, ...]]:
        shape = layout.shape_argument("shape", options["shape"], layout.pattern("N", "space", "C"))
        inputs, outputs = source.shape[1:-1], layout.from_caller(shape)[1:-1]
        if self.backward:
            inputs, outputs = outputs, inputs
        axes = zip(inputs, outputs, _given_scales(inputs, outputs, options), strict=True)
        return inputs, outputs, tuple(_fraction(scale, max(n, m)) if scale else Fraction(m, n) for n, m, scale in axes)

    def adjusted(self, problem: InterpolationProblem, options: Mapping[str, Any]) -> InterpolationProblem:
        """Where float32 changes no index, this stays the problem of `ck.interpolate`, with its kernels."""
        if not problem.is_nearest:
            return problem
        scales = _given_scales(problem.input_size, problem.output_size, options)
        steps = tuple(map(_float32_step, problem.samplings, scales))
        return problem if all(map(_is_exact, problem.samplings, steps)) else replace(problem, float32_steps=steps)


class TorchInterpolateBackward(TorchInterpolate):
    name = "interpolate_backward"
    operands = ("grad_output", "out")
    backward = True


TORCH_INTERPOLATE = TorchInterpolate(INTERPOLATE.strategies.values())
TORCH_INTERPOLATE_BACKWARD = TorchInterpolateBackward(INTERPOLATE.strategies.values())
