"""Three devices with two tabs each, played at random through reloads, kills, wrong clocks, imports,
slow answers and storage that fails.

The test keeps its own simple account of what the player did, and the game must agree with it.
At the end the devices swap backups, and must then hold the same records.
"""

import os
from functools import cache
from itertools import islice, permutations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from freecell.app.routes import Command
from freecell.engine.game import Game
from freecell.engine.position import STANDARD
from freecell.engine.rules import legal_moves
from freecell.player.backup import read_backup
from freecell.player.modes import SOLO
from freecell.player.result import in_order
from freecell.player.scores import scores
from freecell.player.statistics import current_run, statistics
from freecell.solver.solve import solve
from freecell.solver.verdicts import Winnable
from tests.app.tab import Tab
from tests.fakes import NOON, FakeDevice, FakeStore, answer, profile_on

# The first device comes up most, so that its two tabs often meet in one game.
TABS = st.sampled_from([(0, 0), (0, 1), (0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1)])
DEVICES = st.integers(0, 2)
CLOCK_ERRORS = st.sampled_from([0, 0, -400 * 86_400, -90, 90, 400 * 86_400])


@cache
def quick_win(position):
    verdict = next(filter(None, islice(solve(position), 30)), None)
    return verdict.line if isinstance(verdict, Winnable) else ()


def record_of(save):
    return save.game.number, tuple(save.line())


class Browser:
    def __init__(self, clock_error):
        first = Tab("deal=1", device=FakeDevice(NOON + clock_error), autoplay=False)
        self.tabs, self.store = [first, first.beside()], first.store
        self.on_disk = dict(self.store)  # the working copy, as the browser last wrote it
        self.helped = set()  # deals

    def wait(self, seconds):
        now = max(tab.device.time for tab in self.tabs) + seconds
        for tab in self.tabs:
            tab.device.wait(now - tab.device.time)

    def stored(self):
        """Return what a new tab would find, without touching this browser."""
        disk = type(self.store.disk)(self.store.disk)
        profile = profile_on(FakeStore(self.store, disk))
        answer(profile.device, profile.store.recover)
        return profile


