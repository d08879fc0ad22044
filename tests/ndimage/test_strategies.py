"""Every strategy of the filters gives SciPy's result. Small arrays would otherwise meet only `unit`."""

import json

import numpy as np
import pytest
import scipy.ndimage
from hypothesis import given, settings
from hypothesis import strategies as st

import numba_convk as ck
from numba_convk import ndimage
from numba_convk.dispatch import lookup
from numba_convk.dispatch.dispatcher import plan_of
from numba_convk.ndimage.calls import FILTERS
from numba_convk.runtime.gpu_models import H100
from numba_convk.runtime.toolchain import cuda
from numba_convk.tune import cli
from numba_convk.tune.families import family_of
from numba_convk.tune.problems import problem_files
from tests.support.helpers import Placed, random

MODES = ["reflect", "constant", "nearest", "mirror", "wrap"]
SMALL_TILES = {"strategy": "staged", "kib": 2, "run": 4}
SLIDING = {"strategy": "sliding", "kib": 3}
UNIT = {"strategy": "unit"}
CROSS = ndimage.generate_binary_structure(2, 1)


def run(name, config, array, **options):
    return FILTERS[name].function(array, config=config, **options)


def check(name, config, array, **options):
    result, expected = run(name, config, array, **options), getattr(scipy.ndimage, name)(array, **options)
    assert result.dtype == expected.dtype
    is_rounded = expected.dtype.kind in "fc" and "sliding" not in FILTERS[name].strategies
    scale = max(np.abs(array).max(), np.abs(expected).max()) if is_rounded else 0
    np.testing.assert_allclose(result, expected, rtol=0, atol=is_rounded and 20 * np.finfo(result.dtype).eps * scale)


CALLS = [
    ("gaussian_filter", {"sigma": (1, 0.6), "order": (0, 1)}),
    ("gaussian_laplace", {"sigma": 0.7}),
    ("gaussian_gradient_magnitude", {"sigma": 0.7}),
    ("sobel", {"axis": 0}),
    ("laplace", {}),
    ("uniform_filter", {"size": (2, 19), "origin": (-1, 3)}),
    ("correlate", {"weights": random((3, 2))}),
    ("minimum_filter", {"size": (3, 21)}),
    ("maximum_filter", {"footprint": CROSS}),
    ("median_filter", {"size": 3}),
    ("percentile_filter", {"percentile": 30, "footprint": CROSS}),
    ("grey_dilation", {"structure": [[1, 2], [0, 3]]}),
    ("white_tophat", {"size": 4}),
    ("morphological_laplace", {"size": 3}),
]


@pytest.mark.parametrize("dtype", ["float32", "uint16"])
@pytest.mark.parametrize(("name", "options"), CALLS, ids=lambda one: one if isinstance(one, str) else "")
def test_tiles_meet_at_their_seams(name, options, dtype):
    check(name, SMALL_TILES, random((9, 21), dtype), **options, mode=MODES[len(name) % 5], cval=3)


@pytest.mark.parametrize(("name", "config"), [("median_filter", SLIDING), ("uniform_filter", SMALL_TILES | {"kib": 1})])
def test_a_tile_may_have_only_one_of_the_channels(name, config):
    check(name, config, random((7, 9, 3), "uint8"), size=(5, 7, 1))


@pytest.mark.parametrize(
    "fields",
    [
        {"op": "median_filter", "input": [3000, 4000, 3], "size": [51, 51, 1]},
        {"op": "uniform_filter1d", "input": [10**6, 8], "axis": 0, "size": 5001},
        {"op": "gaussian_laplace", "input": [1, 1, 4096, 4096], "sigma": [0, 0, 30, 30]},
    ],
    ids=lambda fields: fields["op"],
)
def test_a_large_window_is_still_staged(fields):
    blueprint = problem_files.cases_in({"problems": {"one": fields}}, "the test")[0].blueprint(H100)
    assert lookup.heuristic(blueprint.operation, blueprint.call).config.strategy != "unit"


@pytest.mark.parametrize("sigma", [0.5, 1.3])
def test_fixed_point_sums_of_flat_areas_round_as_scipy_does(sigma):
    picture = np.repeat(np.uint16([65535, 40000, 7, 0]), 12)[None].repeat(3, 0)
    check("gaussian_filter", SMALL_TILES | {"fixed": True}, picture, sigma=sigma)


