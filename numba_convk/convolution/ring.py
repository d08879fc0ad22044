"""The main loop of `staged` and `mma`: tiles pass through a ring of stages in shared memory, filled by `cp.async`.

The loop takes two parts. A `Feed` is the index map that says what each stage holds, and an `Engine` multiplies a
stage and writes the tile.
"""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar

from numba_convk import ptx
from numba_convk.convolution.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import Gemm, Tiling, can_fold, dense_only, gemm_schedule, lower, place_of, split_steps
from numba_convk.convolution.geometry import Sliding, sliding_of, unflattener
from numba_convk.convolution.problem import ConvProblem
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.interface import Call, Strategy
from numba_convk.dtypes import DType
from numba_convk.errors import ConfigError
from numba_convk.integers import ceil_div
from numba_convk.ptx import DeviceFunction, Divisor, Registers, cuda, device_function, int32, sums
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.limits import registers_per_thread


@dataclass(frozen=True, eq=False)
class RingConfig(Config):
    tile_m: int
    """Pixels of a block."""
    tile_n: int
    """Output channels of a block."""
    tile_k: int
    """Terms of the sum in one stage."""
    stages: int
    splits: int
    """Blocks that share the sum of one tile."""
    resident: int
    """Blocks that must fit one multiprocessor together."""


@dataclass(frozen=True)
class Ring:
    """The part of a kernel's key that shapes the loop."""

    dtype: DType
    rank: int
    wide: bool
    tile_m: int
    tile_n: int
    row_bytes: int
    stages: int
    threads: int
    chunked: bool

    @property
    def stage_bytes(self) -> int:
        return row_offset(self.tile_m + self.tile_n, self.row_bytes)


def row_offset(row: int, row_bytes: int) -> int:
    """Padding puts any 8 consecutive rows, and 8 rows at a distance of 4, in different banks."""
    return row * (row_bytes + 16) + (row >> 3) * 16


device_row_offset = device_function(row_offset)


class Operands(NamedTuple):
    x: Sliding
    weight: Any
    filter_stride: int
    tap_stride: int
    filters: int
    pixels: int
    row_bytes: int
    """Of the channels under one tap."""
    vectors: Divisor
    """Runs of 16 bytes under one tap. The sum goes through these in order, so a stage may span several taps."""


class Feed(NamedTuple):
    cursor_size: int
    start: DeviceFunction
    """`start(operands, first_pixel, first_channel, cursor)` works out what stays the same for a tile."""
    fetch: DeviceFunction
    """`fetch(operands, cursor, step, wanted, stage)` starts this thread's copies of one step."""


class Engine(NamedTuple):
    sum_count: int
    multiply: DeviceFunction
    """`multiply(sums, stage)`"""
    write: DeviceFunction
    """`write(sums, output, first_pixel, first_channel, split)`"""


