"""An operation that has a family is read, tuned, benchmarked, recorded and swept with no further code."""

import json
import math
from dataclasses import dataclass

import numpy as np
import pytest

import numba_convk as ck
from numba_convk import ptx
from numba_convk.dispatch import store
from numba_convk.dispatch.config import Config
from numba_convk.dispatch.dispatcher import OPERATIONS, dispatch
from numba_convk.dispatch.interface import Call, Operation, Problem, Strategy
from numba_convk.dtypes import DType
from numba_convk.integers import ceil_div
from numba_convk.ptx import cuda
from numba_convk.runtime.gpu_models import H100
from numba_convk.runtime.launch import Kernel, Launch, Schedule
from numba_convk.runtime.tensor import Pointer, Tensor, dense_strides
from numba_convk.tune import cli
from numba_convk.tune.families import FAMILIES, family_of
from numba_convk.tune.families.interface import Family, RandomCall
from numba_convk.tune.problems import problem_files
from tests.support import reference
from tests.support.helpers import random
from tests.tools import sweep


@pytest.mark.parametrize("op", OPERATIONS)
def test_registered_operation_has_a_family_and_a_reference(op):
    if not any(op in family.shorthands for family in FAMILIES.values()):
        assert op in FAMILIES, f"{op} cannot be tuned: give it a Family, and list that in tune/families/__init__.py"
        assert hasattr(reference, op), f"{op} cannot be swept: write it in NumPy in tests/support/reference.py"


@dataclass(frozen=True)
class ScaleProblem(Problem):
    dtype: DType
    shape: tuple
    factor: int

    @property
    def flops(self):
        return math.prod(self.shape)

    def to_mapping(self):
        return {"op": "scale", "dtype": self.precision, "input": list(self.shape), "factor": self.factor}


@dataclass(frozen=True, eq=False)
class ScaleConfig(Config):
    strategy = "unit"
    threads: int


def scale_kernel(key):
    dtype, threads = key
    load = ptx.loader(dtype, 1)
    store_value = ptx.storer(dtype, 1)
    real = ptx.accumulator_type(dtype)
    size = dtype.size

    @cuda.jit
    def kernel(count, factor, source, target):
        at = cuda.blockIdx.x * threads + cuda.threadIdx.x
        value = cuda.local.array(1, real)
        if at < count:
            load(value, 0, source + at * size)
            value[0] *= factor
            store_value(target + at * size, value, 0)

    return kernel


class ScaleUnit(Strategy):
    name = "unit"

    def search_space(self, call):
        return {"threads": [32, 64]}

    def shortlist(self, call):
        return [ScaleConfig(32), ScaleConfig(64)]

    def estimate(self, call, config):
        return 1 + config.threads / 1000

    def schedule(self, call, config):
        count = math.prod(call.problem.shape)
        kernel = Kernel(scale_kernel, (call.problem.dtype, config.threads), config.threads)
        arguments = (count, call.problem.factor, call.tensor(0).pointer, call.tensor(1).pointer)
        return Schedule((Launch(kernel, ceil_div(count, config.threads), arguments),))


def scale(values, factor=2, *, result=None, stream=None, config=None):
    return dispatch(SCALE, (values, result), (factor,), stream, config)


class Scale(Operation):
    """This toy operation multiplies a dense array. None of its names occurs in the library."""

    name = "scale"
    operands = ("values", "result")
    options = ("factor",)
    function = staticmethod(scale)

    def prepare(self, operands, options, limits):
        values, result = operands
        result = result or Tensor(
            Pointer(1), values.shape, dense_strides(values.shape, values.dtype.size), values.dtype
        )
        return Call(ScaleProblem(values.dtype, values.shape, options["factor"]), (values, result), limits), result


SCALE = Scale([ScaleUnit()])


class Scaling(Family):
    operations = ("scale",)

    def random_calls(self, series):
        while True:
            values = series.array((2, series.generator.randint(1, 40), 3), 0)
            yield RandomCall({"values": values}, {"factor": series.generator.randint(2, 9)})


@pytest.fixture
def toy(monkeypatch):
    monkeypatch.setitem(OPERATIONS, "scale", SCALE)
    monkeypatch.setitem(FAMILIES, "scale", Scaling())


