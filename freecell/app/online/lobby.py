"""The duel page, and the ways to find an opponent."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from freecell.app.links import PageLink
from freecell.app.online.options import Options
from freecell.engine.deals import deal, fresh_deal
from freecell.engine.position import STANDARD
from freecell.online import search
from freecell.online.computer import ComputerDuel, plan_race
from freecell.online.duel_save import Pairing
from freecell.online.invitations import format_invitation, new_hosting, parse_invitation
from freecell.online.pool import Pool
from freecell.online.search import Search, SearchState
from freecell.player.results import WON
from freecell.player.save import Mode
from freecell.solver.verdicts import Verdict, Winnable
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.screens.duel import duel_record, invitation_card, waiting
from freecell.ui.widgets import button, buttons, icon, row, rows
from freecell.ui.words import DUEL_RULES

if TYPE_CHECKING:
    from freecell.app.app import App
    from freecell.app.online.hub import Online


class Lobby:
    def __init__(self, app: "App", online: "Online") -> None:
        self._app = app
        self._online = online
        self._gateway = online.gateway
        self._store = online.store

    def show(self) -> None:
        app = self._app
        go_back = None
        if unfinished := self._online.duels.unfinished():
            resume = partial(app.dealer.switch_to, unfinished[0])
            go_back = button("main", resume, "Back to your duel")
        online = button("" if go_back else "main", self.play_online, icon("globe"), "Play online")
        options = Options(app, self._online, back=self.show)
        body = (
            node("p.quiet", DUEL_RULES),
            buttons(go_back, online),
            rows(self._friend_row(), self._computer_row()),
            duel_record(app.profile.results.scores(Mode.DUEL, STANDARD).outcomes),
            rows(row("radio-tower", "Online settings", options.show)),
        )
        app.screen.open(Sheet("Duel", body, app.menus.menu))

    def play_online(self) -> None:
        def screen(state: SearchState) -> tuple[Node | None, ...]:
            if trouble := self._gateway.trouble():
                return waiting("", f"{trouble} Still looking…"), rows(self._computer_row())
            if state is SearchState.SEARCHING:
                return (waiting("Looking for an opponent…"),)
            others = rows(self._friend_row(), self._computer_row())
            return waiting("Nobody else is here just now. Still looking…"), others

        self._search("Play online", search.find_anyone, screen)

    def invite(self) -> None:
        """Wait for a friend. The invitation is stored, so it outlives this page."""
        app, gateway, store = self._app, self._gateway, self._store
        link = ""

        def begin(pool: Pool) -> Search:
            nonlocal link
            hosting = store.hosting()
            if not hosting or hosting.has_lapsed(app.device.now()):
                hosting = new_hosting(app.device, pool.crypto)
                store.keep_hosting(hosting)
            store.set_inviting(True)
            app.router.point_at(PageLink.DUEL)
            link = app.sharing.link(f"invite={format_invitation(hosting.invitation)}")
            return search.host(pool, hosting, gateway.key())

        def screen(_: SearchState) -> tuple[Node, ...]:
            assert gateway.kit
            send = partial(app.sharing.share, f"Duel me at FreeCell:\n{link}")
            share = button("main", send, icon("share-2"), "Share the link")
            status = waiting("Waiting for your friend…", gateway.trouble())
            return (invitation_card(link, gateway.kit.qr_code(link), status, share),)

        def end(state: SearchState) -> None:
            store.set_inviting(False)
            if state is SearchState.FOUND:
                store.end_hosting()

        self._search("Play with a friend", begin, screen, end)

    def join(self, code: str) -> None:
        invitation = parse_invitation(code)
        for save in self._online.duels.unfinished():
            duel = self._store.duel(save.id)
            if (
                duel
                and isinstance(duel.opponent, Pairing)
                and duel.opponent.opponent == invitation.host
            ):
                self._app.dealer.switch_to(save)
                return

        def screen(state: SearchState) -> tuple[Node, ...]:
            if state is SearchState.TAKEN:
                taken = node("p", "This duel is taken: someone else answered first.", role="status")
                return taken, rows(self._friend_row(), self._computer_row())
            is_lonely = state is SearchState.LONELY
            text = "Your friend’s invitation is not open. Waiting for them…" if is_lonely else ""
            return (waiting(text or "Joining your friend…", self._gateway.trouble()),)

        def begin(pool: Pool) -> Search:
            return search.join(pool, invitation, self._gateway.key())

        self._search("An invitation", begin, screen, about=f"A friend wants a duel. {DUEL_RULES}")

    def race_computer(self) -> None:
        app = self._app
        number = fresh_deal(app.device.random_below)

        def solved(verdict: Verdict) -> None:
            if not isinstance(verdict, Winnable):
                self.show()
                app.screen.say("The computer is not ready. Try again.")
                return
            scores = app.profile.results.scores(Mode.SOLO, STANDARD)
            games = zip(scores.outcomes, scores.seconds, strict=True)
            times = [seconds for outcome, seconds in games if outcome == WON]
            plan = plan_race(app.device, number, verdict.line, times)
            self._online.duels.begin(ComputerDuel(app.device, plan))

        cancel = app.solver.verdict(deal(number), solved, patience=45, polish=0.1)
        sheet = Sheet("Race the computer", (waiting("The computer is getting ready…"),), self.show)
        app.screen.open(sheet, on_leave=cancel)

    def _search(
        self,
        title: str,
        begin: Callable[[Pool], Search],
        screen: Callable[[SearchState], tuple[Node | None, ...]],
        end: Callable[[SearchState], None] = lambda _: None,
        about: str = "",
    ) -> None:
        """Search for as long as its sheet is open."""
        app, gateway = self._app, self._gateway

        def start() -> None:
            def leave() -> None:
                searching.on_change = lambda: None
                searching.close()
                gateway.let_go(leave)
                end(searching.state)

            def draw() -> None:
                if searching.duel:
                    self._online.duels.begin(searching.duel)
                else:
                    app.screen.open(Sheet(title, screen(searching.state), self.show), leave)

            app.screen.leave()
            searching = begin(gateway.hold(leave, draw))
            searching.on_change = draw
            draw()

        gateway.ask(title, start, back=self.show, about=about)

    def _friend_row(self) -> Node:
        return row("users", "Play with a friend", self.invite)

    def _computer_row(self) -> Node:
        return row("bot", "Race the computer", self.race_computer)
