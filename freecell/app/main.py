"""Builds and joins everything. Only this and `wiring` import a feature.

Whatever a game can be played without is left to `wiring`, which loads it when it is first wanted.
"""

from collections.abc import Sequence

from freecell.app.features.full_storage.warning import warn_while_failing
from freecell.app.features.game_line import GameLine
from freecell.app.features.game_status import GameStatus
from freecell.app.features.guides import retire_guides
from freecell.app.features.languages import Languages
from freecell.app.features.rankings_notice import tell_of_rankings
from freecell.app.features.reminders import Reminders
from freecell.app.features.sync_offer import offer_sync
from freecell.app.features.take_back import TakeBackOffer
from freecell.app.features.think_ahead import ThinkAhead
from freecell.app.features.upkeep import OldData, Upkeep
from freecell.app.features.welcome import welcome_newcomer
from freecell.app.input.commands import Commands
from freecell.app.input.early_moves import EarlyMoves
from freecell.app.input.gestures import Gestures
from freecell.app.input.handover import Handover
from freecell.app.input.selection import Selection
from freecell.app.ports import BoardView, Device, Page
from freecell.app.routes import Route
from freecell.app.services.calendar import local_date, today
from freecell.app.services.services import Services
from freecell.app.session.autosave import Autosave
from freecell.app.session.events import Laid
from freecell.app.session.recorder import ResultRecorder
from freecell.app.session.session import GameSession, Pause
from freecell.app.session.switcher import GameSwitcher, new_save
from freecell.app.shell.board import Change
from freecell.app.shell.picture import keep_picture_current
from freecell.app.shell.router import Router
from freecell.app.shell.shell import Shell
from freecell.app.wiring.dispatcher import Dispatcher
from freecell.app.wiring.lazy_features import LazyFeatures
from freecell.engine.game import Game
from freecell.engine.position import STANDARD
from freecell.language import _
from freecell.player.modes import Referee
from freecell.player.online_records import (
    ENTRIES_WAIT,
    HOSTING,
    INVITING,
    ONLINE,
    OUTBOX,
    SYNC_CODE,
    SYNC_ERASING,
)
from freecell.player.profile import Profile
from freecell.player.result import Result
from freecell.player.settings import DEVICE_SETTINGS, WAYS_OF_PLAYING
from freecell.solver.graded_deals import first_deal
from freecell.store.cache import Cache
from freecell.store.collection import collection_of
from freecell.store.ports import Durable, RawStorage
from freecell.store.store import Store
from freecell.timer import Timer

_AFTER_START_UP = 2  # seconds
_AFTER_THE_FIRST_FRAME = 0.3
_AFTER_A_WIN = 0.3  # until its last move is on screen


