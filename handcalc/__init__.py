"""Linear regression worked by hand."""
