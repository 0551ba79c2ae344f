"""The course for a beginner, and how an attempt at one of its lessons stands."""
