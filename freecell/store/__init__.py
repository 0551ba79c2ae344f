"""Keeps records in collections, and joins in whatever another copy holds. It knows none by name."""
