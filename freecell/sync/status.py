"""How sync stands."""

from enum import Enum, auto
from typing import NamedTuple


class SyncStage(Enum):
    DONE = auto()  # a relay has confirmed all that this device holds, and nothing is left to fetch
    LOOKING = auto()
    FETCHING = auto()
    SENDING = auto()
    OFFLINE = auto()
    UNANSWERED = auto()  # every relay that can be reached refuses, or is silent
    MISSING = auto()  # no relay has some of what another device has listed
    NO_ROOM = auto()
    TOO_LONG = auto()


class SyncStatus(NamedTuple):
    stage: SyncStage
    share: float = 1  # of a transfer, that is done
