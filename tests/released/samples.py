"""What each release stored or shared, as it wrote it. Add a folder for a release; change none."""

from pathlib import Path


def sample(name):
    return (Path(__file__).parent / name).read_text("utf-8")
