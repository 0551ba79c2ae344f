"""One open tab of the game, driven as a player would drive it."""

from freecell.app.main import App
from freecell.engine.cards import CARD_CODES, parse_card
from freecell.engine.game import Game
from freecell.engine.notation import parse_moves
from freecell.player.result import in_order
from freecell.player.save import Save
from freecell.solver.solve import solve
from freecell.ui.nodes import Node
from freecell.ui.taps import Tap
from tests.fakes import FakeBoardView, FakeDevice, FakeDurable, FakePage, FakeStore, answer


def walk(*nodes):
    for each in nodes:
        if isinstance(each, Node):
            yield each
            yield from walk(*each.children)


def text_of(node):
    if not isinstance(node, Node):
        return (node or "").strip()
    if "data-if-folded" in node.attributes:
        return ""
    return " ".join(filter(None, map(text_of, node.children)))


class Tab:
    def __init__(self, fragment="", store=None, device=None, early_play="{}", **settings):
        self.store = FakeStore() if store is None else store
        self.device = device or FakeDevice()
        self.view, self.page = FakeBoardView(), FakePage(fragment)
        self.device.disk = self.store.disk
        durable = FakeDurable(self.store.disk, self.device)
        self.app = App(self.view, self.page, self.device, self.store, durable)
        self.session, self.games, self.profile = self.app.session, self.app.games, self.app.profile
        self.set(**{"welcomed": True} | settings)
        self.app.start(fragment, early_play)
        self.device.wait(0)

    @classmethod
    def at(cls, position, **settings):
        tab = cls(**settings)
        tab.session.lay(Save("custom00", Game(position), tab.device.now()))
        return tab

    def reopened(self, fragment=None):
        """Close the tab, and open the game again on the same device."""
        self.app.set_visible(False)
        self.device.wait(0)
        link = self.page.link if fragment is None else fragment
        return Tab(link, self.store, FakeDevice(self.device.time))

    def beside(self, fragment=""):
        """Open a second tab on the same device."""
        return Tab(fragment, self.store, FakeDevice(self.device.time))

    def set(self, **settings):
        self.profile.preferences.change(**settings)

    def follow(self, link):
        self.page.link = link
        self.app.router.follow(link)
        self.device.wait(0)

    def press_back(self):
        self.page.sheet.back()

    def close_dialog(self):
        self.app.shell.dialogs.dismiss()

    @property
    def settings(self):
        return self.profile.preferences.settings

    @property
    def game(self):
        return self.session.game

    @property
    def watched(self):
        return self.app.shell.board.replay.game

    @property
    def unfinished(self):
        return list(self.games.unfinished())

    @property
    def actions(self):
        return self.game.written()[0]

    @property
    def results(self):
        return sorted(self.profile.results, key=in_order)

    @property
    def outcomes(self):
        return [result.outcome for result in self.results]

    @property
    def selected(self):
        card = self.app.selection.card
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
            else (*page.notices, page.panel)
        )

    @property
    def text(self):
        return " ".join(filter(None, map(text_of, [self.page.toast, *self.shown])))

    @property
    def line(self):
        return "".join(
            text_of(part) if isinstance(part, Node) else part or "" for part in self.page.game_line
        )

    def game_of(self, result):
        return answer(self.device, self.profile.archive.fetch, [result]).get(result.id)

    def attribute(self, name):
        return [each.attributes[name] for each in walk(*self.shown) if name in each.attributes]

    @property
    def stats(self):
        named = (each for each in walk(*self.shown) if "data-stat" in each.attributes)
        return {each.attributes["data-stat"]: text_of(each) for each in named}

    def marked(self, attribute, value=None):
        marks = (mark for mark in self.view.marks if mark.attribute == attribute)
        return {mark.spot for mark in marks if value in (None, mark.value)}

    def tap(self, *spots, pause=1, at=None, is_click=False):
        for spot in spots:
            self.device.wait(pause)
            self.app.selection.tap(
                Tap(spot, self.device.now(), at or self.point_of(spot), is_click)
            )

    def point_of(self, spot):
        return self.view.card_corner(parse_card(spot)) if spot in CARD_CODES else (-99, -99)

    def keys(self, keys):
        for key in keys.replace(" ", ""):
            self.app.commands.key(key)

    def play(self, moves):
        for move in parse_moves(moves) if isinstance(moves, str) else moves:
            self.session.play(move)

    def win(self):
        """Win the game on the table by the solver's first line, with no help from the coach."""
        self.set(autoplay=False)
        self.play(self.winning_line())

    def winning_line(self):
        return next(filter(None, solve(self.game.position))).line

    def obey_hint(self):
        (card,), (place,) = self.marked("data-hint", "from"), self.marked("data-hint", "to")
        self.tap(card, place)

    def control(self, name):
        def is_named(node):
            label = node.attributes.get("aria-label") or text_of(node)
            return node.tag in ("button", "label", "form", "select") and label.startswith(name)

        found = [node for node in walk(*self.shown) if is_named(node)]
        assert found, f"no {name!r} in {self.text!r}"
        return next(node for node in walk(found[0]) if node.respond)

    def press(self, *names):
        for name in names:
            self.control(name).respond("")
            self.device.wait(0)

    def enter(self, name, value):
        self.control(name).respond(value)

    def menu(self, *names):
        self.app.commands.run("menu")
        self.press(*names)

    def ask_for_answer(self, *then):
        self.app.commands.run("hint")
        if not self.marked("data-hint"):
            self.device.think(seconds=2)
        self.press("Show the answer", *then)

    def deal_by_number(self, number):
        self.menu("Deal by number")
        self.enter("Deal number", str(number))

    def paste(self, text):
        self.menu("More", "Paste")
        self.write(text)

    def write(self, text):
        next(node for node in walk(*self.shown) if node.tag == "textarea").respond(text)

    def export(self):
        self.follow("backup")
        self.press("Export a file")
        return self.device.file

    def import_file(self, data):
        self.device.file = data
        self.follow("backup")
        self.press("Import a file")
