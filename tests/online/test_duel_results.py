"""Counting a duel that is not final, and settling it after the player has left."""

import pytest

from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.online.computer import ComputerDuel, plan_race
from freecell.online.invitations import new_hosting
from freecell.online.live import KEPT_FOR
from freecell.online.search import host, join
from freecell.online.sides import Grounds
from freecell.player.duel_results import DuelResults
from freecell.player.modes import COMPUTER_RACE, DUEL
from freecell.player.save import Save
from freecell.scope import Scope
from tests.app.tab import Tab
from tests.fakes import FakeStore, answer, profile_on
from tests.online.duels import format_duel, parse_duel, started, strangers
from tests.online.games import DEAD_END, WIN
from tests.online.world import Phone

pytestmark = pytest.mark.usefixtures("deal_1")


class Player:
    """Does with a duel what the app does."""

    def __init__(self, phone, duel):
        self.phone, self.duel, self.stored = phone, duel, FakeStore()
        self.save = Save("duel0001", Game.numbered(1), int(phone.now()), DUEL)
        self.open()
        duel.on_change = self.keep
        self.keep()

    @property
    def outcomes(self):
        """Each result, and whether it is marked as not final."""
        return [(result.outcome, result.is_in_doubt) for result in self.profile.results]

    @property
    def keeps_secrets(self):
        self.profile.device.wait(1)
        return self.duel.pairing.key.secret in f"{self.stored}{self.stored.disk}"

    def open(self):
        self.profile = profile = profile_on(self.stored)
        self.duels = DuelResults(profile.duels, profile.results, self.phone.now, self.record)
        self.told = []
        self.duels.counted.listen(lambda past: self.told.append(past.ending.outcome))

    def keep(self):
        self.duels.keep(self.save, self.duel.save)

    def record(self, result, _game):
        self.profile.results.add([result])

    def hosted_by(self, key):
        return answer(self.profile.device, self.duels.find_by_key, key)

    @property
    def games(self):
        return [save.id for save in self.profile.duels.games()]

    def leave(self):
        self.duel.close()
        is_settled = self.duel.save.is_live and self.duel.is_settled
        self.duels.leave(self.save, self.duel.save, is_settled=is_settled)

    def settle(self):
        self.duels.tidy((), is_online=True)
        self.duels.settle(self.phone.pool, scope := Scope(self.phone))
        return scope

    def come_back(self):
        self.phone.is_offline = False
        self.phone.load_page()
        self.open()
        return self.settle()


@pytest.fixture
def players(world):
    anns_phone, bobs_phone, anns, bobs = strangers(world)
    return Player(anns_phone, anns), Player(bobs_phone, bobs)


@pytest.fixture
def both_think_they_won(world, players):
    """Bob was quicker, but out of touch. Both have left."""
    ann, bob = players
    bob.phone.go_offline()
    bob.duel.play(WIN)
    world.wait(5)
    ann.duel.play(WIN)
    world.wait(21)
    for player in players:
        player.leave()
        assert player.outcomes == [(Outcome.WON, True)]
    return players


def test_a_duel_that_both_see_end_is_counted_once_and_leaves_no_key(world, players):
    ann, bob = players
    ann.duel.play(WIN)
    world.wait(5)
    for player, outcome in ((ann, Outcome.WON), (bob, Outcome.LOST)):
        player.leave()
        assert (player.outcomes, player.told) == ([(outcome, False)], [outcome])
        assert not player.keeps_secrets


def test_a_win_over_someone_who_closed_their_tab_is_counted_and_stays(world, players):
    ann, bob = players
    bob.phone.load_page()
    ann.duel.play(WIN)
    world.wait(21)
    assert ann.outcomes == [(Outcome.WON, True)]
    ann.leave()
    writes, scope = len(world.relays[0].written), ann.come_back()
    assert world.wait(530, lambda: not scope.is_open)
    assert len(world.relays[0].written) - writes == 1
    world.wait(KEPT_FOR)
    scope = ann.come_back()
    assert world.wait(50, lambda: not scope.is_open)
    assert (ann.outcomes, ann.keeps_secrets) == ([(Outcome.WON, True)], False)


def test_two_wins_become_one_although_the_players_are_never_online_together(
    world, both_think_they_won
):
    ann, bob = both_think_they_won
    for player in (bob, ann):
        world.wait(3600)
        scope = player.come_back()
        assert world.wait(5, lambda scope=scope: not scope.is_open)
        assert not player.keeps_secrets
    assert (ann.outcomes, ann.told) == ([(Outcome.LOST, False)], [Outcome.LOST])
    assert (bob.outcomes, bob.told) == ([(Outcome.WON, False)], [])


