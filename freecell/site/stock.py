"""Pyodide and PyScript exactly as published, so that a maintainer can tell our fault from theirs.

Nothing is trimmed, patched or compiled ahead, and there is no snapshot. So nothing here depends on
the insides of either, and it should build with any version of them.
"""

from pathlib import Path

from freecell.site.archives import shipped_sources, zipped
from freecell.site.files import Files, add_by_content, digest, read_folder
from freecell.site.node import NodeJs
from freecell.site.page import LaterParts
from freecell.site.runtime import ONLINE, Runtime, bundle, starting_tags, with_constant

STOCK_NOTICE = b"""\
This build is for testing, and not for publishing. It has Pyodide and PyScript without the changes
described below, and with PyScript's plugins, whose libraries are not listed here.

"""
_RUN_IN_A_BROWSER = (".js", ".mjs", ".json", ".wasm", ".zip")


def build_stock_runtime(node: NodeJs, later: LaterParts) -> Runtime:
    files: Files = {}
    pyodide = _add_package(files, "pyodide", node.packages / "pyodide")
    pyscript = _add_package(files, "pyscript", node.packages / "@pyscript/core/dist")
    sources = {path: text.encode() for path, text in shipped_sources(node.root).items()}
    app = add_by_content(files, "runtime/app.zip", zipped(sources))

    scripts = bundle(node, "stock-loader.js")
    names = {
        "pyscript": f"{pyscript}/core.js",
        "online": add_by_content(files, "runtime/online.js", scripts[ONLINE].encode()),
    }
    script = with_constant("BUILD", {"files": names, **later._asdict()}, scripts["stock-loader.js"])
    loader = add_by_content(files, "runtime/loader.js", script)

    # PyScript unpacks a zip whose destination ends in a star.
    settings = {"interpreter": f"./{pyodide}/pyodide.mjs", "files": {f"./{app}": "./*"}}
    tags = starting_tags(node, loader, [names["pyscript"]], settings)
    return Runtime(files, tags, scripts["service-worker.js"])


def _add_package(files: Files, name: str, source: Path) -> str:
    """Add a package's files, which find each other by name, and return their folder.

    It is the folder whose name no other content will have.
    """
    published = read_folder(source)
    wanted = {path: body for path, body in published.items() if path.endswith(_RUN_IN_A_BROWSER)}
    folder = f"runtime/{name}-{digest(b''.join(wanted.values()))[:10]}"
    files.update({f"{folder}/{path}": body for path, body in wanted.items()})
    return folder
