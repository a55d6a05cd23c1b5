"""Corpora on disk: building them from files, and using them as example sets."""
