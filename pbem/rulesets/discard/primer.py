"""The game in a few sentences, for someone who has never played it."""

PRIMER = (
    "On your turn, play cards of one suit. One to seven cards score 1, 3, 6, 10, 15, 21 or 28. "
    "The most points win.",
    "One of them goes on top of your stack, and may earn a bonus for its suit. The others go to "
    "the pool, with a secret card from your stash. Then you draw back to seven from the pool, so "
    "remember what went in.",
    "First, everyone gives a few cards from their stash to make the pool.",
)
