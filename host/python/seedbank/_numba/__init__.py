"""What `seedbank.numba` is made of."""
