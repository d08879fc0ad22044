"""Binary morphology packs the elements along one axis into words, works on those, and unpacks the result.

Iterations run in one launch. Blocks take tickets for the parts of each, and a part waits until the iteration before has
ended. A ticket's holder is running, so that wait ends however few blocks fit the GPU.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from numba_convk import ptx
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import INT32, INT64, UINT8, DType
from numba_convk.filtering.jobs import Constants
from numba_convk.filtering.steps import INPUT, OUT, SECOND, Binary, Erosion, FilterProblem
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, atomics, cuda, device_function, elements, flat, int32, int64
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.tensor import Tensor, Workspace, dense_strides, needs_64_bit_indices

WORDS_PER_WARP = 8
MIN_PACKED_EXTENT = 16
MIN_UNSETTLED_ITERATIONS = 1 << 16
"""A structure without its centre may never settle. It stops after this many iterations, or more on a longer array."""

_TICKETS, _DONE, _CHANGED = 0, 8, 16
"""These counters steer an iteration. The last is 1 more than the latest iteration that changed anything."""

_COUNTER_WORDS = 3


class Rows(NamedTuple):
    """A warp takes a few words of a row. The steps give the row's two offsets, and the warp's first word."""

    warps: int
    array: Any
    stride: int
    extent: int
    words: Any


@dataclass(frozen=True)
class Packing:
    dtype: DType
    rank: int
    threads: int
    index64: bool


@cache
def binary_pack(key: Packing) -> Any:
    """The bits past the end of a row are the border. The first threads also clear the counters."""
    threads = key.threads
    index = ptx.index_type(key.index64)
    held = ptx.register_type(elements.holder_of(key.dtype))
    find = flat.offset_finder(key.rank, 3, key.index64)
    read, write, write_counter = elements.reader(key.dtype), elements.writer(INT32), elements.writer(INT64)

    @cuda.jit
    def kernel(steps: Any, rows: Rows, border: int, keeps: int, flips: int, counters: int, counter_count: int) -> None:
        thread = cuda.blockIdx.x * threads + cuda.threadIdx.x
        write_counter(counters + 8 * thread, 0, thread < counter_count)
        if thread >> 5 >= rows.warps:
            return
        lane = cuda.threadIdx.x & 31
        offsets = cuda.local.array(3, index)
        loaded = cuda.local.array(WORDS_PER_WARP, held)
        find(steps, thread >> 5, offsets)
        for nth in range(WORDS_PER_WARP):
            at = index(32 * (offsets[2] + nth) + lane)
            loaded[nth] = read(rows.array + index(offsets[0] + at * rows.stride), at < index(rows.extent))
        own = int32(0)
        for nth in range(WORDS_PER_WARP):
            first = index(32 * (offsets[2] + nth))
            if first < index(rows.extent):
                bit = ((loaded[nth] != 0) & keeps) ^ flips if index(first + lane) < index(rows.extent) else border
                word = ptx.ballot(bit)
                own = word if lane == nth else own
        inside = (lane < WORDS_PER_WARP) & (32 * (offsets[2] + lane) < rows.extent)
        write(rows.words + offsets[1] + 4 * (offsets[2] + lane), own, inside)

    return kernel


@cache
def binary_unpack(key: Packing) -> Any:
    threads = key.threads
    index = ptx.index_type(key.index64)
    find = flat.offset_finder(key.rank, 3, key.index64)
    read, write = elements.reader(INT32), elements.writer(key.dtype)
    cast = elements.caster(UINT8, key.dtype)

    @cuda.jit
    def kernel(steps: Any, rows: Rows) -> None:
        thread = cuda.blockIdx.x * threads + cuda.threadIdx.x
        if thread >> 5 >= rows.warps:
            return
        lane = cuda.threadIdx.x & 31
        offsets = cuda.local.array(3, index)
        words = cuda.local.array(WORDS_PER_WARP, int32)
        find(steps, thread >> 5, offsets)
        for nth in range(WORDS_PER_WARP):
            words[nth] = read(rows.words + offsets[1] + 4 * (offsets[2] + nth), 32 * (offsets[2] + nth) < rows.extent)
        for nth in range(WORDS_PER_WARP):
            at = index(32 * (offsets[2] + nth) + lane)
            write(
                rows.array + index(offsets[0] + at * rows.stride),
                cast(int32(words[nth] >> lane & 1)),
                at < index(rows.extent),
            )

    return kernel


class Structure(NamedTuple):
    """An element of the table has a distance along each axis, a shift in bits, a negation and an offset in words."""

    extents: tuple[int, ...]
    table: Any
    elements: int
    border: int
    negates: int
    tail: int
    """These bits of a row's last word lie past its end."""
    mask: Any
    words: int


