"""What a referee, a player and an auditor do. This is also the Python API."""
