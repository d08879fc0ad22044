"""The sweep holds random calls with random valid configs, of every operation and strategy, to the float64 reference.

The calls of a series share all that shapes a kernel's code, and differ in batch, extents and padding. That keeps the
time spent compiling within reach.
"""

import argparse
import contextlib
import operator
import re
import sys
from dataclasses import replace
from functools import partial
from random import Random
from unittest import mock

import loky
import numpy as np

import numba_convk as ck
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.runtime.device import get_device
from numba_convk.tune.families import FAMILIES
from numba_convk.tune.families.interface import Series
from tests.support import fusion, reference
from tests.support.convolution import sampled_config
from tests.support.helpers import GUARD, MEMORY_ORDERS, Placed, assert_close, device_supports, dirty, random

KINDS = [(op, strategy) for op, family in FAMILIES.items() for strategy in family.swept_strategies(op)]
FUSED_KINDS = [
    (op, strategy) for op, strategy in KINDS if op.startswith("conv") and "bias" not in op and strategy != "stencil"
]
GUARD_BYTES = 256


@contextlib.contextmanager
def guarded_workspace():
    """The workspace gets guard bands too, and starts as the same bytes, so that what is read unwritten shows."""
    device = get_device()
    sizes = {}
    allocate, free = device.allocate, device.free

    def allocate_guarded(nbytes, stream):
        start = allocate(nbytes + 2 * GUARD_BYTES, stream)
        device.fill(start, GUARD, nbytes + 2 * GUARD_BYTES, stream)
        sizes[start + GUARD_BYTES] = nbytes
        return start + GUARD_BYTES

    def check_and_free(address, stream):
        band = np.empty(GUARD_BYTES, np.uint8)
        for start in (address - GUARD_BYTES, address + sizes.pop(address)):
            device.download(band, start, stream)
            assert (band == GUARD).all(), "a write outside the workspace"
        free(address - GUARD_BYTES, stream)

    with mock.patch.multiple(device, allocate=allocate_guarded, free=check_and_free):
        yield


def few_multiprocessors(wanted):
    """With two multiprocessors, a persistent block takes several tiles, and both ping-pong consumers work."""
    device = get_device()
    return mock.patch.object(device, "limits", replace(device.limits, multiprocessors=2) if wanted else device.limits)


def kept_or_sampled(config, strategy, seed, function, fixed, arguments):
    """Keeps the last member's config while it is valid, as a new one would have to compile."""
    try:
        return ck.explain(function, **arguments, config=config or {}).config
    except ck.ConfigError:
        return sampled_config(strategy, seed, function, fixed=fixed, **arguments)


@mock.patch("numba_convk.resampling.problem.MIN_FLOAT32_ELEMENTS", 0)
@mock.patch("numba_convk.signal.overlap_save.MIN_FLOAT32_ELEMENTS", 0)
def failures_of(number, members, bare=False):
    """Runs one series. With `bare`, allocations have their exact size, so that a sanitizer sees a stray read too."""
    turn, kind = divmod(number, len(KINDS))
    op, strategy = KINDS[kind]
    function = OPERATIONS[op].function
    out_name = OPERATIONS[op].operands[-1]
    precisions = FAMILIES[op].swept_precisions(op, strategy)
    precision = precisions[turn % len(precisions)]
    generator = Random(number)
    orders = FAMILIES[op].swept_orders(strategy, [generator.choice(["dense"] * 4 + MEMORY_ORDERS) for _ in range(5)])
    series = Series(op, strategy, precision, turn + kind, generator, lambda shape, seed: random(shape, precision, seed))
    config = None
    failures = []
    for member, call in zip(range(members), FAMILIES[op].random_calls(series), strict=False):
        arrays, options, fixed, memory_order = call
        orders = [memory_order] * len(orders) if memory_order else orders
        expected = getattr(reference, op)(**arrays, **options)
        placed = {
            name: Placed(array, order, bare) for (name, array), order in zip(arrays.items(), orders, strict=False)
        }
        operands = placed | {out_name: dirty(expected.shape, precision, orders[-1], bare)}
        try:
            with few_multiprocessors(member % 2 == 0):
                config = kept_or_sampled(config, strategy, f"{number} {member}", function, fixed, operands | options)
                with contextlib.nullcontext() if bare else guarded_workspace():
                    function(**operands, **options, config=config)
            # A bias gradient may be one number, and is typically the root of its count of terms.
            terms = arrays["grad_output"].size / expected.size if op == "conv_backward_bias" else 1
            assert_close(operands[out_name].read(), expected, precision, terms**0.5)
            for name, array in arrays.items():
                assert np.array_equal(placed[name].read(), array), f"{name} was changed"
        except AssertionError as error:
            shapes = {name: array.shape for name, array in arrays.items()}
            cause = str(error) or "a wrong value"
            failures.append(
                f"series {number}, member {member}: {cause}: {op} {precision} {shapes} {orders} {options} {config}"
            )
    return failures


def fused_failures_of(number, members, bare=False):
    """Runs one series with extras, statistics or a prologue, or of a weight gradient with the bias gradient."""
    turn, kind = divmod(number, len(FUSED_KINDS))
    op, strategy = FUSED_KINDS[kind]
    config = None
    failures = []
    for member, trial in zip(range(members), fusion.random_trials(op, strategy, turn, bare), strict=False):
        try:
            with few_multiprocessors(member % 2 == 0):
                config = config if config and trial.takes(config) else trial.sampled_config(strategy, number)
                with contextlib.nullcontext() if bare else guarded_workspace():
                    trial.run(config)
        except AssertionError as error:
            failures.append(f"fused series {number}, member {member}: {str(error) or 'a wrong value'}: {op} {config}")
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=12, help="series of each operation and strategy")
    parser.add_argument("--members", type=int, default=17, help="problems of each series")
    parser.add_argument("--bare", action="store_true", help="no guard bands, for compute-sanitizer")
    parser.add_argument("--serial", action="store_true", help="in this process alone")
    parser.add_argument("--only", choices=("plain", "fused"), help="one of the two sets of series")
    parser.add_argument("--ops", default="", metavar="REGEX", help="only the operations whose names match")
    arguments = parser.parse_args()
    sets = {"plain": (failures_of, KINDS), "fused": (fused_failures_of, FUSED_KINDS)}
    series = [
        partial(run, number, arguments.members, arguments.bare)
        for name, (run, kinds) in sets.items()
        for number in range(arguments.turns * len(kinds))
        if arguments.only in (None, name) and device_supports(kinds[number % len(kinds)][1])
        if re.search(arguments.ops, kinds[number % len(kinds)][0])
    ]
    each = map if arguments.serial else loky.get_reusable_executor(min(loky.cpu_count(), 16)).map
    count = 0
    for failures in each(operator.call, series):
        count += len(failures)
        print(*failures, sep="\n", end="\n" * bool(failures), flush=True)
    print(f"{len(series) * arguments.members:,} pairs of problem and config in {len(series)} series: {count} failed")
    return int(count > 0)


if __name__ == "__main__":
    sys.exit(main())
