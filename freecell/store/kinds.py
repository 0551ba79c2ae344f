"""The usual kinds of collection, each with its join."""

from operator import or_
from typing import Any, NamedTuple

from freecell.store.collection import Collection

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def base36(number: int) -> str:
    rest, digit = divmod(number, 36)
    return (base36(rest) if rest else "") + DIGITS[digit]


def ever(name: str, **options: Any) -> Collection[frozenset[str]]:
    """Keys that stay for good, each with all the words that it has ever been given."""
    return Collection(name, _parse_words, _format_words, or_, **options)


def _parse_words(text: str) -> frozenset[str]:
    return frozenset(filter(None, text.split("|")))


def _format_words(words: frozenset[str]) -> str:
    return "|".join(sorted(words))


class Stamped(NamedTuple):
    """A stamp is the clock, or one more than the stamp that it replaces if that is later. So a
    wrong clock cannot freeze a value. Of two with one stamp, every device picks the same."""

    stamp: int  # Unix milliseconds
    text: str


def latest(name: str, **options: Any) -> Collection[Stamped]:
    """Values of which the last one chosen stands."""
    return Collection(name, _parse_stamped, _format_stamped, max, **options)


def _parse_stamped(text: str) -> Stamped:
    stamp, _space, value = text.partition(" ")
    return Stamped(abs(int(stamp[:20], 36)), value)


def _format_stamped(value: Stamped) -> str:
    return f"{base36(value.stamp)} {value.text}"
