"""A site as a value: the bytes of each file, by its path."""

import hashlib
from pathlib import Path, PurePosixPath

from freecell.engine.errors import FreeCellError

Files = dict[str, bytes]


class SiteError(FreeCellError):
    """The site cannot be built, written or served; the message says why."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def add_by_content(files: Files, name: str, content: bytes) -> str:
    """Add a file under a name that no other content will have, and return that name."""
    path = PurePosixPath(name)
    name = str(path.with_stem(f"{path.stem}-{digest(content)[:10]}"))
    files[name] = content
    return name


def read_folder(folder: Path, pattern: str = "*") -> Files:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
