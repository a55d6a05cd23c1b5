"""Charts as results, so that a process replays its figures without a window."""
