"""The `freecell` command. It is not shipped to the browser."""
