"""The values that travel along wires. All are immutable."""
