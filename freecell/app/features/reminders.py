"""Two quiet reminders: how this deal went before, and that today's Daily is unplayed."""

from freecell.app.ports import Device
from freecell.app.services.calendar import seconds_to_midnight, today
from freecell.app.session.events import Laid, Played
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter, Change
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.language import _
from freecell.player.counts_to_beat import CountsToBeat
from freecell.player.dailies import is_played
from freecell.player.deal_records import best_before, deal_records
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.timer import Timer

_AFTER_THE_CARDS = 0.1  # seconds: reading ten years of results must not hold up a deal


class Reminders:
    def __init__(
        self,
        session: GameSession,
        board: BoardPresenter,
        notices: Notices,
        results: Results,
        saves: Saves,
        to_beat: CountsToBeat,
        device: Device,
    ) -> None:
        self._session = session
        self._board = board
        self._notices = notices
        self._results, self._saves = results, saves
        self._to_beat = to_beat
        self._device = device
        self._next_look = Timer(device)
        board.changes.listen(self._follow)
        results.changed.listen(lambda _results: self.look_at_daily())

    def look_at_daily(self) -> None:
        self._next_look.start(_AFTER_THE_CARDS, self._mark_menu)

    def _follow(self, change: Change) -> None:
        save = self._session.save
        if isinstance(change, Laid):
            self.look_at_daily()
            if not (save.begun or save.rival or self._to_beat.of(save.day)):
                self._board.scope.timer().start(_AFTER_THE_CARDS, self._recall)
        elif isinstance(change, Played) and save.day and save.game.length == 1:
            self.look_at_daily()

    def _mark_menu(self) -> None:
        is_waiting = not is_played(today(self._device), self._results, self._saves)
        self._board.view.set_flags({"daily-waits": "" if is_waiting else None})
        self._next_look.start(seconds_to_midnight(self._device) + 1, self._mark_menu)

    def _recall(self) -> None:
        game, deal = self._session.game, self._session.game.number or 0
        records = deal_records(self._results, range(deal, deal + 1), game.start.rules)
        if deal and (record := records.get(deal)):
            notice = Notice(
                _record_words(record, best_before(self._results, record, assisted=True)),
                rank=Rank.INTRODUCTION,
            )
            self._notices.hold(notice, self._board.scope)


def _record_words(best: Result, helped: int | None) -> str:
    if not best.is_won:
        return _("You have tried this deal, and not won it yet.")
    if best.assisted:
        return _("Won with help; your best is {moves}.").format(moves=best.moves)
    if helped:
        both = _("Won; your best is {moves}, or {helped} with help.")
        return both.format(moves=best.moves, helped=helped)
    return _("Won; your best is {moves}.").format(moves=best.moves)
