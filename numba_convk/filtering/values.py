"""These device functions find an element under a tap, and finish a value: all that the kernels of filters share."""

from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.dtypes import FLOAT32, FLOAT64, INT64, DType
from numba_convk.filtering.jobs import IN_EARLIER, IN_INPUT, IN_TARGET, Addresses, Edge, Ending
from numba_convk.ptx import DeviceFunction, Registers, device_function, elements
from numba_convk.ptx.extension import folder


@cache
def placer(index64: bool) -> DeviceFunction:
    """`place(edge, at)` gives the offset of what lies at an index along an axis, and whether that is the fill."""
    index = ptx.index_type(index64)
    fold = folder(index64)

    @device_function
    def place(edge: Edge, at: int) -> tuple[int, bool]:
        own = index(at)
        nearest = max(min(own, index(edge.extension.size - 1)), index(0))
        element = nearest if edge.clamps else fold(edge.extension, own)
        return index(element * edge.stride), (edge.fills != 0) & (nearest != own)

    return place


@cache
def fill_reader(dtype: DType) -> DeviceFunction:
    """`fill_of(bits)` gives the fill of an order filter on this type."""
    if dtype.is_integer:
        return elements.caster(INT64, dtype)
    cast = elements.caster(FLOAT64, dtype)
    return device_function(lambda bits: cast(ptx.float64_of_bits(bits)))


@cache
def finisher(key: Ending) -> DeviceFunction:
    """`finish(addresses, offsets, value, inside)` combines a value with the other arrays as NumPy would, and stores."""
    sign, earlier, input, squares, roots = key.combine
    holder = elements.holder_of(key.target)
    held = ptx.register_type(holder)
    root_type = FLOAT32 if key.target.fits_float32 else FLOAT64
    from_value, from_earlier, from_input = (
        elements.caster(dtype, key.target) for dtype in (key.value, key.earlier, key.input)
    )
    narrow = elements.caster(holder, key.target)
    widen, from_root = elements.caster(key.target, root_type), elements.caster(root_type, key.target)
    root = elements.square_root(root_type)
    read_earlier, read_input = elements.reader(key.earlier, "global"), elements.reader(key.input)
    write = elements.writer(key.target)

    @device_function
    def finish(addresses: Addresses, offsets: Registers, value: Any, inside: bool) -> None:
        result = from_value(value)
        if squares:
            result = narrow(held(result * result))
        if sign < 0:
            result = held(-result)
        if earlier != 0:
            result = narrow(held(from_earlier(read_earlier(addresses.earlier + offsets[IN_EARLIER], inside)) + result))
        for _ in range(abs(input)):
            own = from_input(read_input(addresses.input + offsets[IN_INPUT], inside))
            result = narrow(held(result + own if input > 0 else result - own))
        if roots:
            result = from_root(root(widen(result)))
        write(addresses.target + offsets[IN_TARGET], result, inside)

    return finish
