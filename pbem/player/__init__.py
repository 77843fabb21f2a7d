"""Following a game on disk: moves, pending moves, `show` and `status`."""
