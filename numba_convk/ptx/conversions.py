"""These intrinsics convert: any element type as it is loaded or stored, and halves in registers."""

import math
from functools import cache
from typing import Literal

import numpy as np

from numba_convk.dtypes import BFLOAT16, BOOL, FLOAT64, DType
from numba_convk.ptx.assembly import Span, instruction
from numba_convk.ptx.language import DeviceFunction, Registers, accumulator_type, cuda, device_function
from numba_convk.ptx.memory import GUARD, SCRATCH, Space, bytes_at, loader, narrow, pieces, storer, widen

Rounding = Literal["even", "away", "truncate"]
"""The first two say where a tie goes, and clamp. The last drops the fraction, and wraps around."""


def _access(dtype: DType, piece: range) -> tuple[str, str, str]:
    """Returns the type suffix, the register list and the address of one access."""
    registers = ", ".join(f"t{i}" for i in piece)
    suffix, operand = (f"v{len(piece)}.{dtype.ptx}", f"{{{registers}}}") if len(piece) > 1 else (dtype.ptx, registers)
    return suffix, operand, f"[<address>+{piece.start * dtype.size}]"


def _integer_loader(dtype: DType, count: int, real: DType, space: Space) -> DeviceFunction:
    bits = max(32, 8 * dtype.size)
    text = "".join(f".reg .b{bits} t{i}; mov.b{bits} t{i}, 0; " for i in range(count))
    text += "".join("@p ld.{}.{} {}, {}; ".format(space, *_access(dtype, piece)) for piece in pieces(dtype, count))
    text += "".join(f"cvt.rn.{real.ptx}.{dtype.ptx[0]}{bits} <values.{i}>, t{i}; " for i in range(count))

    def twin(values: Registers, at: int, address: int, inside: bool) -> None:
        loaded = np.frombuffer(bytes_at("global", address, count * dtype.size), dtype.numpy) if inside else 0
        np.frombuffer(values, values.format, count, at * values.itemsize)[:] = loaded

    values = Span("d" if real == FLOAT64 else "f", count, read=False, written=True)
    text = f"{{ .reg .pred p; {GUARD}{text}}}"
    return instruction(text, twin, pure=space == "global.nc", values=values, address="l", inside="r")


@cache
def converting_loader(dtype: DType, count: int, real: DType, space: Space = "global.nc") -> DeviceFunction:
    """Works as a guarded `loader` of up to 4 elements, but fills an array of type `real`."""
    if dtype.is_integer:
        return _integer_loader(dtype, count, real, space)
    load = loader(dtype, count, space, guarded=True)
    if dtype.accumulator == real:
        return load
    own = accumulator_type(dtype)

    @device_function
    def load_and_convert(values: Registers, at: int, address: int, inside: bool) -> None:
        loaded = cuda.local.array(count, own)
        load(loaded, 0, address, inside)
        for i in range(count):
            values[at + i] = loaded[i]

    return load_and_convert


@cache
def truncating_storer(dtype: DType, count: int) -> DeviceFunction:
    """Works as a guarded `storer` of up to 4 float64 values, but drops their fractions and wraps around."""
    text = ""
    for i in range(count):
        text += f".reg .b{max(32, 8 * dtype.size)} t{i}; cvt.rzi.s64.f64 whole, <values.{i}>; "
        if dtype.ptx == "u64":
            text += f"setp.gt.f64 q, <values.{i}>, 0d0000000000000000; @q cvt.rzi.u64.f64 whole, <values.{i}>; "
        text += f"mov.b64 t{i}, whole; " if dtype.size == 8 else f"cvt.u32.u64 t{i}, whole; "
    text += "".join("@p st.global.{0} {2}, {1}; ".format(*_access(dtype, piece)) for piece in pieces(dtype, count))

    def twin(address: int, values: Registers, at: int, inside: bool) -> None:
        if inside:
            top = 2**64 - 1 if dtype.ptx == "u64" else 2**63 - 1
            wholes = (
                int(min(max(value, -(2**63)), top)) if value == value else -(2**63) for value in values[at : at + count]
            )
            content = b"".join((whole % 256**dtype.size).to_bytes(dtype.size, "little") for whole in wholes)
            bytes_at("global", address, count * dtype.size, write=True)[:] = content

    return instruction(
        f"{{ .reg .pred p, q; .reg .b64 whole; {GUARD}{text}}}", twin, address="l", values=Span("d", count), inside="r"
    )


