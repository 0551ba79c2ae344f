"""Makes other releases of the site, past and future, and has a browser look for it."""

import io
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from freecell.site.build import CHECKOUT, build_site, finished_site, with_relays
from freecell.site.files import Files, read_folder
from scripts.relays.processes import closed_relay

RELEASE_1_1 = "0000aac"  # its commit

_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    if (!(await registration.update().catch(() => false))) return "not fetched";
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
}"""


def loopback_site() -> Files:
    """Return the site with one relay, which is down, in place of the public ones."""
    return with_relays(finished_site(), [closed_relay()])


def site_with(additions: Mapping[str, str]) -> Files:
    """Return the site as it would be with some text added to some files of `freecell/`."""
    finished_site()  # so that node_modules and the build's cache are there to share
    with TemporaryDirectory() as folder:
        root = Path(folder)
        for source in CHECKOUT.iterdir():
            if source.name != "freecell":
                (root / source.name).symlink_to(source)
        shutil.copytree(CHECKOUT / "freecell", root / "freecell")
        for path, text in additions.items():
            with (root / path).open("a", encoding="utf-8") as file:
                file.write(text)
        return with_relays(build_site(root), [closed_relay()])


def released_site(commit: str) -> Files:
    """Return the site as a commit built it, with today's npm packages. It is kept in `build/`."""
    built = CHECKOUT / "build" / "releases" / commit
    if not built.is_dir():
        finished_site()
        archive = ["git", "-C", str(CHECKOUT), "archive", "--format=zip", commit]
        built.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=built.parent) as folder:
            root = Path(folder)
            zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive))).extractall(root)
            shutil.copy(CHECKOUT / "package-lock.json", root)
            for shared in ("node_modules", "build"):
                (root / shared).symlink_to(CHECKOUT / shared)
            command = [sys.executable, "-m", "freecell", "build", "site", "--relay", closed_relay()]
            subprocess.run(command, cwd=root, check=True, stdout=subprocess.DEVNULL)
            (root / "site").rename(built)
    return with_relays(read_folder(built), [closed_relay()])


def look_for_update(page: Page) -> str:
    """Do now what the browser does after each visit; return the new service worker's state."""
    return str(page.evaluate(_UPDATE))
