"""Each kind of array knows how it is read, which stream it uses, and how to make a result like it."""

import contextlib
import sys
from typing import Any

import numpy as np
from numpy.ma import MaskedArray

from numba_convk import torch_internals
from numba_convk.errors import ArgumentError, LaunchError
from numba_convk.runtime import dlpack, streams
from numba_convk.runtime.device import Device, get_device
from numba_convk.runtime.driver import device_count, ordinal_of
from numba_convk.runtime.results import host_array, numba_array, result_strides
from numba_convk.runtime.tensor import Tensor, dense_strides
from numba_convk.runtime.toolchain import EMULATED

Description = tuple[Any, Any, Any, int | None, bool]
"""This holds the shape, strides, dtype, GPU and read-only flag, in their library's own cheap and hashable form."""


class ArrayKind:
    """The defaults serve the kinds that get Numba arrays as results."""

    on_host = False
    must_name_layout = False
    has_current_stream = False
    """The kind's library has a current stream, as opposed to one that each array carries."""
    has_own_allocator = False
    """Results come from the kind's library, which cannot empty our cache or another library's when memory runs out."""
    needs_hand_over = False
    """The array is ready for the call's stream only after `hand_over`."""
    is_borrowed = False
    """The array's library does not know of our stream, and may reuse the memory as soon as the array is dropped."""

    def read(self, array: Any) -> tuple[int, Description]:
        """Returns the address and the description. This runs on every call."""
        raise NotImplementedError

    def stream_of(self, array: Any, ordinal: int) -> int:
        """Returns the stream that work on this array is queued on."""
        return streams.DEFAULT

    def hand_over(self, array: Any, device: Device, stream: int) -> None:
        """Makes the data ready for work on `stream`."""

    def dtype_name(self, dtype: Any) -> str:
        dtype = np.dtype(dtype)
        return str(dtype.name if dtype.isnative else dtype.str)

    def byte_strides(self, shape: tuple[int, ...], strides: Any, itemsize: int) -> tuple[int, ...]:
        return dense_strides(shape, itemsize) if strides is None else tuple(strides)

    def allocate(self, like: Any, result: Tensor, device: Device, stream: int, stream_owner: Any) -> Any:
        """Returns a new result. `stream_owner` is the object behind the handle `stream`, if there is one."""
        return numba_array(result, device, stream, stream_owner)


class NumbaKind(ArrayKind):
    def __init__(self) -> None:
        self._several_gpus = device_count() > 1

    def read(self, array: Any) -> tuple[int, Description]:
        address = array.gpu_data.device_ctypes_pointer.value or 0
        ordinal = ordinal_of(address) if self._several_gpus else 0
        return address, (array.shape, array.strides, array.dtype, ordinal, False)

    def stream_of(self, array: Any, ordinal: int) -> int:
        stream = array.stream
        if not stream:
            return streams.DEFAULT
        return int(stream.handle) if hasattr(stream, "handle") else streams.handle_of(stream)


class SharedNumbaKind(ArrayKind):
    """Managed, mapped and simulated arrays are NumPy arrays at an address that the device can use."""

    def read(self, array: Any) -> tuple[int, Description]:
        return array.ctypes.data, (array.shape, array.strides, array.dtype, None, False)

    def stream_of(self, array: Any, ordinal: int) -> int:
        return streams.handle_of(getattr(array, "stream", streams.DEFAULT))


class NumpyKind(ArrayKind):
    on_host = True

    def read(self, array: Any) -> tuple[int, Description]:
        description = (array.shape, array.strides, array.dtype, get_device().ordinal, not array.flags.writeable)
        return array.ctypes.data, description

    def dtype_name(self, dtype: Any) -> str:
        return str(dtype.name)  # The copy to the GPU puts the bytes in order.

    def allocate(self, like: Any, result: Tensor, device: Device, stream: int, stream_owner: Any) -> Any:
        return host_array(result)


