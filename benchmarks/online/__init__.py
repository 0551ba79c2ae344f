"""Duels and rankings, measured against real relays on loopback."""
