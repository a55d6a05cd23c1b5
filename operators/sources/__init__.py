"""Corpora, tables and queries: where rows come from."""
