"""A Python function of one number becomes an expression by being run on a `Value`, once for each path through it."""

import builtins
import dis
import math
from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache, partial, wraps
from types import BuiltinFunctionType, CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any, NoReturn

import numpy as np

from numba_convk.convolution.pointwise.building import FUNCTIONS, Builder, Value, where
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.errors import ArgumentError, shown

MAX_PATHS = 256
MAX_NESTED_CONDITIONS = 64
MAX_REMEMBERED = 1024

_PURE_BUILTINS = (abs, bool, enumerate, float, int, len, max, min, pow, range, reversed, round, sum, zip)
_UNCHANGING = {id(one) for one in (math, np, *_PURE_BUILTINS)}


class _Fork(BaseException):
    """It is no `Exception`, so that it passes through the function's own handlers."""


class _Paths(Builder):
    def __init__(self, function: Callable[[Value], Any]) -> None:
        super().__init__()
        self._function = function
        self._decisions: dict[int, bool] = {}
        self._count = 1

    def decide(self, condition: Value) -> bool:
        if condition.number not in self._decisions:
            raise _Fork(condition)
        return self._decisions[condition.number]

    def result(self, decisions: dict[int, bool]) -> Value:
        """Joins all paths that begin with these decisions."""
        self._decisions = decisions
        try:
            return self.value_of(self._function(self.input(0)))
        except _Fork as fork:
            (condition,) = fork.args
        self._count += 1
        if self._count > MAX_PATHS or len(decisions) >= MAX_NESTED_CONDITIONS:
            raise ArgumentError("it has too many branches, or a loop whose end depends on its argument")
        yes, no = (self.result(decisions | {condition.number: taken}) for taken in (True, False))
        return yes if yes.number == no.number else where(condition, yes, no)


def _on_values(plain: Callable[..., Any], symbolic: Callable[..., Any]) -> Callable[..., Any]:
    def stand_in(*operands: Any) -> Any:
        return (symbolic if any(isinstance(one, Value) for one in operands) else plain)(*operands)

    if isinstance(plain, type):  # NumPy takes any object with this attribute for a dtype.
        vars(stand_in)["dtype"] = np.dtype(plain)
    return stand_in


def _log(value: Any, *base: Any) -> Any:
    log = _on_values(math.log, FUNCTIONS["log"])
    return log(value) / log(*base) if base else log(value)


def _refuse_type_test(*operands: Any) -> NoReturn:
    raise ArgumentError("it asks for the type of a number, which only the kernel will know")


_SUBSTITUTES = {
    id(plain): _on_values(plain, symbolic)
    for plain, symbolic in (
        *((getattr(math, name), function) for name, function in FUNCTIONS.items() if hasattr(math, name)),
        (math.log, _log),
        *((test, _refuse_type_test) for test in (isinstance, np.isscalar)),
        (int, FUNCTIONS["trunc"]),
        *((kind, lambda value: value) for kind in (float, np.float32, np.float64)),
    )
} | {id(type): _refuse_type_test}


class _Module:
    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return _substituted(getattr(self._module, name))


@lru_cache(MAX_REMEMBERED)
def _global_names(code: CodeType) -> tuple[str, ...]:
    instructions = list(dis.get_instructions(code))
    own = [one.argval for one in instructions if one.opname == "LOAD_GLOBAL"]
    own += ["__import__" for one in instructions if one.opname == "IMPORT_NAME"]
    inner = [name for constant in code.co_consts if isinstance(constant, CodeType) for name in _global_names(constant)]
    return tuple(dict.fromkeys(own + inner))


def _globals_of(function: FunctionType) -> dict[str, Any]:
    spaces = function.__globals__, vars(builtins)
    names = _global_names(function.__code__)
    return {name: space[name] for space in spaces[::-1] for name in names if name in space}


