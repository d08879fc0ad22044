"""Results as NumPy arrays, and as Numba arrays on memory from the device's pool."""

from typing import Any

import numpy as np

from numba_convk.errors import LaunchError
from numba_convk.runtime.device import Device
from numba_convk.runtime.driver import cu
from numba_convk.runtime.tensor import Tensor
from numba_convk.runtime.toolchain import EMULATED, cuda

SHAPES_KEPT = 2048

# Numba's views count references to an allocation but hold it only weakly, so its owner must keep it.
_allocations: dict[object, Any] = {}

# Memory from before a capture cannot be freed inside it, so it waits here for the next result to be dropped.
_unfreed: list[tuple[Device, int, int, bool, Any]] = []


def result_strides(result: Tensor) -> tuple[int, ...]:
    """The strides as other libraries expect them, with no zeros on axes of size 1."""
    strides, step = list(result.strides), result.dtype.size
    for axis in reversed(range(len(strides))):
        strides[axis] = strides[axis] or step
        step = strides[axis] * max(result.shape[axis], 1)
    return tuple(strides)


def host_array(result: Tensor) -> Any:
    try:
        memory = np.empty(result.nbytes, np.uint8)
    except (MemoryError, ValueError) as error:
        raise LaunchError(f"allocating {result.nbytes:,} bytes on the host failed: {error}") from error
    return np.ndarray(result.shape, result.dtype.numpy, memory.data, strides=result_strides(result))


def _free_what_can_be() -> None:
    waiting = []
    while True:
        try:
            device, address, stream, was_captured, _ = allocation = _unfreed.pop()
        except IndexError:
            break
        with device:
            if was_captured or not device.is_capturing(stream):
                device.free(address, stream)
            else:
                waiting.append(allocation)
    _unfreed.extend(waiting)


def _bound_shape_caches() -> None:
    """Numba keeps 1.6 KB for ever for each shape that an array has had."""
    from numba.cuda.cudadrv import driver, dummyarray

    if dummyarray.Array.from_desc.cache_info().currsize > SHAPES_KEPT:
        dummyarray.Array.from_desc.cache_clear()
        driver.memory_size_from_info.cache_clear()


def numba_array(result: Tensor, device: Device, stream: int, stream_owner: Any = None) -> Any:
    """`stream_owner` is kept alive for as long as memory must be freed on its stream."""
    if EMULATED:
        return cuda.devicearray.FakeCUDAArray(host_array(result), stream_owner or 0)
    from numba.cuda.cudadrv.driver import AutoFreePointer, Stream

    _bound_shape_caches()
    memory = None
    if result.size:
        address = device.allocate(result.nbytes, stream)
        was_captured = device.is_capturing(stream)
        token = object()

        def free() -> None:
            del _allocations[token]
            _unfreed.append((device, address, stream, was_captured, stream_owner))
            _free_what_can_be()

        pointer = AutoFreePointer(cuda.current_context(), cu.CUdeviceptr(address), result.nbytes, finalizer=free)
        pointer.is_pooled = True
        _allocations[token], memory = pointer, pointer.own()
    carried = (
        stream_owner if isinstance(stream_owner, Stream) else stream and Stream(cu.CUstream(stream), external=True)
    )
    return cuda.devicearray.DeviceNDArray(result.shape, result_strides(result), result.dtype.numpy, carried, memory)


def is_pooled(array: Any) -> bool:
    """Whether this is such a result, or a view of one. Its memory is reused in the order of its own stream."""
    owner = getattr(getattr(array, "gpu_data", None), "owner", None)
    return hasattr(owner, "is_pooled")
