"""The Python API's first address. `pbem.api` has the same names."""
