"""One element of any real dtype is loaded, cast as in C, and stored, in a register that holds all its values."""

import math
import struct
from functools import cache
from typing import Any

import numpy as np

from numba_convk.dtypes import BFLOAT16, BOOL, FLOAT32, FLOAT64, INT32, INT64, DType
from numba_convk.ptx.assembly import instruction
from numba_convk.ptx.conversions import rounder
from numba_convk.ptx.language import (
    DeviceFunction,
    device_function,
    float32,
    float64,
    int32,
    int64,
    register_type,
    uint64,
)
from numba_convk.ptx.memory import GUARD, Space, bytes_at

KINDS = {FLOAT32: "f", FLOAT64: "d", INT32: "r", INT64: "l"}


def holder_of(dtype: DType) -> DType:
    """A uint64 is held as the int64 with the same bits."""
    if not dtype.is_integer:
        return dtype.accumulator
    return INT32 if dtype.size < 4 or dtype == INT32 else INT64


def _code(dtype: DType) -> Any:
    return "B" if dtype == BOOL else "q" if dtype.is_integer and dtype.size == 8 else dtype.numpy.char


@cache
def reader(dtype: DType, space: Space = "global.nc") -> DeviceFunction:
    """`read(address, inside)` gives 0 unless `inside`."""
    holder = holder_of(dtype)
    if dtype.is_half:
        widen = "shl.b32 <result>, t, 16;" if dtype == BFLOAT16 else "cvt.u16.u32 h, t; cvt.f32.f16 <result>, h;"
        text = f".reg .b32 t; .reg .b16 h; mov.b32 t, 0; @p ld.{space}.u16 t, [<address>]; {widen}"
    else:
        text = f".reg .b{8 * holder.size} t; mov.b{8 * holder.size} t, 0; @p ld.{space}.{dtype.ptx} t, [<address>]; "
        text += f"mov.b{8 * holder.size} <result>, t;"
    size = dtype.size
    code = _code(dtype)

    def twin(address: int, inside: bool) -> Any:
        if not inside:
            return 0 if dtype.is_integer else 0.0
        content = bytes_at(space, address, size)
        return (
            float(np.frombuffer(content, dtype.numpy)[0]) if size == 2 and code not in "hH" else content.cast(code)[0]
        )

    address = "r" if space == "shared" else "l"
    text = f"{{ .reg .pred p; {GUARD}{text} }}"
    return instruction(text, twin, result=KINDS[holder], pure=space == "global.nc", address=address, inside="r")


@cache
def writer(dtype: DType, space: Space = "global") -> DeviceFunction:
    """`write(address, value, inside)` rounds a float, and keeps the low bits of an integer."""
    size = dtype.size
    if dtype.is_half:
        text = f".reg .b16 h; cvt.rn.{dtype.ptx}.f32 h, <value>; @p st.{space}.b16 [<address>], h;"
    else:
        text = f"@p st.{space}.{dtype.ptx} [<address>], <value>;"
    is_integer = dtype.is_integer

    def twin(address: int, value: Any, inside: bool) -> None:
        if inside:
            content = (value % 256**size).to_bytes(size, "little") if is_integer else dtype.numpy.type(value).tobytes()
            bytes_at(space, address, size, write=True)[:] = content

    address = "r" if space == "shared" else "l"
    return instruction(
        f"{{ .reg .pred p; {GUARD}{text} }}", twin, address=address, value=KINDS[holder_of(dtype)], inside="r"
    )


def _whole_part(source: DType, is_unsigned: bool) -> DeviceFunction:
    """It saturates at 64 bits, and gives 0 for a NaN."""
    text = f"cvt.rzi.s64.{source.ptx} t, <value>; "
    text += f"setp.gt.s64 p, t, 0; @p cvt.rzi.u64.{source.ptx} t, <value>; " * is_unsigned
    text += f"setp.nan.{source.ptx} p, <value>, <value>; selp.b64 <result>, 0, t, p;"
    top = 2**64 - 1 if is_unsigned else 2**63 - 1

    def twin(value: float) -> int:
        whole = int(min(max(value, -(2**63)), top)) if value == value else 0
        return whole - 2**64 if whole >= 2**63 else whole

    return instruction(f"{{ .reg .pred p; .reg .b64 t; {text} }}", twin, result="l", pure=True, value=KINDS[source])


