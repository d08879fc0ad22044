"""The loaders of `wgmma` say what each step brings: one tap of a run of windows, by TMA's im2col mode or a gatherer."""

from functools import cache
from typing import NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.index_maps import corner_finder, unflattener
from numba_convk.convolution.common.phases import walker
from numba_convk.convolution.gemm.sm90.clusters import loads_for_both
from numba_convk.convolution.gemm.sm90.gathering import (
    NO_GATHERER,
    Gatherer,
    plane_copier,
    row_copier,
    transposing_copier,
)
from numba_convk.convolution.gemm.sm90.pipeline import Operands, Pipeline
from numba_convk.convolution.gemm.tiling import Tiling, WorkTile
from numba_convk.convolution.problem import Direction
from numba_convk.ptx import DeviceFunction, Registers, cuda, device_function, int32


class Loader(NamedTuple):
    cursor_size: int
    steps_of: DeviceFunction
    """`steps_of(operands, work_tile, tiling)` counts the steps along the whole of K."""
    start: DeviceFunction
    """`start(operands, work_tile, step, cursor)` puts the cursor on that step."""
    load: DeviceFunction
    """`load(operands, work_tile, cursor, stage, barrier, drives_tma)` starts one step's copies, and moves on."""


def step_finder(pipeline: Pipeline) -> DeviceFunction:
    """`nth_step(operands, first, count)` gives the step of a split-K slice that lies `count` after `first`."""

    @ptx.macro
    def in_a_run(operands: Operands, first: int, count: int) -> int:
        return first + count

    @ptx.macro
    def interleaved(operands: Operands, first: int, count: int) -> int:
        return int32(first + count * operands.step_stride)

    return interleaved if pipeline.interleaves else in_a_run


def _matrix_loader(pipeline: Pipeline) -> DeviceFunction:
    tile = pipeline.matrix
    taps = len(pipeline.shifts)
    tap_bytes = pipeline.tap_bytes
    maps = 1 + pipeline.split_float32
    map_bytes = tile.nbytes
    panels = tile.panels
    panel = tile.panel
    panel_bytes = tile.panel_bytes
    across = tile.panel > 0
    multicasts = pipeline.multicasts_matrix
    load_box = ptx.box_loader(pipeline.cluster if multicasts else 1)

    @device_function
    def load(target: int, operands: Operands, barrier: int, group: int, first: int, tap: int, term: int) -> None:
        if multicasts and not loads_for_both(barrier):
            return
        line = group * operands.filters + first
        for shared in range(taps):
            at = target + shared * tap_bytes
            nth = tap * taps + shared
            for i in range(panels if across else maps):
                if across:
                    load_box(at + i * panel_bytes, operands.matrix_maps[int32(0)], barrier, line + i * panel, nth, term)
                else:
                    load_box(at + i * map_bytes, operands.matrix_maps[i], barrier, term, nth, line)

    return load


def _x_gatherer(pipeline: Pipeline) -> Gatherer:
    tile = pipeline.x
    if not tile.vector:
        return NO_GATHERER
    if pipeline.row_lanes:
        return row_copier(pipeline.rank, tile, pipeline.row_lanes)
    if pipeline.transposes_x:
        return transposing_copier(pipeline.rank, tile, pipeline.has_ragged_chunks)
    pixels, channels = (tile.depth, pipeline.tap_lines) if pipeline.tap_lines else (tile.lines, tile.depth)
    return plane_copier(pipeline.rank, tile.vector, pixels, channels)


