"""An expression becomes a device function here."""

from functools import cache
from typing import Any

from numba_convk import ptx
from numba_convk.convolution.pointwise.expression import Expression
from numba_convk.dtypes import DType
from numba_convk.ptx import DeviceFunction, device_function
from numba_convk.ptx.elementary import elementary

_SYNTAX = {
    "add": "{} + {}",
    "sub": "{} - {}",
    "mul": "{} * {}",
    "neg": "-{}",
    "where": "{1} if {0} != real(0) else {2}",
    **{name: f"real({{}} {sign} {{}})" for name, sign in (("lt", "<"), ("le", "<="), ("eq", "=="), ("ne", "!="))},
}


@cache
def evaluator(expression: Expression, dtype: DType, spacing: int, first_result: int) -> DeviceFunction:
    """`evaluate(value, others, at)` takes input 0 and returns result 0, in the accumulator type of `dtype`.

    The other inputs lie `spacing` apart from `others[at]` on. From place `first_result` on, so do the other results,
    and then the terms of the statistics.
    The function is written as text, as a closure for each node would take Numba ten times as long.
    """
    names: dict[str, Any] = {"real": ptx.accumulator_type(dtype), "__name__": __name__}
    lines = ["def evaluate(value, others, at):"]
    for number, (operation, arguments) in enumerate(expression.nodes):
        if operation == "input":
            text = f"others[at + {(arguments[0] - 1) * spacing}]" if arguments[0] else "value"
        elif operation == "constant":
            names[f"constant{number}"] = float(arguments[0])
            text = f"real(constant{number})"
        elif operation in _SYNTAX:
            text = _SYNTAX[operation].format(*(f"node{one}" for one in arguments))
        else:
            names[operation] = elementary(operation, dtype)
            text = f"{operation}({', '.join(f'node{one}' for one in arguments)})"
        lines.append(f"node{number} = {text}")
    first, *rest = *expression.results, *expression.terms
    lines += [f"others[at + {place * spacing}] = node{number}" for place, number in enumerate(rest, first_result)]
    exec("\n    ".join([*lines, f"return node{first}"]), names)
    function: DeviceFunction = device_function(names["evaluate"])
    return function