class ThreeDevices(RuleBasedStateMachine):
    @initialize(
        errors=st.tuples(*[CLOCK_ERRORS] * 3), swaps=st.permutations([*permutations(range(3), 2)])
    )
    def open_tabs(self, errors, swaps):
        self.browsers, self.swaps = list(map(Browser, errors)), swaps
        self.backups = []
        self.precious = set()  # lines that the player has made, and not chosen to give up
        self.moved_in = set()  # deals, as are the next two
        self.given_up = set()
        self.deleted = set()
        self.wins = []  # each deal won, its moves, and whether help with it had been stored

    def tab(self, index):
        browser = self.browsers[index[0]]
        browser.wait(2)
        browser.tabs[index[1]].close_dialog()
        return browser.tabs[index[1]]

    def let_go(self, save):
        """The player has chosen to part with a line, and so with every beginning of it."""
        number, line = record_of(save)
        self.precious -= {(number, line[:length]) for length in range(len(line) + 1)}

    def play(self, index, tab, moves):
        save = tab.session.save
        self.let_go(save)  # a move takes the place of what Redo would have played
        if save.replaced:
            self.let_go(save.replaced)
        tab.play(moves)
        self.moved_in.add(number := save.game.number)
        if save.is_decided:
            was_helped = number in self.browsers[index[0]].helped
            self.wins.append((number, tab.session.win.game.move_count, was_helped))
        else:
            self.precious.add(record_of(save))

    @rule(index=TABS, picks=st.lists(st.integers(0, 40), min_size=1, max_size=2))
    def move(self, index, picks):
        tab = self.tab(index)
        for pick in picks:
            if not tab.session.win and (moves := list(legal_moves(tab.game.position))):
                self.play(index, tab, [moves[pick % len(moves)]])

    @rule(index=TABS)
    def win(self, index):
        tab = self.tab(index)
        if not tab.session.win and (line := quick_win(tab.game.position)):
            self.play(index, tab, line)

    @rule(index=TABS)
    def undo(self, index):
        self.tab(index).keys("u")

    @rule(index=TABS, command=st.sampled_from([Command.NEW_DEAL, Command.RESTART]))
    def replace(self, index, command):
        tab = self.tab(index)
        if command is Command.NEW_DEAL:
            self.given_up.add(tab.game.number)
        tab.app.go(command)

    @rule(index=TABS, takes_back=st.booleans())
    def answer_the_offer(self, index, takes_back):
        tab = self.tab(index)
        if (replaced := tab.games.replaced) and takes_back:
            tab.games.take_back()
        elif replaced:
            self.let_go(replaced)
            tab.session.end_take_back()

    @rule(index=TABS, number=st.sampled_from([1, 2, 3]))
    def open_link(self, index, number):
        self.tab(index).follow(f"deal={number}")

    @rule(index=TABS, discards=st.booleans())
    def resume_or_discard(self, index, discards):
        tab = self.tab(index)
        for save in tab.unfinished[:1]:
            tab.follow("unfinished")
            if discards:
                for each in filter(None, (save, save.replaced)):
                    self.let_go(each)
            tab.press(*["Discard"] * 2 if discards else ["Deal"])

    @rule(index=TABS)
    def delete_a_result(self, index):
        tab = self.tab(index)
        for result in tab.results[-1:]:
            self.deleted.add(result.deal)
            tab.profile.results.delete(result)

    @rule(index=TABS, is_on=st.booleans(), starts_afresh=st.booleans())
    def choose(self, index, is_on, starts_afresh):
        tab = self.tab(index)
        tab.set(simple_hint=False, warn_lost=False, computer="quick" if is_on else "gentle")
        tab.profile.results.count_from(int(tab.device.now()) * starts_afresh)

    @rule(index=TABS)
    def ask_for_a_hint(self, index):
        self.tab(index).keys("i")

    @rule(index=TABS)
    def let_the_worker_answer(self, index):
        tab, browser = self.tab(index), self.browsers[index[0]]
        was_thinking = tab.view.flags.get("thinking") is not None
        for _ in range(40 * was_thinking):
            if tab.device.background.search:
                tab.device.background.step()
                tab.device.wait(0.1)
        is_real = tab.marked("data-hint") and tab.session.save.assisted
        if is_real and not browser.store.is_full:
            browser.helped.add(tab.game.number)

    @rule(index=TABS, winner=st.integers(0, 1))
    def take_a_hint_and_win(self, index, winner):
        """Chance alone would seldom bring these together."""
        self.ask_for_a_hint(index)
        self.let_the_worker_answer(index)
        self.win((index[0], winner))

    @rule(index=TABS)
    def try_a_lesson(self, index):
        tab = self.tab(index)
        tab.follow("learn=1")
        tab.obey_hint()
        tab.app.commands.go_back()

    @rule(index=TABS)
    def look_at(self, index):
        self.browsers[index[0]].tabs[1 - index[1]].app.set_visible(False)
        self.tab(index).app.set_visible(True)

    @rule(index=TABS)
    def reload(self, index):
        self.browsers[index[0]].tabs[index[1]] = self.tab(index).reopened()

    @rule(device=DEVICES)
    def write_the_working_copy_to_disk(self, device):
        self.browsers[device].on_disk = dict(self.browsers[device].store)

    @rule(device=DEVICES)
    def kill(self, device):
        browser = self.browsers[device]
        browser.wait(2)
        browser.store.clear()
        browser.store.update(browser.on_disk)
        browser.tabs = [tab.beside(tab.page.link) for tab in browser.tabs]

    @rule(device=DEVICES, error=CLOCK_ERRORS)
    def set_the_clock(self, device, error):
        browser = self.browsers[device]
        browser.wait(2)
        for tab in browser.tabs:
            tab.app.set_visible(False)
            tab.device.wait(0)
        browser.tabs = [Tab("", browser.store, FakeDevice(NOON + error)) for _ in range(2)]

    @rule(index=TABS)
    def export(self, index):
        self.backups.append(self.tab(index).export())

    @precondition(lambda self: self.backups)
    @rule(index=TABS, pick=st.integers(0, 9))
    def import_(self, index, pick):
        self.tab(index).import_file(self.backups[pick % len(self.backups)])

    @rule(giver=TABS, taker=TABS)
    def carry_a_game_over(self, giver, taker):
        self.move(giver, [0])
        number = self.tab(giver).game.number
        self.tab(taker).import_file(self.tab(giver).export())
        self.tab(taker).follow(f"deal={number}")

    @rule(device=DEVICES)
    def fill_or_free_the_storage(self, device):
        browser = self.browsers[device]
        browser.store.is_full = not browser.store.is_full
        browser.wait(11)

    def look(self):
        for browser in self.browsers:
            browser.wait(0.5)
        return [browser.stored() for browser in self.browsers]

    @invariant()
    def the_record_is_what_happened(self):
        profiles = self.look()
        self.check_moves(profiles)
        self.check_results([result for profile in profiles for result in profile.results])
        for browser, profile in zip(self.browsers, profiles, strict=True):
            assert all(Game.numbered(number).start in profile.helped for number in browser.helped)
            check_statistics(profile.results)

    def check_moves(self, profiles):
        """Moves vanish only by choice."""
        saves = [save for profile in profiles for save in profile.saves.all()]
        kept = [record_of(each) for save in saves for each in (save, save.replaced) if each]
        for number, line in self.precious:
            if not any(deal == number and long[: len(line)] == line for deal, long in kept):
                assert number in self.deleted or any(
                    tuple(game.written()[0][: len(line)]) == line
                    for each in profiles
                    for game in answer(each.device, each.archive.fetch, [*each.results]).values()
                )

    def check_results(self, results):
        assert {each.deal for each in results if not each.is_won} <= self.moved_in & self.given_up
        won = [result for result in results if result.is_won]
        assert {each.deal for each in won} - self.deleted == {
            number for number, _, _ in self.wins
        } - self.deleted
        assert len({result.id for result in won}) <= len(self.wins)
        for result in won:
            helped = [was for *win, was in self.wins if win == [result.deal, result.moves]]
            assert helped
            assert result.assisted or not all(helped)

    def teardown(self):
        if not hasattr(self, "browsers"):
            return
        for browser in self.browsers:
            browser.store.is_full = False
            browser.wait(11)
            for tab in browser.tabs:
                tab.app.set_visible(False)
            browser.wait(11)
        # The pages stay hidden, so that no clock runs.
        for giver, taker in self.swaps * 2:
            self.tab((taker, 0)).import_file(self.tab((giver, 1)).export())
        held, shown = [], []
        for device in range(3):
            tab = self.tab((device, 0))
            held.append(read_backup(tab.export().decode()).shelves)
            tab.follow("statistics")
            shown.append(tab.stats)
        assert held[0] == held[1] == held[2]
        assert shown[0] == shown[1] == shown[2]
        [profile, *_others] = self.look()
        self.check_moves([profile])
        self.check_results(list(profile.results))


def check_statistics(results):
    """They are those of a simple count."""
    run = best_run = 0
    own_wins, since = [], results.counted_from()
    counted = sorted((each for each in results if each.ended > since), key=in_order)
    for result in counted:
        earlier = (each for each in results if in_order(each) < in_order(result))
        if not any(each.is_won and each.deal == result.deal for each in earlier):
            run = run + (not result.assisted) if result.is_won else 0
            best_run = max(best_run, run)
        if result.is_won and not result.assisted:
            own_wins.append(result.moves)
    stats = statistics(scores(results, SOLO, STANDARD, after=since))
    assert (stats.played, stats.won) == (len(counted), sum(each.is_won for each in counted))
    assert (stats.current_run, stats.best_run) == (run, best_run)
    assert current_run(results, SOLO, STANDARD) == run
    assert (stats.moves and stats.moves.best) == min(own_wins, default=None)


TestThreeDevices = ThreeDevices.TestCase
TestThreeDevices.settings = settings(
    max_examples=int(os.environ.get("FREECELL_EXAMPLES", 40)), stateful_step_count=50
)
