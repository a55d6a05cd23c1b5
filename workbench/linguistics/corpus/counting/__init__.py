"""What is counted on the index, over all hits or words and without making lines."""
