"""Views of the core result types."""
