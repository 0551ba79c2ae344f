"""Questions that take a relay more than one query to answer."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from freecell.online.events import Event, Filter
from freecell.online.requests import Batch, Requests
from freecell.timer import Cancel

_Part = TypeVar("_Part")


def fetch_batch(requests: Requests, filter: Filter, then: Callable[[Batch | None], None]) -> Cancel:
    def join(parts: list[Batch]) -> Batch:
        times = sorted((time for part in parts for time in part.times), reverse=True)
        events = _newest_first(event for part in parts for event in part.events)
        return Batch(events[: filter.limit], times[: filter.limit])

    return _part_by_part(requests.fetch, filter, join, then)


def fetch_each(
    requests: Requests, filter: Filter, then: Callable[[list[Event] | None], None]
) -> Cancel:
    """Ask again about the topics that an answer leaves out, until an answer is empty."""
    found: list[Event] = []

    def hear(batch: Batch | None) -> None:
        if batch is None:
            then(None)
            return
        found.extend(batch.events)
        seen = {topic for event in found for topic in event.tagged(filter.tag)}
        if batch.events and (missing := [each for each in filter.topics if each not in seen]):
            cancels.append(fetch_batch(requests, filter._replace(topics=missing), hear))
        else:
            then(_newest_first(found))

    cancels = [fetch_batch(requests, filter, hear)]
    return lambda: cancels[-1]()


def count_all(requests: Requests, filter: Filter, then: Callable[[int | None], None]) -> Cancel:
    join: Callable[[list[int]], int] = sum
    return _part_by_part(requests.count, filter, join, then)


def _newest_first(events: Iterable[Event]) -> list[Event]:
    return sorted(dict.fromkeys(events), key=lambda event: -event.created_at)


def _part_by_part(
    ask: Callable[[Filter, Callable[[_Part | None], None]], Cancel],
    filter: Filter,
    join: Callable[[list[_Part]], _Part],
    then: Callable[[_Part | None], None],
) -> Cancel:
    parts, answers, cancels = filter.in_parts(), list[_Part](), list[Cancel]()

    def hear(answer: _Part | None) -> None:
        if answer is None:
            then(None)
            return
        answers.append(answer)
        if len(answers) == len(parts):
            then(join(answers))
        else:
            cancels.append(ask(parts[len(answers)], hear))

    cancels.append(ask(parts[0], hear))
    return lambda: cancels[-1]()
