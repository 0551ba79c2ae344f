"""Where players call out: strangers, invited friends and a rematch each have a room."""

from typing import NamedTuple

from freecell.online.events import PROTOCOL, digest


class Room(NamedTuple):
    name: str
    secret: str = ""  # encrypts all that is said there
    only: str = ""  # the one key to pair with, if it is known
    friend: str = ""  # the player behind that key, if already introduced

    def topic(self, recipient: str = "") -> str:
        """Return the tag of the calls there, or of the messages for one key."""
        return f"{PROTOCOL}:room:{self.name}" + (f":{recipient}" if recipient else "")


def room_name(source: str) -> str:
    return digest(f"{PROTOCOL}:room:{source}")[:32]
