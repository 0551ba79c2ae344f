"""Puts the whole site together."""

import html
import json
import re
from pathlib import Path
from urllib.parse import urlsplit

from freecell.language.offered import LANGUAGES
from freecell.online.relay_list import format_relays
from freecell.site.art import draw_art
from freecell.site.files import Files, SiteError, add_by_content, digest, read_folder
from freecell.site.icons import draw_icons
from freecell.site.languages import build_languages
from freecell.site.node import NodeJs
from freecell.site.notices import write_notices
from freecell.site.page import later_parts, render_page
from freecell.site.pictures import draw_grain, draw_pictures, is_picture
from freecell.site.policy import with_policy
from freecell.site.runtime import build_runtime, minify, with_constant
from freecell.site.stock import STOCK_NOTICE, build_stock_runtime

CHECKOUT = Path(__file__).resolve().parents[2]
PREBUILT = Path(__file__).parent / "prebuilt"  # only in a wheel
MANIFEST = "manifest.webmanifest"
RELAYS = "relays.txt"
_LINK_PAGES = [language.link_page for language in LANGUAGES if language.link_page]
_GRAIN = "grain.png"


def finished_site() -> Files:
    """Return the site that was installed with this package or, in a checkout, build it."""
    return read_folder(PREBUILT) if PREBUILT.is_dir() else build_site(CHECKOUT)


def stock_site() -> Files:
    """Return the site on Pyodide and PyScript as published."""
    if PREBUILT.is_dir():
        raise SiteError("The stock runtime can be built only in a checkout of the source.")
    return build_site(CHECKOUT, stock=True)


def build_site(root: Path, stock: bool = False) -> Files:
    """Return the site made from the checkout at `root`. The same sources give the same bytes."""
    node = NodeJs(root)
    node.install_packages()
    art = draw_art(node)
    later = later_parts(root, art)
    files: Files = {}
    styles = later.styles.replace(_GRAIN, add_by_content(files, _GRAIN, draw_grain(node)))
    later = later._replace(styles=minify(node, styles, "css"))
    runtime = (build_stock_runtime if stock else build_runtime)(node, later)
    files |= runtime.files | draw_icons(node) | draw_pictures(node, art)
    files[MANIFEST] = (root / "static" / MANIFEST).read_bytes()
    files[RELAYS] = (root / "static" / RELAYS).read_bytes()
    files["notices.txt"] = (STOCK_NOTICE if stock else b"") + write_notices(root)
    languages = build_languages(root)
    files |= languages.files

    page = _minify_inline(node, render_page(root, art))
    page = page.replace("<!-- language -->", _language_script(node, languages.scripts))
    for name, content in art.files.items():
        page = page.replace(name, add_by_content(files, name, content))
    files["index.html"] = with_policy(page.replace("<!-- loader -->", runtime.tags)).encode()
    return as_release(files, runtime.service_worker)


def as_release(files: Files, service_worker: str) -> Files:
    """Name a set of files as one release, and add the service worker that stores it."""
    digests = {name: digest(files[name]) for name in sorted(files) if _is_stored(name)}
    release = digest(json.dumps([digests, service_worker]).encode())[:10]
    page = files["index.html"].replace(b"<html", f'<html data-release="{release}"'.encode(), 1)
    del digests["index.html"]
    worker = with_constant("RELEASE", {"id": release, "digests": digests}, service_worker)
    return files | {"index.html": page, "service-worker.js": worker}


def _is_stored(name: str) -> bool:
    return not is_picture(name) and name not in _LINK_PAGES


def with_relays(site: Files, urls: list[str]) -> Files:
    return with_files(site, {RELAYS: format_relays(urls).encode()})


def with_address(site: Files, address: str) -> Files:
    """Return the site knowing where it is published: a URL that ends in a slash."""
    # Most chat apps show a picture only if its URL is whole.
    picture = b'property="og:image" content="'
    whole = picture + html.escape(address).encode()
    changed = {name: site[name].replace(picture, whole) for name in ("index.html", *_LINK_PAGES)}
    # A browser reads `id` from the root of the host, so only the whole path names this copy.
    # Without an address it is empty, which stands for `start_url`: the same folder.
    for name in filter(lambda name: name.endswith(".webmanifest"), site):
        changed[name] = json.dumps(json.loads(site[name]) | {"id": urlsplit(address).path}).encode()
    return with_files(site, changed)


def with_files(site: Files, replacements: Files) -> Files:
    """Return the site with some files replaced. That makes it another release."""
    files = site | replacements
    files["index.html"] = re.sub(rb' data-release="\w+"', b"", files["index.html"], count=1)
    service_worker = files.pop("service-worker.js").decode().partition("\n")[2]
    return as_release(files, service_worker)


def _language_script(node: NodeJs, scripts: dict[str, str]) -> str:
    source = (node.root / "static/js/language.js").read_text("utf-8")
    wrapped = f"(function (SCRIPTS) {{{source}}})({json.dumps(scripts)})"
    return f"<script>{minify(node, wrapped, 'js', ['es5'])}</script>"


def _minify_inline(node: NodeJs, page: str) -> str:
    def shrink(element: re.Match[str]) -> str:
        tag, code = element.groups()
        return f"<{tag}>{minify(node, code, 'css' if tag == 'style' else 'js')}</{tag}>"

    return re.sub(r"<(style|script)>(.*?)</\1>", shrink, page, flags=re.DOTALL)