def test_a_sum_that_overflows_on_the_way_stays_finite():
    picture = random((6, 12))
    picture[:, 3:9] = np.finfo(np.float32).min
    check("uniform_filter", SMALL_TILES, picture, size=3)


@pytest.mark.parametrize("config", [UNIT, SMALL_TILES, SLIDING], ids=lambda config: config["strategy"])
@pytest.mark.parametrize("rank", [1, 2, 3])
def test_nan_sorts_last(config, rank):
    values = np.float32([3, np.nan, -np.inf, 1, -np.nan, np.inf, 2, np.nan, 0])
    windows = np.sort(np.lib.stride_tricks.sliding_window_view(np.pad(values, 2, "wrap"), 5))
    np.testing.assert_array_equal(run("rank_filter", config, values, rank=rank, size=5, mode="wrap"), windows[:, rank])


@pytest.mark.parametrize("config", [UNIT, SMALL_TILES], ids=lambda config: config["strategy"])
def test_a_maximum_keeps_a_nan_and_a_minimum_passes_over_it(config):
    values = np.float32([1, np.nan, 2, 5, 4])
    np.testing.assert_array_equal(run("maximum_filter", config, values, size=3), [np.nan] * 3 + [5, 5])
    np.testing.assert_array_equal(run("minimum_filter", config, values, size=3), [1, 1, 2, 2, 4])


@pytest.mark.parametrize("config", [UNIT, SMALL_TILES, SLIDING], ids=lambda config: config["strategy"])
def test_an_order_filter_keeps_all_64_bits(config):
    values = np.uint64([2**64 - 1, 2**63 + 1, 2**63 + 3, 5, 2**63 + 2])
    assert run("median_filter", config, values, size=3).tolist() == [
        2**64 - 1,
        2**63 + 3,
        2**63 + 1,
        2**63 + 2,
        2**63 + 2,
    ]


@pytest.mark.parametrize("config", [UNIT, SMALL_TILES], ids=lambda config: config["strategy"])
def test_five_axes_and_complex_numbers(config):
    stack = random((2, 3, 2, 2, 4))
    check("gaussian_filter", config, stack + 1j * stack[::-1], sigma=(0.4, 0, 0.4, 0.4, 0.4), truncate=2)
    check("maximum_filter", config, stack > 1, size=2)


