"""Running processes: the scheduler, its cache, the worker process and the run record."""
