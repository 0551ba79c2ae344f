"""The real catalogues, compiled as the build compiles them."""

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
