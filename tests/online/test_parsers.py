"""Whatever a parser is given, it returns a sound value or raises `BadInputError`."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError
from freecell.engine.lines import format_line, parse_line
from freecell.online.computer import plan_race
from freecell.online.contests import daily_contest, streak_contest, week_contest
from freecell.online.duel_save import DuelSave, Pairing
from freecell.online.events import parse_event, unsigned
from freecell.online.frames import Found, parse_frame
from freecell.online.handshake import Handshake
from freecell.online.identity import name_of
from freecell.online.invitations import (
    format_hosting,
    format_invitation,
    new_hosting,
    parse_hosting,
    parse_invitation,
)
from freecell.online.leaderboard import format_leaderboard, parse_leaderboard
from freecell.online.outbox import Outbox
from freecell.online.outbox_format import format_outbox, parse_outbox
from freecell.online.relay_list import format_relays, parse_relays
from freecell.online.sides import Side, advanced
from tests.fakes import NOON
from tests.online.authors import Author
from tests.online.duels import format_duel, parse_duel
from tests.online.games import TODAY, WIN, Calendar
from tests.online.test_ranking import DAY, entry, fetched
from tests.online.world import Phone, World

BOARDS = (
    daily_contest(TODAY, Calendar),
    week_contest(TODAY, Calendar, NOON),
    streak_contest(Calendar, NOON),
)
FORMS = {
    "hosting": (parse_hosting, format_hosting),
    "live duel": (parse_duel, format_duel),
    "computer duel": (parse_duel, format_duel),
    "outbox": (parse_outbox, format_outbox),
    "table": (parse_leaderboard, format_leaderboard),
    "invitation": (parse_invitation, format_invitation),
    "line": (parse_line, format_line),
    "relays": (parse_relays, format_relays),
}

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.just("\ud800"),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@cache
def samples():
    phone = Phone(World())
    hosting = new_hosting(phone, phone)
    live = DuelSave(1, Pairing("1" * 32, phone.key, "2" * 64, "3" * 32, "4" * 32, ""))
    live.mine = advanced(live.mine, [format_line(WIN[:5]), "resigned", 9000])
    author = Author(phone.world)
    author.win(TODAY - DAY, 100)
    phone.world.wait(1)
    phone.world.relays[0].stop()
    phone.world.relays[1].refusal = "pow: 28 bits needed"
    author.edit(Outbox.delete_everything)
    author.edit(lambda outbox: outbox.set_publishing(True))
    author.win(TODAY, 100, streak=3)
    phone.world.wait(60)
    outbox = author.outbox
    return {
        "key": phone.key,
        "hosting": hosting,
        "live duel": live,
        "computer duel": plan_race(phone, 1, WIN, []),
        "outbox": outbox,
        "table": fetched(phone, player=phone.key.public),
        "invitation": hosting.invitation,
        "line": WIN,
        "relays": ["wss://example.org/nostr", "ws://127.0.0.1:7447"],
        "entries": [entry(phone, outbox.draft_at(board.address)) for board in BOARDS],
    }


@st.composite
def spoiled(draw, value):
    """The value, with one part of it replaced."""
    if not (value and isinstance(value, dict | list)) or draw(st.integers(0, 5)) == 0:
        return draw(values)
    place = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[place] = draw(spoiled(value[place]))
    return copy


@st.composite
def garbled(draw, text):
    if text.startswith(("{", "[")) and draw(st.booleans()):
        return json.dumps(draw(spoiled(json.loads(text))))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 3)) :]


@pytest.mark.parametrize("name", FORMS)
def test_what_is_written_reads_back(name):
    parse, format = FORMS[name]
    assert format(parse(text := format(samples()[name]))) == text


@pytest.mark.parametrize("name", FORMS)
@given(st.data())
def test_garbled_text_is_refused_or_can_be_written_again(name, data):
    parse, format = FORMS[name]
    try:
        value = parse(data.draw(garbled(format(samples()[name]))))
    except BadInputError:
        return
    assert format(parse(format(value))) == format(value)


@given(st.data())
def test_no_frame_raises_and_no_altered_event_gets_through(data):
    event = samples()["entries"][0]
    frames = [
        ["EVENT", "0", event._asdict()],
        ["OK", "1", False, "no"],
        ["COUNT", "0", {"count": 1}],
    ]
    frame = parse_frame(data.draw(garbled(json.dumps(data.draw(st.sampled_from(frames))))))
    if isinstance(frame, Found):
        assert frame.event[:-1] == event[:-1]


@given(st.integers(0, 2), st.data())
def test_a_garbled_entry_is_refused_or_replayed(index, data):
    board, event = BOARDS[index], samples()["entries"][index]
    content = data.draw(garbled(event.content))
    with suppress(BadInputError):
        list(board.check(event._replace(content=content)))
        assert len(content) == len(event.content)


@given(spoiled([format_line(WIN[:5]), "playing", 9000]))
def test_a_garbled_side_is_refused_or_replayed(claim):
    with suppress(BadInputError):
        assert advanced(Side(deal(1)), claim).claim() == claim


@given(spoiled({"step": "accept", "pledge": "1" * 64, "nonce": "2" * 32, "introduction": ""}))
def test_a_garbled_handshake_agrees_to_nothing(message):
    agreed = []
    handshake = Handshake(Phone(World()), "b" * 64, "", lambda *_: None, agreed.append, int)
    handshake.offer("a" * 64)
    with suppress(BadInputError):
        handshake.hear("a" * 64, message if isinstance(message, dict) else {})
    assert agreed == []


def test_an_event_is_read_as_it_was_made():
    event = unsigned("a" * 64, 1, 1, (("t", 'a"\\\n'),), "\x00\x7f/")._replace(sig="b" * 128)
    assert parse_event(json.loads(json.dumps(event._asdict()))) == event


@pytest.mark.parametrize(
    "text", ["", "# none", "https://example.org", "wss://", "wss://a:0", "wss://a b"]
)
def test_a_list_needs_relays_and_nothing_else(text):
    with pytest.raises(BadInputError):
        parse_relays(text)


def test_a_relay_spelled_twice_is_listed_once():
    assert parse_relays("\ufeffWSS://Example.org/, wss://example.org # ours\r\n") == [
        "wss://example.org"
    ]


def test_names_never_change():
    assert name_of("0" * 64) == "Agile Alpaca 10"
    assert name_of(f"{64 * 64 * 90 - 1:064x}") == "Witty Wren 99"
