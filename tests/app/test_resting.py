"""The game spares the battery: it does no work that nobody is waiting for."""

from freecell.solver.difficulty import grading
from freecell.solver.graded_deals import LAST_GRADED
from tests.app.tab import Tab
from tests.app.test_deal_records import past, won

FAR = LAST_GRADED + 1


def test_the_clock_counts_minutes_while_the_player_thinks_and_loses_no_time():
    tab, shown = Tab("deal=1"), []
    tab.play("1a")
    tab.view.show_clock = shown.append
    tab.device.wait(150.5)
    assert shown == [*(f"0:0{second}" for second in range(1, 8)), "<1 min", "1 min", "2 min"]
    tab.play("2b")
    tab.device.wait(1)
    assert shown[-2:] == ["2:30", "2:31"]


def test_a_hidden_page_stops_thinking_and_loses_no_answer():
    tab = Tab("deal=1")
    tab.keys("i")
    tab.app.set_visible(False)
    tab.device.wait(3600)
    assert (tab.device.background.search, tab.marked("data-hint")) == (None, set())
    tab.app.set_visible(True)
    tab.device.think(seconds=2)
    assert (len(tab.marked("data-hint")), tab.session.save.assisted) == (2, True)


def grades_shown(tab):
    tab.menu("Statistics")
    return tab.text[tab.text.index("Easy") : tab.text.index("History")]


def test_a_result_keeps_its_grade_so_another_device_needs_no_search():
    tab = Tab(f"deal={FAR}")
    tab.device.idle()
    tab.win()
    (other := Tab()).import_file(tab.export())
    assert f"{grading(FAR).grade.title()} 1 100%" in grades_shown(other)
    assert other.device.background is None


def test_statistics_grade_a_few_old_games_unasked_and_the_rest_when_asked():
    tab = past(Tab(), *won(*range(FAR, FAR + 23)))
    tab.menu("Statistics")
    for _ in range(3):
        tab.device.think()
        tab.device.wait(1)
    assert "3 games are not in this table yet" in tab.text
    tab.press("Add them now")
    tab.device.think()
    assert [bool(result.grade) for result in tab.results] == [True] * 23


def test_statistics_offer_the_grades_again_if_the_worker_fails():
    tab = past(Tab(), *won(FAR))
    tab.menu("Statistics")
    assert "Add them now" not in tab.text
    tab.device.background.fail()
    tab.press("Add them now")
    tab.device.think()
    assert f"{grading(FAR).grade.title()} 1 100%" in grades_shown(tab)
