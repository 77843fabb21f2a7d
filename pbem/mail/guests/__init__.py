"""Guests, who reply in words and have the referee sign for them."""
