"""With `NUMBA_ENABLE_CUDASIM=1` the device is a small Hopper whose memory is the host's."""

import ctypes
import math
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy import fft
from numpy.typing import NDArray

from numba_convk.errors import LaunchError
from numba_convk.runtime import emulator, forking
from numba_convk.runtime.backends.interface import Buffer, Device, Launcher
from numba_convk.runtime.launch import Launch, Schedule, Spectrum, TensorMap, leaves, map_leaves
from numba_convk.runtime.limits import SMALL_HOPPER
from numba_convk.runtime.native import emulated_driver
from numba_convk.runtime.native.packing import CONFIG_WORDS, MAP_WORDS, DriverLaunch, Packed
from numba_convk.runtime.tensor import WORKSPACE, Pointer, Tensor


def unwritten_bytes(nbytes: int) -> NDArray[np.uint8]:
    """Returns host memory that is aligned as a GPU's allocations are, and reads as NaN."""
    try:
        memory = np.full(nbytes + 256, 255, np.uint8)
    except (MemoryError, ValueError) as error:
        raise LaunchError(f"allocating {nbytes:,} bytes on the emulated device failed: {error}") from error
    start = -memory.ctypes.data % 256
    return memory[start : start + nbytes]


def _regions(
    schedule: Schedule, operands: Sequence[Tensor | None], addresses: Mapping[int, int]
) -> list[emulator.Region]:
    written = (*schedule.also_written, len(operands) - 1)
    regions = [
        emulator.Region(addresses[slot] + tensor.bounds[0], tensor.span, writable=slot in written)
        for slot, tensor in enumerate(operands)
        if tensor is not None and slot in addresses
    ]
    if schedule.constant:
        regions.append(emulator.Region(addresses[len(operands)], len(schedule.constant), writable=False))
    if WORKSPACE in addresses:
        regions.append(emulator.Region(addresses[WORKSPACE], schedule.workspace_bytes, writable=True))
    return regions


def _run(launch: Launch, body: Any, addresses: Mapping[int, int], regions: Sequence[emulator.Region]) -> None:
    def resolve(leaf: Any) -> Any:
        if isinstance(leaf, TensorMap):
            return replace(leaf, pointer=resolve(leaf.pointer))
        return addresses[leaf.slot] + leaf.offset if isinstance(leaf, Pointer) else leaf

    with np.errstate(all="ignore"):
        emulator.run(launch, body, map_leaves(resolve, launch.arguments), regions)


def _array_at(address: int, shape: Sequence[int], dtype: np.dtype[Any]) -> NDArray[Any]:
    memory: Any = (ctypes.c_char * (math.prod(shape) * dtype.itemsize)).from_address(address)
    return np.frombuffer(memory, dtype).reshape(shape)


class _Nesting(threading.local):
    depth = 0


class EmulatedDevice(Device):
    ordinal = 0
    limits = SMALL_HOPPER

    def __init__(self) -> None:
        super().__init__()
        self._allocations: dict[int, NDArray[np.uint8]] = {}
        self._running = forking.unlocked_in_child(threading.RLock())
        self._nesting = _Nesting()

    def __enter__(self) -> None:
        self._running.acquire()
        self._nesting.depth += 1

    def __exit__(self, *exception: object) -> None:
        self._nesting.depth -= 1
        self._running.release()

    def is_current(self) -> bool:
        return self._nesting.depth > 0

    def load(self, schedule: Schedule, operands: Sequence[Tensor | None]) -> Launcher:
        bodies = [launch.kernel.factory(launch.kernel.key) for launch in schedule.launches]

        def run(addresses: Sequence[int], stream: int) -> None:
            by_slot = dict(enumerate(addresses[:WORKSPACE])) | {WORKSPACE: addresses[WORKSPACE]}
            regions = _regions(schedule, operands, by_slot)
            for launch, body in zip(schedule.launches, bodies, strict=True):
                _run(launch, body, by_slot, regions)

        return run

    def transform(self, spectrum: Spectrum, is_inverse: bool, source: int, target: int, stream: int) -> None:
        shape, dtype = (spectrum.count, *spectrum.shape), spectrum.dtype.numpy
        is_real = dtype.kind == "f"
        bins = ((*shape[:-1], shape[-1] // 2 + 1) if is_real else shape), np.result_type(dtype, np.complex64)
        options: dict[str, Any] = {"s": shape[1:], "axes": range(1, len(shape))}
        with np.errstate(all="ignore"):
            if is_inverse:
                inverse = fft.irfftn if is_real else fft.ifftn
                _array_at(target, shape, dtype)[...] = inverse(_array_at(source, *bins), norm="forward", **options)
            else:
                forward = fft.rfftn if is_real else fft.fftn
                _array_at(target, *bins)[...] = forward(_array_at(source, shape, dtype), **options)

    def _driver_launch(self, launch: Launch, schedule: Schedule, operands: Sequence[Tensor | None]) -> DriverLaunch:
        parameters = list(leaves(launch.arguments))
        pointers = [leaf.pointer if isinstance(leaf, TensorMap) else leaf for leaf in parameters]

        def run(words: list[int]) -> None:
            pairs = list(zip(pointers, words, strict=True))
            by_slot = {leaf.slot: word - leaf.offset for leaf, word in pairs if isinstance(leaf, Pointer)}
            for leaf, word in pairs:
                if (word - (by_slot[leaf.slot] + leaf.offset if isinstance(leaf, Pointer) else leaf)) % 2**64:
                    raise LaunchError(f"native code passed {word} for the parameter {leaf}")
            with self:
                _run(launch, launch.kernel.factory(launch.kernel.key), by_slot, _regions(schedule, operands, by_slot))

        blank = ctypes.create_string_buffer(8 * MAP_WORDS)
        maps = [ctypes.addressof(blank) for leaf in parameters if isinstance(leaf, TensorMap)]
        return DriverLaunch([0] * CONFIG_WORDS, emulated_driver.handle_of(run, len(parameters)), maps, (run, blank))

    def pack(self, schedule: Schedule, operands: Sequence[Tensor | None], addresses: Sequence[int]) -> Packed:
        converted = [self._driver_launch(launch, schedule, operands) for launch in schedule.launches]
        return Packed(self.context_id, schedule.launches, converted, len(operands) - 1)

    @property
    def context_id(self) -> int:
        return emulated_driver.CONTEXT_ID

    def allocate(self, nbytes: int, stream: int) -> int:
        memory = unwritten_bytes(nbytes)
        self._allocations[memory.ctypes.data] = memory
        return memory.ctypes.data

    def free(self, address: int, stream: int) -> None:
        del self._allocations[address]

    def new_buffer(self, nbytes: int, stream: int) -> Buffer:
        memory = unwritten_bytes(nbytes)
        return Buffer(memory.ctypes.data, nbytes, owner=memory)

    def fill(self, address: int, byte: int, nbytes: int, stream: int) -> None:
        ctypes.memset(address, byte, nbytes)

    def upload(self, address: int, host: NDArray[Any], stream: int) -> None:
        ctypes.memmove(address, host.ctypes.data, host.nbytes)

    def download(self, host: NDArray[Any], address: int, stream: int) -> None:
        ctypes.memmove(host.ctypes.data, address, host.nbytes)

    def is_capturing(self, stream: int) -> bool:
        return False

    def synchronize(self, stream: int) -> None:
        """Emulated work is done when its launch returns."""

    def keep_alive(self, owner: object, stream: int) -> None:
        """Emulated work is done when its launch returns."""

    def order(self, earlier: int, later: int) -> None:
        """Emulated work is done when its launch returns."""
