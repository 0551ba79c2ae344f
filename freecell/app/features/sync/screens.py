"""What the sync page shows."""

from collections.abc import Sequence

from freecell.language import _, ngettext
from freecell.sync.status import SyncStage, SyncStatus
from freecell.ui.nodes import Node, node
from freecell.ui.pictures import qr_picture
from freecell.ui.widgets import quiet
from freecell.ui.words import facts, number, streak_words


def what_is_sent() -> Node | None:
    return quiet(
        _(
            "Other people’s computers carry your games. They cannot read them, but they "
            "see your internet address."
        )
    )


def status_line(status: SyncStatus) -> Node:
    text = {
        SyncStage.DONE: _("Up to date"),
        SyncStage.LOOKING: _("Checking…"),
        SyncStage.FETCHING: _("Fetching your games…"),
        SyncStage.SENDING: _("Sending your latest games…"),
        SyncStage.OFFLINE: _("Waiting for a connection. Your games are safe on this device."),
        SyncStage.UNANSWERED: _("Your games cannot be sent just now. We will keep trying."),
        SyncStage.MISSING: _(
            "Some games have not arrived yet. Open FreeCell on your other device."
        ),
        SyncStage.NO_ROOM: _("This device has no room for all your games."),
        SyncStage.TOO_LONG: _("One unfinished game is too long to send."),
    }[status.stage]
    bar = node("progress", value=f"{status.share:.2f}", aria_labelledby="sync-status")
    words = node("p", text, id="sync-status", role="status")
    return node("div.sync-status", words, bar if 0 < status.share < 1 else None)


def code_card(code: str, qr_code: Sequence[str], actions: Node) -> Node:
    how = _("On your other device, scan this or enter the code under Sync.")
    shown = node("p.code", code, dir="ltr", translate="no", data_sync_code=code)
    return node("div.invitation", qr_picture(qr_code), node("div", shown, quiet(how), actions))


def found_words(games: int, streak: int) -> str:
    played = ngettext("{count} game", "{count} games", games).format(count=number(games))
    return facts(played, streak_words(streak))
