"""The wins that a player has in the rankings, and the entries that they make.

Adding to them never makes an entry worse, so two devices with one key can pool theirs in any order.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta

from freecell.engine.errors import BadInputError
from freecell.engine.lines import move_count, parse_line
from freecell.online.contests import (
    LONGEST_STREAK,
    MOST_MOVES,
    Draft,
    daily_draft,
    latest_date,
    living_streak_ends,
    streak_draft,
    week_draft,
    week_of,
)

_WEEKS_KEPT = 8


class Wins:
    def __init__(self) -> None:
        self.lines: dict[date, str] = {}
        self.streak = 0  # in days
        self.streak_ends: date | None = None

    def add(self, day: date, line: str) -> None:
        """Keep an unassisted win that was made in time, unless a better one is here already."""
        if move_count(line) > MOST_MOVES:
            return
        self.lines[day] = min(self.lines.get(day, line), line, key=lambda each: (len(each), each))
        # Whole weeks, or what is left of one would replace its entry.
        oldest = sorted(set(map(_monday, self.lines)))[-_WEEKS_KEPT:][0]
        self.drop([each for each in self.lines if _monday(each) < oldest])

    def add_streak(self, last_day: date, days: int, now: float) -> None:
        """Join it to the streak that is here if the two touch, or else keep the better."""
        streaks = [(last_day, days)]
        if self.streak_ends:
            (early, early_days), (late, late_days) = streaks = sorted(
                [*streaks, (self.streak_ends, self.streak)]
            )
            if (apart := (late - early).days) <= late_days:
                streaks = [(late, max(late_days, early_days + apart))]
        alive = living_streak_ends(now)
        self.streak_ends, days = max(streaks, key=lambda s: (s[0] in alive and s[1], s[0]))
        self.streak = min(days, LONGEST_STREAK)

    def add_entry(self, address: str, content: str, now: float) -> None:
        """Take in the wins of an entry that the player's own key has signed."""
        with suppress(BadInputError, ValueError, OverflowError):
            match address.split(":")[1:], content.split(","):
                case ["streak"], [day, days, line] if int(days) > 0:
                    if self._add_if_begun(last_day := date.fromisoformat(day), line, now):
                        self.add_streak(last_day, int(days), now)
                case ["week", monday], lines:
                    for each, line in zip(week_of(date.fromisoformat(monday)), lines, strict=True):
                        self._add_if_begun(each, line, now)
                case [day], [line]:
                    self._add_if_begun(date.fromisoformat(day), line, now)

    def drop(self, days: Iterable[date]) -> None:
        for day in days:
            self.lines.pop(day, None)
            if day == self.streak_ends:
                self.streak, self.streak_ends = 0, None

    def withdraw(self, day: date, still_counting: Mapping[date, str]) -> None:
        """Put the date's best remaining win in place of its line, or leave a gap in the streak."""
        if self.lines.pop(day, None) and day in still_counting:
            self.add(day, still_counting[day])
        ends = self.streak_ends
        if not ends or (ends - day).days not in range(self.streak):
            return
        if day < ends:
            self.streak = self.streak if day in still_counting else (ends - day).days
        elif day not in self.lines:
            self.streak, self.streak_ends = self.streak - 1, (eve := day - timedelta(1))
            if self.streak and eve in still_counting:
                self.add(eve, still_counting[eve])
            if not (self.streak and eve in self.lines):
                self.streak, self.streak_ends = 0, None

    def drafts(self) -> list[Draft]:
        """Return every entry, the latest date's first."""
        drafts, weeks = [], set()
        for day, line in sorted(self.lines.items(), reverse=True):
            drafts.append(daily_draft(day, line))
            if _monday(day) not in weeks:
                weeks.add(_monday(day))
                drafts.append(week_draft(day, self.lines))
            if day == self.streak_ends:
                drafts.append(streak_draft(day, self.streak, line))
        return drafts

    def _add_if_begun(self, day: date, line: str, now: float) -> bool:
        """A date that has not begun was won by a wrong clock, and would hide the true streak."""
        has_begun = day <= latest_date(now) or day in self.lines
        if is_sound := has_begun and bool(parse_line(line)):
            self.add(day, line)
        return is_sound


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
