"""A program can record and tune the calls that it makes."""

import numpy as np
import pytest

import numba_convk as ck
from numba_convk.dispatch import store
from numba_convk.runtime.gpu_models import H100
from numba_convk.runtime.toolchain import cuda
from numba_convk.tune.problems.problem_files import read_cases
from numba_convk.tune.search import tuner
from tests.support import reference
from tests.support.helpers import assert_close, random, run_python

X, WEIGHT = random((1, 6, 4)), random((4, 3, 4))


def recorded(path):
    return [case.blueprint(H100).call.problem for case in read_cases(path)]


def test_record_writes_each_problem_once_even_if_it_was_planned_before(tmp_path):
    calls = [(ck.conv, X, WEIGHT), (ck.conv_backward_data, X[:, :4], WEIGHT, X.shape), (ck.resize, X[0], (3, 5))]
    ck.conv(X, WEIGHT)
    with ck.record(tmp_path / "problems.yaml"):
        for function, *arguments in 2 * calls:
            function(*arguments)
        ck.conv(X[:0], WEIGHT)
    ck.conv(X, WEIGHT, stride=2)
    assert recorded(tmp_path / "problems.yaml") == [ck.explain(*call).problem for call in calls]


def test_record_adds_to_its_file_even_when_the_program_fails(tmp_path):
    path = tmp_path / "problems.yaml"
    path.write_text("# mine\nproblems:\n  first: {op: conv, dtype: float32, input: [1, 6, 4], weight: [4, 3, 4]}\n")
    with pytest.raises(ck.ArgumentError), ck.record(path):
        [ck.conv(X, WEIGHT, stride=stride) for stride in (1, 2, 0)]
    assert [problem.windows[0].stride for problem in recorded(path)] == [1, 2]
    assert "# mine" in path.read_text()


@pytest.mark.parametrize("content", ["version: 1\nentries: []\n", "defaults: {padding: 1}\nproblems: {}\n"])
def test_record_refuses_another_file_before_the_program_runs(tmp_path, content):
    (tmp_path / "other.yaml").write_text(content)
    with pytest.raises(ck.TuningFileError, match="record into another file"), ck.record(tmp_path / "other.yaml"):
        pytest.fail("the block ran")


@pytest.mark.slow
def test_autotune_leaves_the_arrays_alone_and_steers_the_call(tuning_file):
    x, out = cuda.to_device(X), cuda.to_device(np.ones((1, 4, 4), np.float32))
    outcome = ck.autotune(ck.conv, x, WEIGHT, residual=out, out=out, trials=2)
    assert (out.copy_to_host() == 1).all()
    np.testing.assert_array_equal(x.copy_to_host(), X)
    explanation = ck.explain(ck.conv, x, WEIGHT, residual=out)
    assert (explanation.source, explanation.config) == ("tuned", outcome.winner)


@pytest.mark.parametrize("options", [{"trials": 0}, {"budget": -1}, {"config": {"strategy": "unit"}}])
def test_autotune_names_a_wrong_argument(options):
    with pytest.raises(ck.ArgumentError, match=f"{next(iter(options))}="):
        ck.autotune(ck.conv, X, WEIGHT, **options)


SCRIPT = """
import numpy as np, numba_convk as ck
from numba_convk.tune.search import tuner

tuner.DEFAULT_TRIALS = 2
print("started")
x = np.ones((1, 3, 4), np.float32)
print(ck.conv(x, x).item(), ck.explain(ck.conv, x, x).source)
"""


@pytest.mark.slow
def test_script_without_a_main_guard_tunes_at_first_use(tuning_file, tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    run = run_python(tmp_path / "script.py", NUMBA_CONVK_AUTOTUNE="1")
    assert run.stdout == "started\n12.0 tuned\n", run.stderr
    assert len(store.read_entries(tuning_file)) == 1


def test_first_use_goes_on_untuned_if_nothing_can_be_saved(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CONVK_CONFIGS", str(tmp_path / "file" / "tuned.yaml"))
    monkeypatch.setattr(tuner, "Meter", None)
    ck.tune_at_first_use()
    try:
        with pytest.warns(UserWarning, match="goes on untuned"):
            assert_close(ck.conv(X, WEIGHT), reference.conv(X, WEIGHT))
    finally:
        ck.tune_at_first_use(False)


def test_recording_no_call_says_so(tmp_path):
    with pytest.warns(UserWarning, match="added nothing"), ck.record(tmp_path / "problems.yaml"):
        pass
