"""Challenges, pasted boards, the history and backups."""

import json
from urllib.parse import quote

import pytest

from freecell.app.ports import Delivery
from freecell.engine.boards import format_board
from freecell.engine.deals import deal
from freecell.engine.position import HOME
from freecell.engine.rules import replay
from freecell.player.backup import MOST_BYTES
from freecell.player.codes import Challenge, challenge_code
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN, UNSAFE_HOME


def shared_fragment(tab):
    return tab.device.clipboard.rpartition("#")[2]


@pytest.mark.parametrize(
    "mangle", [str, lambda text: quote(text, safe=""), lambda text: text + "."]
)
def test_a_challenge_brings_the_deal_and_a_ghost(winner, mangle):
    winner.press("Share")
    friend = Tab(mangle(shared_fragment(winner)), autoplay=False)
    assert (friend.game.number, friend.actions) == (1, [])
    friend.play("1a 2b 3c 4d")
    ghost = sum(move.to == HOME for move in DEAL_1_WIN[:4])
    assert friend.reopened("").view.drawn.stats["opponent"] == str(ghost) == "2"


def test_the_ghost_of_a_board_starts_with_the_cards_that_are_already_home():
    ending = replay(deal(1), DEAL_1_WIN[:70])
    friend = Tab("challenge=" + challenge_code(Challenge(ending, None, DEAL_1_WIN[70:])))
    assert friend.view.drawn.stats["opponent"] == "30"
    friend.set(autoplay=False)
    friend.play(DEAL_1_WIN[70:])
    assert friend.view.drawn.stats["opponent"] == "52"


def test_a_win_that_was_closed_before_its_par_was_found_gets_it_in_the_history():
    tab = Tab.at(replay(deal(1), DEAL_1_WIN[:70]), autoplay=False)
    tab.play(DEAL_1_WIN[70:])
    tab.press("New deal")
    tab = tab.reopened()
    tab.menu("Statistics", "History", "Custom board")
    assert "Par …" in tab.text
    tab.device.think()
    assert "Par 26" in tab.text
    assert [result.par for result in tab.results] == [26]


def test_a_challenge_ends_side_by_side_and_the_senders_line_can_be_watched(winner):
    winner.press("Share")
    friend = Tab(shared_fragment(winner), autoplay=False)
    friend.play([DEAL_1_WIN[0]])
    friend.play("ab ba")
    friend.play(DEAL_1_WIN[1:])
    assert f"Your moves {len(DEAL_1_WIN) + 2} Their moves {len(DEAL_1_WIN)}" in friend.text
    friend.press("Their game")
    friend.device.wait(1000)
    assert tuple(friend.watched.moves()) == DEAL_1_WIN


def test_text_that_cannot_be_copied_is_shown(winner):
    winner.device.delivery = Delivery.FAILED
    winner.press("Share")
    assert "#challenge=" in winner.text


def test_a_pasted_message_opens_its_link(winner):
    winner.press("Share")
    friend = Tab("deal=2")
    friend.paste(winner.device.clipboard)
    friend.press("Open")
    assert friend.session.save.rival == DEAL_1_WIN


def test_a_pasted_board_is_custom_and_its_link_holds_the_layout():
    tab = Tab("deal=1")
    tab.play("1a")
    tab.paste(format_board(UNSAFE_HOME))
    assert tab.game.number == 1
    tab.press("Play")
    assert (tab.page.title, len(tab.unfinished)) == ("Custom board · FreeCell", 1)
    tab.menu("More", "Share or copy", "Share this board")
    assert Tab(shared_fragment(tab)).game.start == UNSAFE_HOME


def test_a_board_with_a_card_twice_names_the_cards_and_keeps_the_game():
    tab = Tab("deal=2")
    tab.paste(format_board(deal(1)).replace("KD", "JD"))
    assert "doubled: JD; missing: KD" in tab.text
    assert tab.game.number == 2


def test_the_board_and_the_moves_copy_as_text():
    tab = Tab("deal=1")
    tab.play("6a 6b")
    tab.menu("More", "Share or copy", "Copy the moves")
    assert tab.device.clipboard == "6a 6b 6h 6h bh"
    tab.press("Copy this board")
    assert tab.device.clipboard == format_board(tab.game.position)


def test_the_history_lists_a_game_to_watch_share_or_play_again(winner):
    winner.press("New deal")
    winner.menu("Statistics", "History", "Deal 1", "Share as a challenge")
    assert Tab(shared_fragment(winner)).session.save.rival == DEAL_1_WIN
    winner.press("Watch")
    assert winner.watched.start == deal(1)
    winner.menu("Statistics", "History", "Deal 1", "Play again")
    assert (winner.game.number, winner.page.viewer) == (1, None)


def test_the_history_says_when_moves_are_gone(winner):
    winner.device.wait(1)
    winner.store.disk.clear()
    winner.menu("Statistics", "History", "Deal 1")
    assert "moves were not kept" in winner.text


@pytest.fixture
def backup(winner):
    winner.follow("deal=2")
    winner.play("1a")
    winner.device.wait(5)
    winner.menu("Statistics", "Backup", "Export a file")
    assert winner.device.keeps_storage
    return winner.device.file


def imported(data, tab=None):
    tab = tab or Tab("deal=3")
    tab.import_file(data)
    return tab


def test_a_backup_restores_everything_and_twice_adds_nothing(winner, backup):
    phone = imported(backup)
    assert phone.text == (
        "Results: 1 added, 0 changed, 0 removed. Unfinished games: 1 added, 0 changed, 0 removed. "
        "It changed your settings."
    )
    assert imported(backup, phone).text == "That backup had nothing new."
    assert phone.results == winner.results
    assert tuple(phone.game_of(phone.results[0]).moves()) == DEAL_1_WIN
    assert [save.game.written()[0] for save in phone.unfinished] == [["1a"]]
    assert not phone.settings.autoplay


@pytest.mark.parametrize("moves", ["", "1a"])
def test_a_backup_does_not_bring_back_a_game_that_has_since_been_given_up(winner, backup, moves):
    winner.menu("New deal")
    winner.play(moves)
    assert imported(backup, winner).unfinished == []


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"My games:\n```json\n{text}\n```\nSent from my phone".encode(),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
    ],
)
def test_a_backup_saved_another_way_is_the_same(winner, backup, resave):
    assert imported(resave(backup.decode())).results == winner.results


def test_progress_crosses_by_copy_and_paste(winner):
    winner.menu("Statistics", "Backup", "Copy progress")
    phone = Tab()
    phone.paste(winner.device.clipboard)
    phone.press("Import")
    assert phone.results == winner.results


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-40], "cannot be read. It is cut short or garbled."),
        (lambda data: data.replace(b",w,", b",l,"), "cannot be read. It has been altered"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3'), "from a newer release"),
        (lambda data: data + b" " * MOST_BYTES, "over 100 MB"),
        (lambda _: b"\x89PNG\xff", "not a FreeCell backup"),
    ],
)
def test_a_bad_backup_gets_one_sentence_and_changes_nothing(backup, damage, message):
    phone = Tab("deal=3")
    before = dict(phone.store)
    assert message in imported(damage(backup), phone).text
    assert phone.store == before
