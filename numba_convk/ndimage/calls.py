"""Each filter is an operation, whose plan is kept under SciPy's own arguments. A repeated call checks nothing anew."""

import inspect
import math
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from numba_convk import arguments as core_arguments
from numba_convk import dtypes
from numba_convk.dispatch.dispatcher import PLAN_ONLY, WRAPPERS, dispatch, fresh_plan, register
from numba_convk.dispatch.interface import Call, Operation, Strategy
from numba_convk.dispatch.plan import OverlapError, shape_and_dtype
from numba_convk.dtypes import DType
from numba_convk.errors import DTypeError, LaunchError, ShapeError
from numba_convk.filtering.steps import OUT, SECOND, Binary, FilterProblem, Norm, Step
from numba_convk.ndimage import arguments
from numba_convk.ndimage.errors import also
from numba_convk.ndimage.operation import CORRELATION_SOURCES
from numba_convk.resampling.operations import SHIFT
from numba_convk.resampling.problem import MAX_RANK
from numba_convk.runtime.arrays import KINDS, kind_of
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Pointer, Tensor, dense_strides

UNMOVED = (0.0, 1.0, 0.0)
MAX_READ_BACK = 1 << 24

_KEPT = frozenset((bool, int, float, str, tuple, list, type(None)))

ON_DEVICE = "device_weights"

ARRAY_OPTIONS = ("weights", "footprint", "structure", "structure1", "structure2")
UNSTATED = ("cval", "origin", "origin1", "origin2", "border_value", "brute_force")
"""These options change no call's time, so a problem file does not have them."""


class Arrays(NamedTuple):
    """This is what a recipe knows of a call's arrays."""

    shape: tuple[int, ...]
    dtype: DType
    result: DType | None
    """This is the dtype of the output, or the one that was asked for."""
    has_output: bool
    second: Tensor | None

    @property
    def rank(self) -> int:
        return len(self.shape)


class Recipe(NamedTuple):
    steps: Sequence[Step | Norm | Binary]
    result: DType
    scratch: tuple[DType, ...] = ()


def input_of(given: Any, name: str = "input") -> Any:
    return given if type(given) in KINDS or arguments.is_array(given) else arguments.host_input(given, name)


def copied(source: Any, target: Any, stream: Any) -> Any:
    rank = len(shape_and_dtype("input", source)[0])
    return SHIFT.function(source, output=target, axes=(max(rank - 1, 0),), order=0, transform=UNMOVED, stream=stream)


def is_on_device(given: Any) -> bool:
    return arguments.is_array(given) and not kind_of(given).on_host


def on_host(name: str, given: Any, stream: Any) -> Any:
    """Reads an array back from the GPU, as the host must see a footprint or a map. Other values stay as they are."""
    if not is_on_device(given):
        return given
    shape, dtype = shape_and_dtype(name, given)
    if math.prod(shape) > MAX_READ_BACK:
        raise also(ShapeError(f"{name} has shape {shape}, but may have up to {MAX_READ_BACK:,} elements"), RuntimeError)
    target = np.empty(shape, np.float32 if dtype.is_half else dtype.numpy)
    return copied(given, target, None if stream is PLAN_ONLY else stream)


def output_dtype(output: Any, is_complex: Callable[[], bool], stacklevel: int) -> str:
    """As in SciPy, a real type becomes a complex one where it must, unless it is given by name."""
    name = arguments.dtype_name(output)
    if name.startswith("complex") or isinstance(output, str) or not is_complex():
        return name
    warnings.warn("promoting specified output dtype to complex", stacklevel=stacklevel + 1)
    return "complex64" if dtypes.BY_NAME[name].fits_float32 else "complex128"


