import pytest

from freecell.engine.notation import format_moves
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN, table


def test_typing_a_solution_wins():
    tab = Tab("deal=1", autoplay=False)
    tab.keys(format_moves(DEAL_1_WIN))
    assert tab.page.said[-1] == f"You won in {len(DEAL_1_WIN)} moves."


def test_moves_and_automatic_moves_are_spoken():
    tab = Tab("deal=1")
    tab.keys("6a 6")
    assert tab.page.said[-1] == "Selected 2 of clubs. Destinations: cell b."
    tab.keys("b")
    assert tab.page.said[-1] == (
        "2 of clubs home. Home automatically: ace of clubs, ace of spades."
    )


def test_the_same_column_again_takes_more_of_its_run():
    tab = Tab.at(table("4D 9H 8S 7D", ""), autoplay=False)
    tab.keys("11 2")
    assert tab.actions == ["1a 12 a2"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("r8", "Column 8: 5 of hearts, 3 of hearts, 3 of clubs, 7 of spades, 7 of diamonds, 10"),
        ("ra", "Cell a: empty."),
        ("h", "Home for clubs: empty. Home for diamonds: empty."),
        ("b", "Cell b is empty."),
        ("12", "6 of spades goes on a red 7."),
        ("u", "There is nothing to undo."),
    ],
)
def test_keys_that_only_speak(keys, said):
    tab = Tab("deal=1")
    tab.keys(keys)
    assert any(line.startswith(said) for line in tab.page.said[-2:])
    assert tab.actions == []


@pytest.mark.parametrize("typed", ["ah", "A♥", "Ace of hearts.", "one heart"])
def test_finding_a_card(typed):
    tab = Tab("deal=1")
    tab.keys("f")
    tab.enter("Card", typed)
    assert (tab.page.toast, tab.marked("data-lit")) == ("A♥ is in column 7, under 3 cards.", {"AH"})


def test_the_usual_undo_keys():
    tab = Tab("deal=1")
    tab.keys("1a 2b")
    tab.app.commands.key("z", control=True)
    tab.app.commands.key("Backspace")
    tab.app.commands.key("Z", control=True, shift=True)
    assert tab.actions == ["1a"]


def test_keys_leave_the_table_alone_under_a_dialog_or_when_turned_off():
    tab = Tab("deal=1")
    tab.keys("? 1a")
    assert (tab.page.sheet.title, tab.actions) == ("Keyboard", [])
    tab = Tab("deal=1", single_keys=False)
    tab.keys("1a")
    assert tab.actions == []
