"""Copies an operand into the one form that the GEMM kernels read: channels-last, aligned, with its padding made.

This is a copy of about the operand's own size. No element is repeated per tap.

No copy releases the next kernel early. Its blocks would go to whichever multiprocessors come free first, and then
neither spread evenly nor lie beside the blocks whose loads they share.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.index_maps import Sliding, border_rule, sliding_of, unflattener
from numba_convk.convolution.pointwise.prologue import Prologue, PrologueKey, transformer
from numba_convk.convolution.problem import Window
from numba_convk.dtypes import DType
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Divisor, cuda, device_function
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.tensor import VECTOR_BYTES, Tensor, needs_64_bit_indices, widest_vector

THREADS = 128
RUNS_PER_THREAD = 4


@dataclass(frozen=True)
class Packing:
    """`target` is a dense `source`, with `margins` (before, after) per spatial axis and zeros for added channels."""

    source: Tensor
    target: Tensor
    margins: tuple[tuple[int, int], ...]
    padding_mode: str = "zeros"
    pairs_offset: int = 0
    """This is `Gemm.pairs_offset`."""
    prologue: Prologue | None = None


@dataclass(frozen=True)
class PackKey:
    dtype: DType
    stored: DType
    rank: int
    index64: bool
    padding_mode: str
    run: int
    """One store covers this many channels."""
    vector: int
    """One load covers this many channels."""
    pixel_lanes: int
    split_float32: bool
    prologue: PrologueKey | None


class PackJob(NamedTuple):
    source: Sliding
    target: Any
    pairs_offset: int
    channels: int
    runs: Divisor
    """A pixel of the target has this many runs."""
    pixels: int
    first_block: int


@cache
def _packer(key: PackKey) -> DeviceFunction:
    rank = key.rank
    run = key.run
    vector = key.vector
    lanes = key.pixel_lanes
    run_bytes = key.run * key.stored.size
    real = ptx.accumulator_type(key.dtype)
    index = ptx.index_type(key.index64)
    count = RUNS_PER_THREAD * key.run
    divide = ptx.divider(key.index64)
    unflatten = unflattener(rank, key.index64)
    source = border_rule(key.padding_mode, key.index64)
    load = ptx.loader(key.dtype, vector, guarded=True)
    store = ptx.operand_storer(key.stored, run, key.split_float32)
    has_prologue = key.prologue is not None
    transform = transformer(key.prologue, key.dtype, vector, key.index64)

    @device_function
    def pack(job: PackJob) -> None:
        x = job.source
        position = cuda.local.array(rank, index)
        values = cuda.local.array(count, real)
        places = cuda.local.array(RUNS_PER_THREAD, index)
        # All loads come before the first store, so that they are in flight together.
        for i in range(RUNS_PER_THREAD):
            item = ((cuda.blockIdx.x - job.first_block) * RUNS_PER_THREAD + i) * THREADS + cuda.threadIdx.x
            band, nth = divide(item // lanes, job.runs)
            pixel = index(band * lanes + item % lanes)
            found = pixel < index(job.pixels)
            places[i] = index(pixel * job.runs.value + nth if found else -1)
            image = unflatten(pixel, x.outputs, position)
            offset = image * x.view.image + nth * run * x.view.channel
            for axis in range(rank):
                at, there = source(index(position[axis] - x.axes[axis].before), x.axes[axis])
                offset = offset + at * x.view.space[axis]
                found = found & there
            for j in range(0, run, vector):
                inside = found & (index(nth * run + j) < index(job.channels))
                load(values, i * run + j, x.view.address + index(offset + j * x.view.channel), inside)
                if has_prologue:
                    transform(values, i * run + j, x.prologue, image, nth * run + j, inside, inside)
        for i in range(RUNS_PER_THREAD):
            store(job.target + places[i] * run_bytes, job.pairs_offset, values, i * run, places[i] >= 0)

    return pack


@cache
def conv_pack(keys: tuple[PackKey, PackKey]) -> Any:
    pack_first, pack_second = map(_packer, keys)

    @cuda.jit
    def kernel(first: PackJob, second: PackJob) -> None:
        ptx.wait_for_previous_kernel()
        if cuda.blockIdx.x < second.first_block:
            pack_first(first)
        else:
            pack_second(second)

    return kernel


def _job(packing: Packing, first_block: int) -> tuple[PackKey, PackJob, int]:
    source = packing.source
    target = packing.target
    windows = [Window(size, 1, 1, 1, *margin) for size, margin in zip(source.shape[1:-1], packing.margins, strict=True)]
    index64 = needs_64_bit_indices((source, target))
    pixels = math.prod(target.shape[:-1])
    run = math.gcd(target.shape[-1], VECTOR_BYTES // target.dtype.size)
    vector = widest_vector(run, source)
    lanes = 16 if source.last_axis_is_outer else 1
    runs = target.shape[-1] // run
    sliding = sliding_of(source, windows, packing.padding_mode, index64)
    prologue = packing.prologue
    return (
        PackKey(
            source.dtype,
            target.dtype,
            len(windows),
            index64,
            packing.padding_mode,
            run,
            vector,
            lanes,
            packing.pairs_offset > 0,
            prologue.key(vector) if prologue else None,
        ),
        PackJob(
            sliding._replace(prologue=prologue.argument()) if prologue else sliding,
            target.pointer,
            packing.pairs_offset,
            source.shape[-1],
            ptx.divisor(runs, index64),
            pixels,
            first_block,
        ),
        first_block + ceil_div(ceil_div(pixels, lanes) * lanes * runs, THREADS * RUNS_PER_THREAD),
    )


def pack_launch(packings: Sequence[Packing]) -> Launch:
    """One launch makes one or two copies."""
    first_key, first, blocks = _job(packings[0], 0)
    second_key, second, end = _job(packings[-1], blocks)
    kernel = Kernel(conv_pack, (first_key, second_key), THREADS)
    return Launch(kernel, end if len(packings) > 1 else blocks, (first, second))
