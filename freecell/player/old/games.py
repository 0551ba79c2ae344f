"""Old games in progress, and the one that lay on the table."""

import re
from binascii import crc32
from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from freecell.documents import Document, checked, field, write_json, wrong
from freecell.player.old.conversion import Conversion, Old, Shelves, old_document
from freecell.player.on_table import GAME, TABLE, reference
from freecell.player.results import Results
from freecell.player.save import ID_PATTERN, Save
from freecell.player.saves import GAMES, Saves
from freecell.store.kinds import base36
from freecell.store.records import shelved
from freecell.store.versions import Ancestry, Version

_OLD_RUN = "-"  # begins the name of a run that an old release played


def games(old: Old) -> Iterator[Conversion]:
    for key in old.starting_with("game."):
        if f"duel.{key.partition('.')[2]}" not in old.texts:
            yield from old.convert(key, partial(_game, old))


def end_finished(saves: Saves, results: Results, on_table: str = "") -> None:
    """Old releases left no trace of a game that ended, but for its result."""

    def has_finished(save: Save) -> bool:
        if save.id == on_table and save.leads_to_win:
            return False
        if not (result := results.of_game(save)):
            return save.id != on_table and save.id in results.deleted
        return result.ended >= save.touched and (
            result.is_won or result.moves >= save.game.move_count
        )

    ended = set(re.findall(r"\n(\w{8}) ", results.text())) | dict(results.deleted.items()).keys()
    for id in ended.intersection(saves.ids()):
        if all(run.startswith(_OLD_RUN) for each in saves.versions(id) for run in each.ancestry):
            for save in filter(has_finished, saves.read(id)):
                saves.discard(save)


def _game(old: Old, key: str) -> Shelves:
    save, replaced = _converted(old.document(key))
    stored = [each for each in (save, replaced) if each and each.get("begun")]
    versions = [
        (each["id"], (Version(_ancestry(each), write_json(each)),))
        for each in stored
        if each.get("mode") != "duel"  # nothing could go on with it, without its duel
    ]
    shelves = shelved(GAMES, versions)
    if old.texts.get("table") == save["id"]:
        table = reference(save["id"], _ancestry(save)) if save.get("begun") else dict(save)
        if replaced:
            table["replaced"] = reference(replaced["id"], _ancestry(replaced))
        shelves |= old.choices(TABLE, {GAME: write_json(table)})
    return shelves


def _converted(document: Document) -> tuple[Document, Document | None]:
    """Return a game, and any other one that it could take back."""
    if not re.fullmatch(ID_PATTERN, field(document, "id", str)):
        raise wrong("id")
    save = {name: value for name, value in document.items() if name not in ("version", "replaced")}
    if "replaced" not in document:
        return save, None
    replaced, _older = _converted(old_document(field(document, "replaced", str)))
    return (
        (save | {"earlier": replaced}, None) if replaced["id"] == save["id"] else (save, replaced)
    )


def _ancestry(save: Document) -> Ancestry:
    """An old game follows from every beginning of its moves, so a shorter copy gives way to it."""
    actions = [
        checked(each, str) for name in ("actions", "redo") for each in field(save, name, list)
    ]
    earlier = _ancestry(save["earlier"]) if "earlier" in save else {}
    checks = list(
        accumulate(actions, lambda check, each: crc32(ascii(each).encode(), check), initial=1)
    )
    if earlier:
        checks.append(crc32("".join(earlier).encode(), checks[-1]))
    return earlier | {_OLD_RUN + base36(check % 36**5): 1 for check in checks}
