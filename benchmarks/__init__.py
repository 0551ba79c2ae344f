"""Measurements. Targets live here, so that no test depends on a clock."""
