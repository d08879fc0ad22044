"""Compiles default configs with no GPU, and reports what the assembler says of each kernel.

Compiling needs emulation off, so the tests call this in a process of its own.
"""

import os
import re
from importlib import resources

from cuda.core import Linker, LinkerOptions, ObjectCode

from numba_convk import dtypes
from numba_convk.convolution.fused import Fused
from numba_convk.convolution.operations import CONV
from numba_convk.dispatch import lookup
from numba_convk.ndimage.operation import CORRELATE
from numba_convk.runtime import compiler
from numba_convk.runtime.gpu_models import A100, B200, H100, RTX_3090, RTX_4090, RTX_5090, T4
from numba_convk.runtime.tensor import Pointer, Tensor, dense_strides
from numba_convk.tune.problems.cases import Case
from numba_convk.tune.problems.problem_files import read_cases
from tests.support import fusion

OTHER_MODELS = (T4, A100, RTX_3090, RTX_4090, B200, RTX_5090)
BENCHMARKS = ("dense", "transposed", "depthwise", "grouped", "filter", "resize")
LAYER = {"input": [32, 28, 28, 128], "weight": [128, 3, 3, 128], "padding": 1}
STEM = {"input": [32, 224, 224, 3], "weight": [64, 7, 7, 3], "stride": 2, "padding": 3}
ONE_WAVE = {"input": [64, 18, 18, 160], "weight": [192, 5, 1, 160], "padding": [2, 0]}
"""Tiles of 192 by 192, which leave the fewest registers free, cover this layer in one wave."""
FUSED = LAYER | {"bias": True, "residual": True, "activation": "gelu"}
CHANNELS_FIRST_3D = {
    "input": [2, 5, 32, 32, 32],
    "weight": [24, 5, 3, 3, 3],
    "padding": 1,
    "padding_mode": "reflect",
    "layout": "channels_first",
}
PICTURE = {"input": [4, 540, 960, 3], "size": [720, 1280]}
PICTURES = [
    {"input": [16, 1080, 1920, 3], "size": [720, 1280], "mode": "lanczos3", "antialias": True},
    {"input": [4, 3000, 3999, 3], "size": [256, 341], "mode": "lanczos3", "antialias": True},
]
OWN_CASES = [
    *[("conv", dtype, LAYER) for dtype in ("float32", "float64", "float16")],
    ("conv", "float32", LAYER | {"allow_tf32": True}),
    ("conv", "bfloat16", FUSED),
    ("conv", "float16", FUSED | {"activation": "silu", "input": [2048, 64, 64, 128]}),
    ("interpolate_backward", "float64", {"input": [17, 512, 512, 256], "scale_factor": 2, "mode": "lanczos3"}),
    ("conv", "float16", CHANNELS_FIRST_3D),
    ("conv_transpose", "float16", LAYER | {"stride": 2, "bias": True, "activation": "relu"}),
    ("conv_backward_data", "float32", CHANNELS_FIRST_3D | {"weight": [24, 5, 1, 3, 3], "allow_tf32": True}),
    ("conv_backward_weight", "float16", LAYER),
    ("conv_backward_weight", "float32", LAYER | {"allow_tf32": True}),
    ("conv_backward_bias", "float16", LAYER),
    ("interpolate", "float32", PICTURE),
    ("interpolate", "uint8", PICTURE | {"mode": "lanczos3", "antialias": True}),
    ("interpolate", "bfloat16", {"input": [2, 16, 16, 16, 64], "size": 32, "mode": "nearest"}),
    ("interpolate_backward", "float16", PICTURE | {"mode": "bicubic"}),
]


DEPTHWISE = {"input": [32, 56, 56, 96], "weight": [96, 3, 3, 1], "padding": 1, "groups": 96}
PHOTO = {"input": [1, 1080, 1920, 3], "weight": [3, 5, 5, 1], "padding": 2, "groups": 3}
LARGE = DEPTHWISE | {"weight": [96, 31, 31, 1], "padding": 15}
LONG = {"input": [8, 256, 4096], "weight": [256, 1, 511], "padding": 255, "groups": 256, "layout": "channels_first"}
SPECIAL_CASES = {
    "toeplitz": [
        ("conv", "float32", LONG),
        ("conv", "bfloat16", LARGE | {"bias": True, "activation": "gelu"}),
        ("conv_backward_weight", "float16", LARGE),
        ("conv_backward_weight", "float32", LONG),
    ],
    "depthwise": [
        ("conv", "float16", DEPTHWISE | {"weight": [96, 7, 7, 1], "bias": True, "activation": "relu6"}),
        ("conv_backward_data", "float32", DEPTHWISE | {"stride": 2}),
        ("conv_backward_weight", "float16", DEPTHWISE),
    ],
    "stencil": [("conv", "float32", PHOTO), ("conv", "float16", PHOTO | {"padding_mode": "reflect", "bias": True})],
}


