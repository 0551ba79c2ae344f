"""The three rankings: what an entry in each looks like, and how it is checked.

A score is a whole number, and lower is better. One function writes each kind of entry, and an event
counts only if that function would write the same from the event's content.
"""

from collections.abc import Callable, Generator, Mapping
from datetime import date, timedelta
from typing import NamedTuple, Protocol, TypeAlias

from freecell.engine.cards import suit
from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError
from freecell.engine.lines import move_count, parse_line, replay_line
from freecell.engine.position import Position
from freecell.engine.rules import Move
from freecell.online.events import DAILY, LEADERBOARD, PROTOCOL, Event, Tags
from freecell.online.identity import name_of
from freecell.online.score_tags import ScoreTags

MOST_MOVES = 1990  # in one entry, so that it fits in an event
LONGEST_STREAK = 0xFFF
STREAK_ADDRESS = f"{PROTOCOL}:streak"

_DAY = timedelta(days=1)
_HOUR = 3600
_MOVES_IN_A_STEP = 100


class Calendar(Protocol):
    def deal_for(self, day: date) -> int: ...


class Draft(NamedTuple):
    """An entry before it is signed. It replaces the player's last at the same address."""

    kind: int
    address: str
    topics: list[str]
    content: str

    @property
    def tags(self) -> Tags:
        return (("d", self.address), *(("t", topic) for topic in self.topics))


class Entry(NamedTuple):
    player: str  # their public key
    score: int
    moves: int  # in all the lines that were replayed
    days: int  # won this week, or the length of a streak
    is_claim: bool  # some of those days could not be replayed
    line: str = ""  # on a date's own ranking

    @property
    def name(self) -> str:
        return name_of(self.player)

    def win(self) -> tuple[Move, ...]:
        return parse_line(self.line)


class ClaimedEntry(NamedTuple):
    """What an event's content amounts to, if its lines win."""

    draft: Draft
    entry: Entry
    lines: Mapping[date, str]


Checking: TypeAlias = Generator[None, None, Entry]


class Contest(NamedTuple):
    name: str  # for storing its last table
    kind: int
    tag_sets: list[ScoreTags]
    scores: range  # that an honest entry can have
    read: Callable[[Event], ClaimedEntry]
    calendar: Calendar

    @property
    def address(self) -> str:
        """Where each player's entry is kept."""
        return f"{PROTOCOL}:{self.name}"

    def topics(self, scores: range) -> list[str]:
        return [tag for tag_set in self.tag_sets for tag in tag_set.tags_for(scores)]

    def claimed_score(self, event: Event) -> int | None:
        claims = (tag_set.claimed_score(event) for tag_set in self.tag_sets)
        return next((score for score in claims if score is not None and score in self.scores), None)

    def check(self, event: Event) -> Checking:
        """Replay an entry a little at a time, or raise `BadInputError`. Its signature is apart."""
        draft, entry, lines = self.read(event)
        if (event.kind, event.tags, event.content) != (draft.kind, draft.tags, draft.content):
            raise BadInputError("Its tags do not match its moves.")
        for day, line in lines.items():
            position, step = deal(self.calendar.deal_for(day)), 2 * _MOVES_IN_A_STEP
            for start in range(0, len(line), step):
                position = replay_line(position, line[start : start + step])
                yield
            if not position.is_won:
                raise BadInputError("Its moves do not win.")
        return entry


def kind_at(address: str) -> int:
    return DAILY if address.removeprefix(f"{PROTOCOL}:")[:1].isdecimal() else LEADERBOARD


def daily_contest(day: date, calendar: Calendar) -> Contest:
    def read(event: Event) -> ClaimedEntry:
        line, moves = event.content, move_count(event.content)
        entry = Entry(event.pubkey, moves, moves, days=1, is_claim=False, line=line)
        return ClaimedEntry(daily_draft(day, line), entry, {day: line})

    scores = range(_fewest_moves(deal(calendar.deal_for(day))), MOST_MOVES + 1)
    return Contest(str(day), DAILY, [_daily_tags(day)], scores, read, calendar)


def daily_draft(day: date, line: str) -> Draft:
    return Draft(DAILY, f"{PROTOCOL}:{day}", _daily_tags(day).tags(move_count(line)), line)


