"""A whole warp runs these instructions together. The matrix ones need sm_80."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk.dtypes import FLOAT32, FLOAT64, DType
from numba_convk.ptx import twins
from numba_convk.ptx.assembly import Span, instruction
from numba_convk.ptx.language import DeviceFunction, Registers, int32
from numba_convk.ptx.twins import emulator

from_first_lane = instruction(
    "shfl.sync.idx.b32 <result>, <value>, 0, 31, -1;",
    lambda value: emulator.block.meet_warp("shuffle", value)[0],
    result="r",
    value="r",
)
"""This also tells the compiler that the value is the same across the warp."""

ballot = instruction(
    "{ .reg .pred p; setp.ne.b32 p, <vote>, 0; vote.sync.ballot.b32 <result>, p, -1; }",
    lambda vote: emulator.block.meet_warp(
        "ballot", vote, lambda votes: int32(sum(bool(one) << at for at, one in enumerate(votes)))
    ),
    result="r",
    vote="r",
)

meet_threads = instruction(
    "bar.sync <barrier>, <threads>;",
    lambda barrier, threads: emulator.block.meet(("barrier", barrier), threads),
    barrier="r",
    threads="r",
)
"""Whole warps meet at this named barrier. Number 0 is that of `syncthreads`."""


@cache
def exchanger(dtype: DType) -> DeviceFunction:
    """`exchange(value, flip)` is the float of the lane whose number differs from this one's in the bits `flip`."""
    shuffle = "shfl.sync.bfly.b32 {}, {}, <flip>, 31, -1;"
    halves = " ".join(shuffle.format(half, half) for half in ("low", "high"))
    in_halves = f"{{ .reg .b32 low, high; mov.b64 {{low, high}}, <value>; {halves} mov.b64 <result>, {{low, high}}; }}"
    text, kind = (in_halves, "d") if dtype == FLOAT64 else (shuffle.format("<result>", "<value>"), "f")

    def twin(value: float, flip: int) -> Any:
        return emulator.block.meet_warp("shuffle", value)[emulator.block.thread.index & 31 ^ flip]

    return instruction(text, twin, result=kind, value=kind, flip="r")


@cache
def matrix_loader(transposed: bool) -> DeviceFunction:
    """`load(words, at, address)` reads four matrices of 8 by 8 elements of 16 bits, and may transpose each.

    Lane i names row i % 8 of matrix i // 8, and gets word i of each matrix.
    """

    def deal(rows: list[bytes]) -> NDArray[np.int32]:
        matrices = np.frombuffer(b"".join(rows), np.int16).reshape(4, 8, 8)
        return (matrices.swapaxes(1, 2) if transposed else matrices).reshape(4, 64).view(np.int32).T

    def twin(words: Registers, at: int, address: int) -> None:
        block = emulator.block
        lanes = block.meet_warp("ldmatrix", block.shared_bytes(address, 16, 16), deal)
        np.frombuffer(words, np.int32, 4, 4 * at)[:] = lanes[block.thread.index & 31]

    return instruction(
        f"ldmatrix.sync.aligned.m8n8.x4{'.trans' * transposed}.shared.b16 {{<words>}}, [<address>];",
        twin,
        words=Span("r", 4, read=False, written=True),
        address="r",
    )


def left_operand(words: Any, dtype: DType) -> NDArray[np.float32]:
    """Returns the 16 rows of 32 bytes of which each lane holds four words."""
    rows = np.array(words, np.int32).reshape(8, 4, 2, 2).transpose(3, 0, 2, 1).reshape(16, 8)
    return twins.tensor_core_input(rows, dtype)


def accumulator_fragments(tile: NDArray[np.float32]) -> NDArray[np.float32]:
    """Deals a tile of 16 rows to 32 lanes as tensor cores hold it.

    For each 8 columns, a lane has columns 2 * (lane % 4) and the next, of row lane // 4 and then of the row 8 below.
    """
    return tile.reshape(2, 8, -1, 4, 2).transpose(1, 3, 2, 0, 4).reshape(32, -1)


def operand_name(dtype: DType) -> str:
    return "tf32" if dtype == FLOAT32 else dtype.ptx


@cache
def warp_mma(dtype: DType) -> DeviceFunction:
    """`mma(accumulators, at, a, at, b, at)` adds A @ B.T, for A of 16 rows and B of 8 rows, each row 32 bytes long."""

    def multiply(lanes: list[Any]) -> NDArray[np.float32]:
        words = np.array(lanes, np.int32).reshape(8, 4, 6)
        b = words[..., 4:].transpose(0, 2, 1).reshape(8, 8)
        return accumulator_fragments(left_operand(words[..., :4], dtype) @ twins.tensor_core_input(b, dtype).T)

    def twin(accumulators: Registers, at: int, a: Registers, a_at: int, b: Registers, b_at: int) -> None:
        block = emulator.block
        product = block.meet_warp("mma", [*a[a_at : a_at + 4], *b[b_at : b_at + 2]], multiply)
        np.frombuffer(accumulators, np.float32, 4, 4 * at)[:] += product[block.thread.index & 31]

    name = operand_name(dtype)
    return instruction(
        f"mma.sync.aligned.m16n8k{32 // dtype.size}.row.col.f32.{name}.{name}.f32"
        " {<accumulators>}, {<a>}, {<b>}, {<accumulators>};",
        twin,
        accumulators=Span("f", 4, written=True),
        a=Span("r", 4),
        b=Span("r", 2),
    )
