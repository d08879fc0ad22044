"""Tuning files: winners as YAML that a person can read and diff."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from numba_convk.errors import TuningFileError, shown
from numba_convk.runtime.paths import replace_file

FORMAT_VERSION = 1
LOCK_SECONDS = 60
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def key_of(device: str, problem: Mapping[str, Any]) -> tuple[str, str]:
    return device, json.dumps(problem, sort_keys=True, default=str)


@dataclass(frozen=True)
class Entry:
    device: str
    problem: dict[str, Any]
    config: dict[str, Any]
    time_us: float | None = None
    default_time_us: float | None = None
    fingerprint: str | None = None
    other: dict[str, Any] = field(default_factory=dict)
    """What else the file says of this entry, such as a note, which a save keeps."""

    @cached_property
    def key(self) -> tuple[str, str]:
        return key_of(self.device, self.problem)

    def to_mapping(self) -> dict[str, Any]:
        known = {name: getattr(self, name) for name in _FIELDS}
        return {name: value for name, value in known.items() if value is not None} | self.other


_FIELDS = ("device", "problem", "config", "time_us", "default_time_us", "fingerprint")


def _entry(item: Any) -> Entry:
    if not isinstance(item, dict):
        raise ValueError(f"is {shown(item)}, not a mapping")
    if not isinstance(item.get("device"), str):
        raise ValueError("needs `device`, the name of a GPU model")
    for name in ("problem", "config"):
        if not isinstance(item.get(name), dict) or not all(isinstance(key, str) for key in item[name]):
            raise ValueError(f"needs `{name}`, a mapping of names to values")
    # Times only inform the reader, so one that is no number is kept as it stands and does not spoil the entry.
    unread = [name for name in ("time_us", "default_time_us") if not isinstance(item.get(name), int | float)]
    known = {name: item[name] for name in _FIELDS if name in item and name not in unread}
    return Entry(**known, other={name: value for name, value in item.items() if name not in known})


def _read(path: Path) -> tuple[dict[str, Any], list[Entry]]:
    try:
        with path.open("rb") as file:
            document = yaml.load(file, _LOADER)
    except (FileNotFoundError, NotADirectoryError):
        document = None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise TuningFileError(f"cannot read the tuning file {path}: {error}") from error
    if document is None:
        return {"version": FORMAT_VERSION}, []
    if not isinstance(document, dict) or "version" not in document:
        raise TuningFileError(f"{path} is not a tuning file: it must start with `version: {FORMAT_VERSION}`")
    if document["version"] not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise TuningFileError(
            f"{path} has format version {shown(document['version'])}, and this release reads version "
            f"{FORMAT_VERSION}: upgrade numba_convk, or use another file"
        )
    items = document.get("entries") or []
    if not isinstance(items, list):
        raise TuningFileError(f"{path}: `entries` must be a list, not {shown(items)}")
    entries = []
    for number, item in enumerate(items, 1):
        try:
            entries.append(_entry(item))
        except ValueError as error:
            raise TuningFileError(f"{path}: entry {number} {error}") from error
    return document, entries


def read_entries(path: Path) -> list[Entry]:
    """A missing or empty file has none."""
    return _read(path)[1]


class _Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(_Inline, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))


def _comment_lines(path: Path) -> bytes:
    """YAML's reader drops comments, so whole lines of them are carried to the end of the new file."""
    lines = path.read_bytes().splitlines() if path.exists() else []
    return "".join(
        f"{line.decode(errors='replace').strip()}\n"
        for line in lines
        if line.lstrip().startswith(b"#") and b"\0" not in line
    ).encode()


def merge_entries(path: Path, new: Sequence[Entry]) -> None:
    """Add entries, replacing those for the same device and problem. Safe against other writers and against a kill."""
    path = path.resolve()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock", timeout=LOCK_SECONDS):
            document, old = _read(path)
            if not new:
                return
            merged = {entry.key: entry for entry in (*old, *new)}
            items = [
                entry.to_mapping() | {"problem": _Inline(entry.problem), "config": _Inline(entry.config)}
                for _, entry in sorted(merged.items())
            ]
            document = {"version": FORMAT_VERSION} | document | {"entries": items}
            text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=1000, allow_unicode=True)
            replace_file(path, text.encode() + _comment_lines(path))
    except (OSError, Timeout) as error:
        raise TuningFileError(f"cannot write the tuning file {path}: {error}") from error