def _tap_loader(pipeline: Pipeline) -> Loader:
    """This loader serves a GEMM whose K runs over taps and channels."""
    rank = pipeline.rank
    tile_k = pipeline.x.depth
    x_at, matrix_at = pipeline.offsets
    transposed = pipeline.direction is Direction.TRANSPOSED
    loads_matrix = not pipeline.keeps_weight
    overlaps = pipeline.overlap > 0
    taps = walker(rank, False, transposed)
    start_walk = taps.start
    seek = taps.seek
    advance = taps.advance
    flat_tap = taps.flat_tap
    reach_of = taps.reach
    corner_at = taps.size
    image_at = corner_at + rank
    place_size, locate, gather = _x_gatherer(pipeline)
    gathers_x = place_size > 0
    chunk_at = corner_at + (place_size or rank + 1)
    divide = ptx.divider(False)
    find_corner = corner_finder(rank)
    multicasts = pipeline.multicasts_x
    load_windows = ptx.im2col_loader(rank, pipeline.cluster if multicasts else 1)
    load_matrix = _matrix_loader(pipeline)

    @device_function
    def steps_of(operands: Operands, work_tile: WorkTile, tiling: Tiling) -> int:
        if transposed:
            tap_count = start_walk(operands.x, cuda.local.array(corner_at, int32), work_tile.phase)
            return int32(tap_count * operands.chunks.value)
        return int32(tiling.steps)

    @device_function
    def start(operands: Operands, work_tile: WorkTile, step: int, cursor: Registers) -> None:
        corner = cuda.local.array(rank, int32)
        if gathers_x:
            locate(operands.x, operands.pixels, work_tile.row, cursor, corner_at)
        else:
            cursor[image_at] = find_corner(operands.x, work_tile.row, corner)
            for axis in range(rank):
                cursor[corner_at + axis] = corner[axis]
        nth, cursor[chunk_at] = divide(step, operands.chunks)
        start_walk(operands.x, cursor, work_tile.phase)
        seek(operands.x, cursor, nth)

    @device_function
    def load(
        operands: Operands, work_tile: WorkTile, cursor: Registers, stage: int, barrier: int, drives_tma: bool
    ) -> None:
        reach = cuda.local.array(rank, int32)
        chunk = cursor[chunk_at]
        for axis in range(rank):
            reach[axis] = reach_of(operands.x, cursor, axis)
        term = min(chunk * tile_k, operands.channels - tile_k) if overlaps else chunk * tile_k
        channel = work_tile.group * operands.channels + term
        if not gathers_x and (not multicasts or loads_for_both(barrier)):
            load_windows(stage + x_at, operands.x_map, barrier, channel, cursor[image_at], cursor, corner_at, reach, 0)
        if loads_matrix and drives_tma:
            tap = flat_tap(operands.x, cursor)
            load_matrix(stage + matrix_at, operands, barrier, work_tile.group, work_tile.column, tap, term)
        if gathers_x:
            gather(operands.x, cursor, corner_at, reach, channel, operands.channels - term, stage + x_at)
        is_last = int32(chunk + 1) == int32(operands.chunks.value)
        cursor[chunk_at] = int32(0 if is_last else chunk + 1)
        advance(cursor, is_last)

    return Loader(chunk_at + 1, steps_of, start, load)


