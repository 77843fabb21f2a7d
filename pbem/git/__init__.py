"""Playing and refereeing through a git repository."""
