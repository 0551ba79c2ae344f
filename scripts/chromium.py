"""Finds the Chromium that browser tests and benchmarks drive, and installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

SETTING = "FREECELL_CHROMIUM"
# The first two draw an address bar for each window, which is a third of the cost of opening a page.
# This list replaces Playwright's own, so the rest are those of its that matter here.
_UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying
    OptimizationHints PaintHolding PreconnectToSearch ThirdPartyStoragePartitioning
"""
ARGUMENTS = [
    # Nothing but loopback has an address, so no test can reach another host.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    f"--disable-features={','.join(_UNWANTED.split())}",
]
# For tests, and not for benchmarks. Optimising Python's wasm is a third of the cost of each start,
# and a page that lives for seconds never earns it back. A long search still gets there.
SHORT_LIVED = "--js-flags=--wasm-tiering-budget=2000000000"

_COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]


def find(playwright: Playwright) -> str | None:
    """Return the browser in the setting, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} names no program: {chosen}")
    own = playwright.chromium.executable_path
    on_path = next(filter(None, map(shutil.which, _COMMANDS)), None)
    return on_path or (own if Path(own).exists() else None)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    program = find(playwright)
    return playwright.chromium.launch(executable_path=program, args=[*ARGUMENTS, *arguments])


def launch_with_profile(playwright: Playwright, profile: Path, **options: Any) -> BrowserContext:
    """Start a browser that keeps its data on disk, as a player's does."""
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=find(playwright), args=ARGUMENTS, **options
    )


def provide() -> None:
    """Make sure that `find` finds a browser, or exit saying what to do."""
    with sync_playwright() as playwright:
        found = find(playwright)
    if not (found or _install_from_playwright() or _install_from_debian()):
        sys.exit(f"Could not install Chromium. Put one on PATH, or name it in {SETTING}.")


def _install_from_playwright() -> bool:
    print("No Chromium was found. Trying Playwright's download.", flush=True)
    playwright = [sys.executable, "-m", "playwright"]
    if not _succeeds(*playwright, "install", "--no-shell", "chromium"):
        return False
    # Linux also needs the libraries that the download links to.
    return not shutil.which("apt-get") or _succeeds(*playwright, "install-deps", "chromium")


def _install_from_debian() -> bool:
    if not shutil.which("apt-get"):
        return False
    print("Trying Debian's package.", flush=True)
    sudo = ["sudo"] if os.geteuid() != 0 else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    _succeeds(*apt, "update")  # one dead source fails this, yet the install may still work
    return _succeeds(*apt, "install", "--no-install-recommends", "chromium", "fonts-liberation")


def _succeeds(*command: str) -> bool:
    return subprocess.run(command).returncode == 0
