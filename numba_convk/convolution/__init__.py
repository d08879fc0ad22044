"""Convolution: the functions, the problem, and one module per strategy."""
