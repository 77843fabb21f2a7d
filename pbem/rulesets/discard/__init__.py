"""DisCardGame, Vitenka's game of collecting sets from a shared pool."""
