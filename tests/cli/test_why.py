"""What `review` says about why a game was lost."""

import json
from itertools import count

import pytest

from freecell.cli import pacing
from freecell.cli.main import main

LOST_GAME = "4a 4b 31 8c 2d d1 3d 83"  # of deal 103630; move 5 loses it


@pytest.fixture
def review(capsys, monkeypatch, tmp_path):
    """Review moves in deal 103630, by a clock that gains a second at each look."""
    monkeypatch.setattr(pacing, "monotonic", count().__next__)

    def review(moves, options):
        (path := tmp_path / "moves").write_text(moves)
        assert main(["review", "--deal", "103630", str(path), *options.split()]) == 0
        return capsys.readouterr().out

    return review


def test_why_comes_with_the_losing_move_however_little_time_there_is(review):
    reviews = (json.loads(review(LOST_GAME, f"--json --seconds {each}")) for each in range(1, 50))
    found = next(each for each in reviews if each["losing_move"])
    assert found["why"]["never_free"][:4] == ["AC", "AD", "AH", "AS"]
    assert found["why"]["most_home"] == 0


def test_the_words_follow_the_losing_move(review):
    _, home, covered, *_ = review(LOST_GAME, "--seconds 50").splitlines()
    assert home == "After it, no card can ever go home."
    assert covered.startswith("No line uncovers A♣ A♦ A♥ A♠ ")


def test_a_game_that_is_not_lost_has_no_why(review):
    assert json.loads(review("4a", "--json --seconds 50"))["why"] is None


def test_the_mistake_is_named(review):
    found = json.loads(review(LOST_GAME, "--json --seconds 50"))
    assert found["mistake"] == {"kind": "last_cell_filled", "card": "5D"}
    assert "It filled the last free cell." in review(LOST_GAME, "--seconds 50").splitlines()
