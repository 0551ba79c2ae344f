"""Whatever our parsers are given, they succeed or raise our own one-line error."""

import json
from binascii import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.app.links import parse_link
from freecell.engine.errors import BadInputError
from freecell.player import codes
from freecell.player.backup import read_backup
from freecell.player.result import parse_result
from freecell.player.save import parse_save
from tests.app.tab import Tab
from tests.fakes import FakeStore
from tests.released.samples import sample

STORED = json.loads(sample("1.0/storage.json"))
LINKS = sample("1.0/links.txt").split()
BACKUP = json.loads(sample("1.0/backup.json"))
JUNK = st.text(max_size=4) | st.text('0123456789abhAZz-,./=%" {}[]\n', max_size=4)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | JUNK,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(JUNK, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def garbled(draw, texts):
    text = draw(st.sampled_from(texts))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(JUNK) + text[start + draw(st.sampled_from([0, 1, 2, 9, 10**6])) :]


def attempt(parse, text):
    try:
        return parse(text)
    except BadInputError as error:
        message = str(error)
    assert "\n" not in message
    assert len(message) < 400
    return None


@given(garbled(LINKS))
def test_links(text):
    attempt(parse_link, text)


@settings(max_examples=300)
@given(garbled([link.rpartition("-")[0] for link in LINKS if "=1-" in link]))
def test_links_whose_check_was_made_to_fit(text):
    name, _, body = text.partition("=")
    attempt(parse_link, f"{name}={body}-{codes._base62(crc32(body.encode()))}")


@given(st.data())
def test_saves_with_any_value_in_any_field(data):
    saves = [json.loads(text) for key, text in STORED.items() if ".game." in key]
    save = data.draw(st.sampled_from(saves))
    attempt(
        parse_save, json.dumps(save | {data.draw(st.sampled_from(list(save))): data.draw(VALUES)})
    )


@settings(max_examples=300)
@given(garbled(BACKUP["content"]["results"]))
def test_results(row):
    result = parse_result(row)
    assert result is None or result.ended >= result.started


@given(st.data())
def test_backups_whose_check_was_made_to_fit(data):
    content = dict(BACKUP["content"])
    name = data.draw(st.sampled_from(list(content)))
    is_listed = isinstance(content[name], list) and content[name] and data.draw(st.booleans())
    content[name] = [data.draw(garbled(content[name]))] if is_listed else data.draw(VALUES)
    check = crc32(json.dumps(content, sort_keys=True, separators=(",", ":")).encode())
    text = json.dumps(BACKUP | {"content": content, "check": check})
    if attempt(read_backup, text):
        Tab().import_file(text.encode())


@settings(max_examples=25)
@pytest.mark.parametrize("key", STORED)
@given(data=st.data())
def test_the_game_starts_and_every_page_opens_with_any_key_garbled(key, data):
    tab = Tab(store=FakeStore(STORED | {key: data.draw(garbled([STORED[key]]))}))
    for page in ("Daily", "More", "Settings", "Statistics"):
        tab.menu(page)
    tab.press("History", *["D"] * bool(tab.results))
    tab.menu("Statistics", "Backup", "Export")
    phone = Tab()
    phone.import_file(tab.device.file)
    assert phone.results == tab.results
