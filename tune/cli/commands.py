"""Each public function here runs one subcommand of `convk`, and returns its exit status."""

import argparse
import contextlib
import dataclasses
import json
import math
import os
from collections.abc import Iterator, Mapping
from importlib import resources
from pathlib import Path
from typing import Any

import numba_convk as ck
from numba_convk.dispatch import lookup, store
from numba_convk.runtime import cubin_cache, gpu_models, paths
from numba_convk.runtime.device import get_device
from numba_convk.runtime.launch import Kernel, Launch
from numba_convk.runtime.limits import DeviceLimits
from numba_convk.runtime.native import aten_kernel, language
from numba_convk.runtime.toolchain import EMULATED
from numba_convk.tune.bench import benchmark
from numba_convk.tune.measure import freshness
from numba_convk.tune.measure.compile_pool import CompilePool
from numba_convk.tune.problems import problem_files
from numba_convk.tune.problems.cases import Case, selected_names
from numba_convk.tune.search import tuner
from numba_convk.tune.ui import display, doctor, verification
from numba_convk.tune.ui.output_file import OutputFile


def _given_cases(arguments: argparse.Namespace) -> Iterator[tuple[object, Case]]:
    """Yields each case with the file or the flags that it comes from."""
    flags = {key: value for key in problem_files.all_keys() if (value := getattr(arguments, key, None)) is not None}
    if bool(flags) == bool(arguments.problems):
        raise ck.ArgumentError(
            "give either problem files, or one problem as flags such as --input 8,56,56,64 --weight 64,3,3,64"
        )
    for path in arguments.problems:
        shipped = Path(str(resources.files("numba_convk.configs"))) / path.name
        is_shipped = len(path.parts) == 1 and not path.exists() and shipped.is_file()
        yield from ((path, case) for case in problem_files.read_cases(shipped if is_shipped else path))
    if flags:
        yield from (("the flags", case) for case in problem_files.cases_in({"problems": {"given": flags}}, "the flags"))


def _selected_cases(arguments: argparse.Namespace, limits: DeviceLimits | None = None) -> list[Case]:
    """Returns the cases that `--only` selects, all of which are checked before any runs."""
    given = list(_given_cases(arguments))
    names = selected_names([case.name for _, case in given], arguments.only)
    if not names:
        examples = ", ".join(case.name for _, case in given[:3])
        raise ck.ArgumentError(f"--only matches no case; they have names like {examples}")
    selected = [(source, case) for source, case in given if case.name in names]
    limits = limits or get_device().limits
    for source, case in selected:
        try:
            case.blueprint(limits)
        except ck.ConvkError as error:
            raise ck.TuningFileError(f"{source}, case {case.name}: {error}") from error
    return [case for _, case in selected]


def tune(arguments: argparse.Namespace) -> int:
    cases = _selected_cases(arguments)
    output = arguments.output or paths.tuning_file()
    outcomes = []
    display.say(f"Tuning {len(cases)} cases on {get_device().limits.name}, up to {arguments.trials} trials each.")
    try:
        with display.progress() as bar:
            case_task = bar.add_task("cases", total=len(cases))
            trial_task = bar.add_task("trials", total=len(cases) * arguments.trials)

            def on_trial(case: Case) -> None:
                bar.update(trial_task, advance=1, description=display.for_console(case.name, bar.console))

            options = {"budget": arguments.budget, "storage": arguments.storage, "again": arguments.again}
            for outcome in tuner.tune(cases, output, arguments.trials, arguments.jobs, on_trial, **options):
                outcomes.append(outcome)
                bar.advance(case_task)
    finally:
        if outcomes:
            display.outcomes_table(outcomes)
            for outcome in outcomes:
                for config, cause in outcome.failures.items():
                    display.say(f"{outcome.case.name}: rejected {config}: {cause}", stderr=True)
            display.say(f"{output} has the winners of {sum(bool(o.winner) for o in outcomes)} of {len(cases)} cases.")
    if any(outcome.ending == "out of time" for outcome in outcomes):
        display.say("The budget ran out. The same command goes on with the cases that it cut short.")
    if os.path.realpath(output) != os.path.realpath(paths.tuning_file()):
        display.say(f"Calls use that file when NUMBA_CONVK_CONFIGS={output}")
    return 0 if all(outcome.winner or outcome.ending == "out of time" for outcome in outcomes) else 1


