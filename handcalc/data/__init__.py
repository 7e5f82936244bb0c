"""From a file to sums: the readers, the terms of a model, and one pass over the cases."""
