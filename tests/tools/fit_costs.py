"""Fits the constants of the cost models to the timings of a run of `convk tune`, and prints them beside their values.

The fit is by least squares on log(estimate / time), mostly about each problem's mean, since the heuristic only ranks.
It edits nothing: copy the values that the run determines well.
"""

import argparse
import statistics
import sys
from functools import partial
from itertools import compress
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from numba_convk.dispatch.estimates import Fitted
from tests.tools.recorded_searches import read_searches
from tests.tools.traced_estimates import TracedEstimates

MAX_SLOWDOWN = 3.0
"""Slower configs are timed only roughly, and the heuristic need not tell them apart."""

OUTLIER_ERROR = 0.15
"""A larger error counts by its size and not by its square, since no model foresees a spill."""

SPEED_EXPONENT = 6
"""A config weighs as its speed to this power, so the contenders count most."""

MEAN_WEIGHT = 0.3
"""A problem's mean error still counts, as it decides between strategies."""

NUDGE = 1e-5


def constants():
    """Returns the class and the name of each constant, by its full name."""
    return {
        f"{owner.__module__.removeprefix('numba_convk.')}.{name}": (owner, name)
        for owner in Fitted.__subclasses__()
        for name in vars(owner)
        if not name.startswith("_")
    }


def estimators(search):
    operation, call = search.blueprint.operation, search.blueprint.call
    return [partial(operation.strategies[config.strategy].estimate, call, config) for config in search.times]


def estimates(search):
    return np.array([estimate() for estimate in estimators(search)])


def log_errors(searches):
    return np.concatenate([np.log(estimates(search) / list(search.times.values())) for search in searches])


def ranking_errors(errors, times):
    """Takes one problem's log errors, with a column for each variant of the constants."""
    weights = times**-SPEED_EXPONENT
    weights /= weights.sum()
    mean = weights @ errors
    return np.vstack([np.sqrt(weights)[:, None] * (errors - mean), MEAN_WEIGHT * mean])


def score(searches):
    """Returns the typical error, and how much slower than the best the config with the best estimate is."""
    picks = [
        list(search.times.values())[estimates(search).argmin()] / min(search.times.values()) for search in searches
    ]
    return np.expm1(np.median(abs(log_errors(searches)))), statistics.geometric_mean(picks) - 1


def fit(searches, stiffness):
    """Sets the constants that bear on any timing to their best values, and returns their earlier and their new ones.

    `stiffness` pulls each towards its earlier value, which settles those that the timings cannot tell apart.
    """
    known = constants()
    earlier = np.array([getattr(*constant) for constant in known.values()], float)
    traced = TracedEstimates((one for search in searches for one in estimators(search)), known.values())
    times = [np.array(list(search.times.values())) for search in searches]
    ends = np.cumsum([len(one) for one in times])[:-1]
    doubled = traced(earlier[:, None] * (1 + np.eye(len(known), 1 + len(known), 1)))
    is_used = (doubled[:, 1:] != doubled[:, :1]).any(axis=0)

    def residuals(log_factors):
        values = np.repeat(earlier[:, None], log_factors.shape[1], axis=1)
        values[is_used] *= np.exp(log_factors)
        errors = np.log(traced(values) / np.concatenate(times)[:, None])
        return np.vstack([*map(ranking_errors, np.split(errors, ends), times), stiffness * log_factors])

    def slopes(log_factors):
        nudged = residuals(log_factors[:, None] + NUDGE * np.eye(len(log_factors), 1 + len(log_factors), 1))
        return (nudged[:, 1:] - nudged[:, :1]) / NUDGE

    options = {"loss": "soft_l1", "f_scale": OUTLIER_ERROR, "ftol": 1e-3, "max_nfev": 20}
    best = least_squares(lambda one: residuals(one[:, None])[:, 0], np.zeros(is_used.sum()), slopes, **options).x
    changes = {}
    for label, old, factor in zip(compress(known, is_used), earlier[is_used], np.exp(best), strict=True):
        changes[label] = float(old), float(old * factor)
        setattr(*known[label], changes[label][1])
    return changes


def without_hopeless(search):
    limit = MAX_SLOWDOWN * min(search.times.values())
    return search._replace(times={config: time for config, time in search.times.items() if time <= limit})


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tuning_file", type=Path, help="the output of the run")
    parser.add_argument("--stiffness", type=float, default=0.1, help="the pull towards the present values")
    parser.add_argument("--hold-out", type=int, default=4, metavar="N", help="only score every Nth problem; 0 for none")
    parser.add_argument(
        "--judge", type=Path, metavar="FILE", help="only score the run in this file, and fit all others"
    )
    arguments = parser.parse_args(argv)
    searches = [without_hopeless(search) for search in read_searches(arguments.tuning_file)]
    step = arguments.hold_out
    held_out = searches[step - 1 :: step] if step > 1 else []
    if arguments.judge:
        held_out = [without_hopeless(search) for search in read_searches(arguments.judge)]
    groups = {"fitted": [one for one in searches if not any(one is other for other in held_out)], "held out": held_out}
    before = {name: score(group) for name, group in groups.items() if group}
    for label, (old, new) in fit(groups["fitted"], arguments.stiffness).items():
        print(f"{label:<68}{old:>8.4g} -> {new:.3g}")
    for name, (error, loss) in before.items():
        new_error, new_loss = score(groups[name])
        print(
            f"{len(groups[name])} problems {name}: median error {error:.1%} -> {new_error:.1%}, "
            f"loss of the heuristic's pick {loss:.1%} -> {new_loss:.1%}"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
