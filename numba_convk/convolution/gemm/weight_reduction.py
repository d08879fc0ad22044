"""Adds up a weight gradient's split-K slices and puts the taps innermost, as PyTorch's default format has them.

The common reduction would write parts of sectors, which takes the L2 cache several times as long as whole ones.
"""

import math
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dtypes import FLOAT32, DType
from numba_convk.integers import ceil_div
from numba_convk.ptx import Divisor, accumulation, cuda, float32
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.tensor import Tensor

THREADS = 128
CHANNELS = 32
"""A block takes all taps of this many channels of one filter."""

RUN = 4
LOADS_IN_FLIGHT = 4
MAX_TAPS = 343
MAX_SPLITS = 16
"""With more, the loads count most, and the common reduction shares them among more threads."""

_LANES = CHANNELS // RUN


class Rows(NamedTuple):
    partials: Any
    strides: tuple[int, ...]
    """These lead to the next slice, filter and tap."""
    splits: int
    taps: int
    channels: int
    blocks: Divisor
    """This many blocks share a filter."""
    out: Any
    pitch: int


@cache
def conv_weight_reduce(key: tuple[DType, DType]) -> Any:
    stored, dtype = key
    stored_size = stored.size
    size = dtype.size
    count = LOADS_IN_FLIGHT * RUN
    divide = ptx.divider(False)
    clear = accumulation.clearer(RUN)
    load = ptx.loader(stored, RUN, "global", guarded=True)
    stage = ptx.storer(FLOAT32, 1, "shared")
    unstage = ptx.loader(FLOAT32, RUN, "shared")
    store = ptx.storer(dtype, RUN)

    @cuda.jit
    def kernel(rows: Rows) -> None:
        thread = cuda.threadIdx.x & THREADS - 1
        line, block = divide(cuda.blockIdx.x, rows.blocks)
        first = block * CHANNELS
        channels = min(rows.channels - first, CHANNELS)
        own = thread % _LANES * RUN
        sums = cuda.local.array(RUN, float32)
        loaded = cuda.local.array(count, float32)
        ptx.wait_for_previous_kernel()
        for tap in range(thread // _LANES, rows.taps, THREADS // _LANES):
            source = rows.partials + line * rows.strides[1] + tap * rows.strides[2] + stored_size * (first + own)
            clear(sums)
            for split in range(0, rows.splits, LOADS_IN_FLIGHT):
                for i in range(LOADS_IN_FLIGHT):
                    inside = (own < channels) & (split + i < rows.splits)
                    load(loaded, i * RUN, source + (split + i) * rows.strides[0], inside)
                for i in range(count):
                    sums[i % RUN] += loaded[i]
            for i in range(RUN):
                stage(ptx.shared_base() + 4 * ((own + i) * rows.taps + tap), sums, i)
        cuda.syncthreads()
        for at in range(thread * RUN, channels * rows.taps, THREADS * RUN):
            unstage(sums, 0, ptx.shared_base() + 4 * at)
            store(rows.out + line * rows.pitch + (first * rows.taps + at) * size, sums, 0)

    return kernel


def _rows_of(out: Tensor) -> Tensor | None:
    last = len(out.shape) - 1
    return out.permuted((0, last, *range(1, last))).merged(1, last + 1)


def can_reorder(out: Tensor) -> bool:
    rows = _rows_of(out)
    is_small = out.dtype.size <= FLOAT32.size and math.prod(out.shape[1:-1]) <= MAX_TAPS
    return bool(rows and rows.takes_vectors(RUN)) and out.last_axis_is_outer and out.shape[-1] % RUN == 0 and is_small


def weight_reduce_launch(partials: Tensor, out: Tensor) -> Launch | None:
    """`partials` has an axis of slices and then those of `out`. Gives None unless this kernel suits the two."""
    source = partials.merged(2, len(out.shape))
    rows = _rows_of(out)
    if not (source and rows and can_reorder(out) and source.takes_vectors(RUN) and source.shape[0] <= MAX_SPLITS):
        return None
    splits, filters, taps, channels = source.shape
    blocks = ceil_div(channels, CHANNELS)
    arguments = Rows(
        source.pointer,
        source.strides[:3],
        splits,
        taps,
        channels,
        ptx.divisor(blocks, False),
        rows.pointer,
        rows.strides[0],
    )
    kernel = Kernel(conv_weight_reduce, (source.dtype, out.dtype), THREADS, shared_bytes=4 * CHANNELS * taps)
    return Launch(kernel, filters * blocks, (arguments,))
