"""Sync: one player on every device."""
