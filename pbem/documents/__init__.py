"""The game, move, turn and notice files: their models, YAML and canonical JSON."""
