from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import engine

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