def _daily_tags(day: date) -> ScoreTags:
    return ScoreTags(str(day), 3)


def _fewest_moves(start: Position) -> int:
    """Every card goes home, and one that lies on a lower card of its suit must first step aside."""
    return 52 + sum(
        any(suit(under) == suit(card) and under < card for under in column[:depth])
        for column in start.columns
        for depth, card in enumerate(column)
    )


def week_of(day: date) -> list[date]:
    """Return the dates from Monday to Sunday."""
    return [day + _DAY * (weekday - day.weekday()) for weekday in range(7)]


def week_contest(day: date, calendar: Calendar, now: float) -> Contest:
    """Rank the week of `day` by days won, then by their total moves."""
    week = week_of(day)

    def read(event: Event) -> ClaimedEntry:
        pairs = zip(week, event.content.split(","), strict=False)
        lines = {day: line for day, line in pairs if line}
        if not lines or max(lines) > latest_date(now):
            raise BadInputError("It holds no day, or one that is still to come.")
        moves = sum(map(move_count, lines.values()))
        entry = Entry(event.pubkey, _week_score(lines), moves, len(lines), is_claim=False)
        return ClaimedEntry(week_draft(day, lines), entry, lines)

    tag_set = _week_tags(day)
    return Contest(tag_set.name, LEADERBOARD, [tag_set], range(0x7000), read, calendar)


def week_draft(day: date, wins: Mapping[date, str]) -> Draft:
    """If the week's wins are too long for one event, the longest are left out."""
    lines = {each: wins[each] for each in week_of(day) if each in wins}
    while sum(map(move_count, lines.values())) > MOST_MOVES:
        del lines[max(lines, key=lambda each: len(lines[each]))]
    tag_set, content = _week_tags(day), ",".join(lines.get(each, "") for each in week_of(day))
    return Draft(
        LEADERBOARD, f"{PROTOCOL}:{tag_set.name}", tag_set.tags(_week_score(lines)), content
    )


def _week_tags(day: date) -> ScoreTags:
    return ScoreTags(f"week:{week_of(day)[0]}", 4)


def _week_score(lines: Mapping[date, str]) -> int:
    return (7 - len(lines)) * 0x1000 + sum(map(move_count, lines.values()))


def streak_contest(calendar: Calendar, now: float) -> Contest:
    """Rank the streaks that are alive. Only the last day of each can be replayed."""
    last_days = {str(day): day for day in living_streak_ends(now)}

    def read(event: Event) -> ClaimedEntry:
        match event.content.split(","):
            case [day, digits, line] if day in last_days and digits.isdecimal() and len(digits) < 5:
                if 1 <= (days := int(digits)) <= LONGEST_STREAK:
                    score, last = LONGEST_STREAK - days, last_days[day]
                    entry = Entry(event.pubkey, score, move_count(line), days, is_claim=days > 1)
                    return ClaimedEntry(streak_draft(last, days, line), entry, {last: line})
        raise BadInputError("It is not a streak that is alive.")

    tag_sets = [_streak_tags(day) for day in last_days.values()]
    return Contest("streak", LEADERBOARD, tag_sets, range(LONGEST_STREAK), read, calendar)


def streak_draft(last_day: date, days: int, line: str) -> Draft:
    topics = _streak_tags(last_day).tags(LONGEST_STREAK - days)
    return Draft(LEADERBOARD, STREAK_ADDRESS, topics, f"{last_day},{days},{line}")


def _streak_tags(last_day: date) -> ScoreTags:
    return ScoreTags(f"streak:{last_day}", 3)


def latest_date(now: float) -> date:
    """Return the date in the time zone that is furthest ahead."""
    return _date_at(now + 14 * _HOUR)


def living_streak_ends(now: float) -> list[date]:
    """Return the dates that have begun somewhere, and whose next has not ended everywhere."""
    first = _date_at(now - 12 * _HOUR) - _DAY
    return [first + _DAY * later for later in range((latest_date(now) - first).days + 1)]


def _date_at(seconds: float) -> date:
    return date(1970, 1, 1) + _DAY * int(seconds // (24 * _HOUR))
