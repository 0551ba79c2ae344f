from datetime import date
from functools import cache

from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.online.outbox import Outbox
from freecell.player.daily import start_of
from freecell.player.entries import collect_wins
from freecell.player.modes import DAILY
from freecell.player.online_store import OnlineStore
from freecell.player.result import result_of
from freecell.player.save import Save
from tests.app.tab import Tab
from tests.fakes import profile_on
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
    profile = profile_on()
    for number in days:
        day = date(2027, 1, number)
        save = Save(f"daily0{number:02}", won_game(), start_of(day), DAILY, day)
        save.assisted = number in assisted
        ended = start_of(day) + (200_000 if number in late else 100)
        profile.results.add([result_of(save, Outcome.WON, len(WIN), ended)])
        profile.archive.keep(save.id, won_game())
    return profile


def online_store(profile):
    return OnlineStore(profile.store, profile.cache, profile.device.now)


def collected(profile, number):
    today = date(2027, 1, number)
    store, now = online_store(profile), start_of(today) + 3600
    collect_wins(profile.results, profile.archive, store, now, today, lambda: None)
    profile.device.wait(0)
    wins = store.outbox().wins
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
    online_store(profile).edit_outbox(Outbox.delete_everything)
    assert collected(profile, 15) == ([], 0)


def test_a_backup_names_no_relay_and_its_entries_can_be_deleted_from_a_new_device():
    world, phone = World(), Tab()
    ann = Author(world)
    ann.store.use_key(ann.key)
    ann.win(TODAY, 100)
    world.wait(5)
    backup = Tab(store=ann.stored).export()
    assert b"ws://" not in backup
    phone.import_file(backup)
    assert phone.app.services.online_store.key() == ann.key
    phone.app.services.online_store.edit_outbox(Outbox.delete_everything)
    Author(world, ann.key, phone.store)
    world.wait(5)
    assert not any(relay.entries_of(ann.key.public) for relay in world.relays)
