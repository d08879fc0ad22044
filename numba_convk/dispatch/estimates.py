"""What the heuristics' models of time share."""

CLOCKS_PER_MICROSECOND = 1700


def slowest(*clocks: float) -> float:
    """Of limits that overlap, though not perfectly: a little more than the largest."""
    return sum(limit**3 for limit in clocks) ** (1 / 3)
