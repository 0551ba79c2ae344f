"""Turns gestures and keys into moves, and the game into plain data for the page to show."""
