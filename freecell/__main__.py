"""Lets `python -m freecell` stand in for the `freecell` command."""

from freecell.cli.main import main

raise SystemExit(main())
