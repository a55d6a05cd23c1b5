"""Factor models, and matching the distributions of two collections."""
