"""Labelling lines by hand."""
