"""From topics to word senses."""
