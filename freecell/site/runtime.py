"""Everything that runs the game's Python: Pyodide, PyScript, and our scripts that start them."""

import html
import json
import tomllib
from typing import NamedTuple

from freecell.site.archives import pack_python
from freecell.site.files import Files, add_by_content, digest, read_folder
from freecell.site.node import Node

BROWSERS = ["chrome112", "firefox114", "safari16.4"]

_BUNDLES = ["interpreter.js", "loader.js", "service-worker.js", "snapshot-worker.js"]
_START_GAME = "from freecell.browser.main import start; start()"


class Runtime(NamedTuple):
    files: Files
    tags: str  # the HTML that starts it
    service_worker: str  # still to be told its release


def build_runtime(node: Node) -> Runtime:
    files: Files = {}

    def add(name: str, content: bytes) -> str:
        return add_by_content(files, f"runtime/{name}", content)

    sources = read_folder(node.root / "static" / "js")
    stamp = digest(b"".join(sources.values()))
    scripts = node.ask("bundle.mjs", {"entries": _BUNDLES, "target": BROWSERS, "sources": stamp})

    archives = pack_python(node)
    pyodide = node.packages / "pyodide"
    names = {
        "wasm": add("pyodide.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "stdlib": add("stdlib.zip", archives.stdlib),
        "app": add("app.zip", archives.app),
    }
    download_size = sum(map(len, files.values()))
    names["emscripten"] = add("pyodide.js", (pyodide / "pyodide.asm.mjs").read_bytes())
    platform = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]

    # Each script is told the names of the files before it, so its own name changes with theirs.
    def add_script(name: str) -> str:
        build = {"files": names, "downloadSize": download_size, "platform": platform}
        return add(name, with_constant("BUILD", build, scripts[name]))

    names["interpreter"] = add_script("interpreter.js")
    names["snapshotWorker"] = add_script("snapshot-worker.js")
    pyscript = _pyscript(node)
    files |= pyscript
    names["pyscript"] = next(name for name in pyscript if name.endswith("/core.js"))
    loader = add_script("loader.js")

    config = tomllib.loads((node.root / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = f"./{names['interpreter']}"
    modules = " ".join([names["interpreter"], names["emscripten"], *pyscript])
    gate = minify(node, sources["gate.js"].decode(), "js", ["es5"])
    tags = (
        # PyScript fetches every plugin for MicroPython too, unless that is configured likewise.
        f"<mpy-config hidden>{json.dumps({'plugins': config['plugins']})}</mpy-config>"
        f'<script type="py" config="{html.escape(json.dumps(config))}">{_START_GAME}</script>'
        f'<script data-loader="{loader}" data-modules="{modules}">{gate}</script>'
    )
    return Runtime(files, tags, scripts["service-worker.js"])


def with_constant(name: str, value: object, script: str) -> bytes:
    return f"const {name}={json.dumps(value, separators=(',', ':'))};\n{script}".encode()


def minify(node: Node, code: str, language: str, target: list[str] = BROWSERS) -> str:
    return node.ask("minify.mjs", {"code": code, "loader": language, "target": target})["code"]


def _pyscript(node: Node) -> Files:
    """Return the files that PyScript loads with its plugins off. They name each other."""
    dist = node.packages / "@pyscript" / "core" / "dist"
    paths = sorted([*dist.glob("core*.js"), *dist.glob("error-*.js")])
    folder = f"runtime/pyscript-{digest(b''.join(path.read_bytes() for path in paths))[:10]}"
    return {f"{folder}/{path.name}": path.read_bytes() for path in paths}
