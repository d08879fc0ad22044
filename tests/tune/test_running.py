"""`convk run` runs a program as Python would, and `convk compile` fills the cache with no GPU."""

import os

import pytest

from numba_convk.tune import cli
from tests.support.helpers import run_python

CONVK = ("-m", "numba_convk.tune")

ECHO = """
import sys
print(__name__, sys.argv, sys.path, "torch" in sys.modules, getattr(sys, "customised", False))
sys.exit(7)
"""


@pytest.mark.parametrize("program", [["echo.py"], ["-m", "echo"]])
def test_a_program_sees_what_python_would_give_it(tmp_path, monkeypatch, capfd, program):
    (tmp_path / "echo.py").write_text(ECHO)
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text("import sys; sys.customised = True")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    arguments = [*program, "--", "--help", "-m", "a b", "--version"]
    plain = run_python(*arguments)
    assert cli.main(["run", *arguments]) == plain.returncode == 7
    output, errors = capfd.readouterr()
    assert output == plain.stdout
    assert output.endswith("False True\n")
    assert "did not import PyTorch" in errors


@pytest.mark.slow
def test_a_program_that_hides_one_of_our_modules_runs_without_us(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "yaml.py").write_text("")
    (tmp_path / "train.py").write_text("import torch")
    run = run_python(*CONVK, "run", tmp_path / "train.py")
    assert run.returncode == 0
    assert "numba_convk is not enabled" in run.stderr


def test_a_program_must_be_named(capsys):
    assert cli.main(["run"]) == 1
    assert "name a program" in capsys.readouterr().err


SPAWNING = """
import multiprocessing, os
{first_import}
import torch

def convolve(count):
    x = torch.ones(1, 1, 3, device="cpu" if os.environ["NUMBA_ENABLE_CUDASIM"] == "1" else "cuda")
    for _ in range(count):
        torch.conv1d(x, x)

if __name__ == "__main__":
    child = multiprocessing.get_context("spawn").Process(target=convolve, args=(3,))
    child.start()
    child.join()
    convolve(1)
    raise ValueError("the end")
"""


@pytest.mark.slow
@pytest.mark.parametrize("first_import", ["", "import numba_convk.torch"])
def test_the_program_and_its_workers_are_enabled(tmp_path, first_import):
    pytest.importorskip("torch")
    (tmp_path / "train.py").write_text(SPAWNING.format(first_import=first_import))
    run = run_python(*CONVK, "run", tmp_path / "train.py")
    assert (run.returncode, run.stdout) == (1, "")
    assert "ValueError: the end" in run.stderr
    assert "of 3 calls" in run.stderr
    assert "of 1 calls" in run.stderr


@pytest.mark.slow
def test_compile_fills_the_cache_once(tmp_path):
    (tmp_path / "problems.yaml").write_text("problems: {small: {op: interpolate, input: [1, 8, 8, 4], size: 16}}")
    command = (*CONVK, "compile", tmp_path / "problems.yaml", "--arch", "sm_80")
    first, second = (run_python(*command, emulated=False, NUMBA_CONVK_CACHE=str(tmp_path)) for _ in range(2))
    assert "1 are new" in first.stdout, first.stderr
    assert "0 are new" in second.stdout
    assert ["-sm_80-" in name for name in os.listdir(tmp_path / "cubins")] == [True]
