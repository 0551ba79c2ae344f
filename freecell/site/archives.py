"""The two archives of compiled Python that the browser downloads.

`stdlib` holds the standard modules that Pyodide, PyScript and the game need, so it seldom changes.
`app` holds the game, and is fetched again at each update.
"""

import base64
import bz2
import gzip
import io
import marshal
import zipfile
from pathlib import Path
from typing import NamedTuple

from freecell.site import bytecode, importer
from freecell.site.bytecode import Sources, imported_names
from freecell.site.files import Files, read_folder
from freecell.site.node import NodeJs

# Imported from C or JavaScript, where reading the Python source cannot see it.
_RUNTIME_IMPORTS = """
    _pyodide._future_helper _pyodide._importhook _pyodide.docstring _pyodide.jsbind pyodide
    pyodide.code pyodide.ffi pyodide.webloop pyodide._package_loader encodings.ascii encodings.cp437
    encodings.latin_1 encodings.utf_8 encodings.unicode_escape importlib.abc os pyscript site
    traceback warnings zipimport app_importer
"""

# Standard modules reach these only for work that a game never does, such as help(), a debugger, a
# subprocess or an archive. One that our own code imports is shipped all the same.
_LEFT_OUT = """
    _ast_unparse _py_abc _pydatetime _pydecimal _pyrepl _threading_local argparse bz2 compression
    concurrent.futures.interpreter concurrent.futures.process concurrent.futures.thread ctypes
    decimal difflib doctest email fractions ftplib getopt gettext gzip http importlib._bootstrap
    importlib._bootstrap_external importlib.metadata importlib.readers importlib.resources ipaddress
    logging.handlers lzma multiprocessing pathlib pdb pickle pkgutil platform pprint py_compile
    pydoc pyodide._nodesock_transport rlcompleter shutil socketserver ssl statistics tarfile
    tempfile test tracemalloc unittest urllib webbrowser xml zipfile
"""

# Modules that would bring in many others, cut down to what is asked of them. We install no
# packages, draw with none of PyScript's widgets, and have no processes for asyncio to run.
_STAND_INS = {
    "pyscript/__init__.py": "from pyscript.context import PyWorker, config, document, window",
    "pyodide/_package_loader.py": """
from collections import UserString
from pyodide_js import loadedPackages  # a snapshot expects to find it imported
SITE_PACKAGES = DSO_DIR = UserString("/lib")
def init_loaded_packages(): pass
""",
    "subprocess.py": "PIPE, STDOUT, DEVNULL = -1, -2, -3",
}
_PYC_HEADER = 16  # bytes


class Archives(NamedTuple):
    stdlib: bytes
    app: bytes


def shipped_sources(root: Path) -> Sources:
    """Return the modules that the page or its worker can come to import."""
    files = read_folder(root / "freecell", "*.py")
    sources = {f"freecell/{path}": content.decode() for path, content in files.items()}
    roots = [bytecode.module_name(path) for path in sources if path.startswith("freecell/browser/")]
    return bytecode.needed(sources, roots, [])


def pack_python(node: NodeJs, pyscript: Sources) -> Archives:
    extras = pyscript | _STAND_INS | {"app_importer.py": Path(importer.__file__).read_text("utf-8")}

    def library(roots: set[str], have: list[str]) -> Files:
        return _compile(node, "compile_library", sorted(roots), _LEFT_OUT.split(), have, extras)

    stdlib = library(set(_RUNTIME_IMPORTS.split()), [])
    game = shipped_sources(node.root)
    app = _compile(node, "compile_sources", game)

    have = sorted(path.removesuffix("c") for path in stdlib)
    # Names inside modules that we have add nothing, and would only spoil the build's cache.
    wanted = {name for name in _outside_imports(game) if f"{_top(name)}.py" not in have}
    return Archives(_pack_library(stdlib | library(wanted, have)), pack_game(app))


def _outside_imports(sources: Sources) -> set[str]:
    names = {name for path, text in sources.items() for name in imported_names(path, text)}
    if any("strptime" in text for text in sources.values()):
        names.add("_strptime")  # imported from C
    return {name for name in names if _top(name) not in ("freecell", "js")}


def _top(name: str) -> str:
    return name.partition(".")[0]


def _compile(node: NodeJs, function: str, *arguments: object) -> Files:
    source = Path(bytecode.__file__).read_text("utf-8")
    compiled = node.ask("python.mjs", {"source": source, "call": function, "arguments": arguments})
    return {path: base64.b64decode(content) for path, content in compiled.items()}


def zipped(files: Files) -> bytes:
    """Return an uncompressed zip whose bytes depend on nothing but the files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 0
            archive.writestr(entry, content)
    return buffer.getvalue()


def _pack_library(files: Files) -> bytes:
    """Return a zip gzipped whole: it is smaller so, and Python need not inflate each import."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(zipped(files))
    return packed.getvalue()


def pack_game(compiled: Files) -> bytes:
    """Return .pyc files as `importer.py` reads them. bzip2 leaves a third less than gzip does."""
    code = {path.removesuffix("c"): pyc[_PYC_HEADER:] for path, pyc in sorted(compiled.items())}
    # Later versions of the format depend on which objects happen to be shared.
    return bz2.compress(marshal.dumps(code, 2))