@settings(max_examples=15)
@given(data=st.data(), mode=st.sampled_from(MODES), config=st.sampled_from([UNIT, SMALL_TILES, SLIDING]))
def test_random_rank_filter(data, mode, config):
    taps = [data.draw(st.integers(2, 4)) for _ in range(2)]
    shape = [data.draw(st.integers(count, 7)) for count in taps]
    footprint = random(taps) > -0.7
    footprint[0] = footprint[:, 0] = True
    options = {
        "rank": data.draw(st.integers(1, int(footprint.sum()) - 2)),
        "origin": [data.draw(st.integers(-(count // 2), (count - 1) // 2)) for count in taps],
    }
    array = random(shape, data.draw(st.sampled_from(["float64", "int8"])))
    check("rank_filter", config, array, footprint=footprint, mode=mode, cval=1, **options)


@settings(max_examples=20)
@given(data=st.data(), name=st.sampled_from(["erosion", "dilation", "opening", "closing"]))
def test_random_binary_operation(data, name):
    shape = data.draw(st.sampled_from([(70,), (4, 33), (40, 3), (3, 3, 17)]))
    structure = random([data.draw(st.integers(1, 3)) for _ in shape]) > -0.5
    structure[tuple(count // 2 for count in structure.shape)] = True
    options = {
        "iterations": data.draw(st.integers(0, 3)),
        "border_value": data.draw(st.integers(0, 1)),
        "mask": data.draw(st.sampled_from([None, random(shape, seed=1) > -1])),
    }
    array = random(shape) > data.draw(st.sampled_from([-1.5, 1.5]))
    ours, theirs = (
        getattr(module, f"binary_{name}")(array, structure, **options, brute_force=True)
        for module in (ndimage, scipy.ndimage)
    )
    np.testing.assert_array_equal(ours, theirs)


def test_iterations_take_one_launch_however_long_the_way():
    maze = np.ones((9, 40), bool)
    maze[1::2, 1:-1] = maze[2::4, 1] = maze[4::4, -2] = maze[0, 1] = False
    maze[8, -2] = maze[6, 1] = True
    config = {"strategy": "packed", "warps": 1, "resident": 1}
    np.testing.assert_array_equal(run("binary_fill_holes", config, maze), scipy.ndimage.binary_fill_holes(maze))
    launches = plan_of(ndimage.binary_fill_holes, maze).schedule.launches
    assert [launch.kernel.name for launch in launches].count("binary_iterate") == 1


@pytest.mark.parametrize(("name", "argument"), [("median_filter", 3), ("white_tophat", 3), ("binary_dilation", None)])
def test_output_may_be_the_input(name, argument):
    picture = random((5, 6), "uint8") // 128
    placed = Placed(picture)
    assert getattr(ndimage, name)(placed, argument, output=placed) is placed
    np.testing.assert_array_equal(placed.read(), getattr(scipy.ndimage, name)(picture, argument))


def test_a_footprint_may_be_on_the_device():
    picture = random((5, 6))
    result = ndimage.median_filter(cuda.to_device(picture), footprint=cuda.to_device(CROSS))
    np.testing.assert_array_equal(result.copy_to_host(), scipy.ndimage.median_filter(picture, footprint=CROSS))


def test_a_recorded_problem_is_the_call_s_own_and_has_an_equal_in_scipy(tmp_path):
    picture = random((4, 5), "uint8")
    calls = [
        *CALLS,
        ("convolve1d", {"weights": [-1, 0, 1], "axis": 0, "output": "int16"}),
        ("correlate", {"weights": [[1j]]}),
        ("binary_erosion", {"structure": CROSS, "mask": picture > 9, "iterations": 2}),
        ("binary_hit_or_miss", {"structure1": CROSS}),
    ]
    with ck.record(tmp_path / "problems.yaml"):
        results = [getattr(ndimage, name)(picture, **options) for name, options in calls]
    cases = problem_files.read_cases(tmp_path / "problems.yaml")
    for case, result, (name, options) in zip(cases, results, calls, strict=True):
        problem = case.blueprint(H100).call.problem
        assert problem.to_mapping() == ck.explain(getattr(ndimage, name), picture, **options).problem.to_mapping()
        arrays = {"input": picture, "output": result} | ({"mask": options["mask"]} if "mask" in options else {})
        theirs = family_of(problem).scipy_call(problem, scipy.ndimage, arrays, np.asarray)()
        assert (theirs.shape, theirs.dtype) == (result.shape, result.dtype)


@pytest.mark.slow
def test_a_winner_serves_all_host_weights_of_its_shape(tuning_file):
    picture, weights = random((6, 14)), random((3, 3))
    outcome = ck.autotune(ndimage.correlate, picture, weights, trials=3)
    explanation = ck.explain(ndimage.correlate, picture, 2 * weights, cval=1)
    assert (explanation.source, dict(explanation.config)) == ("tuned", dict(outcome.winner))
    assert ck.explain(ndimage.correlate, picture, cuda.to_device(weights)).source == "heuristic"


@pytest.mark.slow
def test_each_kind_is_checked_and_timed(tmp_path):
    (tmp_path / "problems.yaml").write_text("""
problems:
  blur: {op: [gaussian_filter, gaussian_laplace], input: [7, 9], sigma: 0.5, dtype: [uint8, complex64]}
  order: {op: [median_filter, black_tophat], input: [7, 9], footprint: [3, 3], count: 5, dtype: float16}
  device: {op: convolve, input: [7, 9], weights: [2, 3], weights_kind: device}
  mask: {op: [binary_opening, binary_propagation], input: [7, 40], mask: true, dtype: bool}
""")
    assert cli.main(["bench", str(tmp_path / "problems.yaml"), "--json", str(tmp_path / "results.json")]) == 0
    results = json.loads((tmp_path / "results.json").read_text())["results"]
    assert [result["correct"] for result in results] == [True] * 9


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"op": "gaussian_filter"}, "needs the key 'sigma'"),
        ({"op": "correlate", "weights": 3}, "weights is 3, but must be a shape"),
        ({"op": "correlate", "weights": [10**5, 10**5]}, "may have up to"),
        ({"op": "median_filter", "footprint": [3, 3], "count": 0}, "count=0"),
        ({"op": "convolve1d", "weights": [3], "weights_kind": "flat"}, "weights_kind='flat'"),
    ],
)
def test_a_malformed_problem_is_refused(fields, message):
    with pytest.raises(ck.ConvkError, match=message):
        problem_files.cases_in({"problems": {"one": {"input": [8, 8], **fields}}}, "the test")[0].blueprint(H100)