@cache
def window_feed(ring: Ring) -> Feed:
    """Rows of the input under sliding windows, and rows of filters. A thread copies one column of 16 bytes."""
    rank, tile_m, tile_n, row_bytes = ring.rank, ring.tile_m, ring.tile_n, ring.row_bytes
    columns = row_bytes // 16
    rows = ring.threads // columns
    x_rows, weight_rows = ceil_div(tile_m, rows), ceil_div(tile_n, rows)
    filters_at, corners_at = x_rows, x_rows + weight_rows
    index, unsigned = ptx.index_type(ring.wide), ptx.unsigned_type(ring.wide)
    divide, unflatten = ptx.divider(ring.wide), unflattener(rank, ring.wide)

    @device_function
    def start(operands: Operands, first_pixel: int, first_channel: int, cursor: Registers) -> None:
        # Past a ragged edge the tile repeats the last pixel or filter, and does not store it.
        x, row, position = operands.x, cuda.threadIdx.x // columns, cuda.local.array(rank, index)
        for i in range(x_rows):
            pixel = min(index(first_pixel + row + i * rows), index(operands.pixels - 1))
            offset = unflatten(pixel, x.outputs, position) * x.view.image
            for axis in range(rank):
                corner = index(position[axis] * x.axes[axis].stride - x.axes[axis].before)
                cursor[corners_at + i * rank + axis] = corner
                offset += corner * x.view.space[axis]
            cursor[i] = index(offset)
        for i in range(weight_rows):
            channel = min(index(first_channel + row + i * rows), index(operands.filters - 1))
            cursor[filters_at + i] = index(channel * operands.filter_stride)

    @device_function
    def fetch(operands: Operands, cursor: Registers, step: int, wanted: bool, stage: int) -> None:
        x, row, column = operands.x, cuda.threadIdx.x // columns, cuda.threadIdx.x % columns
        tap, vector = divide(step * columns + column, operands.vectors)
        reach = cuda.local.array(rank, index)
        past_the_end = unflatten(tap, x.taps, reach)
        left = int32(min(index(operands.row_bytes - 16 * vector), index(16)))
        nbytes = left if wanted & (past_the_end == 0) else int32(0)
        shift = 16 * vector
        for axis in range(rank):
            reach[axis] = index(reach[axis] * x.axes[axis].dilation)
            shift += reach[axis] * x.view.space[axis]
        target = stage + device_row_offset(row, row_bytes) + 16 * column
        for i in range(x_rows):
            if (i + 1) * rows <= tile_m or row + i * rows < tile_m:
                inside = True
                for axis in range(rank):
                    inside &= unsigned(cursor[corners_at + i * rank + axis] + reach[axis]) < unsigned(x.axes[axis].size)
                source = x.view.address + unsigned(cursor[i] + shift)
                ptx.copy_async(target + device_row_offset(i * rows, row_bytes), source, nbytes if inside else int32(0))
        for i in range(weight_rows):
            if (i + 1) * rows <= tile_n or row + i * rows < tile_n:
                source = operands.weight + unsigned(cursor[filters_at + i] + tap * operands.tap_stride + 16 * vector)
                ptx.copy_async(target + device_row_offset(tile_m + i * rows, row_bytes), source, nbytes)

    return Feed(corners_at + x_rows * rank, start, fetch)


def ring_kernel(ring: Ring, feed: Feed, engine: Engine) -> Any:
    (cursor_size, start, fetch), (count, multiply, write) = feed, engine
    tile_m = ring.tile_m
    tile_n = ring.tile_n
    stages = ring.stages
    stage_bytes = ring.stage_bytes
    chunked = ring.chunked
    real = ptx.accumulator_type(ring.dtype)
    index = ptx.index_type(ring.wide)
    chunk_steps = sums.CHUNK_TERMS * ring.dtype.size // ring.row_bytes
    wait_for_oldest, wait_for_all = ptx.copy_waiter(stages - 2), ptx.copy_waiter(0)
    clear, drain = sums.clearer(count), sums.drainer(count)

    @cuda.jit
    def kernel(operands: Any, tiling: Tiling, output: Output) -> None:
        pixel_tile, channel_tile, split, first, steps = place_of(cuda.blockIdx.x, tiling)
        cursor, base = cuda.local.array(cursor_size, index), ptx.shared_base()
        start(operands, pixel_tile * tile_m, channel_tile * tile_n, cursor)
        partial, total = cuda.local.array(count, real), cuda.local.array(count, real)
        clear(partial)
        clear(total)
        ptx.wait_for_previous_kernel()
        ptx.release_next_kernel()
        for step in range(stages - 1):
            fetch(operands, cursor, first + step, step < steps, base + step * stage_bytes)
            ptx.commit_copies()

        reading, writing = int32(0), int32((stages - 1) * stage_bytes)
        for step in range(steps):
            wait_for_oldest()
            cuda.syncthreads()
            ahead = int32(step + stages - 1)
            fetch(operands, cursor, first + ahead, ahead < steps, base + writing)
            ptx.commit_copies()
            multiply(partial, base + reading)
            writing = reading
            reading = int32(0 if reading == (stages - 1) * stage_bytes else reading + stage_bytes)
            if chunked and (step + 1) % chunk_steps == 0:
                drain(partial, total)
        if chunked:
            drain(total, partial)
        wait_for_all()
        write(partial, output, pixel_tile * tile_m, channel_tile * tile_n, split)

    return kernel


