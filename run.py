"""Sets the checkout up, then runs one task. It needs nothing but Python 3.11 or later.

    python3 run.py play [OPTIONS]     build the game and open it; takes the options of `freecell`
    python3 run.py test [OPTIONS]     run every check; with options, run only `pytest OPTIONS`
    python3 run.py bench [OPTIONS]    measure start-up, size and response beside a baseline
    python3 run.py bench-decade       measure a player with ten years of results, beside release 1.1
    python3 run.py bench-solver       measure the solver beside fc-solve
    python3 run.py bench-online       measure duels, rankings and sync, with relays on this computer
    python3 run.py messages           update the template of messages, and each catalogue
    python3 run.py tour CODE FOLDER   photograph the screens in a language
    python3 run.py relay              run a Nostr relay on this computer
    python3 run.py check-relays FILE  try each relay in a list for what the game needs

Tools go into .venv and node_modules, inside the checkout. FREECELL_VENV names another folder than
.venv, such as one for each version of Python.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / os.environ.get("FREECELL_VENV", ".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# The module that does each task, and the dependency groups of pyproject.toml that it needs.
TASKS = {
    "play": ("freecell", ["site"]),
    "test": ("scripts.check", ["site", "browser", "relays", "checks"]),
    "bench": ("benchmarks.site", ["site", "browser"]),
    "bench-decade": ("benchmarks.decade", ["site", "browser"]),
    "bench-solver": ("benchmarks.solver", ["site", "browser"]),
    "bench-online": ("benchmarks.online", ["site", "browser", "relays"]),
    "messages": ("scripts.messages", ["site"]),
    "tour": ("e2e.photographs", ["site", "browser", "checks"]),
    "relay": ("scripts.relays.serve", ["relays"]),
    "check-relays": ("scripts.relays.check", ["relays"]),
}


def install(groups: list[str]) -> None:
    """Make sure that the virtual environment holds these dependency groups."""
    import tomllib  # not at the top, where an older Python would fail before it is told why

    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    wanted = {pin for group in groups for pin in pins[group]}
    record = VENV / "installed.txt"
    if not (PYTHON.exists() and record.exists()):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        record.write_text("")
    installed = set(record.read_text().splitlines())
    if missing := sorted(wanted - installed):
        print("Installing", ", ".join(missing), flush=True)
        subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *missing], check=True)
        current = {pin for group in pins.values() for pin in group}
        record.write_text("\n".join(sorted(wanted | (installed & current))))


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"FreeCell needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] not in TASKS:
        print(__doc__, file=sys.stderr)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    module, groups = TASKS[arguments[0]]
    try:
        install(groups)
        command = [str(PYTHON), "-m", module, *arguments[1:]]
        os.chdir(ROOT)
        if os.name == "posix":
            os.execv(PYTHON, command)  # so that whatever stops this process stops the task
        return subprocess.run(command).returncode
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed at: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
