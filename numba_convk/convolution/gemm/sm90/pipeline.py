"""The producer and the consumers of `wgmma` share this layout of its multistage pipeline."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common.index_maps import Sliding
from numba_convk.convolution.gemm import fragments
from numba_convk.convolution.gemm.tiling import tile_scheduler
from numba_convk.convolution.pointwise.prologue import PrologueKey
from numba_convk.convolution.problem import Direction
from numba_convk.dtypes import FLOAT32, DType
from numba_convk.integers import ceil_div, round_up
from numba_convk.ptx import DeviceFunction, Divisor

CORNER_LIMITS = {1: 32768, 2: 128, 3: 16}
"""By rank, TMA lets windows start this far from the ends of an axis."""

BARRIER_BYTES = 8
SCRATCH_ALIGNMENT = 1024
"""TMA stores from scratch space that starts where its swizzle does."""

GATHERING_THREADS = 128
ROW_PIXELS = 64
"""A row of a stage holds this many pixels of a channels-first operand, unless that is transposed on its way."""


@dataclass(frozen=True)
class OperandTile:
    """A stage holds `lines` of an operand along M or N, by `depth` terms along K, in elements of `size` bytes."""

    lines: int
    depth: int
    size: int
    panel: int = 0
    """This is 0 in a K-major tile. In an MN-major one, a row has this many lines, and `depth` rows are a panel."""
    halo: int = 0
    """This many rows lie past the tile or each panel, and only some taps read them."""
    vector: int = 0
    """This is 0 if TMA loads the tile. Otherwise a warpgroup gathers it, this many pixels at a time."""
    taps: int = 1
    dilation: int = 1
    """A panel holds the lines of that many taps, each of which starts this many rows after the one before."""

    @property
    def row_bytes(self) -> int:
        return (self.panel or self.depth) * self.size

    @property
    def line_bytes(self) -> int:
        return self.depth * self.size

    @property
    def panels(self) -> int:
        return ceil_div(self.lines, self.taps * self.panel) if self.panel else 1

    @property
    def rows(self) -> int:
        return (self.depth if self.panel else self.lines) + self.halo

    @property
    def panel_bytes(self) -> int:
        return self.rows * self.row_bytes

    @property
    def nbytes(self) -> int:
        return self.panels * self.panel_bytes

    @property
    def product_bytes(self) -> int:
        """Returns the distance from the terms of one MMA to those of the next."""
        return 32 * (self.panel or 1)

    @property
    def descriptor(self) -> int:
        return ptx.descriptor_of(self.row_bytes, self.panel_bytes if self.panel else 16)


@dataclass(frozen=True)
class Pipeline:
    """This part of a kernel's key shapes the main loop. Shared memory holds stages, scratch space, then barriers."""

    direction: Direction
    dtype: DType
    rank: int
    x: OperandTile
    matrix: OperandTile
    stages: int
    warpgroups: int
    teams: int
    grouped: bool
    tail_bytes: int = 0
    """Each tap's last row ends in tail channels, which TMA has brought from pixels outside the window."""
    shifts: tuple[int, ...] = (0,)
    """These are `Gemm.shifts`. A stage has the matrix of each of these taps."""
    split_float32: bool = False
    """With `ptx.split_float32`, each matrix in a stage is followed by its pairs."""
    by_image: bool = False
    prologue: PrologueKey | None = None
    sums_matrix: bool = False
    """If so, a weight gradient finds the bias gradient too."""
    spare_registers: int = 0
    """The main loop can hold this many words of what the epilogue reads."""
    tap_lines: int = 0
    """In a weight gradient, this many consecutive lines of `x` are channels of one tap."""
    has_ragged_chunks: bool = False
    """If so, the channels that the producer transposes are no multiple of 8."""
    overlap: int = 0
    """Each tap's last step starts this many channels early so as to end with the last, and skips their products."""
    keeps_weight: bool = False
    """If so, the stages hold only `x`, and the matrices of all steps follow the barriers."""
    stream_k: bool = False
    loads_planes: bool = False
    rounds_first: bool = False
    store_buffers: int = 0
    """If TMA stores the result, each warp has this many times the usual scratch space."""
    interleaves: bool = False
    row_lanes: int = 0
    """With `gather_rows`, this many threads copy each row of `x`."""
    cluster_m: int = 1
    cluster_n: int = 1

    @property
    def cluster(self) -> int:
        return self.cluster_m * self.cluster_n

    @property
    def multicasts_x(self) -> bool:
        return (self.cluster_m if self.direction is Direction.WEIGHT else self.cluster_n) > 1

    @property
    def multicasts_matrix(self) -> bool:
        return self.cluster > 1 and not self.multicasts_x

    @property
    def gathers(self) -> bool:
        return self.x.vector > 0 or self.matrix.vector > 0

    @property
    def transposes_x(self) -> bool:
        """Says whether a gathered `x` passes through the producer's registers, rather than `cp.async`."""
        return self.x.vector > 0 and not (self.x.panel or self.row_lanes) and self.direction is not Direction.WEIGHT

    @property
    def swapped(self) -> bool:
        """Tensor cores transpose only half types. Float32 panels go through registers, as only the left operand can."""
        return self.direction is Direction.WEIGHT and self.dtype == FLOAT32

    @property
    def x_in_registers(self) -> bool:
        is_across = self.dtype == FLOAT32 and self.x.panel > 0
        return self.swapped or is_across or self.split_float32 or self.prologue is not None

    @property
    def x_is_left(self) -> bool:
        return self.direction is not Direction.WEIGHT or self.swapped

    @property
    def left_and_right(self) -> tuple[OperandTile, OperandTile]:
        return (self.x, self.matrix) if self.x_is_left else (self.matrix, self.x)

    @property
    def offsets(self) -> tuple[int, int]:
        """Returns where `x` and the matrix lie in a stage."""
        return (0, self.right_at) if self.x_is_left else (self.right_at, 0)

    @property
    def right_at(self) -> int:
        left, right = self.left_and_right
        return round_up(left.nbytes, 8 * right.row_bytes)

    @property
    def tap_bytes(self) -> int:
        return (1 + self.split_float32) * self.matrix.nbytes

    @property
    def step_bytes(self) -> int:
        return len(self.shifts) * self.tap_bytes

    @property
    def loaded_bytes(self) -> int:
        return self.x.nbytes + (0 if self.keeps_weight else self.step_bytes)

    @property
    def tma_bytes(self) -> int:
        return self.loaded_bytes - sum(tile.nbytes for tile in (self.x, self.matrix) if tile.vector)

    @property
    def rows_and_columns(self) -> tuple[OperandTile, OperandTile]:
        return (self.matrix, self.x) if self.direction is Direction.WEIGHT else (self.x, self.matrix)

    @property
    def cluster_tile_of(self) -> DeviceFunction:
        rows, columns = self.rows_and_columns
        tile = rows.lines * self.cluster_m, columns.lines * self.cluster_n
        return tile_scheduler(*tile, self.direction is Direction.TRANSPOSED, self.grouped, self.by_image)

    @property
    def warpgroup_lines(self) -> int:
        return self.left_and_right[0].lines // self.warpgroups

    @property
    def accumulator_count(self) -> int:
        return self.warpgroup_lines * self.left_and_right[1].lines // 128

    @property
    def starts_clear(self) -> bool:
        """The first MMA cannot always clear the accumulators: split float32 adds to them, and a phase may be empty."""
        return self.split_float32 or self.direction is Direction.TRANSPOSED

    @property
    def consumer_warps(self) -> int:
        return 4 * self.warpgroups * self.teams

    @property
    def threads(self) -> int:
        """The producer keeps its registers, because nvJitLink's assembler drops `setmaxnreg`."""
        return 32 * self.consumer_warps + (GATHERING_THREADS if self.gathers else 32)

    @property
    def stage_bytes(self) -> int:
        """The swizzle repeats after 8 rows."""
        return round_up(
            self.right_at + self.loaded_bytes - self.left_and_right[0].nbytes,
            8 * max(self.x.row_bytes, self.matrix.row_bytes),
        )

    @property
    def scratch_at(self) -> int:
        return round_up(self.stages * self.stage_bytes, SCRATCH_ALIGNMENT if self.store_buffers else 1)

    @property
    def barriers_at(self) -> int:
        buffers = 0 if self.swapped else self.store_buffers or 1
        return self.scratch_at + buffers * self.consumer_warps * fragments.SCRATCH_BYTES

    @property
    def shared_bytes(self) -> int:
        return self.barriers_at + BARRIER_BYTES * (2 * self.stages + self.teams)

    @property
    def weight_at(self) -> int:
        return round_up(self.shared_bytes, 8 * self.matrix.row_bytes)


class Operands(NamedTuple):
    x_map: Any
    matrix_maps: tuple[Any, ...]
    """In split float32, a second map describes the pairs."""
    x: Sliding
    chunks: Divisor
    """The channels under one tap fill this many rows."""
    taps: int
    channels: int
    filters: int
    """The channels and the filters are those of one group."""
    pixels: Any = ()
    """If an operand is gathered, it has no map, and the windows are counted here."""
    gradient: Any = ()
    """A gathered `grad_output` is a `Sliding` of one tap."""
    weight: Any = ()
    """A weight that stays in shared memory is a `KeptWeight`."""
    line_ends: Any = ()
    """With `share_x`, these are the bits of `shared_x.line_ends_of`."""
    out_map: Any = ()
    step_stride: Any = ()
    """With `interleave`, the steps of a split-K slice lie this far apart."""
