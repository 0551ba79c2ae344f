"""One box for whatever is pasted: a board, a game, a link or a backup. It acts only when asked."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from freecell.app.links import fragment_in, parse_link
from freecell.app.routes import Command, Go, Screen, Watch
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.dialogs import Dialog
from freecell.engine.boards import AmbiguousBoardError, Reading, parse_board
from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError, FreeCellError, IllegalMoveError
from freecell.engine.game import Game
from freecell.engine.position import STANDARD, Position, Rules
from freecell.engine.solutions import Written, parse_solution, play_solution
from freecell.language import _, ngettext
from freecell.player.backup import Backup, looks_like_backup, read_backup
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.pictures import board_preview
from freecell.ui.widgets import button, buttons, error_line, help_button, quiet
from freecell.ui.words import number, rules_name, sentences

_LONGEST_KEYSTROKE = 12  # characters: a phone's keyboard can put in a whole word
_MOST_MOVES_WATCHED = 3000


@dataclass
class Paste:
    dialog: Dialog
    games: GameSwitcher
    rules: Rules
    bring_in: Callable[[Backup], None]
    follow_link: Callable[[str], None]
    go: Go
    typed: str = ""

    def show(self, text: str = "") -> None:
        """A fault in what is being typed is named only when the player asks."""
        is_typing = abs(len(text) - len(self.typed)) <= _LONGEST_KEYSTROKE
        self.typed = text
        try:
            self._draw(*self._preview(text) if text.strip() else _example())
        except BadInputError as error:
            name_fault = partial(self._draw, error_line(str(error)))
            if is_typing:
                self._draw(buttons(button("", name_fault, _("Check it"))), *_example())
            else:
                name_fault()

    def _draw(self, *preview: Node | None) -> None:
        box = node(
            "textarea",
            respond=self.show,
            id="pasted",
            rows="3",
            dir="ltr",
            autofocus=True,
            autocapitalize="off",
            spellcheck="false",
        )
        label = node("label", _("A board, a FreeCell link, or copied progress"), for_="pasted")
        body = (node("div.field", label, box), *preview)
        self.dialog.show(Sheet(_("Paste a board or a link"), body, partial(self.go, Screen.MORE)))

    def _preview(self, text: str) -> tuple[Node | None, ...]:
        if looks_like_backup(text):
            return self._backup(read_backup(text))
        try:
            return self._board(parse_board(text, self.rules))
        except AmbiguousBoardError as doubt:
            return self._choices(doubt)
        except BadInputError:
            # Only now, since a board's title may be a link too.
            if not (fragment := fragment_in(text[:10_000])):
                raise
        parse_link(fragment)
        follow = button("main", partial(self.follow_link, fragment), _("Open"))
        return quiet(_("A FreeCell link.")), buttons(follow)

    def _choices(self, doubt: AmbiguousBoardError) -> tuple[Node | None, ...]:
        def choice(reading: Reading) -> Node:
            choose = button("", lambda: self._draw(*self._board(reading.position)), reading.name)
            return node("div", buttons(choose), board_preview(reading.position))

        question = _("This can be read as more than one board. Which did you mean?")
        text = sentences(doubt.warning, question if len(doubt.readings) > 1 else "")
        return node("p", text, role="status"), node("div.readings", *map(choice, doubt.readings))

    def _backup(self, backup: Backup) -> tuple[Node | None, ...]:
        count = backup.result_count
        found = ngettext("A backup with {count} result.", "A backup with {count} results.", count)
        bring_in = button("main", partial(self.bring_in, backup), _("Import"))
        return quiet(found.format(count=number(count))), buttons(bring_in)

    def _board(self, position: Position) -> tuple[Node | None, ...]:
        if position.is_won:
            raise BadInputError(_("Every card of that board is already home."))
        answer = help_button("", partial(self._answer, position), _("Show the answer"))
        play = button("main", partial(self._play, position), _("Play"))
        offers = buttons(answer, play), self._offer_to_watch(position)
        return *offers, *self._rules_in_use(), board_preview(position)

    def _offer_to_watch(self, start: Position) -> Node | None:
        """An export may have a game's moves under its board."""
        try:
            moves = parse_solution(self.typed)
        except BadInputError:
            return None
        watch = help_button("", partial(self._watch, start, moves), _("Watch the game"))
        return buttons(watch) if moves else None

    def _watch(self, start: Position, moves: list[Written]) -> None:
        try:
            game = _game_of(start, moves)
        except FreeCellError as error:
            self._draw(error_line(str(error)), *self._board(start))
        else:
            self.go(Watch(_("Pasted game"), game, is_own=False))

    def _rules_in_use(self) -> tuple[Node | None, ...]:
        def use_standard() -> None:
            self.rules = STANDARD
            self.show(self.typed)

        used = quiet(_("Rules: {rules}.").format(rules=rules_name(self.rules)))
        standard = button("", use_standard, _("Use the standard rules"))
        return used, None if self.rules == STANDARD else buttons(standard)

    def _play(self, position: Position) -> None:
        self.games.switch_to(self.games.new(Game(position)))

    def _answer(self, position: Position) -> None:
        self._play(position)
        self.go(Command.SHOW_SOLUTION)


def _game_of(start: Position, moves: list[Written]) -> Game:
    """The moves may leave out safe cards, as players' catalogues do."""
    if len(moves) > _MOST_MOVES_WATCHED:
        message = _("That game has over {most} moves, so it cannot be watched.")
        raise BadInputError(message.format(most=number(_MOST_MOVES_WATCHED)))

    def played(*, autoplay: bool) -> Game:
        game = Game(start)
        for action in play_solution(start, moves, autoplay=autoplay):
            game.record(action)
        return game

    try:
        return played(autoplay=False)
    except IllegalMoveError:
        with suppress(FreeCellError):
            return played(autoplay=True)
        raise


def _example() -> tuple[Node | None, ...]:
    about = _(
        "A board has a line for each column, like this one. "
        "JD is the jack of diamonds, and T is a ten."
    )
    columns = (" ".join(CARD_CODES[card] for card in column) for column in deal(1).columns)
    return quiet(about), node("pre.example", "\n".join(columns), dir="ltr")
