"""What a player keeps: saved games, results and settings, and their stored formats."""
