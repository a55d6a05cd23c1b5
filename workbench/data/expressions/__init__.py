"""RapidMiner's expressions. They are parsed, and computed a column at a time."""
