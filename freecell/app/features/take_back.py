"""The offer to take back New deal or Restart, and what is at stake."""

from functools import cache

from freecell.app.session.recorder import ResultRecorder
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.engine.position import Rules
from freecell.language import _, ngettext
from freecell.player.deal_records import deal_records
from freecell.player.modes import Mode
from freecell.player.results import Results
from freecell.player.save import Save
from freecell.player.statistics import current_run
from freecell.ui.widgets import button
from freecell.ui.words import number


class TakeBackOffer:
    def __init__(
        self,
        session: GameSession,
        games: GameSwitcher,
        recorder: ResultRecorder,
        results: Results,
        notices: Notices,
    ) -> None:
        self._session = session
        self._games = games
        self._recorder = recorder
        self._results = results
        self._run_of = cache(self._run_at_stake)
        results.changed.listen(lambda _results: self._run_of.cache_clear())
        notices.watch(self._offer)

    def _run_at_stake(self, mode: Mode, rules: Rules, deal: int) -> int:
        """Giving up a deal that has been won before ends no run."""
        best = deal_records(self._results, range(deal, deal + 1), rules).get(deal)
        return 0 if best and best.is_won else current_run(self._results, mode, rules)

    def _offer(self) -> Notice | None:
        if not (replaced := self._games.replaced):
            return None
        take_back = button("", self._games.take_back, _("Take back"))
        return Notice(
            self._stake(replaced), (take_back,), Rank.TAKE_BACK, self._session.end_take_back
        )

    def _stake(self, replaced: Save) -> str:
        game = replaced.game
        is_restart = self._session.save.holds_earlier_moves
        if not is_restart and self._recorder.would_lose(replaced):
            run = self._run_of(replaced.mode, game.start.rules, game.number) if game.number else 0
            if run < 2:
                return _("The game that you left will count as a loss.")
            return ngettext(
                "This ends your {count} win in a row.", "This ends your {count} wins in a row.", run
            ).format(count=number(run))
        if not (is_restart or self._recorder.would_end(replaced)):
            return _("The game that you left waits under Unfinished.")
        return _("Your earlier moves are kept until you make a new one.")
