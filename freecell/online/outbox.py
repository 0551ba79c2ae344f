"""What the player wants the relays to hold, and what each relay has said of it.

It needs no connection and no key, so a win made offline can wait here. Whatever a relay has not
confirmed is owed to that relay, whatever the others have said.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeAlias

from freecell.online.contests import STREAK_ADDRESS, Draft, daily_draft, week_draft
from freecell.online.events import digest
from freecell.online.refusals import Refusal, likeliest
from freecell.online.wins import Wins

_RECEIPTS_KEPT = 1000
_MARKS_KEPT = 20  # for each address


class Progress(StrEnum):
    WAITING = "waiting"
    HELD = "held"


Holding: TypeAlias = Progress | Refusal  # how an entry or a deletion stands with a relay
Holdings: TypeAlias = dict[str, Holding]  # by relay


class Receipt(NamedTuple):
    """Any relay that it names may hold some entry at its address, if only an earlier one."""

    fingerprint: str  # of the content that the holdings speak of
    holdings: Holdings


class Withdrawal(NamedTuple):
    """Deletes the entries at one address up to a time, and leaves the player in the rankings."""

    at: int | None  # Unix seconds; None until it is first signed
    marks: tuple[str, ...]  # of the wins that were taken out, for the player's other devices


class Owed(NamedTuple):
    """What one relay has yet to take."""

    url: str
    entries: int
    deletions: int  # entries that it has yet to delete
    refusal: Refusal | None  # if it has refused any of them
    is_listed: bool  # if not, the player has removed it, and only deletions go there


class OutboxStore(Protocol):
    def outbox(self) -> "Outbox": ...
    def edit_outbox(self, change: Callable[["Outbox"], object]) -> None:
        """Make a change on top of what any tab has stored. It may be made again later."""


class Outbox:
    def __init__(self) -> None:
        self.is_publishing = True
        self.wins = Wins()
        self.relays: list[str] = []  # empty until the list has first been loaded
        self.receipts: dict[str, Receipt] = {}  # by address
        self.to_delete: dict[str, Holdings] = {}
        # In Unix seconds. A deletion keeps its date, so that it spares whatever is published later.
        self.deleted_at: int | None = 0  # None until it is first signed
        self.withdrawals: dict[str, Withdrawal] = {}  # by address, since the last deletion
        self.last_signed = 0  # the latest date of an entry that is known to be out

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to send, to delete, or to keep track of."""
        return not (self.wins.lines or self.receipts or self.to_delete)

    @property
    def has_work(self) -> bool:
        """Whether it is worth connecting unasked: a relay that firmly refuses an entry that
        another holds can wait until the next win, or the next look at the rankings."""

        def is_pressing(holdings: Holdings) -> bool:
            return Progress.HELD not in holdings.values() or any(
                each is Progress.WAITING or (isinstance(each, Refusal) and each.may_pass)
                for each in holdings.values()
            )

        return bool(self.to_delete) or any(map(is_pressing, map(self._holdings, self.drafts())))

    def owed(self) -> list[Owed]:
        """Return what waits, for each relay that lacks something."""
        entries, deletions = list(map(self._holdings, self.drafts())), self.to_delete.values()
        owed = []
        for url in dict.fromkeys([*self.relays, *(url for each in deletions for url in each)]):
            lacks = [each[url] for each in entries if each.get(url, Progress.HELD) != Progress.HELD]
            keeps = [each[url] for each in deletions if url in each]
            causes = [each for each in lacks + keeps if isinstance(each, Refusal)]
            if lacks or keeps:
                refusal = likeliest(causes) if causes else None
                owed.append(Owed(url, len(lacks), len(keeps), refusal, url in self.relays))
        return owed

    def holding(self, address: str) -> Holding | None:
        """Return how an entry stands: held if any listed relay has it, refused if none has and
        one has said no, and otherwise waiting. None if there is no such entry to publish."""
        if not (draft := self.draft_at(address)):
            return None
        holdings = self._holdings(draft).values()
        if Progress.HELD in holdings:
            return Progress.HELD
        causes = [each for each in holdings if isinstance(each, Refusal)]
        return likeliest(causes) if causes else Progress.WAITING

    def drafts(self) -> list[Draft]:
        return self.wins.drafts() if self.is_publishing else []

    def draft_at(self, address: str) -> Draft | None:
        return next((draft for draft in self.drafts() if draft.address == address), None)

    def entries_owed_to(self, url: str) -> list[Draft]:
        drafts = self.drafts() if url in self.relays else []
        return [draft for draft in drafts if self._holdings(draft)[url] is not Progress.HELD]

    def deletions_owed_to(self, url: str) -> Holdings:
        """Return them by address. One is held from the relay's answer until it is seen to work."""
        return {address: each[url] for address, each in self.to_delete.items() if url in each}

    def deleted_until(self, address: str) -> int | None:
        """Return the date of the latest deletion of an address, or None if it has none yet."""
        withdrawn_at = self.withdrawals[address].at if address in self.withdrawals else 0
        if self.deleted_at is None or withdrawn_at is None:
            return None
        return max(self.deleted_at, withdrawn_at)

    def set_publishing(self, is_publishing: bool) -> None:
        self.is_publishing = is_publishing

    def use_relays(self, urls: Sequence[str]) -> None:
        if not self.relays:
            # Release 1.0 and backups do not say where entries went. This list is the best guess.
            for each in (*self.to_delete.values(), *(r.holdings for r in self.receipts.values())):
                each.update(dict.fromkeys(urls, Progress.WAITING))
        self.relays = list(urls)

    def delete_everything(self) -> None:
        """Stop publishing, and owe a deletion to each relay that is listed or was written to."""
        for address, receipt in self.receipts.items():
            self.to_delete[address] = self.to_delete.get(address, {}) | receipt.holdings
        for address, holdings in self.to_delete.items():
            self.to_delete[address] = dict.fromkeys([*holdings, *self.relays], Progress.WAITING)
        if self.to_delete:
            self.deleted_at = None
        self.is_publishing, self.wins, self.receipts = False, Wins(), {}
        self.withdrawals = {}

    def withdraw(self, day: date, still_counting: Mapping[date, str]) -> None:
        """Take a deleted win out of the day's, the week's and the streak's rankings.

        `still_counting` has the line of each date's best remaining win. Only that date and the one
        before it are read. Calling it again, or for a win that was never the best, does nothing.
        """
        line, remaining = self.wins.lines.get(day), still_counting.get(day)
        before = self.wins.drafts()
        self.wins.withdraw(day, still_counting)
        after = self.wins.drafts()
        spoiled = {draft.address for draft in before if draft not in after}
        # The relays may hold a win that is no longer here: an old one, or one since bettered.
        entry = daily_draft(day, remaining or "")
        if (receipt := self.receipts.get(entry.address)) and (
            receipt.fingerprint != _fingerprint(entry)
        ):
            spoiled |= {entry.address, week_draft(day, {}).address}
            spoiled |= {STREAK_ADDRESS} if day == self.wins.streak_ends else set()
        marks = (_mark(day, line if line and line != remaining else ""),)
        self._withdraw_entries([at for at in sorted(spoiled) if at in self.receipts], None, marks)

    def give_up_deleting(self, url: str) -> None:
        """For a relay that has gone for good."""
        self.note_deletion(url, self.deletions_owed_to(url), None)

    def note_sent(self, url: str, draft: Draft, signed_at: int) -> None:
        """A refusal stands until the relay answers otherwise."""
        self.note_entry(url, draft, self._holdings(draft).get(url, Progress.WAITING))
        self.last_signed = max(self.last_signed, signed_at)

    def note_entry(self, url: str, draft: Draft, holding: Holding) -> None:
        receipt = self.receipts.get(draft.address, Receipt("", {}))
        if receipt.fingerprint != (fingerprint := _fingerprint(draft)):
            if draft != self.draft_at(draft.address):
                return  # an answer about an entry that has since been bettered, or deleted
            receipt = Receipt(fingerprint, dict.fromkeys(receipt.holdings, Progress.WAITING))
        receipt.holdings[url] = holding
        self.receipts[draft.address] = receipt
        for address in sorted(self.receipts, key=_date_in)[:-_RECEIPTS_KEPT]:
            del self.receipts[address]

    def note_deletion(self, url: str, addresses: Iterable[str], holding: Holding | None) -> None:
        """None says that the relay has done all that it will."""
        for address in addresses:
            if url in (holdings := self.to_delete.get(address, {})):
                if holding:
                    holdings[url] = holding
                else:
                    del holdings[url]
                    if not holdings:
                        del self.to_delete[address]

    def note_deleted_elsewhere(self, at: int) -> None:
        """Follow another device's deletion, unless this one has published since."""
        if self.deleted_at is None or at <= self.deleted_at:
            return
        if self.receipts and self.last_signed <= at:
            self.delete_everything()
        for receipt in self.receipts.values():
            receipt.holdings.update(dict.fromkeys(receipt.holdings, Progress.WAITING))
        self.deleted_at, self.last_signed = at, max(self.last_signed, at)

    def note_withdrawn_elsewhere(
        self, addresses: Iterable[str], at: int, marks: Sequence[str]
    ) -> None:
        """Follow another device's withdrawal, so that no entry of ours brings the win back."""
        known = {address: self.deleted_until(address) for address in addresses}
        if not (
            news := [each for each, until in known.items() if until is not None and until < at]
        ):
            return
        for day, line in [*self.wins.lines.items()]:
            if _mark(day, line) in marks:
                self.wins.withdraw(day, {})
        self._withdraw_entries(news, at, marks)
        self.last_signed = max(self.last_signed, at)

    def _withdraw_entries(
        self, addresses: Iterable[str], at: int | None, marks: Sequence[str]
    ) -> None:
        """A deletion is owed even where a replacement is: readers take a player's best entry."""
        for address in addresses:
            earlier = self.withdrawals.get(address, Withdrawal(0, ())).marks
            kept = tuple(dict.fromkeys([*earlier, *marks]))[-_MARKS_KEPT:]
            self.withdrawals[address] = Withdrawal(at, kept)
            receipt = self.receipts.pop(address, None)
            if receipt or address in self.to_delete:
                sent_to = receipt.holdings if receipt else {}
                urls = [*self.to_delete.get(address, {}), *sent_to, *self.relays]
                self.to_delete[address] = dict.fromkeys(urls, Progress.WAITING)

    def _holdings(self, draft: Draft) -> Holdings:
        receipt = self.receipts.get(draft.address)
        known = receipt.holdings if receipt and receipt.fingerprint == _fingerprint(draft) else {}
        return {url: known.get(url, Progress.WAITING) for url in self.relays}


def _date_in(address: str) -> str:
    """An address ends in its date. The streak's has none, and sorts after them all."""
    return address.rpartition(":")[2]


def _mark(day: date, line: str) -> str:
    return digest(f"{day}:{line}")[:16]


def _fingerprint(draft: Draft) -> str:
    return digest(draft.content)[:16]
