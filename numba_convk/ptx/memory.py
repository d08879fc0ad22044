"""These intrinsics move vectors of elements: to and from registers of the accumulator type, or with `cp.async`."""

from functools import cache
from typing import Any, Literal

import numpy as np

from numba_convk.dtypes import BFLOAT16, FLOAT16, FLOAT64, INT32, INT64, UINT8, DType
from numba_convk.ptx import twins
from numba_convk.ptx.assembly import Span, instruction
from numba_convk.ptx.language import DeviceFunction, Registers
from numba_convk.ptx.twins import emulator

Space = Literal["global", "global.nc", "shared", "generic"]
"""`global.nc` is for memory that no kernel of the call writes. A generic address may be global or `as_generic`."""

# Adding 2**23 to a float32 below it leaves the rounded integer in the low bits, faster than a conversion does.
_TWO_TO_23 = "0f4B000000"


def _literal(value: float) -> str:
    return f"0f{np.float32(value).view(np.uint32):08X}"


def pieces(dtype: DType, count: int) -> list[range]:
    """Lists the elements of each access of at most 16 bytes."""
    step = min(count, 16 // dtype.size)
    return [range(first, first + step) for first in range(0, count, step)]


def _access(dtype: DType, piece: range) -> tuple[str, str]:
    """Returns the type suffix and the register list of one access. Narrow types go through the words w0 to w3."""
    nbytes = len(piece) * dtype.size
    if nbytes < 4:
        return f"u{8 * nbytes}", "w0"
    if dtype.size < 4:
        suffix = "b32"
        registers = [f"w{i}" for i in range(nbytes // 4)]
    else:
        suffix = dtype.ptx
        registers = [f"<values.{i}>" for i in piece]
    if len(registers) == 1:
        return suffix, registers[0]
    return f"v{len(registers)}.{suffix}", f"{{{', '.join(registers)}}}"


def widen(dtype: DType, piece: range) -> str:
    text = ""
    for at, element in enumerate(piece):
        value = f"<values.{element}>"
        word = f"w{at * dtype.size // 4}"
        if dtype == FLOAT16:
            text += f"mov.b32 {{h0, h1}}, {word}; cvt.f32.f16 {value}, h{at % 2}; "
        elif dtype == BFLOAT16:
            text += f"and.b32 {value}, {word}, 0xFFFF0000; " if at % 2 else f"shl.b32 {value}, {word}, 16; "
        elif dtype == UINT8:
            text += f"prmt.b32 t, {word}, 0x4B000000, 0x744{at % 4}; sub.f32 {value}, t, {_TWO_TO_23}; "
        elif dtype.is_integer and dtype.size < 4:
            # Flipping the sign bit makes a signed value an unsigned one, which is larger by a constant.
            bias = -np.iinfo(dtype.numpy).min
            selector = f"744{at % 4}" if dtype.size == 1 else ("7410", "7432")[at % 2]
            text += f"prmt.b32 t, {word}, 0x4B000000, 0x{selector}; xor.b32 t, t, {bias}; "
            text += f"sub.f32 {value}, t, {_literal(2**23 + bias)}; "
    return text


def narrow(dtype: DType, piece: range) -> str:
    text = ""
    for at, element in enumerate(piece):
        value = f"<values.{element}>"
        word = f"w{at * dtype.size // 4}"
        if dtype.is_half:
            text += f"cvt.rn.{dtype.ptx}.f32 h{at % 2}, {value}; "
            text += f"mov.b32 {word}, {{h0, h{at % 2}}}; " if at % 2 or len(piece) == 1 else ""
        elif dtype.is_integer and dtype.size < 4:
            limits = np.iinfo(dtype.numpy)
            text += f"max.f32 t, {value}, {_literal(limits.min)}; min.f32 t, t, {_literal(limits.max)}; "
            text += f"add.rn.f32 t, t, {_literal(3 * 2**22) if limits.min else _TWO_TO_23}; "
            selector = ("", "3240", "3410", "4210")[at % 4] if dtype.size == 1 else ("", "5410")[at % 2]
            text += f"prmt.b32 {word}, {word}, t, 0x{selector}; " if selector else f"mov.b32 {word}, t; "
    return text


def bytes_at(space: Space, address: int, nbytes: int, write: bool = False) -> memoryview:
    block = emulator.block
    alignment = min(nbytes, 16)
    view: memoryview = (
        block.shared_bytes(address, nbytes, alignment)
        if space == "shared" or (space == "generic" and 0 <= address < emulator.SHARED_END)
        else block.global_bytes(address, nbytes, alignment, write)
    )
    return view


def _format_of(dtype: DType) -> str:
    return "q" if dtype == INT64 else dtype.numpy.char


as_generic = instruction(
    "{ .reg .b64 t; cvt.u64.u32 t, <shared>; cvta.shared.u64 <result>, t; }",
    lambda shared: shared,
    result="l",
    pure=True,
    shared="r",
)

GUARD = "setp.ne.b32 p, <inside>, 0; "
_REGISTER_KINDS = {FLOAT64: "d", INT32: "r", INT64: "l"}
SCRATCH = "{ .reg .pred p; .reg .b32 t, w0, w1, w2, w3; .reg .b16 h0, h1; "


@cache
def loader(dtype: DType, count: int, space: Space = "global.nc", guarded: bool = False) -> DeviceFunction:
    """`load(values, at, address)` fills `values[at : at + count]` from an address aligned to the access.

    A `guarded` one takes a last argument `inside`. If that is false it reads nothing, and gives zeros.
    """
    text = SCRATCH + GUARD * guarded
    load = "ld" if space == "generic" else f"ld.{space}"
    for piece in pieces(dtype, count):
        suffix, registers = _access(dtype, piece)
        if guarded:
            text += "".join(f"mov.b{max(32, 8 * dtype.size)} {name}, 0; " for name in registers.strip("{}").split(", "))
        text += f"{'@p ' * guarded}{load}.{suffix} {registers}, [<address>+{piece.start * dtype.size}]; "
        text += widen(dtype, piece)

    zeros = memoryview(bytes(count * dtype.size))
    code = _format_of(dtype)

    def twin(values: Registers, at: int, address: int, inside: bool = True) -> None:
        loaded: Any = bytes_at(space, address, len(zeros)) if inside else zeros
        if values.format == code:  # Most loads convert nothing, and NumPy would triple their time.
            values[at : at + count] = loaded.cast(code)
        else:
            np.frombuffer(values, values.format, count, at * values.itemsize)[:] = np.frombuffer(loaded, dtype.numpy)

    operands: dict[str, str | Span] = {
        "values": Span(_REGISTER_KINDS.get(dtype, "f"), count, read=False, written=True),
        "address": "r" if space == "shared" else "l",
        **({"inside": "r"} if guarded else {}),
    }
    return instruction(text + "}", twin, result="", pure=space == "global.nc", **operands)


@cache
def storer(dtype: DType, count: int, space: Space = "global", guarded: bool = False) -> DeviceFunction:
    """`store(address, values, at)` writes `values[at : at + count]`, rounded to nearest; integers are clamped too.

    A `guarded` one takes a last argument `inside`. Unlike an `if`, that leaves the compiler free to reorder.
    """
    text = SCRATCH + GUARD * guarded
    for piece in pieces(dtype, count):
        suffix, registers = _access(dtype, piece)
        text += narrow(dtype, piece)
        text += f"{'@p ' * guarded}st.{space}.{suffix} [<address>+{piece.start * dtype.size}], {registers}; "

    code = _format_of(dtype)
    limits = np.iinfo(dtype.numpy) if dtype.is_integer else None

    def twin(address: int, values: Registers, at: int, inside: bool = True) -> None:
        if not inside:
            return
        stored = values[at : at + count]
        if values.format != code:
            stored = (np.rint(np.clip(stored, limits.min, limits.max)) if limits else np.asarray(stored)).astype(
                dtype.numpy
            )
        bytes_at(space, address, count * dtype.size, write=True)[:] = stored.tobytes()

    operands: dict[str, str | Span] = {
        "address": "r" if space == "shared" else "l",
        "values": Span(_REGISTER_KINDS.get(dtype, "f"), count),
        **({"inside": "r"} if guarded else {}),
    }
    return instruction(text + "}", twin, result="", pure=False, **operands)


def _copy_async(shared: int, source: int, nbytes: int, size: int = 16) -> None:
    destination = emulator.block.shared_bytes(shared, size, size)
    content = bytes(emulator.block.global_bytes(source, nbytes, size)) if nbytes else b""
    destination[:] = emulator.UNWRITTEN * size
    emulator.block.thread.queues["copies"].append((destination, content.ljust(size, b"\0")))


@cache
def element_copier(size: int) -> DeviceFunction:
    """`copy(shared, source)` starts to copy an element of 4 or 8 bytes, through the L1 cache."""
    return instruction(
        f"cp.async.ca.shared.global [<shared>], [<source>], {size};",
        lambda shared, source: _copy_async(shared, source, size, size),
        shared="r",
        source="l",
    )


copy_async = instruction(
    "cp.async.cg.shared.global [<shared>], [<source>], 16, <nbytes>;", _copy_async, shared="r", source="l", nbytes="r"
)
"""Starts to copy `nbytes` (0 to 16) into 16 bytes of shared memory, and to fill the rest with zeros."""

copy_async_cached = instruction(
    "cp.async.ca.shared.global [<shared>], [<source>], 16, <nbytes>;", _copy_async, shared="r", source="l", nbytes="r"
)
"""Works as `copy_async`, through the L1 cache."""

commit_copies = instruction("cp.async.commit_group;", lambda: twins.commit("copies"))


@cache
def copy_waiter(pending: int) -> DeviceFunction:
    """`wait()` returns when all but the last `pending` committed groups of this thread's copies have landed."""

    def twin() -> None:
        for destination, content in twins.groups_due("copies", pending):
            destination[:] = content

    return instruction(f"cp.async.wait_group {pending};", twin)


@cache
def vector_copier(nbytes: int) -> DeviceFunction:
    """`copy(shared, source, inside)` starts to copy 4, 8 or 16 bytes, or to write zeros unless `inside`."""
    return instruction(
        "{ .reg .pred p; setp.eq.b32 p, <inside>, 0; "
        f"cp.async.{'cg' if nbytes == 16 else 'ca'}.shared.global [<shared>], [<source>], {nbytes}, p; }}",
        lambda shared, source, inside: _copy_async(shared, source, nbytes if inside else 0, nbytes),
        shared="r",
        source="l",
        inside="r",
    )


@cache
def bits_loader(nbytes: int) -> DeviceFunction:
    """Works as a guarded `loader` of words. Two bytes fill the low half of one."""
    if nbytes > 2:
        return loader(INT32, nbytes // 4, "global", guarded=True)

    def twin(words: Registers, at: int, address: int, inside: bool) -> None:
        words[at] = bytes_at("global", address, 2).cast("H")[0] if inside else 0

    return instruction(
        f"{{ .reg .pred p; {GUARD}mov.b32 <words>, 0; @p ld.global.u16 <words>, [<address>]; }}",
        twin,
        words=Span("r", 1, read=False, written=True),
        address="l",
        inside="r",
    )
