"""What a ruleset is, and the cards, lots and match that every ruleset shares."""
