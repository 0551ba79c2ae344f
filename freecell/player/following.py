"""The players whom this one follows, and the private nicknames that they have been given."""

import re
from collections.abc import Callable
from contextlib import suppress

from freecell.documents import read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.store.kinds import latest
from freecell.store.records import Choices
from freecell.store.store import Store

LONGEST_NICKNAME = 24  # characters

# Both by public key.
FRIENDS = latest("friends")
NICKNAMES = latest("nicknames")
FOLLOWED = "followed"

_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of many emoji


def tidied_nickname(text: str) -> str:
    """Return it on one line, cut to length, and with nothing that could reorder its neighbours."""
    line = " ".join(text[: 10 * LONGEST_NICKNAME].split())
    kept = "".join(each for each in line if each.isprintable() or each in _JOINERS)
    return " ".join(kept[:LONGEST_NICKNAME].split()).strip(_JOINERS + " ")


class Following:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._friends = Choices(store, FRIENDS, now)
        self._nicknames = Choices(store, NICKNAMES, now)

    def players(self) -> list[str]:
        return [key for key in self._friends.texts() if re.fullmatch("[0-9a-f]{64}", key)]

    def follow(self, player: str) -> None:
        self._friends.set(player, FOLLOWED)

    def toggle(self, player: str) -> None:
        """Their nickname is kept, since one tap may be a slip."""
        self._friends.set(player, "" if player in self.players() else FOLLOWED)

    def unfollow(self, player: str) -> None:
        self._friends.set(player, "")
        self._nicknames.set(player, "")

    def name_of(self, player: str) -> str:
        """Return what to call anyone: their nickname, or else the name that their key gives."""
        from freecell.online.identity import name_of  # no game waits for the online code to load

        return self.nicknames().get(player) or name_of(player)

    def nicknames(self) -> dict[str, str]:
        """Only someone who is followed has one."""
        written, names = self._nicknames.texts(), {}
        for player in written.keys() & self.players():
            with suppress(BadInputError):
                names[player] = tidied_nickname(read_json(written[player], str, 10_000))
        return {player: name for player, name in names.items() if name}

    def set_nickname(self, player: str, text: str) -> None:
        """Blank text takes it away."""
        name = tidied_nickname(text) if player in self.players() else ""
        self._nicknames.set(player, write_json(name) if name else "")
