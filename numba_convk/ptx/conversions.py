"""These intrinsics convert: any element type as it loads, integers as a cast in C does, and halves in registers."""

from functools import cache

import numpy as np

from numba_convk.dtypes import BFLOAT16, FLOAT64, DType
from numba_convk.ptx.assembly import Span, instruction
from numba_convk.ptx.language import DeviceFunction, Registers, accumulator_type, cuda, device_function
from numba_convk.ptx.memory import GUARD, SCRATCH, bytes_at, loader, narrow, pieces, widen


def _access(dtype: DType, piece: range) -> tuple[str, str, str]:
    """Returns the type suffix, the register list and the address of one access."""
    registers = ", ".join(f"t{i}" for i in piece)
    suffix, operand = (f"v{len(piece)}.{dtype.ptx}", f"{{{registers}}}") if len(piece) > 1 else (dtype.ptx, registers)
    return suffix, operand, f"[<address>+{piece.start * dtype.size}]"


def _integer_loader(dtype: DType, count: int, real: DType) -> DeviceFunction:
    bits = max(32, 8 * dtype.size)
    text = "".join(f".reg .b{bits} t{i}; mov.b{bits} t{i}, 0; " for i in range(count))
    text += "".join("@p ld.global.nc.{} {}, {}; ".format(*_access(dtype, piece)) for piece in pieces(dtype, count))
    text += "".join(f"cvt.rn.{real.ptx}.{dtype.ptx[0]}{bits} <values.{i}>, t{i}; " for i in range(count))

    def twin(values: Registers, at: int, address: int, inside: bool) -> None:
        loaded = np.frombuffer(bytes_at("global", address, count * dtype.size), dtype.numpy) if inside else 0
        np.frombuffer(values, values.format, count, at * values.itemsize)[:] = loaded

    values = Span("d" if real == FLOAT64 else "f", count, read=False, written=True)
    return instruction(f"{{ .reg .pred p; {GUARD}{text}}}", twin, pure=True, values=values, address="l", inside="r")


@cache
def converting_loader(dtype: DType, count: int, real: DType) -> DeviceFunction:
    """Works as a guarded `loader` of up to 4 elements, but fills an array of type `real`."""
    if dtype.is_integer:
        return _integer_loader(dtype, count, real)
    load = loader(dtype, count, guarded=True)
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