@pytest.mark.slow
def test_toy_operation_is_read_tuned_and_benchmarked(toy, tuning_file, tmp_path):
    problems = tmp_path / "problems.yaml"
    problems.write_text("problems:\n  toy: {op: scale, input: [1, 9, 4], factor: 3}\n")
    assert cli.main(["tune", str(problems), "--trials", "2", "--jobs", "1"]) == 0
    (entry,) = store.read_entries(tuning_file)
    assert entry.problem == {"op": "scale", "dtype": "float32", "input": [1, 9, 4], "factor": 3}

    flags = ["--op", "scale", "--input", "1,9,4", "--factor", "3"]
    assert cli.main(["bench", *flags, "--json", str(tmp_path / "results.json")]) == 0
    (result,) = json.loads((tmp_path / "results.json").read_text())["results"]
    assert (result["case"], result["source"], result["config"]) == ("given/scale/float32", "tuned", entry.config)
    assert 0 < result["error"] < 1e-7


def test_toy_operation_is_recorded(toy, tmp_path):
    values = random((1, 5, 2))
    with ck.record(tmp_path / "problems.yaml"):
        np.testing.assert_array_equal(scale(values, 4), 4 * values)
    (case,) = problem_files.read_cases(tmp_path / "problems.yaml")
    assert (case.name, case.fields) == ("1x5x2/scale/float32", {"input": [1, 5, 2], "factor": 4})


def test_toy_operation_is_swept(toy, monkeypatch):
    monkeypatch.setattr(sweep, "KINDS", [("scale", "unit")])
    monkeypatch.setattr(sweep, "MEMORY_ORDERS", [])  # The toy's kernel reads only dense arrays.
    monkeypatch.setattr(reference, "scale", lambda values, factor: factor * values.astype(float), raising=False)
    assert sweep.failures_of(0, members=2) == []
    monkeypatch.setattr(reference, "scale", lambda values, factor: values.astype(float))
    assert len(sweep.failures_of(0, members=2)) == 2


LAYER = {"input": [2, 7, 6, 4], "weight": [6, 3, 3, 2], "groups": 2, "stride": 2, "padding": 1}


@pytest.mark.parametrize(
    "fields",
    [
        LAYER,
        LAYER | {"padding": [[1, 0], [2, 1]], "padding_mode": "reflect", "bias": True, "activation": "relu"},
        LAYER | {"op": "conv_transpose", "weight": [4, 3, 3, 3], "output_padding": 1, "residual": True},
        *(LAYER | {"op": f"conv_backward_{what}"} for what in ("data", "weight", "bias")),
        *(
            {"op": op, "input": [2, 7, 6, 4], "size": [5, 9], "mode": mode}
            for op in ("interpolate", "interpolate_backward")
            for mode in ("nearest-exact", "bicubic")
        ),
    ],
)
def test_pytorch_peer_gives_a_result_of_our_shape(fields):
    torch = pytest.importorskip("torch")
    (case,) = problem_files.cases_in({"problems": {"one": fields}}, "the test")
    blueprint = case.blueprint(H100)
    problem = blueprint.call.problem
    result = family_of(problem).torch_call(
        problem, lambda shape: torch.ones(shape).movedim(-1, min(len(shape) - 1, 1))
    )()
    (result,) = [one for one in result if one is not None] if isinstance(result, tuple) else [result]
    assert result.movedim(min(result.ndim - 1, 1), -1).shape == blueprint.tensors["out"].shape


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("flags", "layouts"),
    [
        ("--input 1,64,64,1 --weight 1,3,3,1", ["channels_last", "channels_first"]),
        ("--input 1,1,64,64 --weight 1,1,3,3 --layout channels_first --same-layout", ["channels_first"]),
    ],
)
def test_both_peers_are_timed_beside_a_filter(flags, layouts, tmp_path):
    pytest.importorskip("torch")
    pytest.importorskip("cupy")
    assert cli.main(["bench", *flags.split(), "--padding", "1", "--json", str(tmp_path / "results.json")]) == 0
    (result,) = json.loads((tmp_path / "results.json").read_text())["results"]
    assert set(result["peers_us"]) == {f"{peer}, {layout}" for peer in ("PyTorch", "CuPy") for layout in layouts}
