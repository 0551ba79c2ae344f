import doctest
import re
from importlib import import_module
from importlib.resources import files

from tests.programs import CHECKOUT


def test_the_examples_of_the_library_page_run_as_shown():
    page = str(CHECKOUT / "docs" / "library.md")
    results = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 20) == (0, True)


def test_the_names_declared_public_are_those_that_the_page_lists():
    page = (CHECKOUT / "docs" / "library.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(freecell[\w.]+)` \| ([^|]+)", page)
    listed = {module: re.findall(r"\w+", names) for module, names in rows}
    declaring = (
        ".".join(path.relative_to(CHECKOUT).with_suffix("").parts)
        for path in (CHECKOUT / "freecell").rglob("*.py")
        if re.search(r"(?m)^__all__", path.read_text("utf-8"))
    )
    assert listed
    assert {module: import_module(module).__all__ for module in declaring} == listed


def test_the_package_says_that_it_has_types():
    assert (files("freecell") / "py.typed").is_file()
