import pytest

from freecell.online.identity import name_of
from tests.fakes import FakeStore, profile_on

ANN, BOB = "a" * 64, "b" * 64


def following(*players, stored=None):
    friends = profile_on(stored).following
    for player in players:
        friends.follow(player)
    return friends


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Aunt \n\t May ", "Aunt May"),
        ("Бабушка 👩\u200d🦳", "Бабушка 👩\u200d🦳"),
        ("\u202eAnn\x00\ud800", "Ann"),
        ("<b>Ann</b>", "<b>Ann</b>"),
        ("x" * 10_000, "x" * 24),
        (" \u200d ", name_of(ANN)),
    ],
    ids=range(6),
)
def test_a_nickname_is_one_short_line_and_is_stored_as_ascii(typed, kept):
    following(ANN, stored=(stored := FakeStore())).set_nickname(ANN, typed)
    assert following(stored=stored).name_of(ANN) == kept
    assert all(text.isascii() for text in stored.values())


def test_only_someone_who_is_followed_has_a_nickname():
    friends = following(ANN)
    friends.set_nickname(ANN, "Ann")
    friends.set_nickname(BOB, "Bob")
    assert friends.nicknames() == {ANN: "Ann"}
    friends.unfollow(ANN)
    assert (friends.players(), friends.nicknames()) == ([], {})


def test_every_nickname_is_kept():
    players = [f"{number:064x}" for number in range(205)]
    friends = following(*players)
    for player in players:
        friends.set_nickname(player, "😀" * 24)
    assert sorted(friends.nicknames()) == players
