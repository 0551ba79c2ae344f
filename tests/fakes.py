"""A page, a device and a store made of plain Python, so that whole games run under pytest."""

import pickle
import random
import re
from datetime import UTC, datetime
from itertools import count

from freecell.app.ports import Delivery, Install
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile
from freecell.solver.answers import replies
from freecell.solver.questions import Reply
from freecell.store.cache import Cache
from freecell.store.ports import StorageError
from freecell.store.store import Store
from freecell.ui.geometry import Box
from freecell.ui.marks import NO_MARKS
from tests.catalogues import speak

NOON = 1_800_014_400  # 2027-01-15, in UTC
CARD_WIDTH, PITCH, STEP = 40, 50, 25


class FakeDisk(dict):
    """What IndexedDB holds. The shelf that was written last comes last."""

    is_refused = False
    journal = ()


class FakeStore(dict):
    """localStorage, and with it the disk of the same browser."""

    is_full = False
    room = None  # in characters

    def __init__(self, keys=(), disk=None):
        super().__init__(keys)
        self.disk = FakeDisk() if disk is None else disk

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def set(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if self.is_full or (self.room and growth > 0 and self.size + growth > self.room):
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self, start):
        return [key for key in self if key.startswith(start)]

    def texts(self, start, pattern):
        return {key: self[key] for key in self.names(start) if re.search(pattern, self[key])}


class FakeDurable:
    """It answers at the device's next turn, so a page that is killed before then saves nothing."""

    def __init__(self, disk, device):
        self._disk, self._soon = disk, lambda work: device.later(0, work)

    def recent(self):
        return dict([(name, each.text) for name, each in self._disk.items() if each.has_work][-16:])

    def names(self, then, *, with_work):
        self._soon(lambda: then([n for n, s in self._disk.items() if s.has_work or not with_work]))

    def read(self, names, then):
        self._soon(lambda: then([self._text(name) for name in names]))

    def edit(self, names, change, then):
        def transact():
            for name in () if self._disk.is_refused else names:
                shelf = change(name, self._text(name))
                self._disk.pop(name, None)
                if shelf.text:
                    self._disk[name] = shelf
            self._soon(lambda: then(not self._disk.is_refused))

        self._soon(transact)

    def _text(self, name):
        return self._disk[name].text if name in self._disk else ""


def profile_on(store=None, device=None):
    """Return what a tab would hold. Its durable copy answers when `profile.device` waits."""
    store, device = FakeStore() if store is None else store, device or FakeDevice()
    records = Store(store, FakeDurable(store.disk, device), device)
    profile = Profile(records, Cache(store), device.now, device.random_below)
    profile.device = device
    return profile


def online_store_on(store=None):
    profile = profile_on(store)
    return OnlineStore(profile.store, profile.cache, profile.device.now)


def answer(device, ask, *arguments):
    """Return what a reader of the durable copy passes on."""
    heard = []
    ask(*arguments, heard.append)
    device.wait(0)
    return heard[0]


class FakeWorker:
    """The real searches, which go on only while a test lets the worker think."""

    def __init__(self, on_reply, on_failure, device):
        self.hear, self.fail, self._device = on_reply, on_failure, device
        self.search = None
        self.is_alive = False
        self.starts = 0

    def send(self, request):
        self._device.background = self
        self.starts += not self.is_alive
        self.is_alive = True
        self.search = replies(carried(request), self._device.now)
        if not request.question:
            self.search = None
            self._device.later(0, lambda: self.hear(Reply(request.id, is_last=True)))

    def stop(self):
        self.is_alive, self.search = False, None

    def step(self):
        if reply := next(self.search):
            self.search = None if reply.is_last else self.search
            self.hear(carried(reply))


def carried(value):
    """Return what would reach the other side of a real worker."""
    return pickle.loads(pickle.dumps(value))


