"""Applying models, and learning from labels."""
