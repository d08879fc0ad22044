"""The kernels compile with no GPU, stay in registers, and are cached by all that shapes them."""

import gc
import os
import shutil
from functools import partial
from pathlib import Path

import loky
import pytest

import numba_convk as ck
from numba_convk.dispatch import lookup
from numba_convk.dtypes import FLOAT16
from numba_convk.runtime.gpu_models import H100
from numba_convk.tune.measure.workers import ENVIRONMENT
from numba_convk.tune.problems.cases import Case
from tests.support import compile_report
from tests.support.helpers import run_python

HALLMARKS = {
    "unit": "fma.rn",
    "staged": "cp.async.cg",
    "mma": "mma.sync",
    "wgmma": "wgmma.mma_async",
    "depthwise": "fma.rn",
    "stencil": "fma.rn",
    "toeplitz": "mma.sync",
}


@pytest.fixture(scope="module")
def compiler_process():
    """Shared, because Numba takes longer to start than a small kernel to compile."""
    environment = {"NUMBA_ENABLE_CUDASIM": "0", "CUDA_VISIBLE_DEVICES": ""} | ENVIRONMENT
    # At Python's default, a tenth of a compile goes to collecting garbage.
    process = loky.ProcessPoolExecutor(1, initializer=gc.set_threshold, initargs=(100_000,), env=environment)
    yield process
    process.shutdown(kill_workers=True)  # It would take seconds to free what it has compiled.


