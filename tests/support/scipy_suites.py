"""The installed SciPy's own tests run in another process, with our functions in place of its own."""

import re
from pathlib import Path

from tests.support.helpers import run_python


def check_suite(package, module, selection, functions, folder):
    file = Path(package.__file__).parent / "tests" / f"{module}.py"
    (folder / "pytest.ini").touch()
    options = [
        "-c",
        folder / "pytest.ini",
        "--confcutdir",
        file.parents[2],
        "-p",
        "no:cacheprovider",
        "-q",
        "--tb=short",
    ]
    run = run_python("-m", "pytest", "-p", "tests.support.in_place_of_scipy", *options, "-k", selection, file)
    assert run.returncode == 0, run.stdout[-5000:] + run.stderr[-2000:]
    assert set(functions.split()) <= set(re.search("called: (.*)", run.stdout)[1].split())
