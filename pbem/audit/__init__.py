"""Auditing and inspecting a game folder."""
