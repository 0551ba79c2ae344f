"""The part of `main.py`'s work that waits until it is wanted: loading a feature, and opening it."""
