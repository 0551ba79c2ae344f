import pytest

from freecell.online.identity import name_of
from freecell.player.backup import read_backup, restore, write_backup
from freecell.player.following import Following
from freecell.player.profile import Profile
from tests.fakes import FakeStore, storage_on

ANN, BOB = "a" * 64, "b" * 64


def following(*players, stored=None):
    friends = Following(storage_on(FakeStore() if stored is None else stored))
    friends.follow(players)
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


def test_the_latest_two_hundred_are_kept():
    players = [f"{number:064x}" for number in range(205)]
    friends = following(*players)
    for player in players:
        friends.set_nickname(player, "😀" * 24)
    assert list(friends.nicknames()) == players[5:]


def test_a_backup_brings_nicknames_but_changes_none():
    old, new = FakeStore(), FakeStore()
    for player in (ANN, BOB):
        following(player, stored=old).set_nickname(player, "Zoë")
    following(BOB, stored=new).set_nickname(BOB, "Bob")
    restore(Profile(storage_on(new)), read_backup(write_backup(Profile(storage_on(old)))))
    assert following(stored=new).nicknames() == {ANN: "Zoë", BOB: "Bob"}
