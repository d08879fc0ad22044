"""The CUDA driver, with its status codes turned into this library's errors."""

from functools import cache
from typing import Any

from cuda.bindings import driver as cu

from numba_convk.errors import ArgumentError, LaunchError, NoDeviceError

__all__ = ["checked", "cu", "current_ordinal", "device_count", "ordinal_of"]


def checked(result: tuple[Any, ...], doing: str = "a CUDA call") -> Any:
    """The value that a driver call returned after its status."""
    if result[0]:
        raise LaunchError(f"{doing} failed: {cu.cuGetErrorString(result[0])[1].decode()} ({result[0].name})")
    return result[1] if len(result) > 1 else None


@cache
def device_count() -> int:
    try:
        (status,) = cu.cuInit(0)
        cause = status.name if status else None
    except (RuntimeError, OSError):
        cause = "the NVIDIA driver is not installed"
    if cause:
        raise NoDeviceError(
            f"no usable CUDA GPU ({cause}). Set NUMBA_ENABLE_CUDASIM=1 before starting Python to run the kernels "
            "emulated on the CPU, or run `convk doctor`."
        )
    return int(checked(cu.cuDeviceGetCount()))


def current_ordinal() -> int:
    if device_count() == 1:
        return 0
    status, device = cu.cuCtxGetDevice()
    return 0 if status else int(device)


def ordinal_of(address: int) -> int | None:
    """The GPU that holds `address`; None for the null address of an empty array."""
    if device_count() == 1:
        return 0
    if not address:
        return None
    status, ordinal = cu.cuPointerGetAttribute(cu.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, address)
    if status:
        raise ArgumentError(f"its address {address:#x} is not CUDA memory ({status.name})")
    return int(ordinal)
