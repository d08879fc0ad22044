"""Tuning files."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import H100

import numba_convk as ck
from numba_convk.dispatch import lookup, store
from numba_convk.tune.problem_files import read_cases

RELEASED = Path(__file__).parent / "data" / "tuned-v1.yaml"
"""A file in format 1, with made-up times. It must never be edited: every release has to open it."""


def entry(batch, device="GPU", warps=4):
    return store.Entry(
        device, {"op": "conv", "input": [batch, 4, 4]}, {"strategy": "unit", "warps": warps}, 1.5, 2.5, "f"
    )


def test_every_entry_of_format_1_steers_its_call(tuning_file, tmp_path):
    shutil.copy(RELEASED, tuning_file)
    entries = store.read_entries(RELEASED)
    problems = tmp_path / "problems.yaml"
    problems.write_text(yaml.safe_dump({"problems": {f"p{i}": entry.problem for i, entry in enumerate(entries)}}))
    cases = read_cases(problems)
    assert len(cases) == 6
    for case, stored in zip(cases, entries, strict=True):
        blueprint = case.blueprint(H100)
        config, _, source = lookup.choose(blueprint.operation, blueprint.call, None)
        assert source == "tuned"
        assert stored.config.items() <= dict(config).items()


def test_merge_replaces_the_same_problem_and_keeps_all_else(tuning_file):
    store.merge_entries(tuning_file, [entry(1), entry(2), entry(1, "other GPU")])
    tuning_file.write_text(tuning_file.read_text() + "  note: mine\nowner: lab\n  # why\n")
    store.merge_entries(tuning_file, [entry(1, warps=8)])
    first, second, other = store.read_entries(tuning_file)
    assert (first, second, other.other) == (entry(1, warps=8), entry(2), {"note": "mine"})
    text = tuning_file.read_text()
    assert text.startswith("version: 1\n")
    assert "  config: {strategy: unit, warps: 8}\n" in text
    assert text.endswith("owner: lab\n# why\n")


def test_time_that_is_no_number_does_not_spoil_its_entry(tuning_file):
    tuning_file.write_text("version: 1\nentries: [{device: GPU, problem: {}, config: {}, time_us: 1e3}]")
    assert store.read_entries(tuning_file) == [store.Entry("GPU", {}, {}, other={"time_us": "1e3"})]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_file_saved_on_windows(tuning_file, encoding):
    tuning_file.write_bytes(RELEASED.read_text().replace("\n", "\r\n").encode(encoding))
    assert store.read_entries(tuning_file) == store.read_entries(RELEASED)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\nentries: []", "format version 2"),
        ("problems: {}", "not a tuning file"),
        ("version: 1\nentries: ]", "line 2"),
        ("version: 1\nentries: [{device: GPU}]", "entry 1 needs `problem`"),
    ],
)
def test_file_that_cannot_be_read_is_never_overwritten(tuning_file, text, message):
    tuning_file.write_text(text)
    with pytest.raises(ck.TuningFileError, match=message):
        store.merge_entries(tuning_file, [entry(1)])
    assert tuning_file.read_text() == text


WRITER = """
import os, sys
from pathlib import Path
from numba_convk.dispatch import store

path, name = Path(sys.argv[1]), sys.argv[2]
for number in range(10):
    if (name, number) == ("killed", 5):
        os.fsync = lambda file: os._exit(9)  # Dies holding the lock, with the new content not yet in place.
    store.merge_entries(path, [store.Entry(name, {"number": number}, {"strategy": "unit"})])
"""


def test_several_writers_of_which_one_is_killed(tuning_file):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tuning_file, name]) for name in ("a", "killed", "b")]
    assert [writer.wait(120) for writer in writers] == [0, 9, 0]
    found = [(entry.device, entry.problem["number"]) for entry in store.read_entries(tuning_file)]
    assert found == [(name, n) for name, count in (("a", 10), ("b", 10), ("killed", 5)) for n in range(count)]
