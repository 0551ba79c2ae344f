"""The games that have ended, and one of them."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from freecell.app.ports import Device
from freecell.app.routes import DailyGame, Go, Review, Screen, ShareWin, Watch
from freecell.app.services.calendar import local_date
from freecell.app.services.opinions import Opinions
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.language import _, pgettext
from freecell.player.archive import Archive
from freecell.player.deal_records import defeats
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.rivals import Rivals
from freecell.player.stars import stars_of
from freecell.ui.dates import short_date
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.stars import stars_picture
from freecell.ui.widgets import (
    action_row,
    button,
    buttons,
    confirmation,
    figures,
    quiet,
    row,
    rows,
    switch,
)
from freecell.ui.words import (
    clock_text,
    daily_name,
    deal_name,
    facts,
    moves_text,
    par_text,
    sentences,
)

_GAMES_ON_A_PAGE = 25
_ICONS = {Outcome.WON: "trophy", Outcome.LOST: "flag", Outcome.DRAW: "equal"}


@dataclass
class HistoryPage:
    dialogs: Dialogs
    results: Results
    archive: Archive
    rivals: Rivals
    games: GameSwitcher
    opinions: Opinions
    device: Device
    go: Go
    only_defeats: bool = False

    def show(self, page: int = 0) -> None:
        first = page * _GAMES_ON_A_PAGE
        results = defeats(self.results) if self.only_defeats else self.results.newest_first()
        found = list(islice(results, first, first + _GAMES_ON_A_PAGE + 1))
        if page and not found:
            self.show(page - 1)
            return
        lines = [self._line(result, page) for result in found[:_GAMES_ON_A_PAGE]]
        turns = buttons(
            button("", partial(self.show, page - 1), _("Newer")) if page else None,
            button("", partial(self.show, page + 1), _("Older")) if found[len(lines) :] else None,
        )
        none = _("No lost deal is waiting.") if self.only_defeats else _("No game has ended yet.")
        narrow = rows(switch(_("Only lost deals, not yet won"), self.only_defeats, self._narrow))
        body = (
            narrow if lines or self.only_defeats else None,
            *((node("div.rows.history", *lines), turns) if lines else (quiet(none),)),
        )
        title = _("History, page {number}").format(number=page + 1) if page else _("History")
        self.dialogs.open(Sheet(title, body, partial(self.go, Screen.STATISTICS)))

    def _narrow(self, only_defeats: bool) -> None:
        self.only_defeats = only_defeats
        self.show()

    def _line(self, result: Result, page: int) -> Node:
        detail = facts(
            _outcome(result),
            moves_text(result.moves),
            _("theirs {moves}").format(moves=result.rival) if result.rival else "",
            self._date(result).replace(" ", "\N{NO-BREAK SPACE}"),
        )
        symbol = "graduation-cap" if result.is_won and result.assisted else _ICONS[result.outcome]
        show = partial(self._show_game, result, page)
        if self.only_defeats:
            title = pgettext("the same game", "Try again")
            again = button("plain", partial(self._again, result, None), title)
            return node("div.defeat", action_row(symbol, _name(result), show, detail), again)
        stars = stars_of(result)
        return row(symbol, _name(result), show, detail, stars_picture(stars) if stars else None)

    def _date(self, result: Result) -> str:
        return short_date(local_date(self.device, result.ended))

    def _show_game(self, result: Result, page: int) -> None:
        dialog = self.dialogs.open(Sheet(_name(result), (), partial(self.show, page)))
        self.archive.fetch(
            [result], lambda games: self._fill(dialog, result, games.get(result.id), page)
        )

    def _fill(self, dialog: Dialog, result: Result, game: Game | None, page: int) -> None:
        rival, outcome, gone = result.rival, _outcome(result), _("This game’s moves were not kept.")

        def draw(result: Result, unknown_par: int | None = 0) -> None:
            shown = {
                _("Moves"): str(result.moves),
                **({_("Their moves"): str(rival)} if rival else {}),
                _("Par"): par_text(result.par or unknown_par),
                _("Time"): clock_text(result.seconds),
            }
            stars = stars_picture(count) if (count := stars_of(result)) else None
            lead = node(
                "div.lead", stars, quiet(facts(outcome, self._date(result))), figures(shown)
            )
            body = lead, self._actions(result, game, page), quiet("" if game else gone)
            dialog.show(Sheet(_name(result), body, partial(self.show, page)))

        # A game that was lost, or whose tab was closed at once, has no par yet.
        dealt = Game.numbered(result.deal, result.rules) if result.deal else game
        draw(result, None if dealt else 0)
        if dealt and not result.par:
            self.opinions.rate(dialog, dealt, result, draw)

    def _actions(self, result: Result, game: Game | None, page: int) -> Node:
        actions = []
        if game or result.deal:
            actions.append(row("rotate-ccw", _("Play again"), partial(self._again, result, game)))
        if game and game.can_undo:
            watch = Watch(_("Your game"), game, is_own=True)
            actions.append(row("play", _("Watch"), partial(self.go, watch)))
            actions.append(row("graduation-cap", _("Review"), partial(self.go, Review(game))))
        if game and game.position.is_won and result.is_won:
            share = partial(self.go, ShareWin(game, result.assisted))
            actions.append(action_row("share-2", _("Share as a challenge"), share))
        delete = partial(self._ask_to_delete, result, page)
        return rows(*actions, row("trash-2", _("Delete this result"), delete))

    def _again(self, result: Result, game: Game | None) -> None:
        if result.day:
            self.go(DailyGame(result.day, afresh=True))
            return
        again = Game(game.start, game.number) if game else Game.numbered(result.deal, result.rules)
        self.rivals.restore(result.id, save := self.games.new(again))
        self.games.switch_to(save)

    def _ask_to_delete(self, result: Result, page: int) -> None:
        def delete() -> None:
            self.results.delete(result)
            self.show(page)

        text = sentences(
            _("It will go from your history and statistics for good."),
            _("Your streak may lose that day.") if result.day else "",
        )
        title, back = _("Delete this result?"), self.dialogs.go_back
        self.dialogs.open_over(confirmation(title, text, _("Keep it"), _("Delete"), delete, back))


def _name(result: Result) -> str:
    if result.day:
        return daily_name(result.day)
    mode = "" if result.mode.shows_deal else result.mode.label()
    return facts(_("Challenge") if result.rival else mode, deal_name(result.deal, result.rules))


def _outcome(result: Result) -> str:
    if result.is_won and result.assisted:
        return _("Won with help")
    names = {Outcome.WON: _("Won"), Outcome.LOST: _("Lost"), Outcome.DRAW: _("Drawn")}
    return facts(names[result.outcome], _("not final") if result.is_in_doubt else "")
