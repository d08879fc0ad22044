"""The tests share these helpers."""

import os
import subprocess
import sys

import numpy as np

import numba_convk as ck
from numba_convk import dtypes
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.runtime.device import get_device
from numba_convk.runtime.toolchain import EMULATED, cuda
from numba_convk.tune.families import FAMILIES

TOLERANCES = {"float64": 1e-13, "float32": 5e-6, "tf32": 1.5e-3, "float16": 6e-4, "bfloat16": 5e-3}

CONV_STRATEGIES = [name for name in OPERATIONS["conv"].strategies if name not in ("depthwise", "stencil", "toeplitz")]
"""These strategies run any channels and groups."""

INTERPOLATION_STRATEGIES = [name for name in OPERATIONS["interpolate"].strategies if name != "mma"]
"""These strategies run any dtype, rank and strides."""

MEMORY_ORDERS = ["dense", "channels_first", "offset", "gaps", "reversed"]
GUARD = 0xFB


def precisions_of(strategy):
    return FAMILIES["conv"].swept_precisions("conv", strategy)


def numpy_dtype(precision):
    return dtypes.BY_NAME["float32" if precision == "tf32" else precision].numpy


def random(shape, precision="float32", seed=0):
    generator = np.random.default_rng([seed, *shape])
    dtype = numpy_dtype(precision)
    if dtype.kind in "iu":
        limits = np.iinfo(dtype)
        return generator.integers(max(limits.min, -(2**40)), min(limits.max, 2**40) + 1, shape).astype(dtype)
    return generator.standard_normal(shape).astype(dtype)


def assert_close(result, expected, precision="float32", typical=1.0):
    assert result.shape == expected.shape
    if numpy_dtype(precision).kind in "iu":
        limits = np.iinfo(precision)
        slack = {1: 0.001, 2: 0.04, 4: 0.001, 8: 0.01}[limits.dtype.itemsize]
        assert np.abs(result - expected.clip(limits.min, limits.max)).max() <= 0.5 + slack
        return
    # A small result may cancel to nearly nothing, so the scale is never below that of one typical element.
    error = np.linalg.norm(result.astype(np.float64) - expected) / max(np.linalg.norm(expected), typical)
    assert error <= TOLERANCES[precision], f"a wrong value, off by {error:.1e}"


def device_supports(strategy):
    capability = get_device().limits.capability
    return {"wgmma": capability == (9, 0), "unit": True, "separable": True, "depthwise": True, "stencil": True}.get(
        strategy, capability >= (8, 0)
    )


def skip_unless_supported(strategy):
    import pytest

    if not device_supports(strategy):
        pytest.skip(f"this GPU cannot run {strategy}")


class Placed:
    """This device array has chosen strides and lies between guard bands. It offers only `__cuda_array_interface__`.

    If it is `bare`, its allocation ends with its last element, and begins with its first as far as alignment allows.
    """

    def __init__(self, values, order="dense", bare=False):
        self._shape = values.shape
        self._dtype = values.dtype
        self._order = order
        self._host = host = np.full(512 + (6 * values.size + 1) * values.itemsize, GUARD, np.uint8)
        view = self._view(host)
        view[...] = values
        self._kept = host[256 : np.lib.array_utils.byte_bounds(view)[1] - host.ctypes.data] if bare else host
        self._device = cuda.to_device(self._kept.copy())
        base = self._device.ctypes.data if EMULATED else self._device.__cuda_array_interface__["data"][0]
        self.__cuda_array_interface__ = {
            "version": 3,
            "shape": view.shape,
            "strides": view.strides,
            "typestr": view.dtype if view.dtype.kind == "V" else view.dtype.str,
            "data": (base + view.ctypes.data - self._kept.ctypes.data, False),
        }

    def _view(self, host):
        shape = self._shape
        flat = host[256:-256].view(self._dtype)[self._order == "offset" :]
        if self._order == "gaps":
            outer = (*shape[:-2], *[n + 1 for n in shape[-2:-1]], 2 * shape[-1])
            return flat[: np.prod(outer)].reshape(outer)[(*map(slice, shape[:-1]), slice(None, None, 2))]
        flat = flat[: np.prod(shape)]
        if self._order == "channels_first" and len(shape) > 2:
            return np.moveaxis(flat.reshape(shape[0], shape[-1], *shape[1:-1]), 1, -1)
        return np.flip(flat.reshape(shape)) if self._order == "reversed" else flat.reshape(shape)

    def read(self):
        """Returns the values, after checking that nothing around or between them was written."""
        self._kept[:] = self._device.copy_to_host()
        view = self._view(self._host)
        values = view.copy()
        view[...] = np.full(view.itemsize, GUARD, np.uint8).view(self._dtype)[0]
        assert (self._host == GUARD).all(), "a write outside the array"
        return values


def dirty(shape, precision, order="dense", bare=False):
    return Placed(
        np.full(shape, 77 if numpy_dtype(precision).kind in "iu" else np.nan, numpy_dtype(precision)), order, bare
    )


def first_valid(function, configs, *args, **kwargs):
    for config in configs:
        try:
            return ck.explain(function, *args, **kwargs, config=config).config
        except ck.ConfigError:
            continue
    raise AssertionError("no config was valid")


def run_python(*arguments, emulated=EMULATED, **environment):
    """Runs Python in another process, because emulation is on or off for a whole one."""
    environment = os.environ | {"NUMBA_ENABLE_CUDASIM": str(int(emulated))} | environment
    return subprocess.run(
        [sys.executable, *map(str, arguments)], env=environment, capture_output=True, text=True, timeout=900
    )
