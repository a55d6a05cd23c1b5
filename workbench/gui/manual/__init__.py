"""The manual in the window: its pages, searching them, and the place that F1 opens."""
