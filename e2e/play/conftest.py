import pytest

# The snapshot waits for an idle moment. It costs seconds a page, and has tests of its own.
_NEVER_IDLE = "window.requestIdleCallback = () => {};"


@pytest.fixture
def open_game(open_game):
    """Unless a test asks for motion, cards jump: drawing them in software is most of the cost."""

    def open_quickly(*arguments, before="", reduced_motion="reduce", **options):
        before = _NEVER_IDLE + before
        return open_game(*arguments, before=before, reduced_motion=reduced_motion, **options)

    return open_quickly