def _wrapped(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


as_int64 = instruction("mov.b64 <result>, <value>;", _wrapped, result="l", pure=True, value="l")
"""This wraps around, which Python's integers would not."""


@cache
def caster(source: DType, target: DType) -> DeviceFunction:
    """`cast(value)` gives what a `target` variable would hold. A float loses its fraction, and then wraps."""
    held = register_type(holder_of(target))
    is_from_float = not source.is_integer
    is_from_uint64 = source.ptx == "u64"
    is_bool = target == BOOL
    is_narrow = target.size < 8
    mask = 256**target.size - 1 if is_narrow else 0
    half = (mask + 1) // 2 if target.ptx.startswith("s") else 0
    whole_part = _whole_part(source.accumulator, target.ptx == "u64")
    round_to_half = rounder(target)

    def to_float(value: Any) -> Any:
        return held(round_to_half(held(uint64(value)) if is_from_uint64 else held(value)))

    def to_integer(value: Any) -> Any:
        whole = whole_part(value) if is_from_float else int64(value)
        if is_bool:
            return held((whole & mask) != 0)
        return held((whole + half & mask) - half if is_narrow else as_int64(whole))

    return device_function(to_integer if target.is_integer else to_float)


def key_type_of(dtype: DType) -> DType:
    return INT64 if dtype.size == 8 else INT32


def _reinterpreter(source: DType, target: DType) -> DeviceFunction:
    before, after = (_code(dtype) for dtype in (source, target))
    return instruction(
        f"mov.b{8 * source.size} <result>, <value>;",
        lambda value: struct.unpack(after, struct.pack(before, value))[0],
        result=KINDS[target],
        pure=True,
        value=KINDS[source],
    )


@cache
def keyers(dtype: DType) -> tuple[DeviceFunction, DeviceFunction]:
    """`key_of(value)` is a signed integer that sorts as the value does, with every NaN last. `value_of` undoes it."""
    key_type = key_type_of(dtype)
    key = register_type(key_type)
    held = register_type(holder_of(dtype))
    sign = 8 * key_type.size - 1
    largest = 2**sign - 1
    if dtype.is_integer:
        bias = -(2**sign) if dtype.ptx == f"u{sign + 1}" else 0
        if sign == 63:  # The compiler would assume that a sum does not overflow.
            return (device_function(lambda value: key(value ^ bias)),) * 2
        return device_function(lambda value: key(value + bias)), device_function(lambda own: held(own - bias))
    bits_of, float_of = _reinterpreter(dtype.accumulator, key_type), _reinterpreter(key_type, dtype.accumulator)

    @device_function
    def key_of(value: float) -> int:
        bits = bits_of(value)
        return key(bits ^ bits >> sign & largest if value == value else largest)

    return key_of, device_function(lambda own: float_of(key(own ^ own >> sign & largest)))


@cache
def square_root(real: DType) -> DeviceFunction:
    held = float64 if real == FLOAT64 else float32
    return instruction(
        f"sqrt.rn.{real.ptx} <result>, <value>;",
        lambda value: held(math.sqrt(value)) if value >= 0 else math.nan,
        result=KINDS[real],
        pure=True,
        value=KINDS[real],
    )


count_bits = instruction(
    "popc.b32 <result>, <word>;", lambda word: (word % 2**32).bit_count(), result="r", pure=True, word="r"
)

funnel_shift = instruction(
    "shf.r.wrap.b32 <result>, <low>, <high>, <count>;",
    lambda low, high, count: int32((high << 32 | low % 2**32) >> count % 32),
    result="r",
    pure=True,
    low="r",
    high="r",
    count="r",
)
