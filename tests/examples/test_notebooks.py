"""The script that makes the notebooks' committed outputs runs them here, emulated."""

import runpy
import shutil
from pathlib import Path

import pytest

pytest.importorskip("nbclient")
pytest.importorskip("ipykernel")

import nbformat
from nbformat.v4 import new_code_cell, new_notebook, new_output

FOLDER = Path(__file__).parents[2] / "notebooks"
SCRIPT = runpy.run_path(str(FOLDER / "execute.py"))

EXPECTED = {
    "1-photograph.ipynb": (4, 1, '<td style="text-align: left">replicate</td>'),
    "2-tuning.ipynb": (2, 4, '<td style="text-align: left">tuned</td>'),
    "3-roofline.ipynb": (1, 1, "pointwise/conv/float16"),
    "4-segmentation.ipynb": (1, 0, ""),
}
"""Each notebook has its number of pictures, its number of tables, and what one of the tables holds."""


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def assert_shows_what_is_expected(notebook, name):
    shown = [output.data for output in outputs_of(notebook) if "data" in output]
    tables = [data["text/html"] for data in shown if "text/html" in data]
    pictures = [data for data in shown if data.keys() & {"image/png", "image/jpeg"}]
    assert (len(pictures), len(tables)) == EXPECTED[name][:2]
    assert EXPECTED[name][2] in "".join(tables)
    assert "wrong result" not in "".join(tables)
    assert " False\n" not in "".join(output.get("text", "") for output in outputs_of(notebook))


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.ipynb")))
@pytest.mark.slow
def test_notebook_runs_and_leaves_the_tuning_file_alone(name, tmp_path, tuning_file, monkeypatch):
    monkeypatch.setenv("NUMBA_ENABLE_CUDASIM", "1")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    copy = Path(shutil.copy(FOLDER / name, tmp_path))
    assert SCRIPT["main"]([copy]) == 0
    assert not tuning_file.exists()

    notebook = nbformat.read(copy, as_version=4)
    assert_shows_what_is_expected(notebook, name)
    assert ("emulated" in str(outputs_of(notebook))) == (name != "1-photograph.ipynb")
    assert not any(cell.metadata for cell in notebook.cells)


@pytest.mark.parametrize("name", sorted(EXPECTED))
def test_committed_notebook_has_small_outputs_from_a_gpu(name):
    notebook = nbformat.read(FOLDER / name, as_version=4)
    assert_shows_what_is_expected(notebook, name)
    assert SCRIPT["flaws_of"](notebook) == []
    assert "emulated" not in str(outputs_of(notebook))


@pytest.mark.parametrize(
    ("text", "flaw"), [(str(FOLDER), "an output names"), ("x" * 400_000, "over the limit")], ids=["path", "size"]
)
def test_output_that_should_not_be_committed_is_found(text, flaw):
    notebook = new_notebook(cells=[new_code_cell(outputs=[new_output("stream", text=text)])])
    assert flaw in SCRIPT["flaws_of"](notebook)[0]
