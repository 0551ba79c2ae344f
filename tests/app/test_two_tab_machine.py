"""Two tabs, played at random through reloads, imports, slow answers and a store that fails.

The test keeps its own simple account of what the player did, and the game must agree with it.
"""

from collections import Counter
from functools import cache
from itertools import islice

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from freecell.app.routes import Command
from freecell.engine.game import Game
from freecell.engine.position import STANDARD
from freecell.engine.rules import legal_moves
from freecell.player.modes import SOLO
from freecell.player.profile import Profile
from freecell.player.scores import scores
from freecell.player.statistics import current_run, statistics
from freecell.solver.solve import solve
from freecell.solver.verdicts import Winnable
from tests.app.tab import Tab
from tests.fakes import storage_on

TABS = st.sampled_from([0, 1])


@cache
def quick_win(position):
    verdict = next(filter(None, islice(solve(position), 30)), None)
    return verdict.line if isinstance(verdict, Winnable) else ()


def record_of(save):
    return save.game.number, tuple(save.line())


class TwoTabs(RuleBasedStateMachine):
    @initialize()
    def open_tabs(self):
        first = Tab("deal=1", autoplay=False)
        self.tabs, self.store = [first, first.beside()], first.store
        self.backups = []
        self.precious = set()  # lines that the player has made, and not chosen to give up
        self.moved_in = set()  # deals
        self.given_up = set()
        self.helped = set()
        self.wins = []  # each deal won, its moves, and whether help with it had been stored

    def tab(self, index):
        """Turn to a tab. Each step takes time, so that no two games end in one second."""
        now = max(tab.device.time for tab in self.tabs) + 2
        for tab in self.tabs:
            tab.device.wait(now - tab.device.time)
        self.tabs[index].close_dialog()
        return self.tabs[index]

    def let_go(self, save):
        """The player has chosen to part with a line, and so with every beginning of it."""
        number, line = record_of(save)
        self.precious -= {(number, line[:length]) for length in range(len(line) + 1)}

    def play(self, tab, moves):
        save = tab.session.save
        self.let_go(save)  # a move takes the place of what Redo would have played
        if save.replaced:
            self.let_go(save.replaced)
        tab.play(moves)
        self.moved_in.add(save.game.number)
        if save.is_decided:
            number = save.game.number
            self.wins.append((number, tab.session.win.game.move_count, number in self.helped))
        else:
            self.precious.add(record_of(save))

    @rule(index=TABS, pick=st.integers(0, 40))
    def move(self, index, pick):
        tab = self.tab(index)
        if not tab.session.win and (moves := list(legal_moves(tab.game.position))):
            self.play(tab, [moves[pick % len(moves)]])

    @rule(index=TABS)
    def win(self, index):
        tab = self.tab(index)
        if not tab.session.win and (line := quick_win(tab.game.position)):
            self.play(tab, line)

    @rule(index=TABS)
    def undo(self, index):
        self.tab(index).keys("u")

    @rule(index=TABS, command=st.sampled_from([Command.NEW_DEAL, Command.RESTART]))
    def replace(self, index, command):
        tab = self.tab(index)
        save = tab.session.save
        if command is Command.NEW_DEAL:
            self.given_up.add(save.game.number)
        tab.app.go(command)

    @rule(index=TABS, choice=st.sampled_from(["Take back", "Dismiss"]))
    def answer_the_offer(self, index, choice):
        tab = self.tab(index)
        if (replaced := tab.games.replaced) and choice == "Take back":
            tab.press(choice)
        elif replaced:
            self.let_go(replaced)
            tab.session.end_take_back()

    @rule(index=TABS, number=st.sampled_from([1, 2, 3]))
    def open_link(self, index, number):
        self.tab(index).follow(f"deal={number}")

    @rule(index=TABS)
    def ask_for_a_hint(self, index):
        self.tab(index).keys("i")

    @rule(index=TABS)
    def let_the_worker_answer(self, index):
        tab = self.tab(index)
        was_thinking = tab.view.flags.get("thinking") is not None
        for _ in range(40 * was_thinking):
            if tab.device.background.search:
                tab.device.background.step()
                tab.device.wait(0.1)
        is_real = tab.marked("data-hint") and "You could try" not in tab.text
        if is_real and not self.store.is_full:
            self.helped.add(tab.game.number)

    @rule(index=TABS, winner=TABS)
    def take_a_hint_and_win(self, index, winner):
        """Chance alone would seldom bring these together."""
        self.ask_for_a_hint(index)
        self.let_the_worker_answer(index)
        self.win(winner)

    @rule(index=TABS)
    def try_a_lesson(self, index):
        tab = self.tab(index)
        tab.follow("learn=1")
        tab.obey_hint()
        tab.app.commands.go_back()

    @rule(index=TABS)
    def look_at(self, index):
        self.tabs[1 - index].app.set_visible(False)
        self.tab(index).app.set_visible(True)

    @precondition(lambda self: not self.store.is_full)
    @rule(index=TABS)
    def reload(self, index):
        self.tabs[index] = self.tab(index).reopened()

    @rule(index=TABS)
    def export(self, index):
        tab = self.tab(index)
        tab.menu("Statistics", "Backup", "Export")
        self.backups.append(tab.device.file)

    @precondition(lambda self: self.backups)
    @rule(index=TABS, pick=st.integers(0, 9))
    def import_(self, index, pick):
        self.tab(index).import_file(self.backups[pick % len(self.backups)])

    @rule()
    def fill_or_free_the_store(self):
        self.store.is_full = not self.store.is_full
        for tab in self.tabs:
            tab.device.wait(11)

    @property
    def stored(self):
        return Profile(storage_on(self.store))

    @precondition(lambda self: not self.store.is_full)
    @invariant()
    def moves_vanish_only_by_choice(self):
        stored = self.stored
        saves = [each for save in stored.saves.all() for each in (save, save.replaced) if each]
        ended = filter(None, map(stored.archive.game_of, stored.results))
        kept = [*map(record_of, saves), *((game.number, game.written()[0]) for game in ended)]
        for number, line in self.precious:
            assert any(deal == number and tuple(long[: len(line)]) == line for deal, long in kept)

    @precondition(lambda self: not self.store.is_full)
    @invariant()
    def results_are_what_happened(self):
        results = list(self.stored.results)
        assert max(Counter(result.id for result in results).values(), default=1) == 1
        assert {each.deal for each in results if not each.is_won} <= self.moved_in & self.given_up
        assert all(result.moves for result in results)
        won = [result for result in results if result.is_won]
        assert {result.deal for result in won} == {number for number, _, _ in self.wins}
        assert len(won) <= len(self.wins)
        for result in won:
            helped = [
                was
                for deal, moves, was in self.wins
                if (deal, moves) == (result.deal, result.moves)
            ]
            assert helped
            assert result.assisted or not all(helped)

    @precondition(lambda self: not self.store.is_full)
    @invariant()
    def help_stays_marked(self):
        assert all(Game.numbered(number).start in self.stored.helped for number in self.helped)

    @precondition(lambda self: not self.store.is_full)
    @invariant()
    def statistics_are_those_of_a_simple_count(self):
        results = self.stored.results
        run = best_run = 0
        own_wins = []
        for result in sorted(results, key=lambda each: each.ended):
            if not result.is_won:
                run = 0
            elif not result.assisted:
                run, best_run = run + 1, max(best_run, run + 1)
                own_wins.append(result.moves)
        stats = statistics(scores(results, SOLO, STANDARD))
        assert (stats.played, stats.won) == (len(list(results)), sum(r.is_won for r in results))
        assert (stats.current_run, stats.best_run) == (run, best_run)
        assert current_run(results, SOLO, STANDARD) == run
        assert (stats.moves and stats.moves.best) == min(own_wins, default=None)


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=40, stateful_step_count=40)
