"""Games with bots: practice, simulation and the demo."""
