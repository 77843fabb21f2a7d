"""Making a game, and the referee's run."""