class TorchKind(ArrayKind):
    """A tensor is read directly, as its `__cuda_array_interface__` has no stream, bfloat16 or `requires_grad`."""

    must_name_layout = has_current_stream = has_own_allocator = True

    def __init__(self) -> None:
        self._torch = sys.modules["torch"]

    def read(self, array: Any) -> tuple[int, Description]:
        if not (array.is_cpu if EMULATED else array.is_cuda):
            if array.is_meta:
                raise ArgumentError("it is a meta tensor, with no data; only numba_convk.torch takes those, as input")
            where = "the CPU, as emulation is on" if EMULATED else "a GPU with .cuda()"
            raise ArgumentError(f"it is a tensor on {array.device}; move it to {where}")
        if array.is_neg():
            raise ArgumentError("its negation is still pending; pass its .resolve_neg()")
        if array.is_conj():
            raise ArgumentError("its conjugation is still pending; pass its .resolve_conj()")
        try:
            address = array.data_ptr()
        except RuntimeError as error:
            raise ArgumentError(f"it is a {array.layout} tensor without plain storage; use a dense one") from error
        if not address and array.numel():
            raise ArgumentError("it is a tensor with no memory behind it; pass its .clone()")
        return address, (array.shape, array.stride(), array.dtype, 0 if EMULATED else array.get_device(), False)

    def stream_of(self, array: Any, ordinal: int) -> int:
        return streams.DEFAULT if EMULATED else int(torch_internals.current_raw_stream(ordinal))

    def dtype_name(self, dtype: Any) -> str:
        return str(dtype).removeprefix("torch.")

    def byte_strides(self, shape: tuple[int, ...], strides: Any, itemsize: int) -> tuple[int, ...]:
        return tuple(stride * itemsize for stride in strides)

    def allocate(self, like: Any, result: Tensor, device: Device, stream: int, stream_owner: Any) -> Any:
        torch = self._torch
        strides = [stride // result.dtype.size for stride in result_strides(result)]
        dtype = getattr(torch, result.dtype.name)
        try:
            if EMULATED or stream == self.stream_of(like, device.ordinal):
                return torch.empty_strided(result.shape, strides, dtype=dtype, device=like.device)
            owner = torch.cuda.ExternalStream(stream, like.device) if stream else torch.cuda.default_stream(like.device)
            with torch.cuda.stream(owner):
                return torch.empty_strided(result.shape, strides, dtype=dtype, device=like.device)
        except RuntimeError as error:
            raise LaunchError(f"allocating the result failed: {error}") from error


class CupyKind(ArrayKind):
    has_current_stream = has_own_allocator = True

    def __init__(self) -> None:
        self._cupy = sys.modules["cupy"]

    def read(self, array: Any) -> tuple[int, Description]:
        memory = array.data
        return memory.ptr, (array.shape, array.strides, array.dtype, memory.device_id, False)

    def stream_of(self, array: Any, ordinal: int) -> int:
        return streams.handle_of(self._cupy.cuda.get_current_stream(ordinal).ptr)

    def allocate(self, like: Any, result: Tensor, device: Device, stream: int, stream_owner: Any) -> Any:
        cupy = self._cupy
        try:
            if stream == self.stream_of(like, device.ordinal):
                memory = cupy.cuda.alloc(result.nbytes)
            else:
                adopt = getattr(cupy.cuda.Stream, "from_external", None)  # CuPy 14 added this.
                with adopt(streams.Borrowed(stream)) if adopt else cupy.cuda.ExternalStream(stream):
                    memory = cupy.cuda.alloc(result.nbytes)
        except cupy.cuda.memory.OutOfMemoryError as error:
            raise LaunchError(f"allocating the result failed: {error}") from error
        return cupy.ndarray(result.shape, result.dtype.numpy, memory, result_strides(result))


class ArrayInterfaceKind(ArrayKind):
    def read(self, array: Any) -> tuple[int, Description]:
        interface = array.__cuda_array_interface__
        if interface.get("mask") is not None:
            raise ArgumentError("it has a mask; pass a plain array")
        address, read_only = interface["data"]
        strides = interface.get("strides")
        ordinal = 0 if EMULATED else ordinal_of(address)
        return address or 0, (
            tuple(interface["shape"]),
            strides and tuple(strides),
            interface["typestr"],
            ordinal,
            read_only,
        )

    def stream_of(self, array: Any, ordinal: int) -> int:
        return streams.handle_of(array.__cuda_array_interface__.get("stream") or streams.DEFAULT)


class StreamlessInterfaceKind(ArrayInterfaceKind):
    """An interface that names no stream, as JAX's does not, may describe data that is still being computed."""

    needs_hand_over = is_borrowed = True

    def hand_over(self, array: Any, device: Device, stream: int) -> None:
        if not device.is_capturing(stream):  # Waiting for work outside a capture would invalidate the capture.
            # DLPack refuses some arrays that the interface describes well, such as read-only ones.
            with contextlib.suppress(ArgumentError):
                dlpack.hand_over(array, stream)


class DLPackKind(ArrayKind):
    needs_hand_over = is_borrowed = True

    def read(self, array: Any) -> tuple[int, Description]:
        address, shape, strides, dtype, ordinal = dlpack.describe(array)
        return address, (shape, strides, dtype, ordinal, False)

    def dtype_name(self, dtype: Any) -> str:
        return str(dtype)

    def hand_over(self, array: Any, device: Device, stream: int) -> None:
        dlpack.hand_over(array, stream)


KINDS: dict[type, ArrayKind] = {}


def kind_of(array: Any) -> ArrayKind:
    kind = KINDS.get(type(array))
    if kind is not None:
        return kind
    # PyTorch and CuPy are never imported here: whoever has one of their arrays has imported them already.
    if isinstance(array, getattr(sys.modules.get("torch"), "Tensor", ())):
        kind = TorchKind()
    elif isinstance(array, getattr(sys.modules.get("cupy"), "ndarray", ())):
        kind = CupyKind()
    elif isinstance(array, MaskedArray):
        raise ArgumentError("it has a mask; pass a plain array, such as its .filled(0)")
    elif getattr(array, "__cuda_ndarray__", False):
        kind = SharedNumbaKind() if EMULATED or isinstance(array, np.ndarray) else NumbaKind()
    elif isinstance(array, np.ndarray):
        kind = NumpyKind()
    elif (interface := getattr(array, "__cuda_array_interface__", None)) is not None:
        is_streamless = interface.get("stream") is None and hasattr(array, "__dlpack__")
        return _STREAMLESS_INTERFACE if is_streamless else _ARRAY_INTERFACE
    elif hasattr(array, "__dlpack__"):
        return _DLPACK
    else:
        raise ArgumentError(
            f"it is a {type(array).__name__}; use a Numba, CuPy, PyTorch or NumPy array, "
            "or one with __cuda_array_interface__ or DLPack"
        )
    KINDS[type(array)] = kind
    return kind


_ARRAY_INTERFACE = ArrayInterfaceKind()
_STREAMLESS_INTERFACE = StreamlessInterfaceKind()
_DLPACK = DLPackKind()
