"""Paste reads every board that the command does."""

import pytest

from freecell.engine.boards import format_board, parse_board
from freecell.engine.deals import deal
from freecell.engine.position import STANDARD, Rules
from freecell.engine.rules import replay
from tests.app.tab import Tab, walk
from tests.engine.test_boards import ANSWERS, BOARDS, FILES, players_file
from tests.tables import DEAL_1_WIN


def previews_on(tab):
    return [node for node in walk(*tab.shown) if node.attributes.get("role") == "img"]


@pytest.mark.parametrize("name", BOARDS)
def test_a_players_file_is_played_as_it_was_meant(name):
    text, meant = players_file(name)
    tab = Tab()
    tab.paste(text)
    if name in ANSWERS:
        assert (len(previews_on(tab)), "Play" in tab.text) == (2, False)
        tab.press(ANSWERS[name])
    assert "Watch" not in tab.text
    tab.press("Play")
    assert format_board(tab.game.start) == meant


def test_squeezed_rows_are_shown_with_a_warning_and_played_only_on_the_players_word():
    text, _meant = players_file("squeezed-rows")
    tab = Tab()
    tab.paste(text)
    assert "a web page or a chat has closed up" in tab.text
    assert (len(previews_on(tab)), "Play" in tab.text) == (1, False)
    tab.press("No gap is missing", "Play")
    assert tab.game.start == parse_board(f"By rows:\n{text}")


def test_an_export_can_be_played_from_its_board():
    tab = Tab()
    tab.paste((FILES / "board-and-moves.txt").read_text("utf-8"))
    tab.press("Play")
    assert (tab.game.position, tab.game.length) == (deal(61019), 0)


@pytest.mark.parametrize(
    ("above", "name", "count"),
    [("", "board-and-moves.txt", 148), (format_board(deal(40003)), "catalogue-no-flag.moves", 105)],
    ids=["every move", "safe cards left out"],
)
def test_an_export_can_be_watched_and_leaves_the_game_in_play_alone(above, name, count):
    tab = Tab()
    before = tab.game
    tab.paste(above + (FILES / name).read_text("utf-8"))
    tab.press("Watch the game")
    watched = tab.watched
    watched.go_to(watched.length)
    assert (watched.position.is_won, watched.move_count) == (True, count)
    assert tab.game is before


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("6a 6a 47", "Move 2 (6a, line 11)"), ("6a a6 " * 1501, "cannot be watched")],
    ids=["illegal", "long"],
)
def test_moves_that_cannot_be_watched_say_why_and_leave_the_board_to_play(moves, cause):
    tab = Tab()
    tab.paste(format_board(deal(1)) + moves)
    tab.press("Watch the game")
    assert cause in tab.text
    tab.press("Play")
    assert tab.game.start == deal(1)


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
    tab.press("Show the answer")
    tab.device.think()
    assert tab.game.start.rules == STANDARD
    assert "Rules: standard FreeCell." in tab.text
