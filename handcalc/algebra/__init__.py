"""Exact numbers, expression trees, rearranging, and Gaussian elimination."""
