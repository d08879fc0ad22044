"""A large tuning file is parsed once, and its index never hides what the file says."""

import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest
import yaml
from filelock import FileLock, Timeout

import numba_convk as ck
from numba_convk.dispatch import index_cache, lookup, neighbours, store, yaml_files
from numba_convk.runtime import paths

COUNT = 500


def entry(batch, warps=4):
    return store.Entry("GPU", {"op": "conv", "input": [batch, 4, 4]}, {"strategy": "unit", "warps": warps}, 1.5)


def write(path, count=COUNT):
    """Writes entries in the order of their batches, which is not that of their keys."""
    item = entry(987654321).to_yaml()
    path.write_text("version: 1\nentries:\n" + "".join(item.replace("987654321", str(n + 1)) for n in range(count)))


def in_a_new_process(path):
    index_cache._latest = None
    return store.indexed(path)


def index_files():
    return sorted(paths.index_folder().rglob("*.index"))


@pytest.fixture
def large_file(tuning_file, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CONVK_CACHE", str(tmp_path / "cache"))
    write(tuning_file)
    store.indexed(tuning_file)
    return tuning_file


@pytest.fixture
def work(monkeypatch):
    """Lists the number of entries in each text that is parsed or dumped."""
    counts = []

    def parser(content):
        counts.append(content.count(b"device"))
        return loader(content)

    def dump(*args, **kwargs):
        text = original_dump(*args, **kwargs)
        counts.append(text.count("device"))
        return text

    loader = yaml_files.FAST_LOADER
    original_dump = yaml.dump
    monkeypatch.setattr(yaml_files, "FAST_LOADER", parser)
    monkeypatch.setattr(yaml, "dump", dump)
    return counts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_later_process_parses_only_what_it_asks_for(large_file, work, encoding):
    large_file.write_text(large_file.read_text() + "# edited\n", encoding, newline="\r\n")
    store.indexed(large_file)
    work.clear()
    index = in_a_new_process(large_file)
    assert (len(index), index[entry(7).key], index.get(entry(0).key)) == (COUNT, entry(7), None)
    assert index.nearest(entry(501).position, 2) == [entry(500), entry(499)]
    assert work == [1, 1, 1]


def test_save_touches_only_its_entries_and_leaves_an_index(large_file, work):
    index_cache._latest = None
    assert len(store.merge_entries(large_file, [])) == COUNT
    store.merge_entries(large_file, [entry(7, warps=8), entry(900)])
    store.replace_entries(large_file, [(entry(8), entry(8, warps=2))])
    assert in_a_new_process(large_file)[entry(7).key] == entry(7, warps=8)
    assert work == [1] * 6
    assert len(index_files()) == 2


def test_spliced_index_equals_a_new_one(large_file):
    wanted = {batch: entry(batch) for batch in range(1, COUNT + 1)}
    generator = random.Random(0)
    for warps in (1, 20, 300):
        batches = [0, 1, 99, 999, *generator.sample(range(700), 20)]
        new = {batch: replace(entry(batch, warps), other={"note": "µ" * (batch % 3)}) for batch in batches}
        spliced = store.merge_entries(large_file, list(new.values()))
        wanted |= new
    parsed = store._new_index(large_file, large_file.read_bytes())
    assert (spliced.text, spliced.frame, list(spliced)) == (parsed.text, parsed.frame, list(parsed))
    assert spliced.table.tobytes() == parsed.table.tobytes()
    assert store.read_entries(large_file) == sorted(wanted.values(), key=lambda one: one.key)


def test_edit_of_the_same_size_and_mtime_is_seen(large_file):
    assert lookup._tuned_winners(*lookup.tuning_file_state())[entry(1).key] == entry(1)
    status = large_file.stat()
    large_file.write_text(large_file.read_text().replace("warps: 4", "warps: 8", 1))
    os.utime(large_file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert lookup._tuned_winners(*lookup.tuning_file_state())[entry(1).key] == entry(1, warps=8)
    assert in_a_new_process(large_file)[entry(1).key] == entry(1, warps=8)


@pytest.mark.parametrize(
    "spoil",
    [lambda saved: b"", lambda saved: saved[:-100], lambda saved: saved.replace(b"warps: 4", b"warps: 5")],
    ids=["empty", "cut", "changed"],
)
def test_damaged_index_is_made_again(large_file, work, spoil):
    (file,) = index_files()
    file.write_bytes(spoil(file.read_bytes()))
    assert [in_a_new_process(large_file)[entry(7).key] for _ in range(2)] == [entry(7)] * 2
    assert work.count(COUNT) == 1


def test_index_of_other_content_is_not_used(large_file):
    (old,) = index_files()
    store.merge_entries(large_file, [entry(7, warps=8)])
    (new,) = set(index_files()) - {old}
    new.write_bytes(old.read_bytes())
    assert in_a_new_process(large_file)[entry(7).key] == entry(7, warps=8)


def test_cache_folder_that_cannot_be_written_costs_one_parse(large_file, work, monkeypatch):
    monkeypatch.setenv("NUMBA_CONVK_CACHE", str(large_file / "no folder"))
    index_cache._latest = None
    for warps in (1, 2):
        assert store.merge_entries(large_file, [entry(7, warps)])[entry(7).key] == entry(7, warps)
    assert work.count(COUNT) == 1


def test_reader_that_saves_overtake_parses_nothing(large_file, work):
    contents = [large_file.read_bytes()]
    for warps in (1, 2, 3):
        store.merge_entries(large_file, [entry(7, warps)])
    index = index_cache.index_of(large_file, lambda: contents.pop() if contents else large_file.read_bytes(), None)
    assert index[entry(7).key] == entry(7, warps=3)


def test_damage_is_still_reported_from_the_index(large_file):
    large_file.write_text(large_file.read_text() + "- 7\n")
    store.indexed(large_file)
    index_cache._latest = None
    with pytest.warns(UserWarning, match=f"entry {COUNT + 1} is 7"):
        store.merge_entries(large_file, [entry(900)])
    assert in_a_new_process(large_file).frame.damage is None


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_VALUES"])
def test_save_never_takes_a_file_past_a_limit(large_file, monkeypatch, limit):
    content = large_file.read_bytes()
    monkeypatch.setattr(store, limit, len(content) if "BYTES" in limit else store.indexed(large_file).value_count)
    with pytest.raises(ck.TuningFileError, match="would pass the limit"):
        store.merge_entries(large_file, [entry(900)])
    assert large_file.read_bytes() == content
    store.merge_entries(large_file, [entry(7, warps=8)])
    assert len(store.read_entries(large_file)) == COUNT


def test_writer_waits_as_long_as_others_make_progress(tuning_file, monkeypatch):
    def acquire(lock, timeout):
        if waits:
            write(tuning_file, waits.pop())
            raise Timeout(lock.lock_file)
        return original(lock, 0)

    waits = [3, 2, 1]
    original = FileLock.acquire
    monkeypatch.setattr(FileLock, "acquire", acquire)
    assert len(store.merge_entries(tuning_file, [entry(9)])) == 4
    monkeypatch.undo()
    monkeypatch.setattr(store, "LOCK_SECONDS", 0)
    with FileLock(f"{tuning_file}.lock"), pytest.raises(ck.TuningFileError, match="lock"):
        store.merge_entries(tuning_file, [entry(10)])


@pytest.mark.parametrize(
    ("change", "is_near"),
    [
        ({"input": [12, 4, 4], "padding": 1, "stride": 2.0}, True),
        ({"input": [13, 4, 4]}, False),
        ({"input": [3, 4, 4, 1]}, False),
        ({"stride": 1}, False),
        *(({"input": shape}, False) for shape in ([0, 4, 4], [3, 4, "4"], [3, 4, 10**30], 3, [1] * 99)),
    ],
)
def test_neighbour_differs_only_in_extents_and_incidental_options(change, is_near):
    problem = {"input": [3, 4, 4], "stride": 2}
    table = neighbours.table_of([neighbours.position_of("GPU", problem | change)])
    assert neighbours.nearest(table, neighbours.position_of("GPU", problem), 4) == [0] * is_near


WRITER = """
import os, sys
from pathlib import Path
from numba_convk.dispatch import store

def new_index(*arguments, parse=store._new_index):
    print("parsed", flush=True)
    return parse(*arguments)

store._new_index = new_index
path = Path(sys.argv[1])
name = sys.argv[2]
for number in range(3):
    if (name, number) == ("killed", 2):
        replace = Path.replace  # It dies holding the lock, between writing the index and replacing the file.
        Path.replace = lambda draft, target: os._exit(9) if target == path else replace(draft, target)
    store.merge_entries(path, [store.Entry(name, {"number": number}, {"strategy": "unit"})])
"""


@pytest.mark.slow
def test_eight_writers_parse_a_large_file_once(large_file):
    write(large_file, 10_000)
    names = ["killed", *"abcdefg"]
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, large_file, n], stdout=subprocess.PIPE) for n in names]
    assert b"".join(writer.communicate(timeout=300)[0] for writer in writers) == b"parsed\n"
    assert [writer.returncode for writer in writers] == [9] + [0] * 7
    assert len(store.read_entries(large_file)) == 10_000 + 7 * 3 + 2
