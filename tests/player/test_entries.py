from datetime import date
from functools import cache

from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.online.outbox import Outbox
from freecell.player.backup import read_backup, restore, write_backup
from freecell.player.daily import start_of
from freecell.player.entries import collect_wins
from freecell.player.modes import DAILY
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile
from freecell.player.result import result_of
from freecell.player.save import Save
from tests.fakes import FakeStore, storage_on
from tests.online.authors import Author
from tests.online.games import TODAY, WIN
from tests.online.world import World


@cache
def won_game():
    game = Game.numbered(1)
    game.record(WIN)
    return game


def profile_with(*days, late=(), assisted=()):
    """Days are of January 2027, whose 11th and 18th are Mondays."""
    profile = Profile(storage_on(FakeStore()))
    for number in days:
        day = date(2027, 1, number)
        save = Save(f"daily0{number:02}", won_game(), start_of(day), DAILY, day)
        save.assisted = number in assisted
        ended = start_of(day) + (200_000 if number in late else 100)
        profile.record(result_of(save, Outcome.WON, len(WIN), ended), won_game())
    return profile


def collected(profile, number):
    today = date(2027, 1, number)
    collect_wins(profile, start_of(today) + 3600, today)
    wins = OnlineStore(profile.storage).outbox().wins
    return sorted(day.day for day in wins.lines), wins.streak


def test_going_online_mid_week_counts_the_weeks_earlier_wins_in_time():
    profile = profile_with(8, 11, 12, 13, 15, 16, late=[12], assisted=[13])
    assert collected(profile, 16) == ([11, 15, 16], 2)


def test_while_sunday_is_open_its_whole_week_counts():
    assert collected(profile_with(11, 17, 18), 18) == ([11, 17, 18], 2)
    assert collected(profile_with(11, 17, 18, 19, 20), 20) == ([18, 19, 20], 4)


def test_nothing_is_collected_after_deleting_nor_from_a_date_that_has_not_begun():
    profile = profile_with(11, 15)
    assert collected(profile, 12) == ([11], 1)
    OnlineStore(profile.storage).edit_outbox(Outbox.delete_everything)
    assert collected(profile, 15) == ([], 0)


def test_a_backup_names_no_relay_and_its_entries_can_be_deleted_from_a_new_device():
    world, stored = World(), FakeStore()
    ann = Author(world)
    ann.store.keep_key(ann.key)
    ann.win(TODAY, 100)
    world.wait(5)
    text = write_backup(Profile(storage_on(ann.stored)))
    assert "ws://" not in text
    restore(Profile(storage_on(stored)), read_backup(text))
    OnlineStore(storage_on(stored)).edit_outbox(Outbox.delete_everything)
    Author(world, ann.key, stored)
    world.wait(5)
    assert not any(relay.entries_of(ann.key.public) for relay in world.relays)
