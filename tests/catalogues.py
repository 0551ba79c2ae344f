"""The real catalogues, compiled as the build compiles them."""

import json
from functools import cache
from gettext import NullTranslations

from freecell import language
from freecell.language.catalogue import Catalogue
from freecell.language.offered import ENGLISH, LANGUAGES
from freecell.site.build import CHECKOUT
from freecell.site.languages import compile_catalogue, read_catalogue

BY_CODE = {each.code: each for each in LANGUAGES}


@cache
def catalogue_of(code):
    if BY_CODE[code] is ENGLISH:
        return NullTranslations()
    return Catalogue(compile_catalogue(read_catalogue(CHECKOUT, BY_CODE[code])))


def speak(code):
    language.use(catalogue_of(code), BY_CODE[code])


def _length(spoken):
    """Of all its messages together, in characters. A card's inflected names never show."""
    forms = json.loads(compile_catalogue(read_catalogue(CHECKOUT, spoken)))[1].values()
    return sum(len((each if isinstance(each, str) else each[-1]).split("|")[0]) for each in forms)


def longest():
    return max((each for each in LANGUAGES if each is not ENGLISH), key=_length).code
