"""Arithmetic on a `Value` computes nothing, and adds nodes to an expression."""

import operator
from collections.abc import Callable, Sequence
from functools import reduce
from numbers import Real
from typing import Any, NoReturn

import numpy as np

from numba_convk.convolution.pointwise.expression import MAX_NODES, Expression, Node, Statistic
from numba_convk.errors import ArgumentError, shown
from numba_convk.ptx.elementary import TWINS

MAX_NODES_BUILT = 16 * MAX_NODES
MAX_MULTIPLIED_POWER = 16

_COMPARISONS = ("lt", "le", "eq", "ne")
_BINARY = ("atan2", "copysign", "div", "fmod", "hypot", "pow", "quotient")


class Builder:
    """A builder gives equal nodes the same number."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._numbers: dict[Node, int] = {}

    def _add(self, node: Node) -> "Value":
        number = self._numbers.setdefault(node, len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(node)
        if number > MAX_NODES_BUILT:
            raise ArgumentError(f"it takes thousands of operations, and the limit is {MAX_NODES}")
        return Value(self, number)

    def input(self, number: int) -> "Value":
        return self._add(Node("input", (number,)))

    def value_of(self, given: Any) -> "Value":
        if isinstance(given, Value) and given.builder is self:
            return given
        number = given[()] if isinstance(given, np.ndarray) else given
        if not isinstance(number, Real | np.bool_):
            raise ArgumentError(f"{shown(given)} is not a real number")
        return self._add(Node("constant", (repr(float(number)),)))

    def apply(self, operation: str, *operands: Any) -> "Value":
        if operation in TWINS and len(operands) != 1 + (operation in _BINARY):
            raise ArgumentError(f"{operation} cannot take {len(operands)} arguments")
        return self._add(Node(operation, tuple(self.value_of(operand).number for operand in operands)))

    def decide(self, condition: "Value") -> bool:
        raise NotImplementedError

    def expression(self, *results: Any, statistics: Sequence[tuple[str, Any]] = ()) -> Expression:
        numbers = [self.value_of(result).number for result in results]
        reduced = [Statistic(kind, self.value_of(value).number) for kind, value in statistics]
        return Expression.of(self.nodes, numbers, reduced)


def applied(operation: str) -> Callable[..., "Value"]:
    """The function takes numbers too, as long as one of its operands is a value."""

    def apply(*operands: Any) -> "Value":
        return next(one for one in operands if isinstance(one, Value)).builder.apply(operation, *operands)

    return apply


def where(condition: Any, yes: Any, no: Any) -> "Value":
    return applied("where")(condition, yes, no)


def maximum(a: Any, b: Any) -> "Value":
    """A NaN on either side gives NaN, as in NumPy and PyTorch."""
    if isinstance(b, Value):
        return where(b != b, b, where(a < b, b, a))
    return where(a < b, b, a) if b == b else where(b, b, a)


def minimum(a: Any, b: Any) -> "Value":
    if isinstance(b, Value):
        return where(b != b, b, where(a > b, b, a))
    return where(a > b, b, a) if b == b else where(b, b, a)


def clamp(value: Any, low: Any = None, high: Any = None) -> Any:
    value = value if low is None else maximum(value, low)
    return value if high is None else minimum(value, high)


def _like(number: Any, *others: Any) -> "Value":
    return next(one for one in (number, *others) if isinstance(one, Value)).builder.value_of(number)


def sign(value: "Value") -> "Value":
    return where(value > 0, 1, where(value < 0, -1, value))


def _power(base: Any, exponent: Any) -> "Value":
    if not isinstance(exponent, Value):
        if exponent == 0.5:
            return applied("sqrt")(base)
        if 0 < abs(exponent) <= MAX_MULTIPLIED_POWER and exponent % 1 == 0:
            product: Value = reduce(operator.mul, [base] * int(abs(exponent)))
            return product if exponent > 0 else 1 / product
    return applied("pow")(base, exponent)


def _remainder(dividend: Any, divisor: Any) -> "Value":
    """The result has the sign of the divisor, as in Python."""
    rest = applied("fmod")(dividend, divisor)
    return where((rest != 0) & ((rest < 0) != (divisor < 0)), rest + divisor, rest)


def _floored_quotient(dividend: Any, divisor: Any) -> "Value":
    return applied("rint")((dividend - _remainder(dividend, divisor)) / divisor)


def _logical(combine: Callable[[Any, Any], Any]) -> Callable[..., "Value"]:
    def apply(*operands: Any) -> "Value":
        if not all(one.is_boolean if isinstance(one, Value) else isinstance(one, bool | np.bool_) for one in operands):
            raise ArgumentError("&, |, ^ and ~ take only the results of comparisons")
        result: Value = combine(*operands) != 0
        return result

    return apply


def _both_ways(function: Callable[..., "Value"]) -> tuple[Any, Any]:
    return lambda a, b: function(a, b), lambda a, b: function(b, a)


class Value:
    __slots__ = ("builder", "number")

    def __init__(self, builder: Builder, number: int) -> None:
        self.builder = builder
        self.number = number

    def __repr__(self) -> str:
        return "<the value>"

    @property
    def is_boolean(self) -> bool:
        return self.builder.nodes[self.number].operation in _COMPARISONS

    __add__, __radd__ = _both_ways(applied("add"))
    __sub__, __rsub__ = _both_ways(applied("sub"))
    __mul__, __rmul__ = _both_ways(applied("mul"))
    __truediv__, __rtruediv__ = _both_ways(applied("div"))
    __floordiv__, __rfloordiv__ = _both_ways(_floored_quotient)
    __mod__, __rmod__ = _both_ways(_remainder)
    __pow__, __rpow__ = _both_ways(_power)
    __and__, __rand__ = _both_ways(_logical(operator.mul))
    __or__, __ror__ = _both_ways(_logical(operator.add))
    __xor__, __rxor__ = _both_ways(_logical(operator.sub))
    __lt__, __gt__ = _both_ways(applied("lt"))
    __le__, __ge__ = _both_ways(applied("le"))
    __eq__: Any = applied("eq")
    __ne__: Any = applied("ne")
    __neg__ = applied("neg")
    __abs__ = applied("fabs")

    def __pos__(self) -> "Value":
        return self

    def __invert__(self) -> Any:
        return self ^ True

    def __round__(self, digits: int = 0) -> Any:
        rint = applied("rint")
        return rint(self * 10.0**digits) / 10.0**digits if digits else rint(self)

    def __bool__(self) -> bool:
        return self.builder.decide(self)

    def __float__(self) -> NoReturn:
        raise ArgumentError(
            "it hands its argument to code that needs an actual number. Use arithmetic, comparisons, and the "
            "elementary functions of math or NumPy"
        )

    __int__ = __index__ = __float__

    def __array_ufunc__(self, function: Any, method: str, *operands: Any, **options: Any) -> Any:
        if method != "__call__" or options or function.__name__ not in _NUMPY:
            raise ArgumentError(f"the function {function.__name__} is not offered, or not with keywords")
        plain = [one.item() if isinstance(one, np.generic | np.ndarray) and not one.ndim else one for one in operands]
        for operand in (one for one in plain if one is not None):
            self.builder.value_of(operand)  # An array would hand the operation back to NumPy for ever.
        return _NUMPY[function.__name__](*plain)

    def __array_function__(self, function: Any, types: Any, operands: Any, options: Any) -> Any:
        return self.__array_ufunc__(function, "__call__", *operands, **options)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: applied(name) for name in TWINS},
    "pow": _power,
    "isnan": lambda value: value != value,
    "isinf": lambda value: abs(value) == float("inf"),
    "isfinite": lambda value: abs(value) < float("inf"),
}
"""These have the names that they have in C."""

_NUMPY = FUNCTIONS | {
    **{twin.__name__: applied(name) for name, twin in TWINS.items() if isinstance(twin, np.ufunc)},
    **{function.__name__: function for function in (maximum, minimum, sign)},
    "where": where,
    "clip": lambda value, low, high: clamp(_like(value, low, high), low, high),
    "power": _power,
    "square": lambda value: value * value,
    "reciprocal": lambda value: 1 / value,
    "absolute": abs,
    "negative": operator.neg,
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "floor_divide": operator.floordiv,
    "remainder": operator.mod,
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "equal": operator.eq,
    "not_equal": operator.ne,
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
}
