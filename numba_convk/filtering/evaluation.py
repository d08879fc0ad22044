"""These loops give one output of a pass, with SciPy's arithmetic, whatever the number of taps.

They are all of the `unit` strategy, and the slow path of `staged`. Each is `evaluate(place, taps, numbers, detail)`,
and gets its elements from `read(place, tap)`. `numbers` is the address of the pass's content, and `detail` its symmetry
or its rank.
"""

from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.dtypes import FLOAT64, DType
from numba_convk.filtering.steps import NEGLIGIBLE
from numba_convk.ptx import DeviceFunction, cuda, device_function, elements, float64, int32, int64
from numba_convk.ptx.recomputation import is_finite, safe_sum

number_at = elements.reader(FLOAT64)


@cache
def linear(kind: str, read: DeviceFunction, gives_floats: bool) -> DeviceFunction:
    """`read` gives float64. A float result that overflows on the way is summed again, so that it stays finite."""
    is_line = kind == "line"
    is_mean = kind == "mean"
    skips_zeros = kind == "correlate"
    sum_size, start_sum, add, result_of = safe_sum(FLOAT64)

    @device_function
    def safely(place: Any, taps: int, numbers: int) -> float:
        totals = cuda.local.array(sum_size, float64)
        errors = cuda.local.array(sum_size, float64)
        start_sum(totals, errors)
        tap = int32(0)
        while tap < taps:
            weight = 1.0 / taps if is_mean else number_at(numbers + 8 * tap, True)
            if not (skips_zeros and abs(weight) <= NEGLIGIBLE) and add(totals, errors, weight, read(place, tap)):
                break
            tap = int32(tap + 1)
        return float64(result_of(totals))

    @device_function
    def evaluate(place: Any, taps: int, numbers: int, symmetry: int) -> float:
        total = 0.0
        end = int32(taps)
        if is_line:
            end = int32(taps // 2 if symmetry else taps - 1)
            total = ptx.rounded_product(read(place, end), number_at(numbers + 8 * end, True))
        tap = int32(0)
        while tap < end:
            weight = 1.0 if is_mean else number_at(numbers + 8 * tap, True)
            if not (skips_zeros and abs(weight) <= NEGLIGIBLE):
                value = read(place, tap)
                if is_line and symmetry != 0:
                    value += symmetry * read(place, int32(taps - 1 - tap))
                total += ptx.rounded_product(value, weight)
            tap = int32(tap + 1)
        if gives_floats and not is_finite(total):
            return float64(safely(place, taps, numbers))
        return total / taps if is_mean else total

    return evaluate


@cache
def offset_adder(dtype: DType) -> DeviceFunction:
    """`add(value, offset, is_first)` gives a float64's key. SciPy adds in `dtype`, but first in float64."""
    narrow = elements.caster(FLOAT64, dtype)
    wrap = elements.caster(elements.holder_of(dtype), dtype)
    widen = elements.caster(dtype, FLOAT64)
    held = ptx.register_type(elements.holder_of(dtype))
    key_of = elements.keyers(FLOAT64)[0]

    @device_function
    def add(value: Any, offset: float, is_first: bool) -> int:
        return key_of(widen(value) + offset if is_first else widen(wrap(held(value + narrow(offset)))))

    return add


@cache
def extreme(kind: str, read: DeviceFunction, dtype: DType, has_offsets: bool) -> DeviceFunction:
    """The result has `dtype`, as `read`'s has, or with offsets float64. If `numbers` is 0, all taps count."""
    is_maximum = kind == "maximum"
    compared = FLOAT64 if has_offsets else dtype
    key = ptx.register_type(elements.key_type_of(compared))
    key_of, value_of = elements.keyers(dtype)[0], elements.keyers(compared)[1]
    add = offset_adder(dtype)

    @device_function
    def evaluate(place: Any, taps: int, numbers: int, detail: int) -> Any:
        best = key(0)
        is_first = True
        tap = int32(0)
        while tap < taps:
            offset = number_at(numbers + 8 * tap, numbers != 0)
            if offset == offset:
                value = read(place, tap)
                own = key(add(value, offset, is_first) if has_offsets else key_of(value))
                best = own if is_first else max(best, own) if is_maximum else min(best, own)
                is_first = False
            tap = int32(tap + 1)
        return value_of(best)

    return evaluate


@cache
def ranked(read: DeviceFunction, dtype: DType) -> DeviceFunction:
    """Each round counts the keys up to the middle of a range, and shrinks the range to keys that are there."""
    key = ptx.register_type(elements.key_type_of(dtype))
    largest = 2 ** (8 * elements.key_type_of(dtype).size - 1) - 1
    key_of, value_of = elements.keyers(dtype)

    @device_function
    def evaluate(place: Any, taps: int, numbers: int, rank: int) -> Any:
        low, high = key(-largest - 1), key(largest)
        while low < high:
            middle = key((low >> 1) + (high >> 1) + (low & high & 1))
            below, above = low, high
            count = int64(0)
            tap = int32(0)
            while tap < taps:
                if is_finite(number_at(numbers + 8 * tap, numbers != 0)):
                    own = key_of(read(place, tap))
                    count += own <= middle
                    below = max(below, own) if own <= middle else below
                    above = above if own <= middle else min(above, own)
                tap = int32(tap + 1)
            low, high = (low, below) if count > rank else (above, high)
        return value_of(low)

    return evaluate