def sample(cases, every, turn=0):
    """Each kernel takes seconds, so all cases compile only with `make test-compile`."""
    return cases if os.environ.get("COMPILE_EVERY_CASE") else cases[turn % every :: every]


def shipped_cases(names=None):
    folder = resources.files("numba_convk.configs")
    names = names or sorted(file.name.removesuffix(".yaml") for file in folder.iterdir() if file.name.endswith(".yaml"))
    return [case for name in names for case in read_cases(folder / f"{name}.yaml")]


def is_supported(case, limits):
    return case.dtype != dtypes.BFLOAT16 or limits.capability >= (8, 0)


def chosen_launches(case, limits):
    blueprint = case.blueprint(limits)
    return lookup.heuristic(blueprint.operation, blueprint.call).schedule.launches


def integer_filter_launches(limits):
    pixels = Tensor(Pointer(0), (512, 512), (512, 1), dtypes.UINT8)
    weights = Tensor(Pointer(1), (9,), (8,), dtypes.FLOAT64)
    options = dict(zip(CORRELATE.options, ((0,), 0, "wrap", "0", "uint8", False, True, False, None), strict=True))
    return lookup.heuristic(CORRELATE, CORRELATE.prepare((pixels, weights, None), options, limits)[0]).schedule.launches


def picture_launches(fields, limits):
    blueprint = Case("", "interpolate", dtypes.UINT8, fields).blueprint(limits)
    return blueprint.operation.complete(blueprint.call, {"strategy": "mma"})[1].launches


def default_launches(limits, strategy):
    """Yields a strategy's defaults for the cases above, or for `heuristic` the dispatcher's choice on shipped ones."""
    if strategy == "heuristic":
        if limits is H100:
            cases = sample(shipped_cases(BENCHMARKS), every=47)
        else:
            cases = sample(shipped_cases(), every=101, turn=17 * OTHER_MODELS.index(limits))
        yield from (launch for case in cases if is_supported(case, limits) for launch in chosen_launches(case, limits))
        return
    if strategy == "resampling":
        cases = [
            *sample(shipped_cases(["resample"]), every=10, turn=4),
            *sample(shipped_cases(["grid"]), every=10, turn=1),
        ]
        yield from (launch for case in cases for launch in chosen_launches(case, limits))
        return
    if strategy == "filtering":
        cases = sample(shipped_cases(["ndimage"]), every=6, turn=1)
        cases += [
            Case("", op, dtypes.UINT8, {"input": [64, 64], "size": 3}) for op in ("uniform_filter", "median_filter")
        ]
        cases += [
            Case("", "signal_convolve", dtypes.BY_NAME[name], {"input": [300, 300], "weight": [9, 9], "method": method})
            for name, method in (("float32", "fft"), ("complex64", "direct"), ("int64", "auto"))
        ]
        yield from (launch for case in cases for launch in chosen_launches(case, limits))
        return
    if strategy == "pictures":
        yield from (launch for fields in PICTURES for launch in picture_launches(fields, limits))
        return
    if strategy == "stencil" and limits is H100:
        yield from integer_filter_launches(limits)
    blueprints = [
        Case("", op, dtypes.BY_NAME[dtype], fields).blueprint(limits)
        for op, dtype, fields in SPECIAL_CASES.get(strategy, OWN_CASES)
        if dtype != "bfloat16" or limits is not T4
    ]
    usable = [one for one in blueprints if strategy in [s.name for s in one.operation.usable_strategies(one.call)]]
    every = 2 if strategy in SPECIAL_CASES else 4 if strategy in ("unit", "staged") else 3
    for blueprint in sample(usable, every, turn=len(strategy) + limits.capability[0]):
        yield from blueprint.operation.complete(blueprint.call, {"strategy": strategy})[1].launches


