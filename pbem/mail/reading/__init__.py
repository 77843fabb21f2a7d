"""Finding documents and words in whatever was sent, saved or pasted."""
