"""Challenges and backups, between two devices."""

from playwright.sync_api import expect

from e2e.player import expect_win, press, results_on, stat, type_moves, with_settings
from tests.tables import DEAL_1_WIN

BY_HAND = with_settings(autoplay=False)
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; };"
PERSIST = "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true);"


def test_a_challenge_is_shared_raced_and_compared(open_game):
    sender = open_game(fragment="deal=1", before=BY_HAND + SHARE_SHEET)
    type_moves(sender, DEAL_1_WIN)
    press(sender, "Share")
    link = sender.wait_for_function("() => window.shared").json_value().split()[-1]
    assert len(link) < 200

    friend = open_game(fragment=link.partition("#")[2].replace("=", "%3D") + ".", before=BY_HAND)
    type_moves(friend, "1a ab bc cd")
    expect(stat(friend, "opponent")).to_have_text("2")
    press(friend, "Menu", "Restart")
    type_moves(friend, DEAL_1_WIN)
    expect_win(friend, len(DEAL_1_WIN))
    expect(friend.locator(".summary")).to_contain_text("You both took as many moves")
    press(friend, "Their game")
    expect(friend.get_by_role("heading", name="Their game")).to_be_visible()


def test_a_backup_file_carries_a_win_to_a_new_phone_once(open_game):
    old = open_game(fragment="deal=1", before=BY_HAND + PERSIST)
    type_moves(old, DEAL_1_WIN)
    assert old.evaluate("window.asked")
    with old.expect_download() as download:
        press(old, "Menu", "Statistics", "Backup", "Export a file")

    new = open_game()
    for message in ("1 added", "nothing new"):
        with new.expect_file_chooser() as chooser:
            press(new, "Menu", "Statistics", "Backup", "Import a file")
        chooser.value.set_files(download.value.path())
        expect(new.locator("#notice")).to_contain_text(message)
    assert [each.id for each in results_on(new)] == [each.id for each in results_on(old)]


def test_pasted_markup_stays_text(open_game):
    page = open_game()
    press(page, "Menu", "More", "Paste a board or a link")
    page.get_by_role("textbox").fill("#deal=<img/src=x>")
    expect(page.get_by_role("alert")).to_contain_text("There is no deal '<img/src=x'")
    expect(page.locator("img")).to_have_count(0)