class FakeDevice:
    _seeds = count()

    def __init__(self, time=NOON):
        self.time = time
        self.disk = FakeDisk()
        self.heard, self.felt = [], []
        self.install = Install.NOT_OFFERED
        self._random = random.Random(next(self._seeds))
        self._timers = {}
        self.zone = UTC
        self.delivery = Delivery.COPIED
        self.background = self.clipboard = self.file = None
        self.keeps_storage = self.mouse = self.is_hidden = False
        self._for_idle_time = []

    def now(self):
        return self.time

    monotonic = now

    def random_below(self, limit):
        return self._random.randrange(limit)

    def later(self, seconds, work):
        ticket = object()
        self._timers[ticket] = (self.time + seconds, work)
        return lambda: self._timers.pop(ticket, None)

    def wait(self, seconds):
        end = self.time + seconds
        while due := [ticket for ticket, (time, _) in self._timers.items() if time <= end]:
            self.time, work = self._timers.pop(min(due, key=lambda each: self._timers[each][0]))
            work()
        self.time = end

    def when_idle(self, work):
        self._for_idle_time.append(work)
        return lambda: work in self._for_idle_time and self._for_idle_time.remove(work)

    def idle(self, pause=0.01, seconds=float("inf")):
        """Let the page rest, and the worker do whatever that starts."""
        while self._for_idle_time:
            self._for_idle_time.pop()()
        self.think(pause, seconds)

    def is_visible(self):
        return not self.is_hidden

    def has_mouse(self):
        return self.mouse

    def think(self, pause=0.01, seconds=float("inf")):
        """Let the worker run until it rests. Each pause in a search takes that many seconds."""
        self.wait(0.5)
        end = self.time + seconds
        while self.background and self.background.search and self.time < end:
            self.background.step()
            self.wait(pause)

    def worker(self, on_reply, on_failure):
        return FakeWorker(on_reply, on_failure, self)

    def read_old_journal(self, then):
        self.later(0, lambda: then(self.disk.journal, lambda: setattr(self.disk, "journal", ())))

    def load_online_ports(self, then):
        self.later(0, lambda: then(None))

    def utc_offset(self, seconds):
        return int(datetime.fromtimestamp(seconds, self.zone).utcoffset().total_seconds())

    def address(self):
        return "https://cards.example/freecell/"

    def copy(self, text, then):
        self.clipboard = text
        then(self.delivery)

    share = copy

    def save_file(self, name, text):
        self.file = text.encode()

    def pick_file(self, most_bytes, then):
        then(self.file if len(self.file) <= most_bytes else None)

    def ask_to_keep_storage(self):
        self.keeps_storage = True

    def sound(self, cue):
        self.heard.append(cue)

    def vibrate(self, cue):
        self.felt.append(cue)

    def way_to_install(self):
        return self.install

    def prompt_to_install(self):
        self.install = Install.NOT_OFFERED


class FakeBoardView:
    def __init__(self):
        self.marks = NO_MARKS
        self.flags = {}
        self.carried = ()
        self.nudged = ()
        self.celebrations = self.deals = 0

    def draw(self, view, travellers, deals=False):
        self.deals += deals
        self.drawn, self.travellers = view, list(travellers)

    def mark(self, marks):
        self.marks = marks

    def nudge(self, cards):
        self.nudged = cards

    def celebrate(self):
        self.celebrations += 1

    def show_clock(self, text):
        self.clock = text

    def set_flags(self, flags):
        self.flags |= flags

    def carry(self, cards, across, down):
        self.carried = cards

    def slot_boxes(self):
        rows = (["a", "b", "c", "d", "hC", "hD", "hH", "hS"], "12345678")
        return {
            slot: Box(lane * PITCH, row * 70, CARD_WIDTH, 56)
            for row, slots in enumerate(rows)
            for lane, slot in enumerate(slots)
            if slot in self.drawn.piles
        }

    def card_corner(self, card):
        slot, pile = next(each for each in self.drawn.piles.items() if card in each[1])
        box = self.slot_boxes()[slot]
        return box.left, box.top + STEP * pile.index(card) * slot.isdigit()


class FakePage:
    message = panel = viewer = sheet = None
    is_offline = False

    def __init__(self, link=""):
        self.link = link
        self.said = []

    def show_message(self, box):
        self.message = box

    def show_over_dialog(self, line):
        pass

    @property
    def toast(self):
        """The words of the message on show, if it is a plain line."""
        is_line = self.message and "line" in self.message.attributes["class"]
        return self.message.children[0].children[0] if is_line else None

    @property
    def notices(self):
        """The rest of the message on show."""
        return self.message.children[bool(self.toast) :] if self.message else ()

    def show_game_line(self, line):
        self.game_line = line

    def show_panel(self, panel):
        self.panel = panel

    def show_viewer(self, viewer):
        self.viewer = viewer

    def show_sheet(self, sheet, identity):
        self.sheet, self.dialog = sheet, identity

    def change_language(self, code, then):
        if not self.is_offline:
            speak(code or "en")
        then(not self.is_offline)

    def catch_back(self, is_covered):
        self.catches_back = is_covered

    def announce(self, text):
        self.said.append(text)

    def set_title(self, title):
        self.title = title

    def set_link(self, fragment):
        self.link = fragment
