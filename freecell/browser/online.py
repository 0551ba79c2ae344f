"""Sockets, cryptography and QR codes, from a script that only the online screens fetch."""

from collections.abc import Callable
from itertools import count
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from freecell.documents import write_json
from freecell.online.events import Event
from freecell.online.ports import Listener, OnlinePorts, Socket


def load_online_ports(then: Callable[[OnlinePorts | None], None]) -> None:
    """Fetch the script and the list of relays. `then` gets None if that fails. Nothing connects."""

    def loaded(script: Any = None, relays: str = "") -> None:
        if script is None:
            then(None)
        else:
            then(
                OnlinePorts(
                    relays, _Network(script), _Crypto(script), lambda t: script.qrCode(t).split()
                )
            )

    js.freecellOnline(create_once_callable(loaded))


class _Network:
    def __init__(self, script: Any) -> None:
        self._script = script
        # One lasting proxy serves every socket, so there is none to destroy while it is in use.
        self._notify = create_proxy(self._pass_on)
        self._tickets = count()
        self._listeners: dict[int, Listener] = {}

    def connect(self, url: str, listener: Listener) -> Socket:
        ticket = next(self._tickets)
        self._listeners[ticket] = listener
        socket = self._script.connect(url, ticket, self._notify)
        return _Socket(socket, lambda: self._listeners.pop(ticket, None))

    def clock_error(self) -> float:
        return float(self._script.clockError())

    def _pass_on(self, ticket: int, what: str, text: str) -> None:
        if not (listener := self._listeners.get(ticket)):
            return
        if what == "heard":
            listener.heard(text)
        elif what == "opened":
            listener.opened()
        else:
            listener.closed()


class _Socket:
    def __init__(self, socket: Any, stop_listening: Callable[[], object]) -> None:
        self._socket = socket
        self._stop_listening = stop_listening

    def send(self, text: str) -> None:
        self._socket.send(text)

    def close(self) -> None:
        self._stop_listening()
        self._socket.close()


class _Crypto:
    def __init__(self, script: Any) -> None:
        self._script = script

    def new_secret_key(self) -> str:
        return str(self._script.newSecretKey())

    def public_key(self, secret_key: str) -> str:
        return str(self._script.publicKey(secret_key))

    def sign(self, event: Event, secret_key: str) -> str:
        return str(self._script.sign(write_json(event._asdict()), secret_key))

    def verify(self, event: Event) -> bool:
        return bool(self._script.verify(write_json(event._asdict())))

    def seal(self, text: str, secret: str, then: Callable[[str], None]) -> None:
        self._script.seal(text, secret, create_once_callable(then))

    def unseal(self, sealed: str, secret: str, then: Callable[[str], None]) -> None:
        self._script.unseal(sealed, secret, create_once_callable(then))

    def seal_bytes(self, data: bytes, secret: str, then: Callable[[str], None]) -> None:
        self._script.sealBytes(to_js(data), secret, create_once_callable(then))

    def unseal_bytes(self, sealed: str, secret: str, then: Callable[[bytes], None]) -> None:
        hear = create_once_callable(lambda data: then(data.to_bytes()))
        self._script.unsealBytes(sealed, secret, hear)
