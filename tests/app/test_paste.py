"""Paste reads every board that the command does."""

import pytest

from freecell.engine.boards import format_board
from freecell.engine.deals import deal
from freecell.engine.position import STANDARD, Rules
from freecell.engine.rules import replay
from tests.app.tab import Tab, walk
from tests.engine.test_boards import FILES
from tests.tables import DEAL_1_WIN

BOARDS = sorted(FILES.glob("*.clean.board"))


@pytest.mark.parametrize("clean", BOARDS, ids=lambda path: path.stem)
def test_a_players_file_is_played_as_it_was_meant(clean):
    [path] = set(FILES.glob(clean.name.replace(".clean.board", ".*"))) - {clean}
    tab = Tab()
    tab.paste(path.read_text("utf-8"))
    if path.stem == "rows-first-column-empty":
        previews = [node for node in walk(*tab.shown) if node.attributes.get("role") == "img"]
        assert (len(previews), "Play" in tab.text) == (2, False)
        tab.press("Column 1 is empty")
    tab.press("Play")
    assert format_board(tab.game.start) == clean.read_text("utf-8")


def test_a_board_under_a_title_that_is_a_link_is_that_board():
    tab = Tab()
    tab.paste("From https://cards.example/#daily\n" + format_board(deal(5)))
    tab.press("Play")
    assert tab.game.start == deal(5)


def errors_on(tab):
    return [node for node in walk(*tab.shown) if node.attributes.get("role") == "alert"]


def test_the_example_can_be_typed_with_no_error_on_the_way():
    tab = Tab()
    tab.menu("More", "Paste")
    [example] = next(node for node in walk(*tab.shown) if node.tag == "pre").children
    for length in range(1, len(example) + 1):
        tab.write(example[:length])
        assert not errors_on(tab)
    tab.press("Play")
    assert tab.game.start == deal(1)


def test_a_fault_is_named_at_once_in_what_is_pasted_and_on_request_in_what_is_typed():
    tab = Tab()
    tab.paste("JD KD")
    tab.press("Check it")
    assert errors_on(tab)
    tab.write(format_board(deal(2)).replace("AS", "KS"))
    assert errors_on(tab)


def test_the_preview_and_the_analysis_name_their_rules():
    tab = Tab(rules=Rules(3, bakers=False))
    ending = format_board(replay(deal(1), DEAL_1_WIN[:-6]))
    tab.paste(format_board(deal(1)))
    assert "Rules: 3 cells." in tab.text
    tab.press("Use the standard rules")
    assert "Rules: standard FreeCell." in tab.text
    tab.write(ending)
    tab.press("Analyse")
    tab.device.think()
    assert tab.game.start.rules == STANDARD
    assert "Rules: standard FreeCell." in tab.text
