"""Practice: a position, and a goal a few moves away."""
