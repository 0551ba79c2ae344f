"""The lessons, as a player meets them."""

import pytest

from freecell.app.features.help.strategy import TIPS
from freecell.app.routes import HelpTopic, Tip
from freecell.engine.cards import CARD_CODES, label
from freecell.lessons.attempt import follow
from freecell.lessons.course import LESSONS
from freecell.solver.grades import Grade
from tests.app.tab import Tab, walk

NUMBERS = range(1, len(LESSONS) + 1)
TRAPS = [(number, trap) for number in NUMBERS for trap in LESSONS[number - 1].traps]


def lesson_game(tab):
    return tab.app.shell.board.exercise.game


def finish(tab):
    """Follow the hand, asking for it where it does not show by itself."""
    while not tab.page.panel:
        if not tab.marked("data-hint"):
            tab.app.commands.run("hint")
        tab.obey_hint()


def make(tab, *moves):
    for move in moves:
        tab.app.shell.board.exercise.play(move)


def test_a_first_visit_names_the_game_and_its_goal_and_offers_the_first_lesson():
    tab = Tab(welcomed=False)
    assert (tab.text.startswith("Build four piles"), tab.page.sheet) == (True, None)
    tab.press("Learn to play")
    assert (tab.page.link, tab.view.drawn.table["mode"]) == ("learn=1", "lesson")
    assert tab.line == "Lesson 1 · Your first win"


def test_the_first_lesson_is_won_by_following_the_hand_and_leads_to_an_easy_deal():
    tab = Tab("learn=1", welcomed=False)
    while not tab.page.panel:
        tab.obey_hint()
    tab.device.wait(1)
    assert (tab.page.panel.attributes["data-outcome"], tab.view.celebrations) == ("won", 1)
    tab.enter("Large print", "on")
    assert tab.control("Large print").attributes["checked"] == ""
    assert all(map(tab.control, ["High contrast", "One-tap moves"]))
    tab.press("Play an easy deal")
    assert tab.profile.grades.get(tab.game.number) is Grade.EASY
    assert (tab.view.drawn.table["mode"], tab.page.link, tab.text) == ("solo", "", "")
    assert (tab.results, tab.unfinished) == ([], [])


@pytest.mark.parametrize("number", NUMBERS)
def test_hints_earn_three_stars_whatever_the_settings(number):
    tab = Tab(f"learn={number}", one_tap=True, one_card=True, autoplay=True, simple_hint=True)
    finish(tab)
    assert tab.profile.lessons.all() == {LESSONS[number - 1].id: 3}


@pytest.mark.parametrize(("number", "trap"), TRAPS)
def test_a_trap_waits_is_stepped_through_and_is_taken_back(number, trap):
    tab, lesson = Tab(f"learn={number}"), LESSONS[number - 1]
    before, start = follow(
        lesson, lesson.position, [step.play for step in lesson.steps[: trap.after]]
    )
    make(tab, *before, trap.play.move(start))
    sprung = lesson_game(tab).position
    tab.device.wait(600)
    assert (tab.text.startswith(trap.sentence.text()), lesson_game(tab).position) == (True, sprung)
    lit = tab.marked("data-locked") | tab.marked("data-gain")
    assert lit == {CARD_CODES[card] for card in trap.lit}
    for play in trap.sequel:
        tab.press("Next move")
        assert tab.text.startswith(label(play.card))
        assert trap.loses or f" {lesson_game(tab).move_count}" in tab.text
    assert lesson_game(tab).action_count == len(before) + 1 + len(trap.sequel)
    assert "Next move" not in tab.text
    tab.press("Take back") if lesson.is_guided else tab.app.commands.run("undo")
    assert (lesson_game(tab).position, tab.profile.lessons.all()) == (start, {})
    assert not lesson_game(tab).can_redo


def test_each_step_after_a_trap_has_its_own_words():
    tab = Tab("learn=11")
    tab.tap("JC", "QD")
    tab.press("Next move")
    assert tab.text.startswith("Q♦’s run onto K♣. That makes 12 moves so far.")
    assert not tab.marked("data-gain")
    tab.press("Next move")
    assert tab.text.startswith("A♠ home. You took 13. It can be done in 7 moves.")


@pytest.mark.parametrize(("number", "own_move"), [(3, "1c"), (7, "1d"), (15, "2d")])
def test_hint_goes_on_along_another_way_that_is_as_short(number, own_move):
    tab = Tab(f"learn={number}")
    tab.keys(own_move)
    tab.device.wait(60)
    tab.app.commands.run("hint")
    assert (lesson_game(tab).move_count, "Take back" in tab.text) == (1, False)
    finish(tab)
    assert tab.profile.lessons.all() == {LESSONS[number - 1].id: 3}


