"""A pass along one axis goes from one box to the next. A thread takes a run of outputs, which share their loads.

Integer results must be SciPy's, which cuts the fraction off a float64 sum. The fixed-point sum errs by a known bound,
so only an output that close to a whole number is summed again in float64.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from numba_convk import ptx
from numba_convk.dtypes import FLOAT32, FLOAT64, INT32, DType
from numba_convk.filtering import evaluation, values
from numba_convk.filtering.boxes import Box, Tile, unflattener
from numba_convk.filtering.jobs import ARRAYS
from numba_convk.filtering.steps import Pass
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, elements, float32, float64, int32, int64
from numba_convk.ptx.recomputation import is_finite

MAX_PIXEL = 1 << 16
MAX_DIRECT_RUNS = 4
"""A longer window takes the runs in its middle from a box that holds one value for each."""

CANCELLING = 1e-2
"""Even weights whose sum is below this share of their magnitudes are applied to differences from the middle."""


class Fixed(NamedTuple):
    """The weights are integers over `2**shift`. Their sum misses SciPy's by at most `slack` of those units."""

    weights: list[int]
    shift: int
    slack: int


def fixed_of(one: Pass) -> Fixed | None:
    weights = one.numbers
    largest = float(abs(weights).max())
    if not largest < 2**14:
        return None
    if (weights == weights.round()).all():
        return Fixed(weights.astype(int).tolist(), 0, 0)
    shift = min(32, 30 - math.frexp(largest)[1])
    scaled = weights * 2.0**shift
    rounded = scaled.round()
    error = abs(scaled - rounded).sum() + abs(scaled).sum() * one.taps * 2.0**-52
    return Fixed(rounded.astype(int).tolist(), shift, math.ceil(error * MAX_PIXEL) + 1)


def cancels(one: Pass) -> bool:
    return one.symmetry > 0 and abs(one.numbers.sum()) < CANCELLING * abs(one.numbers).sum()


