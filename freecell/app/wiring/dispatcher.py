"""Takes each route to its feature, which is imported when a route first leads to it."""

from dataclasses import dataclass
from functools import partial
from typing import assert_never

from freecell.app import routes
from freecell.app.features.languages import Languages
from freecell.app.input.selection import Selection
from freecell.app.ports import Device
from freecell.app.routes import Command, HelpTopic, Route, Screen
from freecell.app.services.services import Services
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.router import Router
from freecell.app.shell.shell import Shell
from freecell.app.wiring.lazy_features import LazyFeatures
from freecell.engine.game import Game
from freecell.player.codes import Challenge
from freecell.player.dailies import current_streak
from freecell.player.profile import Profile


@dataclass
class Dispatcher:
    features: LazyFeatures
    languages: Languages
    session: GameSession
    games: GameSwitcher
    shell: Shell
    selection: Selection
    services: Services
    profile: Profile
    device: Device
    router: Router

    def open(self, route: Route) -> None:
        shell, services, profile, go = self.shell, self.services, self.profile, self.router.go
        match route:
            case Screen():
                self._open_screen(route)
            case Command():
                self._carry_out(route)
            case HelpTopic() | routes.Tip():
                from freecell.app.features.help.controller import show_topic

                show_topic(shell.dialogs, route, go, has_mouse=self.device.has_mouse())
            case routes.Deal(number, afresh, rules):
                self.features.numbered.open(number, rules, afresh=afresh)
            case routes.FreshDeal(grade):
                self.features.fresh.open_by_link(grade)
            case routes.LessonNumber(number):
                self.features.learn.open(number)
            case routes.Practice():
                self.features.practising.open(route)
            case routes.CustomBoard(position):
                self.games.open(self.games.new(Game(position)))
            case Challenge():
                from freecell.app.features.solo.challenge import open_challenge

                open_challenge(self.games, route)
            case routes.StoredGame(id):
                self.games.switch_to(profile.table.named(id) or self.session.save)
            case routes.DailyGame():
                self.features.dailies.play(route)
            case routes.DailyResult(day):
                self.features.won_day.show(day, partial(go, routes.DailyMonth(day)))
            case routes.DailyMonth(day):
                self.features.show_daily_page(day)
            case routes.JoinDuel(code):
                self.features.duels.invitations.join(code)
            case routes.JoinSync(code):
                self.features.sync_page.offer_to_join(code)
            case routes.Rankings():
                self.features.rankings.show(route)
            case routes.OnlineSettings(back):
                from freecell.app.features.online.controller import OnlineSettingsPage

                OnlineSettingsPage(
                    shell.dialogs,
                    shell.messages,
                    profile.preferences,
                    services.online_store,
                    services.relays,
                    services.publishing,
                    partial(go, back),
                ).show()
            case routes.Review(game):
                self.features.coach.reviews.open(game)
            case routes.Watch(title, game, is_own, way_back):
                back_to = None if way_back is None else partial(go, way_back)
                watch = partial(services.viewer.replay, title, game, back_to)

                def watch_as_help() -> None:
                    self.session.assist(game)
                    watch()

                watch() if is_own else services.lock.then(game.start, watch_as_help)
            case routes.ShareWin(game, assisted):
                from freecell.app.features.share import share_challenge

                share_challenge(services.sharing, services.ranked_key(), game, assisted)
            case routes.ShareDaily(day, result):
                from freecell.app.features.share import invite_to_daily, share_daily

                if result:
                    streak = current_streak(profile.results, self.device.now())
                    theirs = profile.to_beat.of(day)
                    share_daily(services.sharing, services.ranked_key(), result, streak, theirs)
                else:
                    invite_to_daily(services.sharing, day)
            case _:
                assert_never(route)

    def _open_screen(self, screen: Screen) -> None:
        session, games, services, profile = self.session, self.games, self.services, self.profile
        dialogs, device, go = self.shell.dialogs, self.device, self.router.go
        preferences, results, saves = profile.preferences, profile.results, profile.saves
        match screen:
            case Screen.MENU:
                from freecell.app.features.menu import show_menu

                show_menu(
                    dialogs,
                    session,
                    self.shell.board,
                    games,
                    preferences,
                    results,
                    saves,
                    device,
                    go,
                )
            case Screen.DEAL_BY_NUMBER:
                self.features.numbered.ask()
            case Screen.UNFINISHED:
                from freecell.app.features.solo.unfinished import show_unfinished

                show_unfinished(dialogs, games, saves, go)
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
                self.features.show_daily_page()
            case Screen.DUEL:
                self.features.duels.lobby.show()
            case Screen.LEARN:
                self.features.learn.show_list()
            case Screen.STATISTICS | Screen.SOLO_STATISTICS:
                from freecell.app.features.records.statistics import StatisticsPage

                StatisticsPage(
                    dialogs, results, profile.studies, profile.grades, services.grader, device, go
                ).show(session.save if screen is Screen.STATISTICS else None)
            case Screen.MAP:
                from freecell.app.features.records.deal_map import show_map

                show_map(dialogs, results, saves, preferences, go)
            case Screen.HISTORY:
                from freecell.app.features.records.history import HistoryPage

                HistoryPage(
                    dialogs,
                    results,
                    profile.archive,
                    profile.rivals,
                    games,
                    services.opinions,
                    device,
                    go,
                ).show()
            case Screen.PASTE:
                from freecell.app.features.transfer.paste import Paste

                rules, bring_in = preferences.settings.rules, self.features.importing.begin
                Paste(dialogs.open(), games, rules, bring_in, self.router.follow, go).show()
            case Screen.BACKUP:
                self.features.backups.show()
            case Screen.SYNC:
                self.features.sync_page.show()
            case Screen.MAKE_ROOM:
                from freecell.app.features.full_storage.make_room import show_make_room

                show_make_room(dialogs, profile.store, saves, games, go)
            case Screen.SETTINGS | Screen.APPEARANCE | Screen.WAYS_OF_PLAYING:
                from freecell.app.features.settings import SettingsPages

                languages = self.languages
                SettingsPages(
                    dialogs, preferences, languages.choose, languages.use_local_ranks, go
                ).show(screen)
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
                self.features.fresh.open_by_link(None)  # the game behind it is not given up
            case Command.RESTART if exercise:
                self.shell.dialogs.close()
                exercise.restart()
            case Command.HINT if exercise:
                exercise.hint()
            case Command.NEW_DEAL:
                self.features.fresh.replace_game()
            case Command.NEXT_DEAL:
                self.features.numbered.next()
            case Command.RESTART:
                self.games.restart()
            case Command.HINT:
                self.features.coach.hints.give()
            case Command.SHOW_SOLUTION:
                self.features.coach.show_answer()
            case Command.RACE_COMPUTER:
                self.features.duels.lobby.race_computer()
            case Command.INVITE:
                self.features.duels.invitations.invite()
            case Command.WITHDRAW_INVITATION:
                self.features.duels.invitations.withdraw()
            case Command.RESIGN:
                self.features.duels.races.resign()
            case _:
                assert_never(command)
