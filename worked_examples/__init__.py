"""One script to a worked example. Each has a `lesson` function, on the public API alone."""
