"""A player's logic, from bytes to bytes: no file, process, socket or SQLite."""