def test_neither_a_backup_nor_a_stale_tab_brings_a_corrected_win_back(world, both_think_they_won):
    ann, bob = both_think_they_won
    before, stale = Tab(store=FakeStore(ann.stored)).export(), format_duel(ann.duel.save)
    bob.come_back()
    ann.settle()
    world.wait(5)
    Tab(store=ann.stored).import_file(before)
    ann.duels.keep(ann.save, parse_duel(stale))
    assert (ann.outcomes, ann.keeps_secrets) == ([(Outcome.LOST, False)], False)
    assert ([each.id for each in ann.profile.results], [*ann.profile.results.deleted.items()]) == (
        [ann.save.id],
        [],
    )


def test_a_result_that_the_player_deleted_stays_deleted(world, both_think_they_won):
    ann, bob = both_think_they_won
    ann.profile.results.delete(*ann.profile.results)
    bob.come_back()
    ann.come_back()
    world.wait(5)
    assert (ann.outcomes, ann.keeps_secrets) == ([], False)


def test_offline_an_overdue_result_stands_and_its_key_goes(world, both_think_they_won):
    ann, _ = both_think_they_won
    for seconds, is_kept in ((KEPT_FOR, True), (600, False)):
        world.wait(seconds)
        ann.duels.tidy((), is_online=False)
        assert (ann.outcomes, ann.keeps_secrets) == ([(Outcome.WON, True)], is_kept)


@pytest.mark.parametrize(
    ("bobs_moves", "outcome"), [(WIN[:9], Outcome.LOST), (WIN[:1], Outcome.WON)]
)
def test_leaving_while_stuck_is_counted_when_the_opponent_ends(world, players, bobs_moves, outcome):
    ann, bob = players
    ann.duel.play(DEAD_END)
    ann.leave()
    scope = ann.settle()
    world.wait(300)
    assert (ann.outcomes, ann.games) == ([], [])
    bob.duel.play(bobs_moves)
    assert world.wait(200, lambda: not scope.is_open)
    assert (ann.outcomes, ann.keeps_secrets) == ([(outcome, False)], False)


def test_leaving_the_computer_while_stuck_is_counted_at_once(world):
    phone = Phone(world)
    player = Player(phone, ComputerDuel(phone, plan_race(phone, 1, WIN, [])))
    world.wait(3.1)
    player.duel.play(DEAD_END)
    assert player.outcomes == []
    player.leave()
    assert [(each.mode, each.outcome) for each in player.profile.results] == [
        (COMPUTER_RACE, Outcome.LOST)
    ]
    assert player.profile.duels.open() == {}


def test_a_resignation_made_offline_is_a_plain_loss_and_reaches_the_opponent(world, players):
    ann, bob = players
    ann.phone.go_offline()
    ann.duel.resign()
    ann.leave()
    assert ann.outcomes == [(Outcome.LOST, False)]
    ann.come_back()
    world.wait(5)
    assert bob.outcomes == [(Outcome.WON, False)]


def test_a_duel_that_was_walked_away_from_is_counted_once_its_time_has_run_out(world, players):
    ann, bob = players
    ann.phone.load_page()
    ann.settle()
    assert ann.games == [ann.save.id]
    bob.duel.play(WIN)
    world.wait(600)
    ann.duels.tidy({ann.save.id}, is_online=True)
    assert ann.games == [ann.save.id]
    ann.come_back()
    world.wait(5)
    assert (ann.outcomes, ann.keeps_secrets) == ([(Outcome.LOST, False)], False)


def test_guest_and_host_find_their_result_by_the_invitation(world):
    anns, bobs = Phone(world), Phone(world)
    hosting = new_hosting(anns, anns)
    searches = host(anns.pool, hosting, anns.key), join(bobs.pool, hosting.invitation, bobs.key)
    ann, bob = map(Player, (anns, bobs), started(world, *searches))
    ann.duel.play(WIN)
    world.wait(5)
    bob.leave()
    bob.open()
    past = bob.hosted_by(hosting.invitation.host)
    assert (past.ending, past.friend) == ((Outcome.LOST, Grounds.FIRST_HOME, True), anns.key.public)
    assert (past.mine.cards_home, past.theirs.cards_home) == (0, 52)
    assert bob.hosted_by("0" * 64) is None
    ann.leave()
    ann.open()
    assert ann.hosted_by(hosting.invitation.host).ending.outcome == Outcome.WON


@pytest.mark.parametrize(
    "text",
    ['{"pairing":', '{"pairing":1,"started":1,"mine":["","",0],"theirs":["?","",0]}', "[1,2]"],
)
def test_a_record_that_cannot_be_read_is_kept_and_harms_nothing(both_think_they_won, text):
    ann, _ = both_think_they_won
    ann.stored["freecell:duels.du"] += f"\nduel0002 {text}"
    ann.duels.tidy((), is_online=True)
    assert [each.save.id for each in ann.duels.unsettled()] == [ann.save.id]
    assert ann.outcomes == [(Outcome.WON, True)]
    assert ann.stored["freecell:duels.du"].endswith(text)
