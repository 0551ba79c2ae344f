"""The page's own words, which show before Python starts. `{{Moves}}` marks one."""

import re
from collections.abc import Iterator
from html import escape
from itertools import count
from typing import BinaryIO

from freecell.language import _

_MARKED = re.compile(r"\{\{(.+?)\}\}")
# A start tag, and then any icon and marked text.
_ELEMENT = re.compile(r"(<\w+[^>]*)(>(?:<svg.*?</svg>)?(?:\{\{(.+?)\}\})?)")
_ATTRIBUTE = re.compile(r'([\w-]+)="\{\{(.+?)\}\}"')
_Found = tuple[int, None, str, list[str]]  # line, function, message and comments


def in_english(markup: str) -> str:
    """Fill in the words, and number the elements that have any, for another language to find."""
    numbers = count()

    def numbered(element: re.Match[str]) -> str:
        if not _words_of(element):
            return element[0]
        return f'{element[1]} data-words="{next(numbers)}"{element[2]}'

    return _MARKED.sub(lambda marked: escape(marked[1]), _ELEMENT.sub(numbered, markup))


def page_words(markup: str) -> list[dict[str, str]]:
    """Return each numbered element's words by attribute; those of its text have no name."""
    return list(filter(None, map(_words_of, _ELEMENT.finditer(markup))))


def _words_of(element: re.Match[str]) -> dict[str, str]:
    marked = [*_ATTRIBUTE.findall(element[1]), ("", element[3])]
    return {name: _(message) for name, message in marked if message}


def extract(file: BinaryIO, *_unused: object, options: object) -> Iterator[_Found]:
    """Find the marked messages, for Babel."""
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        yield from ((number, None, message, []) for message in _MARKED.findall(line))
