"""The tuner, the benchmark and the sweep know an operation only through its `Family`."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, ClassVar, NamedTuple

from numpy.typing import NDArray

from numba_convk import arguments, dtypes
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.dispatch.interface import Call, Operation, Problem
from numba_convk.dtypes import DType
from numba_convk.errors import ArgumentError, shown
from numba_convk.runtime.launch import Launch
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Pointer, Tensor, dense_strides
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.measure.checks import TOLERANCES, Checker, widened

Fields = dict[str, Any]
"""Fields are the keys of a problem other than `op` and `dtype`. Every problem has the shape `input` among them."""

TensorMaker = Callable[[tuple[int, ...]], Any]
"""A tensor maker turns a channels-last shape into a random tensor with PyTorch's order of axes."""

MAX_EXTRA_EXTENT = {1: 24, 2: 4, 3: 2} if EMULATED else {1: 1500, 2: 40, 3: 11}
"""For each rank, an extent of a random call passes its least possible value by at most this much."""


@dataclass(frozen=True)
class Blueprint:
    """A blueprint holds the arguments of a case, without data, after the operation itself has checked them."""

    family: "Family"
    operation: Operation[Any]
    operands: list[Tensor | None]
    """The operands are dense and have the caller's order of axes. The output is the last."""
    options: dict[str, Any]
    call: Call[Any]

    @property
    def tensors(self) -> dict[str, Tensor]:
        """Returns the operands that are present, by the names of their arguments."""
        return {name: tensor for name, tensor in zip(self.operation.operands, self.operands, strict=True) if tensor}


class Series(NamedTuple):
    """The random calls of a series share all that shapes a kernel's code, so that the sweep compiles it once."""

    op: str
    strategy: str
    precision: str
    number: int
    """The number rises by one with each series of this strategy, so that rare features can take turns."""
    generator: Random
    array: Callable[[Sequence[int], int], NDArray[Any]]
    """This function makes random values in the series' precision from a shape and a seed."""


class RandomCall(NamedTuple):
    arrays: dict[str, NDArray[Any]]
    options: dict[str, Any]
    fixed_fields: Mapping[str, Any] = {}
    """The sweep gives these config fields these values, and draws the others."""
    memory_order: str | None = None
    """The sweep gives all arrays this order, "channels_first" or "dense", rather than orders that it draws."""


def dense(slot: int, shape: Sequence[int], dtype: DType) -> Tensor:
    return Tensor(Pointer(slot), tuple(shape), dense_strides(shape, dtype.size), dtype)


def check_shape(key: str, fields: Mapping[str, Any], ranks: range = range(3, 6)) -> None:
    shape = fields.get(key)
    if not isinstance(shape, list) or len(shape) not in ranks:
        raise ArgumentError(
            f"{key} is {shown(shape)}, but must be a shape of {ranks[0]} to {ranks[-1]} numbers, "
            "such as [1, 56, 56, 64]"
        )
    arguments.whole_numbers(key, shape, len(shape))


