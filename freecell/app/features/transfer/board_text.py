"""The board on the table, or its moves, as text for another program or as a link."""

from functools import partial

from freecell.app.routes import Go, Screen
from freecell.app.services.sharing import Sharing
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.game import Game
from freecell.engine.notation import format_board, format_moves
from freecell.language import _
from freecell.player.codes import board_code
from freecell.ui.nodes import Sheet
from freecell.ui.widgets import action_row, rows


def show_board_text(dialogs: Dialogs, sharing: Sharing, game: Game, go: Go) -> None:
    def share() -> None:
        link = sharing.link(f"board={board_code(game.position)}")
        sharing.share(_("A FreeCell board to try:"), link)

    board, moves = format_board(game.position), format_moves(game.moves())
    ways = rows(
        action_row("share-2", _("Share this board"), share, _("As a link, for someone to try")),
        action_row("copy", _("Copy this board"), partial(sharing.copy, board), _("As text")),
        action_row("copy", _("Copy the moves"), partial(sharing.copy, moves), _("As text"))
        if moves
        else None,
    )
    dialogs.open(Sheet(_("Share or copy this board"), (ways,), partial(go, Screen.MORE)))