@pytest.mark.parametrize("number", [1, 2, len(LESSONS)])
def test_a_finished_lesson_leads_to_the_list_and_back_to_the_game(number):
    tab = Tab("deal=1")
    tab.play("1a")
    tab.follow(f"learn={number}")
    finish(tab)
    tab.press("All lessons")
    assert tab.page.sheet.title == "Learn"
    tab.close_dialog()
    tab.press("Back to your game")
    assert (tab.page.link, tab.view.drawn.stats["moves"]) == ("deal=1", "1")


def test_a_stray_move_in_a_guided_lesson_goes_back_by_itself():
    tab = Tab("learn=1")
    lit = tab.marked("data-hint")
    tab.tap("9H", "a")
    assert "follow the hand" in tab.text
    tab.device.wait(3)
    assert (tab.marked("data-hint"), lesson_game(tab).can_undo) == (lit, False)


def test_a_lesson_leaves_the_game_in_progress_as_it_was():
    tab = Tab("deal=1", autoplay=False)
    tab.play("1a 2b")
    tab.device.wait(30)
    tab.menu("Learn", "Start lesson 1")
    finish(tab)
    tab.device.wait(600)
    tab.menu("Restart")
    assert not lesson_game(tab).can_undo
    tab.press("Leave the lesson")
    assert (tab.view.drawn.stats["moves"], tab.view.clock, tab.results) == ("2", "0:30", [])
    assert (tab.page.link, tab.page.title) == ("deal=1", "Deal 1 · FreeCell")
    assert tab.line.startswith("Deal 1")


def test_a_new_deal_from_a_lesson_is_no_loss():
    tab = Tab("deal=1")
    tab.play("1a")
    tab.follow("learn=2")
    tab.menu("New deal")
    tab.play("1a")
    assert ([save.game.number for save in tab.unfinished], tab.results) == ([1], [])


def test_a_reload_comes_back_to_the_lesson_and_back_leaves_it(winner):
    winner.follow("learn=3")
    tab = winner.reopened()
    assert (tab.page.title.split(" · ")[0], tab.page.panel) == ("Lesson 3", None)
    assert tab.page.catches_back
    tab.app.commands.go_back()
    assert (tab.text.startswith("You won"), tab.page.catches_back) == (True, False)


def test_a_lesson_stays_when_another_tab_plays_on():
    tab = Tab("deal=1")
    tab.play("1a")
    tab.follow("learn=2")
    tab.beside("deal=1").play("2b")
    tab.app.set_visible(True)
    assert (tab.view.drawn.table["mode"], tab.page.link) == ("lesson", "learn=2")


def test_a_lesson_can_be_done_by_keyboard_from_what_is_spoken():
    tab = Tab("learn=1")
    while not tab.page.panel:
        said = next(line for line in reversed(tab.page.said) if "From " in line)
        source, to = said.rpartition("From ")[2].rstrip(".").split(" to ")
        tab.keys(source[-1] + ("h" if to == "home" else to[-1]))
    tab.device.wait(1)
    assert tab.page.said[-1].startswith("Well done! 3 stars of 3.")


def test_progress_shows_in_the_list_and_travels_in_a_backup():
    tab, other = Tab("learn=1"), Tab()
    finish(tab)
    tab.menu("Statistics", "Backup", "Export a file")
    other.import_file(tab.device.file)
    assert other.text.endswith("It brought your stars from 1 lesson.")
    other.follow("learn")
    stars = [
        each.attributes["aria-label"]
        for each in walk(*other.shown)
        if each.attributes.get("role") == "img"
    ]
    assert stars == ["3 stars of 3."] + ["Not done yet."] * (len(LESSONS) - 1)
    assert other.control("Start lesson 2")


@pytest.mark.parametrize("link", ["learn=0", "learn=99"])
def test_a_link_to_no_lesson_says_which_there_are(link):
    assert f"lessons run from 1 to {len(LESSONS)}" in Tab(link).text


def test_every_tip_leads_to_its_lesson():
    tab = Tab()
    tab.app.go(HelpTopic.STRATEGY)
    links = [each for each in walk(*tab.shown) if each.tag == "button"]
    assert (set(TIPS), len(links)) == (set(Tip), len(Tip))
    tab.app.go(Tip.KINGS)
    [wanted] = [each for each in walk(*tab.shown) if "autofocus" in each.attributes]
    wanted.children[-1].respond("")
    assert tab.line.endswith("Let the king wait")