def _limits_for(architecture: str | None) -> DeviceLimits:
    with contextlib.suppress(ck.NoDeviceError):
        if not EMULATED and architecture in (None, get_device().limits.architecture):
            return get_device().limits
    return gpu_models.BY_ARCHITECTURE[architecture or "sm_90a"]


def compile_kernels(arguments: argparse.Namespace) -> int:
    limits = _limits_for(arguments.arch)
    cases = _selected_cases(arguments, limits)
    kernels: dict[Kernel, Launch] = {}
    missing: dict[Kernel, Launch] = {}
    with CompilePool(limits.architecture, arguments.jobs) as pool, display.progress() as bar:
        for case in bar.track(cases, description="cases"):
            blueprint = case.blueprint(limits)
            launches = lookup.choose(blueprint.operation, blueprint.call, None).schedule.launches
            kernels |= {launch.kernel: launch for launch in launches}
            missing |= {launch.kernel: launch for launch in pool.start(launches, even_if_emulated=True)}
        if language.IS_SUPPORTED:
            aten_kernel.compile_all()
        for launch in bar.track(missing.values(), description="kernels"):
            pool.wait([launch])
    if not all(cubin_cache.load(launch, limits.architecture) for launch in missing.values()):
        raise ck.LaunchError(f"cannot write to {paths.cubin_folder()}; set NUMBA_CONVK_CACHE to another folder")
    display.say(
        f"{paths.cubin_folder()} has the {len(kernels)} kernels of {len(cases)} cases for {limits.architecture} "
        f"({limits.name}); {len(missing)} are new."
    )
    return 0


def _as_json(document: Mapping[str, Any]) -> bytes:
    return f"{json.dumps(document, indent=1)}\n".encode()


def bench(arguments: argparse.Namespace) -> int:
    cases = _selected_cases(arguments)
    json_file = arguments.json and OutputFile("--json", arguments.json, arguments.problems)
    results = []
    device = get_device().limits.name
    peer_name = ", ".join(peer.description() for peer in benchmark.find_peers()) or None
    alone = (
        "these times are the emulator's"
        if EMULATED
        else "ours alone, as neither PyTorch with CUDA nor CuPy is installed"
    )
    display.say(f"{device}, {f'beside {peer_name}' if peer_name else alone}")
    measured = benchmark.benchmark(cases, arguments.host_time, arguments.jobs, arguments.same_layout)
    try:
        with display.progress() as bar:
            for result in bar.track(measured, len(cases), description="cases"):
                results.append(result)
    finally:
        if results:
            display.results_table(results, arguments.host_time)
        if results and json_file:
            rows = [dataclasses.asdict(r) | {"error": r.error if math.isfinite(r.error) else None} for r in results]
            json_file.write(_as_json({"device": device, "peer": peer_name, "results": rows}))
    return 0 if all(result.correct for result in results) else 1


