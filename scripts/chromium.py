"""Finds the Chromium that browser tests and benchmarks drive. Run as a module, installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "FREECELL_CHROMIUM"
_COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
# Nothing but loopback has an address, so no test can reach another host.
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]


def find(playwright: Playwright) -> str | None:
    """Return the browser in the setting, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} names no program: {chosen}")
    own = playwright.chromium.executable_path
    on_path = next(filter(None, map(shutil.which, _COMMANDS)), None)
    return on_path or (own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=ARGUMENTS)


def install() -> bool:
    """Try Playwright's download, then Debian's package; return whether either worked."""
    sudo = ["sudo"] if hasattr(os, "geteuid") and os.geteuid() != 0 else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    playwright = [sys.executable, "-m", "playwright", "install"]
    if _succeeds(*playwright, "--no-shell", "chromium"):
        # Linux also needs the libraries that the download links to.
        return not shutil.which("apt-get") or _succeeds(
            *playwright[:-1], "install-deps", "chromium"
        )
    return (
        bool(shutil.which("apt-get"))
        and _succeeds(*apt, "update")
        and _succeeds(*apt, "install", "--yes", "--no-install-recommends", "chromium")
    )


def _succeeds(*command: str) -> bool:
    return subprocess.run(command).returncode == 0


def main() -> None:
    with sync_playwright() as playwright:
        found = find(playwright)
    if not (found or install()):
        sys.exit(f"Could not install Chromium. Put one on PATH, or name it in {SETTING}.")


if __name__ == "__main__":
    main()
