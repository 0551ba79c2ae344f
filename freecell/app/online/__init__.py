"""Controllers of online play. Nothing here is imported until the player heads that way."""