@cache
def _word_eroder(axes: int, rank: int, index64: bool) -> DeviceFunction:
    """`erode(steps, structure, source, target, nth)` writes one word, and says whether it has changed."""
    entry_bytes = 4 * (axes + 3)
    index = ptx.index_type(index64)
    find = flat.offset_finder(rank, axes, index64)
    entry_at = elements.reader(INT32)
    read, write = elements.reader(INT32, "global"), elements.writer(INT32)

    @device_function
    def erode(steps: Any, structure: Structure, source: int, target: int, nth: int) -> bool:
        indices = cuda.local.array(axes, index)
        find(steps, nth, indices)
        border = int32(structure.border)
        width = index(structure.extents[axes - 1])
        result = int32(-1)
        for element in range(structure.elements):
            entry = structure.table + element * entry_bytes
            has_row = True
            for axis in range(axes - 1):
                at = index(indices[axis] + entry_at(entry + 4 * axis, True))
                has_row &= (at >= 0) & (at < index(structure.extents[axis]))
            column = index(indices[axes - 1] + entry_at(entry + 4 * axes - 4, True))
            shift = entry_at(entry + 4 * axes, True)
            address = source + 4 * (nth + entry_at(entry + 4 * axes + 8, True))
            has_low = has_row & (column >= 0) & (column < width)
            has_high = has_row & (shift != 0) & (column >= -1) & (column < index(width - 1))
            low, high = read(address, has_low), read(address + 4, has_high)
            word = elements.funnel_shift(low if has_low else border, high if has_high else border, shift)
            result = int32(result & (word ^ entry_at(entry + 4 * axes + 4, True)))
        old = read(source + 4 * nth, True)
        may_change = read(structure.mask + 4 * nth, True) if structure.mask else int32(-1)
        may_change = int32(may_change & ~structure.tail) if indices[axes - 1] == width - 1 else may_change
        changes = int32((result ^ structure.negates ^ old) & may_change)
        write(target + 4 * nth, old ^ changes, True)
        return bool(changes != 0)

    return erode


@cache
def binary_step(key: tuple[int, int, int, bool]) -> Any:
    axes, rank, threads, index64 = key
    erode = _word_eroder(axes, rank, index64)

    @cuda.jit
    def kernel(steps: Any, structure: Structure, source: int, target: int) -> None:
        nth = cuda.blockIdx.x * threads + cuda.threadIdx.x
        if nth < structure.words:
            erode(steps, structure, source, target, nth)

    return kernel


@cache
def binary_iterate(key: tuple[int, int, int, bool]) -> Any:
    """The two arrays take turns. Once an iteration has changed nothing, they are equal."""
    axes, rank, threads, index64 = key
    erode = _word_eroder(axes, rank, index64)
    load, keep = elements.reader(INT64, "shared"), elements.writer(INT64, "shared")

    @cuda.jit
    def kernel(steps: Any, structure: Structure, first: int, second: int, counters: int, iterations: int) -> None:
        ticket_at, changed_at = ptx.shared_base(), ptx.shared_base() + 8
        parts = int64(cuda.gridDim.x)
        while True:
            if cuda.threadIdx.x == 0:
                ticket = atomics.take_ticket(counters + _TICKETS)
                iteration = ticket // parts
                if iteration < iterations:
                    while atomics.peek(counters + _DONE) < iteration * parts:
                        pass
                    atomics.fence()
                has_settled = iteration < iterations and atomics.peek(counters + _CHANGED) < iteration
                atomics.add(counters + _DONE, 1, has_settled)
                keep(ticket_at, -1 if has_settled or iteration >= iterations else ticket, True)
                keep(changed_at, 0, True)
            cuda.syncthreads()
            ticket = load(ticket_at, True)
            if ticket < 0:
                return
            iteration = ticket // parts
            source, target = (second, first) if iteration & 1 else (first, second)
            for nth in range(
                (ticket - iteration * parts) * threads + cuda.threadIdx.x, structure.words, parts * threads
            ):
                keep(changed_at, 1, erode(steps, structure, source, target, nth))
            cuda.syncthreads()
            if cuda.threadIdx.x == 0:
                atomics.maximum(counters + _CHANGED, iteration + 1, load(changed_at, True))
                atomics.fence()
                atomics.add(counters + _DONE, 1, True)

    return kernel


@dataclass(frozen=True, eq=False)
class PackedConfig(Config):
    strategy = "packed"
    warps: int
    resident: int
    """An iteration has this many blocks for each multiprocessor."""


