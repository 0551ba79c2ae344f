"""Learn: the lessons, played on the table."""
