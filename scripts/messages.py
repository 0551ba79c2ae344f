"""Writes the template that translators start from, and brings each catalogue up to date with it.

With `--check`, it writes nothing, and fails if the template is stale or a catalogue has a fault.
"""

import io
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from freecell.language.offered import ENGLISH, LANGUAGES, Language
from freecell.site.languages import FORM, catalogue_path, read_catalogue
from freecell.site.messages import extract as extract_marked
from freecell.ui.card_names import NAMES

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = ROOT / "locale" / "freecell.pot"
NOTES = ROOT / "locale" / "notes.toml"
TRANSLATED = [each for each in LANGUAGES if each is not ENGLISH]

_SHORT = 4  # words: so few cannot be translated without knowing where they show
_KEYWORDS = DEFAULT_KEYWORDS | {"deferred": None}
# Fixed, so that the same messages give the same bytes.
_CREATED = datetime(2026, 12, 25, tzinfo=UTC)


def template() -> Catalog:
    catalogue = Catalog(
        project="FreeCell",
        version="1",
        header_comment="# The messages of FreeCell. `python3 run.py messages` writes this file.",
        creation_date=_CREATED,
    )
    for path in [ROOT / "index.html", *sorted(ROOT.glob("freecell/**/*.py"), key=Path.as_posix)]:
        method = "python" if path.suffix == ".py" else extract_marked
        found = extract_from_file(method, path, _KEYWORDS)  # type: ignore[arg-type]
        for line, message, _, context in found:
            place = path.relative_to(ROOT).as_posix(), line
            catalogue.add(message, locations=[place], context=context)
    notes = _notes()
    for each in catalogue:
        each.flags.discard("python-format")  # Babel takes a per cent sign for a field
        if note := notes.get(_note_key(each)):
            each.auto_comments = [note]
    return catalogue


def _notes() -> dict[str, str]:
    return tomllib.loads(NOTES.read_text("utf-8"))


def _note_key(message: Message) -> str:
    return "|".join(filter(None, (message.context, _forms(message.id)[0])))


def note_faults(wanted: Catalog) -> Iterator[str]:
    """Yield a sentence for each short message with no note, and each note with no message."""
    messages, notes = {_note_key(each): each for each in wanted if each.id}, _notes()
    for key, message in messages.items():
        if len(_forms(message.id)[0].split()) <= _SHORT and key not in notes:
            yield f"{key!r} is short, so it needs a note in {NOTES.name}."
    yield from (f"{key!r} has a note, and is no message." for key in notes.keys() - messages.keys())


def form_faults(catalogue: Catalog) -> Iterator[str]:
    """Yield a sentence for each card that lacks a form of its name that some message asks for."""
    texts = (text for each in catalogue for text in _forms(each.string))
    most = max((int(form) for text in texts for _field, form in FORM.findall(text)), default=0)
    for name in NAMES:
        if (found := catalogue.get(name)) and str(found.string).count("|") < most:
            yield f"{name!r} lacks form {most}."


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """Yield a sentence for each message that is missing, fuzzy, or has other fields."""
    form_for = c2py(catalogue.plural_expr)
    uses = Counter(map(form_for, range(200)))
    for english in (each for each in wanted if each.id):
        # A plural form that is for one number alone, such as Arabic's dual, need not show it.
        single = {form for form in uses if uses[form] == 1 and english.pluralizable}
        source, found = _forms(english.id), catalogue.get(english.id, english.context)
        forms = _forms(found.string) if found else []
        if len(forms) != (catalogue.num_plurals if english.pluralizable else 1) or not all(forms):
            yield f"{source[0]!r} is missing."
        elif found and found.fuzzy:
            yield f"{source[0]!r} is fuzzy."
        elif not all(
            _marks(source[-1]) in (_marks(form), _marks(form + "{count}" * (index in single)))
            for index, form in enumerate(forms)
        ):
            yield f"{source[0]!r} has other fields, or other asterisks, than the English."


def _forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _marks(text: str) -> object:
    text = FORM.sub(r"{\1}", text)
    try:
        fields = {tuple(field) for _text, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:  # a brace with no partner
        return None
    return fields, text.count("*")


def _written(catalogue: Catalog) -> bytes:
    written = io.BytesIO()
    write_po(written, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    return written.getvalue()


def _update(language: Language, wanted: Catalog) -> None:
    """A message that is only like an old one gets its translation, marked as fuzzy."""
    path = catalogue_path(ROOT, language)
    locale = language.code.replace("-", "_")
    catalogue = read_catalogue(ROOT, language) if path.exists() else Catalog(locale, fuzzy=False)
    catalogue.update(wanted)
    path.write_bytes(_written(catalogue))


def main(arguments: list[str]) -> int:
    wanted = template()
    if arguments != ["--check"]:
        TEMPLATE.write_bytes(_written(wanted))
        for language in TRANSLATED:
            _update(language, wanted)
        return 0
    found = [
        f"{language.code}: {fault}"
        for language in TRANSLATED
        for catalogue in [read_catalogue(ROOT, language)]
        for fault in (*faults(catalogue, wanted), *form_faults(catalogue))
    ]
    found += note_faults(wanted)
    if TEMPLATE.read_bytes().splitlines() != _written(wanted).splitlines():
        found.append("The template is stale. Run `python3 run.py messages`.")
    print(*found, sep="\n", end="\n" * bool(found), file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
