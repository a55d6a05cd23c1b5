"""The canvas: the one adapter between our process graph and NodeGraphQt, which only shows it."""
