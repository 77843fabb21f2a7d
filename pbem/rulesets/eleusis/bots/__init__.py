"""Players that see only their seat's view."""

from pbem.rulesets.eleusis.bots.simple import random_bot

BOTS = {"random": random_bot, "best": random_bot}
