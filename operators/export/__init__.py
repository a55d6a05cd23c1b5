"""Operators that write files."""
