"""Python runs this file as it starts. It enables numba_convk once the program has imported PyTorch, and no sooner."""

import atexit
import importlib.util
import os
import sys
from importlib.machinery import ModuleSpec
from typing import Any

_IS_THE_PROGRAM = os.environ.pop("NUMBA_CONVK_RUN", None) is not None
_PROCESS = os.getpid()


def _summarise() -> None:
    switch = sys.modules.get("numba_convk.torch.takeover.switch")
    report = switch and switch.report()
    if os.getpid() == _PROCESS and report is not None and (report or _IS_THE_PROGRAM):
        print(report.summary(), file=sys.stderr)
    elif os.getpid() == _PROCESS and _IS_THE_PROGRAM and "torch" not in sys.modules:
        print("numba_convk was not enabled in the main process, which did not import PyTorch.", file=sys.stderr)


def _enable() -> None:
    try:
        from numba_convk.torch.takeover.switch import enable

        enable()
    except Exception as error:  # The program may start another Python, or hide a module that we import.
        print(f"numba_convk is not enabled in process {os.getpid()}: {error}", file=sys.stderr)


class _AfterTorch:
    """This finder lets the others find PyTorch, and adds a step to its loader."""

    is_searching = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "torch" or self.is_searching:
            return None
        self.is_searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.is_searching = False
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_enable(module: Any) -> None:
                execute(module)
                if module.__name__ == name:
                    _enable()

            vars(spec.loader)["exec_module"] = execute_and_enable
        return spec


def _run_the_file_that_this_one_hides() -> None:
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    own = sys.modules.pop(__name__)
    try:
        if importlib.util.find_spec(__name__):
            importlib.import_module(__name__)
    finally:
        sys.modules.setdefault(__name__, own)


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, _AfterTorch())
    atexit.register(_summarise)
    _run_the_file_that_this_one_hides()
