"""The wheel, as someone who has only Python installs and runs it."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest

from e2e.visits import play_first_move_of_deal_1, reaches
from freecell.site.build import CHECKOUT


@pytest.fixture
def source(site, tmp_path):
    """Only what is committed, as pip takes it from a `git+` address."""
    clone = tmp_path / "clone"
    subprocess.run(["git", "clone", "--quiet", CHECKOUT, clone], check=True)
    # These save a minute. Each is found by its inputs, so none can stand in for a missing source.
    shutil.copytree(CHECKOUT / "build" / "cache", clone / "build" / "cache")
    return clone


def test_the_installed_command_plays_from_any_folder_without_node(open_game, tmp_path, source):
    home = tmp_path / "venv"
    venv.create(home)
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-index", "--no-cache-dir"]
    build = ["wheel", *offline, "--no-build-isolation", "--wheel-dir", tmp_path, source]
    # A clone has no node_modules, and takes them from the cache that the set-up filled.
    subprocess.run([*pip, *build], check=True, env=os.environ | {"npm_config_offline": "true"})
    [wheel] = tmp_path.glob("*.whl")
    subprocess.run([*pip, "--python", home, "install", *offline, wheel], check=True)

    with subprocess.Popen(
        [programs / "freecell", "--no-browser", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | {"PATH": str(programs), "PYTHONPATH": ""},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            page = open_game(address=address, fragment="deal=1")
            play_first_move_of_deal_1(page)
            reaches(page, "offline-ready")
        finally:
            server.terminate()
