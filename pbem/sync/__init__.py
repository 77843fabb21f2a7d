"""Fetch, run and send, over any transport."""
