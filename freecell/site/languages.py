"""Compiles each catalogue into the files that a player of that language fetches.

A script holds the page's own words, and is needed for the first paint. The catalogue is Python's.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from gettext import NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from freecell import language
from freecell.engine.position import CELLS, COLUMNS
from freecell.language import FORM_MARKS, _
from freecell.language.catalogue import Catalogue, key_of
from freecell.language.offered import ENGLISH, LANGUAGES, Language
from freecell.site.files import Files, SiteError, add_by_content
from freecell.site.letters import OUTLINES
from freecell.site.messages import page_words
from freecell.site.outside import link_page, translated_manifest
from freecell.ui.speech import slot_name
from freecell.ui.spots import FOUNDATIONS

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

FOLDER = "languages/"
FORM = re.compile(r"\{(\w+):([1-5])\}")  # a field, with the form of a card's name that it needs


class BuiltLanguages(NamedTuple):
    files: Files
    scripts: dict[str, str]  # by code, the file of the page's words; empty for English


def build_languages(root: Path) -> BuiltLanguages:
    template = (root / "index.html").read_text("utf-8")
    manifest = (root / "static" / "manifest.webmanifest").read_text("utf-8")
    built = BuiltLanguages({}, {ENGLISH.code: ""})
    for each in LANGUAGES:
        if each is not ENGLISH:
            compiled = compile_catalogue(read_catalogue(root, each))
            with speaking(compiled, each):
                own_manifest = translated_manifest(manifest)
                built.files[each.link_page] = link_page(template)
            add, stem = partial(add_by_content, built.files), FOLDER + each.code
            names = {
                "catalogue": add(f"{stem}.json", compiled.encode()),
                "manifest": add(f"{stem}.webmanifest", own_manifest),
            }
            script = words_script(each, compiled, names, template)
            built.scripts[each.code] = add(f"{stem}.js", script)
    return built


def catalogue_path(root: Path, wanted: Language) -> Path:
    return root / "locale" / f"{wanted.code}.po"


def read_catalogue(root: Path, wanted: Language) -> "Catalog":
    from babel.messages.pofile import read_po  # an installed `freecell` has the site, and no Babel

    with catalogue_path(root, wanted).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compile_catalogue(catalogue: "Catalog") -> str:
    """Return what `Catalogue` reads. A message that is missing or fuzzy is left to the English."""
    forms: dict[str, object] = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        strings = [message.string] if isinstance(message.string, str) else message.string or [""]
        if english and all(strings) and not message.fuzzy:
            if (key := key_of(english, message.context)) in forms:
                raise SiteError(f"Reword {english!r}, whose checksum another message has.")
            marked = [FORM.sub(_with_mark, each) for each in strings]
            forms[key] = marked if message.pluralizable else marked[0]
    return _compact([catalogue.plural_expr, forms])


def _with_mark(field: re.Match[str]) -> str:
    return f"{{{field[1]}}}{FORM_MARKS[int(field[2]) - 1]}"


def words_script(spoken: Language, compiled: str, names: dict[str, str], template: str) -> bytes:
    """Return the script that hands the page's words to `static/js/language.js`."""
    letters = zip(ENGLISH.rank_letters, spoken.rank_letters, strict=True)
    with speaking(compiled, spoken):
        words = {
            "code": spoken.code,
            "dir": "rtl" if spoken.is_right_to_left else "ltr",
            **names,
            "page": page_words(template),
            "slots": [slot_name(slot) for slot in (*CELLS, *FOUNDATIONS, *COLUMNS)],
            "friend": _("Friend"),
            "letters": {usual: OUTLINES[own] for usual, own in letters if own in OUTLINES},
        }
    return f"freecellLanguage.arrive({_compact(words)})".encode()


@contextmanager
def speaking(compiled: str, spoken: Language) -> Iterator[None]:
    language.use(Catalogue(compiled), spoken)
    try:
        yield
    finally:
        language.use(NullTranslations())


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
