"""A key means the same on every layout, before Python and after."""

import pytest

from freecell.ui.keys import key_meant
from tests.app.tab import Tab
from tests.early.script import run_script, sight_of

# What each layout's keys type, and where they are, for 1, A, Z, Y, 2 and D.
LAYOUTS = {
    "English": "1:Digit1 a:KeyA z:KeyZ y:KeyY 2:Digit2 d:KeyD",
    "French": "&:Digit1 a:KeyQ z:KeyW y:KeyY é:Digit2 d:KeyD",
    "German": "1:Digit1 a:KeyA z:KeyY y:KeyZ 2:Digit2 d:KeyD",
    "Dvorak": "1:Digit1 a:KeyA z:Slash y:KeyT 2:Digit2 d:KeyH",
    "Russian": "1:Digit1 ф:KeyA я:KeyZ н:KeyY 2:Digit2 В:KeyD",
    "Greek": "1:Digit1 α:KeyA ζ:KeyZ υ:KeyY 2:Digit2 δ:KeyD",
    "Arabic": "١:Digit1 ش:KeyA ئ:KeyZ غ:KeyY ٢:Numpad2 ي:KeyD",
    "Hindi": "1:Digit1 ो:KeyA ॆ:KeyZ ब:KeyY 2:Digit2 ्:KeyD",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_moves_undo_and_redo_work_on_each_layout(layout):
    keys = [each.split(":") for each in LAYOUTS[layout].split()]
    presses = [(*key, False) for key in keys] + [(*keys[2], True)]  # the last is Ctrl+Z
    tab, sights = Tab("deal=1"), []
    for key, code, control in presses:
        tab.view.travellers = ()
        tab.app.commands.key(key_meant(key, code, control=control, shift=False), control=control)
        sights.append(sight_of(tab))
    assert [sight["stats"]["moves"] for sight in sights] == list("0101121")
    inputs = [{"kind": "key", "key": k, "code": code, "ctrlKey": c} for k, code, c in presses]
    (early,) = run_script({"link": "deal=1", "inputs": inputs})
    assert early["sights"][1:] == sights


@pytest.mark.parametrize(
    ("key", "code", "shift", "meant"),
    [
        ("لا", "KeyB", False, "b"),  # Arabic types two letters with this key
        ("؟", "Slash", True, "?"),
        ("?", "Digit7", True, "?"),  # Russian
        ("?", "KeyM", True, "?"),  # French
        (",", "KeyM", False, ","),
        ("à", "KeyZ", False, "à"),  # Bépo has a Z of its own
        ("ArrowUp", "Numpad8", False, "arrowup"),
    ],
)
def test_keys_that_are_easily_mistaken(key, code, shift, meant):
    assert key_meant(key, code, control=False, shift=shift).lower() == meant
