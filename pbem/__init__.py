"""Card games with hidden information, played by mail or git."""
