"""A case: one call to tune or to time, described without data."""

import inspect
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from numba_convk import arguments
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.dispatch.interface import Call, Operation
from numba_convk.dtypes import DType
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Pointer, Tensor, dense_strides


def _dense(slot: int, shape: tuple[int, ...], dtype: DType) -> Tensor:
    return Tensor(Pointer(slot), shape, dense_strides(shape, dtype.size), dtype)


@dataclass(frozen=True)
class Blueprint:
    """The arguments of a case, checked by the operation itself."""

    operation: Operation[Any]
    operands: list[Tensor | None]
    """Dense, in the caller's order of axes; the output is the last."""
    options: dict[str, Any]
    call: Call[Any]


@dataclass(frozen=True)
class Case:
    name: str
    """`problem/op/dtype`, with the mode before the dtype for an interpolation."""
    op: str
    dtype: DType
    fields: dict[str, Any]
    """The other keys of the problem: `input`, `weight`, and arguments of the forward function."""

    def matches(self, glob: str) -> bool:
        return any(fnmatchcase(part, glob) for part in (self.name, *self.name.split("/")))

    def blueprint(self, limits: DeviceLimits) -> Blueprint:
        shape, forward = tuple(self.fields["input"]), OPERATIONS[self.op.removesuffix("_backward")]
        operands: list[Tensor | None] = [_dense(0, shape, self.dtype), *[None] * (len(forward.operands) - 1)]
        if "weight" in self.fields:
            operands[1] = _dense(1, tuple(self.fields["weight"]), self.dtype)
        result = self._prepared(forward, operands, limits).operands[-1]
        assert result
        if self.op == "interpolate_backward":
            return self._prepared(OPERATIONS[self.op], [_dense(0, result.shape, self.dtype), None], limits)
        if arguments.flag("bias", self.fields.get("bias", False)):
            operands[2] = _dense(2, (self.fields["weight"][0],), self.dtype)
        if arguments.flag("residual", self.fields.get("residual", False)):
            operands[3] = _dense(3, result.shape, self.dtype)
        return self._prepared(forward, operands, limits)

    def _prepared(self, operation: Operation[Any], operands: list[Tensor | None], limits: DeviceLimits) -> Blueprint:
        parameters = inspect.signature(operation.function).parameters
        given = {"input_shape": self.fields["input"]} | self.fields
        options = {name: given.get(name, parameters[name].default) for name in operation.options}
        call, result = operation.prepare(operands, options, limits)
        return Blueprint(operation, [*operands[:-1], result], options, call)
