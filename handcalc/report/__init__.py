"""Steps, tables, prose and plots as inert data, and one writer for each format."""
