"""FreeCell. The public surface is the `freecell` command; every module here is internal."""
