from gettext import NullTranslations

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import engine

from freecell import language

# The same examples on every run, and no deadline: a busy machine must not fail a test.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Hypothesis has no setting for this. Its own five minutes would hide a failure for that long.
engine.MAX_SHRINKING_SECONDS = 20


@pytest.fixture(autouse=True)
def _back_to_english():
    """The language belongs to the whole process, and any test that opens settings can change it."""
    yield
    language.use(NullTranslations())
    language.in_use.has_local_ranks = True
