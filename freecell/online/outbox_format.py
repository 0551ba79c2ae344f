"""The outbox as it is stored."""

import re
from datetime import date

from freecell.documents import (
    Document,
    checked,
    field,
    hexadecimal,
    items,
    read_document,
    write_json,
    wrong,
)
from freecell.engine.errors import BadInputError
from freecell.language import _
from freecell.online.contests import LONGEST_STREAK, week_of
from freecell.online.outbox import Holding, Holdings, Outbox, Progress, Receipt, Withdrawal
from freecell.online.refusals import Refusal
from freecell.online.relay_list import parse_relay
from freecell.online.wins import Wins

VERSION = 3

_LONGEST_OUTBOX = 1_000_000
_ADDRESS = re.compile("[a-z0-9:-]{1,40}")
_LINE = re.compile("(?:[1-8a-d][1-8a-dh])+")
# A thousand addresses each have a letter for every relay, in the order of `known`.
_ABSENT = "-"
_LETTERS: dict[Holding, str] = {
    Progress.WAITING: "w",
    Progress.HELD: "h",
    **{refusal: refusal[0].upper() for refusal in Refusal},
}
_HOLDINGS = {letter: holding for holding, letter in _LETTERS.items()}


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def format_outbox(outbox: Outbox) -> str:
    wins, receipts = outbox.wins, outbox.receipts
    every = (*(receipt.holdings for receipt in receipts.values()), *outbox.to_delete.values())
    known = sorted(set[str]().union(*every))

    def letters(holdings: Holdings) -> str:
        return "".join([_LETTERS[holdings[url]] if url in holdings else _ABSENT for url in known])

    return write_json(
        {
            "version": VERSION,
            "is_publishing": outbox.is_publishing,
            "wins": {str(day): line for day, line in wins.lines.items()},
            "streak": wins.streak,
            "streak_ends": str(wins.streak_ends or ""),
            "relays": outbox.relays,
            "known": known,
            "receipts": {at: [r.fingerprint, letters(r.holdings)] for at, r in receipts.items()},
            "to_delete": {at: letters(holdings) for at, holdings in outbox.to_delete.items()},
            "deleted_at": outbox.deleted_at,
            "withdrawals": outbox.withdrawals,
            "last_signed": outbox.last_signed,
        }
    )


def parse_outbox(text: str) -> Outbox:
    fields, outbox = read_document(text, version=VERSION, longest=_LONGEST_OUTBOX), Outbox()
    known = _relays(fields, "known")

    def holdings(value: object) -> Holdings:
        letters = checked(value, str)
        if len(letters) != len(known) or letters.strip(_ABSENT + "".join(_HOLDINGS)):
            raise wrong()
        pairs = zip(known, letters, strict=True)
        return {url: _HOLDINGS[letter] for url, letter in pairs if letter != _ABSENT}

    outbox.is_publishing = field(fields, "is_publishing", bool)
    outbox.wins = _wins(fields)
    outbox.relays = _relays(fields, "relays")
    for address, receipt in _by_address(fields, "receipts").items():
        fingerprint, letters = items(receipt, 2)
        outbox.receipts[address] = Receipt(hexadecimal(fingerprint, 16), holdings(letters))
    outbox.to_delete = {at: holdings(each) for at, each in _by_address(fields, "to_delete").items()}
    is_dated = fields.get("deleted_at") is not None
    outbox.deleted_at = field(fields, "deleted_at", int) if is_dated else None
    withdrawals = _by_address(fields, "withdrawals").items()
    outbox.withdrawals = {address: _withdrawal(each) for address, each in withdrawals}
    outbox.last_signed = field(fields, "last_signed", int)
    return outbox


def _withdrawal(value: object) -> Withdrawal:
    at, marks = items(value, 2)
    return Withdrawal(
        None if at is None else checked(at, int),
        tuple(hexadecimal(mark, 16) for mark in checked(marks, list)),
    )


def _wins(fields: Document) -> Wins:
    wins = Wins()
    for day, line in field(fields, "wins", dict).items():
        if not _LINE.fullmatch(checked(line, str)):
            raise BadInputError(_("It holds something other than moves."))
        wins.add(_date(day), line)
    if ends := field(fields, "streak_ends", str):
        wins.streak_ends = _date(ends)
        wins.streak = min(max(field(fields, "streak", int), 1), LONGEST_STREAK)
    return wins


def _date(text: str) -> date:
    try:
        return week_of(day := date.fromisoformat(text))[day.weekday()]
    except (ValueError, OverflowError):
        raise wrong() from None


def _relays(fields: Document, name: str) -> list[str]:
    return [parse_relay(checked(url, str)) for url in field(fields, name, list)]


def _by_address(fields: Document, name: str) -> Document:
    if not all(map(_ADDRESS.fullmatch, found := field(fields, name, dict))):
        raise wrong(name)
    return found
