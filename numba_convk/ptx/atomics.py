"""These atomic operations on integers give the same result in any order, or let blocks wait for each other."""

import operator
from collections.abc import Callable
from functools import cache

from numba_convk.ptx import twins
from numba_convk.ptx.assembly import instruction
from numba_convk.ptx.language import DeviceFunction, float32, int32
from numba_convk.ptx.memory import GUARD, bytes_at

MAX_LIMB_BITS = 22
"""Up to this size, adding a constant rounds a float32 to an integer in its low bits."""


def _reduction(name: str, combine: Callable[[int, int], int]) -> DeviceFunction:
    """The function takes the address of 64 bits, a value, and whether to do anything."""

    def twin(address: int, value: int, inside: bool) -> None:
        if inside:
            word = bytes_at("global", address, 8, write=True).cast("Q")
            word[0] = combine(word[0], value % 2**64) % 2**64

    text = f"{{ .reg .pred p; {GUARD}@p red.global.{name} [<address>], <value>; }}"
    return instruction(text, twin, address="l", value="l", inside="r")


add = _reduction("add.u64", operator.add)
maximum = _reduction("max.u64", max)
set_bits = _reduction("or.b64", operator.or_)


def _take_ticket(address: int) -> int:
    word = bytes_at("global", address, 8, write=True).cast("q")
    word[0] += 1
    return word[0] - 1


take_ticket = instruction("atom.global.add.u64 <result>, [<address>], 1;", _take_ticket, result="l", address="l")

peek = instruction(
    "ld.relaxed.gpu.global.u64 <result>, [<address>];",
    lambda address: bytes_at("global", address, 8).cast("q")[0],
    result="l",
    address="l",
)

fence = instruction("fence.acq_rel.gpu;", twins.nothing)


def _count_of(address: int, wanted: bool) -> int:
    return int(bytes_at("global", address, 4).cast("i")[0]) if wanted else -1


def _count_in(address: int, wanted: bool) -> int:
    count = _count_of(address, wanted)
    if wanted:
        bytes_at("global", address, 4, write=True).cast("i")[0] = count + 1
    return count


def _counter_access(text: str, twin: DeviceFunction) -> DeviceFunction:
    guarded = f"{{ .reg .pred p; {GUARD}mov.b32 <result>, -1; @p {text}; }}"
    return instruction(guarded, twin, result="r", address="l", inside="r")


count_of = _counter_access("ld.acquire.gpu.global.s32 <result>, [<address>]", _count_of)
"""`count_of(address, wanted)` is -1 unless `wanted`. What was stored before each `count_in` is visible afterwards."""

count_in = _counter_access("atom.acq_rel.gpu.global.add.s32 <result>, [<address>], 1", _count_in)
"""Works as `count_of`, and then adds 1."""

any_thread = instruction(
    "{ .reg .pred p, q; setp.ne.b32 p, <vote>, 0; bar.red.or.pred q, <barrier>, <threads>, p; "
    "selp.b32 <result>, 1, 0, q; }",
    lambda barrier, threads, vote: twins.emulator.block.meet(("barrier", barrier), threads, vote, any),
    result="r",
    barrier="r",
    threads="r",
    vote="r",
)
"""Works as `meet_threads`, and tells all of them whether any has voted yes."""


def _flip_shared(address: int, bits: int) -> None:
    bytes_at("shared", address, 4).cast("I")[0] ^= bits % 2**32


flip_shared = instruction("red.shared.xor.b32 [<address>], <bits>;", _flip_shared, address="r", bits="r")
"""Unlike a load and a store, this leaves the thread nothing to wait for."""


def _maximum_shared(address: int, value: int) -> None:
    word = bytes_at("shared", address, 4).cast("i")
    word[0] = max(word[0], value)


maximum_shared = instruction("red.shared.max.s32 [<address>], <value>;", _maximum_shared, address="r", value="r")


@cache
def limb_adder(low_at: int, low_bits: int) -> DeviceFunction:
    """`add(address, a, b)` adds the nearest integer to `a * b` to a word of shared memory.

    The rest, in units of `2**-low_bits`, goes to the word that lies `low_at` further on.
    """

    def twin(address: int, a: float, b: float) -> None:
        product = float(a) * float(b)
        assert abs(product) <= 2**MAX_LIMB_BITS
        high = round(product)
        for at, limb in ((0, high), (low_at, round(float(float32(product - high)) * 2**low_bits))):
            word = bytes_at("shared", address + at, 4).cast("i")
            word[0] = int32(word[0] + limb)

    bias = "4B400000"
    text = (
        f"{{ .reg .b32 high, low; fma.rn.f32 high, <a>, <b>, 0f{bias}; sub.rn.f32 low, 0f{bias}, high; "
        f"fma.rn.f32 low, <a>, <b>, low; fma.rn.f32 low, low, 0f{127 + low_bits << 23:08X}, 0f{bias}; "
        f"sub.s32 high, high, 0x{bias}; sub.s32 low, low, 0x{bias}; "
        f"red.shared.add.s32 [<address>], high; red.shared.add.s32 [<address>+{low_at}], low; }}"
    )
    return instruction(text, twin, address="r", a="f", b="f")
