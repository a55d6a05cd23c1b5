"""Operators about single words: their company, their frequency and their senses."""
