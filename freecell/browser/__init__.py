"""The only code that touches the browser: the ports that `freecell.app` needs, and the start."""
