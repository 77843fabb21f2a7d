"""The game folder, the journal and the user's own directories."""
