"""One plain word for each thing."""

import re

import pytest

from scripts.messages import note_faults, template

RETIRED = re.compile(
    r"\b(assist|reveal|(un)?lock|grad(e|ing)|level|foundation|rac(e|ing)|autoplay|ghost|relay"
    r"|publish|entr(y|ies)|keys?\b|claim|closes|opponent)",
    re.IGNORECASE,
)
ONLINE_SETTINGS = "freecell/app/features/online/", "freecell/online/relay_list.py"


@pytest.fixture(scope="module")
def messages():
    return template()


def english(message):
    return " ".join([message.id] if isinstance(message.id, str) else message.id)


def test_the_only_retired_word_is_where_help_names_the_foundations(messages):
    found = [word[0] for each in messages for word in RETIRED.finditer(english(each))]
    assert found == ["foundation"]


def test_only_online_settings_speaks_of_servers(messages):
    places = {
        path for each in messages if "server" in english(each).lower() for path, _ in each.locations
    }
    assert places
    assert all(path.startswith(ONLINE_SETTINGS) for path in places)


def test_a_short_message_needs_a_note(messages):
    assert list(note_faults(messages)) == []
    (longer := template()).add("Shuffle")
    assert list(note_faults(longer)) == ["'Shuffle' is short, so it needs a note in notes.toml."]
