"""The games that wait."""

from functools import partial
from itertools import islice

from freecell.app.routes import Command, Go, Screen
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.dialogs import Dialogs
from freecell.language import _, ngettext
from freecell.player.modes import Leaving
from freecell.player.save import Save
from freecell.player.saves import Saves
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.widgets import button, buttons, confirmation, icon_button, quiet, row, rows
from freecell.ui.words import clock_text, facts, moves_text, save_name

_GAMES_AT_ONCE = 10


def show_unfinished(dialogs: Dialogs, games: GameSwitcher, saves: Saves, go: Go) -> None:
    dialog, waiting = dialogs.open(), games.unfinished()
    read: list[Save] = []  # one more than is shown, if there is one

    def draw(count: int) -> None:
        read.extend(islice(waiting, max(0, count + 1 - len(read))))
        lines = (
            _line(save, partial(resume, save), partial(ask_to_discard, save, count))
            for save in read[:count]
        )
        more = button("", partial(draw, count + _GAMES_AT_ONCE), _("Show more"))
        note = _("Leaving a game here is not a loss, but a duel’s clock keeps running.")
        body = (
            rows(*lines) if read else node("p", _("No game is waiting.")),
            buttons(more if read[count:] else None),
            quiet(note),
        )
        dialog.show(Sheet(_("Unfinished"), body, partial(go, Screen.MENU)))

    def resume(save: Save) -> None:
        games.switch_to(saves.latest(save.id, save.ancestry) or save)

    def ask_to_discard(save: Save, count: int) -> None:
        def discard() -> None:
            saves.discard(save)
            read.remove(save)
            draw(count)
            dialogs.go_back()

        def resign() -> None:
            resume(save)
            go(Command.RESIGN)

        if save.mode.leaving is Leaving.RUNS_ON:
            text, agree = _("This duel will count as a loss."), resign
        else:
            text, agree = (
                _("It will be gone for good, and will not count as a loss."),
                discard,
            )
        title, keep, act = save_name(save), _("Keep it"), _("Discard")
        dialogs.open_over(confirmation(title, text, keep, act, agree, dialogs.go_back))

    draw(_GAMES_AT_ONCE)


def _line(save: Save, resume: Press, discard: Press) -> Node:
    home, name = save.game.position.cards_home, save_name(save)
    detail = facts(
        moves_text(save.game.move_count),
        ngettext("{count} card home", "{count} cards home", home).format(count=home),
        clock_text(save.milliseconds // 1000),
    )
    bin = icon_button("trash-2", _("Discard {game}").format(game=name), discard)
    return node("div.paired", row("layers", name, resume, detail), bin, data_unfinished=True)
