"""Deals, solutions and verdicts from other programs, kept in a folder beside the checkout."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def outside_file(name):
    if not DATA.is_dir():
        pytest.skip("the outside reference data is not beside this checkout")
    return DATA / name


def outside_rows(name):
    return [json.loads(line) for line in outside_file(name).read_text("utf-8").splitlines()]
