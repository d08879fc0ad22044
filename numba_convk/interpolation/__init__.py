"""Interpolation: the functions, the problem, the filters, and one module per strategy."""
