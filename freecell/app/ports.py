"""What the game needs from the page and the device."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import TYPE_CHECKING, Protocol

from freecell.engine.cards import Card
from freecell.timer import Cancel, Scheduler
from freecell.ui.geometry import Box
from freecell.ui.marks import Marks
from freecell.ui.nodes import Child, Node, Sheet
from freecell.ui.spots import Spot
from freecell.ui.view import TableView

if TYPE_CHECKING:  # a game can be played without loading these
    from freecell.online.ports import OnlinePorts
    from freecell.solver.questions import Reply, Request


class Cue(Enum):
    """A moment that may be heard or felt."""

    MOVE = "move"
    HOME = "home"
    REFUSED = "refused"
    DEALT = "dealt"
    WON = "won"


class Install(Enum):
    """How the game can be put on the home screen from here."""

    NOT_OFFERED = "not offered"
    BY_PROMPT = "by prompt"
    BY_SHARE_MENU = "by the Share menu"


class Delivery(Enum):
    SHARED = "shared"
    COPIED = "copied"
    FAILED = "failed"


class Worker(Protocol):
    """A second Python, which starts at the first request."""

    def send(self, request: "Request") -> None: ...
    def stop(self) -> None: ...


class BoardView(Protocol):
    """The table on the page."""

    def draw(self, view: TableView, travellers: Sequence[Card], *, deals: bool = False) -> None:
        """Show a view. The travellers arrive in this order. With `deals`, all come from a pack."""

    def mark(self, marks: Marks) -> None: ...
    def nudge(self, cards: Sequence[Card]) -> None: ...
    def celebrate(self) -> None: ...
    def show_clock(self, text: str) -> None: ...
    def set_flags(self, flags: Mapping[str, str | None]) -> None:
        """Set data attributes of the page; None removes one."""

    def carry(self, cards: Sequence[Card], across: float, down: float) -> None:
        """Hold cards this far from their places, and let go of any others."""

    def slot_boxes(self) -> dict[Spot, Box]: ...
    def card_corner(self, card: Card) -> tuple[float, float]: ...


class Page(Protocol):
    """Everything around the table. None hides a part."""

    def show_message(self, box: Node | None) -> None: ...
    def show_over_dialog(self, line: str) -> None: ...
    def show_game_line(self, line: Sequence[Child]) -> None: ...
    def show_panel(self, panel: Node | None) -> None: ...
    def show_viewer(self, viewer: Node | None) -> None: ...
    def show_sheet(self, sheet: Sheet | None, identity: object) -> None:
        """With the same identity as the last, it is redrawn in place and keeps the focus."""

    def catch_back(self, is_covered: bool) -> None:
        """While something covers the player's game, Back closes that and stays in the game."""

    def change_language(self, code: str, then: Callable[[bool], None]) -> None:
        """Fetch a language, or for no code the browser's, and use it in the page and in gettext.

        `then` hears whether that worked. Only the latest of several calls takes effect.
        """

    def announce(self, text: str) -> None: ...
    def set_title(self, title: str) -> None: ...
    def set_link(self, fragment: str) -> None: ...


class Device(Scheduler, Protocol):
    def now(self) -> float:
        """Return Unix seconds."""

    def utc_offset(self, seconds: float) -> int:
        """Return how many seconds the local clock is ahead of UTC at a time."""

    def when_idle(self, work: Callable[[], None]) -> Cancel:
        """Do some work once the page is in view and has had nothing to do for a moment."""

    def address(self) -> str:
        """Return the address of the game's folder."""

    def pick_file(self, most_bytes: int, then: Callable[[bytes | None], None]) -> None:
        """Let the player choose a file. `then` gets None for one that is too large."""

    def load_online_ports(self, then: Callable[["OnlinePorts | None"], None]) -> None:
        """Fetch what online play needs from our own site. `then` gets None if that fails."""

    def worker(
        self, on_reply: Callable[["Reply"], None], on_failure: Callable[[], None]
    ) -> Worker: ...
    def has_mouse(self) -> bool: ...
    def is_visible(self) -> bool: ...
    def read_old_journal(self, then: Callable[[Sequence[str], Callable[[], None]], None]) -> None:
        """`then` gets the entries that release 1.1 left, and a way to erase them."""

    def save_file(self, name: str, text: str) -> None: ...
    def share(self, text: str, then: Callable[[Delivery], None]) -> None: ...
    def copy(self, text: str, then: Callable[[Delivery], None]) -> None: ...
    def ask_to_keep_storage(self) -> None: ...
    def monotonic(self) -> float: ...
    def random_below(self, limit: int) -> int: ...
    def sound(self, cue: Cue) -> None: ...
    def vibrate(self, cue: Cue) -> None: ...
    def way_to_install(self) -> Install: ...
    def prompt_to_install(self) -> None: ...