def _rounding_storer(dtype: DType, count: int, ties_away: bool) -> DeviceFunction:
    limits = np.iinfo(np.uint8 if dtype == BOOL else dtype.numpy)
    bits = max(32, 8 * dtype.size)
    whole = f"{dtype.ptx[0]}{bits}"
    text = ""
    for i in range(count):
        text += f".reg .b{bits} t{i}; "
        if dtype == BOOL:
            text += f"abs.f64 d, <values.{i}>; setp.ge.f64 q, d, 0d3FF0000000000000; selp.b32 t{i}, 1, 0, q; "
            continue
        if ties_away:
            text += f"copysign.f64 d, <values.{i}>, 0d3FE0000000000000; add.rn.f64 d, d, <values.{i}>; "
        else:
            text += f"mov.f64 d, <values.{i}>; "
        text += (
            f"cvt.{'rzi' if ties_away else 'rni'}.{whole}.f64 t{i}, d; setp.nan.f64 q, d, d; @q mov.b{bits} t{i}, 0; "
        )
        if dtype.size < 4:
            text += f"max.{whole} t{i}, t{i}, {limits.min}; min.{whole} t{i}, t{i}, {limits.max}; "
    text += "".join("@p st.global.{0} {2}, {1}; ".format(*_access(dtype, piece)) for piece in pieces(dtype, count))

    def rounded(value: float) -> int:
        if dtype == BOOL or value != value:
            return abs(value) >= 1
        value = min(max(value, -(2.0**64)), 2.0**64)
        return min(max(int(value + math.copysign(0.5, value)) if ties_away else round(value), limits.min), limits.max)

    def twin(address: int, values: Registers, at: int, inside: bool) -> None:
        if inside:
            content = np.array([rounded(value) for value in values[at : at + count]], limits.dtype).tobytes()
            bytes_at("global", address, count * dtype.size, write=True)[:] = content

    text = f"{{ .reg .pred p, q; .reg .f64 d; {GUARD}{text}}}"
    return instruction(text, twin, address="l", values=Span("d", count), inside="r")


@cache
def converting_storer(dtype: DType, count: int, real: DType, rounding: Rounding) -> DeviceFunction:
    """Works as a guarded `storer` of up to 4 values of type `real`, which for integers must be float64.

    A bool is true if the value keeps a whole part, as in C.
    """
    if dtype.is_integer:
        wraps = rounding == "truncate" and dtype != BOOL
        return truncating_storer(dtype, count) if wraps else _rounding_storer(dtype, count, rounding == "away")
    store = storer(dtype, count, guarded=True)
    if dtype.accumulator == real:
        return store
    own = accumulator_type(dtype)

    @device_function
    def convert_and_store(address: int, values: Registers, at: int, inside: bool) -> None:
        converted = cuda.local.array(count, own)
        for i in range(count):
            converted[i] = values[at + i]
        store(address, converted, 0, inside)

    return convert_and_store


@cache
def rounder(dtype: DType) -> DeviceFunction:
    """`round(value)` gives the accumulator that a store as `dtype` and a load would."""
    if not dtype.is_half:
        return device_function(lambda value: value)
    text = (
        "{ .reg .b32 t; cvt.rn.bf16x2.f32 t, <value>, 0f00000000; mov.b32 <result>, t; }"
        if dtype == BFLOAT16
        else "{ .reg .b16 t; cvt.rn.f16.f32 t, <value>; cvt.f32.f16 <result>, t; }"
    )
    return instruction(
        text, lambda value: float(np.float32(value).astype(dtype.numpy)), result="f", pure=True, value="f"
    )


@cache
def word_converters(dtype: DType) -> tuple[DeviceFunction, DeviceFunction]:
    """`unpack(values, at, word)` widens the two halves or the float32 in a word, and `pack(values, at)` returns it."""
    count = 4 // dtype.size

    def unpack(values: Registers, at: int, word: int) -> None:
        np.frombuffer(values, np.float32, count, 4 * at)[:] = np.array([word], np.int32).view(dtype.numpy)

    def pack(values: Registers, at: int) -> int:
        return int(np.array(values[at : at + count]).astype(dtype.numpy).view(np.int32)[0])

    unpacking = widen(dtype, range(2)) if dtype.is_half else "mov.b32 <values>, w0; "
    packing = narrow(dtype, range(2)) if dtype.is_half else "mov.b32 w0, <values>; "
    written = Span("f", count, read=False, written=True)
    return (
        instruction(f"{SCRATCH}mov.b32 w0, <word>; {unpacking}}}", unpack, pure=True, values=written, word="r"),
        instruction(
            f"{SCRATCH}{packing}mov.b32 <result>, w0; }}", pack, result="r", pure=True, values=Span("f", count)
        ),
    )
