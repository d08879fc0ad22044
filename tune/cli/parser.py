"""The parser defines the subcommands of `convk`, their arguments and their help."""

import argparse
import contextlib
import math
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

import numba_convk as ck
from numba_convk.runtime import gpu_models
from numba_convk.tune.cli import commands, running
from numba_convk.tune.problems import problem_files
from numba_convk.tune.search import tuner

PROBLEM_FILE_HELP = """\
A problem file is YAML. Keys are the functions' arguments, with shapes for the arrays:

  defaults: {op: conv, dtype: [float16, tf32]}
  problems:
    my-layer: {input: [64, 56, 56, 64], weight: [128, 3, 3, 64], padding: 1}
    my-frames: {op: interpolate, dtype: uint8, input: [8, 1080, 1920, 3], size: [720, 1280]}

A bare name that is no file here, such as dense.yaml or resize.yaml, means the one that ships with the library.
"""


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def _add_only(parser: ArgumentParser, example: str, others: str = "or one part of it") -> None:
    summary = f"match a whole name, such as {example}, {others}; may be repeated"
    parser.add_argument("--only", metavar="GLOB", action="append", help=summary)


def _add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", metavar="N", type=_positive, help="compiling processes (default: one per core)")


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", metavar="FILE", type=Path, help="also write the results to this file")


def _add_output(parser: ArgumentParser, summary: str = "default: %(default)s", default: str | None = None) -> None:
    parser.add_argument("--output", metavar="FILE", type=Path, default=default, help=summary)


def _add_problems(parser: ArgumentParser) -> None:
    parser.epilog = PROBLEM_FILE_HELP
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("problems", metavar="PROBLEMS.yaml", nargs="*", type=Path, help="problem files")
    one = parser.add_argument_group("one problem instead of files", "Values are as in a file; lists need no brackets.")
    for key in problem_files.all_keys():
        flag = f"--{key.replace('_', '-')}"
        one.add_argument(flag, metavar="VALUE", nargs="?", const=True, type=problem_files.value_of_flag)
    _add_only(parser, "resnet-stem/conv/float16")
    _add_jobs(parser)


def _add_tuning_file(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a tuning file (default: the one that calls use)"
    )
    source.add_argument("--shipped", action="store_true", help="the winners that ship with the library")


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="convk", description="Tune and time GPU convolution and interpolation.")
    parser.add_argument("--version", action="version", version=f"numba_convk {ck.__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> ArgumentParser:
        subparser = subparsers.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        subparser.set_defaults(run=run)
        return subparser

    demo = command(
        "demo", commands.demo, "tune a convolution, then filter and resize a photograph; emulated if there is no GPU"
    )
    demo.add_argument(
        "image", metavar="IMAGE", nargs="?", type=Path, help="a photograph (default: a public-domain one)"
    )
    _add_output(demo, default="convk-demo.png")

    run = command("run", running.run, "run a PyTorch program as Python would, with our kernels behind its operators")
    run.usage = "convk run [-h] (SCRIPT | -m MODULE) [ARGS ...]"
    run.add_argument("-m", dest="is_module", action="store_true", help="the program is a module")
    run.add_argument("program", nargs=argparse.REMAINDER, help="a script or a module, and its arguments")

    compiling = command("compile", commands.compile_kernels, "fill the kernel cache for some problems, with no GPU")
    _add_problems(compiling)
    compiling.add_argument(
        "--arch", choices=gpu_models.BY_ARCHITECTURE, help="default: that of the GPU at hand, or else sm_90a"
    )

    tune = command("tune", commands.tune, "search for the fastest config of each case, and save the winners")
    _add_problems(tune)
    tune.add_argument(
        "--trials",
        metavar="N",
        type=_positive,
        default=tuner.DEFAULT_TRIALS,
        help="configs to time per case (default: %(default)s)",
    )
    _add_output(tune, "the tuning file to merge into (default: $NUMBA_CONVK_CONFIGS, or one in your cache folder)")
    tune.add_argument(
        "--budget", metavar="SECONDS", type=_seconds, help="for all cases together; the same command goes on from there"
    )
    tune.add_argument("--again", action="store_true", help="also search the cases that the file already has")
    tune.add_argument("--storage", metavar="WHERE", help="share the search: an Optuna database URL, or a journal file")

    bench = command(
        "bench", commands.bench, "time each case beside PyTorch and CuPy, with the config that a call would get"
    )
    _add_problems(bench)
    _add_json(bench)
    bench.add_argument("--host-time", action="store_true", help="also measure what a repeated call costs the host")
    bench.add_argument("--same-layout", action="store_true", help="give peers the case's layout, not their faster one")

    models = command("bench-models", commands.bench_models, "time whole models with our kernels and without")
    _add_only(models, "resnet50/training/float16")
    models.add_argument(
        "--batch",
        metavar="N",
        type=_positive,
        default=64,
        help="of pictures; larger inputs get fewer (default: %(default)s)",
    )
    models.add_argument("--channels-first", action="store_true", help="PyTorch's default memory format on both sides")
    ours = models.add_mutually_exclusive_group()
    ours.add_argument("--convert", action="store_true", help="convert the models, rather than enable the switch")
    ours.add_argument("--fuse", action="store_true", help="the convk backend of torch.compile beside Inductor")
    models.add_argument("--compile", action="store_true", help="torch.compile on both sides")
    _add_json(models)
    _add_jobs(models)

    show = command("show", commands.show, "list the winners in a tuning file")
    _add_tuning_file(show)

    report = command("report", commands.report, "write one HTML page of speed-ups, searches and a roofline")
    _add_tuning_file(report)
    _add_output(report, default="convk-report.html")

    verify = command(
        "verify", commands.verify, "check, with no GPU, that winners still give the code that was measured"
    )
    verify.epilog = "The exit status is 0 if all are the same, 1 if some have changed, and 2 if it cannot tell."
    _add_tuning_file(verify)
    _add_only(verify, "resnet-stem/conv/float16", "one part of it, or a strategy")
    verify.add_argument("--renew", action="store_true", help="bring the entries that are provably fresh up to date")
    _add_jobs(verify)

    merge = command("merge", commands.merge, "combine tuning files, keeping the faster entry of each problem")
    merge.add_argument("files", metavar="FILE", nargs="+", type=Path, help="tuning files")
    _add_output(merge, "the file to merge into (default: the one that calls use)")

    command("doctor", commands.check_machine, "check the GPU, driver, toolkit and paths, and say what to install")
    return parser
