"""In `unit`, a thread gives one output straight from global memory. Its few kernels serve all sizes and modes."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.filtering import evaluation, values
from numba_convk.filtering.jobs import ARRAYS, IN_SOURCE, Addresses, Constants, Edge, Ending, Job
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Divisor, cuda, device_function, elements, flat, float64
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.tensor import Tensor, needs_64_bit_indices

NORM_THREADS = 128


@dataclass(frozen=True)
class UnitKey:
    kind: str
    is_ordering: bool
    has_offsets: bool
    source: DType
    between: DType
    ending: Ending
    axes: int
    rank: int
    threads: int
    index64: bool


class Taps(NamedTuple):
    edges: tuple[Edge, ...]
    counts: tuple[Divisor, ...]
    total: int
    numbers: Any
    detail: int
    fill: int


@cache
def _tap_reader(source: DType, dtype: DType, is_ordering: bool, axes: int, index64: bool) -> DeviceFunction:
    """A place has the address at index 0 of the filtered axes, the offsets with the output's indices, and the taps."""
    load = elements.reader(source)
    cast = elements.caster(source, dtype)
    fill_of = values.fill_reader(dtype) if is_ordering else ptx.float64_of_bits
    place_of = values.placer(index64)
    divide = ptx.divider(False)

    @device_function
    def read(place: Any, tap: int) -> Any:
        address, offsets, taps = place
        rest = ptx.int32(tap)
        is_fill = False
        for axis in range(axes - 1, -1, -1):
            own = rest
            if axis > 0:
                rest, own = divide(rest, taps.counts[axis])
            offset, is_outside = place_of(taps.edges[axis], offsets[ARRAYS + axis] - taps.edges[axis].before + own)
            address += offset
            is_fill |= is_outside
        return fill_of(taps.fill) if is_fill else cast(load(address, True))

    return read


@cache
def filter_unit(key: UnitKey) -> Any:
    threads = key.threads
    count = ARRAYS + key.axes
    between = key.between
    dtype = between if key.is_ordering else FLOAT64
    index = ptx.index_type(key.index64)
    find = flat.offset_finder(key.rank, count, key.index64)
    read = _tap_reader(key.source, dtype, key.is_ordering, key.axes, key.index64)
    if key.kind == "rank":
        evaluate = evaluation.ranked(read, dtype)
    elif key.is_ordering:
        evaluate = evaluation.extreme(key.kind, read, dtype, key.has_offsets)
    else:
        evaluate = evaluation.linear(key.kind, read, not between.is_integer)
    narrow = elements.caster(FLOAT64 if key.has_offsets else dtype, key.ending.value)
    finish = values.finisher(key.ending)

    @cuda.jit
    def kernel(steps: Any, outputs: int, addresses: Addresses, taps: Taps) -> None:
        nth = cuda.blockIdx.x * threads + cuda.threadIdx.x
        if nth >= outputs:
            return
        offsets = cuda.local.array(count, index)
        find(steps, nth, offsets)
        value = evaluate((addresses.source + offsets[IN_SOURCE], offsets, taps), taps.total, taps.numbers, taps.detail)
        finish(addresses, offsets, narrow(value), True)

    return kernel


def unit_launch(job: Job, threads: int, constants: Constants) -> Launch:
    (one,) = job.passes
    numbered = [window.axis for window in one.windows]
    axes = []
    for (extent, strides), axis in job.axes():
        own = [0 if axis is not None and array == IN_SOURCE else stride for array, stride in enumerate(strides)]
        axes.append(flat.Axis(extent, (*own, *(int(axis == other) for other in numbered))))
    steps = flat.steps_of(axes, job.index64)
    taps = Taps(
        tuple(job.edge(window.axis, window.before, window.mode) for window in one.windows),
        tuple(ptx.divisor(window.taps, False) for window in one.windows),
        one.taps,
        constants.add(one.content),
        one.rank or one.symmetry,
        job.fill_bits,
    )
    key = UnitKey(
        one.kind,
        one.is_ordering,
        one.has_offsets,
        job.source.dtype,
        job.between,
        job.ending,
        len(numbered),
        len(steps),
        threads,
        job.index64,
    )
    size = job.target.size
    return Launch(Kernel(filter_unit, key, threads), ceil_div(size, threads), (steps, size, job.addresses, taps))


@cache
def filter_norm(key: tuple[DType, int, int, bool]) -> Any:
    """The root of a complex number is the one whose real part is not negative."""
    part, count, rank, index64 = key
    size = part.size
    index = ptx.index_type(index64)
    find = flat.offset_finder(rank, 2, index64)
    read, write = elements.reader(part), elements.writer(part)
    root = elements.square_root(FLOAT64)

    @cuda.jit
    def kernel(steps: Any, outputs: int, sources: Any, out: int) -> None:
        nth = cuda.blockIdx.x * NORM_THREADS + cuda.threadIdx.x
        if nth >= outputs:
            return
        offsets = cuda.local.array(2, index)
        find(steps, nth, offsets)
        real = imaginary = 0.0
        for term in range(count):
            x, y = (
                float64(read(sources[term] + offsets[1], True)),
                float64(read(sources[term] + offsets[1] + size, True)),
            )
            real += x * x - y * y
            imaginary += 2.0 * x * y
        larger = root((root(real * real + imaginary * imaginary) + abs(real)) / 2.0)
        smaller = abs(imaginary) / (2.0 * larger) if larger != 0.0 else 0.0
        upward = smaller if real >= 0.0 else larger
        write(out + offsets[0], larger if real >= 0.0 else smaller, True)
        write(out + offsets[0] + size, -upward if imaginary < 0.0 else upward, True)

    return kernel


def norm_launch(sources: list[Tensor], out: Tensor) -> Launch:
    index64 = needs_64_bit_indices([out, *sources])
    order = out.memory_order(range(len(out.shape)))
    steps = flat.steps_of([flat.Axis(out.shape[a], (out.strides[a], sources[0].strides[a])) for a in order], index64)
    kernel = Kernel(filter_norm, (out.dtype.part, len(sources), len(steps), index64), NORM_THREADS)
    return Launch(
        kernel, ceil_div(out.size, NORM_THREADS), (steps, out.size, tuple(one.pointer for one in sources), out.pointer)
    )
