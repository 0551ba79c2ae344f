"""One open tab of the game, driven as a player would drive it."""

from freecell.app.app import App
from freecell.engine.cards import CARD_CODES
from freecell.engine.game import Game
from freecell.engine.notation import parse_moves
from freecell.player.save import Mode, Save
from freecell.solver.solve import solve
from freecell.ui.nodes import Node
from tests.fakes import FakeDevice, FakeFelt, FakePage, FakeStore


def walk(*nodes):
    for each in nodes:
        if isinstance(each, Node):
            yield each
            yield from walk(*each.children)


def text_of(node):
    if not isinstance(node, Node):
        return (node or "").strip()
    return " ".join(filter(None, map(text_of, node.children)))


class Tab:
    def __init__(self, fragment="", store=None, device=None, **settings):
        self.store = FakeStore() if store is None else store
        self.device = device or FakeDevice()
        self.felt, self.page = FakeFelt(), FakePage(fragment)
        self.app = App(self.felt, self.page, self.device, self.store)
        self.app.profile.preferences.change(**{"welcomed": True} | settings)
        self.app.start(fragment)

    @classmethod
    def at(cls, position, **settings):
        tab = cls(**settings)
        tab.app.table.lay(Save("custom00", Game(position), tab.device.now(), Mode.SOLO))
        return tab

    def reopened(self, fragment=None):
        """Close the tab, and open the game again on the same device."""
        self.app.table.set_visible(False)
        link = self.page.link if fragment is None else fragment
        return Tab(link, self.store, FakeDevice(self.device.time))

    @property
    def game(self):
        return self.app.table.game

    @property
    def actions(self):
        return self.game.written()[0]

    @property
    def results(self):
        return list(self.app.profile.results)

    @property
    def selected(self):
        card = self.app.hand.selected
        return None if card is None else CARD_CODES[card]

    @property
    def shown(self):
        """The nodes that the player can see and reach."""
        page = self.page
        return (
            page.sheet.body
            if page.sheet
            else (page.viewer,)
            if page.viewer
            else (page.notice, page.panel)
        )

    @property
    def text(self):
        return " ".join(filter(None, map(text_of, [self.page.toast, *self.shown])))

    def marked(self, attribute, value=None):
        marks = (mark for mark in self.felt.marks if mark.attribute == attribute)
        return {mark.spot for mark in marks if value in (None, mark.value)}

    def tap(self, *spots, pause=1):
        for spot in spots:
            self.device.wait(pause)
            self.app.hand.tap(spot, self.device.now())

    def keys(self, keys):
        for key in keys.replace(" ", ""):
            self.app.commands.key(key)

    def play(self, moves):
        for move in parse_moves(moves) if isinstance(moves, str) else moves:
            self.app.table.play(move)

    def win(self):
        """Win the game on the table by the solver's first line, with no help from the coach."""
        self.app.change_settings(autoplay=False)
        self.play(self.winning_line())

    def winning_line(self):
        return next(filter(None, solve(self.game.position))).line

    def obey_hint(self):
        (card,), (place,) = self.marked("data-hint", "from"), self.marked("data-hint", "to")
        self.tap(card, place)

    def control(self, name):
        def is_named(node):
            label = node.attributes.get("aria-label") or text_of(node)
            return node.tag in ("button", "label", "form") and label.startswith(name)

        found = [node for node in walk(*self.shown) if is_named(node)]
        assert found, f"no {name!r} in {self.text!r}"
        return next(node for node in walk(found[0]) if node.respond)

    def press(self, *names):
        for name in names:
            self.control(name).respond("")

    def enter(self, name, value):
        self.control(name).respond(value)

    def menu(self, *names):
        self.app.commands.run("menu")
        self.press(*names)
