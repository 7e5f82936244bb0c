"""Tail areas and critical values of t, F, chi-square and the normal, by series."""
