"""Joins a backup in, shows how far that has got, and says what it changed."""

from dataclasses import dataclass
from functools import partial

from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.app.shell.notices import Notices
from freecell.language import _, ngettext
from freecell.player.backup import Backup
from freecell.player.holdings import Difference, Gains, Holdings
from freecell.player.result import RESULTS
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.store.store import Store
from freecell.store.transfer import Intake, Shortfall
from freecell.ui.nodes import Sheet, node
from freecell.ui.words import number, sentences


@dataclass
class Importing:
    dialogs: Dialogs
    notices: Notices
    board: BoardPresenter
    session: GameSession
    store: Store
    preferences: Preferences
    results: Results
    saves: Saves

    def begin(self, backup: Backup) -> None:
        """It goes on if the dialog is closed."""
        dialog = self.dialogs.open(_progress(0))
        end = partial(self._end, dialog, backup, Holdings(self.store))
        Intake(self.store, backup.shelves, lambda share: dialog.show(_progress(share)), end).start()

    def _end(self, dialog: Dialog, backup: Backup, before: Holdings, short: Shortfall) -> None:
        if backup.old_settings is not None:
            from freecell.player.old.games import end_finished

            self.preferences.fill_in(backup.old_settings)
            end_finished(self.saves, self.results, self.session.save.id)
        news = Holdings(self.store).news_since(before)
        if dialog.is_open:
            self.dialogs.close()
        self.session.catch_up()
        report = sentences(_news_words(news, self.results), _shortfall_words(short))
        self.board.scope.own(self.notices.tell(report or _("That backup had nothing new.")))


def _progress(share: float) -> Sheet:
    bar = node("progress", value=f"{share:.2f}", aria_labelledby="sheet-title")
    return Sheet(_("Importing…"), (bar,))


def _news_words(news: Gains, results: Results) -> str:
    lessons = ngettext(
        "It brought your stars from {count} lesson.",
        "It brought your stars from {count} lessons.",
        news.lessons,
    )
    if results.counted_from():
        start = _("It started your statistics afresh. You can undo that in Statistics.")
    else:
        start = _("Your statistics count all your games again.")
    return sentences(
        _counts(_("Results: {added} added, {changed} changed, {removed} removed."), news.results),
        _counts(
            _("Unfinished games: {added} added, {changed} changed, {removed} removed."), news.games
        ),
        start if news.has_fresh_start else "",
        lessons.format(count=news.lessons) if news.lessons else "",
        _("It changed your settings.") if news.has_settings else "",
        _("It changed your list of friends.") if news.has_friends else "",
        _("It brought your online name.") if news.has_key else "",
    )


def _counts(sentence: str, difference: Difference) -> str:
    figures = {name: number(count) for name, count in difference._asdict().items()}
    return sentence.format(**figures) if any(difference) else ""


def _shortfall_words(short: Shortfall) -> str:
    if count := short.left_out[RESULTS]:
        return ngettext(
            "There was no room for the oldest {count} result, so keep the backup.",
            "There was no room for the oldest {count} results, so keep the backup.",
            count,
        ).format(count=number(count))
    is_whole = short.is_saved and not short.left_out
    return "" if is_whole else _("There was no room for the rest, so keep the backup.")
