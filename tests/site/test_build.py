"""The built site as files. e2e/ has what a browser makes of them."""

import gzip
import io
import json
import re
import struct
import zipfile

import pytest

from freecell.cli.main import main
from freecell.site.archives import shipped_sources
from freecell.site.build import CHECKOUT, as_release, finished_site
from freecell.site.bytecode import module_name
from freecell.site.files import digest, read_folder
from freecell.site.folder import INVENTORY
from freecell.site.importer import ArchiveImporter


@pytest.fixture(scope="module")
def site():
    return finished_site()


def archive(site, name):
    [packed] = (body for path, body in site.items() if path.startswith(f"runtime/{name}-"))
    return packed


def png_size(png):
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


def test_the_command_writes_the_same_site_every_time(site, tmp_path, capsys):
    assert main(["build", str(tmp_path)]) == 0
    written = read_folder(tmp_path)
    del written[INVENTORY]
    assert written == site
    assert str(tmp_path) in capsys.readouterr().out


def test_the_page_names_only_files_of_the_site_and_by_relative_paths(site):
    page = site["index.html"].decode()
    # An address that begins with an apostrophe is one that a script puts together.
    named = re.findall(r"""(?:href="|src="|url\(|data-(?:loader|modules)=")([^#"')][^")]*)""", page)
    names = set(" ".join(named).split())
    assert {"manifest.webmanifest", "icons/apple-touch-icon.png"} <= names <= site.keys()


def test_the_manifest_describes_a_standalone_app_and_its_real_icons(site):
    manifest = json.loads(site["manifest.webmanifest"])
    assert manifest["display"] == "standalone"
    assert manifest["start_url"] == manifest["scope"] == "./"
    icons = {(png_size(site[icon["src"]]), icon.get("purpose")) for icon in manifest["icons"]}
    assert icons == {("192x192", None), ("512x512", None), ("512x512", "maskable")}
    assert all(icon["sizes"] == png_size(site[icon["src"]]) for icon in manifest["icons"])
    assert png_size(site["icons/apple-touch-icon.png"]) == "180x180"


def test_the_service_worker_knows_every_file_but_the_pages_and_pictures(site):
    line = site["service-worker.js"].decode().partition(";\n")[0]
    release = json.loads(line.removeprefix("const RELEASE="))
    pictures = {name for name in site if name.startswith("pictures/")}
    pages = {name for name in site if name.endswith(".html")}
    others = site.keys() - {"service-worker.js"} - pictures - pages
    assert release["digests"] == {name: digest(site[name]) for name in others}
    assert f'data-release="{release["id"]}"' in site["index.html"].decode()


@pytest.mark.parametrize("changed", ["index.html", "icon.png"])
def test_a_change_to_any_file_makes_a_new_release(changed):
    files = {"index.html": b"<html>", "icon.png": b"icon"}
    before = as_release(files, "")["service-worker.js"]
    assert as_release(files | {changed: b"<html> "}, "")["service-worker.js"] != before


def test_the_browser_gets_the_game_compiled_and_none_of_the_tools(site):
    app = ArchiveImporter(archive(site, "app")).code
    stdlib = zipfile.ZipFile(io.BytesIO(gzip.decompress(archive(site, "stdlib")))).namelist()
    assert "freecell/engine/rules.py" in app
    assert all(name.endswith(".pyc") for name in stdlib)
    assert not [name for name in app if name.startswith(("freecell/site/", "freecell/cli/"))]
    assert not [name for name in stdlib if name.startswith("freecell/")]


@pytest.mark.parametrize(
    "words",
    [
        "MIT License",
        "Mozilla Public License 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
        "Adrian Kennard",
        "Lucide",
        "nostr-tools",
        "@noble/hashes",
        "coincident",  # a dependency of a dependency
    ],
)
def test_the_notices_cover_what_is_bundled(site, words):
    assert words in site["notices.txt"].decode()


def test_relays_given_to_the_command_replace_the_list_in_a_sound_release(site, tmp_path):
    urls = ["ws://127.0.0.1:7447", "ws://127.0.0.1:7448"]
    assert main(["build", str(tmp_path), *(f"--relay={url}" for url in urls)]) == 0
    relays = (tmp_path / "relays.txt").read_bytes()
    worker, page = (
        (tmp_path / name).read_text("utf-8") for name in ("service-worker.js", "index.html")
    )
    assert relays.decode().split() == urls
    assert digest(relays) in worker
    assert digest(site["relays.txt"]) not in worker
    (release,) = re.findall(r'<html[^>]* data-release="(\w+)"', page)
    assert worker.startswith(f'const RELEASE={{"id":"{release}"')


def test_a_relay_that_is_no_websocket_address_is_refused(tmp_path, capsys):
    assert main(["build", str(tmp_path), "--relay", "example.org"]) == 2
    assert "'example.org'" in capsys.readouterr().err


def test_the_scripts_import_only_modules_that_are_shipped():
    scripts = (CHECKOUT / "static/js" / name for name in ("loader.js", "snapshot-worker.js"))
    text = "".join(script.read_text("utf-8") for script in scripts)
    named = set(re.findall(r'"(freecell\.[\w.]+)"', text))
    assert {"freecell.app.main"} <= named <= set(map(module_name, shipped_sources(CHECKOUT)))
