"""The player's language, as the page's scripts have fetched it, and its conventions from `Intl`."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache, cached_property
from gettext import NullTranslations
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from freecell import language
from freecell.browser.dom import js_object
from freecell.language.catalogue import Catalogue
from freecell.language.conventions import Conventions, DateStyle
from freecell.language.offered import LANGUAGES

_DATE_OPTIONS = {
    DateStyle.DAY: {"day": "numeric", "month": "long"},
    DateStyle.DAY_OF_WEEK: {"weekday": "long", "day": "numeric", "month": "long"},
    DateStyle.FULL: {"dateStyle": "long"},
    DateStyle.SHORT: {"day": "numeric", "month": "short", "year": "numeric"},
    DateStyle.MONTH: {"month": "long", "year": "numeric"},
    DateStyle.WEEKDAY: {"weekday": "long"},
    DateStyle.WEEKDAY_INITIAL: {"weekday": "narrow"},
}
# The digits and the calendar are those of the cards and the Daily, everywhere.
_AS_ON_THE_CARDS = {"numberingSystem": "latn", "calendar": "gregory"}


def speak_as_the_page_does() -> None:
    code, text = js.document.documentElement.lang, js.freecellLanguage.catalogue
    spoken = next(each for each in LANGUAGES if each.code == code)
    language.use(Catalogue(text) if text else NullTranslations(), spoken, IntlConventions(code))


class IntlConventions(Conventions):
    """Each formatter takes milliseconds to make, so none is made until it is needed."""

    def __init__(self, code: str) -> None:
        self._code = code
        self._formatter = cache(self._new_formatter)

    @property
    def first_weekday(self) -> int:
        locale = self._regional
        # Some browsers have it as a method, some as a property, and some not at all.
        week = (
            locale.getWeekInfo()
            if hasattr(locale, "getWeekInfo")
            else getattr(locale, "weekInfo", None)
        )
        return int(week.firstDay) - 1 if week else super().first_weekday

    def number(self, count: int) -> str:
        # Below a thousand there is nothing to set apart.
        return str(self._numbers.format(count) if abs(count) > 999 else count)

    def ordinal_class(self, place: int) -> str:
        return str(self._formatter("PluralRules", type="ordinal").select(place))

    def date(self, day: date, style: DateStyle) -> str:
        formatter = self._formatter("DateTimeFormat", timeZone="UTC", **_DATE_OPTIONS[style])
        return str(formatter.format(js.Date.parse(day.isoformat())))

    def time(self, hour: int, minute: int) -> str:
        formatter = self._formatter("DateTimeFormat", timeZone="UTC", timeStyle="short")
        return str(formatter.format(60_000 * (60 * hour + minute)))

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return str(self._formatter("ListFormat", style="narrow").format(to_js(items)))

    @cached_property
    def _numbers(self) -> Any:
        return js.Intl.NumberFormat.new(self._regional)

    @property
    def _regional(self) -> Any:
        """The locale for numbers and the first day of the week, which need no words."""
        return self._stranger or self._locale

    @cached_property
    def _browsers(self) -> list[Any]:
        locales = []
        for tag in js.navigator.languages:
            with suppress(JsException):  # a browser may list a tag that Intl refuses
                locales.append(js.Intl.Locale.new(tag, js_object(**_AS_ON_THE_CARDS)))
        return locales

    @cached_property
    def _stranger(self) -> Any:
        """The browser's first locale, if the game lacks its language. Its region still counts."""
        spoken = {each.code.partition("-")[0] for each in LANGUAGES}
        return next(
            (own.maximize() for own in self._browsers[:1] if own.language not in spoken), None
        )

    @cached_property
    def _locale(self) -> Any:
        """The game's language, as it is written in the browser's region."""
        base, options = self._code.partition("-")[0], dict(_AS_ON_THE_CARDS)
        own = self._stranger or next((own for own in self._browsers if own.language == base), None)
        if own and own.region:
            options["region"] = own.region
        if self._stranger:
            clock = js.Intl.DateTimeFormat.new(own, js_object(hour="numeric"))
            options["hourCycle"] = clock.resolvedOptions().hourCycle
            if base == "en":
                # Where `Intl` has no English for a region, it would give that of the United States.
                options["region"] = "US" if _puts_month_first(own) else "GB"
        return js.Intl.Locale.new(self._code, js_object(**options))

    def _new_formatter(self, kind: str, **options: str) -> Any:
        return getattr(js.Intl, kind).new(self._locale, js_object(**options))


def _puts_month_first(locale: Any) -> bool:
    formatter = js.Intl.DateTimeFormat.new(locale, js_object(**_DATE_OPTIONS[DateStyle.DAY]))
    kinds = [part.type for part in formatter.formatToParts(0)]
    return kinds.index("month") < kinds.index("day")
