"""`convk report`: one HTML page, with its charts inside it, of what tuning found."""

import base64
import io
import itertools
import statistics
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from numba_convk.dispatch.store import Entry
from numba_convk.tune import display, history
from numba_convk.tune.history import History

MOST_CHARTED = 200
"""Searches with charts of their own: those that gained most."""

_CHART_STYLE: Any = {
    "text.parse_math": False,
    "svg.fonttype": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_PAGE_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; color: #222; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: .25rem .5rem; text-align: left; border-bottom: 1px solid #ddd; vertical-align: top; }
.number { text-align: right; white-space: nowrap; }
.bar { height: .8rem; background: #1f77b4; margin-top: .3rem; }
small { color: #555; overflow-wrap: anywhere; }
img { max-width: 100%; }
"""


class Row(NamedTuple):
    entry: Entry
    history: History | None
    is_stale: bool

    @property
    def gain(self) -> float:
        time, default = self.entry.time_us, self.entry.default_time_us
        return default / time if time and default and time > 0 < default else 1.0

    @property
    def title(self) -> str:
        return self.history.name if self.history else str(self.entry.problem.get("op"))


def _text(value: object) -> str:
    return escape(display.printable(value))


def _picture(figure: Figure, description: str) -> str:
    """As an image, so that the names inside one chart cannot meet those of another."""
    content = io.BytesIO()
    figure.savefig(content, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    encoded = base64.b64encode(content.getvalue()).decode()
    return f'<img alt="{_text(description)}" src="data:image/svg+xml;base64,{encoded}">'


def parameter_costs(trials: Sequence[tuple[dict[str, Any], float]]) -> dict[str, float]:
    """For each field of the fastest config, how much slower the best trial with another value was, as a fraction."""
    best, fastest = min(trials, key=lambda trial: trial[1])
    costs = {}
    for name, value in best.items():
        rivals = (trial for trial in trials if name == "strategy" or trial[0]["strategy"] == best["strategy"])
        if times := [time for config, time in rivals if config[name] != value]:
            costs[name] = min(times) / fastest - 1
    return dict(sorted(costs.items(), key=lambda item: item[1]))


def _draw_search(axes: Axes, search: History) -> None:
    times = [time for _, time in search.trials]
    numbers, ceiling = range(1, len(times) + 1), 3 * min(times)
    for strategy in dict.fromkeys(config["strategy"] for config, _ in search.trials):
        points = [
            (n, min(time, ceiling))
            for n, (config, time) in zip(numbers, search.trials, strict=True)
            if config["strategy"] == strategy
        ]
        axes.plot(*zip(*points, strict=True), "o", markersize=4, label=display.printable(strategy))
    axes.step(
        numbers,
        [min(time, ceiling) for time in itertools.accumulate(times, min)],
        "k",
        where="post",
        label="best so far",
    )
    if search.floor:
        axes.axhline(max(search.floor), color="gray", linestyle="--", label="floor")
    axes.set(title="Search history", xlabel="trial", ylabel="µs, cut off at 3 times the best", ylim=(0, None))
    axes.xaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def _search_section(number: int, row: Row, search: History) -> str:
    figure = Figure(figsize=(11, 3), layout="constrained")
    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    _draw_search(left, search)
    costs = parameter_costs(search.trials)
    right.bar_label(
        right.barh([display.printable(name) for name in costs], [100 * cost for cost in costs.values()]), fmt="%.0f%%"
    )
    right.set(
        title="Which parameters matter",
        xlabel="% slower at best with any other value",
        xlim=(0, max(5, 115 * max(costs.values(), default=0))),
    )
    failures = "".join(
        f"<li><small>Rejected {_text(display.fields(config))}: {_text(cause)}</small>"
        for config, cause in search.failures
    )
    picture = _picture(figure, f"The search for {row.title}")
    return f'<h4 id="search-{number}">{_text(row.title)}</h4>{picture}<ul>{failures}</ul>'


def _roofline(rows: Sequence[Row]) -> str:
    points = [
        (row.history, row.entry) for row in rows if row.history and row.history.flops and (row.entry.time_us or 0) > 0
    ]
    if not points:
        return ""
    figure = Figure(figsize=(11, 4.5), layout="constrained")
    axes, intensities = figure.subplots(), [search.flops / search.nbytes for search, _ in points]
    ends = (min(intensities) / 2, max(intensities) * 2)
    for dtype in dict.fromkeys(str(entry.problem.get("dtype")) for _, entry in points):
        own = [(search, entry.time_us or 1) for search, entry in points if str(entry.problem.get("dtype")) == dtype]
        (dots,) = axes.loglog(
            [s.flops / s.nbytes for s, _ in own],
            [s.flops / time / 1e6 for s, time in own],
            "o",
            label=display.printable(dtype),
        )
        for bandwidth, peak in {
            (round(s.nbytes / s.floor[0] / 1e6, 3), round(s.flops / s.floor[1] / 1e6, 1)) for s, _ in own if s.floor
        }:
            corners = sorted([*ends, min(max(peak / bandwidth, ends[0]), ends[1])])
            axes.loglog(corners, [min(bandwidth * x, peak) for x in corners], color=dots.get_color(), linewidth=1)
    axes.set(xlabel="operations per byte of the operands", ylabel="TFLOP/s")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:g}")
        axis.set_minor_formatter("")
    axes.legend(frameon=False)
    note = "Each dot is a winner. The lines are the floor that memory and arithmetic set on a GPU."
    return f"<h3>Roofline</h3><p>{note}</p>{_picture(figure, 'Roofline')}"


def _table_row(number: int, row: Row, widest: float, is_charted: bool) -> str:
    entry = row.entry
    title = f'<a href="#search-{number}">{_text(row.title)}</a>' if is_charted else _text(row.title)
    details = (display.fields(entry.problem), display.fields(entry.config) + " (older kernel code)" * row.is_stale)
    numbers = (
        display.number(entry.default_time_us),
        display.number(entry.time_us),
        display.speed_up(entry.time_us, entry.default_time_us),
    )
    return (
        f"<tr><td>{title}{''.join(f'<br><small>{_text(line)}</small>' for line in details)}"
        + "".join(f'<td class="number">{cell}' for cell in numbers)
        + f'<td style="width: 15%"><div class="bar" style="width: {100 * max(row.gain - 1, 0) / widest:.0f}%"></div>'
    )


def _device_section(device: str, numbered: Sequence[tuple[int, Row]]) -> str:
    rows = [row for _, row in numbered]
    searches = [(number, row, row.history) for number, row in numbered if row.history and row.history.trials][
        :MOST_CHARTED
    ]
    charted, widest = {number for number, _, _ in searches}, max(0.25, *(row.gain - 1 for row in rows))
    mean = statistics.geometric_mean(row.gain for row in rows)
    headers = "".join(f'<th class="number">{name}' for name in ("default µs", "tuned µs", "speed-up"))
    missing = "" if len(searches) == len(rows) else "<p>Charts are of searches that ran with this cache folder.</p>"
    return "\n".join(
        [
            f"<h2>{_text(device)}</h2><h3>Speed-up</h3>",
            f"<p>The {len(rows)} winners are {mean:.2f} times as fast as the defaults in geometric mean.</p>",
            f"<table><tr><th>problem and winner{headers}<th>",
            *(_table_row(number, row, widest, number in charted) for number, row in numbered),
            f"</table>{_roofline(rows)}<h3>Searches</h3>{missing}",
            *itertools.starmap(_search_section, searches),
        ]
    )


def page(entries: Sequence[Entry]) -> str:
    rows = sorted(
        (Row(entry, history.load(entry.key), display.is_stale(entry)) for entry in entries), key=lambda row: -row.gain
    )
    with mpl.rc_context(_CHART_STYLE):
        sections = [
            _device_section(device, [(number, row) for number, row in enumerate(rows) if row.entry.device == device])
            for device in dict.fromkeys(entry.device for entry in entries)
        ]
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>{_PAGE_STYLE}</style>'
    return "\n".join(
        [f'<!doctype html><html lang="en">{head}<title>Tuning report</title><h1>Tuning report</h1>', *sections, ""]
    )
