"""The rule language: a subset of Python's expressions, checked and turned into closures.

A rule is a stranger's text. It is never executed as Python, and once checked it can neither fail
nor run long. `program.py` is the way in.
"""
