"""Turning a worksheet into the blocks of a report: working, tables, words and pictures."""
