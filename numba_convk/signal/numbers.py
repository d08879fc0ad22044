"""The kernels of `signal` hold an element of any dtype as a real and an imaginary part."""

from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.dtypes import BOOL, DType
from numba_convk.ptx import DeviceFunction, device_function, elements


@cache
def number_reader(dtype: DType, part: DType, conjugates: bool, space: Any = "global.nc") -> DeviceFunction:
    """`read(address, inside)` gives both parts in the type `part`, and zeros unless `inside`."""
    is_complex = dtype.is_complex
    size = dtype.part.size
    held = ptx.register_type(part)
    load, cast = elements.reader(dtype.part, space), elements.caster(dtype.part, part)

    @device_function
    def read(address: int, inside: bool) -> tuple[Any, Any]:
        imaginary = cast(load(address + size, inside)) if is_complex else held(0)
        return cast(load(address, inside)), held(-imaginary) if conjugates else imaginary

    return read


@cache
def number_writer(part: DType, dtype: DType) -> DeviceFunction:
    """`write(address, real, imaginary, inside)` rounds a float to the nearest integer, which then wraps around."""
    is_complex, is_bool = dtype.is_complex, dtype == BOOL
    rounds = dtype.is_integer and not part.is_integer
    size = dtype.part.size
    held = ptx.register_type(part)
    cast, store = elements.caster(part, dtype.part), elements.writer(dtype.part)

    @device_function
    def write(address: int, real: Any, imaginary: Any, inside: bool) -> None:
        value = held(real + (0.5 if real > 0 else -0.5)) if rounds else real
        store(address, cast(held(value >= 1) if is_bool else value), inside)
        if is_complex:
            store(address + size, cast(imaginary), inside)

    return write
