"""Qt views of the result types that operators bring. Each is imported only when it opens."""
