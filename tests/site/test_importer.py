import base64
import sys
import traceback
from importlib import import_module

import pytest

from freecell.site.archives import pack_game
from freecell.site.bytecode import compile_sources
from freecell.site.importer import install

SOURCES = {
    "parlour/__init__.py": "SEATS = 4",
    "parlour/games/__init__.py": "",
    "parlour/games/whist.py": "from .. import SEATS\nHAND = 52 // SEATS",
    "parlour/broken.py": "def deal():\n    return 52 / 0",
}


@pytest.fixture(autouse=True)
def parlour(tmp_path, monkeypatch):
    compiled = {path: base64.b64decode(pyc) for path, pyc in compile_sources(SOURCES).items()}
    (tmp_path / "archive").write_bytes(pack_game(compiled))
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    install(str(tmp_path / "archive"))
    yield
    for name in [name for name in sys.modules if name.startswith("parlour")]:
        del sys.modules[name]


def test_packages_and_their_modules_import():
    assert import_module("parlour.games.whist").HAND == 13


@pytest.mark.parametrize("name", ["parlour.bridge", "parlour.broken.deal", "parlours"])
def test_any_other_name_is_not_found(name):
    with pytest.raises(ModuleNotFoundError):
        import_module(name)


def test_an_error_names_its_file_and_line():
    with pytest.raises(ZeroDivisionError) as caught:
        import_module("parlour.broken").deal()
    report = "".join(traceback.format_exception(caught.value))
    assert 'File "parlour/broken.py", line 2, in deal' in report
