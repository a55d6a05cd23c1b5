"""Tensors: relations and aligned texts in slices, and their decompositions."""
