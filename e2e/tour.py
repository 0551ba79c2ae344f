"""Goes through the game's screens in any language, and hands each to be looked at."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.made_up import IPHONE, NO_CLIPBOARD, a_fortnight_of_games, a_player_with_habits
from e2e.player import board_link, first_win, follow, follow_hint, tap, type_moves, with_settings
from freecell.app.features.help.topics import TOPICS
from freecell.engine.boards import format_board
from freecell.engine.deals import deal
from freecell.engine.rules import replay
from freecell.player.codes import Challenge, challenge_code
from freecell.player.daily import DAY, deal_for
from freecell.solver.practice_positions import parse_row, shipped_rows
from freecell.sync.code import new_code
from tests.engine.test_boards import FILES
from tests.tables import DEAL_1_WIN, DEAL_169_LOSS, NINETEEN, UNSAFE_HOME

NEWCOMER = with_settings(autoplay=False, welcomed=False) + IPHONE + NO_CLIPBOARD
BEFORE = NEWCOMER + a_fortnight_of_games()
CHALLENGER = "1" * 64

_FILL_STORAGE = """(isFull) => {
    window.setItem ??= Storage.prototype.setItem;
    const refuse = () => { throw new DOMException("full", "QuotaExceededError") };
    Storage.prototype.setItem = isFull ? refuse : setItem;
}"""


class Tour:
    """Open the page with `BEFORE`, or with `NEWCOMER` if `playing` comes before `menus`.

    `look(name)` is called at each screen. It must leave the page at a size where no button is
    folded away.
    """

    def __init__(self, page, catalogue, look):
        self.page, self.catalogue, self.look = page, catalogue, look

    def press(self, *names):
        for name in names:
            dialog = self.page.get_by_role("dialog")
            context, _, english = name.rpartition("|")
            words = re.sub(r"\{\w+\}.*", "", self.catalogue.pgettext(context, english))
            named = re.compile(f"^{re.escape(words)}")
            (dialog if dialog.count() else self.page).get_by_role(
                "button", name=named
            ).first.click()

    def visit(self, name, *buttons):
        self.press(*buttons)
        self.look(name)

    def wait_for(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def open(self, fragment):
        title = self.page.title()
        follow(self.page, fragment)
        expect(self.page).not_to_have_title(title)

    def everything(self):
        for part in (self.learning, self.messages, self.playing, self.practising):
            part()
        for part in (self.menus, self.online, self.habit):
            part()

    def learning(self):
        self.open("deal=1941")  # too hard to have been dealt to a newcomer already
        self.look("first-visit")
        self.visit("lesson", "Learn to play")
        while self.page.locator('[data-hint="from"]').count():
            follow_hint(self.page)
        self.wait_for("[data-outcome]")
        self.look("lesson-won")
        self.open("learn=12")
        tap(self.page, "9H", "h")
        self.look("lesson-trap")
        self.open("learn=11")
        tap(self.page, "JC", "QD")
        self.visit("trap-step", "Next move")
        self.visit("trap-end", "Next move")
        self.press("Undo")
        tap(self.page, "QD", "KC", "AS", "h", "JC", "QD")
        self.wait_for("[data-outcome]")
        self.look("lesson-done")
        follow(self.page, "deal=0")
        self.wait_for(".notice")
        self.look("summary-and-message")
        self.visit("lessons", "Menu", "Learn")
        self.visit("help", "Back", "Help")
        for topic, page in TOPICS.items():
            self.visit(f"help-{topic.name.lower()}", page.title)
            self.press("Back")
        self.visit("find", "Find a card")

    def practising(self):
        self.open("practice")
        self.look("practice")
        type_moves(self.page, parse_row(next(iter(shipped_rows().values()))).way)
        self.wait_for("[data-outcome]")
        self.look("practice-solved")

    def messages(self):
        """Each sort of message, alone and with others, under the longest column there can be."""
        self.open(board_link(NINETEEN))
        type_moves(self.page, "2a u")
        self.look("no-message")
        tap(self.page, "2C")
        self.look("refusal")
        type_moves(self.page, "r1")
        self.look("long-line")
        type_moves(self.page, "2a")
        self.visit("long-take-back", "Menu", "Restart")
        self.press("Hint")
        self.wait_for("[data-hint]")
        self.look("hint-and-take-back")
        self.page.evaluate(_FILL_STORAGE, True)
        type_moves(self.page, "2a u")
        self.wait_for(".notice")
        self.look("not-saved")
        follow(self.page, "deal=0")
        self.wait_for(".more b")
        self.look("bad-link")
        self.visit("messages", "of a message|More")
        self.press("Close")
        self.page.evaluate(_FILL_STORAGE, False)
        type_moves(self.page, "2a")
        expect(self.page.locator(".notice")).to_have_count(0)
        self.open(f"challenge={challenge_code(Challenge(NINETEEN, None, first_win(NINETEEN)))}")
        self.look("long-challenge")

    def playing(self):
        self.open("deal=169")
        type_moves(self.page, DEAL_169_LOSS)
        self.look("stuck")
        self.visit("take-back", "Menu", "Restart")
        self.open(board_link(UNSAFE_HOME))
        self.press("Hint")
        self.wait_for("[data-hint]")
        self.look("hint")
        type_moves(self.page, "6h")
        self.press("Hint")
        self.wait_for("[data-locked]")
        self.look("cannot-be-won")
        self.visit("full-menu", "Menu")
        self.press("Review")
        self.wait_for(".chip")
        self.look("review-lost")
        self.visit("better-move", "Find the better move")
        start = replay(deal(1), DEAL_1_WIN[:30])
        challenge = Challenge(start, None, DEAL_1_WIN[30:], CHALLENGER)
        self.open(f"challenge={challenge_code(challenge)}")
        self.look("challenge")
        type_moves(self.page, DEAL_1_WIN[30:-5])
        self.look("finish")
        self.press("Finish")
        self.wait_for("[data-outcome]")
        self.look("won")
        self.press("Review")
        self.wait_for(".chip")
        self.look("review")
        self.press("Close")
        self.open("deal=1")
        type_moves(self.page, DEAL_1_WIN)
        self.wait_for("[data-outcome]")
        self.look("deal-won")

    def menus(self):
        self.visit("menu", "Menu")
        self.visit("unfinished", "Unfinished")
        self.visit("settings", "Back", "Settings")
        self.visit("appearance", "Cards and table")
        self.visit("ways-of-playing", "Back", "Moves and hints")
        self.press("Back", "Back")
        self.visit("number", "Deal by number")
        self.visit("map", "Map of deals")
        self.visit("more", "Back", "Back", "More")
        self.visit("other-rules", "Other rules")
        self.visit("board-text", "Back", "Share or copy this board")
        self.visit("paste", "Back", "Paste a board or a link")
        for name, text in (
            ("paste-board", format_board(deal(2))),
            ("paste-readings", (FILES / "rows-first-column-empty.txt").read_text("utf-8")),
        ):
            self.page.get_by_role("textbox").fill(text)
            self.look(name)
        self.visit("install", "Back", "Install")
        self.page.evaluate("keys => Object.assign(localStorage, keys)", a_player_with_habits())
        self.visit("statistics", "Close", "Menu", "Statistics")
        self.visit("backup", "Backup")
        self.visit("history", "Back", "History")
        self.page.get_by_role("switch").check()
        self.look("defeats")
        self.page.get_by_role("switch").uncheck()
        self.page.locator("dialog button.row").first.click()
        self.look("past-game")
        self.visit("delete-result", "Delete this result")
        self.visit("watch", "Keep it", "Watch", "Pause")
        self.visit("daily", "Close", "Menu", "Daily")
        self.visit("daily-hint", "Play today’s Daily", "Hint")
        self.visit("answer", "Show the answer")
        self.press("Close")

    def online(self):
        """The page's one relay is down, so this sees how each screen says that."""
        self.visit("duel", "Menu", "Duel")
        self.visit("consent", "Play with a friend")
        self.visit("how-it-works", "How it works")
        self.press("Back", "Go online")
        self.wait_for("[data-invite]")
        self.look("invitation")
        follow(self.page, "ranking")
        self.visit("rankings-consent")
        self.press("Go online")
        self.wait_for(".ranking")
        self.look("rankings")
        self.press("Online settings")
        self.wait_for("dialog [role=switch]")
        self.look("online-settings")
        self.visit("relays", "Servers")
        self.press("Close", "Menu", "Duel", "Play the computer")
        self.wait_for('html[data-mode="duel"]')
        self.look("race")
        self.visit("resign", "Menu", "Resign")
        self.visit("duel-lost", "Resign")
        self.visit("sync-off", "Menu", "More", "Sync")
        self.press("Turn on sync")
        self.wait_for("[data-sync-code]")
        self.look("sync-on")
        self.visit("sync-stop", "Stop on this device")
        self.press("Stop on this device")
        follow(self.page, f"sync={new_code(lambda _limit: 1)}")
        self.wait_for("dialog .main:not([type=submit]):nth-child(2)")
        self.look("sync-join")
        self.press("Close")

    def habit(self):
        """This moves the page's clock on, so it comes last."""
        day = datetime.now(UTC).date() - DAY
        self.open(f"daily={day}&by={'2' * 64}&beat=116")
        self.look("count-to-beat")
        type_moves(self.page, first_win(deal(deal_for(day))))
        self.wait_for("[data-stars]")
        self.look("daily-won")
        self.page.clock.set_system_time(datetime.now(UTC) + DAY)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        self.wait_for(".morning")
        self.look("morning")
        self.visit("daily-with-friends", "Menu", "Daily")
        if not self.page.locator(".stars-1, .stars-2, .stars-3").count():
            self.press("Month before")
        self.page.locator(".stars-1, .stars-2, .stars-3").last.click()
        self.look("won-day")
