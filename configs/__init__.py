"""Shipped winners by GPU model, and the problem files of the benchmark."""
