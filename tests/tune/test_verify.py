"""`convk verify` compiles for real here, but only the smallest kernel."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from numba_convk.dispatch import lookup, store
from numba_convk.dispatch.dispatcher import OPERATIONS
from numba_convk.runtime import digests, gpu_models
from numba_convk.runtime.compiler import versions
from numba_convk.runtime.gpu_models import A100
from numba_convk.tune.cli import main
from numba_convk.tune.measure import freshness
from numba_convk.tune.problems import problem_files
from tests.support.helpers import run_python

PROBLEM = {"op": "interpolate", "dtype": "float32", "input": [1, 6, 4], "size": [9], "mode": "nearest"}
CURRENT = OPERATIONS["interpolate"].fingerprint


def verify(path, *flags):
    return main(["verify", str(path), "--jobs", "1", *flags])


def written(path, *entries):
    store.merge_entries(path, entries)
    return path


@pytest.fixture(scope="module")
def released_entry():
    """The first release saved a winner with a fingerprint of the source, and nothing about its code."""
    blueprint = problem_files.case_of_entry(PROBLEM).blueprint(A100)
    config = lookup.choose(blueprint.operation, blueprint.call, {"strategy": "unit"})[0]
    return store.Entry(A100.name, blueprint.call.problem.to_mapping(), dict(config), 3.5, 4.0, CURRENT)


@pytest.fixture(scope="module")
def entry(released_entry, tmp_path_factory):
    path = written(tmp_path_factory.mktemp("verify") / "tuned.yaml", released_entry)
    assert verify(path) == 2
    assert verify(path, "--renew") == 0
    return store.read_entries(path)[0]


def with_record(entry, **record):
    return replace(entry, fingerprint="edited", other=entry.other | record)


def test_renewing_records_the_code_and_keeps_the_rest(entry, released_entry):
    assert replace(entry, other={}) == released_entry
    assert list(entry.other["code"]) == [versions.described()]


@pytest.mark.slow
def test_same_code_is_fresh_whatever_the_source(entry, tmp_path, capsys):
    path = written(tmp_path / "tuned.yaml", with_record(entry))
    before = path.read_bytes()
    assert verify(path) == 0
    assert path.read_bytes() == before
    assert freshness.label(store.read_entries(path)[0]) == "unverified"
    assert verify(path, "--renew") == 0
    assert store.read_entries(path) == [entry]
    assert "1 renewed" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("spoil", "status", "reason"),
    [
        (lambda e: with_record(e, code={versions.described(): "other"}), 1, "its machine code differs"),
        (lambda e: with_record(e, launches="other"), 1, "its launches differ"),
        (lambda e: replace(with_record(e), config=e.config | {"vector": 3}), 1, "its config is not valid"),
        (lambda e: with_record(e, code={"NVVM 1.0": "other"}), 2, "another compiler"),
        (lambda e: replace(e, fingerprint="edited", other={}), 2, "no record of its code"),
        (lambda e: replace(e, device="Unheard Of"), 2, "GPU model"),
        (lambda e: replace(e, problem={"op": "later"}), 2, "no call has its problem"),
    ],
)
def test_entry_that_is_not_provably_fresh_is_listed_and_never_renewed(entry, tmp_path, capsys, spoil, status, reason):
    path = written(tmp_path / "tuned.yaml", spoil(entry))
    before = path.read_bytes()
    assert verify(path, "--renew") == status
    assert reason in capsys.readouterr().out
    assert path.read_bytes() == before


@pytest.mark.slow
def test_current_source_is_renewed_under_another_compiler(entry, tmp_path):
    path = written(tmp_path / "tuned.yaml", replace(entry, other=entry.other | {"code": {"NVVM 1.0": "other"}}))
    assert (verify(path), verify(path, "--renew"), verify(path)) == (2, 0, 0)
    assert store.read_entries(path)[0].other["code"] == {"NVVM 1.0": "other"} | entry.other["code"]


@pytest.mark.slow
def test_only_selects_and_a_change_outweighs_a_doubt(entry, tmp_path, capsys):
    changed = replace(with_record(entry, launches="other"), problem=entry.problem | {"dtype": "float16"})
    unknown = replace(entry, device="Unheard Of", problem=entry.problem | {"dtype": "float64"})
    path = written(tmp_path / "tuned.yaml", entry, changed, unknown)
    assert [verify(path, "--only", glob) for glob in ("float32", "*/float16", "float64", "unit")] == [0, 1, 2, 1]
    assert verify(path, "--only", "nothing") == verify(tmp_path / "missing.yaml") == 2
    assert "--only matches no winner" in capsys.readouterr().err


@pytest.mark.slow
def test_tuning_does_not_search_again_for_the_same_code(tuning_file, capsys):
    command = ["tune", "--input", "1,6,4", "--size", "9", "--mode", "nearest", "--trials", "1", "--jobs", "1"]
    assert main(command) == 0
    (tuned,) = store.read_entries(tuning_file)
    store.merge_entries(tuning_file, [replace(tuned, fingerprint="edited")])
    assert main(command) == 0
    assert "already tuned" in capsys.readouterr().out
    assert store.read_entries(tuning_file) == [tuned]


@pytest.mark.slow
def test_names_comments_and_positions_do_not_count_but_arithmetic_does(entry, tmp_path, monkeypatch):
    for folder in ("numba_convk", "tune", "configs"):
        shutil.copytree(Path(__file__).parents[2] / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    path = written(tmp_path / "tuned.yaml", entry)
    source = tmp_path / "numba_convk" / "ptx" / "accumulation.py"

    def status_after(old, new):
        assert old in source.read_text()
        source.write_text(source.read_text().replace(old, new))
        return run_python("-m", "numba_convk.tune", "verify", path, "--jobs", "1", PYTHONSAFEPATH="").returncode

    assert status_after("def clear(accumulators", "# A new comment moves every line.\n    def clear(accumulators") == 0
    assert status_after("accumulators", "renamed") == 0
    assert status_after("renamed[i] = zero", "renamed[i] = zero + 1") == 1


@pytest.mark.slow
def test_shipped_winners_give_their_recorded_launches():
    for entry in lookup.shipped_winners().values():
        schedule = freshness._schedule(entry, gpu_models.BY_NAME[entry.device])
        assert str(entry.other["launches"]) == digests.of_launches(schedule), entry
