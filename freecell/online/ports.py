"""What online play needs from outside: time, chance, sockets and cryptography."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from freecell.online.events import Event
from freecell.timer import Scheduler


class TimeAndChance(Scheduler, Protocol):
    def now(self) -> float:
        """Return Unix seconds, by a clock that may be wrong and may be reset."""

    def monotonic(self) -> float:
        """Return seconds by a clock that never goes back, but may stop during sleep."""

    def random_below(self, limit: int) -> int: ...


class Socket(Protocol):
    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """Hang up. The listener hears nothing more."""


class Listener(Protocol):
    def opened(self) -> None: ...
    def heard(self, text: str) -> None: ...
    def closed(self) -> None:
        """The connection failed or ended."""


class Network(Protocol):
    def connect(self, url: str, listener: Listener) -> Socket:
        """Start a WebSocket. The listener is never called before this returns."""

    def clock_error(self) -> float:
        """Return the seconds to add to the device's clock, or 0 if that is not known."""


class Crypto(Protocol):
    """Keys and signatures are BIP-340, in hexadecimal."""

    def new_secret_key(self) -> str: ...
    def public_key(self, secret_key: str) -> str: ...
    def sign(self, event: Event, secret_key: str) -> str: ...
    def verify(self, event: Event) -> bool: ...
    def seal(self, text: str, secret: str, then: Callable[[str], None]) -> None:
        """Encrypt text for whoever shares the secret."""

    def unseal(self, sealed: str, secret: str, then: Callable[[str], None]) -> None:
        """Decrypt. The text is empty if this secret did not seal it."""

    def seal_bytes(self, data: bytes, secret: str, then: Callable[[str], None]) -> None: ...
    def unseal_bytes(self, sealed: str, secret: str, then: Callable[[bytes], None]) -> None: ...


class OnlinePorts(NamedTuple):
    """What a page must load before it can go online."""

    relays: str  # the site's list, for `parse_relays`
    network: Network
    crypto: Crypto
    qr_code: Callable[[str], list[str]]  # rows of 1 for dark and 0 for light, border included
