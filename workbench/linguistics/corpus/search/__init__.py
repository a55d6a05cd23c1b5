"""Queries in DDC and CQL, and what is made of their hits."""