C = TypeVar("C", bound=RingConfig)


class Build(NamedTuple):
    """What a strategy adds to the ring."""

    factory: Callable[[Any], Any]
    shape: tuple[int, int]
    """The tile of a thread or of a warp."""
    threads: int
    sum_count: int
    operand_registers: int
    run: int
    scratch_bytes: int = 0


class RingStrategy(Strategy[ConvProblem, C]):
    longest_sum: int

    @abstractmethod
    def build(self, dtype: DType, config: C) -> Build: ...

    def refusal(self, call: Call[ConvProblem]) -> str | None:
        if call.limits.capability < (8, 0):
            return f"it needs sm_80 or later, and {call.limits.name} is {call.limits.architecture}"
        return dense_only(call)

    def gemm(self, call: Call[ConvProblem]) -> Gemm:
        """Folds taps into channels where that leaves fewer zeros to multiply."""
        plain = lower(call, False)
        if not plain.packings or not can_fold(call.problem):
            return plain
        return min(plain, lower(call, True), key=lambda gemm: gemm.taps * ceil_div(gemm.row_bytes, 16))

    def steps(self, gemm: Gemm, tile_k: int) -> int:
        return ceil_div(16 * gemm.taps * ceil_div(gemm.row_bytes, 16), tile_k * gemm.x.dtype.size)

    def schedule(self, call: Call[ConvProblem], config: C) -> Schedule:
        problem, limits, dtype, gemm = call.problem, call.limits, call.problem.dtype, self.gemm(call)
        config.require("tile_k", among=tuple(width // dtype.size for width in (32, 64, 128)), because=f"for {dtype}")
        if config.stages < 2:
            raise ConfigError(f"config field stages={config.stages}: a ring needs 2 or more")
        build = self.build(dtype, config)
        steps = self.steps(gemm, config.tile_k)
        row_bytes = config.tile_k * dtype.size
        limits.require("threads per block", build.threads, limits.threads_per_block)
        if build.threads % max(32, row_bytes // 2):
            raise ConfigError(
                f"config {config} gives {build.threads} threads, but needs a multiple of {max(32, row_bytes // 2)}"
            )
        chunked = split_steps(steps, config.splits)[0] * config.tile_k > self.longest_sum

        def main(tiling: Tiling, epilogue: Epilogue, output: Output) -> Launch:
            wide, weight = epilogue.wide, gemm.weight
            ring = Ring(
                dtype,
                problem.rank,
                wide,
                config.tile_m,
                config.tile_n,
                row_bytes,
                config.stages,
                build.threads,
                chunked,
            )
            rows = build.threads * 16 // row_bytes
            cursor = (ceil_div(config.tile_m, rows) * (1 + problem.rank) + ceil_div(config.tile_n, rows)) * (1 + wide)
            registers = build.sum_count * (1 + chunked) * dtype.accumulator.size // 4 + build.operand_registers + cursor
            limits.require("registers per thread", registers + 20, registers_per_thread(build.threads, config.resident))
            operands = Operands(
                sliding_of(gemm.x, gemm.windows, "zeros", wide),
                weight.pointer,
                weight.strides[0],
                weight.strides[1],
                problem.out_channels,
                problem.pixels,
                gemm.row_bytes,
                ptx.divisor(ceil_div(gemm.row_bytes, 16), wide),
            )
            shared_bytes = max(config.stages * ring.stage_bytes, build.scratch_bytes)
            kernel = Kernel(build.factory, (ring, build.shape, epilogue), build.threads, config.resident, shared_bytes)
            return Launch(kernel, tiling.work, (operands, tiling, output))

        tile = (config.tile_m, config.tile_n)
        return gemm_schedule(call, gemm, tile=tile, steps=steps, splits=config.splits, run=build.run, main=main)
