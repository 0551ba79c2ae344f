"""Real Nostr relays on this computer, and the game's online code run outside a browser."""
