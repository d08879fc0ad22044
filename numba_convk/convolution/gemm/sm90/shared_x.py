"""With `share_x`, one panel of `x` serves all of a weight gradient's taps along the last axis.

The panel's rows run over the padded lines, and one product takes the taps as panels that overlap. Its descriptor steps
over the padding between two lines, as zeros of `grad_output` there would carry a NaN to taps that never read it.
"""

import math
from dataclasses import replace
from typing import Any

from numba_convk import ptx
from numba_convk.convolution.common.epilogue import Epilogue, Output
from numba_convk.convolution.gemm import fragments
from numba_convk.convolution.gemm.implicit_gemm import Gemm
from numba_convk.convolution.gemm.sm90.pipeline import CORNER_LIMITS, Operands, OperandTile, Pipeline
from numba_convk.convolution.gemm.tiling import WorkTile
from numba_convk.convolution.problem import Direction, Window
from numba_convk.integers import round_up
from numba_convk.ptx import Registers, device_function, int32, uint32

RUN = 8
"""A product reads two runs of this many consecutive rows, which may lie any distance apart."""

PANELS = (64, 32, 16)
MAX_COLUMNS = 256


def refusal(gemm: Gemm) -> str | None:
    last = gemm.windows[-1]
    if gemm.direction is not Direction.WEIGHT or not gemm.x.dtype.is_half:
        return "it is for weight gradients in half types"
    if gemm.gathers_x or gemm.gathers_rows or gemm.folded_channels:
        return "it cannot be combined with gather_x, gather_rows or fold_taps"
    if last.stride > 1 or not 1 < last.taps <= MAX_COLUMNS // PANELS[-1]:
        return f"the last axis needs a stride of 1 and 2 to {MAX_COLUMNS // PANELS[-1]} taps"
    if last.outputs % RUN:
        return f"the last axis needs a multiple of {RUN} outputs, not {last.outputs}"
    if last.after >= CORNER_LIMITS[len(gemm.windows)]:
        return f"TMA cannot walk over a padding of {last.after} after the last axis"
    return None


def widest_panel(gemm: Gemm) -> int:
    return next(panel for panel in PANELS if panel * gemm.windows[-1].taps <= MAX_COLUMNS)


def sharing_tile(tile: OperandTile, last: Window) -> OperandTile:
    """Each line that a step touches adds the reach of the taps to its rows."""
    latest_start = last.outputs - math.gcd(last.outputs, tile.depth)
    lines = (latest_start + tile.depth - 1) // last.outputs + 1
    return replace(tile, halo=round_up(lines * last.reach, RUN), taps=last.taps, dilation=last.dilation)


def line_ends_of(last: Window, depth: int) -> int:
    """Has a bit for each run of a step, counted from the step's first line end, which is set if the run ends a line."""
    return sum(1 << run for run in range(0, depth // RUN, last.outputs // RUN))


def first_taps(gemm: Gemm, with_padding: bool) -> Gemm:
    """The loader sees one tap along the last axis, and TMA walks on `with_padding` to the end of each padded line."""
    if not gemm.shares_x:
        return gemm
    last = gemm.windows[-1]
    line = Window(last.size, 1, before=last.before, after=last.after - (0 if with_padding else last.reach))
    return replace(gemm, windows=(*gemm.windows[:-1], line))


def product_starter(pipeline: Pipeline) -> Any:
    """`start(accumulators, a, b, keep, operands, step)` commits the MMAs of one step."""
    if pipeline.x.taps == 1:
        return None
    left, x = pipeline.left_and_right
    last_axis = pipeline.rank - 1
    depth = x.depth
    panels = x.panels
    panel_bytes = x.panel_bytes
    row_bytes = x.row_bytes
    gap = (x.taps - 1) * x.dilation * row_bytes // 16
    slabs = pipeline.warpgroup_lines // 64
    slab_bytes = 64 * left.line_bytes
    slab_accumulators = x.lines // 2
    panel_accumulators = x.taps * x.panel // 2
    a_step = left.product_bytes
    a_descriptor = left.descriptor
    b_descriptor = ptx.descriptor_of(row_bytes, x.dilation * row_bytes)
    divide = ptx.divider(False)
    mma = ptx.warpgroup_mma(pipeline.dtype, x.taps * x.panel, (left.panel > 0, True))

    @device_function
    def start(accumulators: Registers, a: int, b: int, keep: int, operands: Operands, step: int) -> None:
        line = operands.x.outputs[int32(last_axis)]
        runs_left = int32(uint32(line.value - divide(step * depth, line)[1]) // RUN)
        ends = uint32(uint32(operands.line_ends) << min(runs_left - 1, depth // RUN))
        rows = int32(b >> 4)
        ptx.mma_fence()
        for k in range(depth // (2 * RUN)):
            between = int32(gap if ends & 1 << 2 * k else 0)
            layout = b_descriptor + (between << 32)
            for i in range(slabs):
                for j in range(panels):
                    mma(
                        accumulators,
                        i * slab_accumulators + j * panel_accumulators,
                        a_descriptor | uint32((a >> 4) + (i * slab_bytes + k * a_step) // 16),
                        layout | uint32(rows + j * panel_bytes // 16),
                        keep if k == 0 else 1,
                    )
            rows = int32(rows + 2 * RUN * row_bytes // 16 + between + (gap if ends & 2 << 2 * k else 0))
        ptx.mma_commit()

    return start


def slab_writer(tile: OperandTile, epilogue: Epilogue) -> Any:
    """Works as `fragments.slab_writer`, for columns that have the taps of a panel side by side."""
    if tile.taps == 1:
        return None
    taps = tile.taps
    panel = tile.panel
    panels = tile.panels
    divide = ptx.divider(False)
    write_panel = fragments.slab_writer(epilogue, panel)

    @device_function
    def write(
        accumulators: Registers,
        at: int,
        operands: Operands,
        output: Output,
        work_tile: WorkTile,
        row: int,
        scratch: int,
    ) -> None:
        for i in range(panels):
            outer_tap, chunk = divide(uint32(work_tile.column) // (taps * panel) + i, operands.chunks)
            for tap in range(taps):
                column = ((outer_tap * taps + tap) * operands.chunks.value + chunk) * panel
                own = at + (i * taps + tap) * panel // 2
                write_panel(accumulators, own, output, work_tile, row, int32(column - work_tile.column), scratch)

    return write
