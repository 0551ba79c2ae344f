"""The laws that let any two copies be joined, in any order, any number of times."""

import importlib
import pkgutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import freecell.player.profile
from freecell.documents import write_json
from freecell.player.duels import DUELS
from freecell.player.lesson_progress import LESSON_STARS
from freecell.player.result import RESULTS
from freecell.player.saves import GAMES
from freecell.store.collection import DECLARED
from freecell.store.kinds import ever, latest
from freecell.store.versions import format_ancestry

few = st.sampled_from
SMALL = few("0123")


def joined(*parts):
    return st.tuples(*(st.just(each) if isinstance(each, str) else each for each in parts)).map(
        "".join
    )


# Few choices for each field, so that versions of one record often tie on all but one.
RESULT = joined(
    few(["s,f4,1,", "v,f4,1,", "d,f4,1,20270115"]),
    ",trok00,",
    few(["0", "9", "zzzz"]),
    ",",
    few(["w", "wa", "l", "d"]),
    *(",", SMALL) * 3,
    few(["", ",r1", ",r2"]),
    few(["", ",c1", ",c2"]),
    few(["", ",x1", ",x2", ",y"]),
    ".",
)
VERSION = joined(
    st.dictionaries(few("abc"), st.integers(1, 2), min_size=1).map(format_ancestry),
    few(["", ' {"touched":1}', ' {"touched":2}', ' {"touched":1,"milliseconds":5}', " {cut"]),
)
SIDE = st.tuples(few(["", "1a", "2a", "1a2b"]), few(["playing", "stuck"]), st.integers(0, 1))
DUEL = st.fixed_dictionaries(
    {"started": st.integers(0, 1), "mine": SIDE, "theirs": SIDE},
    optional={
        "ended": st.integers(8, 11),
        "left": st.booleans(),
        "settled": st.just(True),
        "pairing": few(["secret", "other"]),
        "unknown": few([1, 1.0, True, "a", [2]]),
    },
).map(write_json)
# By how a collection reads a value: one of a usual kind needs no entry of its own.
VALUES = {
    ever("").parse: st.lists(few("abc")).map("|".join),
    latest("").parse: joined(few(["0", "9", "10"]), few(["", " true", " false", ' "a b"'])),
    LESSON_STARS.parse: SMALL,
    RESULTS.parse: RESULT,
    GAMES.parse: st.lists(VERSION, min_size=1, max_size=3).map("\t".join),
    DUELS.parse: DUEL,
}


def shelves_of(collection):
    """Each is as some copy might hold it, with now and then a line that cannot be read."""

    def written(key, text):
        return collection.line(key, collection.parse(text))

    line = st.builds(written, few(["k", "kk"]), VALUES[collection.parse]) | few(["k ?", "junk"])
    return st.lists(line, max_size=3).map(lambda lines: collection.joined(*lines))


@settings(max_examples=300)
@pytest.mark.parametrize("name", sorted(DECLARED))
@given(data=st.data())
def test_a_join_ignores_order_grouping_and_repeats(name, data):
    join = DECLARED[name].joined
    a, b, c = (data.draw(shelves_of(DECLARED[name])) for _ in range(3))
    assert join(a, b) == join(b, a)
    assert join(a, join(b, c)) == join(join(a, b), c)
    assert join(a, join(a, b)) == join(a, b)
    assert join(a, a) == a


def test_the_profile_alone_declares_every_collection():
    """One that was declared later would be joined as unknown until then."""
    for module in pkgutil.walk_packages(freecell.__path__, "freecell."):
        if module.name.split(".")[1] in ("app", "player", "online", "lessons"):
            importlib.import_module(module.name)
    program = (
        "import freecell.player.profile, freecell.store.collection as c; print(sorted(c.DECLARED))"
    )
    alone = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert alone.stdout.strip() == str(sorted(DECLARED))


def test_a_name_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="declared twice"):
        ever("deleted")
