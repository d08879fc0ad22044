"""A large rank filter costs the side of its window, not the area, whatever the dtype.

The block sorts its box once, so that each element has a rank of its own. A thread slides along one axis with a bit for
each rank that its window holds. It flips only the bits of the elements that enter and leave, and the answer moves
little.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numba_convk import ptx
from numba_convk.dtypes import INT32, UINT16, DType
from numba_convk.filtering.boxes import Box, Tile, unflattener
from numba_convk.integers import ceil_div, power_of_two_above
from numba_convk.ptx import DeviceFunction, Registers, atomics, cuda, device_function, elements, int32

MAX_SORTED = 1 << 16
EXCHANGES_IN_FLIGHT = 4


@dataclass(frozen=True)
class Ranking:
    source: Box
    target: Box
    axis: int
    held: DType
    threads: int

    @property
    def count(self) -> int:
        """Counts the keys that are sorted. Those past the box, and in its padding, are in no window."""
        return max(power_of_two_above(self.source.nbytes // self.held.size), 64)

    @property
    def places_at(self) -> int:
        return self.target.at + ceil_div(self.target.nbytes, 16) * 16

    @property
    def ranks_at(self) -> int:
        return self.places_at + 2 * self.count

    @property
    def bits_at(self) -> int:
        return self.ranks_at + 2 * self.count

    @property
    def end(self) -> int:
        return self.bits_at + self.threads * self.count // 8


def sliding_table(used: NDArray[np.bool_], strides: list[int], axis: int, rank: int) -> bytes:
    """After the rank and two counts come the offsets of all taps, and then those that leave and enter, in pairs."""
    padded = np.pad(used, [(int(other == axis),) * 2 for other in range(used.ndim)]).astype(np.int8)
    changes = np.diff(padded, axis=axis)
    taps, leaving, entering = (np.argwhere(where) @ strides for where in (used, changes > 0, changes < 0))
    return (
        np.concatenate([[rank, len(taps), len(leaving)], taps, np.stack([leaving, entering], 1).ravel()])
        .astype(np.int32)
        .tobytes()
    )


def _sorter(key: Ranking) -> DeviceFunction:
    """`sort()` puts the keys in order with a bitonic network, and writes each element's rank."""
    count = key.count
    threads = key.threads
    size = key.held.size
    keys_at, places_at, ranks_at = key.source.at, key.places_at, key.ranks_at
    in_flight = max(min(EXCHANGES_IN_FLIGHT, count // 2 // threads), 1)
    pair_count = 2 * in_flight
    held = ptx.register_type(key.held)
    load, write = elements.reader(key.held, "shared"), elements.writer(key.held, "shared")
    load_place, write_place = elements.reader(UINT16, "shared"), elements.writer(UINT16, "shared")
    fresh = ptx.refresher(False)

    @device_function
    def exchange(first: int, length: int, distance: int) -> None:
        shared = ptx.shared_base()
        keys = cuda.local.array(pair_count, held)
        places = cuda.local.array(pair_count, int32)
        for nth in range(pair_count):
            pair = first + nth // 2 * threads
            at = 2 * pair - (pair & distance - 1) + nth % 2 * distance
            keys[nth], places[nth] = (
                load(shared + keys_at + at * size, True),
                load_place(shared + places_at + 2 * at, True),
            )
        for nth in range(pair_count):
            pair = first + nth // 2 * threads
            at = 2 * pair - (pair & distance - 1) + nth % 2 * distance
            swaps = (keys[nth & -2] > keys[nth | 1]) == (at & length == 0)
            write(shared + keys_at + at * size, keys[nth ^ 1], swaps)
            write_place(shared + places_at + 2 * at, places[nth ^ 1], swaps)

    @device_function
    def sort() -> None:
        shared = ptx.shared_base()
        for at in range(cuda.threadIdx.x, count, threads):
            write_place(shared + places_at + 2 * at, at, True)
        cuda.syncthreads()
        length = fresh(2)
        while length <= count:
            distance = int32(length >> 1)
            while distance > 0:
                first = int32(cuda.threadIdx.x)
                while first < count // 2:
                    exchange(first, length, distance)
                    first = int32(first + in_flight * threads)
                cuda.syncthreads()
                distance = int32(distance >> 1)
            length = int32(2 * length)
        for at in range(cuda.threadIdx.x, count, threads):
            write_place(shared + ranks_at + 2 * load_place(shared + places_at + 2 * at, True), at, True)
        cuda.syncthreads()

    return sort


@cache
def ranking_stage(key: Ranking) -> DeviceFunction:
    """`stage(tile, offsets, table)` fills the target box."""
    threads = key.threads
    size = key.held.size
    shape = key.target.shape
    axes = len(shape)
    axis = key.axis
    length = shape[axis]
    segment = ceil_div(length, max(threads * length // math.prod(shape), 1))
    order = (axis, *(other for other in range(axes) if other != axis))
    items = (ceil_div(length, segment), *(shape[other] for other in order[1:]))
    count = math.prod(items)
    words = key.count // 32
    word_step = 4 * threads
    rank_strides = tuple(2 * key.source.strides[other] // size for other in order)
    target_strides = tuple(key.target.strides[other] for other in order)
    rank_step, target_step, target_at = rank_strides[0], target_strides[0], key.target.at
    keys_at, ranks_at, bits_at = key.source.at, key.ranks_at, key.bits_at
    sort = _sorter(key)
    unflatten = unflattener(items)
    fresh = ptx.refresher(False)
    entry_at = elements.reader(INT32)
    load, write = elements.reader(key.held, "shared"), elements.writer(key.held, "shared")
    load_rank = elements.reader(UINT16, "shared")
    load_word, write_word = elements.reader(INT32, "shared"), elements.writer(INT32, "shared")

    @device_function
    def flip(bits: int, ranks: int, entry: int, word: int) -> int:
        """Says whether the element lies in a word before the present one."""
        rank = load_rank(ranks + entry_at(entry, True), True)
        atomics.flip_shared(bits + (rank >> 5) * word_step, 1 << (rank & 31))
        return int32(rank >> 5 < word)

    @device_function
    def stage(tile: Tile, offsets: Registers, table: Any) -> None:
        indices = cuda.local.array(axes, int32)
        shared = ptx.shared_base()
        bits = int32(shared + bits_at + 4 * cuda.threadIdx.x)
        wanted, taps, edges = entry_at(table, True), entry_at(table + 4, True), entry_at(table + 8, True)
        sort()
        nth = int32(cuda.threadIdx.x)
        while nth < count:
            unflatten(nth, indices, 0)
            indices[0] *= segment
            ranks, own = int32(shared + ranks_at), int32(shared + target_at)
            for other in range(axes):
                ranks = int32(ranks + indices[other] * rank_strides[other])
                own = int32(own + indices[other] * target_strides[other])
            for at in range(fresh(words)):
                write_word(bits + at * word_step, 0, True)
            word = int32(words // 2)
            below = int32(0)
            for tap in range(taps):
                below = int32(below + flip(bits, ranks, table + 12 + 4 * tap, word))
            left = int32(min(segment, length - indices[0]))
            while True:
                while below > wanted:
                    word = int32(word - 1)
                    below = int32(below - elements.count_bits(load_word(bits + word * word_step, True)))
                present = load_word(bits + word * word_step, True)
                while below + elements.count_bits(present) <= wanted:
                    below = int32(below + elements.count_bits(present))
                    word = int32(word + 1)
                    present = load_word(bits + word * word_step, True)
                for _ in range(wanted - below):
                    present = int32(present & present - 1)
                rank = 32 * word + elements.count_bits(int32((present & -present) - 1))
                write(own, load(shared + keys_at + rank * size, True), True)
                left = int32(left - 1)
                if left == 0:
                    break
                for edge in range(edges):
                    pair = table + 12 + 4 * taps + 8 * edge
                    below = int32(below - flip(bits, ranks, pair, word) + flip(bits, ranks, pair + 4, word))
                ranks = int32(ranks + rank_step)
                own = int32(own + target_step)
            nth = int32(nth + threads)
        cuda.syncthreads()

    return stage