def report(launch, architecture, ptx=None):
    ptx = ptx or compiler.compile_to_ptx(launch, architecture)
    options = LinkerOptions(arch=architecture, verbose=True, ptxas_options="-v", no_cache=True)
    linker = Linker(ObjectCode.from_ptx(ptx.encode()), options=options)
    linker.link("cubin")
    log = linker.get_info_log()
    return {
        "name": launch.kernel.name,
        "key": repr(launch.kernel.key),
        "local_bytes": sum(map(int, re.search(r"(\d+) bytes stack frame, (\d+) bytes spill stores", log).groups())),
        "slowed": "Potential Performance Loss" in log,
        "float64": bool(re.search(r"\b(add|sub|mul|fma|div)[.\w]*\.f64", ptx)),
        "instructions": sorted(set(re.findall(r"cp\.async\.\w+|\bmma\.sync|wgmma\.mma_async|fma\.rn", ptx))),
    }


def expression_reports(strategy, statistics):
    """Compiles a prologue and every kind of extra, as the compiler backend does for a layer in bfloat16."""
    shape = (4, 28, 28, 128)
    groups = 128 if strategy == "depthwise" else 1
    half = dtypes.BFLOAT16
    expression = fusion.expression_with(statistics)
    row = ((4, 1, 1, 128), dtypes.FLOAT32)
    layouts = [(shape, half), ((128, 1, 1, 128 // groups), half), row, row]
    layouts += [(one.shape, dtypes.BY_NAME[one.dtype.name]) for one in fusion.host_extras(shape, "bfloat16")]
    layouts += [(shape, half), (shape, dtypes.UINT8), *[row] * len(expression.statistics), (shape, half)]
    tensors = [
        Tensor(Pointer(slot), own, dense_strides(own, dtype.size), dtype) for slot, (own, dtype) in enumerate(layouts)
    ]
    operation = Fused(CONV, len(tensors) - 3)
    options = fusion.defaults_of(CONV) | {"groups": groups, "expression": expression, "prologue": fusion.PROLOGUE}
    launches = operation.complete(operation.prepare(tensors, options, H100)[0], {"strategy": strategy})[1].launches
    return [report(launch, H100.architecture) for launch in launches]


def main_loop_reports():
    """Compiles main loops that copy planes or rows, keep their weight, load in clusters or fill the registers."""
    planes = {"input": [32, 144, 28, 28], "layout": "channels_first", "bias": True}
    pointwise = planes | {"weight": [256, 144, 1, 1]}
    in_place = {"strategy": "wgmma", "gather_x": True, "gather_gradient": True, "store_planes": True, "vector": 4}
    sharing = {"tma_planes": True, "round_first": True, "stream_k": True, "cluster_m": 2, "keep_weight": False}
    calls = [
        ("conv", planes | {"weight": [128, 144, 3, 3], "padding": 1}, in_place | {"share_taps": True}),
        ("conv", planes | {"weight": [32, 144, 3, 3]}, {"strategy": "wgmma", "keep_weight": True, "short_step": True}),
        ("conv_backward_weight", pointwise, in_place),
        ("conv_backward_data", pointwise, in_place | sharing),
        ("conv", STEM | {"bias": True}, {"strategy": "wgmma", "gather_rows": True, "tma_store": True}),
        ("conv_backward_weight", STEM, {"strategy": "wgmma", "gather_rows": True, "interleave": True}),
        ("conv", pointwise, {"strategy": "mma", "gather": True, "store_planes": True}),
        ("conv", ONE_WAVE, {"strategy": "wgmma"}),
        ("conv", {"input": [64, 27, 27, 3], "weight": [96, 5, 1, 3], "padding": "same"}, {"strategy": "wgmma"}),
        ("conv", {"input": [64, 28, 28, 24], "weight": [384, 3, 1, 24], "padding": "same"}, {"strategy": "wgmma"}),
    ]
    blueprints = [(Case("", op, dtypes.BFLOAT16, fields).blueprint(H100), config) for op, fields, config in calls]
    launches = [launch for one, config in blueprints for launch in one.operation.complete(one.call, config)[1].launches]
    return [report(launch, H100.architecture) for launch in launches if "mma" in launch.kernel.name]


def reports(architecture, strategy):
    limits = next(limits for limits in (H100, *OTHER_MODELS) if limits.architecture == architecture)
    launches = {launch.kernel: launch for launch in default_launches(limits, strategy)}
    return [report(launch, architecture) for launch in launches.values()]
