"""The tuner, the benchmark and the command line."""