def _pixel_loader(pipeline: Pipeline) -> Loader:
    """This loader serves a GEMM whose K runs over pixels. Each panel of `x` has some channels of one tap."""
    rank = pipeline.rank
    tile_k = pipeline.x.depth
    x_at, matrix_at = pipeline.offsets
    panel = pipeline.tap_lines
    panel_columns = panel * pipeline.x.taps
    panels = pipeline.x.lines // panel_columns
    panel_bytes = pipeline.x.nbytes // panels
    matrix = pipeline.matrix
    gathers_x = pipeline.x.vector > 0
    gathers_matrix = matrix.vector > 0
    x_places_size, locate, gather = _x_gatherer(pipeline)
    _, locate_gradient, gather_gradient = (
        plane_copier(rank, matrix.vector, tile_k, matrix.lines) if gathers_matrix else NO_GATHERER
    )
    place_size = 1 + rank
    in_blocks = pipeline.swapped
    nth_step = step_finder(pipeline)
    reaches_at = panels
    step_at = panels * (1 + rank)
    divide = ptx.divider(False)
    unflatten = unflattener(rank, False)
    find_corner = corner_finder(rank)
    multicasts = pipeline.multicasts_x
    load_windows = ptx.im2col_loader(rank, pipeline.cluster if multicasts else 1)
    load_matrix = _matrix_loader(pipeline)

    @device_function
    def steps_of(operands: Operands, work_tile: WorkTile, tiling: Tiling) -> int:
        return int32(tiling.steps)

    @device_function
    def start(operands: Operands, work_tile: WorkTile, step: int, cursor: Registers) -> None:
        x = operands.x
        tap = cuda.local.array(rank, int32)
        for i in range(panels):  # Past a ragged edge the tile repeats the last panel, and does not store it.
            nth, chunk = divide(
                min(work_tile.column // panel_columns + i, operands.taps * operands.chunks.value - 1), operands.chunks
            )
            unflatten(nth, x.taps, tap)
            cursor[i] = int32(work_tile.group * operands.channels + chunk * panel)
            for axis in range(rank):
                cursor[reaches_at + i * rank + axis] = int32(tap[axis] * x.axes[axis].dilation)
        cursor[step_at] = step

    @device_function
    def gather_matrix(operands: Operands, work_tile: WorkTile, step: int, target: int) -> None:
        place = cuda.local.array(place_size, int32)
        reach = cuda.local.array(rank, int32)
        for axis in range(rank):
            reach[axis] = 0
        locate_gradient(operands.gradient, operands.pixels, step * tile_k, place, 0)
        first = work_tile.group * operands.filters + work_tile.row
        gather_gradient(operands.gradient, place, 0, reach, first, operands.filters - work_tile.row, target)

    @device_function
    def gather_panels(operands: Operands, work_tile: WorkTile, cursor: Registers, target: int) -> None:
        place = cuda.local.array(x_places_size, int32)
        reach = cuda.local.array(rank, int32)
        locate(operands.x, operands.pixels, cursor[step_at] * tile_k, place, 0)
        end = (work_tile.group + 1) * operands.channels
        for i in range(panels):
            for axis in range(rank):
                reach[axis] = cursor[reaches_at + i * rank + axis]
            gather(operands.x, place, 0, reach, cursor[i], end - cursor[i], target + i * panel_bytes)

    @device_function
    def load(
        operands: Operands, work_tile: WorkTile, cursor: Registers, stage: int, barrier: int, drives_tma: bool
    ) -> None:
        step = cursor[step_at]
        corner = cuda.local.array(rank, int32)
        if gathers_matrix:
            gather_matrix(operands, work_tile, step, stage + matrix_at)
        elif in_blocks:
            load_matrix(stage + matrix_at, operands, barrier, work_tile.group, work_tile.row, step, 0)
        elif drives_tma:
            load_matrix(stage + matrix_at, operands, barrier, work_tile.group, work_tile.row, 0, step * tile_k)
        if gathers_x:
            gather_panels(operands, work_tile, cursor, stage + x_at)
        elif drives_tma and (not multicasts or loads_for_both(barrier)):
            image = find_corner(operands.x, step * tile_k, corner)
            for i in range(panels):
                to = stage + x_at + i * panel_bytes
                load_windows(to, operands.x_map, barrier, cursor[i], image, corner, 0, cursor, reaches_at + i * rank)
        cursor[step_at] = int32(nth_step(operands, step, 1))

    return Loader(step_at + 1, steps_of, start, load)


def _plane_loader(pipeline: Pipeline) -> Loader:
    """This loader serves a pointwise layer whose rows are runs of planes. Its cursor starts with the step."""
    x = pipeline.x
    tile_k = x.depth
    panel = x.panel
    panels = x.panels
    panel_bytes = x.panel_bytes
    x_at, matrix_at = pipeline.offsets
    sums_pixels = pipeline.direction is Direction.WEIGHT
    nth_step = step_finder(pipeline)
    loads_matrix = not pipeline.keeps_weight
    overlaps = pipeline.overlap > 0
    multicasts = pipeline.multicasts_x
    divide = ptx.divider(False)
    load_box = ptx.box_loader(pipeline.cluster if multicasts else 1)
    load_matrix = _matrix_loader(pipeline)

    @device_function
    def steps_of(operands: Operands, work_tile: WorkTile, tiling: Tiling) -> int:
        return int32(tiling.steps)

    @device_function
    def start(operands: Operands, work_tile: WorkTile, step: int, cursor: Registers) -> None:
        cursor[0] = step
        for i in range(0 if sums_pixels else panels):
            cursor[1 + 2 * i], cursor[2 + 2 * i] = divide(work_tile.row + i * panel, operands.x.outputs[int32(0)])

    @device_function
    def load(
        operands: Operands, work_tile: WorkTile, cursor: Registers, stage: int, barrier: int, drives_tma: bool
    ) -> None:
        term = min(cursor[0] * tile_k, operands.channels - tile_k) if overlaps else cursor[0] * tile_k
        channel = work_tile.group * operands.channels
        loads_x = not multicasts or loads_for_both(barrier)
        if sums_pixels:
            image, pixel = divide(term, operands.x.outputs[int32(0)])
            load_matrix(stage + matrix_at, operands, barrier, work_tile.group, work_tile.row, image, pixel)
            if loads_x:
                load_box(stage + x_at, operands.x_map, barrier, pixel, image, channel + work_tile.column)
        else:
            if loads_x:
                for i in range(panels):
                    to = stage + x_at + i * panel_bytes
                    load_box(to, operands.x_map, barrier, cursor[2 + 2 * i], cursor[1 + 2 * i], channel + term)
            if loads_matrix:
                load_matrix(stage + matrix_at, operands, barrier, work_tile.group, work_tile.column, 0, term)
        cursor[0] = int32(nth_step(operands, cursor[0], 1))

    return Loader(1 + 2 * panels, steps_of, start, load)


@cache
def loader_of(pipeline: Pipeline) -> Loader:
    if pipeline.loads_planes:
        return _plane_loader(pipeline)
    return _pixel_loader(pipeline) if pipeline.direction is Direction.WEIGHT else _tap_loader(pipeline)
