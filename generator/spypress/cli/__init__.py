"""The command line: a thin layer over `jobs`, and the only code that prints."""
