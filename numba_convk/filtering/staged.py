"""`staged` runs a job in shared memory: it loads a tile with its halo once, and takes it through every pass."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from numba_convk import ptx
from numba_convk.dtypes import FLOAT32, FLOAT64, INT32, DType
from numba_convk.filtering import lines
from numba_convk.filtering.boxes import MIN_ROW, Box, Loading, Storing, Tile, box_loader, box_storer, table_bytes
from numba_convk.filtering.footprints import Footprint, footprint_stage, tap_table
from numba_convk.filtering.jobs import ARRAYS, IN_SOURCE, Addresses, Constants, Edge, Job
from numba_convk.filtering.lines import Line, line_stage
from numba_convk.filtering.ranking import Ranking, ranking_stage, sliding_table
from numba_convk.filtering.steps import Pass, Window
from numba_convk.integers import ceil_div, round_up
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, elements, flat
from numba_convk.ptx.extension import extension
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.tensor import MAX_COLOURS

FLOAT32_RANGE = float(np.finfo(np.float32).smallest_normal), float(np.finfo(np.float32).max)
MAX_FIXED_MEAN_TAPS = 1 << 14
MAX_FLOAT32_MEAN_TAPS = 256
MAX_LOADS = 128
"""A thread's loads are unrolled, so it has at most about this many."""

Stage = Line | Footprint | Ranking


@dataclass(frozen=True)
class StagedKey:
    loading: Loading
    stages: tuple[Stage, ...]
    storing: Storing
    rank: int


@cache
def _stages(stages: tuple[Any, ...], nth: int) -> DeviceFunction:
    first = {Line: line_stage, Footprint: footprint_stage, Ranking: ranking_stage}[type(stages[0])](stages[0])
    rest = _stages(stages[1:], nth + 1) if stages[1:] else device_function(lambda tile, offsets, tables: None)

    @device_function
    def run(tile: Tile, offsets: Registers, tables: Any) -> None:
        first(tile, offsets, tables[ptx.int32(nth)])
        rest(tile, offsets, tables)

    return run


@cache
def filter_staged(key: StagedKey) -> Any:
    count = ARRAYS + len(key.loading.box.shape)
    index = ptx.index_type(key.loading.index64)
    find = flat.offset_finder(key.rank, count, key.loading.index64)
    load = box_loader(key.loading)
    run = _stages(key.stages, 0)
    store = box_storer(key.storing)

    @cuda.jit
    def kernel(steps: Any, tile: Tile, addresses: Addresses, tables: Any) -> None:
        offsets = cuda.local.array(count, index)
        find(steps, cuda.blockIdx.x, offsets)
        load(tile, addresses.source + offsets[IN_SOURCE], offsets)
        run(tile, offsets, tables)
        store(tile, addresses, offsets)

    return kernel


def _fits_float32(magnitude: float) -> bool:
    return not (0 < magnitude < FLOAT32_RANGE[0] or FLOAT32_RANGE[1] < magnitude < math.inf)


def summed_type(source: DType, between: DType, passes: Sequence[Pass], fill: float, is_fixed: bool) -> DType:
    """Returns the cheapest type in which linear passes keep their promise. In int32, they use fixed point."""
    fill = fill if any(window.mode == "constant" for one in passes for window in one.windows) else 0
    if not source.fits_float32 or not between.fits_float32:
        return FLOAT64
    if not between.is_integer:
        magnitudes = [abs(fill), *(float(abs(one.numbers).max()) for one in passes if one.content)]
        is_short = all(one.taps <= MAX_FLOAT32_MEAN_TAPS for one in passes if one.kind == "mean")
        return FLOAT32 if is_short and all(map(_fits_float32, magnitudes)) else FLOAT64
    has_pixels = source.is_integer and abs(fill) <= lines.MAX_PIXEL and fill == int(fill)
    can_be_fixed = (
        one.taps <= MAX_FIXED_MEAN_TAPS if one.kind == "mean" else one.kind == "line" and lines.fixed_of(one)
        for one in passes
    )
    return INT32 if is_fixed and has_pixels and all(can_be_fixed) else FLOAT64


