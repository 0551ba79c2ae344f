"""Starts relays on loopback for tests and benchmarks, each in a process of its own."""

import json
import os
import socket
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from freecell.online.events import Event

_CHECKOUT = Path(__file__).resolve().parents[2]
_PATIENCE = 300  # seconds; loading many events takes a while


class RunningRelay:
    def __init__(self, command: list[str], port: int, folder: str) -> None:
        self.url = f"ws://127.0.0.1:{port}"
        log = Path(folder, "log")
        with log.open("wb") as output:
            # Its own temporary files then go when the folder does.
            environment = os.environ | {"PYTHONPATH": str(_CHECKOUT), "TMPDIR": folder}
            self._process = subprocess.Popen(
                command, cwd=folder, env=environment, stdout=output, stderr=output
            )
        deadline = time.monotonic() + _PATIENCE
        while not _is_listening(port):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The relay did not start:\n{log.read_text('utf-8')}")
            time.sleep(0.05)

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()


@contextmanager
def good_relay(events: Iterable[Event] = ()) -> Iterator[RunningRelay]:
    """rust-nostr's, already holding these events."""
    with TemporaryDirectory() as folder:
        lines = "".join(json.dumps(event._asdict()) + "\n" for event in events)
        Path(folder, "events").write_text(lines, "utf-8")
        port = _free_port()
        command = [
            sys.executable,
            "-m",
            "scripts.relays.serve",
            f"--port={port}",
            "--events=events",
        ]
        yield from _running(command, port, folder)


@contextmanager
def wayward_relay() -> Iterator[RunningRelay]:
    """nostr-relay, which keeps events that it should drop, misreads `until`, and cannot count.

    Python 3.14 cannot install it, and gets rust-nostr's with only the last of those faults.
    """
    with TemporaryDirectory() as folder:
        yield from _nostr_relay(folder) if find_spec("nostr_relay") else _uncounting_relay(folder)


def _nostr_relay(folder: str) -> Iterator[RunningRelay]:
    port = _free_port()
    settings = {
        "storage": {"sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3"},
        "gunicorn": {"bind": f"127.0.0.1:{port}"},
    }
    Path(folder, "config.yaml").write_text(json.dumps(settings), "utf-8")
    program = str(Path(sysconfig.get_path("scripts"), "nostr-relay"))
    yield from _running([program, "-c", "config.yaml", "serve", "--use-uvicorn"], port, folder)


def _uncounting_relay(folder: str) -> Iterator[RunningRelay]:
    with good_relay() as behind:
        port = _free_port()
        command = [sys.executable, "-m", "scripts.relays.gate", behind.url, str(port)]
        yield from _running(command, port, folder)


def closed_relay() -> str:
    """Return the address of a relay that is down: a port that we hold, and never listen on."""
    return f"ws://127.0.0.1:{_held_socket().getsockname()[1]}"


@cache
def _held_socket() -> socket.socket:
    held = socket.socket()
    held.bind(("127.0.0.1", 0))
    return held


def _running(command: list[str], port: int, folder: str) -> Iterator[RunningRelay]:
    relay = RunningRelay(command, port, folder)
    try:
        yield relay
    finally:
        relay.stop()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
