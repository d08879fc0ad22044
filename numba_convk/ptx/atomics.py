"""These atomic operations on integers give the same result in any order, or let blocks wait for each other."""

import operator
from collections.abc import Callable

from numba_convk.ptx import twins
from numba_convk.ptx.assembly import instruction
from numba_convk.ptx.language import DeviceFunction
from numba_convk.ptx.memory import GUARD, bytes_at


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


def _flip_shared(address: int, bits: int) -> None:
    bytes_at("shared", address, 4).cast("I")[0] ^= bits % 2**32


flip_shared = instruction("red.shared.xor.b32 [<address>], <bits>;", _flip_shared, address="r", bits="r")
"""Unlike a load and a store, this leaves the thread nothing to wait for."""
