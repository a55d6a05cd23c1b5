"""Asking by clicking: the bars above a result, and the questions that they add to the process."""
