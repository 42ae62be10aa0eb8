"""Pure functions from a parsed case to findings, a file per gate."""