def fast_weights(one: Pass, held: DType) -> bytes:
    """A cancelling filter has the sum of all its weights in the middle. Fixed weights end with their slack."""
    if held == FLOAT64:
        return b""
    if held == INT32:
        fixed = fixed_of(one)
        assert fixed
        return np.array([*fixed.weights, fixed.slack], np.int32).tobytes()
    weights = one.numbers.copy()
    if cancels(one):
        weights[one.taps // 2] = weights.sum()
    return weights.astype(np.float32).tobytes()


@dataclass(frozen=True)
class Line:
    kind: str
    axis: int
    taps: int
    symmetry: int
    cancels: bool
    shift: int
    fills: bool
    source: Box
    corner: tuple[int, ...]
    """The first output's first tap lies here in the source."""
    lead: int
    """That tap is this far from the first element that the block has loaded."""
    target: Box
    chunks: Box | None
    rounds: bool
    """If so, the results are rounded to `between` here, and otherwise when they are stored."""
    adds: bool
    """If so, the target holds earlier terms."""
    squares: bool
    held: DType
    between: DType
    is_keyed: bool
    run: int
    threads: int
    index64: bool

    @property
    def items(self) -> tuple[int, ...]:
        """The runs are numbered last along their own axis, so that neighbouring threads read different banks."""
        shape = self.target.shape
        return (ceil_div(shape[self.axis], self.run), *shape[: self.axis], *shape[self.axis + 1 :])


def _item_finder(key: Line, items: tuple[int, ...], *boxes: Box) -> DeviceFunction:
    """`find(nth, addresses)` gives a run's number, and its line's address in each box."""
    rank = len(items)
    count = len(boxes)
    others = [axis for axis in range(rank) if axis != key.axis]
    starts = tuple(box.at for box in boxes)
    strides = tuple(stride for box in boxes for stride in (0, *(box.strides[axis] for axis in others)))
    corner = sum(at * stride for at, stride in zip(key.corner, key.source.strides, strict=True))
    unflatten = unflattener(items)

    @device_function
    def find(nth: int, addresses: Registers) -> int:
        indices = cuda.local.array(rank, int32)
        unflatten(nth, indices, 0)
        for box in range(count):
            addresses[box] = ptx.shared_base() + starts[box] + (corner if box == 0 else 0)
            for axis in range(1, rank):
                addresses[box] += indices[axis] * strides[box * rank + axis]
        return indices[0]

    return find


def _line_reader(key: Line) -> tuple[DeviceFunction, DeviceFunction]:
    """`place_of(tile, offsets, address, first)` starts a run, and `read(place, i)` gives its `i`th element.

    SciPy pads the result of each pass anew, so the fill comes in here and not with the box.
    """
    axis = key.axis
    step = key.source.strides[axis]
    lead = key.lead
    fills = key.fills
    is_keyed = key.is_keyed
    held = ptx.register_type(key.held)
    index = ptx.index_type(key.index64)
    load = elements.reader(key.held, "shared")
    key_of = elements.keyers(key.between)[0]
    fill_of = values.fill_reader(key.between)
    narrow = elements.caster(FLOAT64, key.held)

    @device_function
    def place_of(tile: Tile, offsets: Registers, address: int, first: int) -> Any:
        edge = tile.edges[int32(axis)]
        fill = held(key_of(fill_of(tile.fill))) if is_keyed else narrow(ptx.float64_of_bits(tile.fill))
        at = index(offsets[ARRAYS + axis] - edge.before + lead + first)
        return int32(address + first * step), at, index(edge.extension.size), fill

    @device_function
    def read(place: Any, i: int) -> Any:
        value = load(place[0] + i * step, True)
        at = index(place[1] + i)
        return place[3] if fills and not (at >= 0) & (at < place[2]) else value

    return place_of, read


def _correlator(key: Line, read: DeviceFunction) -> DeviceFunction:
    """`correlate(place, numbers, results)` returns a bit for each result that the slow path must give."""
    taps = key.taps
    run = key.run
    symmetry = key.symmetry
    shift = key.shift
    is_cancelling = key.cancels
    anchor = taps // 2 if symmetry else taps - 1
    count = run + taps - 1
    is_fixed, is_unfused = key.held == INT32, key.held == FLOAT64
    checks_floats = not (is_fixed or key.between.is_integer)
    weights_at = 0 if is_unfused else 8 * taps
    size = key.held.size
    fraction = 2**shift - 1
    held = ptx.register_type(key.held)
    total_type = int64 if is_fixed else held
    weight_at = elements.reader(key.held)

    @device_function
    def correlate(place: Any, numbers: int, results: Registers) -> int:
        inputs = cuda.local.array(count, held)
        totals = cuda.local.array(run, total_type)
        weight = weight_at(numbers + weights_at + anchor * size, True)
        for i in range(run):
            inputs[anchor + i] = read(place, anchor + i)
            totals[i] = ptx.rounded_product(inputs[anchor + i], weight) if is_unfused else inputs[anchor + i] * weight
        # Each element is loaded only when a tap first needs it, so that few registers are in use at a time.
        for tap in range(anchor):
            weight = weight_at(numbers + weights_at + tap * size, True)
            for i in range(run):
                early, late = tap + i, taps - 1 - tap + i
                if (tap == 0 or i == run - 1) and early < anchor:
                    inputs[early] = read(place, early)
                if symmetry != 0 and (tap == 0 or i == 0) and late >= anchor + run:
                    inputs[late] = read(place, late)
            for i in range(run):
                value, other = inputs[tap + i], inputs[taps - 1 - tap + i if symmetry != 0 else tap + i]
                if is_cancelling:
                    value, other = held(value - inputs[anchor + i]), held(other - inputs[anchor + i])
                if symmetry != 0:
                    value = held(value + other if symmetry > 0 else value - other)
                totals[i] += ptx.rounded_product(value, weight) if is_unfused else value * weight
        doubtful = int32(0)
        for i in range(run):
            if is_fixed:
                total = int64(totals[i])
                slack = int64(weight_at(numbers + weights_at + taps * size, shift > 0))
                results[i] = int32(total + (total >> 63 & fraction) >> shift)
                is_doubtful = shift > 0 and (total + slack & fraction <= 2 * slack) & (abs(total) > slack)
            else:
                results[i] = totals[i]
                is_doubtful = checks_floats and not is_finite(results[i])
            doubtful = int32(doubtful | is_doubtful << i)
        return doubtful

    return correlate


def _joiner(key: Line) -> DeviceFunction:
    held = ptx.register_type(key.held)
    is_sum, is_maximum = key.kind == "mean", key.kind == "maximum"
    return device_function(lambda a, b: held(a + b) if is_sum else max(a, b) if is_maximum else min(a, b))


def _reducer(key: Line, read: DeviceFunction) -> DeviceFunction:
    """`reduce(place, chunks, results)` shares the middle of a run's windows, as van Herk does, and never subtracts."""
    taps = key.taps
    run = key.run
    count = run + taps - 1 if taps < run else 1
    whole = taps // run if key.chunks else 1
    chunk_step = key.chunks.strides[key.axis] if key.chunks else 0
    is_mean = key.kind == "mean"
    is_fixed, is_float32 = key.held == INT32, key.held == FLOAT32
    checks_floats = is_mean and not key.between.is_integer
    held = ptx.register_type(key.held)
    join = _joiner(key)
    load = elements.reader(key.held, "shared")
    fresh = ptx.refresher(False)

    @device_function
    def mean_of(total: Any) -> Any:
        if is_fixed:
            return held(abs(int32(total)) // taps * (1 if total > 0 else -1))
        if is_float32:  # The second step makes the quotient of a flat area exact.
            near = float32(total * float32(1 / taps))
            return held(near + float32(total - near * float32(taps)) * float32(1 / taps))
        return held(total / taps)

    @device_function
    def reduce(place: Any, chunks: int, results: Registers) -> int:
        if taps < run:
            inputs = cuda.local.array(count, held)
            for i in range(count):
                inputs[i] = read(place, i)
            for i in range(run):
                results[i] = inputs[min(i, count - 1)]
                for tap in range(1, taps):
                    results[i] = join(results[i], inputs[min(i + tap, count - 1)])
        else:
            total = read(place, run - 1)
            for chunk in range(1, fresh(whole) if whole > 16 else whole):
                total = join(total, load(chunks + chunk * chunk_step, True))
            for i in range(whole * run, taps):
                total = join(total, read(place, i))
            results[run - 1] = total
            for i in range(run - 2, -1, -1):
                results[i] = join(read(place, i), results[i + 1])
            for i in range(1, run):
                total = read(place, taps) if i == 1 else join(total, read(place, taps + i - 1))
                results[i] = join(results[i], total)
        doubtful = int32(0)
        for i in range(run if is_mean else 0):
            results[i] = mean_of(results[i])
            doubtful = int32(doubtful | (checks_floats and not is_finite(results[i])) << i)
        return doubtful

    return reduce


def _chunk_filler(key: Line, place_of: DeviceFunction, read: DeviceFunction) -> DeviceFunction:
    chunks = key.chunks or key.target
    items = (chunks.shape[key.axis], *key.items[1:])
    count = math.prod(items)
    run = key.run
    threads = key.threads
    step = chunks.strides[key.axis]
    find = _item_finder(key, items, key.source, chunks)
    join = _joiner(key)
    write = elements.writer(key.held, "shared")

    @device_function
    def fill(tile: Tile, offsets: Registers) -> None:
        addresses = cuda.local.array(2, int32)
        nth = int32(cuda.threadIdx.x)
        while nth < count:
            chunk = find(nth, addresses)
            place = place_of(tile, offsets, addresses[0], chunk * run)
            total = read(place, 0)
            for i in range(1, run):
                total = join(total, read(place, i))
            write(addresses[1] + chunk * step, total, True)
            nth = int32(nth + threads)
        cuda.syncthreads()

    return fill


@device_function
def _no_chunks(tile: Tile, offsets: Registers) -> None:
    pass


@cache
def line_stage(key: Line) -> DeviceFunction:
    """`stage(tile, offsets, numbers)` fills the target box."""
    count = math.prod(key.items)
    run = key.run
    taps = key.taps
    symmetry = key.symmetry
    threads = key.threads
    rounds = key.rounds
    adds = key.adds
    squares = key.squares
    is_line = key.kind == "line"
    is_keyed = key.is_keyed
    step = key.target.strides[key.axis]
    source_step = key.source.strides[key.axis]
    chunk_step = key.chunks.strides[key.axis] if key.chunks else 0
    held = ptx.register_type(key.held)
    index = ptx.index_type(key.index64)
    fresh = ptx.refresher(False)
    find = _item_finder(key, key.items, key.source, key.target, key.chunks or key.target)
    place_of, read = _line_reader(key)
    compute = _correlator(key, read) if is_line else _reducer(key, read)
    fill_chunks = _chunk_filler(key, place_of, read) if key.chunks else _no_chunks
    slowly = evaluation.linear(
        key.kind, device_function(lambda place, i: float64(read(place, i))), not key.between.is_integer
    )
    from_float64, narrow = elements.caster(FLOAT64, key.between), elements.caster(key.held, key.between)
    widen = elements.caster(key.between, key.held)
    load, write = elements.reader(key.held, "shared"), elements.writer(key.held, "shared")

    @device_function
    def stage(tile: Tile, offsets: Registers, numbers: int) -> None:
        addresses = cuda.local.array(3, int32)
        results = cuda.local.array(run, held)
        fill_chunks(tile, offsets)
        nth = int32(cuda.threadIdx.x)
        while nth < count:
            number = find(nth, addresses)
            place = place_of(tile, offsets, addresses[0], number * run)
            doubtful = compute(place, numbers if is_line else addresses[2] + number * chunk_step, results)
            if not is_keyed and doubtful != 0:
                for other in range(fresh(run)):
                    if doubtful >> other & 1:
                        own = int32(place[0] + other * source_step), index(place[1] + other), place[2], place[3]
                        mended = widen(from_float64(slowly(own, fresh(taps), numbers, symmetry)))  # Not unrolled.
                        for i in range(run):
                            results[i] = mended if i == other else results[i]
            for i in range(run):
                address = addresses[1] + (number * run + i) * step
                value = widen(narrow(results[i])) if rounds else results[i]
                value = held(value * value) if squares else value
                write(address, held(load(address, True) + value) if adds else value, True)
            nth = int32(nth + threads)
        cuda.syncthreads()

    return stage
