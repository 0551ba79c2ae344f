"""Print the eight columns of a numbered deal."""

import argparse

from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import deal, parse_deal_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", metavar="N", help="1 to 8,589,934,591")


def run(arguments: argparse.Namespace) -> int:
    for column in deal(parse_deal_number(arguments.number)).columns:
        print(*(CARD_CODES[card] for card in column))
    return 0
