"""Eleusis, Robert Abbott's game of induction."""
