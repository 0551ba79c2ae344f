"""Serve the game on this computer and open it in the browser."""

import argparse
import threading
import webbrowser

from freecell.cli import site
from freecell.engine.errors import quoted

# A browser keeps saved games for each address, so the port stays the same from run to run.
DEFAULT_PORT = 8052


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        metavar="N",
        type=_port,
        help=f"default {DEFAULT_PORT}; 0 takes any free port",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    site.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    # Imported here so that the other commands start quickly.
    from freecell.site.server import listen

    with listen(site.chosen_site(arguments), _ports_to_try(arguments.port)) as server:
        print(f"FreeCell is at {server.url} (Ctrl+C stops it)", flush=True)
        if arguments.port is None and server.server_port != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is in use; games saved there stay there.", flush=True)
        if not arguments.no_browser:
            # Opening some browsers blocks until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def _ports_to_try(chosen: int | None) -> list[int]:
    return [DEFAULT_PORT, 0] if chosen is None else [chosen]


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"expected a number from 0 to 65535, got {quoted(text)}")
    return int(text)
