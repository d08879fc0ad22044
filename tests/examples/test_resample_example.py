"""The example that resamples a volume keeps the size and the density of what the volume shows."""

import re
from pathlib import Path

import pytest

from numba_convk.runtime.toolchain import EMULATED
from tests.support.helpers import run_python

EXAMPLE = Path(__file__).parents[2] / "examples" / "resample_volume.py"
SLACK = 0.3 if EMULATED else 0.02
"""The emulator's ball is only three slices thick."""


@pytest.mark.slow
def test_the_bone_keeps_its_volume():
    run = run_python(EXAMPLE, "--size", 21 if EMULATED else 96)
    assert run.returncode == 0, run.stderr
    before, after = (int(text.replace(",", "")) for text in re.findall(r"hold ([\d,]+) mm", run.stdout))
    assert after == pytest.approx(before, rel=SLACK)
    assert int(re.search(r"at (\d+) HU", run.stdout)[1]) == pytest.approx(900, rel=SLACK)
