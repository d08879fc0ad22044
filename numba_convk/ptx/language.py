"""Kernels are written with these names, which are Numba's own or, under emulation, stand-ins with the same meaning.

As in Numba, integer arithmetic is 64 bits wide until a cast narrows it.
"""

import ctypes
import math
from array import array
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, TypeVar

import numpy as np

from numba_convk.dtypes import FLOAT64, INT32, INT64, DType
from numba_convk.runtime import compiler, toolchain

Registers = Any
"""A `cuda.local.array` stays in registers as long as every index is a constant once loops are unrolled."""

DeviceFunction = Callable[..., Any]
_Function = TypeVar("_Function", bound=DeviceFunction)

cuda: Any
int32: Any
int64: Any
uint32: Any
uint64: Any
float32: Any
float64: Any
exp: Any
sinpi: Any

if toolchain.EMULATED:
    from numba_convk.runtime import emulator

    def int32(value: int) -> int:
        if value.__class__ is int and -0x3FFFFFFF < value < 0x3FFFFFFF:  # Python is far quicker within 30 bits.
            return value
        return (int(value) + 0x80000000 & 0xFFFFFFFF) - 0x80000000

    def float32(value: float) -> float:
        return ctypes.c_float(value).value

    def uint32(value: int) -> int:
        return value % 2**32

    def uint64(value: int) -> int:
        return value % 2**64

    def sinpi(value: float) -> float:
        return math.sin(math.pi * value) if value % 1 else 0.0

    int64 = int
    float64 = float
    exp = np.exp
    _ELEMENTS = {
        dtype: (code, emulator.UNWRITTEN * array(code).itemsize)
        for dtype, code in ((int32, "i"), (int64, "q"), (float32, "f"), (float64, "d"))
    }

    def _local_array(count: int, dtype: Any) -> Registers:
        code, unwritten = _ELEMENTS[dtype]
        return memoryview(array(code, unwritten * count))

    class _Coordinate:
        def __init__(self, read: Callable[[], int]) -> None:
            self._read = read

        @property
        def x(self) -> int:
            return self._read()

    cuda = SimpleNamespace(
        jit=lambda function=None, **options: function or (lambda function: function),
        threadIdx=_Coordinate(lambda: emulator.block.thread.index),
        blockIdx=_Coordinate(lambda: emulator.block.index),
        gridDim=_Coordinate(lambda: emulator.block.blocks),
        local=SimpleNamespace(array=_local_array),
        syncthreads=lambda: emulator.block.meet("syncthreads", emulator.block.threads),
        syncwarp=lambda: emulator.block.meet_warp("syncwarp"),
    )
else:
    from numba.cuda import libdevice

    cuda = toolchain.cuda
    sinpi = libdevice.sinpi
    int32 = cuda.int32
    int64 = cuda.int64
    float32 = cuda.float32
    float64 = cuda.float64
    uint32 = cuda.uint32
    uint64 = cuda.uint64
    exp = math.exp


def device_function(function: _Function) -> _Function:
    """Works as `cuda.jit(device=True)`, but always inlines, so that local arrays stay in registers."""
    return function if toolchain.EMULATED else compiler.jit_device_function(function)


def macro(function: _Function) -> _Function:
    """Gives a few lines a name. Numba pastes them into the caller, so LLVM optimises them as if they stood there."""
    return function if toolchain.EMULATED else compiler.jit_device_function(function, inline="always")


def accumulator_type(dtype: DType) -> Any:
    return float64 if dtype == FLOAT64 else float32


def register_type(dtype: DType) -> Any:
    """Returns the type of the registers that a `loader` fills."""
    return {INT32: int32, INT64: int64}.get(dtype) or accumulator_type(dtype)
