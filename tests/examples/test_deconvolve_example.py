"""The deconvolution example brings the beads closer to their true height."""

import re
import runpy
from pathlib import Path

import pytest

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "deconvolve_volume.py"))


@pytest.mark.slow
def test_the_beads_get_sharper(capsys):
    EXAMPLE["main"](side=5, radius=1, iterations=4)
    before, after = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert before + 10 < after <= 105
