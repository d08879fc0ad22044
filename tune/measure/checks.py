"""These small kernels make test data and compare results on the device, so that no array is copied."""

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from numba_convk import ptx
from numba_convk.dtypes import BOOL, COMPLEX, FLOAT64, INTEGERS, UINT8, DType
from numba_convk.integers import ceil_div
from numba_convk.ptx import cuda
from numba_convk.runtime.arrays import kind_of
from numba_convk.runtime.device import Device
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.results import numba_array
from numba_convk.runtime.tensor import Pointer, Tensor

THREADS = 256
TOLERANCES = {"float64": 1e-12, "float32": 5e-6, "tf32": 1.5e-3, "float16": 6e-4, "bfloat16": 5e-3}
TOLERANCES |= {dtype.name: 5e-3 for dtype in INTEGERS}
"""These are the bounds on ‖result - reference‖ / ‖reference‖."""


@cache
def fill_random(dtype: DType) -> Any:
    """Values are bell-shaped around 0, or uniform over 8 bits. An element depends on its index and the seed alone."""
    real = ptx.float64
    store = ptx.converting_storer(dtype, 1, FLOAT64, "even")
    size = dtype.size
    is_pixel = dtype.is_integer
    shift = 31 if dtype == BOOL else 24
    lowest = -128 if dtype.ptx.startswith("s") else 0
    uint32 = ptx.uint32

    @cuda.jit
    def kernel(count: int, seed: int, target: int) -> None:
        at = cuda.blockIdx.x * THREADS + cuda.threadIdx.x
        value = cuda.local.array(1, real)
        while at < count:
            bits = ptx.int64(uint32(at + seed * 0x3C6EF372))
            for _ in range(3):
                bits = ptx.int64(uint32((bits ^ bits >> 16) * 0x45D9F3B))
            value[0] = (
                (bits >> shift) + lowest
                if is_pixel
                else ((bits >> 21) + (bits >> 10 & 2047) + (bits & 1023) * 2 - 3070) / 1021.3
            )
            store(target + at * size, value, 0, True)
            at += cuda.gridDim.x * THREADS

    return kernel


@cache
def widen(dtype: DType) -> Any:
    load = ptx.converting_loader(dtype, 1, FLOAT64)
    store = ptx.storer(FLOAT64, 1)
    size = dtype.size
    float64 = ptx.float64

    @cuda.jit
    def kernel(count: int, source: int, target: int) -> None:
        at = cuda.blockIdx.x * THREADS + cuda.threadIdx.x
        value = cuda.local.array(1, float64)
        while at < count:
            load(value, 0, source + at * size, True)
            store(target + at * 8, value, 0)
            at += cuda.gridDim.x * THREADS

    return kernel


@cache
def compare(dtype: DType) -> Any:
    """Each warp stores the sums of squares of the error and of the reference, then the largest square of each."""
    size = dtype.size
    is_pixel = dtype.is_integer and dtype != BOOL
    lowest, highest = (float(np.iinfo(dtype.numpy).min), float(np.iinfo(dtype.numpy).max)) if is_pixel else (0.0, 0.0)
    float64 = ptx.float64
    load = ptx.converting_loader(dtype, 1, FLOAT64)
    load_reference = ptx.loader(FLOAT64, 1)
    store = ptx.storer(FLOAT64, 4)
    exchange = ptx.exchanger(FLOAT64)

    @cuda.jit
    def kernel(count: int, result: int, reference: int, target: int) -> None:
        thread = cuda.blockIdx.x * THREADS + cuda.threadIdx.x
        at = thread
        ours = cuda.local.array(1, float64)
        right = cuda.local.array(1, float64)
        found = cuda.local.array(4, float64)
        for i in range(4):
            found[i] = 0.0
        while at < count:
            load(ours, 0, result + at * size, True)
            load_reference(right, 0, reference + at * 8)
            expected = min(max(right[0], lowest), highest) if is_pixel else right[0]
            for i in range(2):
                value = expected if i else ours[0] - expected
                if is_pixel and i == 0:  # Rounding to an integer is no error.
                    value = max(abs(value) - 0.5, 0.0)
                found[i] += value * value
                found[2 + i] = max(found[2 + i], value * value)
            at += cuda.gridDim.x * THREADS
        for bit in range(5):
            for i in range(2):
                found[i] += exchange(found[i], 1 << bit)
                found[2 + i] = max(found[2 + i], exchange(found[2 + i], 1 << bit))
        if thread % 32 == 0:
            store(target + thread, found, 0)

    return kernel