def written(run: Callable[..., Any], output: Any, stream: Any) -> Any:
    """`run(output)` makes the call. An output that overlaps what is read gets a copy of the result."""
    try:
        try:
            return run(output)
        except OverlapError:
            result = run(None, shape_and_dtype("output", output)[1].name)
            return result if stream is PLAN_ONLY else copied(result, output, stream)
    except (ShapeError, DTypeError) as error:
        raise also(error, RuntimeError) from None
    except LaunchError as error:
        raise also(error, MemoryError) if "bytes" in str(error) else error from None


def _settled(value: Any) -> Any:
    """An iterator can be read only once, and a tensor cannot be part of a plan's key."""
    is_tensor = arguments.is_array(value) and not isinstance(value, np.ndarray)
    return core_arguments.scalar(value) if is_tensor else arguments.listed(value)


def _plain(value: Any) -> Any:
    value = core_arguments.scalar(arguments.listed(value))
    if core_arguments.is_sequence(value):
        return [_plain(item) for item in value]
    return value if value is None or isinstance(value, str | int) else int(value) if value % 1 == 0 else float(value)


def _stated_array(name: str, array: Any) -> dict[str, Any]:
    """A problem has only an array's shape, and what else decides the kernels."""
    stated: dict[str, Any] = {name: list(array.shape)}
    if isinstance(array, Tensor):
        return stated | {"weights_kind": "device"}
    if name == "weights" and array.dtype.kind == "c":
        return stated | {"weights_kind": "complex"}
    if name == "weights" and array.ndim == 1 and len(array) % 2 and len(array) > 1:
        half = array[: len(array) // 2].astype(float)
        for kind, sign in (("even", 1), ("odd", -1)):
            if np.array_equal(sign * half, array[: len(half) : -1]):
                return stated | {"weights_kind": kind}
    count = int(np.count_nonzero(array))
    return stated | {"count": count} if name in ("footprint", "structure") and 0 < count < array.size else stated


class Filter(Operation[FilterProblem]):
    """`recipe(arrays, *options)` turns SciPy's arguments into steps. They have the order of the public function's."""

    other_sources = ("filtering/*.py", *CORRELATION_SOURCES)

    def __init__(
        self,
        public: Callable[..., Any],
        recipe: Callable[..., Recipe],
        strategies: Iterable[Strategy[FilterProblem, Any]],
    ) -> None:
        super().__init__(strategies)
        self.name = public.__name__
        self.public = public
        self._recipe = recipe
        parameters = inspect.signature(public).parameters
        own = [name for name in parameters if name not in ("input", "output", "mask", "stream", "kwargs")]
        self.defaults = {name: parameters[name].default for name in own} | (
            {"truncate": 4.0, "radius": None} if "kwargs" in parameters else {}
        )
        self.required = [name for name in own if self.defaults[name] is inspect.Parameter.empty]
        self.operands = ("input", "mask" if "mask" in parameters else ON_DEVICE, "output")
        self.options = (*self.defaults, "output_dtype", "layout")
        self._arrays = [(at, name) for at, name in enumerate(self.defaults) if name in ARRAY_OPTIONS]
        register(self, self._by_name)
        WRAPPERS.extend((public, self.function))

    def __reduce__(self) -> tuple[Any, ...]:
        return _operation_of, (self.public,)

    def _stated(self, given: Mapping[str, Any], second: Tensor | None) -> dict[str, Any]:
        stated: dict[str, Any] = {}
        for name, default in self.defaults.items():
            value = given[name]
            if name in ARRAY_OPTIONS:
                array = second if name == "weights" and second else None if value is None else np.asarray(value)
                stated = stated if array is None else _stated_array(name, array) | stated
            elif name not in UNSTATED and (value := _plain(value)) != default:
                is_same = isinstance(value, list) and value and name != "axes"
                value = core_arguments.compact(value) if is_same else value
                stated |= {name: value} if value != default else {}
        return stated | ({"mask": True} if second and self.operands[SECOND] == "mask" else {})

    def prepare(
        self, operands: Sequence[Tensor | None], options: Mapping[str, Any], limits: DeviceLimits
    ) -> tuple[Call[FilterProblem], Tensor]:
        source, second, out = operands
        assert source
        shape = source.shape
        if len(shape) > MAX_RANK:
            raise ShapeError(f"input has shape {shape}: use up to {MAX_RANK} axes")
        name = options["output_dtype"]
        asked = (
            out.dtype
            if out
            else name and dtypes.BY_NAME[core_arguments.choice("output_dtype", name.lstrip("*"), list(dtypes.BY_NAME))]
        )
        given = {
            name: arguments.listed(options[name]) if name not in ARRAY_OPTIONS else options[name]
            for name in self.defaults
        }
        arrays = Arrays(shape, source.dtype, asked, bool(out) or str(name).startswith("*"), second)
        steps, dtype, scratch = self._recipe(arrays, *given.values())
        strides = dense_strides(shape, dtype.size, source.memory_order(range(len(shape))))
        out = out or Tensor(Pointer(OUT), shape, strides, dtype)
        if out.shape != shape:
            raise ShapeError(f"output has shape {out.shape}, but input has {shape}")
        for own, tensor in zip(self.operands, (source, second, out), strict=True):
            if tensor:
                core_arguments.check_device_has(own, tensor.dtype, limits)
                core_arguments.check_extents(own, tensor)
        usual = self._recipe(arrays._replace(result=None, has_output=False), *given.values()).result if asked else dtype
        stated = self._stated(given, second) | ({"output_dtype": dtype.name} if dtype != usual else {})
        problem = FilterProblem(self.name, source.dtype, dtype, shape, tuple(steps), scratch, stated)
        tensors = (one and (one if shape else replace(one, shape=(1,), strides=(0,))) for one in (source, second, out))
        return Call(problem, tuple(tensors), limits), out

    def _dispatch(
        self, arrays: tuple[Any, ...], options: Sequence[Any], dtype: str | None, stream: Any, config: Any
    ) -> Any:
        own = (*options, dtype, "channels_last")  # A PyTorch tensor need not name a layout here.
        return (
            fresh_plan(self, arrays, own, config)
            if stream is PLAN_ONLY
            else dispatch(self, arrays, own, stream, config)
        )

    def _by_name(
        self,
        input: Any,
        output: Any = None,
        output_dtype: str | None = None,
        stream: Any = None,
        config: Any = None,
        **options: Any,
    ) -> Any:
        """The tuner calls this, which takes a config."""
        arrays = input, options.pop(self.operands[SECOND], None), output
        return self._dispatch(arrays, [*(self.defaults | options).values()], output_dtype, stream, config)

    def run(self, input: Any, output: Any, stream: Any, *given: Any, second: Any = None) -> Any:
        input = input_of(input)
        options = [
            one if type(one) in _KEPT or name in ARRAY_OPTIONS else _settled(one)
            for name, one in zip(self.defaults, given, strict=True)
        ]
        for at, name in self._arrays:
            options[at] = on_host(name, options[at], stream)
        dtype = None
        if output is not None and not arguments.is_array(output):
            weights = options[0] if self.options[0] == "weights" else ()
            dtype = output_dtype(
                output, lambda: shape_and_dtype("input", input)[1].is_complex or np.iscomplexobj(weights), 3
            )
            output = None

        def run(target: Any, in_its_place: str | None = None) -> Any:
            """A star marks the dtype of an array that a temporary stands in for."""
            return self._dispatch(
                (input, second, target), options, f"*{in_its_place}" if in_its_place else dtype, stream, None
            )

        return written(run, output, stream)


FILTERS: dict[str, Filter] = {}


def _operation_of(public: Callable[..., Any]) -> Filter:
    return FILTERS[public.__name__]


def define(
    strategies: Sequence[Strategy[FilterProblem, Any]], recipes: Mapping[Callable[..., Any], Callable[..., Recipe]]
) -> None:
    FILTERS.update({public.__name__: Filter(public, recipe, strategies) for public, recipe in recipes.items()})