class App:
    def __init__(
        self,
        view: BoardView,
        page: Page,
        device: Device,
        raw_storage: RawStorage,
        durable: Durable,
        painted_deal: int | None = None,
    ) -> None:
        """`painted_deal` is the fresh one that the first paint chose, for want of a saved game."""
        self.device = device
        store, cache = Store(raw_storage, durable, device), Cache(raw_storage)
        self.profile = profile = Profile(store, cache, device.now, device.random_below)
        preferences, results, saves = profile.preferences, profile.results, profile.saves
        self._old_data = OldData(store, cache, results, saves, device)
        faults = self._old_data.read_keys()
        save = profile.table.game() or new_save(
            device, Game.numbered(painted_deal or first_deal(device.random_below))
        )
        faults += filter(None, [profile.table.fault(instead=save)])

        self._last_seen = local_date(device, save.touched)

        recorder = ResultRecorder(
            device,
            results,
            profile.archive,
            profile.rivals,
            saves,
            profile.helped,
            profile.revealed,
            profile.grades,
        )
        autosave = Autosave(saves, profile.table, results, device.now)
        self.session = session = GameSession(save, device, preferences, autosave, recorder)
        self.games = games = GameSwitcher(session, device, saves, profile.duels, results)

        self.shell = shell = Shell(view, page, device, session, preferences)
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
        early_moves = EarlyMoves(session, games, saves, recorder, go)
        self._handover = Handover(
            session, selection, gestures, self.commands, dialogs, notices, shell.cues, early_moves
        )

        languages = Languages(page, messages, preferences)
        game_line = GameLine(
            session, board, page, results, profile.pars, profile.grades, profile.to_beat, device
        )
        languages.changed.listen(lambda _none: game_line.write_again())
        languages.changed.listen(lambda _none: shell.say_again())
        services = self.services
        ThinkAhead(
            session,
            profile.pars,
            profile.grades,
            device,
            lambda: services.opinions,
            lambda: services.grader,
        )
        self._reminders = Reminders(
            session, board, notices, results, saves, profile.to_beat, device
        )
        self._upkeep = Upkeep(store, session, notices, go)
        GameStatus(session, board, notices, services.follow_button, go)
        TakeBackOffer(session, games, recorder, results, notices)
        keep_picture_current(session, board, preferences, cache)
        welcome_newcomer(session, board, notices, preferences, device, go)
        retire_guides(session, board, notices, preferences, results)
        tell_of_rankings(board, notices, preferences, lambda: services.publishing.delete_entries())
        offer_sync(session, board, notices, preferences, results, profile.online, device, go)
        warn_while_failing(store, notices, shell.panel, device, go)
        self._features = features = LazyFeatures(
            session,
            games,
            recorder,
            shell,
            selection,
            services,
            profile,
            device,
            go,
            self._is_mid_move,
        )
        self._dispatcher = Dispatcher(
            features,
            languages,
            session,
            games,
            shell,
            selection,
            services,
            profile,
            device,
            self.router,
        )
        self._publishing_soon = Timer(device)
        board.changes.listen(self._wake_features)
        results.changed.listen(self._publish_dailies)
        results.removed.listen(self._withdraw_dailies)
        preferences.changed.listen(lambda _settings: self._settle_duels())
        for sentence in faults:
            notices.tell(sentence)

    def start(self, fragment: str, early_play: str = "{}") -> None:
        """`early_play` is what the page's script hands over."""
        left = self.session.save.id
        self._handover.replay(early_play)
        self.router.follow(fragment)
        if not self.session.is_laid:
            self.session.lay(self.session.save, is_chosen=False)
        self._handover.resume()
        if self.session.save.id == left:
            self._greet_new_day(may_deal=not fragment.lstrip("#"))
        self._last_seen = today(self.device)
        online, is_online = self.profile.online, self.profile.preferences.settings.online
        if online.text(HOSTING):
            self.services.online_store.end_lapsed_hosting(self.device.now())
        if is_online and online.text(INVITING) and fragment.lstrip("#") in ("", "duel"):
            self._features.duels.invitations.invite()
        if online.text(ENTRIES_WAIT):
            self.device.later(_AFTER_START_UP, lambda: self.services.publishing.send_if_pressing())
        self.device.later(_AFTER_START_UP, self._settle_duels)
        self.device.later(0, self._upkeep.recover)
        self.device.later(0, self._old_data.read_journal)
        if online.text(SYNC_CODE):
            self.shell.board.view.set_flags({"sync": "waiting"})
        self.device.later(_AFTER_THE_FIRST_FRAME, self._follow_sync)
        online.listen(lambda: Timer(self.device).start(0, self._follow_sync))

    def set_visible(self, is_visible: bool) -> None:
        if is_visible:
            self._old_data.read_keys()  # a tab of an old release may still be open
            self.profile.preferences.reload()
            if self.session.catch_up():
                self.shell.messages.say(_("Brought up to date from another tab."))
            self._reminders.look_at_daily()
            self._greet_new_day(may_deal=not self.shell.dialogs.are_open)
            self.shell.notices.refresh()
            self.wake()
        self._last_seen = today(self.device)
        if self._features.duels.has_raced:
            self._features.duels.invitations.set_visible(is_visible)
            self._features.duels.matchmaking.follow()
        self.services.set_visible(is_visible)
        self.session.pause(Pause.HIDDEN, not is_visible)
        if not is_visible:
            self.profile.store.save()
            if self._features.has_synced:
                self._features.sync.set_visible(False)

    def wake(self) -> None:
        """The page is seen again, or the network is back."""
        if self._features.has_synced:
            self._features.sync.set_visible(self.device.is_visible())
        if self.services.has_used_relays:
            self.services.relays.reconnect()
            self.services.publishing.send_if_pressing()
        if self._features.duels.has_raced:
            self._features.duels.races.tick()
        self._settle_duels()

    def hear_other_tab(self, shelf: str) -> None:
        """Another tab has written a shelf or, with no name, cleared the storage."""
        if not shelf or collection_of(shelf) in (WAYS_OF_PLAYING, DEVICE_SETTINGS):
            self.profile.preferences.reload()
        if not shelf or collection_of(shelf) is ONLINE:
            self._follow_sync()
        elif self._features.has_synced:
            self._features.sync.notice(shelf)

    def recover(self, details: str) -> None:
        """After an error of ours, report it and leave a table that still works."""
        from freecell.app.features.error_report import report_error

        report_error(self.shell.dialogs, self.shell.notices, self.services.sharing, details)
        self.commands.run("cancel")
        self.shell.board.redraw()

    def _wake_features(self, change: Change) -> None:
        """These follow the board, and are loaded only once it concerns them."""
        if self.session.win:
            self._features.summary.follow(change)
        if self.session.mode.referee is Referee.CONTEST or self._features.duels.has_raced:
            self._features.duels.races.follow(change)
        if isinstance(change, Laid):
            save = self.session.save
            if not save.game.number:
                self.services.lock.look_into(save.game.start)
            elif save.by_number and save.game.start.rules != STANDARD:
                self._features.numbered.check()
        if self.profile.preferences.settings.warn_lost:
            self._features.coach.loss_warning.follow(change)

    def _greet_new_day(self, *, may_deal: bool) -> None:
        session, board, day = self.session, self.shell.board, today(self.device)
        if board.cover or session.runs_on:
            return
        has_ended = session.game.position.is_won or session.mode.referee is Referee.CONTEST
        result = self.profile.results.of_game(session.save) if has_ended else None
        is_finished = result is not None and local_date(self.device, result.ended) < day
        if is_finished or (self._last_seen < day and not result):
            self._features.morning.greet(is_finished=is_finished, may_deal=may_deal)

    def _is_mid_move(self) -> bool:
        return self.gestures.has_presses or self.selection.card is not None

    def _follow_sync(self) -> None:
        online = self.profile.online
        if self._features.has_synced or online.text(SYNC_CODE) or online.text(SYNC_ERASING):
            self._features.sync.follow()

    def _settle_duels(self) -> None:
        if self.profile.duels.open():
            self._features.duels.ledger.settle()

    def _publish_dailies(self, results: Sequence[Result]) -> None:
        may_be_dailies = not results or any(result.day for result in results)
        if self.profile.preferences.settings.rankings and may_be_dailies:
            self._publishing_soon.start(_AFTER_A_WIN, lambda: self.services.publishing.collect())

    def _withdraw_dailies(self, results: Sequence[Result]) -> None:
        days = {each.day for each in results if each.day and each.is_clean_win}
        if days and self.profile.online.text(OUTBOX):
            self.services.publishing.withdraw(days)

    def _open(self, route: Route) -> None:
        self._dispatcher.open(route)
