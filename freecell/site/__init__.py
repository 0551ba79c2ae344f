"""Builds the static site and serves it locally. Not shipped to the browser."""
