"""Tries each relay in a list for what the game needs. It writes four events to each.

They are under a new key and a random tag, so no player sees them. The last deletes the
entry, and all expire in ten minutes.
"""

import argparse
import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from freecell.engine.errors import BadInputError
from freecell.online.deletions import deletion_tags, deletions_of
from freecell.online.events import DAILY, DELETION, LOBBY, LONGEST_CONTENT, PROTOCOL, Event, Filter
from freecell.online.identity import new_key
from freecell.online.relay import ROUTINE_GAP, RelayState
from freecell.online.relay_list import parse_relays
from freecell.online.timing import new_nonce
from scripts.relays.native import connected_pool, until

NEEDED = (
    "connects",
    "passes on lobby events",
    "stores a full-sized entry",
    "gives the newest first",
    "finds an entry by its address",
    "keeps an entry after reconnecting",
)
USEFUL = ("replaces an entry", "counts", "deletes", "shows a deletion")


async def abilities(url: str, gap: float = ROUTINE_GAP, patience: float = 10) -> set[str]:
    """Return which of `NEEDED` and `USEFUL` a relay does."""
    writer, reader = connected_pool([url]), connected_pool([url])
    # A digit after the protocol's name makes it an address of the kind that a date has.
    key, topic = new_key(writer.crypto), f"{PROTOCOL}:0:check:{new_nonce(writer.device)}"
    tags = (("d", topic), ("t", topic), ("expiration", str(writer.now() + 600)))
    heard: list[Event] = []
    relay = reader.relays[0]

    async def comes_true(is_true: Callable[[], object]) -> bool:
        with suppress(TimeoutError):
            await until(lambda: is_true() or reader.is_down or writer.refusal, patience)
        return bool(is_true())

    async def is_passed_on(event: Event) -> bool:
        await asyncio.sleep(gap)
        writer.send(event)
        return await comes_true(lambda: event in heard)

    async def fetched(filter: Filter) -> list[Event] | None:
        answer: asyncio.Future[list[Event] | None] = asyncio.Future()
        relay.fetch(filter, answer.set_result)
        return await answer

    async def stored(limit: int) -> list[Event] | None:
        return await fetched(Filter([DAILY], [topic], limit=limit))

    async def are_up() -> bool:
        return await comes_true(lambda: relay.state is writer.relays[0].state is RelayState.UP)

    try:
        reader.listen(Filter([LOBBY], [topic]), heard.append)
        reader.listen(Filter([DAILY], [topic]), heard.append)
        if not await are_up():
            return set()
        first = writer.signed(key, DAILY, tags, "a" * LONGEST_CONTENT)
        second = writer.signed(key, DAILY, tags, "b", after=first.created_at)
        results = [True, await is_passed_on(writer.signed(key, LOBBY, tags, "{}"))]
        results.append(await is_passed_on(first) and await stored(10) == [first])
        results.append(await is_passed_on(second) and await stored(1) == [second])
        by_address = Filter([DAILY], [topic], [key.public], limit=1, tag="d")
        results.append(await fetched(by_address) == [second])
        for pool in (writer, reader):
            pool.disconnect()
        await asyncio.sleep(gap)
        for pool in (writer, reader):
            pool.connect()
        results.append(await are_up() and await stored(1) == [second])
        results.append(await stored(10) == [second])
        counts: list[int | None] = []
        relay.count(Filter([DAILY], [topic]), counts.append)
        results.append(await comes_true(lambda: counts) and bool(counts[0]))
        named = (*deletion_tags(key.public, [topic], [first, second]), tags[-1])
        writer.send(deletion := writer.signed(key, DELETION, named, "", after=second.created_at))
        await asyncio.sleep(gap)
        results.append(second in heard and await stored(10) == [])
        results.append(await fetched(deletions_of(reader, [key.public], [topic])) == [deletion])
        return {name for name, result in zip(NEEDED + USEFUL, results, strict=True) if result}
    finally:
        writer.disconnect()
        reader.disconnect()


async def report(urls: list[str]) -> bool:
    """Print a line for each relay, and return whether all will do."""
    found = await asyncio.gather(*map(abilities, urls))
    for url, can in zip(urls, found, strict=True):
        lacks = [name for name in NEEDED + USEFUL if name not in can] if can else NEEDED[:1]
        verdict = "ok" if can >= set(NEEDED) else "UNFIT"
        print(f"{verdict:7}{url}" + (f"  fails: {', '.join(lacks)}" if lacks else ""))
    return all(can >= set(NEEDED) for can in found)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a list of relays, one a line")
    try:
        urls = parse_relays(parser.parse_args().file.read_text("utf-8"))
    except (OSError, UnicodeError, BadInputError) as error:
        parser.error(str(error))
    return 0 if asyncio.run(report(urls)) else 1


if __name__ == "__main__":
    sys.exit(main())
