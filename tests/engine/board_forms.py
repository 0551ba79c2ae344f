"""Writes a position in each form that `parse_board` reads. None of it uses the reader's code."""

import json
import re
from itertools import zip_longest

from freecell.engine.cards import CARD_CODES


def code(card):
    return CARD_CODES[card]


def with_10(card):
    return code(card).replace("T", "10")


def with_symbol(card):
    return with_10(card).translate(str.maketrans("CDHS", "♣♦♥♠"))


def suit_first(card):
    return f"{code(card)[1]}{card // 4 + 1}"


def glyph(card):
    suits = ["🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞", "🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎", "🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾", "🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮"]
    return suits[card % 4][card // 4]


def with_letters(letters):
    return lambda card: with_symbol(card).translate(str.maketrans("JQKA", letters))


def lines(*texts):
    return "".join(f"{text.rstrip(' ')}\n" for text in texts)


def named(cards, name=code, gap=""):
    return [gap if card is None else name(card) for card in cards]


def tops(position):
    return [(position.foundation(suit) or [None])[-1] for suit in range(4)]


def homes(position):
    counts = dict(zip("CDHS", position.foundations, strict=True))
    return " ".join(f"{suit}-{'0A23456789TJQK'[counts[suit]]}" for suit in "HCDS")


def headings(position, name=code):
    cells = " ".join(named(position.cells, name, "-"))
    return lines(f"Foundations: {homes(position)}", f"Freecells: {cells}")


def columns(position, name=code, between=" ", label=""):
    piles = enumerate(position.columns, 1)
    return lines(
        *(label.format(number) + between.join(named(pile, name)) for number, pile in piles)
    )


def rows(position, name=code, between=" ", gap="  ", field="{}", top_row=False, label=""):
    table = [*zip_longest(*position.columns)]
    if top_row:
        table.insert(0, (*position.cells, *tops(position)))
    return lines(*(label + between.join(map(field.format, named(row, name, gap))) for row in table))


def under_headings(shape, **options):
    return lambda position: (
        headings(position, options.get("name", code)) + shape(position, **options)
    )


def picture(**options):
    return lambda position: rows(position, top_row=True, **options)


def under(top_row, between=" ", **options):
    return lambda position: lines(between.join(top_row(position))) + rows(position, **options)


def homes_first(position):
    return named([*tops(position), *position.cells], gap="--")


def halves_apart(position):
    return [" ".join(named(half, gap="--")) for half in (position.cells, tops(position))]


def guide_line(position):
    cards = named([*position.cells, *tops(position)], with_symbol)
    return [f"{card or guide:3}" for card, guide in zip(cards, "abcd♣♦♥♠", strict=True)]


def headed_sections(position):
    home, cells = (" ".join(named(half, gap="--")) for half in (tops(position), position.cells))
    ruler = "00 01 02 03 04 05 06 07", "-- " * 8
    return lines("CC DD HH SS", home, "", "aa bb cc dd", cells, "", *ruler) + rows(position)


def titled_sections(position):
    home, cells = (" ".join(named(half, gap="XX")) for half in (tops(position), position.cells))
    return lines("Foundations", home, "Free cells:", cells, "Tableau:") + rows(position, gap="XX")


def coloured(form):
    return lambda position: re.sub(r"\b\w[DH]\b", "\x1b[1;31m\\g<0>\x1b[0m", form(position))


def with_moves(form):
    return lambda position: f"{form(position)}Moves played:\n5h 1h\n47 3a\n"


def fc_solves_cells(position):
    return "".join(map("{:>4}".format, named(position.cells, with_10)))


def fc_solves_columns(position):
    above = f"Foundations: {homes(position)} \nFreecells:{fc_solves_cells(position)}\n"
    return above + columns(position, with_10, label=": ")


def fc_solves_picture(position):
    top = f"{fc_solves_cells(position)[1:]:24}{homes(position)}"
    above = lines(top, "--- " * 4, "", "", " -- " * 8)
    return above + rows(position, with_10, field="{:>3}") + "\n\n"


def markdown_table(position):
    table = re.sub("(?m)^.+$", r"| \g<0> |", rows(position, between=" | ", gap=""))
    ruler = lines("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |", "|---" * 8 + "|")
    return headings(position) + "\n" + ruler + table


def spreadsheet(position):
    above = lines(
        ",".join(["Foundations:", *named(tops(position))]),
        ",".join(["Freecells:", *named(position.cells)]),
    )
    return above + rows(position, between=",", gap="")


def patsolve(position):
    """It does not say which cells are the full ones."""
    below = [position.cells, tops(position)]
    text = lines(*(" ".join(filter(None, named(cards))) for cards in below))
    return columns(position) + text.rstrip("\n") + "\n"


def solvitaire(position, indent=None):
    document = {
        "tableau piles": [named(column, with_10) for column in position.columns],
        "cells": named(position.cells, with_10),
        "foundations": [named(position.foundation(suit), with_10) for suit in range(4)],
    }
    return json.dumps(document, indent=indent)


def indented(form):
    return lambda position: re.sub("(?m)^(?=.)", "    ", form(position))


def titled(form):
    return lambda position: f"Stuck again, with the QS buried\n\n{form(position)}"


FORMS = {
    "columns with colons": under_headings(columns, label=": "),
    "numbered columns": under_headings(columns, label="{}: "),
    "bare columns": under_headings(columns),
    "bare columns with 10 and commas": under_headings(columns, name=with_10, between=", "),
    "bare columns, suit first": under_headings(columns, name=suit_first),
    "bare columns, indented": indented(under_headings(columns)),
    "bare columns, titled": titled(under_headings(columns)),
    "fc-solve's columns": fc_solves_columns,
    "fc-solve's picture": fc_solves_picture,
    "rows": under_headings(rows),
    "rows, indented": indented(under_headings(rows)),
    "rows, titled": titled(under_headings(rows)),
    "rows between blank lines": lambda position: f"{headings(position)}\n{rows(position)}\n",
    "rows with colons": under_headings(rows, label=": "),
    "rows with -- in the gaps": under_headings(rows, gap="--"),
    "rows with - in the gaps": under_headings(rows, gap="-"),
    "rows with two spaces between": under_headings(rows, between="  "),
    "rows with 10, not padded": under_headings(rows, name=with_10),
    "rows with 10, set left": under_headings(rows, name=with_10, field="{:3}"),
    "rows with symbols, set right": under_headings(rows, name=with_symbol, field="{:>3}"),
    "rows of glyphs": under_headings(rows, name=glyph, gap=" "),
    "rows with tabs": under_headings(rows, between="\t", gap=""),
    "a picture": picture(),
    "a picture, indented": indented(picture()),
    "a picture with --": picture(gap="--"),
    "a picture with 10": picture(name=with_10, field="{:>3}"),
    "a picture with semicolons": picture(between=";", gap=""),
    "a picture, foundations first": under(homes_first),
    "a picture, its halves apart": under(halves_apart, between="     "),
    "a picture with a guide line": under(guide_line, name=with_symbol, field="{:3}"),
    "a picture in colour": coloured(picture()),
    "rows with four spaces between": under_headings(rows, between="    "),
    "rows in German": under_headings(rows, name=with_letters("BDKA"), field="{:3}"),
    "rows in Russian": under_headings(rows, name=with_letters("ВДКТ"), field="{:>3}"),
    "columns in French": under_headings(columns, name=with_letters("VDRA"), label=": "),
    "cascades": under_headings(columns, label="cascade: "),
    "headed sections": headed_sections,
    "titled sections": titled_sections,
    "columns and then moves": with_moves(under_headings(columns)),
    "rows and then moves": with_moves(under_headings(rows)),
    "a Markdown table": markdown_table,
    "a spreadsheet": spreadsheet,
    "Patsolve's": patsolve,
    "Solvitaire's": solvitaire,
}