@lru_cache(MAX_REMEMBERED)
def _check(code: CodeType) -> None:
    instructions = list(dis.get_instructions(code))
    counts = Counter(one.opname for one in instructions)
    if counts["PUSH_EXC_INFO"] > counts["WITH_EXCEPT_START"]:
        raise ArgumentError(f"{code.co_name} has a try statement, and a kernel raises no exceptions")
    if counts["STORE_GLOBAL"] or any(
        one.opname == "STORE_DEREF" and one.argval in code.co_freevars for one in instructions
    ):
        raise ArgumentError(f"{code.co_name} assigns to a variable outside itself")


def _rebuilt(function: FunctionType) -> FunctionType:
    _check(function.__code__)
    names = {name: _substituted(value) for name, value in _globals_of(function).items()}
    names["__builtins__"] = {"__import__": lambda *arguments: _Module(__import__(*arguments))}
    names["__package__"] = function.__globals__.get("__package__")
    cells = tuple(CellType(_substituted(cell.cell_contents)) for cell in function.__closure__ or ())
    defaults = tuple(map(_substituted, function.__defaults__ or ()))
    rebuilt = FunctionType(function.__code__, names, function.__name__, defaults, cells)
    rebuilt.__kwdefaults__ = {name: _substituted(value) for name, value in (function.__kwdefaults__ or {}).items()}
    return rebuilt


def _substituted(value: Any) -> Any:
    """Returns a stand-in that reaches our functions where `value` reaches those of `math`, which take only floats."""
    if isinstance(value, ModuleType):
        return _Module(value)
    if isinstance(value, partial):
        options = {name: _substituted(option) for name, option in value.keywords.items()}
        return partial(_substituted(value.func), *map(_substituted, value.args), **options)
    if isinstance(value, MethodType):
        return MethodType(_substituted(value.__func__), value.__self__)
    is_decorated = callable(value) and not isinstance(value, FunctionType)
    function = getattr(value, "py_func", value) if is_decorated else value  # Numba's decorators keep it there.
    if isinstance(function, FunctionType):
        return wraps(function)(lambda *arguments, **options: _rebuilt(function)(*arguments, **options))
    return _SUBSTITUTES.get(id(value), value)


def _state(value: Any) -> Hashable:
    """Returns a key that stands for all that `value` can read, or raises TypeError if that could change unseen."""
    kind: Any = type(value)
    if kind is FunctionType and not value.__dict__ and "random" not in value.__code__.co_names:
        cells = (cell.cell_contents for cell in value.__closure__ or ())
        options = (value.__kwdefaults__ or {}).values()
        return value.__code__, *map(_state, (value.__defaults__, *options, *cells, *_globals_of(value).values()))
    if kind is float or isinstance(value, np.number):
        return kind, value if value and value == value else repr(value)
    if kind is tuple:
        return kind, *map(_state, value)
    if value is None or kind in (int, bool, str, np.ufunc) or id(value) in _UNCHANGING:
        return kind, value
    if kind is BuiltinFunctionType and value.__self__ is math:
        return kind, value
    raise TypeError


def _traced(function: Callable[..., Any]) -> Expression:
    is_instance = isinstance(type(function).__call__, FunctionType) and not hasattr(function, "py_func")
    paths = _Paths(_substituted(function.__call__ if is_instance else function))  # type: ignore[operator]
    try:
        return paths.expression(paths.result({}))
    except Exception as error:
        cause = error if isinstance(error, ArgumentError) else f"it raised {type(error).__name__}: {error}"
        raise ArgumentError(f"activation={shown(function)} cannot be compiled: {cause}") from error


_remembered: dict[Hashable, Expression] = {}


def expression_of(function: Callable[..., Any]) -> Expression:
    """The expression holds the present values of all that the function reads."""
    try:
        key = _state(function)
    except (
        TypeError,
        ValueError,
        RecursionError,
    ):  # An empty cell raises the second, and a recursive function the last.
        return _traced(function)
    if (expression := _remembered.get(key)) is None:
        if len(_remembered) >= MAX_REMEMBERED:
            _remembered.clear()
        expression = _remembered[key] = _traced(function)
    return expression
