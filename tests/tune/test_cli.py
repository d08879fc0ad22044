"""These tests run the subcommands of `convk`."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from numba_convk.dispatch import store
from numba_convk.tune.bench import benchmark
from numba_convk.tune.cli import main
from numba_convk.tune.ui import demo, report
from tests.support.helpers import run_python

PROBLEMS = """\
problems:
  "[bold]<u>small\\e[0m": {input: [1, 5, 5, 8], weight: [8, 3, 3, 8], dtype: [float32, float16]}
  picture: {input: [1, 6, 6, 3], size: [4, 9]}
"""


@pytest.fixture
def problems(tmp_path):
    (tmp_path / "problems.yaml").write_text(PROBLEMS)
    return str(tmp_path / "problems.yaml")


@pytest.mark.slow
def test_tune_then_show_then_bench(problems, tuning_file, tmp_path, capsys):
    assert main(["tune", problems, "--only", "float16", "--only", "pic*", "--trials", "2", "--jobs", "2"]) == 0
    assert [entry.problem["dtype"] for entry in store.read_entries(tuning_file)] == ["float16", "float32"]
    assert "[bold]<u>small\\x1b[0m/conv/float16" in capsys.readouterr().out

    assert main(["show"]) == 0
    assert "conv float16 input=[1,5,5,8] weight=[8,3,3,8]" in capsys.readouterr().out

    assert main(["report", "--output", str(tmp_path / "report.html")]) == 0
    page = (tmp_path / "report.html").read_text()
    assert (page.count("<img"), page.count('src="data:'), page.count("<u>")) == (3, 3, 0)
    assert "[bold]&lt;u&gt;small" in page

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


class PeerThatPrefersChannelsLast:
    name = "Peer"

    def __init__(self, problem, nbytes, channels_last, stream):
        self.layout = "channels_last" if channels_last else "channels_first"
        self.sample = lambda: 2.0 if channels_last else 3.0


@pytest.mark.parametrize(
    ("flags", "peers_us", "peer_us"),
    [
        (["--layout", "channels_first"], {"Peer, channels_last": 2, "Peer, channels_first": 3}, 2),
        (["--layout", "channels_first", "--same-layout"], {"Peer, channels_first": 3}, 3),
        (["--same-layout"], {"Peer, channels_last": 2}, 2),
    ],
)
@pytest.mark.parametrize("problem", [["--size", "3,3"], ["--weight", "2,2,2,2"], ["--op", "grid_sample"]])
def test_bench_gives_a_peer_its_faster_layout_or_that_of_the_case(
    problem, flags, peers_us, peer_us, monkeypatch, tmp_path
):
    library = SimpleNamespace(Peer=PeerThatPrefersChannelsLast, description=str, release_memory=lambda: None)
    monkeypatch.setattr(benchmark, "find_peers", lambda: [library])
    assert main(["bench", "--input", "1,2,2,2", *problem, *flags, "--json", str(tmp_path / "times.json")]) == 0
    (result,) = json.loads((tmp_path / "times.json").read_text())["results"]
    assert result["peers_us"] == peers_us
    assert result["ratio"] == pytest.approx(peer_us / result["time_us"])


@pytest.mark.slow
def test_one_problem_as_flags_into_another_tuning_file(tuning_file, tmp_path):
    flags = ["--input", "1x5x5x4", "--weight", "4,3,3,4", "--padding", "[1,0],2", "--dtype", "TF32", "--bias"]
    assert main(["tune", *flags, "--trials", "1", "--output", str(tmp_path / "new" / "mine.yaml")]) == 0
    (entry,) = store.read_entries(tmp_path / "new" / "mine.yaml")
    shapes = {"input": [1, 5, 5, 4], "weight": [4, 3, 3, 4]}
    assert entry.problem == {"op": "conv", "dtype": "tf32", **shapes, "padding": [[1, 0], [2, 2]], "bias": True}
    assert not tuning_file.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tune", "missing.yaml"], "missing.yaml"),
        (["bench", "dense.yaml", "--only", "nothing"], "names like resnet-stem/conv/float32"),
        (["bench", "dense.yaml", "--json", "no/such/folder.json"], "folder that exists"),
        (["tune"], "either problem files, or one problem as flags"),
        (["tune", "--input", "8,56", "--weight", "4,3,4"], r"input is [8, 56]"),
        (["tune", "--input", "1,5,4", "--size", "3", "--storage", "nonsense://"], "cannot open the storage"),
        (["merge", "missing.yaml"], "no tuning file missing.yaml"),
        (["report", "--shipped", "--output", "tuned.yaml"], "ends in .html"),
        (["show", "missing.yaml"], "no tuning file missing.yaml"),
        (["demo", "missing.png"], "cannot read the picture missing.png"),
    ],
)
def test_mistake_gets_a_message_and_no_traceback(arguments, message, capsys):
    assert main(arguments) == 1
    assert message in capsys.readouterr().err


def test_merge_keeps_the_faster_entry_and_show_marks_old_code(tmp_path, tuning_file, capsys):
    def entry(batch, time_us, device="GPU"):
        return store.Entry(device, {"op": "conv", "input": [batch, 4, 4]}, {"strategy": "unit"}, time_us, 9, "old")

    store.merge_entries(tuning_file, [entry(1, 3), entry(2, 5)])
    store.merge_entries(tmp_path / "a.yaml", [entry(1, 4), entry(2, 4), entry(3, None)])
    store.merge_entries(tmp_path / "b.yaml", [entry(1, 8, "other"), entry(2, None), entry(3, 6)])
    assert main(["merge", str(tmp_path / "a.yaml"), str(tmp_path / "b.yaml")]) == 0
    assert store.read_entries(tuning_file) == [entry(1, 3), entry(2, 4), entry(3, 6), entry(1, 8, "other")]
    assert main(["show"]) == 0
    assert capsys.readouterr().out.count(" stale ") == 4


def test_show_says_how_to_spell_an_entry_that_no_call_finds(tuning_file, capsys):
    problem = {"op": "conv", "dtype": "float32", "input": [1, 6, 4], "weight": [4, 3, 4], "padding": "same"}
    store.merge_entries(tuning_file, [store.Entry("GPU", problem, {"strategy": "unit"})])
    assert main(["show"]) == 0
    assert "weight: [4, 3, 4], padding: 1}" in capsys.readouterr().err


def test_parameter_matters_by_what_its_other_values_cost():
    trials = [("unit", 1, 1, 10), ("unit", 2, 1, 11), ("unit", 1, 2, 20), ("staged", 2, 2, 15)]
    costs = report.parameter_costs([({"strategy": name, "a": a, "b": b}, time) for name, a, b, time in trials])
    assert costs == pytest.approx({"a": 0.1, "strategy": 0.5, "b": 1})


def test_bad_case_stops_the_run_before_it_starts(tmp_path, tuning_file, capsys):
    (tmp_path / "bad.yaml").write_text(PROBLEMS + "  last: {input: [1, 5, 4], weight: [8, 3, 5]}\n")
    assert main(["tune", str(tmp_path / "bad.yaml")]) == 1
    assert "case last/conv/float32: the shape of weight is (8, 3, 5)" in capsys.readouterr().err
    assert not tuning_file.exists()


@pytest.mark.slow
def test_checkout_finds_its_own_winners_without_being_installed(tmp_path, monkeypatch):
    for folder in ("numba_convk", "tune", "configs"):
        shutil.copytree(Path(__file__).parents[2] / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    run = run_python("-m", "numba_convk.tune", "show", "--shipped", PYTHONSAFEPATH="")
    assert run.stdout.startswith(str(tmp_path / "configs" / "winners")), run.stderr


@pytest.mark.slow
def test_doctor(capsys):
    assert main(["doctor"]) == 0
    assert "gave the right result" in capsys.readouterr().out
    run = run_python("-m", "numba_convk.tune", "doctor", emulated=False, CUDA_VISIBLE_DEVICES="")
    assert run.returncode == 1
    assert "install NVIDIA's driver" in run.stdout


@pytest.mark.parametrize("gpu", [pytest.param(True, marks=pytest.mark.gpu), False])
@pytest.mark.slow
def test_demo(tmp_path, tuning_file, gpu):
    command, hidden = ["-m", "numba_convk.tune", "demo", "--output", tmp_path / "demo.png"], {}
    if not gpu:  # The emulator gets a smaller copy of the default photograph.
        Image.fromarray((255 * demo._photograph(None)[0]).astype(np.uint8)).resize((14, 16)).save(tmp_path / "in.png")
        command, hidden = [*command, tmp_path / "in.png"], {"CUDA_VISIBLE_DEVICES": ""}
    run = run_python(*command, emulated=False, **hidden)
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith("No GPU was found") != gpu
    assert "(tuned)" in run.stdout
    assert run.stdout.count("correct") == 2
    assert np.asarray(Image.open(tmp_path / "demo.png")).std() > 30
    assert (store.read_entries(tuning_file)[0].device == "emulated") != gpu
