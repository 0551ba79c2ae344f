"""Imports the game from its archive, which stays in Python's memory, and so in a snapshot.

The build ships this file with the standard library, so it imports nothing of ours.
"""

import marshal
import sys
from _bz2 import BZ2Decompressor  # `bz2` would bring in the `compression` package
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType


class ArchiveImporter(MetaPathFinder, Loader):
    """An archive is a marshalled dict of each module's path and marshalled code, under bzip2."""

    def __init__(self, archive: bytes) -> None:
        self.code: dict[str, bytes] = marshal.loads(BZ2Decompressor().decompress(archive))

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if found := self._path_of(name):
            return ModuleSpec(name, self, origin=found, is_package=found.endswith("/__init__.py"))
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.code[self._path_of(module.__name__)]), vars(module))

    def _path_of(self, name: str) -> str:
        stem = name.replace(".", "/")
        return next(filter(self.code.__contains__, (f"{stem}/__init__.py", f"{stem}.py")), "")


def install(path: str) -> None:
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib is not shipped)
        sys.meta_path.insert(0, ArchiveImporter(file.read()))
