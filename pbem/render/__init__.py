"""Drawings and events as terminal text, HTML and the text of a mail."""
