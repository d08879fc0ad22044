"""These are the recipes of the order filters, and of grey morphology."""

import math
from collections.abc import Sequence
from functools import partial
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from numba_convk import arguments as core_arguments
from numba_convk.dtypes import BOOL, FLOAT64, UINT8, DType
from numba_convk.errors import ArgumentError, DTypeError, shown
from numba_convk.filtering.steps import INPUT, OUT, SCRATCH, Array, Combine, Pass, Step, Window
from numba_convk.integers import INT32_MAX
from numba_convk.ndimage import arguments, windows
from numba_convk.ndimage.calls import Arrays, Recipe
from numba_convk.ndimage.errors import also

MAX_FOOTPRINT = 1 << 24


def real_result(arrays: Arrays) -> DType:
    for name, dtype in (("input", arrays.dtype), ("output", arrays.result)):
        if dtype and dtype.is_complex:
            raise DTypeError(f"{name} has dtype {dtype}, but complex numbers have no order: use a real type")
    return arrays.result or arrays.dtype


def _clamped(fill: float | int, dtype: DType) -> float | int:
    if not dtype.is_integer:
        return fill
    low, high = (0, 1) if dtype == BOOL else (np.iinfo(dtype.numpy).min, np.iinfo(dtype.numpy).max)
    return int(max(min(high, fill), low))


def _step(passes: Sequence[Pass], source: int, dtype: DType, target: int, result: DType, cval: Any) -> Step:
    """The elements are compared in their own dtype, unless the result can show a fill that this does not hold."""
    number = core_arguments.scalar(cval)
    fill: float | int = arguments.real_number("cval", cval)
    fill = int(number) if isinstance(number, Integral) else fill
    if not any(window.mode == "constant" for one in passes for window in one.windows):
        fill = 0
    with np.errstate(over="ignore"):
        is_held = (
            _clamped(fill, dtype) == fill if dtype.is_integer else float(dtype.numpy.type(fill)) == fill or fill != fill
        )
    casts_fill = result == dtype or not passes[0].is_separable
    between = dtype if is_held or casts_fill else FLOAT64
    return Step(Array(source), Array(target), (tuple(passes),), _clamped(fill, between), between)


def _clipped(window: Window, shape: Sequence[int]) -> Window:
    """An extreme has met every element once its window reaches twice the length of the axis."""
    before, after = (min(reach, 2 * shape[window.axis]) for reach in (window.before, window.taps - 1 - window.before))
    return window._replace(taps=before + 1 + after, before=before)


def _box_passes(kind: Any, arrays: Arrays, box: Sequence[Window]) -> list[Pass]:
    return [Pass(kind, (_clipped(window, arrays.shape),)) for window in box] or [windows.copy(arrays.rank)]


class Element(NamedTuple):
    """These are SciPy's arguments for a structuring element."""

    size: Any
    footprint: Any
    structure: Any
    mode: Any
    cval: Any
    origin: Any
    axes: Any

    def passes(self, kind: Any, arrays: Arrays, is_flipped: bool = False) -> list[Pass]:
        axes = arguments.axes("axes", self.axes, arrays.rank)
        footprint = None if self.footprint is None else arguments.host_numbers("footprint", self.footprint) != 0
        if self.structure is None:
            if footprint is None and self.size is None:
                raise also(ArgumentError("size and footprint are both None: give one of them"), RuntimeError)
            if footprint is None or (footprint.size and footprint.all()):
                size = self.size if footprint is None else footprint.shape
                return _box_passes(kind, arrays, windows.box(axes, size, self.origin, self.mode, is_flipped))
        name = "footprint" if self.structure is None else "structure"
        offsets = (
            np.zeros_like(footprint, float) if self.structure is None else arguments.host_numbers(name, self.structure)
        )
        footprint = np.ones(offsets.shape, bool) if footprint is None else footprint
        if footprint.shape != offsets.shape:
            error = ArgumentError(f"structure has shape {offsets.shape}, but needs the footprint's {footprint.shape}")
            raise also(error, RuntimeError)
        is_valid = np.isfinite(offsets) if arrays.dtype.is_integer else ~np.isnan(offsets)
        if not is_valid[footprint].all():
            found = offsets[footprint & ~is_valid][0]
            raise also(ArgumentError(f"structure holds {found}: leave that element out with a footprint"), RuntimeError)
        if footprint.size and not footprint.any():
            raise ArgumentError("footprint is false everywhere: give it at least one element")
        extents, origins = windows.spread(name, offsets.shape, axes, arrays.rank, self.origin)
        numbers = np.where(footprint, offsets if kind == "maximum" else -offsets, np.nan)
        content = windows.content_of(np.flip(numbers) if is_flipped else numbers)
        own = windows.dense_windows(extents, origins, self.mode, is_flipped)
        return [Pass(kind, own, content, has_offsets=bool(offsets[footprint].any()))]

    def step(self, kind: Any, arrays: Arrays, source: int, target: int, result: DType, is_grey: bool = True) -> Step:
        passes = self.passes(kind, arrays, is_flipped=is_grey and kind == "maximum")
        return _step(passes, source, self.dtype_of(arrays), target, result, self.cval)

    def dtype_of(self, arrays: Arrays) -> DType:
        """SciPy adds a structure to bools as to bytes."""
        return UINT8 if arrays.dtype == BOOL and self.structure is not None else arrays.dtype


def _extreme_filter(kind: str, arrays: Arrays, size: Any, footprint: Any, *others: Any) -> Recipe:
    result = real_result(arrays)
    return Recipe(
        [Element(size, footprint, None, *others).step(kind, arrays, INPUT, OUT, result, is_grey=False)], result
    )


