"""These elementary functions have C's names. As in C, an argument outside their domain gives NaN or an infinity."""

import math
from functools import cache
from typing import Any

import numpy as np

from numba_convk.dtypes import FLOAT64, DType
from numba_convk.ptx.arithmetic import quotient
from numba_convk.ptx.assembly import instruction
from numba_convk.ptx.language import DeviceFunction, accumulator_type, device_function
from numba_convk.runtime.toolchain import EMULATED

_AS_IN_NUMPY = "cbrt ceil copysign cos cosh exp exp2 expm1 fabs floor fmod hypot log log10 log1p log2 rint sin sinh"

TWINS: dict[str, Any] = {
    **{name: getattr(np, name) for name in (*_AS_IN_NUMPY.split(), "sqrt", "tan", "tanh", "trunc")},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("cos", "cosh", "sin", "sinh", "tan", "tan2", "tanh")},
    "quotient": np.divide,
    "div": np.divide,
    "erf": math.erf,
    "erfc": math.erfc,
    "erf1p": lambda value: math.erfc(-value),
    "expit": lambda value: 1 / (1 + np.exp(-value)),
    "pow": np.power,
    "rsqrt": lambda value: 1 / np.sqrt(value),
}

# The exactly rounded instructions are calls, which would serialise all of wgmma. These take one step of Newton's
# instead, so that a result that float32 can hold comes out exactly, and `floor` finds the right side of it.
_START = "{ .reg .f32 guess, rest, by; .reg .pred p; "
_CORRECT = (
    "div.full.f32 rest, rest, by; add.f32 rest, guess, rest; "
    "testp.finite.f32 p, rest; selp.f32 <result>, rest, guess, p; }"
)
_divide = instruction(
    f"{_START}mov.f32 by, <b>; div.full.f32 guess, <a>, by; neg.f32 rest, guess; "
    f"fma.rn.f32 rest, rest, by, <a>; {_CORRECT}",
    np.divide,
    result="f",
    pure=True,
    a="f",
    b="f",
)
_root = instruction(
    f"{_START}sqrt.approx.f32 guess, <a>; add.f32 by, guess, guess; neg.f32 rest, guess; "
    f"fma.rn.f32 rest, rest, guess, <a>; {_CORRECT}",
    np.sqrt,
    result="f",
    pure=True,
    a="f",
)


def _float(value: float) -> str:
    return f"0f{np.float32(value).view(np.uint32):08X}"


_LOG2_ERFC_OVER_X = (-0.00294421247, 0.0295902266, -0.148665826, -0.918509292, -1.62788901)
"""This polynomial of x >= 0, from its highest power down, gives erfc to within 1e-6, and falls for ever."""

# A result in a half type has no use for the last bits, and these take a third of the instructions.
_FOR_HALVES = {
    "expit": instruction(
        f"{{ .reg .f32 t; mul.f32 t, <a>, {_float(-math.log2(math.e))}; ex2.approx.ftz.f32 t, t; "
        f"add.f32 t, t, {_float(1)}; rcp.approx.ftz.f32 <result>, t; }}",
        TWINS["expit"],
        result="f",
        pure=True,
        a="f",
    ),
    "erf1p": instruction(
        f"{{ .reg .f32 x, t; .reg .pred p; abs.f32 x, <a>; mov.f32 t, {_float(_LOG2_ERFC_OVER_X[0])}; "
        + "".join(f"fma.rn.f32 t, t, x, {_float(coefficient)}; " for coefficient in _LOG2_ERFC_OVER_X[1:])
        + f"mul.f32 t, t, x; ex2.approx.ftz.f32 t, t; setp.gt.f32 p, <a>, {_float(0)}; "
        f"@p sub.f32 t, {_float(2)}, t; mov.f32 <result>, t; }}",
        TWINS["erf1p"],
        result="f",
        pure=True,
        a="f",
    ),
}


@cache
def elementary(name: str, dtype: DType) -> DeviceFunction:
    """Returns the function for the accumulators of `dtype`. In float32, "quotient" is a quicker, rougher "div".

    Beside C's functions there are "expit", the sigmoid, and "erf1p", which is 1 + erf.
    """
    twin = TWINS[name]
    if EMULATED:
        return lambda *values: float(twin(*values))

    from numba.cuda import libdevice

    if name in _FOR_HALVES:
        return _FOR_HALVES[name] if dtype.is_half else _composed(name, dtype)
    function: DeviceFunction
    if dtype == FLOAT64:
        function = getattr(libdevice, "ddiv_rn" if twin is np.divide else name)
    else:
        function = {"div": _divide, "quotient": quotient, "sqrt": _root}.get(name) or getattr(libdevice, f"{name}f")
    return function


def _composed(name: str, dtype: DType) -> DeviceFunction:
    real = accumulator_type(dtype)
    divide, exp, erf = (elementary(part, dtype) for part in ("quotient", "exp", "erf"))

    def expit(value: float) -> Any:
        return divide(real(1), real(1) + exp(-value))

    def erf1p(value: float) -> Any:
        return real(1) + erf(value)

    return device_function(expit if name == "expit" else erf1p)
