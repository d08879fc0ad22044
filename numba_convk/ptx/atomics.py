"""These atomic operations on integers give the same result in any order."""

import operator
from collections.abc import Callable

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