def _extreme_filter1d(kind: str, arrays: Arrays, size: Any, axis: Any, mode: Any, cval: Any, origin: Any) -> Recipe:
    result = real_result(arrays)
    window = windows.window(arguments.one_axis(axis, arrays.rank)[0], windows.line_size(size), origin, mode)
    return Recipe([_step(_box_passes(kind, arrays, [window]), INPUT, arrays.dtype, OUT, result, cval)], result)


minimum_filter, maximum_filter = (partial(_extreme_filter, kind) for kind in ("minimum", "maximum"))
minimum_filter1d, maximum_filter1d = (partial(_extreme_filter1d, kind) for kind in ("minimum", "maximum"))


def _rank_footprint(size: Any, footprint: Any, count: int) -> NDArray[np.bool_]:
    if footprint is not None:
        return arguments.host_numbers("footprint", footprint) != 0
    if size is None:
        raise also(ArgumentError("size and footprint are both None: give one of them"), RuntimeError)
    shape = [arguments.whole_number("size", one, 0, size) for one in arguments.per_axis("size", size, count)]
    if math.prod(shape) > MAX_FOOTPRINT:
        raise also(
            ArgumentError(f"size={shown(size)}: a window may have up to {MAX_FOOTPRINT:,} elements"), MemoryError
        )
    return np.ones(shape, bool)


def _ranked(
    arrays: Arrays, rank_of: Any, size: Any, footprint: Any, mode: Any, cval: Any, origin: Any, axes: Any
) -> Recipe:
    """`rank_of(count)` gives the rank among so many elements."""
    result = real_result(arrays)
    chosen = arguments.axes("axes", axes, arrays.rank)
    used = _rank_footprint(size, footprint, len(chosen))
    extents, origins = windows.spread("footprint", used.shape, chosen, arrays.rank, origin)
    count = int(used.sum())
    rank = rank_of(count)
    if not -count <= rank < count:
        raise also(
            ArgumentError(f"rank={rank}: the footprint has {count} elements, so use {-count} to {count - 1}"),
            RuntimeError,
        )
    rank %= count
    if rank in (0, count - 1) and arrays.rank:
        if core_arguments.is_sequence(mode):
            modes = dict(zip(chosen, arguments.per_axis("mode", mode, len(chosen)), strict=True))
            mode = tuple(modes.get(axis, "constant") for axis in range(arrays.rank))
        return _extreme_filter(
            "maximum" if rank else "minimum", arrays, None, used.reshape(extents), mode, cval, origins, None
        )
    content = b"" if used.all() else windows.content_of(np.where(used, 0, np.nan))
    one = Pass("rank" if count > 1 else "minimum", windows.dense_windows(extents, origins, mode), content, rank)
    return Recipe([_step([one], INPUT, arrays.dtype, OUT, result, cval)], result)


def rank_filter(arrays: Arrays, rank: Any, *others: Any) -> Recipe:
    number = arguments.whole_number("rank", rank, -INT32_MAX, rank)
    return _ranked(arrays, lambda count: number, *others)


def median_filter(arrays: Arrays, *others: Any) -> Recipe:
    return _ranked(arrays, lambda count: count // 2, *others)


def percentile_filter(arrays: Arrays, percentile: Any, *others: Any) -> Recipe:
    share = arguments.real_number("percentile", percentile)
    if not -100 <= share <= 100:
        raise also(ArgumentError(f"percentile={shown(percentile)}: use -100 to 100"), RuntimeError)
    share += 100 * (share < 0)
    return _ranked(arrays, lambda count: min(int(count * share / 100), count - 1), *others)


def _element(given: Sequence[Any]) -> Element:
    element = Element(*given)
    if element.size is None and element.footprint is None and element.structure is None:
        raise ArgumentError("size, footprint and structure are all None: give one of them")
    return element


def _grey(kind: str, arrays: Arrays, *given: Any) -> Recipe:
    result = real_result(arrays)
    return Recipe([_element(given).step(kind, arrays, INPUT, OUT, result)], result)


def _in_turn(first: str, second: str, combine: Combine, arrays: Arrays, *given: Any) -> Recipe:
    element = _element(given)
    result, between = real_result(arrays), element.dtype_of(arrays)
    steps = element.step(first, arrays, INPUT, SCRATCH, between), element.step(second, arrays, SCRATCH, OUT, result)
    return Recipe([steps[0], steps[1]._replace(combine=combine)], result, (between,))


def _side_by_side(combine: Combine, arrays: Arrays, *given: Any) -> Recipe:
    """SciPy ignores an `output` that is only a dtype here."""
    element = _element(given)
    result, between = (
        real_result(arrays if arrays.has_output else arrays._replace(result=None)),
        element.dtype_of(arrays),
    )
    steps = (
        element.step("maximum", arrays, INPUT, SCRATCH, between),
        element.step("minimum", arrays, INPUT, OUT, result),
    )
    return Recipe([steps[0], steps[1]._replace(combine=combine, earlier=Array(SCRATCH))], result, (between,))


grey_erosion, grey_dilation = (partial(_grey, kind) for kind in ("minimum", "maximum"))
grey_opening = partial(_in_turn, "minimum", "maximum", Combine())
grey_closing = partial(_in_turn, "maximum", "minimum", Combine())
white_tophat = partial(_in_turn, "minimum", "maximum", Combine(sign=-1, input=1))
black_tophat = partial(_in_turn, "maximum", "minimum", Combine(input=-1))
morphological_gradient = partial(_side_by_side, Combine(sign=-1, earlier=1))
morphological_laplace = partial(_side_by_side, Combine(earlier=1, input=-2))
