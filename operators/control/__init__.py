"""Subprocesses, loops, macros and logs."""
