"""`activation=` takes a Python function, which runs inside the kernel."""

import math
from functools import partial, wraps
from math import tanh
from types import SimpleNamespace

import numba
import numpy as np
import pytest
import yaml

import numba_convk as ck
from numba_convk.ptx.elementary import TWINS
from numba_convk.runtime.toolchain import cuda
from numba_convk.tune.problems.problem_files import read_cases
from tests.support.convolution import check_conv, check_transpose
from tests.support.helpers import random

SLOPE = 0.25
POINTS = np.array([-30, -2.5, -1, -0.3, 0, 0.5, 1, 1.5, 2.75, 40])


def leaky_tanh(v):
    return math.tanh(v) if v > 0 else 0.1 * v


def applied(activation, values=POINTS, dtype=np.float64):
    return ck.conv(np.array(values, dtype).reshape(1, -1, 1), np.ones((1, 1, 1), dtype), activation=activation).ravel()


def test_every_dense_strategy_fuses_it(strategy):
    check_conv(strategy, (1, 5, 4, 8), (8, 3, 2, 8), bias="float32", residual=True, activation=leaky_tanh)
    check_transpose(strategy, (1, 3, 8), (8, 3, 8), stride=2, fused=True, activation=leaky_tanh)


@pytest.mark.parametrize("name", ["depthwise", "stencil"])
def test_the_other_strategies_fuse_it(name):
    check_conv(name, (1, 5, 4, 4), (4, 3, 2, 1), groups=4, activation=leaky_tanh)


def test_it_follows_the_sum_of_all_split_k_slices():
    check_conv({"strategy": "staged", "splits": 3}, (1, 4, 40), (8, 3, 40), "float32", activation=leaky_tanh)


def test_a_numpy_type_still_serves_as_a_dtype():
    np.testing.assert_allclose(applied(lambda v: v * np.finfo(np.float32).eps), POINTS * 2.0**-23)


def with_a_loop(v):
    total = 0
    for power, weight in enumerate((1, -0.5, 0.125)):
        total += weight * v**power
    return total


def with_an_import(v):
    from math import cos

    return cos(v)


def recursive(v, depth=3):
    return v if depth == 0 else math.sin(recursive(v, depth - 1))


class Snake:
    alpha = 1.5

    def __call__(self, v):
        return v + math.sin(self.alpha * v) ** 2 / self.alpha


