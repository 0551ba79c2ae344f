"""Who has been heard calling in a room, and which of them may be offered a duel."""

from freecell.online.ports import TimeAndChance
from freecell.online.timing import LONG_AGO

LEFT_ALONE = 120  # seconds, after a question about a duel with them came to nothing

_STAY = 15  # seconds
_MOST = 50
_FRESHEST = 3


class Seekers:
    def __init__(self, device: TimeAndChance) -> None:
        self._device = device
        self._heard_at: dict[str, float] = {}
        self._left_alone_at: dict[str, float] = {}
        self._declined: set[str] = set()

    def hear(self, seeker: str) -> None:
        self._heard_at.pop(seeker, None)
        self._heard_at[seeker] = self._device.monotonic()
        if len(self._heard_at) > _MOST:
            del self._heard_at[next(iter(self._heard_at))]

    def pick(self) -> str | None:
        """Return someone to make an offer to, and forget them until they call again."""
        since = self._device.monotonic() - _STAY
        heard = self._heard_at.items()
        if not (fresh := [each for each, at in heard if at > since and self.is_welcome(each)]):
            return None
        # The longer ago a seeker was heard, the likelier that they have found someone.
        seeker = fresh[-1 - self._device.random_below(min(len(fresh), _FRESHEST))]
        del self._heard_at[seeker]
        return seeker

    def leave_alone(self, seeker: str) -> None:
        self._left_alone_at[seeker] = self._device.monotonic()

    def decline(self, seeker: str) -> None:
        self._declined.add(seeker)

    def is_declined(self, seeker: str) -> bool:
        return seeker in self._declined

    def is_welcome(self, seeker: str) -> bool:
        rested = self._device.monotonic() - self._left_alone_at.get(seeker, LONG_AGO)
        return rested >= LEFT_ALONE and not self.is_declined(seeker)
