"""Where features meet: dialogs, notices, messages, links and the board."""

import pytest

from freecell.app.ports import Delivery
from freecell.app.routes import Command
from freecell.player.codes import Challenge, challenge_code
from freecell.player.online_records import OUTBOX
from tests.app.phones import OnlineTab
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN, DEAL_169_LOSS, played

STUCK = "No move is left"


def invitation(world):
    host = OnlineTab(world, "duel")
    host.press("Play with a friend")
    return host, host.attribute("data-invite")[0].partition("#")[2]


@pytest.mark.parametrize("ask", [Command.HINT, Command.SHOW_SOLUTION])
def test_an_answer_is_dropped_if_another_game_is_being_watched_by_then(ask):
    tab = Tab("deal=1", autoplay=False)
    tab.profile.pars.keep(tab.game.start, 82)
    tab.play(DEAL_1_WIN)
    tab.follow("deal=2")
    tab.app.go(ask)
    tab.menu("Statistics", "History", "Deal 1", "Watch", "Pause")
    tab.device.think()
    assert (tab.watched.number, tab.marked("data-hint"), tab.page.toast) == (1, set(), None)
    assert (tab.view.flags["thinking"], tab.session.save.assisted) == (None, False)


def test_stepping_through_a_replay_stores_nothing():
    tab = Tab("deal=1", autoplay=False)
    tab.profile.pars.keep(tab.game.start, 82)
    tab.play(DEAL_1_WIN)
    tab.menu("Statistics", "History", "Deal 1", "Watch")
    tab.device.wait(0.5)
    before = dict(tab.store)
    tab.device.wait(30)
    assert (tab.watched.action_count, tab.store) == (21, before)


@pytest.mark.parametrize("way", ["waiting", "Dismiss"])
def test_the_stuck_notice_returns_after_a_bad_link(way):
    tab = Tab("deal=169", autoplay=False)
    tab.play(DEAL_169_LOSS)
    tab.follow("deal=0")
    assert (tab.text.startswith("There is no deal"), tab.page.link) == (True, "deal=169")
    tab.device.wait(15) if way == "waiting" else tab.press(way)
    assert tab.text.startswith(STUCK)


def test_a_bad_link_that_hides_nothing_waits_to_be_read():
    tab = Tab("deal=0")
    tab.device.wait(600)
    assert tab.text.startswith("There is no deal")


def test_a_dismissed_notice_returns_when_its_cause_does():
    tab = Tab("deal=169", autoplay=False)
    tab.play(DEAL_169_LOSS)
    tab.press("Dismiss")
    tab.set(sound=True)
    assert tab.text == ""
    tab.keys("uuyy")
    assert tab.text.startswith(STUCK)


def test_the_whole_link_takes_away_the_message_about_the_cut_one():
    link = "challenge=" + challenge_code(Challenge(played(1, "").start, 1, DEAL_1_WIN))
    tab = Tab(link[:-3])
    assert "cut short" in tab.text
    tab.follow(link)
    assert tab.text.startswith("A challenge")


def test_selecting_a_card_takes_away_the_refusal_of_the_last():
    tab = Tab("deal=1")
    tab.tap("JD")
    assert "in the way" in tab.page.toast
    tab.tap("6S", pause=0.6)
    assert (tab.page.toast, tab.selected) == (None, "6S")


def test_a_hints_words_return_after_a_refusal_since_its_cards_are_still_lit():
    tab = Tab("deal=1", simple_hint=True)
    tab.keys("i")
    hint = tab.text
    tab.tap("JD")
    tab.device.wait(10)
    assert (tab.text, hint.endswith("Play it")) == (hint, True)


def test_an_invitation_opens_over_the_players_own(world):
    tab, _ = invitation(world)
    friend, link = invitation(world)
    tab.follow(link)
    assert (tab.page.sheet.title, tab.page.link) == ("An invitation", link)
    assert world.wait(60, lambda: tab.is_racing and friend.is_racing)


