"""Acts on links. One that cannot be opened gets a sentence, and changes nothing."""

from typing import TYPE_CHECKING

from freecell.app.links import (
    BoardLink,
    DailyLink,
    DealLink,
    GameLink,
    InviteLink,
    Link,
    PageLink,
    parse_link,
    tidied,
)
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.player.codes import Challenge
from freecell.ui.words import counted

if TYPE_CHECKING:
    from freecell.app.app import App


class Router:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._names_a_page = False
        app.screen.on_cover.append(self._leave_page)

    def follow(self, fragment: str) -> None:
        screen = self._app.screen
        self._names_a_page = False
        try:
            if link := parse_link(fragment):
                self.open(link, tidied(fragment))
        except BadInputError as error:
            screen.close()
            screen.warn(str(error))
            screen.page.set_link("")

    def open(self, link: Link, fragment: str) -> None:
        app, dealer = self._app, self._app.dealer
        app.stop_watching()
        match link:
            case PageLink():
                self._show_page(link)
            case InviteLink(code):
                app.online.lobby.join(code)
                self._names_a_page = True
            case GameLink(id):
                if id != app.table.save.id:
                    dealer.switch_to(app.profile.saves.read(id) or app.table.save, fragment)
            case DealLink(number):
                dealer.open(dealer.save_for(Game.numbered(number)), fragment)
            case DailyLink(day):
                app.daily.play(day, fragment)
            case BoardLink(position):
                dealer.open(dealer.save_for(Game(position)), fragment)
            case Challenge(start, number, line, key):
                save = dealer.save_for(Game(start, number))
                save.rival, save.rival_key = line, key
                dealer.open(save, fragment)
                if not app.table.save.begun:
                    app.screen.offer(
                        f"A challenge: beat {counted(len(line), 'move')}. "
                        "Ghost shows how many cards they had home by this move."
                    )

    def point_at(self, page: PageLink) -> None:
        """Have a reload come back to a page, for as long as the dialog is open."""
        self._app.screen.page.set_link(page)
        self._names_a_page = True

    def _show_page(self, page: PageLink) -> None:
        app = self._app
        if page is PageLink.DAILY:
            app.daily.show()
        elif page is PageLink.DUEL:
            app.online.lobby.show()
        else:
            app.online.rankings.show()
        self._names_a_page = True

    def _leave_page(self) -> None:
        """A link to a page lasts as long as the dialog, so that a reload does not open it again."""
        if self._names_a_page and not self._app.screen.is_covered:
            self._names_a_page = False
            self._app.screen.page.set_link("")