@pytest.mark.parametrize("limits", compile_report.OTHER_MODELS, ids=lambda limits: limits.architecture)
@pytest.mark.slow
def test_every_shipped_problem_has_a_plan_on_other_gpus(limits):
    for case in compile_report.shipped_cases():
        if not compile_report.is_supported(case, limits):
            with pytest.raises(ck.ConvkError, match="bfloat16, which needs sm_80"):
                case.blueprint(limits)
            continue
        for launch in compile_report.chosen_launches(case, limits):
            assert launch.kernel.shared_bytes <= limits.shared_per_block, case.name
            assert launch.kernel.threads * launch.kernel.resident <= limits.threads_per_multiprocessor, case.name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("architecture", "strategy"),
    [
        *[("sm_75", strategy) for strategy in ("unit", "depthwise", "stencil")],
        *[("sm_80", strategy) for strategy in ("staged", "mma")],
        *[("sm_90a", strategy) for strategy in ("wgmma", "depthwise", "stencil", "heuristic", "resampling")],
        *[("sm_90a", kind) for kind in ("filtering", "pictures", "toeplitz")],
        *[(limits.architecture, "heuristic") for limits in compile_report.OTHER_MODELS],
    ],
)
def test_default_configs_compile_without_spills(compiler_process, architecture, strategy):
    kernels = compiler_process.submit(compile_report.reports, architecture, strategy).result(3600)
    assert [kernel for kernel in kernels if kernel["local_bytes"] or kernel["slowed"]] == []
    # A Python float in a kernel silently makes its arithmetic float64.
    # Weights of filters, positions and fixed-point sums are worked out in float64 on purpose.
    others = [
        kernel
        for kernel in kernels
        if not kernel["name"].startswith(("filter_", "spline_", "resample_", "grid_", "signal_"))
    ]
    assert [kernel for kernel in others if kernel["float64"] and "float64" not in kernel["key"]] == []
    main = [kernel for kernel in kernels if kernel["name"] == f"conv_{strategy}"]
    assert main or strategy in ("heuristic", "resampling", "filtering", "pictures")
    assert all(HALLMARKS[strategy] in kernel["instructions"] for kernel in main if "unfused=True" not in kernel["key"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("strategy", "statistics"), [("wgmma", "moments"), ("mma", "sums"), ("depthwise", "moments"), ("unit", "sums")]
)
def test_an_expression_compiles_in_float32_without_spills(compiler_process, strategy, statistics):
    kernels = compiler_process.submit(compile_report.expression_reports, strategy, statistics).result(3600)
    assert any("Access" in kernel["key"] for kernel in kernels)
    assert {(kernel["local_bytes"], kernel["slowed"], kernel["float64"]) for kernel in kernels} == {(0, False, False)}


@pytest.mark.slow
def test_special_main_loops_compile_without_spills(compiler_process):
    kernels = compiler_process.submit(compile_report.main_loop_reports).result(3600)
    assert {(kernel["local_bytes"], kernel["slowed"], kernel["float64"]) for kernel in kernels} == {(0, False, False)}


COMPILING = """
from dataclasses import replace
from numba_convk.dtypes import FLOAT32
from numba_convk.runtime import compiler, cubin_cache, paths
from numba_convk.convolution.common.epilogue import Target
from numba_convk.convolution.common.reduction import reduce_launch
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.tensor import Workspace

compile_to_cubin, compiled = compiler.compile_to_cubin, []
compiler.compile_to_cubin = lambda *arguments: compiled.append(1) or compile_to_cubin(*arguments)
partials = Workspace().take((2, 1, 4, 4), FLOAT32)
launch = reduce_launch(partials, Target(partials.first()), DeviceLimits("", (8, 0), 1, 0, 0))

def load(threads=128, architecture="sm_80"):
    compiled.clear()
    changed = replace(launch, kernel=replace(launch.kernel, threads=threads))
    assert cubin_cache.load_or_compile(changed, architecture).startswith(b"\\x7fELF")
    print("compiled" if compiled else "cached")
"""
DAMAGE = "(cubin,) = paths.cubin_folder().iterdir(); cubin.write_bytes(cubin.read_bytes()[:-100])"


def loads(cache, *steps, before="", **environment):
    """Whether each `load()` among the steps of a new process was compiled or cached."""
    program = "\n".join([before, COMPILING, *steps])
    run = run_python("-P", "-c", program, emulated=False, NUMBA_CONVK_CACHE=str(cache), **environment)
    assert run.returncode == 0, run.stderr
    return run.stdout.split()


@pytest.mark.slow
def test_cache_hits_only_for_the_same_code(tmp_path):
    copy = shutil.copytree(Path(ck.__file__).parent, tmp_path / "copy" / "numba_convk")
    search_path = os.pathsep.join([str(copy.parent), *filter(None, [os.environ.get("PYTHONPATH")])])
    run = partial(loads, tmp_path, PYTHONPATH=search_path)
    assert run("load()", DAMAGE, "load()", "load(threads=256)", "load(architecture='sm_90a')") == ["compiled"] * 4
    assert run("load()") == ["cached"]

    source = copy / "ptx" / "accumulation.py"
    source.write_text(source.read_text().replace("accumulators[i] = zero", "accumulators[i] = 1.0"))
    assert run("load()") == ["compiled"], "an edit to a device function in another file went unnoticed"


HOLDING = """
import gc, weakref, numpy
gc.disable()

def call():
    operand = numpy.zeros(1)
    load()
    return weakref.ref(operand)
"""


@pytest.mark.slow
def test_a_compile_keeps_no_array_of_its_caller(tmp_path):
    assert loads(tmp_path, HOLDING, "print(call()() is None)") == ["compiled", "True"]


@pytest.mark.slow
def test_compiles_under_numpy_2_5_and_with_no_cache_folder(tmp_path):
    """NumPy 2.5 has no `row_stack`, which numba-cuda wants. Deleting it gives an older NumPy the same gap."""
    (tmp_path / "file").touch()
    assert loads(tmp_path / "file", "load()", before="import numpy; vars(numpy).pop('row_stack', None)") == ["compiled"]


@pytest.mark.parametrize("layout", ["channels_last", "channels_first"])
@pytest.mark.parametrize("channels", [3, 64])
@pytest.mark.parametrize(
    "op", ["conv", "conv_backward_data", "conv_backward_weight", "interpolate", "interpolate_backward"]
)
def test_new_batch_or_image_size_needs_no_new_kernel(op, channels, layout):
    def blueprint(batch, height, width):
        def shape(first, *space):
            return [first, *space, channels] if layout == "channels_last" else [first, channels, *space]

        fields = {"weight": shape(32, 3, 3), "padding": 1} if "conv" in op else {"size": [2 * height + 1, width // 2]}
        return Case("", op, FLOAT16, fields | {"input": shape(batch, height, width), "layout": layout}).blueprint(H100)

    first = blueprint(8, 64, 64)
    for strategy in (usable.name for usable in first.operation.usable_strategies(first.call)):
        # Tensor cores read channels-first rows in vectors of up to 8 pixels, so there the alignment shapes the code.
        in_vectors = layout == "channels_first" and "mma" in strategy
        config, schedule, _ = lookup.choose(first.operation, first.call, {"strategy": strategy})
        # With `share_x`, the rows of a stage follow from the width.
        widths = (64, 64) if config.get("share_x") else (56, 24) if in_vectors else (53, 18)
        for other in (blueprint(1, 37, widths[0]), blueprint(3, 200, widths[1])):
            launches = other.operation.schedule(other.call, config).launches
            assert [launch.kernel for launch in launches] == [launch.kernel for launch in schedule.launches]
