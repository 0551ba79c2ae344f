"""Steps that the tests of duels share."""

from freecell.documents import read_json, write_json
from freecell.online.duel import Phase
from freecell.online.duel_save import duel_document, duel_from
from freecell.online.live import LiveDuel
from freecell.online.search import find_anyone
from tests.online.world import Phone


def started(world, *searches):
    """Return the duels that these searches find, once all have counted down."""
    assert world.wait(60, lambda: all(s.duel and s.duel.phase is Phase.PLAYING for s in searches))
    return [search.duel for search in searches]


def strangers(world):
    """Return two phones, and then their duels."""
    phones = Phone(world), Phone(world)
    return *phones, *started(world, *(find_anyone(phone.pool) for phone in phones))


def reloaded(phone, duel):
    text = format_duel(duel.save)
    phone.load_page()
    return LiveDuel(phone.pool, parse_duel(text))


def format_duel(save):
    return write_json(duel_document(save))


def parse_duel(text):
    return duel_from(read_json(text, dict, 30_000))
