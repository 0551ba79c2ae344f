"""The coach: verdicts, short lines, par and review. Nothing here reads a clock or does I/O."""
