"""Carrying files by git, with plumbing alone: nothing is merged, and git checks nothing out."""
