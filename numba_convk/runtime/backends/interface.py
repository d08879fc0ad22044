"""This is all that the rest of the library needs from a device, real or emulated."""

import contextlib
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk.errors import ArgumentError
from numba_convk.runtime.launch import Launch, Schedule, Spectrum
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.native.packing import Packed
from numba_convk.runtime.tensor import Tensor

MAX_CACHED_CONSTANTS = 256

Launcher = Callable[[Sequence[int], int], None]
"""A launcher takes the addresses of the operands and the workspace, and a stream."""


class Buffer:
    """A buffer is device memory that any stream may use. It is freed some time after its last reference goes."""

    def __init__(self, address: int, nbytes: int, owner: object = None) -> None:
        self.address = address
        self.nbytes = nbytes
        self._owner = owner


class Device(ABC):
    """Streams are raw handles and memory is raw addresses. Methods expect to run inside `with device:`."""

    ordinal: int
    limits: DeviceLimits
    generation = 0
    """This counts the contexts that the device has had. A reset, such as `numba.cuda.close()`, ends one."""

    def __init__(self) -> None:
        self._constants: OrderedDict[bytes, Buffer] = OrderedDict()

    @abstractmethod
    def __enter__(self) -> None:
        """Makes this the calling thread's device."""

    @abstractmethod
    def __exit__(self, *exception: object) -> None: ...

    @abstractmethod
    def is_current(self) -> bool:
        """Says whether `with device:` can be left out, which saves a repeated call some time."""

    def is_open(self) -> bool:
        """Says whether `with device:` would find the context as it was left, rather than make a new one."""
        return True

    @abstractmethod
    def load(self, schedule: Schedule, operands: Sequence[Tensor | None]) -> Launcher:
        """Compiles and loads the schedule's kernels. The last operand is the one that they write."""

    @abstractmethod
    def transform(self, spectrum: Spectrum, is_inverse: bool, source: int, target: int, stream: int) -> None:
        """Queues an FFT. The inverse of a real one may overwrite its source."""

    def load_with_transforms(self, schedule: Schedule, operands: Sequence[Tensor | None]) -> Launcher:
        if not schedule.transforms:
            return self.load(schedule, operands)
        ends = [transform.position for transform in schedule.transforms]
        *parts, last = (
            self.load(replace(schedule, launches=schedule.launches[start:end]), operands)
            for start, end in zip((0, *ends), (*ends, None), strict=True)
        )

        def run(addresses: Sequence[int], stream: int) -> None:
            workspace = addresses[-1]
            for launch, own in zip(parts, schedule.transforms, strict=True):
                launch(addresses, stream)
                self.transform(own.spectrum, own.is_inverse, workspace + own.source, workspace + own.target, stream)
            last(addresses, stream)

        return run

    def load_cubin(self, launch: Launch, cubin: bytes) -> None:  # noqa: B027
        """Loads a kernel that another process has compiled, which `load` and `pack` then find."""

    @abstractmethod
    def pack(self, schedule: Schedule, operands: Sequence[Tensor | None], addresses: Sequence[int]) -> Packed:
        """Loads the schedule for native code. `addresses` are those of any one call, as a launcher takes them."""

    @property
    @abstractmethod
    def context_id(self) -> int: ...

    @abstractmethod
    def allocate(self, nbytes: int, stream: int) -> int: ...

    @abstractmethod
    def free(self, address: int, stream: int) -> None:
        """Frees memory in the order of `stream`, which is the stream that allocated it."""

    def free_after_reset(self, address: int) -> None:  # noqa: B027
        """Frees memory of an earlier generation, if the reset has left it allocated."""

    def release_unused_memory(self, stream: int) -> None:  # noqa: B027
        """Returns to the driver all that this library and others only cache, unless `stream` is being captured."""

    @abstractmethod
    def new_buffer(self, nbytes: int, stream: int) -> Buffer: ...

    @abstractmethod
    def fill(self, address: int, byte: int, nbytes: int, stream: int) -> None: ...

    @abstractmethod
    def upload(self, address: int, host: NDArray[Any], stream: int) -> None: ...

    @abstractmethod
    def download(self, host: NDArray[Any], address: int, stream: int) -> None:
        """Copies from the device, and returns when `host` is filled."""

    @abstractmethod
    def synchronize(self, stream: int) -> None: ...

    @abstractmethod
    def is_capturing(self, stream: int) -> bool: ...

    @abstractmethod
    def order(self, earlier: int, later: int) -> None:
        """Makes the stream `later` wait for what is now queued on `earlier`."""

    @abstractmethod
    def keep_alive(self, owner: object, stream: int) -> None:
        """Refers to `owner` until the work now queued on `stream` is done or, in a capture, while the graph lives."""

    def constant(self, content: bytes, stream: int) -> Buffer:
        """Returns a copy of `content` on the device. Recent copies are cached, so a repeated call uploads nothing."""
        is_capturing = self.is_capturing(stream)
        buffer = self._constants.get(content)
        if buffer is None:
            if is_capturing:
                raise ArgumentError(
                    "it is not on the GPU yet, and cannot be copied there while a CUDA graph is being captured; "
                    "make the same call once before the capture, or pass a device array"
                )
            buffer = self.new_buffer(len(content), stream)
            self.upload(buffer.address, np.frombuffer(content, np.uint8), stream)
            self.synchronize(stream)  # Any stream may read it next.
            self._constants[content] = buffer
            if len(self._constants) > MAX_CACHED_CONSTANTS:
                self._constants.popitem(last=False)
        with contextlib.suppress(KeyError):  # Another thread may have evicted it.
            self._constants.move_to_end(content)
        if is_capturing:
            self.keep_alive(buffer, stream)
        return buffer
