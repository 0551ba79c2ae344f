"""Inviting a friend to a duel, and answering an invitation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from freecell.app.features.duel.ledger import Ledger
from freecell.app.features.duel.races import Races
from freecell.app.features.duel.screens import duel_summary, invitation_card
from freecell.app.features.duel.searching import Body, Searching
from freecell.app.ports import Device
from freecell.app.routes import Go, Screen, StoredGame
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.app.services.sharing import Sharing
from freecell.app.shell.address import AddressBar
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.language import _
from freecell.online import search
from freecell.online.duel_save import Pairing
from freecell.online.invitations import (
    Claim,
    Invitation,
    format_invitation,
    new_hosting,
    parse_invitation,
)
from freecell.online.search import Search, SearchState
from freecell.online.timing import new_nonce
from freecell.online.withdrawal import withdraw_invitation
from freecell.player.duel_results import PastDuel
from freecell.player.online_store import OnlineStore
from freecell.scope import Scope
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import button, buttons, icon, waiting
from freecell.ui.words import duel_rules, sentences


@dataclass
class Invitations:
    races: Races
    ledger: Ledger
    searching: Searching
    dialogs: Dialogs
    address: AddressBar
    relays: RelayAccess
    sharing: Sharing
    store: OnlineStore
    device: Device
    go: Go
    _tab: str = field(init=False)
    _hosting: tuple[Dialog, Search] | None = None

    def __post_init__(self) -> None:
        self._tab = new_nonce(self.device)

    def invite(self) -> None:
        self.relays.ask(Agreement.DUELS, _("Play with a friend"), self.searching.back, self._host)

    def set_visible(self, is_visible: bool) -> None:
        """The tab that the player is looking at is the one to take the duel, and no other."""
        if self._hosting and self._hosting[0].is_open:
            if is_visible:
                self._take()
            self._hosting[1].set_held(not is_visible)

    def withdraw(self) -> None:
        """Nobody hosts it from now on. If the relays can be reached, its guest is told so."""

        def tell_guests(is_loaded: bool) -> None:
            if is_loaded and hosting:
                scope.own(withdraw_invitation(self.relays.hold(scope), hosting, scope.close))

        hosting, scope = self.store.hosting(), Scope(self.device)
        self.store.end_hosting()
        if self.relays.has(Agreement.DUELS):
            self.relays.load(scope, tell_guests)
        self.go(Screen.DUEL)

    def _take(self) -> None:
        self.store.take_invitation(self._tab)

    def join(self, code: str) -> None:
        """Answer an invitation, unless the player has already had its duel, on either side."""
        invitation, title = parse_invitation(code), _("An invitation")
        for save in self.races.unsettled():
            duel = self.ledger.duels.read(save.id)
            pairing = duel.opponent if duel else None
            if isinstance(pairing, Pairing) and invitation.host in (
                pairing.opponent,
                pairing.key.public,
            ):
                self.go(StoredGame(save.id))
                return

        def go_on(past: PastDuel | None) -> None:
            if dialog.is_open and past:
                dialog.show(
                    Sheet(title, (self._summary(past), self._way_on()), self.searching.back)
                )
            elif dialog.is_open:
                self._answer(invitation, title)

        dialog = self.dialogs.open(Sheet(title, (waiting(_("Loading…")),), self.searching.back))
        self.ledger.duels.find_by_key(invitation.host, go_on)

    def _summary(self, past: PastDuel) -> Node:
        if not past.ending:
            return _status(_("You have already played this duel."))
        return duel_summary(self.ledger.name_in(past), past.ending, past.mine, past.theirs)

    def _answer(self, invitation: Invitation, title: str) -> None:
        hosting = self.store.hosting()
        is_own = hosting and hosting.invitation == invitation
        # While another tab hosts it, two windows may want to race each other.
        if is_own and not self.store.is_invitation_elsewhere(self._tab):
            self.invite()
            return

        def body(state: SearchState) -> Body:
            if state is SearchState.TAKEN:
                return _status(_("Someone else took this duel first.")), self._way_on()
            if state is SearchState.WITHDRAWN:
                return _status(_("Your friend has withdrawn this invitation.")), self._way_on()
            if state is SearchState.EXPIRED:
                expired = _("This invitation has expired. Ask for a new one.")
                return _status(expired), self._way_on()
            if state is SearchState.LONELY and is_own:
                own = _("This is your own invitation. Send it to a friend.")
                return _offer(own, _("Wait here instead"), self.invite)
            if state is not SearchState.LONELY:
                text = _("Joining your friend…")
            elif invitation.expires_at:
                text = _("Waiting for your friend to open their invitation again…")
            else:
                text = _("Still waiting. The invitation may have expired.")
            return (waiting(text, self.relays.trouble()),)

        def start(dialog: Dialog) -> None:
            begin = partial(search.join, invitation=invitation, player=self.relays.key())
            self.searching.run(dialog, title, begin, body)

        about = sentences(_("A friend wants a duel."), duel_rules())
        self.relays.ask(Agreement.DUELS, title, self.searching.back, start, about)

    def _host(self, dialog: Dialog) -> None:
        """Wait for a friend. The invitation is stored, so it outlives this page."""
        store, relays, hosting = self.store, self.relays, self.store.hosting()
        if not hosting or hosting.has_lapsed(self.device.now()):
            clock_error = relays.ports.network.clock_error()
            hosting = new_hosting(self.device, relays.ports.crypto, clock_error)
            store.keep_hosting(hosting)
        link = self.sharing.link(f"invite={format_invitation(hosting.invitation)}")
        code = relays.ports.qr_code(link)

        def body(state: SearchState) -> Body:
            if state is SearchState.ELSEWHERE:
                elsewhere = _("This invitation is open in another tab.")
                return _offer(elsewhere, _("Wait here instead"), self._take)
            if state is SearchState.TAKEN:
                taken = _("This invitation ended in another tab.")
                return _offer(taken, _("Make a new invitation"), self.invite)
            if state is SearchState.EXPIRED:
                return _offer(
                    _("This invitation has expired."), _("Make a new invitation"), self.invite
                )
            send = partial(self.sharing.share, _("Duel me at FreeCell:"), link)
            share = button("main", send, icon("share-2"), _("Share the link"))
            status = waiting(_("Waiting for your friend…"), relays.trouble())
            return (invitation_card(link, code, status, share),)

        def claim() -> Claim:
            if self.device.is_visible() and not store.is_invitation_taken():
                self._take()  # the tab that had it has let it go
            return store.claim(hosting, self._tab)

        def end() -> None:
            store.release_invitation(self._tab)
            if searching.state is SearchState.FOUND:
                store.end_hosting()

        dialog.outlasts_cover = True
        if self.device.is_visible():
            self._take()
        self.address.point_at("duel")
        begin = partial(search.host, hosting=hosting, player=relays.key(), claim=claim)
        searching = self.searching.run(dialog, _("Play with a friend"), begin, body)
        dialog.own(end)
        self._hosting = dialog, searching
        searching.set_held(not self.device.is_visible())

    def _way_on(self) -> Node:
        return buttons(button("main", partial(self.go, Screen.DUEL), _("New duel")))


def _offer(text: str, title: str, press: Callable[[], None]) -> Body:
    return _status(text), buttons(button("main", press, title))


def _status(text: str) -> Node:
    return node("p", text, role="status")
