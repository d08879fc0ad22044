"""Long sums go in chunks, so that rounding errors do not pile up in one accumulator."""

from functools import cache

from numba_convk.ptx.language import DeviceFunction, Registers, device_function

MAX_FMA_TERMS = 8192
MAX_TENSOR_CORE_TERMS = 65536
"""Tensor cores round once per 8 or 16 terms. In split float32, the long sum is rounded only once per step."""

CHUNK_TERMS = 256


def too_long(splits: int, terms: int, longest: int) -> str:
    return (
        f"config field splits={splits} leaves {terms:,} terms in one accumulator, which stays accurate up to "
        f"{longest:,}: use more splits"
    )


def clearer(count: int, zero: float = 0.0) -> DeviceFunction:
    """Starting from -0.0, a sum of one term is that term to the bit. From 0.0, a sum of no terms has no minus sign."""
    return _clearer(count, zero, repr(zero))


@cache
def _clearer(count: int, zero: float, spelling: str) -> DeviceFunction:
    """The zeros 0, 0.0 and -0.0 are equal, so only their spellings keep them apart in the cache."""

    @device_function
    def clear(accumulators: Registers) -> None:
        for i in range(count):
            accumulators[i] = zero

    return clear


@cache
def drainer(count: int) -> DeviceFunction:
    """`drain(source, target)` adds `source` to `target`, and leaves in `source` what that addition rounded away."""

    @device_function
    def drain(source: Registers, target: Registers) -> None:
        for i in range(count):
            old = target[i]
            target[i] += source[i]
            lost = source[i] - (target[i] - old)
            source[i] = lost
            if lost - lost != 0:  # An infinite sum has no rounding error, but this would give NaN.
                source[i] = 0

    return drain
