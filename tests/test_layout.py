"""The tree keeps its design, and what was released stays where it was."""

import ast
import importlib
import pickle
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    {"tune"},
    {"torch", "signal"},
    {"ndimage"},
    {"resampling", "filtering"},
    {"convolution", "interpolation"},
    {"dispatch"},
    {"ptx"},
    {"runtime"},
]
"""A package imports only from the layers after its own."""

RELEASED = {
    "tune.cli": ["main", "PROBLEM_FILE_HELP"],
    "tune.hooks": ["autotune", "record", "tune_at_first_use"],
    "tune.plots": ["Plot", "search_history", "heat_map", "roofline"],
    "tune.comparison": ["CaseTimes", "Comparison", "compare_strategies"],
    "torch.modules": [*(f"{kind}{rank}d" for kind in ("Conv", "ConvTranspose") for rank in (1, 2, 3)), "Upsample"],
    "dispatch.interface": ["Call", "Operation", "Problem", "Strategy", "FREE_WORKSPACE_BYTES"],
}


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.py")]


def imported_modules(path):
    """Yields what a file imports from the library when it is loaded, without the library's own name."""
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("numba_convk"):
            yield from (f"{node.module}.{alias.name}".removeprefix("numba_convk.") for alias in node.names)


def test_no_folder_has_more_than_20_files():
    counts = Counter(path.parent for path in sources("numba_convk", "tune", "tests"))
    assert {folder: count for folder, count in counts.items() if count > 20} == {}


def test_imports_point_one_way():
    depth = {package: nth for nth, layer in enumerate(LAYERS) for package in layer}
    wrong = [
        (path.relative_to(ROOT), module)
        for package in depth.keys() - {"tune"}
        for path in sources(f"numba_convk/{package}")
        for module in imported_modules(path)
        if (other := module.partition(".")[0]) != package and depth.get(other, len(LAYERS)) <= depth[package]
    ]
    assert wrong == []


def test_backends_do_not_import_the_module_that_chooses_them():
    imports = [module for path in sources("numba_convk/runtime/backends") for module in imported_modules(path)]
    assert [module for module in imports if f"{module}.".startswith("runtime.device.")] == []


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_stay_importable(module):
    if module.startswith("torch"):
        pytest.importorskip("torch")
    found = vars(importlib.import_module(f"numba_convk.{module}"))
    assert [name for name in RELEASED[module] if name not in found] == []


def test_explanations_that_version_0_1_0_pickled_still_load():
    saved = pickle.loads((ROOT / "tests" / "data" / "explanations-0.1.0.pickle").read_bytes())
    assert len({type(explanation.config) for explanation, _, _ in saved}) == 10
    for explanation, config, problem in saved:
        assert (dict(explanation.config), explanation.problem.to_mapping()) == (config, problem)
