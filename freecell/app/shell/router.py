"""Follows routes and links. A link that cannot be opened gets a sentence, and changes nothing."""

from freecell.app.links import parse_link, tidied
from freecell.app.routes import FreshDeal, Go, JoinSync, Route
from freecell.app.shell.address import AddressBar
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.messages import Messages
from freecell.app.shell.notices import Notices
from freecell.engine.errors import FreeCellError
from freecell.timer import Cancel


class Router:
    def __init__(
        self,
        open_route: Go,
        board: BoardPresenter,
        dialogs: Dialogs,
        messages: Messages,
        notices: Notices,
        address: AddressBar,
    ) -> None:
        self._open_route = open_route
        self._board = board
        self._dialogs = dialogs
        self._messages = messages
        self._notices = notices
        self._address = address
        self._withdraw_error: Cancel = lambda: None

    def go(self, route: Route) -> None:
        self._withdraw_error()
        try:
            self._open_route(route)
        except FreeCellError as error:
            self._messages.say(str(error))

    def follow(self, fragment: str) -> None:
        self._withdraw_error()
        try:
            if (route := parse_link(fragment)) is not None:
                cover = self._board.cover
                self._open_route(route)
                if cover:
                    cover.scope.close()
                # A reload must not deal again, and no address may keep a sync code. Nor does
                # it keep a friend's count, which would be passed on as the player's own.
                is_spent = isinstance(route, FreshDeal | JoinSync)
                self._address.point_at("" if is_spent else tidied(fragment).partition("&")[0])
        except FreeCellError as error:
            self._messages.hide_passing()
            tell = self._messages.say if self._dialogs.are_open else self._notices.tell
            self._withdraw_error = tell(str(error))
        self._address.refresh()
