import random

import pytest

from freecell.engine.errors import BadInputError
from freecell.sync.code import new_code, parse_code

CODE = new_code(random.Random(3).randrange)
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_a_code_has_at_least_100_random_bits():
    limits = []
    new_code(lambda limit: limits.append(limit) or 0)
    assert sum(limit.bit_length() - 1 for limit in limits) >= 100


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f" {code.replace('-', ' – ')}\n",
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: f"https://cards.example/freecell/#sync={code}.",
    ],
)
def test_it_is_read_however_it_is_typed(retype):
    code = next(
        c for n in range(99) if {"0", "1"} <= set(c := new_code(random.Random(n).randrange))
    )
    assert parse_code(retype(code)) == code


def test_every_wrong_letter_is_named_as_a_mistake_without_repeating_the_code():
    for place, right in enumerate(CODE):
        for wrong in {*ALPHABET, "U", "Ж"} - {right} if right != "-" else ():
            with pytest.raises(BadInputError, match="typing mistake") as raised:
                parse_code(CODE[:place] + wrong + CODE[place + 1 :])
            assert CODE[:4] not in str(raised.value)


def test_a_code_that_is_cut_short_is_named_as_such():
    with pytest.raises(BadInputError, match=r"24 letters and digits\. This one has 23"):
        parse_code(CODE[:-1])
