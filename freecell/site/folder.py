"""Writes a site to disk without harming a file that it did not put there."""

from pathlib import Path

from freecell.site.files import Files, SiteError

INVENTORY = ".freecell-site"  # lists the files of the last build, one on each line


def write_site(files: Files, folder: Path) -> None:
    """Write into a new folder, an empty one, or one that holds an earlier build."""
    try:
        earlier = _earlier_build(folder)
        for name in files.keys() - earlier:
            if (folder / name).exists():
                raise SiteError(f"{folder / name} is not from an earlier build; move it first.")
        folder.mkdir(parents=True, exist_ok=True)
        # Listed before they are written, so that a build that is cut short can be run again.
        _list(folder, earlier | files.keys())
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for name in earlier - files.keys():
            _remove(folder, name)
        _list(folder, set(files))
    except OSError as error:
        raise SiteError(f"Cannot write to {error.filename or folder}: {error.strerror}.") from None


def _earlier_build(folder: Path) -> set[str]:
    if (folder / INVENTORY).is_file():
        names = (folder / INVENTORY).read_text("utf-8", errors="replace").splitlines()
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    if folder.exists() and any(folder.iterdir()):
        raise SiteError(f"{folder} holds other files; choose a new or empty folder.")
    return set()


def _list(folder: Path, names: set[str]) -> None:
    (folder / INVENTORY).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    path.unlink(missing_ok=True)
    if path.parent != folder and path.parent.is_dir() and not any(path.parent.iterdir()):
        path.parent.rmdir()
