"""The `convk` command."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import run_python

from numba_convk.dispatch import store
from numba_convk.tune import benchmark
from numba_convk.tune.cli import main

PROBLEMS = """\
problems:
  "[bold]small\\e[0m": {input: [1, 5, 5, 8], weight: [8, 3, 3, 8], dtype: [float32, float16]}
  picture: {input: [1, 6, 6, 3], size: [4, 9]}
"""


@pytest.fixture
def problems(tmp_path):
    (tmp_path / "problems.yaml").write_text(PROBLEMS)
    return str(tmp_path / "problems.yaml")


def test_tune_then_show_then_bench(problems, tuning_file, tmp_path, capsys):
    assert main(["tune", problems, "--only", "float16", "--only", "pic*", "--trials", "2", "--jobs", "2"]) == 0
    assert [entry.problem["dtype"] for entry in store.read_entries(tuning_file)] == ["float16", "float32"]
    assert "[bold]small\\x1b[0m/conv/float16" in capsys.readouterr().out

    assert main(["show"]) == 0
    assert "conv float16 input=[1,5,5,8] weight=[8,3,3,8]" in capsys.readouterr().out

    assert main(["bench", problems, "--json", str(tmp_path / "results.json"), "--host-time", "--jobs", "2"]) == 0
    results = json.loads((tmp_path / "results.json").read_text())["results"]
    assert [result["source"] for result in results] == ["heuristic", "tuned", "tuned"]
    assert [0 < result["error"] < bound for result, bound in zip(results, (5e-6, 6e-4, 5e-6), strict=True)] == [
        True
    ] * 3
    assert ("ratio" in capsys.readouterr().out) == bool(benchmark.find_peers())


def test_bench_without_pytorch_prints_ours_alone(problems, monkeypatch, capsys):
    monkeypatch.setattr(benchmark, "find_peers", list)
    assert main(["bench", problems, "--only", "picture"]) == 0
    printed = capsys.readouterr().out
    assert "ours µs" in printed
    assert "ratio" not in printed


def test_output_names_another_tuning_file(problems, tuning_file, tmp_path):
    assert (
        main(["tune", problems, "--only", "picture", "--trials", "1", "--output", str(tmp_path / "new" / "mine.yaml")])
        == 0
    )
    assert len(store.read_entries(tmp_path / "new" / "mine.yaml")) == 1
    assert not tuning_file.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tune", "missing.yaml"], "missing.yaml"),
        (["bench", "dense.yaml", "--only", "nothing"], "names like resnet-stem/conv/float32"),
        (["bench", "dense.yaml", "--json", "no/such/folder.json"], "folder that exists"),
        (["show", "missing.yaml"], "no tuning file missing.yaml"),
        (["demo", "missing.png"], "cannot read the picture missing.png"),
    ],
)
def test_mistake_gets_a_message_and_no_traceback(arguments, message, capsys):
    assert main(arguments) == 1
    assert message in capsys.readouterr().err


def test_bad_case_stops_the_run_before_it_starts(tmp_path, tuning_file, capsys):
    (tmp_path / "bad.yaml").write_text(PROBLEMS + "  last: {input: [1, 5, 4], weight: [8, 3, 5]}\n")
    assert main(["tune", str(tmp_path / "bad.yaml")]) == 1
    assert "case last/conv/float32: the shape of weight is (8, 3, 5)" in capsys.readouterr().err
    assert not tuning_file.exists()


def test_checkout_finds_its_own_winners_without_being_installed(tmp_path, monkeypatch):
    for folder in ("numba_convk", "tune", "configs"):
        shutil.copytree(Path(__file__).parent.parent / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    run = run_python("-m", "numba_convk.tune", "show", "--shipped", PYTHONSAFEPATH="")
    assert run.stdout.startswith(str(tmp_path / "configs" / "winners")), run.stderr


def test_doctor(capsys):
    assert main(["doctor"]) == 0
    assert "gave the right result" in capsys.readouterr().out
    run = run_python("-m", "numba_convk.tune", "doctor", emulated=False, CUDA_VISIBLE_DEVICES="")
    assert run.returncode == 1
    assert "install NVIDIA's driver" in run.stdout


@pytest.mark.parametrize("gpu", [pytest.param(True, marks=pytest.mark.gpu), False])
def test_demo(tmp_path, tuning_file, gpu):
    if not gpu:
        pytest.importorskip("greenlet")
    hidden = {} if gpu else {"CUDA_VISIBLE_DEVICES": ""}
    run = run_python("-m", "numba_convk.tune", "demo", "--output", tmp_path / "demo.png", emulated=False, **hidden)
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith("No GPU was found") != gpu
    assert "(tuned)" in run.stdout
    assert run.stdout.count("correct") == 2
    assert np.asarray(Image.open(tmp_path / "demo.png")).std() > 30
    assert (store.read_entries(tuning_file)[0].device == "emulated") != gpu
