import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.player.modes import DAILY, SOLO
from freecell.player.save import LONGEST_SAVE, Save, format_save, parse_save
from tests.fakes import NOON, FakeStore, profile_on
from tests.tables import UNSAFE_HOME, games, played

KEY = "freecell:games.ab"


def saved(game):
    return format_save(Save("abcd1234", game, NOON, SOLO))


def altered(**fields):
    return json.dumps(json.loads(saved(played(1, "6a 6b"))) | fields)


@given(games(), st.integers(0, 5))
def test_a_save_replays_to_the_same_position_and_history(game, undos):
    for _ in range(undos):
        game.undo()
    back = parse_save(saved(game)).game
    assert (back.position, back.written()) == (game.position, game.written())
    assert (back.number, back.move_count) == (game.number, game.move_count)


def test_a_save_keeps_a_custom_layout_and_the_facts_about_play():
    save = Save("abcd1234", Game(UNSAFE_HOME), NOON, DAILY, date(2027, 1, 15))
    save.milliseconds, save.begun, save.assisted, save.touched = 61_500, True, True, NOON + 9
    back = parse_save(format_save(save))
    assert back.game.start == UNSAFE_HOME
    assert vars(back) | {"game": None} == vars(save) | {"game": None}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (altered()[:-9], "cut short"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "garbled"),
        (" " * (LONGEST_SAVE + 1), "longer than"),
        (altered(actions=["6a", "7a"]), "illegal move. That cell already holds 3♦"),
        (altered(actions=[7]), "'actions' is missing or wrong"),
        (altered(deal=0), "no deal '0'"),
        (altered(milliseconds=-1), "'milliseconds' is missing or wrong"),
        (altered(begun=1), "'begun' is missing or wrong"),
        (altered(mode="spider"), "'mode' is missing or wrong"),
        (altered(date="tomorrow"), "Expected a date"),
        (altered(mode="daily", date="2027-02-30"), "date"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_damaged_save_names_its_fault(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_save(text)


@given(st.data())
def test_a_garbled_save_opens_or_gets_our_own_error(data):
    text = saved(played(1, "6a 6b", autoplay=True))
    at = data.draw(st.integers(0, len(text) - 1))
    try:
        save = parse_save(text[:at] + data.draw(st.text(max_size=3)) + text[at + 1 :])
    except BadInputError:
        return
    assert parse_save(format_save(save)).game.position == save.game.position


def test_a_game_that_cannot_be_read_is_passed_over_and_left_as_it_is():
    keys = {KEY: f"abcd1234 run {altered(mode='spider')}"}
    saves = profile_on(store := FakeStore(keys)).saves
    assert (list(saves.all()), store) == ([], keys)
    assert "could not be read" in saves.fault_in("abcd1234")


def test_a_game_that_waits_for_room_is_found():
    store, save = FakeStore(), Save("abcd1234", played(2, "6a"), NOON, SOLO)
    saves, store.is_full, save.begun = profile_on(store).saves, True, True
    saves.store(save)
    assert [each.line() for each in saves.like(save)] == [["6a"]]