@dataclass(frozen=True)
class Tiling:
    """A tiling is what a job comes to with tiles of some `lengths`, along its filtered and its innermost axes."""

    plan: "TilePlan"
    lengths: tuple[int, ...]

    def _box(self, at: int, shape: Sequence[int]) -> Box:
        return Box(at, tuple(shape), self.plan.inner, self.plan.held.size)

    @cached_property
    def loaded(self) -> Box:
        return self._box(0, [length + sum(halo) for length, halo in zip(self.lengths, self.plan.halos, strict=True)])

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        plan = self.plan
        (one, *_) = plan.job.passes
        if one.is_separable:
            return self._lines()
        source = self.loaded
        if plan.slides:
            draft = Ranking(source, source, plan.place_of(one.windows[0]), plan.held, plan.threads)
            return (replace(draft, target=self._box(draft.count * plan.held.size, self.lengths)),)
        target = Box(round_up(source.nbytes, 16), self.lengths, plan.inner, plan.stored.size)
        stage = Footprint(
            one.kind, one.has_offsets, source, target, plan.held, plan.job.between, plan.run, plan.threads
        )
        return (replace(stage, network=tuple(self._tap_offsets(one)), rank=one.rank) if one.kind == "rank" else stage,)

    def _tap_offsets(self, one: Pass) -> list[int]:
        strides = [self.loaded.strides[self.plan.place_of(window)] for window in one.windows]
        offsets: list[int] = (np.argwhere(one.used_taps()) @ strides).tolist()
        return offsets

    def _lines(self) -> tuple[Line, ...]:
        """The boxes of a chain take turns in two places. With several terms, the loaded box and the sum keep theirs."""
        plan = self.plan
        job = plan.job
        has_terms = len(job.terms) > 1
        drafts = []
        for nth, term in enumerate(job.terms):
            own = {plan.place_of(one.windows[0]): one.windows[0] for one in term}
            leads = [before - (own[axis].before if axis in own else 0) for axis, (before, _) in enumerate(plan.halos)]
            shape = [length + (own[axis].taps - 1 if axis in own else 0) for axis, length in enumerate(self.lengths)]
            for turn, one in enumerate(term):
                axis = plan.place_of(one.windows[0])
                shape[axis] = self.lengths[axis]
                is_last = turn == len(term) - 1
                region = 3 if has_terms and is_last else 1 + turn % 2 if has_terms else (turn + 1) % 2
                drafts.append(
                    (one, axis, leads, turn == 0, region, self._box(0, shape), has_terms and is_last, nth > 0)
                )
        sizes = [self.loaded.nbytes, 0, 0, 0]
        for *_, region, box, _, _ in drafts:
            sizes[region] = max(sizes[region], box.nbytes)
        starts = [sum(round_up(size, 16) for size in sizes[:region]) for region in range(5)]
        stages: list[Line] = []
        for one, axis, leads, is_first, region, box, is_summed, is_later in drafts:
            chunks = None
            if one.kind != "line" and one.taps > lines.MAX_DIRECT_RUNS * plan.runs[axis]:
                count = (box.shape[axis] + one.taps - 1) // plan.runs[axis]
                chunks = self._box(
                    starts[-1], [count if other == axis else extent for other, extent in enumerate(box.shape)]
                )
            stages.append(
                Line(
                    one.kind,
                    axis,
                    one.taps,
                    *plan.arithmetic[one],
                    one.windows[0].mode == "constant",
                    self.loaded if is_first else stages[-1].target,
                    tuple(leads) if is_first else (0,) * len(leads),
                    leads[axis],
                    replace(box, at=starts[region]),
                    chunks,
                    not one.is_ordering and (has_terms or len(stages) < len(drafts) - 1),
                    is_summed and is_later,
                    is_summed and job.combine.squares,
                    plan.held,
                    job.between,
                    one.is_ordering,
                    plan.runs[axis],
                    plan.threads,
                    plan.index64,
                )
            )
        return tuple(stages)

    @cached_property
    def table_at(self) -> int:
        boxes = [
            self.loaded,
            *(box for stage in self.stages for box in (stage.target, getattr(stage, "chunks", None)) if box),
        ]
        return round_up(max(*(box.at + box.nbytes for box in boxes), getattr(self.stages[0], "end", 0)), 16)

    @property
    def shared_bytes(self) -> int:
        return self.table_at + table_bytes(self.loaded, self.plan.index64)

    @property
    def blocks(self) -> int:
        return math.prod(axis.extent for axis in self._grid())

    def _grid(self) -> list[flat.Axis]:
        plan = self.plan
        count = len(plan.tiled)
        axes = []
        for at, (axis, _) in enumerate(plan.axes):
            if at in plan.tiled:
                nth = plan.tiled.index(at)
                origins = [self.lengths[nth] * (other == nth) for other in range(count)]
                axes.append(flat.Axis(ceil_div(axis.extent, self.lengths[nth]), (*[0] * ARRAYS, *origins)))
            else:
                axes.append(flat.Axis(axis.extent, (*axis.strides, *[0] * count)))
        return axes

    def _table(self, one: Pass) -> bytes:
        plan = self.plan
        if one.is_separable:
            return one.content + lines.fast_weights(one, plan.held) if one.content else b""
        if plan.slides:
            strides = [2 * self.loaded.strides[plan.place_of(window)] // plan.held.size for window in one.windows]
            return sliding_table(one.used_taps(), strides, 0, one.rank)
        return b"" if one.kind == "rank" else tap_table(one.numbers[one.used_taps()], self._tap_offsets(one))

    def launch(self, constants: Constants) -> Launch:
        plan = self.plan
        job = plan.job
        first = job.passes[0]
        modes = {window.axis: window.mode for window in job.windows}
        edges = []
        for at, (before, _) in zip(plan.tiled, plan.halos, strict=True):
            axis, number = plan.axes[at]
            plain = Edge(extension(axis.extent, "wrap", plan.index64), 1, 0, 0, axis.strides[IN_SOURCE])
            edges.append(plain if number is None else job.edge(number, before, modes[number]))
        steps = flat.steps_of(self._grid(), plan.index64)
        dtype = job.between if first.is_ordering else plan.held
        is_keyed = first.is_ordering and not first.has_offsets
        fills = not first.is_separable and first.windows[0].mode == "constant"
        ending = job.ending
        if len(job.terms) > 1:
            ending = replace(ending, combine=ending.combine._replace(squares=False))
        key = StagedKey(
            Loading(
                self.loaded,
                self.table_at,
                job.source.dtype,
                dtype,
                is_keyed,
                first.is_ordering,
                fills,
                plan.threads,
                plan.index64,
            ),
            self.stages,
            Storing(self.stages[-1].target, plan.stored, is_keyed, ending, plan.threads, plan.index64),
            len(steps),
        )
        tile = Tile(tuple(edges), tuple(plan.axes[at][0].strides for at in plan.tiled), job.fill_bits)
        tables = tuple(constants.add(self._table(one)) for one in job.passes)
        kernel = Kernel(filter_staged, key, plan.threads, shared_bytes=self.shared_bytes)
        return Launch(kernel, self.blocks, (steps, tile, job.addresses, tables))


class TilePlan:
    """This holds what all tilings of a job share, and finds the largest that fits."""

    def __init__(self, job: Job, run: int, threads: int, is_fixed: bool, slides: bool) -> None:
        self.job = job
        self.threads = threads
        self.index64 = job.index64
        first = job.passes[0]
        self.slides = slides and first.kind == "rank"
        self.axes = job.axes()
        last = len(self.axes) - 1
        self.tiled = [at for at, (_, number) in enumerate(self.axes) if number is not None or at >= last - 1]
        self._numbers = [self.axes[at][1] for at in self.tiled]
        self._extents = [self.axes[at][0].extent for at in self.tiled]
        self.halos = [self._halo(number) for number in self._numbers]
        self.inner = 2 if len(self.tiled) > 1 and self._extents[-1] + sum(self.halos[-1]) < MIN_ROW // 2 else 1
        # With no other rows, neighbouring threads have neighbouring runs, which an odd length spreads over the banks.
        self.run = run | (len(self.tiled) == self.inner)
        self.runs = [extent if 1 < extent <= MAX_COLOURS else self.run for extent in self._extents]
        if not first.is_ordering:
            self.held = summed_type(job.source.dtype, job.between, job.passes, job.fill, is_fixed)
        else:
            self.held = elements.holder_of(job.between) if first.has_offsets else elements.key_type_of(job.between)
        self.stored = FLOAT64 if first.has_offsets else self.held
        self.arithmetic = {one: self._arithmetic(one) for one in job.passes if one.is_separable}

    def _arithmetic(self, one: Pass) -> tuple[int, bool, int]:
        fixed = one.kind == "line" and self.held == INT32 and lines.fixed_of(one)
        return one.symmetry, self.held == FLOAT32 and lines.cancels(one), fixed.shift if fixed else 0

    def _halo(self, number: int | None) -> tuple[int, int]:
        own = [(window.before, window.taps - 1 - window.before) for window in self.job.windows if window.axis == number]
        return max((before for before, _ in own), default=0), max((after for _, after in own), default=0)

    def place_of(self, window: Window) -> int:
        return self._numbers.index(window.axis)

    def _fits(self, tiling: Tiling, nbytes: int) -> bool:
        return tiling.shared_bytes <= nbytes and math.prod(tiling.loaded.shape) <= MAX_LOADS * self.threads

    def largest(self, nbytes: int) -> Tiling:
        """Grows the tile where that saves the most loads, after making its rows long enough to coalesce."""
        is_separable = self.job.passes[0].is_separable
        grains = [
            run if number is not None and is_separable else 1
            for run, number in zip(self.runs, self._numbers, strict=True)
        ]
        lengths = list(grains)
        if self.inner == 2 and not (self.slides and self._numbers[-1] is None):
            whole = [*lengths[:-1], round_up(max(self._extents[-1], 1), grains[-1])]
            lengths = whole if self._fits(Tiling(self, tuple(whole)), nbytes) else lengths
        widest = len(lengths) - self.inner
        grains[widest] = math.lcm(grains[widest], 1 if self._numbers[widest] is not None else MIN_ROW // 4)
        best = Tiling(self, tuple(lengths))
        growing = [axis for axis in range(widest + 1) if lengths[axis] < self._extents[axis]]
        while growing:
            is_narrow = widest in growing and math.prod(best.lengths[widest:]) < MIN_ROW
            axis = (
                widest
                if is_narrow
                else max(
                    growing,
                    key=lambda one: (
                        sum(self.halos[one]) / best.lengths[one],
                        -best.lengths[one] / (1 + 3 * (one == widest)),
                    ),
                )
            )
            length = best.lengths[axis]
            wanted = length * 5 // 4 + 1 if self.slides and not is_narrow else 2 * length
            lengths = list(best.lengths)
            lengths[axis] = round_up(min(wanted, self._extents[axis]), grains[axis])
            grown = Tiling(self, tuple(lengths))
            fits = self._fits(grown, nbytes)
            best = grown if fits else best
            if not fits or lengths[axis] >= self._extents[axis]:
                growing.remove(axis)
        return best