def bench_models(arguments: argparse.Namespace) -> int:
    json_file = arguments.json and OutputFile("--json", arguments.json)
    if EMULATED:
        raise ck.NoDeviceError("whole models need a GPU, but emulation is on; unset NUMBA_ENABLE_CUDASIM")
    device = get_device().limits.name
    results = []
    try:
        from numba_convk.tune.bench import model_benchmark, torch_peer

        form = arguments.batch, not arguments.channels_first, arguments.compile, arguments.fuse
        cases = model_benchmark.selected_cases(arguments.only, *form)
    except ImportError as error:
        display.say(f"convk: error: {error}; this command needs: pip install torch torchvision", stderr=True)
        return 1
    if not torch_peer.is_available():
        raise ck.NoDeviceError("this PyTorch cannot use the GPU; install a build with CUDA")
    layout = "channels_first" if arguments.channels_first else "channels_last"
    setting = {"device": device, "peer": torch_peer.description(), "batch": arguments.batch, "layout": layout}
    setting |= {"converted": arguments.convert, "compiled": cases[0].compiled, "fused": arguments.fuse}
    measured = model_benchmark.benchmark(cases, arguments.jobs, arguments.convert)
    display.say("{device}, beside {peer}; batches of {batch}, {layout}".format(**setting))
    try:
        with display.progress() as bar:
            for result in bar.track(measured, sum(1 + case.is_graphed_too for case in cases), description="cases"):
                results.append(result)
    finally:
        if results:
            display.model_results_table(results)
        if results and json_file:
            rows = [dataclasses.asdict(r) | {"correct": r.correct, "ratio": r.ratio} for r in results]
            json_file.write(_as_json(setting | {"results": rows}))
    return 0 if all(result.correct for result in results) else 1


def _existing(path: Path) -> Path:
    if not path.exists():
        raise ck.TuningFileError(f"there is no tuning file {path}")
    return path


def _chosen_files(arguments: argparse.Namespace) -> list[Path]:
    return (
        lookup.shipped_files()
        if arguments.shipped
        else [_existing(arguments.file) if arguments.file else paths.tuning_file()]
    )


def show(arguments: argparse.Namespace) -> int:
    is_damaged = False
    for path in _chosen_files(arguments):
        _, entries, damage = store.read(path)
        display.say(f"{path}: {len(entries)} entries" + ("" if entries else ". `convk tune` adds some."))
        for device in dict.fromkeys(entry.device for entry in entries):
            display.say(f"\n{device}")
            display.entries_table([entry for entry in entries if entry.device == device])
        for label in sorted(set(map(freshness.label, entries)) - {""}):
            display.say(freshness.NOTES[label])
        for entry in entries:
            if mistake := problem_files.spelling_mistake(entry.problem):
                display.say(f"{path}: no call matches {display.fields(entry.problem)}: {mistake}", stderr=True)
        if damage:
            display.say(damage, stderr=True)
            is_damaged = True
    return int(is_damaged)


def verify(arguments: argparse.Namespace) -> int:
    try:
        return verification.run(_chosen_files(arguments), arguments.only, arguments.renew, arguments.jobs)
    except (ck.ConvkError, OSError) as error:  # The usual status of an error would say that a winner has changed.
        display.say(f"convk: error: {error}", stderr=True)
        return verification.CANNOT_TELL


def merge(arguments: argparse.Namespace) -> int:
    output = arguments.output or paths.tuning_file()
    entries = [entry for path in arguments.files for entry in store.read_entries(_existing(path))]
    merged = store.merge_entries(output, entries, keep_faster=True)
    display.say(f"Merged {len(entries)} entries into {output}, which has {len(merged)}.")
    return 0


def report(arguments: argparse.Namespace) -> int:
    from numba_convk.tune.ui.report import page

    files = _chosen_files(arguments)
    if arguments.output.suffix.lower() not in (".html", ".htm"):
        raise ck.ArgumentError(f"--output {arguments.output}: name a file that ends in .html")
    output = OutputFile("--output", arguments.output, files, may_make_folder=True)
    entries = [entry for path in files for entry in store.read_entries(path)]
    if not entries:
        raise ck.TuningFileError(f"{files[0]} has no entries to report on; `convk tune` adds some")
    output.write(page(entries).encode())
    display.say(f"Wrote {arguments.output}")
    return 0


def demo(arguments: argparse.Namespace) -> int:
    from numba_convk.tune.ui.demo import run

    return run(arguments.image, arguments.output)


def check_machine(arguments: argparse.Namespace) -> int:
    return int(not doctor.run())
