"""A backup of version 1, read as the old keys that it was made from."""

from freecell.documents import Document, checked, field, write_json
from freecell.player.old.conversion import Old, Shelves, together
from freecell.player.old.migration import conversions
from freecell.player.result import RESULTS

_LISTS = {
    "results": "results.",
    "moves": "moves.",
    "hints": "coach-hints",
    **{name: name for name in ("revealed", "friends", "helped", "deleted", "challenges")},
}
# An old backup carried these too, but no import changes an agreement.
_AGREEMENTS = "online", "rankings", "relays"


def old_shelves(content: Document) -> Shelves:
    """Its choices have the lowest stamp, so they stand only where the player has made none."""
    texts = {key: "\n".join(_texts(content, name)) for name, key in _LISTS.items()}
    texts |= {f"game.{place}": text for place, text in enumerate(_texts(content, "games"))}
    texts |= {key: text for key in ("key", "outbox") if (text := field(content, key, str))}
    lessons = checked(content.get("lessons", {}), dict, "lessons")
    texts |= {
        "settings": write_json(field(content, "settings", dict) | {"version": 1}),
        "nicknames": write_json(content.get("nicknames", {})),
        "lessons": " ".join(f"{id}:{stars}" for id, stars in lessons.items()),
        "counted-from": str(content.get("counted_from", "")),
    }
    parts: list[Shelves] = []

    def results() -> str:
        rows = (each[name] for each in parts for name in each if name.startswith(RESULTS.stem))
        return "\n".join(rows)

    for conversion in conversions(Old(texts, results, lambda _collection, _key, _text: 0)):
        parts.append(conversion.shelves)
    return together(parts)


def old_looks(content: Document) -> Document:
    """Return its settings, for a device to take those that it has not chosen for itself."""
    settings = field(content, "settings", dict)
    return {name: value for name, value in settings.items() if name not in _AGREEMENTS}


def _texts(content: Document, name: str) -> list[str]:
    return [checked(text, str, name) for text in checked(content.get(name, []), list, name)]
