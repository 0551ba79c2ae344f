"""A socket to one relay, kept open for as long as it is wanted."""

from collections import deque
from collections.abc import Callable

from freecell.documents import write_json
from freecell.online.frames import Frame, parse_frame, shortened
from freecell.online.ports import Network, Socket, TimeAndChance
from freecell.online.timing import Chore, Chores, between
from freecell.timer import Timer

PATIENCE = 8  # seconds that a relay may take to open, or to answer
_LONGEST_RETRY = 30
_MOST_UNREAD = 1000


class Connection:
    def __init__(
        self,
        url: str,
        device: TimeAndChance,
        network: Network,
        chores: Chores,
        on_frame: Callable[[Frame], None],
        on_change: Callable[[], None],
    ) -> None:
        self.is_open = False
        self.has_failed = False  # stays true through the retries, so that a screen does not flicker
        self._url = url
        self._device = device
        self._network = network
        self._chores = chores
        self._on_frame = on_frame
        self._on_change = on_change
        self._socket: Socket | None = None
        self._unread: deque[str] = deque()
        self._is_reading = False
        self._opened_at = 0.0
        self._pause = 1.0
        self._retry = Timer(device)
        # A socket that died while the phone slept never says so.
        self._watchdog = Timer(device)

    def dial(self) -> None:
        """Start afresh, in place of any socket that there is, and forget past failures."""
        self.hang_up()
        self._try()

    def hang_up(self) -> None:
        self._drop_socket()
        self.has_failed, self._pause = False, 1

    def retry_in(self, seconds: float) -> None:
        self._drop_socket()
        self.has_failed = True
        self._retry.start(seconds, self._try)
        self._on_change()

    def send(self, *frame: object, expects_answer: bool = True) -> None:
        if self._socket and self.is_open:
            self._socket.send(write_json(frame))
            if expects_answer and not self._watchdog.is_running:
                self._watchdog.start(PATIENCE, self.closed)

    def opened(self) -> None:
        self.is_open, self.has_failed = True, False
        self._opened_at = self._device.monotonic()
        self._watchdog.stop()
        self._on_change()

    def heard(self, text: str) -> None:
        self._watchdog.stop()
        if len(self._unread) < _MOST_UNREAD:
            self._unread.append(shortened(text))
            if not self._is_reading:
                self._is_reading = True
                self._chores.add(self._read())

    def closed(self) -> None:
        # A relay that accepts us and then hangs up earns no quicker retry.
        if self.is_open and self._device.monotonic() - self._opened_at > _LONGEST_RETRY:
            self._pause = 1
        pause, self._pause = self._pause, min(2 * self._pause, _LONGEST_RETRY)
        self.retry_in(between(self._device, pause / 2, pause))

    def _try(self) -> None:
        self._socket = self._network.connect(self._url, self)
        self._watchdog.start(PATIENCE, self.closed)

    def _read(self) -> Chore:
        try:
            while self._unread:
                if frame := parse_frame(self._unread.popleft()):
                    self._on_frame(frame)
                yield
        finally:
            self._is_reading = False

    def _drop_socket(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self.is_open = None, False
        self._unread.clear()
        self._retry.stop()
        self._watchdog.stop()
