"""These are the ways to read and write a call's operands that `wgmma` finds worth a trial."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.in_place import MAX_VECTOR, can_gather, can_store_planes
from numba_convk.convolution.gemm.lowering import can_fold, mergings
from numba_convk.convolution.gemm.sm90 import planes, shared_x
from numba_convk.convolution.gemm.sm90.config import Reading, can_gather_rows, lowered, row_width
from numba_convk.convolution.problem import ConvProblem
from numba_convk.dispatch.interface import Call
from numba_convk.integers import power_of_two_above

MAX_GATHERED_ROW_BYTES = 192
"""TMA is mostly quicker with longer rows, even with ragged ones."""


def lowerings(call: Call[ConvProblem]) -> list[Gemm]:
    """Folding needs a copy, which pays only if one is made anyway or a tap has few channels."""
    plain, *others = (lowered(call, Reading(), merged) for merged in mergings(call.problem))
    copies_x = any(packing.target.pointer == plain.x.pointer for packing in plain.packings)
    folds = can_fold(call) and (copies_x or plain.row_bytes < 64)
    return [plain, lowered(call, Reading(fold_taps=True), 1)] if folds else [plain, *others]


def _shares_taps(call: Call[ConvProblem], plain: Gemm) -> bool:
    return len(lowered(call, Reading(plain.folded_channels > 0, share_taps=True), plain.merged).shifts) > 1


def _gains_by_keeping(gemm: Gemm) -> bool:
    """Keeping the weight saves a launch that packs nothing else, or rows that TMA is slow to load."""
    is_packed_alone = [packing.target.pointer for packing in gemm.packings] == [gemm.matrix.pointer]
    return is_packed_alone or gemm.channels % row_width(gemm.channels, gemm.x.dtype.size) > 0


def _variants(call: Call[ConvProblem], reading: Reading, merged: int) -> Iterator[tuple[Gemm, Reading]]:
    """Yields a reading, and those that keep the weight or gather the rows of `x` where that may pay."""
    gemm = lowered(call, reading, merged)
    keeps = can_gather(call, MAX_VECTOR).weight and _gains_by_keeping(gemm)
    is_narrow = gemm.row_bytes <= MAX_GATHERED_ROW_BYTES and gemm.row_bytes != planes.ROW_BYTES
    gathers = can_gather_rows(gemm) and (is_narrow or gemm.folded_channels > 0)
    for keep_weight, gather_rows in itertools.product(sorted({False, keeps}), sorted({False, gathers})):
        variant = reading._replace(keep_weight=keep_weight, gather_rows=gather_rows)
        yield lowered(call, variant, merged), variant


def readings_of(call: Call[ConvProblem]) -> dict[Gemm, Reading]:
    """Lists each way to read and write the operands once, with the fewest flags that give it."""
    stores_planes = can_store_planes(call)
    xs, gradients, _ = (sorted({False, possible}) for possible in can_gather(call, MAX_VECTOR))
    found: dict[Gemm, Reading] = {}
    for plain, gather_x, gather_gradient, share in itertools.product(lowerings(call), xs, gradients, (False, True)):
        if gather_x and (plain.windows_over_x[-1].stride > 1 or (not share and _shares_taps(call, plain))):
            continue  # Gathering every other pixel, or all of them again for each tap, is slower than packing.
        vector = MAX_VECTOR if stores_planes or gather_x or gather_gradient else 1
        if share and not gather_x and _shares_taps(call, plain):
            # Padding short lines costs more than wide stores save.
            vector = min(vector, power_of_two_above(max(plain.windows_over_x[-1].outputs // 32, 2)))
        reading = Reading(plain.folded_channels > 0, share, gather_x, gather_gradient, stores_planes, vector)
        for gemm, variant in _variants(call, reading, plain.merged):
            found.setdefault(gemm, variant)
    return found


def ways_of(call: Call[ConvProblem]) -> Iterator[tuple[Call[ConvProblem], Gemm, Reading]]:
    """Adds to the readings those that share `x` among taps, or that load planes from a restated call."""
    for gemm, reading in readings_of(call).items():
        yield call, gemm, reading
        if not shared_x.refusal(gemm):
            yield call, replace(gemm, shares_x=True), reading
    if call.problem.groups == 1 and not planes.refusal(call):
        lines = planes.as_lines(call)
        reading = Reading(store_planes=can_store_planes(call), vector=MAX_VECTOR, tma_planes=True)
        yield from ((lines, *variant) for variant in _variants(lines, reading, 1))
