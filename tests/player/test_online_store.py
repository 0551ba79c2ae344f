import json

from freecell.online.leaderboard import parse_leaderboard
from tests.fakes import online_store_on
from tests.released.samples import sample

TABLE = parse_leaderboard(
    json.loads(sample("1.0/online-storage.json"))["freecell.ranking.2027-01-15"]
)


def test_the_six_rankings_fetched_last_are_kept():
    store = online_store_on()
    for name, time in zip("abcdefgh", (5, 1, 6, 2, 7, 8, 9, 10), strict=True):
        store.keep_ranking(name, TABLE._replace(fetched_at=time))
    assert "".join(filter(store.ranking, "abcdefgh")) == "acefgh"
