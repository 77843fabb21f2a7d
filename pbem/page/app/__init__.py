"""The Python that the page calls in its worker. It turns the state of a game into screens."""
