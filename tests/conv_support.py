"""Random convolution problems and configs."""

import random

import reference
from hypothesis import strategies as st
from support import MEMORY_ORDERS, first_valid

from numba_convk.dispatch.dispatcher import OPERATIONS, plan_of


@st.composite
def problems(draw):
    rank = draw(st.integers(1, 3))

    def each(low, high):
        return draw(st.lists(st.integers(low, high), min_size=rank, max_size=rank))

    taps, dilation, before, after = each(1, 5 - rank), each(1, 2), each(-1, 3), each(0, 3)
    sizes = [
        max((t - 1) * d + 1 - b - a, 1 - min(b, 0)) + extra
        for t, d, b, a, extra in zip(taps, dilation, before, after, each(0, (0, 30, 6, 2)[rank]), strict=True)
    ]
    channels, filters = (draw(st.sampled_from([8, 1, 3, 4, 13, 24])) for _ in range(2))
    groups = draw(st.sampled_from([1, 1, 2, 4])) if channels * filters < 100 else 1
    return {
        "x_shape": (draw(st.integers(1, 2)), *sizes, groups * channels),
        "weight_shape": (groups * filters, *taps, channels),
        "groups": groups,
        "stride": each(1, 3),
        "dilation": dilation,
        "padding": list(zip(before, after, strict=True)),
        "padding_mode": draw(st.sampled_from(list(reference.NUMPY_PADDING))),
        "orders": [draw(st.sampled_from(MEMORY_ORDERS)) for _ in range(3)],
    }


def sampled_config(name, seed, function, *args, **options):
    """From the strategy's own search space, so that a new field is tested as soon as it is tuned."""
    space = OPERATIONS[function.__name__].strategies[name].search_space(plan_of(function, *args, **options).call)
    generator = random.Random(seed)
    configs = (
        {"strategy": name} | {field: generator.choice(values) for field, values in space.items()} for _ in range(2000)
    )
    return first_valid(function, configs, *args, **options)


def force_wide_indices(monkeypatch):
    for module in ("block_diagonal", "gemm", "packing", "reduction", "transposition", "unit", "unit_weight"):
        monkeypatch.setattr(f"numba_convk.convolution.{module}.needs_wide_indices", lambda *_: True)
