"""Each family of operations says in one module how its calls are stated, checked, timed and swept."""

from numba_convk.dispatch.interface import Problem
from numba_convk.tune.families.convolution import Convolution
from numba_convk.tune.families.filtering import BinaryMorphology, Filters
from numba_convk.tune.families.interface import Family
from numba_convk.tune.families.interpolation import Interpolation
from numba_convk.tune.families.resampling import Grids, Splines
from numba_convk.tune.families.signal import Signals

FAMILIES: dict[str, Family] = {
    op: family
    for family in (Convolution(), Interpolation(), Splines(), Grids(), Filters(), BinaryMorphology(), Signals())
    for op in family.operations
}
"""The keys are the values that `op` may have in a problem file."""


def family_of(problem: Problem) -> Family:
    return FAMILIES[problem.to_mapping()["op"]]
