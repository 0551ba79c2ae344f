"""Builds and joins everything. This is the only place that imports a feature.

Whatever a game can be played without is imported when a route first leads to it.
"""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, assert_never

from freecell.app import routes
from freecell.app.features.full_storage.warning import warn_while_failing
from freecell.app.features.game_line import GameLine
from freecell.app.features.game_status import GameStatus
from freecell.app.features.guides import retire_guides
from freecell.app.features.languages import Languages
from freecell.app.features.reminders import Reminders
from freecell.app.features.take_back import TakeBackOffer
from freecell.app.features.think_ahead import ThinkAhead
from freecell.app.features.welcome import welcome_newcomer
from freecell.app.input.commands import Commands
from freecell.app.input.gestures import Gestures
from freecell.app.input.handover import Handover
from freecell.app.input.selection import Selection
from freecell.app.ports import BoardView, Device, Page
from freecell.app.routes import Command, HelpTopic, Route, Screen
from freecell.app.services.services import Services
from freecell.app.session.autosave import Autosave
from freecell.app.session.journal import ResultJournal
from freecell.app.session.recorder import ResultRecorder
from freecell.app.session.session import GameSession, Pause
from freecell.app.session.switcher import GameSwitcher, new_save
from freecell.app.shell.board import Change
from freecell.app.shell.router import Router
from freecell.app.shell.shell import Shell
from freecell.engine.game import Game
from freecell.language import _
from freecell.player.codes import Challenge
from freecell.player.profile import Profile
from freecell.player.result import Result
from freecell.player.storage import DUEL_TRACES, ENTRIES_WAIT, INVITING, RawStorage, Storage
from freecell.solver.graded_deals import first_deal
from freecell.timer import Timer

if TYPE_CHECKING:
    from freecell.app.features.coach.advisor import Advisor
    from freecell.app.features.coach.hints import Hints
    from freecell.app.features.coach.loss_warning import LossWarning
    from freecell.app.features.coach.review import Reviews
    from freecell.app.features.duel.invitations import Invitations
    from freecell.app.features.duel.ledger import Ledger
    from freecell.app.features.duel.lobby import Lobby
    from freecell.app.features.duel.races import Races
    from freecell.app.features.duel.searching import Searching
    from freecell.app.features.learn.controller import Learn
    from freecell.app.features.rankings.controller import RankingsPage
    from freecell.app.features.solo.fresh import FreshDeals
    from freecell.app.features.solo.numbered import NumberedDeals
    from freecell.app.features.summary.controller import WinSummary
    from freecell.app.features.transfer.backups import Backups

_AFTER_START_UP = 2  # seconds
_AFTER_A_WIN = 0.3  # until its last move is on screen


