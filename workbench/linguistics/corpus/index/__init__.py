"""The index of a corpus: its shards, and the lexicons that join them."""
