"""Handouts put together from results, and the worked examples that are made of them."""
