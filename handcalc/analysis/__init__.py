"""The worksheet, and the analyses that fill it in and turn it into a report."""
