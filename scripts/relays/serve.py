"""Runs rust-nostr's relay on loopback, until Ctrl+C. It keeps nothing afterwards."""

import argparse
import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from nostr_sdk import Event, LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop

_LOADED_TOGETHER = 1000


async def serve(port: int, folder: str, events: list[str]) -> None:
    uniffi_set_event_loop(asyncio.get_running_loop())  # its threads reach the database through it
    database = await NostrLmdb.open(folder)
    for start in range(0, len(events), _LOADED_TOGETHER):
        batch = events[start : start + _LOADED_TOGETHER]
        await asyncio.gather(*(database.save_event(Event.from_json(text)) for text in batch))
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port).database(database)
    # The tightest of the usual limits.
    limits = RateLimit(max_reqs=10, notes_per_minute=60)
    relay = builder.max_filter_limit(500).rate_limit(limits).build()
    await relay.run()
    print(f"Play through it with: python3 run.py play --relay ws://127.0.0.1:{port}", flush=True)
    await asyncio.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=7447)
    parser.add_argument("--events", type=Path, help="a file of events to start with, one a line")
    arguments = parser.parse_args()
    events = arguments.events.read_text("utf-8").splitlines() if arguments.events else []
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(serve(arguments.port, folder, events))


if __name__ == "__main__":
    main()
