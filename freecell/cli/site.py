"""The site that `freecell` serves and `freecell build` writes."""

import argparse

from freecell.online.relay_list import parse_relays


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        metavar="URL",
        action="append",
        # Or `build` would forget one that was given before its name.
        default=argparse.SUPPRESS,
        help="a Nostr relay to use in place of the default ones; give it once for each",
    )


def chosen_site(arguments: argparse.Namespace) -> dict[str, bytes]:
    # Imported here so that the other commands start quickly.
    from freecell.site.build import finished_site, with_relays

    if "relay" not in arguments:
        return finished_site()
    urls = parse_relays("\n".join(arguments.relay))
    return with_relays(finished_site(), urls)