class Family(ABC):
    """The defaults suit an operation that takes one array, and whose `unit` strategy runs in float64.

    A family is pickled for the process that times candidates, so it holds no data.
    """

    operations: ClassVar[tuple[str, ...]]
    shorthands: ClassVar[tuple[str, ...]] = ()
    """These registered operations only pose problems of the others, so no problem file names them."""
    variant_keys: ClassVar[Mapping[str, str]] = {}
    """A list under one of these keys gives a case for each item, which joins its name. The values are defaults."""
    precisions: ClassVar[tuple[str, ...]] = tuple(dtype.name for dtype in dtypes.FLOATS)
    """A problem file may give these values for `dtype`."""
    scipy_module: ClassVar[str] = "ndimage"
    """`scipy_call` takes a module of this name."""
    reference_config: ClassVar[Mapping[str, Any]] = {"strategy": "unit"}
    """The tests hold this config in float64 to an independent reference, so the tuner can use it as one."""

    # These methods read and write problem files.

    def keys(self, op: str) -> tuple[str, ...]:
        """Returns the keys that make up a case."""
        return ("input", *OPERATIONS[op].options)

    def ignored_keys(self, op: str) -> tuple[str, ...]:
        """Returns the keys that a problem may have for the sake of another operation in its `op` list."""
        return ()

    def implied_op(self, fields: Fields) -> str | None:
        """Claims a problem that has no `op`. The first family that claims it gets it."""
        return None

    def checked(self, op: str, precision: str, fields: Fields) -> tuple[str, DType, Fields]:
        """Refuses malformed shapes, and returns the precision that names the case, its dtype and its fields."""
        check_shape("input", fields)
        return precision, dtypes.BY_NAME[precision], fields

    def stated(self, problem: Problem) -> dict[str, Any]:
        """Returns what `ck.record` writes for a problem."""
        return problem.to_mapping()

    def naming_shapes(self, fields: Fields) -> list[list[int]]:
        """Returns the shapes that name a problem which has no name of its own."""
        return [fields["input"]]

    def blueprint(self, op: str, dtype: DType, fields: Fields, limits: DeviceLimits) -> Blueprint:
        return self.prepared(op, dtype, {OPERATIONS[op].operands[0]: fields["input"]}, fields, limits)

    def prepared(
        self, op: str, dtype: DType, shapes: Mapping[str, Sequence[int]], given: Fields, limits: DeviceLimits
    ) -> Blueprint:
        """Makes the blueprint of a call on dense arrays. Options that are not given take the function's defaults."""
        operation = OPERATIONS[op]
        operands = [
            dense(slot, shapes[name], dtype) if shapes.get(name) else None
            for slot, name in enumerate(operation.operands)
        ]
        parameters = inspect.signature(operation.function).parameters
        options = {name: given.get(name, parameters[name].default) for name in operation.options}
        call, result = operation.prepare(operands, options, limits)
        return Blueprint(self, operation, [*operands[:-1], result], options, call)

    # These methods check a candidate's result.

    def test_data(self, blueprint: Blueprint, name: str, checker: Checker, seed: int) -> Any:
        """Returns a device array for the operand of that name."""
        return checker.random(blueprint.tensors[name], seed)

    def reference(self, blueprint: Blueprint, arrays: Mapping[str, Any], checker: Checker) -> Callable[[], Any]:
        """Returns a call that gives the right result as a float64 device array, on the checker's stream."""
        operands = {name: checker.widened(arrays[name], tensor) for name, tensor in blueprint.tensors.items()}
        function = blueprint.operation.function
        return partial(function, **operands, **blueprint.options, stream=checker.stream, config=self.reference_config)

    def reference_launches(self, blueprint: Blueprint) -> tuple[Launch, ...]:
        """Returns the launches of the reference, so that they can compile beside the candidates."""
        operands = [tensor and widened(tensor) for tensor in blueprint.operands]
        call, _ = blueprint.operation.prepare(operands, blueprint.options, blueprint.call.limits)
        _, schedule = blueprint.operation.complete(call, self.reference_config)
        return schedule.launches

    def tolerance(self, problem: Problem) -> float:
        return TOLERANCES[problem.precision]

    # These methods say what a time is compared with.

    def can_use_tensor_cores(self, problem: Any) -> bool:
        """Says whether the floor should assume the rate of tensor cores, where they have the problem's precision."""
        return False

    def torch_call(self, problem: Any, make: TensorMaker) -> Callable[[], Any]:
        """Returns the same call in PyTorch on new tensors, or raises `NotImplementedError` if it has none."""
        raise NotImplementedError

    def cupy_call(self, problem: Any, channels_last: bool) -> Callable[[], Any]:
        """Returns the same call in CuPy on new arrays, or raises `NotImplementedError` if it has none."""
        raise NotImplementedError

    def scipy_call(
        self, problem: Any, module: Any, arrays: Mapping[str, Any], placed: Callable[[Any], Any]
    ) -> Callable[[], Any]:
        """Returns the call in a module with SciPy's names, or raises `NotImplementedError` if SciPy has none.

        `placed` puts a small NumPy array where that module wants it.
        """
        raise NotImplementedError

    def peer_calls(
        self, problem: Any, module: Any, arrays: Mapping[str, Any], placed: Callable[[Any], Any]
    ) -> list[Callable[[], Any]]:
        """Returns each way in which a peer's module can make that call. The fastest counts."""
        return [self.scipy_call(problem, module, arrays, placed)]

    # These methods feed the sweep.

    def swept_strategies(self, op: str) -> list[str]:
        return list(OPERATIONS[op].strategies)

    def swept_precisions(self, op: str, strategy: str) -> list[str]:
        return ["float32", "float64", "float16", "bfloat16"]

    def swept_orders(self, strategy: str, drawn: list[str]) -> list[str]:
        """Returns the memory orders of the operands, with others in place of those that the strategy refuses."""
        return drawn

    @abstractmethod
    def random_calls(self, series: Series) -> Iterator[RandomCall]:
        """Yields calls without end that the strategy can run. They differ only in run-time values such as extents."""


class SelfChecked(Family):
    """The reference is `reference_config` on the operands as they are. The tests hold it to an independent one."""

    def reference_config_of(self, blueprint: Blueprint) -> Mapping[str, Any]:
        return self.reference_config

    def reference_output(self, out: Tensor) -> Tensor:
        return out

    def reference(self, blueprint: Blueprint, arrays: Mapping[str, Any], checker: Checker) -> Callable[[], Any]:
        name = blueprint.operation.operands[-1]
        out = self.reference_output(blueprint.tensors[name])
        operands = {**arrays, name: checker.empty(out)}
        run = partial(blueprint.operation.function, **operands, **blueprint.options, stream=checker.stream)
        return lambda: checker.widened(run(config=self.reference_config_of(blueprint)), out)

    def reference_launches(self, blueprint: Blueprint) -> tuple[Launch, ...]:
        operation = blueprint.operation
        out = self.reference_output(blueprint.tensors[operation.operands[-1]])
        call, _ = operation.prepare([*blueprint.operands[:-1], out], blueprint.options, blueprint.call.limits)
        return operation.complete(call, self.reference_config_of(blueprint))[1].launches

    def tolerance(self, problem: Any) -> float:
        return TOLERANCES[problem.result.part.name]
