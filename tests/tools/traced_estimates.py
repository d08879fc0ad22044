"""Traces estimates into formulas of their constants, so that NumPy can evaluate thousands for many values at once."""

import operator
from collections import defaultdict
from contextlib import ExitStack
from unittest import mock

import numpy as np


class _Term(float):
    """A number that records how it was computed. Comparisons go by its present value, and so fix their branches."""

    def __new__(cls, value, *formula):
        term = super().__new__(cls, value)
        term.formula = formula
        return term


def _record(function):
    setattr(_Term, f"__{function.__name__}__", lambda a, b: _Term(function(float(a), float(b)), function, a, b))
    setattr(_Term, f"__r{function.__name__}__", lambda a, b: _Term(function(float(b), float(a)), function, b, a))


for _function in (operator.add, operator.sub, operator.mul, operator.truediv, operator.pow):
    _record(_function)


def _flattened(result):
    """Returns the steps of a formula, whose operands are earlier steps, and the plain numbers that it reads."""
    steps, numbers, places = [], [], {}

    def place_of(term):
        if not isinstance(term, _Term):
            steps.append(("number", len(numbers)))
            numbers.append(term)
            return len(steps) - 1
        if id(term) not in places:
            kind, *operands = term.formula
            steps.append(term.formula if kind == "constant" else (kind, *map(place_of, operands)))
            places[id(term)] = len(steps) - 1
        return places[id(term)]

    place_of(result)
    return tuple(steps), numbers


class TracedEstimates:
    """`estimates` are functions with no arguments, and `constants` are pairs of a class and a name."""

    def __init__(self, estimates, constants):
        by_formula = defaultdict(list)
        with ExitStack() as patches:
            for at, (owner, name) in enumerate(constants):
                patches.enter_context(mock.patch.object(owner, name, _Term(getattr(owner, name), "constant", at)))
            for row, estimate in enumerate(estimates):
                steps, numbers = _flattened(estimate())
                by_formula[steps].append((row, *numbers))
        self._tables = {steps: np.array(rows, float) for steps, rows in by_formula.items()}
        self._count = sum(map(len, self._tables.values()))

    def __call__(self, values):
        """Takes a column of the constants' values for each variant, and gives a column of estimates for each."""
        estimates = np.empty((self._count, values.shape[1]))
        for steps, table in self._tables.items():
            results = []
            for kind, *operands in steps:
                if kind == "constant":
                    results.append(values[operands[0]])
                elif kind == "number":
                    results.append(table[:, 1 + operands[0], None])
                else:
                    results.append(kind(*(results[at] for at in operands)))
            estimates[table[:, 0].astype(int)] = results[-1]
        return estimates
