"""The page for phones. `site` builds and publishes it, and `app` runs inside it."""
