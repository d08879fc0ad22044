"""A pass with a footprint goes from the loaded box to the result, by a loop over its taps or by a sorting network."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from numba_convk import ptx
from numba_convk.dtypes import FLOAT64, INT32, DType
from numba_convk.filtering import evaluation
from numba_convk.filtering.boxes import Box, Tile, unflattener
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, elements, float64, int32
from numba_convk.ptx.assembly import Span, instruction
from numba_convk.ptx.recomputation import is_finite

MAX_NETWORK_TAPS = 81


@dataclass(frozen=True)
class Footprint:
    kind: str
    has_offsets: bool
    source: Box
    target: Box
    held: DType
    between: DType
    run: int
    threads: int
    network: tuple[int, ...] = ()
    """These are the offsets of the taps that a network sorts."""
    rank: int = 0


def tap_table(numbers: Any, offsets: Any) -> bytes:
    """After the count come all float64 numbers, then the offsets in the box, and then the numbers as float32."""
    with np.errstate(over="ignore"):
        parts = ([len(offsets)], "i8"), (numbers, "f8"), (offsets, "i4"), (numbers, "f4")
        return b"".join(np.asarray(*part).tobytes() for part in parts)


@cache
def output_finder(source: Box, target: Box) -> DeviceFunction:
    """`find(nth)` gives the address of an output's first tap, and its own."""
    rank = len(target.shape)
    source_at, source_strides = source.at, source.strides
    target_at, target_strides = target.at, target.strides
    unflatten = unflattener(target.shape)

    @device_function
    def find(nth: int) -> tuple[int, int]:
        indices = cuda.local.array(rank, int32)
        unflatten(nth, indices, 0)
        first, own = ptx.shared_base() + source_at, ptx.shared_base() + target_at
        for axis in range(rank):
            first += indices[axis] * source_strides[axis]
            own += indices[axis] * target_strides[axis]
        return int32(first), int32(own)

    return find


def _tap_loop(key: Footprint) -> DeviceFunction:
    run = key.run
    threads = key.threads
    count = math.prod(key.target.shape)
    is_linear, is_maximum = key.kind == "correlate", key.kind == "maximum"
    has_offsets = key.has_offsets
    is_unfused = is_linear and key.held == FLOAT64
    checks_floats = is_linear and not key.between.is_integer
    held = ptx.register_type(key.held)
    total_type = ptx.int64 if has_offsets else held
    find = output_finder(key.source, key.target)
    load, write = elements.reader(key.held, "shared"), elements.writer(FLOAT64 if has_offsets else key.held, "shared")
    offset_at, weight_at = elements.reader(INT32), elements.reader(key.held)
    add_offset = evaluation.offset_adder(key.between)
    value_of = elements.keyers(FLOAT64)[1]
    result_type = float64 if has_offsets else held
    read = device_function(lambda place, tap: float64(load(place[0] + offset_at(place[1] + 4 * tap, True), True)))
    slowly = evaluation.linear("correlate", read, True)

    @device_function
    def stage(tile: Tile, offsets: Registers, table: int) -> None:
        firsts = cuda.local.array(run, int32)
        totals = cuda.local.array(run, total_type)
        taps = offset_at(table, True)
        places = table + 8 + 8 * taps
        nth = int32(cuda.threadIdx.x)
        while nth < count:
            for i in range(run):
                firsts[i] = find(min(nth + i * threads, count - 1))[0]
                totals[i] = 0
            tap = int32(0)
            while tap < taps:
                offset = offset_at(places + 4 * tap, True)
                number = evaluation.number_at(table + 8 + 8 * tap, is_unfused or has_offsets)
                weight = weight_at(places + 4 * (taps + tap), is_linear and not is_unfused)
                for i in range(run):
                    value = load(firsts[i] + offset, True)
                    if is_linear:
                        totals[i] += ptx.rounded_product(value, number) if is_unfused else value * weight
                    else:
                        own = total_type(add_offset(value, number, tap == 0) if has_offsets else value)
                        totals[i] = own if tap == 0 else max(totals[i], own) if is_maximum else min(totals[i], own)
                tap = int32(tap + 1)
            for i in range(run):
                result = result_type(value_of(ptx.int64(totals[i])) if has_offsets else totals[i])
                if checks_floats and not is_finite(result):
                    result = result_type(slowly((firsts[i], places), taps, table + 8, 0))
                write(find(min(nth + i * threads, count - 1))[1], result, nth + i * threads < count)
            nth = int32(nth + run * threads)
        cuda.syncthreads()

    return stage


def _merge_exchanges(count: int) -> Iterator[tuple[int, int]]:
    """Yields the pairs that Batcher's merge exchange compares, which sorts any number of keys."""
    top = 1 << (count - 1).bit_length() >> 1
    bit = top
    while bit:
        limit, phase, distance = top, 0, bit
        while distance:
            yield from ((i, i + distance) for i in range(count - distance) if i & bit == phase)
            limit, phase, distance = limit // 2, bit, limit - bit
        bit //= 2


@cache
def selection(count: int, rank: int) -> list[tuple[int, int, bool, bool]]:
    """Lists the comparisons on which one rank depends, and whether their smaller and their larger key is needed."""
    needed = {rank}
    kept = []
    for low, high in reversed(list(_merge_exchanges(count))):
        if low in needed or high in needed:
            kept.append((low, high, low in needed, high in needed))
            needed |= {low, high}
    return kept[::-1]


@cache
def _selector(count: int, rank: int, held: DType) -> DeviceFunction:
    bits = 8 * held.size
    text = f".reg .b{bits} t; " + "".join(f".reg .b{bits} k{i}; mov.b{bits} k{i}, <keys.{i}>; " for i in range(count))
    for low, high, keeps_low, keeps_high in selection(count, rank):
        text += f"min.s{bits} t, k{low}, k{high}; " * keeps_low + f"max.s{bits} k{high}, k{low}, k{high}; " * keeps_high
        text += f"mov.b{bits} k{low}, t; " * keeps_low

    def twin(registers: Registers, at: int) -> int:
        keys: list[Any] = list(registers)
        for low, high, keeps_low, keeps_high in selection(count, rank):
            pair = keys[low], keys[high]
            keys[low], keys[high] = min(pair) if keeps_low else None, max(pair) if keeps_high else None
        return keys[rank]

    kind = elements.KINDS[held]
    return instruction(
        f"{{ {text}mov.b{bits} <result>, k{rank}; }}", twin, result=kind, pure=True, keys=Span(kind, count)
    )


def _network(key: Footprint) -> DeviceFunction:
    threads = key.threads
    count = math.prod(key.target.shape)
    places = key.network
    taps = len(places)
    held = ptx.register_type(key.held)
    find = output_finder(key.source, key.target)
    select = _selector(taps, key.rank, key.held)
    load, write = elements.reader(key.held, "shared"), elements.writer(key.held, "shared")

    @device_function
    def stage(tile: Tile, offsets: Registers, table: int) -> None:
        keys = cuda.local.array(taps, held)
        nth = int32(cuda.threadIdx.x)
        while nth < count:
            first, own = find(nth)
            for tap in range(taps):
                keys[tap] = load(first + places[tap], True)
            write(own, select(keys, 0), True)
            nth = int32(nth + threads)
        cuda.syncthreads()

    return stage


@cache
def footprint_stage(key: Footprint) -> DeviceFunction:
    """`stage(tile, offsets, table)` fills the target box."""
    return _network(key) if key.network else _tap_loop(key)
