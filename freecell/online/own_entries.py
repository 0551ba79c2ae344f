"""What a relay holds under the player's key, which another device may have put there."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from freecell.online.contests import kind_at
from freecell.online.deletions import addresses_in, deletions_of, marks_in
from freecell.online.events import Event, Filter
from freecell.online.outbox import Outbox, OutboxStore, Progress
from freecell.online.pool import Pool
from freecell.online.relay import Relay
from freecell.timer import Cancel

_LONGEST_PAGE = 100  # some relays keep entries that have been replaced


class Survey(NamedTuple):
    url: str
    addresses: Sequence[str]
    newest: dict[str, Event]  # by address
    deletions: list[Event]  # that name one of the addresses, the newest first
    now: int

    def deleted(self, outbox: Outbox) -> dict[str, Event]:
        """Return the entries that the relay holds although the player has deleted them."""

        def is_deleted(address: str, time: int) -> bool:
            if (until := outbox.deleted_until(address)) is None or time <= until:
                return True
            # A wrong clock can date an entry after the deletion that followed it.
            is_withdrawn = address in outbox.to_delete and address not in outbox.receipts
            return is_withdrawn and time <= outbox.last_signed

        entries = ((at, event) for at, event in self.newest.items() if event.content)
        return {at: event for at, event in entries if is_deleted(at, event.created_at)}

    def enter_in(self, outbox: Outbox) -> None:
        """Take in any better wins, and note which entries the relay has and has not."""
        of_everything = (each.created_at for each in self.deletions if not marks_in(each))
        outbox.note_deleted_elsewhere(next(of_everything, 0))
        for each in reversed(self.deletions):
            if marks := marks_in(each):
                outbox.note_withdrawn_elsewhere(addresses_in(each), each.created_at, marks)
        deleted = self.deleted(outbox)
        held = {at: event.content for at, event in self.newest.items() if at not in deleted}
        for address, content in held.items() if outbox.is_publishing else ():
            outbox.wins.add_entry(address, content, self.now)
        owed = outbox.entries_owed_to(self.url)
        for draft in (each for each in outbox.drafts() if each.address in self.addresses):
            if held.get(draft.address) == draft.content:
                outbox.note_sent(self.url, draft, self.newest[draft.address].created_at)
                outbox.note_entry(self.url, draft, Progress.HELD)
            elif draft not in owed:
                outbox.note_entry(self.url, draft, Progress.WAITING)


def survey(
    pool: Pool,
    relay: Relay,
    player: str,
    addresses: Sequence[str],
    then: Callable[[Survey | None], None],
) -> Cancel:
    """`then` gets None if the relay does not say what it holds."""
    pages: dict[int, list[Event] | None] = {}

    def hear(which: int, page: list[Event] | None) -> None:
        pages[which] = page
        if len(pages) < len(filters):
            return
        if pages[0] is None:
            then(None)
            return
        newest: dict[str, Event] = {}
        for event in pages[0]:
            address = event.tagged("d")[0]
            if address not in newest and event.kind == kind_at(address) and verify(event):
                newest[address] = event
        deletions = [event for event in pages[1] or [] if verify(event)]
        then(Survey(relay.url, addresses, newest, deletions, pool.now()))

    def cancel() -> None:
        for each in cancels:
            each()

    verify, kinds = pool.crypto.verify, sorted(set(map(kind_at, addresses)))
    filters = (
        Filter(kinds, addresses, [player], _LONGEST_PAGE, tag="d"),
        deletions_of(pool, [player], addresses),
    )
    cancels = [relay.fetch_each(each, partial(hear, which)) for which, each in enumerate(filters)]
    return cancel


class OwnEntries(NamedTuple):
    """Lets a `Ranking` say how the player's entry stands, and mend what it finds to be wrong."""

    store: OutboxStore
    on_owed: Callable[[], None] = lambda: None  # a relay turns out to lack something

    def report_owed_to(self, urls: Collection[str]) -> None:
        outbox = self.store.outbox()
        if outbox.has_work and any(each.url in urls for each in outbox.owed()):
            self.on_owed()

    def enter(self, found: Survey) -> bool:
        """Return whether more is owed than was known."""
        known = {each.url: each.entries + each.deletions for each in self.store.outbox().owed()}
        self.store.edit_outbox(found.enter_in)
        owed = self.store.outbox().owed()
        return any(each.entries + each.deletions > known.get(each.url, 0) for each in owed)
