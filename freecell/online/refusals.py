"""Why a relay refuses an event. Only a reason's prefix is standard, so the rest is a guess."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum


class Refusal(StrEnum):
    CLOCK = "clock"  # the event's time is too far from the relay's
    RATE = "rate"  # too many, too quickly
    WORK = "work"  # it wants proof of work
    MEMBERS = "members"  # it wants payment, or a sign-in
    FAULT = "fault"  # it is out of order
    OTHER = "other"

    @property
    def may_pass(self) -> bool:
        """Whether the same event could well be taken a little later."""
        return self in (Refusal.CLOCK, Refusal.RATE, Refusal.FAULT)


_SIGNS = {
    Refusal.RATE: "rate.?limit(ed| exceeded)|slow down|too fast",
    Refusal.WORK: "^pow:",
    Refusal.CLOCK: "created.at|creation date|timestamp|too old|future|event (is )?expired",
    Refusal.MEMBERS: "^auth-required:|^restricted:|pay|paid|admitted|member|(white|allow).?list",
    Refusal.FAULT: "^(write )?error:",
}


def refusal_in(reason: str) -> Refusal:
    found = (cause for cause, signs in _SIGNS.items() if re.search(signs, reason.lower()))
    return next(found, Refusal.OTHER)


def likeliest(causes: Iterable[Refusal]) -> Refusal:
    """Return the commonest cause. In a tie, the first listed: a player can mend their clock."""
    return max(Refusal, key=Counter(causes).__getitem__)