class _Words:
    """The words have the output's memory order, with the packed axis last."""

    def __init__(self, out: Tensor, threads: int, index64: bool) -> None:
        order = out.memory_order(range(len(out.shape)))
        long_enough = [axis for axis in order if out.shape[axis] >= MIN_PACKED_EXTENT]
        self.axis = long_enough[-1] if long_enough else max(reversed(order), key=out.shape.__getitem__)
        self.order = [*(axis for axis in order if axis != self.axis), self.axis]
        self.extent = out.shape[self.axis]
        self.shape = [*(out.shape[axis] for axis in self.order[:-1]), ceil_div(self.extent, 32)]
        self.strides = dense_strides(self.shape, 1)
        self.count = math.prod(self.shape)
        self.threads = threads
        self.index64 = index64

    def conversion(self, factory: Any, tensor: Tensor, words: Tensor, *others: Any) -> Launch:
        outer = zip(self.order[:-1], self.strides, strict=False)
        axes = [flat.Axis(tensor.shape[axis], (tensor.strides[axis], 4 * stride, 0)) for axis, stride in outer]
        axes.append(flat.Axis(ceil_div(self.shape[-1], WORDS_PER_WARP), (0, 0, WORDS_PER_WARP)))
        steps = flat.steps_of(axes, self.index64)
        rows = Rows(
            math.prod(axis.extent for axis in axes),
            tensor.pointer,
            tensor.strides[self.axis],
            self.extent,
            words.pointer,
        )
        kernel = Kernel(factory, Packing(tensor.dtype, len(steps), self.threads, self.index64), self.threads)
        return Launch(kernel, ceil_div(32 * rows.warps, self.threads), (steps, rows, *others))

    def table(self, erosion: Erosion) -> tuple[list[int], bytes]:
        """Returns the places of the axes along which the structure reaches, and its table."""
        offsets = np.array(erosion.offsets, np.int64).reshape(-1, len(self.order))[:, self.order]
        offsets[:, -1], shifts = np.divmod(offsets[:, -1], 32)
        reached = [*np.flatnonzero(offsets[:, :-1].any(0)).tolist(), len(self.order) - 1]
        distances = np.clip(offsets, -np.array(self.shape) - 1, self.shape) @ self.strides
        columns = [offsets[:, reached], shifts, -np.array(erosion.negated, np.int64), distances]
        return reached, np.column_stack(columns).astype(np.int32).tobytes()


def _iterations(erosion: Erosion, shape: Sequence[int]) -> int:
    if erosion.iterations:
        return erosion.iterations
    size = math.prod(shape)
    return (
        size + 1
        if (0,) * len(shape) in erosion.offsets
        else min(4 * size, max(MIN_UNSETTLED_ITERATIONS, 2 * sum(shape)))
    )


class Packed(Strategy[FilterProblem, PackedConfig]):
    name = "packed"

    def search_space(self, call: Call[FilterProblem]) -> dict[str, Sequence[Any]]:
        return {"warps": (2, 4, 8, 16, 32), "resident": (1, 2, 4)}

    def shortlist(self, call: Call[FilterProblem]) -> Iterator[PackedConfig]:
        yield PackedConfig(8 if call.tensor(OUT).size > 32 * 256 else 1, 4)

    def estimate(self, call: Call[FilterProblem], config: PackedConfig) -> float:
        return 1  # No other strategy competes.

    def schedule(self, call: Call[FilterProblem], config: PackedConfig) -> Schedule:
        (binary,) = call.problem.steps
        assert isinstance(binary, Binary)
        input, mask, out = call.tensor(INPUT), call.tensors[SECOND], call.tensor(OUT)
        threads = 32 * config.warps
        index64 = needs_64_bit_indices(call.tensors, (extent + 1024 for extent in out.shape))
        words = _Words(out, threads, index64)
        call.limits.require("words of packed bits", words.count, 1 << 29)
        workspace, constants = Workspace(), Constants()
        source, target = (workspace.take((words.count,), INT32) for _ in range(2))
        counters = workspace.take((len(binary.erosions), _COUNTER_WORDS), INT64)
        border = int(binary.border)
        holes = int(binary.fills_holes)
        launches = [
            words.conversion(binary_pack, input, source, border, 1 - holes, holes, counters.pointer, counters.size)
        ]
        mask = input if holes else mask
        mask_words = mask and workspace.take((words.count,), INT32)
        if mask and mask_words:
            launches.append(words.conversion(binary_pack, mask, mask_words, 0, 1, holes, 0, 0))
        for nth, erosion in enumerate(binary.erosions):
            reached, table = words.table(erosion)
            axes = [
                flat.Axis(extent, tuple(int(at == one) for one in reached)) for at, extent in enumerate(words.shape)
            ]
            steps = flat.steps_of(axes, index64)
            structure = Structure(
                tuple(words.shape[at] for at in reached),
                constants.add(table),
                len(erosion.offsets),
                -border,
                -erosion.negates,
                -(1 << words.extent % 32) if words.extent % 32 else 0,
                mask_words.pointer if mask_words else 0,
                words.count,
            )
            key = len(reached), len(steps), threads, index64
            arguments = steps, structure, source.pointer, target.pointer
            blocks = ceil_div(words.count, threads)
            iterations = _iterations(erosion, out.shape)
            if iterations == 1:
                launches.append(Launch(Kernel(binary_step, key, threads), blocks, arguments))
            else:
                own = counters.sliced((nth,), (1, _COUNTER_WORDS)).pointer
                blocks = min(blocks, config.resident * call.limits.multiprocessors)
                launches.append(
                    Launch(Kernel(binary_iterate, key, threads, shared_bytes=16), blocks, (*arguments, own, iterations))
                )
            if iterations % 2:
                source, target = target, source
        launches.append(words.conversion(binary_unpack, out, source))
        nbytes = workspace.nbytes
        return Schedule(tuple(launches), nbytes, tables_bytes=nbytes, overlaps=False, constant=constants.content)
