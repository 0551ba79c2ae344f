"""Carries the store's records between a player's devices, encrypted, by way of the relays.

It has no rule for merging: whatever arrives is joined into the store like any other copy.
"""
