"""The rankings page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from freecell.app.features.rankings.fetch import Fetch
from freecell.app.features.rankings.screens import Choice, choosers, is_sparse, ranking_table
from freecell.app.ports import Device
from freecell.app.routes import Go, OnlineSettings, Period, Rankings, Screen, ShareDaily, Watch
from freecell.app.services.calendar import today
from freecell.app.services.opinions import Opinions
from freecell.app.services.publishing import Publishing
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.app.shell.dialogs import Dialog
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.language import _
from freecell.online.contests import Entry
from freecell.player.dailies import best_win
from freecell.player.daily import deal_for
from freecell.player.online_store import OnlineStore
from freecell.player.results import Results
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import button, buttons, icon, quiet, row, rows


@dataclass
class RankingsPage:
    relays: RelayAccess
    publishing: Publishing
    store: OnlineStore
    results: Results
    opinions: Opinions
    device: Device
    go: Go
    among_friends: bool = False

    def show(self, route: Rankings) -> None:
        choice = Choice(
            route.period, route.day or today(self.device), route.among_friends or self.among_friends
        )
        self.relays.ask(
            Agreement.RANKINGS, _("Rankings"), self._back, partial(self._choose, choice=choice)
        )

    def _back(self) -> None:
        self.go(Screen.DAILY)

    def _choose(self, dialog: Dialog, choice: Choice) -> None:
        scope, self.among_friends = dialog.child(), choice.among_friends
        pars: Sequence[int] | None = None
        wants_par = choice.period is Period.DAY

        def choose_another(other: Choice) -> None:
            scope.close()
            self._choose(dialog, other)

        def learn_pars(found: Sequence[int]) -> None:
            nonlocal pars
            pars = found
            draw()

        def toggle(player: str) -> None:
            self.store.following.toggle(player)
            draw()

        def draw() -> None:
            nonlocal wants_par
            leaderboard, status = fetch.to_show()
            player, watch = fetch.player, partial(self._watch, choice)
            following, is_few = self.store.following, is_sparse(leaderboard, choice)
            retry = button("", partial(choose_another, choice), _("Try again"))
            rest = (
                self._invitation(choice.day) if is_few and not status else None,
                self._absence(choice, partial(choose_another, choice)),
                buttons(retry if fetch.has_failed else None),
                *self._foot(choice),
            )
            spread = node(
                "div.standings.spread",
                choosers(choice, today(self.device), choose_another),
                ranking_table(leaderboard, choice, player, pars, status, following, watch, toggle),
                node("div", *rest),
            )
            dialog.show(Sheet(_("Rankings"), (spread,), self._back))
            # Only now, so that the solver does not slow the checking of entries.
            if wants_par and not fetch.is_loading:
                wants_par = False
                self.opinions.find_pars(scope, Game.numbered(deal_for(choice.day)), learn_pars)

        fetch = Fetch(
            scope, choice, self.relays, self.store, self.device, draw, self.publishing.send
        )
        self.publishing.send()
        draw()

    def _invitation(self, day: date) -> Node:
        def share() -> None:
            self.go(ShareDaily(day, best_win(self.results, day)))

        return buttons(button("", share, icon("share-2"), _("Invite a friend")))

    def _absence(self, choice: Choice, draw_again: Callable[[], None]) -> Node | None:
        """Say why the player, or their win of this date, is not here."""

        def join() -> None:
            self.publishing.set_publishing(True)
            draw_again()

        if not self.relays.is_ranked:
            left = node("p", _("You have left the rankings."))
            return node("div.rescue", left, buttons(button("", join, _("Join again"))))
        played = self.results.of_day(choice.day) if choice.period is Period.DAY else ()
        wins = [result for result in played if result.is_won]
        best = min(wins, key=lambda win: (win.moves, win.flaws), default=None)
        if best and best.is_late:
            text = _("Your win in {moves} came too late to be ranked.")
        elif best and best.assisted:
            text = _("Your win in {moves} was with help, so it is not ranked.")
        else:
            return None
        return quiet(text.format(moves=best.moves))

    def _foot(self, choice: Choice) -> tuple[Node | None, ...]:
        is_alone = choice.among_friends and not self.store.following.players()
        note = _("You follow nobody yet. Use the button beside a name.")
        settings = OnlineSettings(back=Rankings(choice.day, choice.period))
        return quiet(note if is_alone else ""), rows(
            row("circle-question-mark", _("How it works"), self.relays.show_details),
            row("radio-tower", _("Online settings"), partial(self.go, settings)),
        )

    def _watch(self, choice: Choice, entry: Entry) -> None:
        number = deal_for(choice.day)
        game = Game.of_line(deal(number), number, entry.win())
        self.go(
            Watch(
                self.store.following.name_of(entry.player),
                game,
                is_own=entry.player == self.relays.key().public,
                back=Rankings(choice.day, choice.period),
            )
        )
