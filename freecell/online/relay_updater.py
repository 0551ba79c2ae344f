"""Brings one relay into line with the outbox.

It looks before every write, so as not to replace a better entry from another device. It looks again
afterwards, since a relay also says yes to what it does not keep. An entry that outlives its
deletion is replaced with a blank.
"""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from freecell.online.contests import Draft
from freecell.online.deletions import deletion_content, deletion_tags
from freecell.online.events import DELETION, Event
from freecell.online.frames import Answer, Answered
from freecell.online.outbox import Holding, Outbox, OutboxStore, Progress
from freecell.online.own_entries import Survey, survey
from freecell.online.pool import Pool
from freecell.online.refusals import Refusal
from freecell.online.relay import ROUTINE_GAP, RelayState
from freecell.online.signer import Signer
from freecell.timer import Cancel, Timer

_BATCH = 3  # a win's three entries go together; a backlog then averages the routine pace
_TRIES = 3
_ADDRESSES_AT_ONCE = 20


class _Write(NamedTuple):
    event: Event
    addresses: Collection[str]
    note: Callable[[Holding, Outbox], None] | None  # enters the answer, where that says enough


class RelayUpdater:
    """Call `go_on` after each `on_change`, and when the relay comes up."""

    def __init__(
        self,
        pool: Pool,
        url: str,
        signer: Signer,
        store: OutboxStore,
        on_change: Callable[[], None],
    ) -> None:
        self._relay, self._give_back = pool.borrow(url)
        self._pool, self._url, self._signer, self._store = pool, url, signer, store
        self._on_change = on_change
        self._looking: Cancel | None = None
        self._unanswered: dict[str, _Write] = {}  # by event id
        self._tries: Counter[str] = Counter()  # by address
        self._tried: set[str] = set()  # since the last pause
        self._accepted: dict[str, str] = {}  # content by address, still to be seen there
        self._writes_left = _BATCH
        self._pause = Timer(pool.device)

    def is_busy(self, outbox: Outbox) -> bool:
        """Whether the relay may yet take something, if it is given time."""
        is_hopeful = self._relay.state in (RelayState.CONNECTING, RelayState.UP)
        return is_hopeful and bool(self._looking or self._unanswered or self._still_to_try(outbox))

    def start(self) -> None:
        self._tries.clear()
        self._tried, self._writes_left = set(), _BATCH
        self.go_on()

    def go_on(self) -> None:
        if self._looking or self._unanswered or self._relay.state is not RelayState.UP:
            return
        owed = self._still_to_try(self._store.outbox()) if self._writes_left else []
        untried = [address for address in owed if address not in self._tried]
        if addresses := list(dict.fromkeys([*self._accepted, *untried]))[:_ADDRESSES_AT_ONCE]:
            then = partial(self._act, addresses)
            self._looking = survey(self._pool, self._relay, self._signer.player, addresses, then)

    def hear(self, answered: Answered) -> None:
        if not (write := self._unanswered.pop(answered.event_id, None)):
            return
        is_accepted = answered.answer is Answer.ACCEPTED
        holding = Progress.HELD if is_accepted else answered.refusal or Progress.WAITING

        def enter(outbox: Outbox) -> None:
            if write.note:
                write.note(holding, outbox)
            if answered.answer is Answer.KEEP_OUT:
                for draft in outbox.entries_owed_to(self._url):
                    outbox.note_entry(self._url, draft, holding)

        if not is_accepted or write.event.kind == DELETION:  # an entry is held once it is seen
            self._store.edit_outbox(enter)
        for address in write.addresses if is_accepted else ():
            self._accepted[address] = write.event.content
            if write.event.kind == DELETION:  # what follows it is a new task
                self._tried.discard(address)
                del self._tries[address]
        self._on_change()

    def close(self) -> None:
        if self._looking:
            self._looking()
        self._pause.stop()
        self._give_back()

    def _still_to_try(self, outbox: Outbox) -> list[str]:
        entries = (draft.address for draft in outbox.entries_owed_to(self._url))
        addresses = dict.fromkeys([*outbox.deletions_owed_to(self._url), *entries])
        return [address for address in addresses if self._tries[address] < _TRIES]

    def _act(self, addresses: list[str], found: Survey | None) -> None:
        self._looking = None
        accepted = {at: self._accepted.pop(at) for at in addresses if at in self._accepted}
        if found:
            self._signer.date_deletion()
            self._store.edit_outbox(found.enter_in)
            self._note_dropped(accepted)
            due = [at for at in addresses if at not in self._tried and self._tries[at] < _TRIES]
            self._delete(found, due)
            self._publish(found, due)
        else:
            self._count_try(addresses)
        self._on_change()

    def _note_dropped(self, accepted: dict[str, str]) -> None:
        """A relay that says yes at every try, and never has the entry, is refusing it."""

        def note(draft: Draft, outbox: Outbox) -> None:
            outbox.note_entry(self._url, draft, Refusal.OTHER)

        for draft in self._store.outbox().entries_owed_to(self._url) if accepted else ():
            if (
                accepted.get(draft.address) == draft.content
                and self._tries[draft.address] >= _TRIES
            ):
                self._store.edit_outbox(partial(note, draft))

    def _delete(self, found: Survey, due: list[str]) -> None:
        outbox, url = self._store.outbox(), self._url
        owed, left = outbox.deletions_owed_to(url), found.deleted(outbox)
        times = {address: outbox.deleted_until(address) or 0 for address in owed}
        unasked = [at for at in due if owed.get(at, Progress.HELD) != Progress.HELD]
        # One event has one date, and either withdraws wins or deletes everything.
        sorts = {at: (times[at], at in outbox.withdrawals) for at in unasked}
        unasked = [at for at in unasked if sorts[at] == sorts[unasked[0]]]
        asked = [at for at in found.addresses if owed.get(at) is Progress.HELD]

        def still_owed(addresses: Collection[str], outbox: Outbox) -> list[str]:
            """An address that has been deleted again since is owed the newer deletion."""
            return [at for at in addresses if outbox.deleted_until(at) == times[at]]

        def note_gone(addresses: Collection[str], outbox: Outbox) -> None:
            gone = [at for at in still_owed(addresses, outbox) if at not in left]
            outbox.note_deletion(url, gone, None)

        def note_answer(holding: Holding, outbox: Outbox) -> None:
            outbox.note_deletion(url, still_owed(unasked, outbox), holding)
            if isinstance(holding, Refusal):
                note_gone(unasked, outbox)  # what it does not hold, it need not agree to delete

        withdrawals = [outbox.withdrawals[at] for at in unasked if at in outbox.withdrawals]
        if asked:
            self._store.edit_outbox(partial(note_gone, asked))
        if unasked and self._writes_left:
            events = [left[address] for address in unasked if address in left]
            tags = deletion_tags(self._signer.player, unasked, events)
            content = deletion_content(mark for each in withdrawals for mark in each.marks)
            deletion = self._signer.dated(times[unasked[0]], DELETION, tags, content)
            self._write(_Write(deletion, unasked, note_answer))
        for address in [at for at in asked if at in left and at in due][: self._writes_left]:
            later, kind = max(times[address], left[address].created_at + 1), left[address].kind
            self._write(_Write(self._signer.dated(later, kind, (("d", address),)), [address], None))

    def _publish(self, found: Survey, due: list[str]) -> None:
        outbox, url = self._store.outbox(), self._url
        deleting = found.deleted(outbox)
        owed = [draft for draft in outbox.entries_owed_to(url) if draft.address in due]

        def note_sent(outbox: Outbox) -> None:
            for draft, event in signed:
                outbox.note_sent(url, draft, event.created_at)

        def note_refusal(draft: Draft, holding: Holding, outbox: Outbox) -> None:
            if draft in outbox.entries_owed_to(url):
                outbox.note_entry(url, draft, holding)

        signed: list[tuple[Draft, Event]] = []
        for draft in owed[: self._writes_left]:
            replaced = found.newest.get(draft.address)
            # A blank may just have gone, a second later than what it replaces.
            after = replaced.created_at + (draft.address in deleting) if replaced else 0
            after = max(after, outbox.deleted_until(draft.address) or 0)
            signed.append((draft, self._signer.entry(draft, after)))
        if signed:
            self._store.edit_outbox(note_sent)  # first: a relay may take one, and its yes be lost
        for draft, event in signed:
            self._write(_Write(event, [draft.address], partial(note_refusal, draft)))

    def _write(self, write: _Write) -> None:
        self._count_try(write.addresses)
        self._writes_left -= 1
        if self._relay.write(write.event):
            self._unanswered[write.event.id] = write

    def _count_try(self, addresses: Collection[str]) -> None:
        self._tries.update(addresses)
        self._tried.update(addresses)
        self._pause.start(_BATCH * ROUTINE_GAP, self._end_pause)

    def _end_pause(self) -> None:
        self._unanswered, self._tried, self._writes_left = {}, set(), _BATCH
        self._on_change()