@pytest.mark.parametrize(
    "activation",
    [
        lambda v: 3,
        lambda v: min(max(v, -1), 2) + abs(v),
        lambda v: math.log(v) if v > 0 else math.sqrt(-v),
        lambda v: 1 / v if v else 7,
        lambda v: 1 if -1 < v <= 1 and v != 0.5 else -v,
        lambda v: (v > 0) * v + ((v < 1) & (v >= -1)) - ((v < -2) | (v > 2)),
        lambda v: v % 2 + 10 * (v // -0.75) + 5 % (v + 100),
        lambda v: round(v) + 10 * int(v) + 100 * math.floor(v) + math.ceil(float(v)) + round(v, 1),
        lambda v: 2**v + abs(v) ** 1.5 + (v + 50) ** -2 + (v + 50) ** 0.5 + math.log(v + 50, 3),
        lambda v: np.where(v > 0, np.tanh(v), np.float32(0.5) * np.expm1(v)) + np.clip(v, None, 1) * np.sign(v),
        lambda v: np.maximum(0, v) + np.clip(0.5, 0, v) + np.minimum(v, np.arctan(v)),
        lambda v: tanh(leaky_tanh(v)),
        partial(lambda v, function, scale: scale * function(v), function=math.erf, scale=2),
        with_a_loop,
        with_an_import,
        recursive,
        Snake(),
        Snake().__call__,
        math.atan,
        np.square,
        abs,
    ],
)
def test_it_gives_what_python_gives(activation):
    np.testing.assert_allclose(applied(activation), [activation(float(v)) for v in POINTS], rtol=1e-13)


@pytest.mark.parametrize(("dtype", "tolerance"), [(np.float32, 2e-6), (np.float64, 1e-14)])
def test_each_elementary_function(dtype, tolerance):
    """One kernel holds many, and its input's whole part picks among them."""
    names = sorted(name for name in TWINS if hasattr(math, name))
    binary = ("atan2", "copysign", "fmod", "hypot", "pow")

    def picked(v):
        for nth, name in enumerate(names):
            if v < nth + 1:
                return getattr(math, name)(v - nth + (name == "acosh"), *[0.3] * (name in binary))
        return 0

    points = np.arange(len(names)) + 0.625
    np.testing.assert_allclose(applied(picked, points, dtype), list(map(picked, points)), rtol=tolerance)


def test_numba_s_device_functions_can_be_called():
    @cuda.jit(device=True)
    def softplus(v):
        return math.log1p(math.exp(v))

    np.testing.assert_allclose(applied(lambda v: 2 * softplus(v)), 2 * np.logaddexp(POINTS, 0), rtol=1e-13)


def test_numbers_that_are_not_finite_pass_as_in_c():
    result = applied(lambda v: math.inf if math.isnan(v) else math.log(v) / 2, [np.nan, -1, 0, 1], np.float32)
    np.testing.assert_array_equal(result, [np.inf, np.nan, -np.inf, 0])


def test_it_follows_each_value_that_it_reads(monkeypatch):
    slope = 2.0
    settings = SimpleNamespace(slope=2.0)
    table = np.array([2.0])

    def helper(v):
        return SLOPE * v

    functions = [lambda v: slope * v, lambda v: helper(v), lambda v: settings.slope * v, lambda v: table[0] * v]
    for slope in (2.0, 0.0, -0.0, 3):
        monkeypatch.setitem(globals(), "SLOPE", slope)
        settings.slope = table[0] = slope
        for function in functions:
            assert repr(float(applied(function, [1])[0])) == repr(float(slope))


def test_a_wrapper_around_a_numba_function_is_not_skipped():
    inner = numba.njit(lambda v: v + 1)
    np.testing.assert_array_equal(applied(wraps(inner)(lambda v: 2 * inner(v))), 2 * (POINTS + 1))


def test_whole_quotients_and_roots_are_exact_in_float32():
    counts = np.arange(1.0, 200)
    for activation, values in ((lambda v: math.floor(v / 41), 41 * counts), (lambda v: int(v**0.5), counts**2)):
        np.testing.assert_array_equal(applied(activation, values, np.float32), counts)


def guarded(v):
    try:
        return math.sqrt(v)
    except ValueError:
        return 0


def stateful(v):
    global SLOPE
    SLOPE = v
    return v


def endless(v):
    while v > 1:
        v /= 2
    return v


@pytest.mark.parametrize(
    ("activation", "cause"),
    [
        (lambda: 1, "positional argument"),
        (lambda v: None, "None is not a real number"),
        (lambda v: (v, v), "is not a real number"),
        (lambda v: v * 1j, "1j is not a real number"),
        (lambda v: v * POINTS, "is not a real number"),
        (lambda v: POINTS * v, "is not a real number"),
        (lambda v: [1, 2][v], "needs an actual number"),
        (math.lgamma, "needs an actual number"),
        (np.sinc, "sinc is not offered"),
        (lambda v: math.hypot(v, 1, 2), "hypot cannot take 3"),
        (lambda v: int(v) & 1, "only the results of comparisons"),
        (lambda v: undefined(v), "NameError"),  # noqa: F821
        (lambda v: v if v > 0 else 1 / 0, "ZeroDivisionError"),
        (guarded, "guarded has a try statement"),
        (lambda v: stateful(v), "stateful assigns to a variable outside itself"),
        (lambda v: v if isinstance(v, float) else 0, "asks for the type"),
        (lambda v: v if type(0.5) is float else 0, "asks for the type"),  # noqa: UP003
        (endless, "a loop whose end depends on its argument"),
        (lambda v: sum(1 if v > n else 0 for n in range(30)), "too many branches"),
        (lambda v: sum(v * n for n in range(10**9)), "the limit is 256"),
        (lambda v: sum(v * n for n in range(100)), "the limit is 256"),
    ],
)
def test_a_function_that_cannot_be_compiled_is_refused_with_the_cause(activation, cause):
    with pytest.raises(ck.ArgumentError, match=f"(?s)activation=.* cannot be compiled: .*{cause}"):
        applied(activation)


def test_a_recorded_problem_holds_no_code_and_serves_any_function(tmp_path):
    x, weight = random((1, 4, 2)), random((2, 1, 2))
    with ck.record(tmp_path / "problems.yaml"):
        for activation in (leaky_tanh, abs):
            ck.conv(x, weight, activation=activation)
    (fields,) = yaml.safe_load((tmp_path / "problems.yaml").read_text())["problems"].values()
    assert fields["activation"] == "custom"
    (case,) = read_cases(tmp_path / "problems.yaml")
    problem = ck.explain(ck.conv, x, weight, activation=math.sin).problem
    assert case.blueprint(ck.runtime.limits.SMALL_HOPPER).call.problem.to_mapping() == problem.to_mapping()
    with pytest.raises(ck.ArgumentError, match="use one of"):
        ck.conv(x, weight, activation="custom")


@pytest.mark.slow
@pytest.mark.usefixtures("tuning_file")
def test_a_call_with_a_function_can_be_tuned():
    operands = random((1, 4, 2)), random((2, 1, 2))
    ck.autotune(ck.conv, *operands, activation=leaky_tanh, trials=2)
    assert ck.explain(ck.conv, *operands, activation=leaky_tanh).source == "tuned"
