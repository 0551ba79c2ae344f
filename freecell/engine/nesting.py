"""A bound on how deep JSON may nest. In a browser, too deep a parse kills Python outright."""

import re
from itertools import accumulate

from freecell.engine.errors import BadInputError
from freecell.language import _

DEEPEST = 32

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_OTHER = re.compile(r"[^][{}]+")
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = _OTHER.sub("", _STRING.sub("", text))
        if DEEPEST + 1 in accumulate(map(_STEPS.__getitem__, brackets)):
            raise BadInputError(_("It is nested too deeply."))
