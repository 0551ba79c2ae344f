"""Everything that runs the game's Python: Pyodide, PyScript, and our scripts that start them."""

import base64
import html
import json
import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from freecell.site.archives import pack_python
from freecell.site.files import Files, add_by_content, digest, read_folder
from freecell.site.ipad import with_ipad_guard
from freecell.site.node import NodeJs
from freecell.site.page import LaterParts

BROWSERS = ["chrome112", "firefox128", "safari16.4"]

ONLINE = "online/online.js"
# Binaryen may write any feature that it is given, so it gets only those that Pyodide has.
_WASM_FEATURES = """
    BulkMemory BulkMemoryOpt ExceptionHandling Multivalue MutableGlobals NontrappingFPToInt
    ReferenceTypes SignExt
"""
_START_GAME = "from freecell.browser.main import start; await start()"


class Runtime(NamedTuple):
    files: Files
    tags: str  # the HTML that starts it
    service_worker: str  # still to be told its release


def build_runtime(node: NodeJs, later: LaterParts) -> Runtime:
    files: Files = {}

    def add(name: str, content: bytes) -> str:
        return add_by_content(files, f"runtime/{name}", content)

    scripts = bundle(node, "interpreter.js", "loader.js", "snapshot-worker.js")
    scripts["interpreter.js"] = with_ipad_guard(scripts["interpreter.js"])
    features = {"features": _WASM_FEATURES.split()}
    pyodide = node.ask("trim-pyodide.mjs", features | node.ask("drop-modules.mjs", features))
    pyscript = node.ask("trim-pyscript.mjs", {"target": BROWSERS})
    pyscript_core = pyscript.pop("core.js")
    archives = pack_python(node, {f"pyscript/{name}": text for name, text in pyscript.items()})

    names = {
        "wasm": add("pyodide.wasm", base64.b64decode(pyodide["wasm"])),
        # Not `.gz`, which some hosts would have the browser unpack and others would not.
        "stdlib": add("stdlib.bin", archives.stdlib),
        "app": add("app.bin", archives.app),
    }
    download_size = sum(map(len, files.values()))
    names["glue"] = add("pyodide.js", with_ipad_guard(pyodide["glue"]).encode())
    names["pyscript"] = add("pyscript.js", pyscript_core.encode())
    platform = json.loads((node.packages / "pyodide" / "pyodide-lock.json").read_bytes())["info"]

    # Each script is told the names of the files before it, so its own name changes with theirs.
    def add_script(name: str, **more: str) -> str:
        build = {"files": names, "downloadSize": download_size, "platform": platform}
        return add(name, with_constant("BUILD", build | more, scripts[name]))

    names["interpreter"] = add_script("interpreter.js")
    names["snapshotWorker"] = add_script("snapshot-worker.js")
    names["online"] = add("online.js", scripts[ONLINE].encode())
    loader = add_script("loader.js", **later._asdict())

    modules = [names[module] for module in ("interpreter", "glue", "pyscript")]
    tags = starting_tags(node, loader, modules, {"interpreter": f"./{names['interpreter']}"})
    return Runtime(files, tags, scripts["service-worker.js"])


def bundle(node: NodeJs, *entries: str) -> dict[str, str]:
    """Return these scripts of `static/js`, and the two that every runtime has, by name."""
    stamp = digest(b"".join(read_folder(node.root / "static" / "js").values()))
    wanted = [*entries, "service-worker.js", ONLINE]
    return node.ask("bundle.mjs", {"entries": wanted, "target": BROWSERS, "sources": stamp})


def starting_tags(
    node: NodeJs, loader: str, modules: list[str], settings: Mapping[str, object]
) -> str:
    """Return the page's Python, with `settings` added to PyScript's own, and the loader's gate."""
    config = tomllib.loads((node.root / "pyscript.toml").read_text("utf-8"))
    config.update(settings)
    gate = minify(node, (node.root / "static/js/gate.js").read_text("utf-8"), "js", ["es5"])
    return (
        f'<script type="py" config="{html.escape(json.dumps(config))}">'
        f"{_START_GAME}</script>"
        f'<script data-loader="{loader}" data-modules="{" ".join(modules)}">{gate}</script>'
    )


def with_constant(name: str, value: object, script: str) -> bytes:
    return f"const {name}={json.dumps(value, separators=(',', ':'))};\n{script}".encode()


def minify(node: NodeJs, code: str, language: str, target: list[str] = BROWSERS) -> str:
    return node.ask("minify.mjs", {"code": code, "loader": language, "target": target})["code"]
