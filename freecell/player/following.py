"""The players whom this one follows, and the private nicknames that they have been given."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from freecell.documents import read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.online.identity import name_of
from freecell.player.storage import Storage

LONGEST_NICKNAME = 24  # characters

_FRIENDS, _NICKNAMES = "friends", "nicknames"
_MOST_NICKNAMES = 200
_LONGEST_TEXT = 100_000
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of many emoji


def tidied_nickname(text: str) -> str:
    """Return it on one line, cut to length, and with nothing that could reorder its neighbours."""
    line = " ".join(text[: 10 * LONGEST_NICKNAME].split())
    kept = "".join(each for each in line if each.isprintable() or each in _JOINERS)
    return " ".join(kept[:LONGEST_NICKNAME].split()).strip(_JOINERS + " ")


class Following:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def players(self) -> list[str]:
        return _keys_in(self._storage.get(_FRIENDS) or "")

    def follow(self, players: Iterable[str]) -> None:
        if new := list(players):
            self._storage.edit(_FRIENDS, lambda text: " ".join(dict.fromkeys(_keys_in(text) + new)))

    def unfollow(self, player: str) -> None:
        self._storage.edit(_FRIENDS, lambda text: " ".join(_keys_in(text.replace(player, ""))))
        self.set_nickname(player, "")

    def name_of(self, player: str) -> str:
        """Return what to call anyone: their nickname, or else the name that their key gives."""
        return self.nicknames().get(player) or name_of(player)

    def nicknames(self) -> dict[str, str]:
        return _nicknames_in(self._storage.get(_NICKNAMES) or "")

    def set_nickname(self, player: str, text: str) -> None:
        """Blank text takes it away. Only someone who is followed can have one."""
        name = tidied_nickname(text) if player in self.players() else ""
        if name != self.nicknames().get(player, ""):
            self._storage.edit(
                _NICKNAMES, lambda old: _written(_nicknames_in(old) | {player: name})
            )

    def adopt_nicknames(self, nicknames: Mapping[str, str]) -> None:
        """Take those of another device, but for players who have one here."""
        followed = set(self.players())
        if new := {
            key: tidied_nickname(name) for key, name in nicknames.items() if key in followed
        }:
            self._storage.edit(_NICKNAMES, lambda old: _written(new | _nicknames_in(old)))


def _keys_in(text: str) -> list[str]:
    return re.findall(r"\b[0-9a-f]{64}\b", text)


def _nicknames_in(text: str) -> dict[str, str]:
    with suppress(BadInputError):
        stored = read_json(text or "{}", dict, _LONGEST_TEXT)
        return {key: name[:LONGEST_NICKNAME] for key, name in stored.items() if type(name) is str}
    return {}


def _written(nicknames: Mapping[str, str]) -> str:
    return write_json(dict([pair for pair in nicknames.items() if pair[1]][-_MOST_NICKNAMES:]))
