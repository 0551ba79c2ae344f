"""Every word that a player sees or hears comes through gettext, when it is needed."""

import re
from gettext import NullTranslations

import pytest
from babel.messages.pofile import read_po

from freecell import language
from freecell.app.ports import Install
from freecell.app.routes import Command, HelpTopic, Rankings, Review, Screen
from freecell.language.offered import LANGUAGES
from freecell.online.identity import name_of
from scripts.messages import TEMPLATE
from tests.app.phones import OnlineTab
from tests.app.tab import walk
from tests.online.world import World
from tests.tables import DEAL_169_LOSS

KEY_CAPS = {"Enter", "Esc", "Ctrl"}
DATES = {"January", "Jan", "Friday"}  # in a browser, these come from Intl
LANGUAGE_NAMES = set(re.findall("[A-Za-z]{2,}", " ".join(each.name for each in LANGUAGES)))


class Shouting(NullTranslations):
    """Turns every letter of a known message, outside its fields, into a mark."""

    def __init__(self):
        super().__init__()
        with TEMPLATE.open("rb") as template:
            self._catalogue = read_po(template)

    def pgettext(self, context, message):
        assert self._catalogue.get(message, context), f"{message!r} is not in the template"
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "§", message)

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


@pytest.fixture(autouse=True)
def _shouting():
    language.use(Shouting())


def words_on(tab):
    page = tab.page
    texts = [page.toast or "", page.title, page.sheet.title if page.sheet else "", *page.said]
    texts.append(tab.line)
    for node in walk(*tab.shown):
        if node.tag == "pre":
            continue  # the notation is the same in every language
        texts += [child for child in node.children if isinstance(child, str)]
        texts += [
            node.attributes.get(name, "") for name in ("aria-label", "aria-valuetext", "title")
        ]
    return set(re.findall("[A-Za-z]{2,}", " ".join(texts)))


def test_no_screen_has_a_word_that_was_not_translated():
    world = World()
    tab, seen = OnlineTab(world, "deal=169", welcomed=False, autoplay=False), set()
    tab.device.install = Install.BY_SHARE_MENU

    def look():
        tab.device.think(pause=0.1)
        seen.update(words_on(tab))

    def visit(*routes):
        for route in routes:
            tab.app.go(route)
            look()

    look()
    tab.keys("1 1 r1 rh 12 u y")
    tab.play(DEAL_169_LOSS)
    visit(Command.HINT, Review(tab.game), Command.NEW_DEAL, Command.HINT, Command.SHOW_SOLUTION)
    tab.follow("daily=2027-01-15")
    tab.profile.pars.keep(tab.game.start, 82)
    tab.win()
    look()
    visit(*Screen, *HelpTopic, Rankings(), Command.RACE_COMPUTER)
    world.wait(5)
    visit(Screen.MENU, Command.RESIGN)
    player = name_of(tab.app.services.online_store.key().public)
    assert seen == KEY_CAPS | DATES | LANGUAGE_NAMES | set(player.split()[:2])


def test_the_fields_of_every_message_are_named():
    with TEMPLATE.open("rb") as template:
        messages = [message for message in read_po(template) if message.id]
    for message in messages:
        forms = message.id if message.pluralizable else [message.id]
        fields = [set(re.findall(r"\{(.*?)\}", form)) for form in forms]
        assert fields[-1] - {"count"} <= fields[0] <= fields[-1], forms
        assert not re.search(r"\{(?![a-z_]+\})|%[sd]", forms[0]), forms
    assert len(messages) > 500
