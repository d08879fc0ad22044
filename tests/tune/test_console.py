"""The command meets narrow encodings, early interrupts, odd names and files that it must not replace."""

import io
import os
import signal
import stat
import subprocess
import sys

import pytest

from numba_convk.dispatch import store
from numba_convk.tune.cli import main
from numba_convk.tune.problems.cases import selected_names
from numba_convk.tune.ui import display

ENTRY = store.Entry("GPU 日本", {"op": "conv", "input": [1, 6, 4], "weight": [4, 3, 4]}, {"strategy": "unit"}, 3.0, 4.0)


@pytest.mark.parametrize(("encoding", "unit"), [("ascii", "us"), ("cp1252", "µs"), ("utf-8", "µs")])
def test_tables_print_in_any_encoding(tuning_file, monkeypatch, encoding, unit):
    store.merge_entries(tuning_file, [ENTRY])
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["show"]) == 0
    display.table(["name"], [["naïve → 日本"]])
    console.seek(0)
    printed = console.read()
    assert unit in printed
    assert printed.count("日本" if encoding == "utf-8" else "\\u65e5\\u672c") == 2


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("module", ["numpy", "numba", "rich"])
@pytest.mark.slow
def test_ctrl_c_during_start_up_prints_one_line(module):
    command = [sys.executable, "-X", "importtime", "-m", "numba_convk.tune", "doctor"]

    def listen():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A shell's background job starts out ignoring it.

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=listen) as process:
        assert any(f" {module}." in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        printed = process.stderr.read()
    assert process.returncode == 130
    assert "convk: interrupted" in printed
    assert "Traceback" not in printed


@pytest.mark.parametrize(
    ("glob", "expected"),
    [
        ("name[1]", ["name[1]/conv/float32"]),
        ("name[1]/*", ["name[1]/conv/float32"]),
        ("name[12]", ["name1/conv/float32", "name2/conv/float16"]),
        ("a*b", ["a*b/conv/float16"]),
        ("*16", ["a*b/conv/float16", "axb/conv/float16", "name2/conv/float16"]),
    ],
)
def test_only_takes_a_name_literally_before_it_reads_a_glob(glob, expected):
    names = [f"{name}/conv/float32" for name in ("name[1]", "name1")]
    names += [f"{name}/conv/float16" for name in ("name2", "a*b", "axb")]
    assert sorted(selected_names(names, [glob])) == expected


@pytest.mark.parametrize(("command", "suffix", "mark"), [("report", "html", "<html"), ("merge", "yaml", "version: 1")])
def test_output_follows_a_link_and_spares_a_read_only_file(tmp_path, capsys, command, suffix, mark):
    store.merge_entries(tmp_path / "source.yaml", [ENTRY])
    target, link = tmp_path / f"target.{suffix}", tmp_path / f"link.{suffix}"
    target.touch()
    link.symlink_to(target)
    arguments = [command, str(tmp_path / "source.yaml"), "--output", str(link)]
    assert main(arguments) == 0
    assert link.is_symlink()
    assert mark in target.read_text("utf-8")

    target.write_text("")
    target.chmod(stat.S_IRUSR)
    assert main(arguments) == 1
    assert "read-only" in capsys.readouterr().err
    assert target.read_text() == ""