@pytest.mark.parametrize("path", [["Settings"], ["Daily"], ["Duel", "Play with a friend"]])
def test_a_link_opens_over_any_dialog(world, path):
    tab = OnlineTab(world, "deal=1")
    tab.menu(*path)
    tab.follow("deal=617")
    world.wait(1)
    assert (tab.game.number, tab.page.sheet, tab.page.link) == (617, None, "deal=617")
    assert not tab.is_connected


def test_a_bad_link_leaves_an_invitation_open(world):
    host, link = invitation(world)
    host.follow("deal=0")
    assert "There is no deal" in host.page.toast
    guest = OnlineTab(world, link)
    assert world.wait(60, lambda: host.is_racing and guest.is_racing)


@pytest.mark.parametrize("way", ["Back", "the browser's Back", "Close"])
def test_an_invitation_stays_open_under_the_copy_sheet(world, way):
    host, link = invitation(world)
    host.device.delivery = Delivery.FAILED
    host.press("Share the link")
    world.wait(5)
    assert (link in host.text, host.is_connected) == (True, True)
    back = {"Back": host.page.sheet.back, "Close": host.close_dialog}
    back.get(way, host.app.commands.go_back)()
    assert host.attribute("data-invite")
    guest = OnlineTab(world, link)
    assert world.wait(60, lambda: host.is_racing and guest.is_racing)


def test_a_dialog_that_is_closed_while_it_loads_does_not_come_back(world):
    tab = OnlineTab(world, "deal=1")
    tab.follow("ranking")
    tab.close_dialog()
    world.wait(5)
    assert (tab.page.sheet, tab.is_connected) == (None, False)


def test_going_offline_in_one_tab_keeps_the_other_from_publishing(world):
    first = OnlineTab(world, "duel")
    second = OnlineTab(world, "daily=2027-01-15", first.store)
    first.press("Online settings", "Go offline")
    second.win()
    world.wait(30)
    assert (second.is_connected, second.profile.online.text(OUTBOX)) == (False, "")
    assert [result.is_won for result in first.results] == [True]


def test_going_offline_in_one_tab_ends_the_search_in_the_other(world):
    first = OnlineTab(world, "duel")
    second = OnlineTab(world, "duel", first.store)
    second.press("Play online")
    assert second.is_connected
    first.press("Online settings", "Go offline")
    second.profile.preferences.reload()
    assert (second.is_connected, "Go online" in second.text) == (False, True)


def test_a_setting_reaches_a_tab_that_is_seen_again():
    first = Tab("deal=1")
    second = first.beside()
    second.menu("Settings")
    first.set(theme="dark", autoplay=False)
    second.app.set_visible(True)
    assert second.view.flags["theme"] == "dark"
    assert "checked" not in second.control("Send cards home").attributes


def test_a_dead_worker_is_replaced_and_asked_again():
    tab = Tab("deal=1")
    tab.menu("Daily")
    worker = tab.device.background
    worker.step()
    worker.search = None
    tab.device.wait(9)
    tab.device.think()
    assert (worker.starts, "Par …" in tab.text, "Par –" in tab.text) == (2, False, False)


def test_a_worker_that_died_at_rest_is_replaced_although_the_hint_gave_up_first():
    tab = Tab("deal=1")
    tab.keys("i")
    tab.device.think(seconds=2)
    worker = tab.device.background
    worker.hear = lambda reply: None
    tab.follow("deal=2")
    tab.keys("i")
    tab.device.wait(9)
    assert ("You could try" in tab.text, worker.is_alive) == (True, False)


def test_workers_that_never_answer_end_the_question():
    tab = Tab("daily")
    tab.device.wait(121)
    assert ("Par –" in tab.text, tab.device.background.starts) == (True, 2)


def test_a_link_that_deals_anew_does_not_do_so_again_on_a_reload():
    tab = Tab("deal=1")
    tab.play("1a")
    tab.follow("new")
    assert tab.reopened().game.number == tab.game.number != 1
