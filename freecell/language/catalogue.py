"""A compiled catalogue. It is keyed by checksum, to spare a phone the English."""

import json
from binascii import crc32
from collections.abc import Callable
from functools import cached_property
from gettext import NullTranslations, c2py


def key_of(message: str, context: str | None = None) -> str:
    named = f"{context or ''}|{message}"
    return f"{crc32(named.encode()):x}"


class Catalogue(NullTranslations):
    """It reads what `site/languages.py` wrote: the plural rule, and the forms of each message."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._rule, self._forms = json.loads(text)

    @cached_property
    def _form_for(self) -> Callable[[int], int]:
        """Compiling the rule takes milliseconds, and a start seldom needs it."""
        return c2py(self._rule)

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return str(self._forms.get(key_of(message, context), message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._forms.get(key_of(msgid1))
        return str(forms[self._form_for(abs(n))]) if forms else super().ngettext(msgid1, msgid2, n)
