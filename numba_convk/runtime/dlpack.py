"""Reads the DLPack description of an array."""

import ctypes
from typing import Any, NamedTuple

from numba_convk.errors import ArgumentError
from numba_convk.runtime.toolchain import EMULATED

_CPU, _CUDA, _CUDA_MANAGED = 1, 2, 13
_TYPE_NAMES = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex", 6: "bool"}


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class Exported(NamedTuple):
    address: int
    shape: tuple[int, ...]
    byte_strides: tuple[int, ...] | None
    dtype: str
    ordinal: int


def export(array: Any, stream: int | None) -> Exported:
    """With a `stream`, the array's owner also makes that stream wait until the data is ready."""
    device_type, ordinal = array.__dlpack_device__()
    if device_type not in ((_CPU,) if EMULATED else (_CUDA, _CUDA_MANAGED)):
        raise ArgumentError(
            f"it is on DLPack device type {int(device_type)}; move it to the GPU, or pass a NumPy array"
        )
    try:
        capsule = array.__dlpack__() if EMULATED else array.__dlpack__(stream=-1 if stream is None else stream or 1)
    except BufferError as error:
        raise ArgumentError(f"it cannot be exported through DLPack: {error}") from error
    tensor = _DLTensor.from_address(_capsule_pointer(capsule, b"dltensor"))
    strides = tuple(step * tensor.bits // 8 for step in tensor.strides[: tensor.ndim]) if tensor.strides else None
    dtype = f"{_TYPE_NAMES.get(tensor.code, 'other')}{tensor.bits}" + f"x{tensor.lanes}" * (tensor.lanes > 1)
    return Exported(tensor.data + tensor.byte_offset, tuple(tensor.shape[: tensor.ndim]), strides, dtype, ordinal)
