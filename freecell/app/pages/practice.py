"""Practice: other rules, and the board or its moves as text."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.coach.questions import question
from freecell.engine.boards import format_board
from freecell.engine.deals import LAST_FRESH_DEAL, deal
from freecell.engine.game import Game
from freecell.engine.notation import format_moves, format_rules
from freecell.engine.position import Rules
from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import button, buttons, choice, deed, icon, row, rows, switch

if TYPE_CHECKING:
    from freecell.app.app import App


def show_practice(app: "App") -> None:
    rules, game, sharing = app.table.settings.deal_rules, app.table.game, app.sharing

    def choose(chosen: Rules) -> None:
        app.change_settings(rules=format_rules(chosen))
        show_practice(app)

    cells = {str(cells): str(cells) for cells in range(4, -1, -1)}
    options = rows(
        choice(
            "Free cells", cells, str(rules.cells), lambda n: choose(Rules(int(n), rules.bakers))
        ),
        switch(
            "Baker’s Game",
            rules.bakers,
            lambda on: choose(Rules(rules.cells, on)),
            "Columns are built by suit",
        ),
    )
    moves = format_moves(game.moves())
    as_text = rows(
        row("clipboard-paste", "Paste a board", app.menus.paste),
        deed("copy", "Copy this board", partial(sharing.copy, format_board(game.position))),
        deed("copy", "Copy the moves", partial(sharing.copy, moves)) if moves else None,
        deed("share-2", "Share this board", partial(sharing.board, game.position)),
    )
    body = (
        options,
        node("p.quiet", "New deals use these rules, and can be won."),
        buttons(button("main", app.new_deal, icon("shuffle"), "New deal")),
        node("h3", "Boards"),
        as_text,
    )
    app.screen.open(Sheet("Practice", body, app.menus.menu))


def deal_for_practice(app: "App") -> None:
    """Under other rules most deals cannot be won, so lay one that the solver has won."""
    rules = app.table.settings.deal_rules
    found: dict[str, int] = {}

    def lay() -> None:
        app.thinking.stop()
        if found:
            app.dealer.give_up_for(Game.numbered(found["deal"], rules))
        else:
            app.screen.offer("The solver could not run, so no new deal was found. Try again.")

    asked = question("deal", deal(1, rules)) | {"from": app.device.random_below(LAST_FRESH_DEAL)}
    app.screen.close()
    app.thinking.start("Finding a deal that can be won…", app.solver.ask(asked, found.update, lay))
