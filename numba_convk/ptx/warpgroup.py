"""Hopper's asynchronous matrix product (wgmma), which four consecutive warps run together."""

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
from numba_convk.ptx.warp import accumulator_fragments, operand_name

_SWIZZLE_CODES = {128: 1, 64: 2, 32: 3}


def descriptor_of(row_bytes: int) -> int:
    """The descriptor of swizzled rows of that width. Add the first row's shared address divided by 16."""
    bits = _SWIZZLE_CODES[row_bytes] << 62 | (8 * row_bytes // 16) << 32 | 1 << 16
    return bits - (bits >> 63 << 64)


def _read_matrix(descriptor: int, rows: NDArray[np.int64], dtype: DType) -> NDArray[np.float32]:
    row_bytes = {code: width for width, code in _SWIZZLE_CODES.items()}[descriptor >> 62 & 3]
    starts = (descriptor & 0x3FFF) * 16 + rows // 8 * (descriptor >> 32 & 0x3FFF) * 16 + rows % 8 * row_bytes
    addresses = swizzled(starts[:, None] + np.arange(32), row_bytes)
    first = int(addresses.min())
    memory = np.frombuffer(emulator.block.shared_bytes(first, int(addresses.max()) + 1 - first, 16), np.uint8)
    return twins.tensor_core_input(memory[addresses - first], dtype)


@cache
def warpgroup_mma(dtype: DType, columns: int) -> DeviceFunction:
    """`mma(sums, at, a, b, keep)` starts `sums = A @ B.T + (sums if keep else 0)`.

    A has 64 rows and B has `columns` rows, of 32 bytes each; `a` and `b` are their descriptors.
    """

    def twin(sums: Registers, at: int, a: int, b: int, keep: int) -> None:
        emulator.block.thread.queues["wgmma"].append((sums, at, a, b, keep, dtype, columns))

    name, transposes = operand_name(dtype), "" if dtype == FLOAT32 else ", 0, 0"
    return instruction(
        "{ .reg .pred p; setp.ne.b32 p, <keep>, 0; "
        f"wgmma.mma_async.sync.aligned.m64n{columns}k{32 // dtype.size}.f32.{name}.{name}"
        f" {{<sums>}}, <a>, <b>, p, 1, 1{transposes}; }}",
        twin,
        sums=Span("f", columns // 2, written=True),
        a="l",
        b="l",
        keep="r",
    )


mma_fence = instruction("wgmma.fence.sync.aligned;", twins.nothing)
mma_commit = instruction("wgmma.commit_group.sync.aligned;", lambda: twins.commit("wgmma"))


def _finish_products(pending: int) -> None:
    block = emulator.block
    rows = np.arange(16) + (block.thread.index >> 5 & 3) * 16

    def multiply(lanes: list[Any]) -> None:
        for index, (_, at, a, b, keep, dtype, columns) in enumerate(lanes[0]):
            product = _read_matrix(a, rows, dtype) @ _read_matrix(b, np.arange(columns), dtype).T
            for lane, fragment in zip(lanes, accumulator_fragments(product), strict=True):
                sums = np.frombuffer(lane[index][0], np.float32, columns // 2, 4 * at)
                sums[:] = sums + fragment if keep else fragment

    block.meet_warp("wgmma", twins.groups_due("wgmma", pending), multiply)


@cache
def mma_waiter(pending: int, count: int) -> DeviceFunction:
    """`wait(sums, 0)` returns when all but the last `pending` committed groups are done.

    Naming the `count` sums keeps the compiler from reading them any earlier.
    """
    return instruction(
        f"wgmma.wait_group.sync.aligned {pending};",
        lambda sums, at: _finish_products(pending),
        sums=Span("f", count, written=True),
    )
