"""Finds the programs that only some machines have."""

import os
import shutil
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[1]


def program(*names):
    """Return the first of these that is installed, or skip the test."""
    path = os.pathsep.join([str(CHECKOUT / ".programs" / "bin"), os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not installed; .ci/install-programs adds it")
