"""One duel, however many tabs show it."""

from tests.app.duels import WIN, outcomes
from tests.app.phones import OnlineTab


def test_resigning_in_one_tab_is_a_loss_in_both(world, strangers):
    ann, bob = strangers
    ann.play(WIN[:2])
    other = OnlineTab(world, "", ann.store)
    world.wait(2)
    other.menu("Resign", "Resign")
    assert outcomes(world, ann, other, bob) == ["lost", "lost", "won"]
    assert ann.outcomes == ["lost"]


def test_moves_in_two_tabs_give_one_result(world, strangers):
    ann, bob = strangers
    other = OnlineTab(world, "", ann.store)
    ann.play("1a")
    other.play("2a")
    bob.menu("Resign", "Resign")
    assert (outcomes(world, ann, other), ann.outcomes) == (["won"], ["won"])
    assert "gone on in another tab" in other.text


def test_discarding_a_duel_resigns_it(world, strangers):
    ann, bob = strangers
    ann = ann.reloaded("deal=5")
    ann.menu("Unfinished", "Discard")
    assert "count as a loss" in ann.text
    ann.press("Discard")
    assert outcomes(world, ann, bob) == ["lost", "won"]


def test_the_menu_of_a_race_closes_when_the_race_does(world, strangers):
    ann, bob = strangers
    ann.menu()
    bob.menu("Resign", "Resign")
    assert outcomes(world, ann) == ["won"]
