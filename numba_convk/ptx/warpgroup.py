"""Four consecutive warps run Hopper's asynchronous matrix product, wgmma, together."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk.dtypes import FLOAT32, DType
from numba_convk.ptx import twins
from numba_convk.ptx.assembly import Span, instruction
from numba_convk.ptx.language import DeviceFunction, Registers
from numba_convk.ptx.tma import swizzled
from numba_convk.ptx.twins import emulator
from numba_convk.ptx.warp import accumulator_fragments, left_operand, operand_name

_SWIZZLE_CODES = {128: 1, 64: 2, 32: 3}

DESCRIBED_ADDRESS_MASK = 0x3FFFF
"""A descriptor has room for these bits of an address. In a cluster, higher ones hold the block's rank."""


def descriptor_of(row_bytes: int, panel_bytes: int = 16) -> int:
    """Returns the descriptor of swizzled rows of that width. Add the first row's shared address divided by 16.

    An operand that is stored transposed has a row per term, and goes on in the next panel where a row ends.
    """
    bits = _SWIZZLE_CODES[row_bytes] << 62 | (8 * row_bytes // 16) << 32 | (panel_bytes // 16) << 16
    return bits - (bits >> 63 << 64)


def _read_matrix(descriptor: int, lines: NDArray[np.int64], dtype: DType, transposed: bool) -> NDArray[np.float32]:
    row_bytes = {code: width for width, code in _SWIZZLE_CODES.items()}[descriptor >> 62 & 3]
    start, panel_bytes, eight_rows = ((descriptor >> shift & 0x3FFF) * 16 for shift in (0, 16, 32))
    rows = lines[:, None]
    along = np.arange(32)
    if transposed:
        rows, along = along // dtype.size, rows * dtype.size + along % dtype.size
    offsets = rows // 8 * eight_rows + rows % 8 * row_bytes + along // row_bytes * panel_bytes + along % row_bytes
    addresses = swizzled(emulator.block.shared_address(start) + offsets, row_bytes)
    first = int(addresses.min())
    memory = np.frombuffer(emulator.block.shared_bytes(first, int(addresses.max()) + 1 - first, 16), np.uint8)
    return twins.tensor_core_input(memory[addresses - first], dtype)


@cache
def warpgroup_mma(
    dtype: DType, columns: int, transposed: tuple[bool, bool] = (False, False), a_in_registers: bool = False
) -> DeviceFunction:
    """`mma(accumulators, at, a, b, keep)` starts `accumulators = A @ B.T + (accumulators if keep else 0)`.

    A has 64 rows and B has `columns` rows, of 32 bytes each; `a` and `b` are their descriptors. Half types may be
    stored `transposed`. With `a_in_registers`, `a` is two arguments that name a warp's 16 rows as for `warp_mma`.
    """

    def twin(accumulators: Registers, at: int, *operands: Any) -> None:
        a, b, keep = operands[0], *operands[-2:]
        a = list(a[operands[1] : operands[1] + 4]) if a_in_registers else a
        emulator.block.thread.queues["wgmma"].append((accumulators, at, a, b, keep, dtype, columns, transposed))

    name = operand_name(dtype)
    flags = "" if dtype == FLOAT32 else "".join(f", {flag:d}" for flag in transposed[a_in_registers:])
    return instruction(
        "{ .reg .pred p; setp.ne.b32 p, <keep>, 0; "
        f"wgmma.mma_async.sync.aligned.m64n{columns}k{32 // dtype.size}.f32.{name}.{name}"
        f" {{<accumulators>}}, {'{<a>}' if a_in_registers else '<a>'}, <b>, p, 1, 1{flags}; }}",
        twin,
        accumulators=Span("f", columns // 2, written=True),
        a=Span("r", 4) if a_in_registers else "l",
        b="l",
        keep="r",
    )


@cache
def matrix_storer(transposed: bool) -> DeviceFunction:
    """With `store(address, words, at)`, a warp undoes what `matrix_loader` does. This needs sm_90."""

    def scatter(lanes: list[Any]) -> None:
        matrices = np.array([held for _, held in lanes], np.int32).T.copy().view(np.int16).reshape(4, 8, 8)
        rows = (matrices.swapaxes(1, 2) if transposed else matrices).reshape(32, 8)
        for (target, _), row in zip(lanes, rows, strict=True):
            target[:] = row.tobytes()

    def twin(address: int, words: Registers, at: int) -> None:
        block = emulator.block
        block.meet_warp("stmatrix", (block.shared_bytes(address, 16, 16), list(words[at : at + 4])), scatter)

    return instruction(
        f"stmatrix.sync.aligned.m8n8.x4{'.trans' * transposed}.shared.b16 [<address>], {{<words>}};",
        twin,
        address="r",
        words=Span("r", 4),
    )


mma_fence = instruction("wgmma.fence.sync.aligned;", twins.nothing)
mma_commit = instruction("wgmma.commit_group.sync.aligned;", lambda: twins.commit("wgmma"))


def _finish_products(pending: int) -> None:
    block = emulator.block
    rows = np.arange(16) + (block.thread.index >> 5 & 3) * 16

    def multiply(lanes: list[Any]) -> None:
        for index, (_, at, a, b, keep, dtype, columns, transposed) in enumerate(lanes[0]):
            if isinstance(a, list):
                left = left_operand([lane[index][2] for lane in lanes], dtype)
            else:
                left = _read_matrix(a, rows, dtype, transposed[0])
            product = left @ _read_matrix(b, np.arange(columns), dtype, transposed[1]).T
            for lane, fragment in zip(lanes, accumulator_fragments(product), strict=True):
                accumulators = np.frombuffer(lane[index][0], np.float32, columns // 2, 4 * at)
                accumulators[:] = accumulators + fragment if keep else fragment

    block.meet_warp("wgmma", twins.groups_due("wgmma", pending), multiply)


@cache
def mma_waiter(pending: int, count: int) -> DeviceFunction:
    """`wait(accumulators, 0)` returns when all but the last `pending` committed groups are done.

    Naming the `count` accumulators keeps the compiler from reading them any earlier.
    """
    return instruction(
        f"wgmma.wait_group.sync.aligned {pending};",
        lambda accumulators, at: _finish_products(pending),
        accumulators=Span("f", count, written=True),
    )