class Error(NamedTuple):
    relative: float
    """The relative error is ‖result - reference‖ / ‖reference‖, and is NaN if any element is."""
    peak: float
    """The peak is the largest error over the largest reference value. It shows a few wrong elements among many."""

    def is_within(self, tolerance: float) -> bool:
        return self.relative <= tolerance and self.peak <= 4 * tolerance


def widened(tensor: Tensor) -> Tensor:
    wide = COMPLEX[-1] if tensor.dtype.is_complex else FLOAT64
    return Tensor(
        tensor.pointer, tensor.shape, tuple(one * wide.size // tensor.dtype.size for one in tensor.strides), wide
    )


class Checker:
    """A checker fills, converts and compares dense Numba arrays on one stream."""

    def __init__(self, device: Device, stream: int) -> None:
        self._device = device
        self.stream = stream

    def empty(self, tensor: Tensor) -> Any:
        return numba_array(tensor, self._device, self.stream)

    def _blocks(self, count: int) -> int:
        return min(ceil_div(count, THREADS), 8 * self._device.limits.multiprocessors)

    def _run(self, factory: Any, dtype: DType, numbers: tuple[int, ...], *arrays: Any) -> None:
        tensors = [Tensor(Pointer(slot), (a.size * a.dtype.itemsize,), (1,), UINT8) for slot, a in enumerate(arrays)]
        numbers = (numbers[0] * dtype.size // dtype.part.size, *numbers[1:])
        arguments = (*numbers, *(tensor.pointer for tensor in tensors))
        schedule = Schedule((Launch(Kernel(factory, dtype.part, THREADS), self._blocks(numbers[0]), arguments),))
        self._device.load(schedule, tensors)((*map(address_of, arrays), 0), self.stream)

    def random(self, tensor: Tensor, seed: int) -> Any:
        array = self.empty(tensor)
        self._run(fill_random, tensor.dtype, (tensor.size, seed), array)
        return array

    def uploaded(self, values: Any, tensor: Tensor) -> Any:
        array = self.empty(tensor)
        self._device.upload(address_of(array), np.ascontiguousarray(values, tensor.dtype.numpy), self.stream)
        self._device.synchronize(self.stream)
        return array

    def widened(self, array: Any, tensor: Tensor) -> Any:
        result = self.empty(widened(tensor))
        self._run(widen, tensor.dtype, (tensor.size,), array, result)
        return result

    def poison(self, array: Any) -> None:
        """Fills an array with bytes that are NaN in every float type, so that a skipped element shows."""
        self._device.fill(address_of(array), 0xFF, array.size * array.dtype.itemsize, self.stream)

    def error(self, result: Any, reference: Any, dtype: DType) -> Error:
        found = np.empty((self._blocks(result.size * dtype.size // dtype.part.size) * THREADS // 32, 4))
        target = self.empty(Tensor(Pointer(0), found.shape, found.strides, FLOAT64))
        self._run(compare, dtype, (result.size,), result, reference, target)
        self._device.download(found, address_of(target), self.stream)
        squares = found[:, :2].sum(0)
        peaks = found[:, 2:].max(0)
        return Error(*(math.sqrt(error / (scale or 1)) for error, scale in (squares, peaks)))


def address_of(array: Any) -> int:
    return kind_of(array).read(array)[0]
