"""This package resamples at any coordinates, by the conventions of SciPy's splines or of `grid_sample`."""
