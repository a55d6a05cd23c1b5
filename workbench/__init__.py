"""The platform: data, processes, engine, window and command line. It knows no particular operator."""

import os

# The idle threads of OpenMP and OpenBLAS would spin. On a busy computer that makes k-means or t-SNE many times slower.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "18")
