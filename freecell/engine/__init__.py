"""The rules of the game and its record. Nothing here does I/O."""
