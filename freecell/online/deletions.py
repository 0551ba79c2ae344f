"""An author's request to delete entries (NIP-09), and finding such requests."""

import re
from collections.abc import Callable, Collection, Iterable

from freecell.online.contests import kind_at
from freecell.online.events import DELETION, FURTHEST_AHEAD, PROTOCOL, Event, Filter, Tags
from freecell.online.pool import Pool
from freecell.online.relay import Relay
from freecell.online.standings import TOP, Standings
from freecell.online.timing import Chore
from freecell.timer import Cancel

_LONGEST_PAGE = 200
_MOST_MARKS = 200  # so that they fit in an event
_MARK = re.compile("[0-9a-f]{16}")
_ADDRESS = re.compile(f"{PROTOCOL}:[a-z0-9:-]{{1,30}}")


def deletion_tags(author: str, addresses: Collection[str], events: Iterable[Event]) -> Tags:
    """By address and by id: some relays understand only one."""
    return (
        *(("a", _coordinate(author, address)) for address in addresses),
        *(("e", event.id) for event in events),
        *dict.fromkeys(("k", str(kind_at(address))) for address in addresses),
    )


def deletion_content(marks: Iterable[str]) -> str:
    """The deletion of everything is empty. A withdrawal names the wins that it takes out."""
    return ",".join([*dict.fromkeys(marks)][-_MOST_MARKS:])


def marks_in(deletion: Event) -> list[str]:
    return [each for each in deletion.content.split(",") if _MARK.fullmatch(each)]


def addresses_in(deletion: Event) -> list[str]:
    addresses = (coordinate.split(":", 2)[-1] for coordinate in deletion.tagged("a"))
    return [each for each in addresses if _ADDRESS.fullmatch(each) and names(deletion, each)]


def deletions_of(pool: Pool, authors: Collection[str], addresses: Collection[str]) -> Filter:
    """One from a clock that was far ahead is left out, or it would hide entries made since."""
    coordinates = [_coordinate(author, address) for author in authors for address in addresses]
    return Filter([DELETION], coordinates, authors, _LONGEST_PAGE, pool.now() + FURTHEST_AHEAD, "a")


def deletions_of_kind(kind: int, authors: Collection[str]) -> Filter:
    """Match every deletion of this sort of entry, whichever ranking it was in."""
    return Filter([DELETION], [str(kind)], authors, tag="k")


def names(deletion: Event, address: str) -> bool:
    return _coordinate(deletion.pubkey, address) in deletion.tagged("a")


def _coordinate(author: str, address: str) -> str:
    return f"{kind_at(address)}:{author}:{address}"


class DeletionsQuery:
    """Asks one relay whether the ranked players have deleted entries that another still serves."""

    def __init__(
        self, pool: Pool, relay: Relay, standings: Standings, on_progress: Callable[[], None]
    ) -> None:
        self.is_asking = False
        self._pool, self._relay, self._standings = pool, relay, standings
        self._on_progress = on_progress
        self._asked: set[str] = set()
        self._has_ended = False
        self._cancel: Cancel = lambda: None

    def catch_up(self) -> None:
        """Ask about the players who have been ranked since the last time."""
        ranked = (entry.player for _, entry in self._standings.entries)
        players = [player for player in ranked if player not in self._asked][:TOP]
        if players and not (self.is_asking or self._has_ended):
            self._asked.update(players)
            self.is_asking = True
            asked = deletions_of(self._pool, players, [self._standings.contest.address])
            self._cancel = self._relay.fetch_each(
                asked, lambda page: self._pool.chores.add(self._read(page))
            )

    def start_over(self) -> None:
        self._cancel()
        self._asked.clear()
        self.is_asking = self._has_ended = False

    def stop(self) -> None:
        self._has_ended = True
        self._cancel()

    def _read(self, page: list[Event] | None) -> Chore:
        for event in page or []:
            if names(event, self._standings.contest.address):
                self._standings.honour(event)
                yield
        self.is_asking = False
        if not self._has_ended:
            self._has_ended = page is None
            self.catch_up()
            self._on_progress()
