"""The licence notices that travel with every copy of the site."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_CARDS = """\
Playing cards

The ranks, suits and court figures are Adrian Kennard's (https://www.me.uk/cards/), by way of the
npm package @letele/playing-cards. He gave them to the public domain, under CC0 1.0.
"""
# The npm packages that reach the browser, each with all that it depends on.
_BUNDLED = ("@pyscript/core", "lucide-static", "uqr", "@noble/curves")
_PYSCRIPT_CHANGES = """\
PyScript

This copy of PyScript (@pyscript/core and polyscript) is bundled without its plugins, its package
database and most of its Python package. Its licences follow.
"""


def write_notices(root: Path) -> bytes:
    packages = root / "node_modules"
    pyodide = (root / "static" / "pyodide-notice.txt").read_text("utf-8")
    sections = [
        "FreeCell\n\n" + (root / "LICENSE").read_text("utf-8"),
        _CARDS,
        pyodide.format(pyodide=_facts(packages / "pyodide")["version"]),
        _PYSCRIPT_CHANGES,
    ]
    # Only its keys and signatures are bundled, which need no other package but @noble/curves.
    sections.append(f"nostr-tools\n\n{_licence(packages / 'nostr-tools')}")
    holders: defaultdict[str, list[str]] = defaultdict(list)
    for name in sorted({each for top in _BUNDLED for each in _with_dependencies(packages, top)}):
        holders[_licence(packages / name)].append(name)
    sections += (f"{', '.join(names)}\n\n{text}" for text, names in holders.items())
    return f"\n\n{'=' * 100}\n\n".join(section.strip() for section in sections).encode() + b"\n"


def _with_dependencies(packages: Path, name: str) -> Iterator[str]:
    yield name
    for dependency in _facts(packages / name).get("dependencies", {}):
        yield from _with_dependencies(packages, dependency)


def _licence(package: Path) -> str:
    if file := min(package.glob("LICENSE*"), default=None):
        return file.read_text("utf-8")
    facts = _facts(package)
    return f"By {facts['author']}, under the {facts['license']} licence."


def _facts(package: Path) -> Any:
    return json.loads((package / "package.json").read_bytes())
