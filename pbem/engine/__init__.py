"""What a ruleset is, and the cards, forms and match that every ruleset shares."""
