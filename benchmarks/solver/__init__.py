"""The solver's speed, line lengths and verdicts, in CPython and in a browser worker."""
