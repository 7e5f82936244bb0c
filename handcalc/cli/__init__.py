"""The command line: arguments in, report out. No statistics live here."""
