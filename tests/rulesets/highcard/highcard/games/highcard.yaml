game: highcard
name: High card