class App:
    def __init__(
        self,
        view: BoardView,
        page: Page,
        device: Device,
        raw_storage: RawStorage,
        painted_deal: int | None = None,
    ) -> None:
        """`painted_deal` is the fresh one that the first paint chose, for want of a saved game."""
        self.device = device
        self.profile = profile = Profile(Storage(raw_storage))
        preferences, unreadable = profile.preferences, list[str]()
        stop_collecting = profile.saves.unreadable.listen(unreadable.append)
        save = profile.saves.last_on_table() or new_save(
            device, Game.numbered(painted_deal or first_deal(device.random_below))
        )
        stop_collecting()

        self._journal = ResultJournal(device, profile)
        self._recorder = recorder = ResultRecorder(device, profile, self._journal)
        self.session = session = GameSession(
            save, device, preferences, Autosave(device, profile), recorder
        )
        self.games = GameSwitcher(session, device, profile, recorder)

        self.shell = shell = Shell(view, page, device, session, profile)
        board, dialogs, messages, notices = (
            shell.board,
            shell.dialogs,
            shell.messages,
            shell.notices,
        )
        self.router = Router(self._open, board, dialogs, messages, notices, shell.address)
        self.go = go = self.router.go
        self.services = Services(shell, page, device, profile)

        self.selection = selection = Selection(board, messages, shell.cues, preferences)
        self.gestures = gestures = Gestures(board, selection)
        self.commands = Commands(
            board, selection, gestures, dialogs, messages, shell.thinking, preferences, go
        )
        self._handover = Handover(
            session, selection, gestures, self.commands, dialogs, notices, shell.cues, go
        )

        self._languages = Languages(page, messages, preferences)
        game_line = GameLine(session, board, page, profile, device)
        self._languages.changed.listen(lambda _none: game_line.write_again())
        self._languages.changed.listen(lambda _none: shell.say_again())
        services = self.services
        self._think_ahead = ThinkAhead(
            session, profile, device, lambda: services.opinions, lambda: services.grader
        )
        self._reminders = Reminders(session, board, notices, profile, device)
        GameStatus(session, board, notices, go)
        TakeBackOffer(session, self.games, recorder, profile, notices)
        welcome_newcomer(session, board, notices, preferences, device, go)
        retire_guides(session, board, notices, profile)
        warn_while_failing(profile.storage, notices, shell.panel, device, go)
        self._has_raced = False
        self._publishing_soon = Timer(device)
        board.changes.listen(self._wake_features)
        profile.results.changed.listen(self._publish_dailies)
        preferences.changed.listen(lambda _settings: self._settle_duels())
        profile.saves.unreadable.listen(notices.tell)
        for sentence in unreadable:
            notices.tell(sentence)

    def start(self, fragment: str, early_play: str = "{}") -> None:
        """`early_play` is what the page's script hands over."""
        self._handover.replay(early_play)
        self.router.follow(fragment)
        if not self.session.is_laid:
            self.session.lay(self.session.save, is_chosen=False)
        self._handover.resume()
        storage, is_online = self.profile.storage, self.profile.preferences.settings.online
        if is_online and storage.get(INVITING) and fragment.lstrip("#") in ("", "duel"):
            self._invitations.invite()
        if storage.get(ENTRIES_WAIT):
            self.device.later(_AFTER_START_UP, lambda: self.services.publishing.send_if_pressing())
        self.device.later(_AFTER_START_UP, self._settle_duels)
        self.device.later(0, partial(self._journal.recover, self.games.show_recovered))

    def set_visible(self, is_visible: bool) -> None:
        if is_visible:
            self.profile.preferences.reload()
            if self.session.catch_up():
                self.shell.messages.say(_("Brought up to date from another tab."))
            self._reminders.look_at_daily()
            self.shell.notices.refresh()
            self.wake()
            if self._has_raced:
                self._invitations.come_to_front()
        self._think_ahead.set_visible(is_visible)
        self.session.pause(Pause.HIDDEN, not is_visible)

    def wake(self) -> None:
        """The page is seen again, or the network is back."""
        if self.services.has_used_relays:
            self.services.relays.reconnect()
            self.services.publishing.send_if_pressing()
        if self._has_raced:
            self._races.tick()
        self._settle_duels()

    def recover(self, details: str) -> None:
        """After an error of ours, report it and leave a table that still works."""
        from freecell.app.features.error_report import report_error

        report_error(self.shell.dialogs, self.shell.notices, self.services.sharing, details)
        self.commands.run("cancel")
        self.shell.board.redraw()

    def _wake_features(self, change: Change) -> None:
        """These follow the board, and are loaded only once it concerns them."""
        if self.session.win:
            self._summary.follow(change)
        if self.session.mode.is_race or self._has_raced:
            self._races.follow(change)
        if self.profile.preferences.settings.warn_lost:
            self._loss_warning.follow(change)

    def _settle_duels(self) -> None:
        if any(map(self.profile.storage.starting_with, DUEL_TRACES)):
            self._ledger.settle()

    def _publish_dailies(self, results: Sequence[Result]) -> None:
        if self.profile.preferences.settings.online and any(result.day for result in results):
            self._publishing_soon.start(_AFTER_A_WIN, lambda: self.services.publishing.collect())

    def _open(self, route: Route) -> None:
        shell, services, profile, go = self.shell, self.services, self.profile, self.go
        match route:
            case Screen():
                self._open_screen(route)
            case Command():
                self._carry_out(route)
            case HelpTopic() | routes.Tip():
                from freecell.app.features.help.controller import show_topic

                show_topic(shell.dialogs, route, go, has_mouse=self.device.has_mouse())
            case routes.Deal(number, afresh):
                self._numbered.open(number, afresh=afresh)
            case routes.FreshDeal(grade):
                self._fresh.open_by_link(grade)
            case routes.LessonNumber(number):
                self._learn.open(number)
            case routes.CustomBoard(position):
                self.games.open(self.games.new(Game(position)))
            case Challenge():
                from freecell.app.features.solo.challenge import open_challenge

                open_challenge(self.games, route)
            case routes.StoredGame(id):
                self.games.switch_to(profile.saves.read(id) or self.session.save)
            case routes.DailyGame():
                from freecell.app.features.daily.controller import play_daily

                play_daily(route, self.session, self.games, shell.messages, self.device)
            case routes.JoinDuel(code):
                self._invitations.join(code)
            case routes.Rankings():
                self._rankings.show(route)
            case routes.OnlineSettings(back):
                from freecell.app.features.online.controller import OnlineSettingsPage

                online = services.online_store, services.relays, services.publishing
                OnlineSettingsPage(
                    shell.dialogs, shell.messages, profile.preferences, *online, partial(go, back)
                ).show()
            case routes.Review(game):
                services.lock.then(game.start, lambda: self._reviews.open(game))
            case routes.Watch(title, game, is_own):
                watch = partial(services.viewer.replay, title, game)
                watch() if is_own else services.lock.then(game.start, watch)
            case routes.ShareWin(game, assisted):
                from freecell.app.features.share import share_challenge

                share_challenge(services.sharing, services.online_store, game, assisted)
            case routes.ShareDaily(result):
                from freecell.app.features.share import share_daily

                share_daily(services.sharing, profile.results, self.device.now(), result)
            case _:
                assert_never(route)

    def _open_screen(self, screen: Screen) -> None:
        dialogs, session, games, services = (
            self.shell.dialogs,
            self.session,
            self.games,
            self.services,
        )
        profile, preferences, device, go = (
            self.profile,
            self.profile.preferences,
            self.device,
            self.go,
        )
        match screen:
            case Screen.MENU:
                from freecell.app.features.menu import show_menu

                show_menu(dialogs, session, self.shell.board, games, profile, device, go)
            case Screen.DEAL_BY_NUMBER:
                self._numbered.ask()
            case Screen.UNFINISHED:
                from freecell.app.features.solo.unfinished import show_unfinished

                show_unfinished(dialogs, games, profile.saves, go)
            case Screen.MORE:
                from freecell.app.features.menu import show_more

                show_more(dialogs, device, go)
            case Screen.OTHER_RULES:
                from freecell.app.features.solo.other_rules import show_other_rules

                show_other_rules(dialogs, preferences, go)
            case Screen.BOARD_TEXT:
                from freecell.app.features.transfer.board_text import show_board_text

                show_board_text(dialogs, services.sharing, self.shell.board.game, go)
            case Screen.DAILY:
                from freecell.app.features.daily.controller import DailyPage

                DailyPage(dialogs.open(), profile, device, services.opinions, go).show()
            case Screen.DUEL:
                self._lobby.show()
            case Screen.COACH:
                from freecell.app.features.coach.menu import show_coach

                show_coach(dialogs, session.game, go)
            case Screen.LEARN:
                self._learn.show_list()
            case Screen.STATISTICS:
                from freecell.app.features.records.statistics import StatisticsPage

                StatisticsPage(dialogs, profile, services.grader, device, go).show(session.save)
            case Screen.MAP:
                from freecell.app.features.records.deal_map import show_map

                show_map(dialogs, profile, go)
            case Screen.HISTORY:
                from freecell.app.features.records.history import History

                History(dialogs, profile, games, services.opinions, device, go).show()
            case Screen.PASTE:
                from freecell.app.features.transfer.paste import Paste

                rules, bring_in = preferences.settings.rules, self._backups.bring_in
                Paste(dialogs.open(), games, rules, bring_in, self.router.follow, go).show()
            case Screen.BACKUP:
                self._backups.show()
            case Screen.MAKE_ROOM:
                from freecell.app.features.full_storage.make_room import show_make_room

                show_make_room(dialogs, profile, session, device, go)
            case Screen.SETTINGS:
                from freecell.app.features.settings import show_settings

                languages = self._languages
                show_settings(dialogs, preferences, languages.choose, languages.use_local_ranks, go)
            case Screen.HELP:
                from freecell.app.features.help.controller import show_help

                show_help(dialogs, go)
            case Screen.FIND_CARD:
                from freecell.app.features.help.controller import find_card

                find_card(dialogs, self.selection)
            case Screen.INSTALL:
                from freecell.app.features.install import install

                install(dialogs, device, go)
            case _:
                assert_never(screen)

    def _carry_out(self, command: Command) -> None:
        exercise = self.shell.board.exercise
        match command:
            case Command.NEW_DEAL if exercise:
                self._fresh.open_by_link(None)  # the game behind it is not given up
            case Command.RESTART if exercise:
                self.shell.dialogs.close()
                exercise.restart()
            case Command.HINT if exercise:
                exercise.hint()
            case Command.NEW_DEAL:
                self._fresh.replace_game()
            case Command.NEXT_DEAL:
                self._numbered.next()
            case Command.RESTART:
                self.games.restart()
            case Command.HINT:
                self._hints.give()
            case Command.SHOW_SOLUTION:
                from freecell.app.features.coach.solution import Solution

                coaching = self._advisor, self.shell.thinking, self.services.solver
                lock, viewer = self.services.lock, self.services.viewer
                Solution(
                    self.session, self.games, *coaching, self.services.opinions, lock, viewer
                ).show()
            case Command.RACE_COMPUTER:
                self._lobby.race_computer()
            case Command.INVITE:
                self._invitations.invite()
            case Command.RESIGN:
                self._races.resign()
            case Command.COPY_PROGRESS:
                self._backups.copy_progress()
            case _:
                assert_never(command)

    @cached_property
    def _fresh(self) -> "FreshDeals":
        from freecell.app.features.solo.fresh import FreshDeals

        telling = self.shell.messages, self.shell.thinking
        return FreshDeals(
            self.session,
            self.games,
            *telling,
            self.profile,
            lambda: self.services.grader,
            self.device,
        )

    @cached_property
    def _numbered(self) -> "NumberedDeals":
        from freecell.app.features.solo.numbered import NumberedDeals

        around = self.shell.dialogs, self.shell.notices, self.shell.address
        return NumberedDeals(self.session, self.games, *around, self.profile, self.go)

    @cached_property
    def _summary(self) -> "WinSummary":
        from freecell.app.features.summary.controller import WinSummary

        shell, services = self.shell, self.services
        on_show = self.session, shell.board, shell.panel, shell.messages
        return WinSummary(
            *on_show, self.profile, self.device, services.opinions, services.follow_button, self.go
        )

    @cached_property
    def _advisor(self) -> "Advisor":
        from freecell.app.features.coach.advisor import Advisor

        shell = self.shell
        telling = shell.messages, shell.notices, shell.thinking
        return Advisor(
            self.session, shell.board, self.selection, *telling, self.services.solver, self.go
        )

    @cached_property
    def _hints(self) -> "Hints":
        from freecell.app.features.coach.hints import Hints

        coaching = self._advisor, self.shell.thinking, self.services.opinions, self.services.lock
        return Hints(self.session, self.profile.preferences, *coaching, self.device)

    @cached_property
    def _reviews(self) -> "Reviews":
        from freecell.app.features.coach.review import Reviews

        services = self.services
        coaching = services.solver, services.opinions, self.profile.pars, services.viewer
        return Reviews(self.session, self.games, *coaching, self.shell.set_exercise, self.go)

    @cached_property
    def _loss_warning(self) -> "LossWarning":
        from freecell.app.features.coach.loss_warning import LossWarning

        coaching = self._advisor, self.services.solver, self.services.lock
        return LossWarning(self.session, self.shell.board, self.profile.preferences, *coaching)

    @cached_property
    def _learn(self) -> "Learn":
        from freecell.app.features.learn.controller import Learn

        shell, profile = self.shell, self.profile
        on_show = shell.dialogs, shell.messages, shell.board.view, shell.set_exercise
        return Learn(*on_show, profile.lessons, profile.preferences, self.device, self.go)

    @cached_property
    def _backups(self) -> "Backups":
        from freecell.app.features.transfer.backups import Backups

        shell, sharing = self.shell, self.services.sharing
        return Backups(
            shell.dialogs,
            shell.notices,
            shell.board,
            self.session,
            self.profile,
            sharing,
            self.device,
            self.go,
        )

    @cached_property
    def _rankings(self) -> "RankingsPage":
        from freecell.app.features.rankings.controller import RankingsPage

        services = self.services
        online = services.relays, services.publishing, services.online_store
        return RankingsPage(*online, services.opinions, self.device, self.go)

    @cached_property
    def _ledger(self) -> "Ledger":
        from freecell.app.features.duel.ledger import Ledger

        around = self.shell.notices, self.services.relays, self.profile, self.device
        return Ledger(self.session, self._recorder, *around)

    @cached_property
    def _races(self) -> "Races":
        from freecell.app.features.duel.endings import Endings
        from freecell.app.features.duel.races import Races

        self._has_raced = True
        shell, services = self.shell, self.services
        on_show = shell.dialogs, shell.notices, shell.board.view, shell.panel, shell.messages
        endings = Endings(self.games, *on_show, services.relays, services.follow_button, self.go)
        around = shell.board, shell.dialogs, shell.messages, shell.notices, shell.address
        ending = services.relays, endings, self._ledger
        return Races(self.session, self.games, *around, *ending, self.profile, self.device)

    @cached_property
    def _searching(self) -> "Searching":
        from freecell.app.features.duel.searching import Searching

        return Searching(self.services.relays, self._races.begin, partial(self.go, Screen.DUEL))

    @cached_property
    def _lobby(self) -> "Lobby":
        from freecell.app.features.duel.lobby import Lobby

        duels = self._races, self._ledger, self._searching, self.shell.dialogs
        helpers = self.services.relays, self.services.solver
        return Lobby(*duels, *helpers, self.profile, self.device, self.go)

    @cached_property
    def _invitations(self) -> "Invitations":
        from freecell.app.features.duel.invitations import Invitations

        shell, services = self.shell, self.services
        duels = self._races, self._ledger, self._searching, shell.dialogs, shell.address
        helpers = services.relays, services.sharing, services.online_store
        return Invitations(*duels, *helpers, self.device, self.go)
