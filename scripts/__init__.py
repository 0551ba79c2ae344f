"""Tools for working on the checkout. Not part of the package."""
