"""From text to tokens and word vectors."""
