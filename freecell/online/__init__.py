"""Duels and rankings over Nostr relays. Nothing here does I/O: see `ports`."""
