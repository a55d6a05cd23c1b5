"""Operators on the rows and attributes of a table."""
