"""These tables translate between PyTorch's pointwise operators and the nodes of an expression."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

from numba_convk.convolution.pointwise.building import FUNCTIONS, Value, applied, clamp, maximum, minimum, where
from numba_convk.convolution.pointwise.expression import IDENTITY, Expression
from numba_convk.torch.launching import Result

aten = torch.ops.aten

CAST = torch.ops.prims.convert_element_type

_SHARED_NAMES = "atan ceil cos erf erfc exp exp2 expm1 floor log log1p log2 rsqrt sin sqrt tanh trunc".split()  # noqa: SIM905

_divide = FUNCTIONS["quotient"]  # Inductor divides in the same way.
_EAGER = {
    "fabs": torch.abs,
    "quotient": torch.div,
    "expit": torch.sigmoid,
    "erf1p": lambda value: torch.erfc(-value),
    "rint": torch.round,
}
_REDUCERS: dict[str, Any] = {"sum": torch.sum, "mean": torch.mean, "variance": partial(torch.var, correction=0)}


def _scaled(value: Any, alpha: float) -> Any:
    return value if alpha == 1 else value * alpha


def _operand_of(value: Any, operation: str) -> Value | None:
    """Gives the first operand of a value that is the result of `operation`."""
    node = value.builder.nodes[value.number] if isinstance(value, Value) else None
    return Value(value.builder, node.operands[0]) if node and node.operation == operation else None


def _reciprocal(value: Value) -> Any:
    """Batch norm takes the reciprocal of a root, which is one instruction."""
    square = _operand_of(value, "sqrt")
    return _quotient(1, value) if square is None else FUNCTIONS["rsqrt"](square)


def _add(a: Any, b: Any, alpha: float = 1) -> Any:
    """GELU adds 1 to an error function, which has a quicker form."""
    argument = _operand_of(a, "erf") if not isinstance(b, Value) and b == alpha == 1 else None
    return a + _scaled(b, alpha) if argument is None else FUNCTIONS["erf1p"](argument)


def _quotient(a: Any, b: Any) -> Any:
    """SiLU and its gradient divide by 1 + exp(-x), which has a quicker form."""
    argument = _operand_of(_operand_of(_operand_of(b, "add"), "exp"), "neg")
    if argument is None or b.builder.nodes[b.number].operands[1] != b.builder.value_of(1).number:
        return _divide(a, b)
    sigmoid = FUNCTIONS["expit"](argument)
    return a * sigmoid if isinstance(a, Value) else _scaled(sigmoid, a)


def _cast(value: Value, dtype: Any) -> Any:
    """As in Inductor's own kernels, a value is rounded only when it is stored."""
    return value != 0 if dtype is torch.bool else value


ARITHMETIC: dict[Any, Callable[..., Any]] = {
    **{getattr(aten, name): FUNCTIONS[name] for name in _SHARED_NAMES},
    aten.abs: abs,
    aten.add: _add,
    aten.addcmul: lambda a, b, c, value=1: a + _scaled(b * c, value),
    aten.clamp: lambda value, min=None, max=None: clamp(value, min, max),
    aten.clamp_max: minimum,
    aten.clamp_min: maximum,
    aten.div: _quotient,
    aten.maximum: maximum,
    aten.minimum: minimum,
    aten.mul: operator.mul,
    aten.neg: operator.neg,
    aten.pow: operator.pow,
    aten.reciprocal: _reciprocal,
    aten.relu: lambda value: maximum(value, 0),
    aten.round: applied("rint"),
    aten.sigmoid: FUNCTIONS["expit"],
    aten.sign: lambda value: where(value > 0, 1, where(value < 0, -1, 0)),
    aten.sub: lambda a, b, alpha=1: a - _scaled(b, alpha),
}
"""These mean something else where their result is a bool."""

LOGIC: dict[Any, Callable[..., Any]] = {
    **{getattr(aten, name): getattr(operator, name) for name in ("eq", "ge", "gt", "le", "lt", "ne")},
    **dict.fromkeys((aten.logical_and, aten.bitwise_and), lambda a, b: (a != 0) & (b != 0)),
    **dict.fromkeys((aten.logical_or, aten.bitwise_or), lambda a, b: (a != 0) | (b != 0)),
    **dict.fromkeys((aten.logical_not, aten.bitwise_not), lambda value: value == 0),
    aten.isnan: FUNCTIONS["isnan"],
    aten.where: where,
    aten.clone: lambda value, memory_format=None: value,
    CAST: _cast,
}

TRANSLATIONS = ARITHMETIC | LOGIC


def evaluate_eagerly(expression: Expression, inputs: Sequence[Any], results: Sequence[Result]) -> list[Any]:
    """PyTorch runs each node. That is slow, and serves only while no kernel of ours does."""
    if expression == IDENTITY:
        return [inputs[0]]
    real = torch.promote_types(inputs[0].dtype, torch.float32)
    last_uses = {number: nth for nth, node in enumerate(expression.nodes) for number in node.operands}
    last_uses |= dict.fromkeys((*expression.results, *expression.terms), -1)
    values: dict[int, Any] = {}
    for nth, (operation, arguments) in enumerate(expression.nodes):
        if operation == "input":
            value = inputs[arguments[0]]
        elif operation == "constant":
            value = inputs[0].new_full((), float(arguments[0]), dtype=real)
        elif operation == "where":
            value = torch.where(values[arguments[0]] != 0, values[arguments[1]], values[arguments[2]])
        else:
            value = (_EAGER.get(operation) or getattr(torch, operation))(*(values[number] for number in arguments))
        # Each value is as large as the result, so only those that are still needed stay.
        values = {number: kept for number, kept in values.items() if last_uses[number] != nth} | {nth: value.to(real)}
    outcome = [values[number].expand(inputs[0].shape) for number in expression.results]
    for (kind, number), result in zip(expression.statistics, results[len(outcome) :], strict=True):
        term = values[number].expand(inputs[0].shape)
        term = term.to(results[0].dtype).to(real) if expression.has_moments else term
        axes = list(range(result.shape[0] > 1, term.ndim - 1))
        outcome.append(_REDUCERS[kind](term, axes, keepdim=True))
    return outcome
