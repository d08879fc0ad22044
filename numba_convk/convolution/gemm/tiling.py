"""A GEMM is cut into work tiles, and the tile scheduler says which of them a block takes."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.dispatch.config import Config
from numba_convk.dtypes import DType
from numba_convk.errors import ConfigError
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Divisor, device_function, int32
from numba_convk.runtime.limits import DeviceLimits


@dataclass(frozen=True, eq=False)
class GemmConfig(Config):
    tile_m: int
    """A block has this many rows, which are pixels, or the filters of a weight gradient."""
    tile_n: int
    """A block has this many columns, which are output channels, or the taps and channels of a weight gradient."""
    tile_k: int
    """One stage holds this many terms of the sum."""
    stages: int
    splits: int
    """The sum of one tile is cut into this many split-K slices."""
    resident: int
    """This many blocks must fit one multiprocessor together."""

    def check_pipeline(self, dtype: DType, depth_bytes: tuple[int, ...] = (32, 64, 128)) -> None:
        self.require("tile_k", among=tuple(nbytes // dtype.size for nbytes in depth_bytes), because=f"for {dtype}")
        if self.stages < 2:
            raise ConfigError(f"config field stages={self.stages}: a pipeline needs 2 or more")


class Extent(NamedTuple):
    """A GEMM's rows and columns are counted for one phase and group, and its steps along K for the longest phase."""

    rows: int
    columns: int
    steps: int
    phases: int
    groups: int
    images: int = 0
    """With statistics, the rows are cut into this many equal parts, and no tile takes rows of two."""

    def row_tiles(self, tile_m: int) -> int:
        parts = max(self.images, 1)
        return parts * ceil_div(self.rows // parts, tile_m)

    def tiles(self, tile_m: int, tile_n: int) -> int:
        return self.row_tiles(tile_m) * ceil_div(self.columns, tile_n) * self.phases * self.groups

    def split(self, splits: int) -> tuple[int, int]:
        """Returns the steps of each split-K slice, and how many slices that leaves with work to do."""
        each = max(ceil_div(self.steps, splits), 1)
        return each, ceil_div(self.steps, each)


class Images(NamedTuple):
    tiles: Divisor
    rows: int


class Tiling(NamedTuple):
    """Work is numbered by split, band, phase, row tile, group and column tile.

    A band has as many tiles as run at once. Each block then gets long and short phases alike, and the phases of a
    tile follow each other soon enough to find its input in the cache.
    """

    work: int
    per_split: Divisor
    per_band: Divisor
    band_tiles: Divisor
    last_band: int
    last_band_tiles: Divisor
    groups: Divisor
    column_tiles: Divisor
    steps: int
    steps_each: int
    images: Any
    """If the extent has images, these are the row tiles and the rows of one."""
    stream: Any = ()
    """With stream-K, this is a `stream_k.Stream`."""
    long_slices: Any = ()
    """If the split-K slices interleave, the first this many have `steps_each`, and the others one less."""


def tiling_of(extent: Extent, config: GemmConfig, limits: DeviceLimits) -> Tiling:
    steps_each, splits = extent.split(config.splits)
    per_split = extent.tiles(config.tile_m, config.tile_n)
    limits.require("tiles", per_split * splits, 2**30)
    limits.require("steps of the sum", extent.steps, 2**27)
    tiles = max(per_split // extent.phases, 1)
    band = min(limits.multiprocessors * config.resident, tiles)
    last_band = (tiles - 1) // band
    parts = max(extent.images, 1)
    images = Images(ptx.divisor(max(extent.row_tiles(config.tile_m) // parts, 1), False), extent.rows // parts)
    return Tiling(
        per_split * splits,
        ptx.divisor(tiles * extent.phases, False),
        ptx.divisor(band * extent.phases, False),
        ptx.divisor(band, False),
        last_band,
        ptx.divisor(tiles - last_band * band, False),
        ptx.divisor(extent.groups, False),
        ptx.divisor(ceil_div(extent.columns, config.tile_n), False),
        extent.steps,
        steps_each,
        images if extent.images else (),
    )


class WorkTile(NamedTuple):
    row: int
    column: int
    group: int
    phase: int
    split: int
    row_tile: int
    end: int
    """With `by_image`, the tile's image ends before this row."""


@cache
def tile_scheduler(tile_m: int, tile_n: int, phased: bool, grouped: bool, by_image: bool) -> DeviceFunction:
    """`work_tile_of(work, tiling)` gives a `WorkTile`."""
    divide = ptx.divider(False)

    @device_function
    def work_tile_of(work: int, tiling: Tiling) -> WorkTile:
        split, tile = divide(work, tiling.per_split)
        phase = int32(0)
        if phased:
            band, rest = divide(tile, tiling.per_band)
            phase, nth = divide(rest, tiling.last_band_tiles if band == int32(tiling.last_band) else tiling.band_tiles)
            tile = int32(band * tiling.band_tiles.value + nth)
        row_tile, column_tile = divide(tile, tiling.column_tiles)
        group = int32(0)
        if grouped:
            row_tile, group = divide(row_tile, tiling.groups)
        if by_image:
            image, nth = divide(row_tile, tiling.images.tiles)
            first = image * tiling.images.rows
            end = first + tiling.images.rows
            return WorkTile(first + nth * tile_m, column_tile * tile_n, group, phase, split, row_tile, end)
        return WorkTile(row_tile * tile_m, column_tile * tile_n, group, phase, split, row_tile, 0)

    return work_tile_of


@device_function
def split_k_range(work_tile: WorkTile, steps: int, tiling: Tiling) -> tuple[int, int]:
    """Returns the first step of the work tile's split-K slice, and how many of the `steps` it takes."""
    first = int32(work_tile.split * tiling.steps_each)
    return first, max(min(int32(tiling.steps_each), int32(steps - first)), int32(0))
