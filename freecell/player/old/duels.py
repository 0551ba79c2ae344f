"""Old duels, each of which lay in up to five keys."""

from collections.abc import Iterator
from functools import partial

from freecell.documents import Document, checked, field, items, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.online.duel_save import duel_from
from freecell.player.duel_results import past_duel, record_of
from freecell.player.duels import DUELS, SIDES
from freecell.player.old.conversion import (
    UNREAD,
    Conversion,
    Old,
    Shelves,
    old_document,
    together,
)
from freecell.player.old.results import with_fields
from freecell.player.on_table import GAME, TABLE, reference
from freecell.player.result import Result, parse_result
from freecell.player.save import save_from
from freecell.store.collection import lines_of
from freecell.store.records import shelved


def duels(old: Old) -> Iterator[Conversion]:
    keys = [*old.starting_with("settling."), *old.starting_with("duel.")]
    games = [f"game.{key.partition('.')[2]}" for key in old.starting_with("duel.")]
    past, result_ids, unread = _past(old)
    parts = [unread]
    for key in keys:
        try:
            id, record = _open_duel(old, key)
        except BadInputError:
            parts.append(old.unread(key))
            continue
        # A result that had been corrected took a new id.
        id = result_ids.get(id, id)
        if key.startswith("settling.") and f"duel.{key[9:]}" not in old.texts:
            record["left"] = True
        if key == f"duel.{old.texts.get('table')}":
            parts.append(old.choices(TABLE, {GAME: write_json(reference(id, {}))}))
        parts.append(shelved(DUELS, [(id, record)]))
    certainties = {
        id: partial(Result._replace, certainty=past_duel(id, record).certainty)
        for id, record in past.items()
    }
    parts += [shelved(DUELS, past.items()), with_fields(old, certainties)]
    # Each is removed before those that are needed to read it.
    if keys := [key for key in (*keys, *games, "duels") if key in old.texts]:
        yield Conversion(keys, together(parts))


def _open_duel(old: Old, key: str) -> tuple[str, Document]:
    kind, _dot, id = key.partition(".")
    if kind == "settling":
        game, duel = (field(old.document(key), name, str) for name in ("game", "duel"))
    else:
        game, duel = old.texts.get(f"game.{id}", ""), old.texts[key]
    save = save_from(old_document(game))
    return save.id, record_of(save, duel_from(old_document(duel)))


def _past(old: Old) -> tuple[dict[str, Document], dict[str, str], Shelves]:
    """Return the past duels by their results' ids, those ids by their games', and the rest."""
    records, result_ids, unread = {}, {}, []
    rows = lines_of(old.texts.get("duels", ""))
    results = {row[:8]: row for row in old.results().split("\n") if " v," in row} if rows else {}
    for row in rows:
        try:
            game_id, result_id, record = _past_duel(row)
            past_duel(result_id, record)
        except (BadInputError, ValueError):
            unread.append(write_json(["duels", row]))
            continue
        if result := parse_result(results.get(result_id, "")):
            record |= {"deal": result.deal, "started": result.started, "ended": result.ended}
        records[result_id], result_ids[game_id] = record, result_id
    return records, result_ids, {UNREAD: "\n".join(unread)} if unread else {}


def _past_duel(row: str) -> tuple[str, str, Document]:
    fields = [*read_json(row, list, 1000), ""][:9]
    version, game_id, result_id, opponent, friend, _ending, *sides, own = fields
    if version != 1 or not checked(result_id, str).isalnum():
        raise ValueError(row)
    figures = dict(zip(SIDES, (items(side, 4) for side in sides), strict=True))
    record: Document = {"opponent": opponent, "friend": friend, "own": own, "started": 0}
    record |= {side: ["", each[2], checked(each[3], int)] for side, each in figures.items()}
    record |= {"counts": {side: each[:2] for side, each in figures.items()}}
    return checked(game_id, str), result_id, record | {"gave_up_waiting": True}
