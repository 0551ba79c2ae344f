import pytest

# Python starts its worker once this has settled.
_WORKER_NEVER_STARTS = """Object.defineProperty(window, "freecellStored", {
    get: () => new Promise(() => {}), set() {} });"""


@pytest.fixture
def open_game(open_game):
    """Unless a test asks for motion, cards jump: drawing them in software is most of the cost.

    A win sets off a search for par. A test that plays on without it can pass `solver=False`.
    """

    def open_quickly(*arguments, before="", reduced_motion="reduce", solver=True, **options):
        before = before if solver else _WORKER_NEVER_STARTS + before
        return open_game(*arguments, before=before, reduced_motion=reduced_motion, **options)

    return open_quickly
