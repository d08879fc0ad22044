"""This package has the kernels of SciPy's filters and morphology, for arrays of any rank."""
