"""A page, a device and a store made of plain Python, so that whole games run under pytest."""

import json
import random
from datetime import UTC, datetime
from itertools import count

from freecell.app.coach.answers import answers
from freecell.app.ports import Delivery, Install
from freecell.player.storage import Storage, StorageError
from freecell.ui.geometry import Box
from freecell.ui.marks import NO_MARKS

NOON = 1_800_014_400  # 2027-01-15, in UTC
CARD_WIDTH, PITCH, STEP = 40, 50, 25


class FakeStore(dict):
    is_full = False

    def set(self, key, text):
        if self.is_full:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


def storage_on(store):
    return Storage(store, lambda: None)


class FakeWorker:
    """The real searches, which go on only while a test lets the worker think."""

    def __init__(self, on_message, on_failure):
        self.hear, self.fail = on_message, on_failure
        self.asked = self.search = None
        self.is_alive = False

    def send(self, text):
        self.is_alive = True
        self.asked = json.loads(text)
        self.search = self.asked["question"] and answers(self.asked["question"])

    def stop(self):
        self.is_alive, self.search = False, None

    def step(self):
        answer = next(self.search, "end")
        if answer is not None:
            told = {} if answer == "end" else {"answer": answer}
            self.hear(json.dumps({"id": self.asked["id"]} | told))


class FakeDevice:
    _seeds = count()

    def __init__(self, time=NOON):
        self.time = time
        self.heard, self.felt = [], []
        self.install = Install.NOT_OFFERED
        self._random = random.Random(next(self._seeds))
        self._timers = {}
        self.zone = UTC
        self.delivery = Delivery.COPIED
        self.background = self.clipboard = self.file = None
        self.keeps_storage = False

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

    def think(self, pause=0.01):
        """Let the worker run until it rests. Each pause in a search takes that many seconds."""
        self.wait(0.5)
        while self.background and self.background.search:
            self.background.step()
            self.wait(pause)

    def worker(self, on_message, on_failure):
        self.background = FakeWorker(on_message, on_failure)
        return self.background

    def utc_offset(self, seconds):
        return int(datetime.fromtimestamp(seconds, self.zone).utcoffset().total_seconds())

    def address(self):
        return "https://cards.example/freecell/"

    def copy(self, text, then):
        self.clipboard = text
        then(self.delivery)

    share = copy

    def download(self, name, text):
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


class FakeFelt:
    def __init__(self):
        self.marks = NO_MARKS
        self.flags = {}
        self.carried = ()
        self.nudged = ()
        self.celebrations = 0

    def draw(self, view, travellers):
        self.view, self.travellers = view, list(travellers)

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
            if slot in self.view.piles
        }

    def card_corner(self, card):
        slot, pile = next(each for each in self.view.piles.items() if card in each[1])
        box = self.slot_boxes()[slot]
        return box.left, box.top + STEP * pile.index(card) * slot.isdigit()


class FakePage:
    toast = notice = panel = viewer = sheet = None

    def __init__(self, link=""):
        self.link = link
        self.said = []

    def show_toast(self, text):
        self.toast = text

    def show_notice(self, notice):
        self.notice = notice

    def show_panel(self, panel):
        self.panel = panel

    def show_viewer(self, viewer):
        self.viewer = viewer

    def show_sheet(self, sheet):
        self.sheet = sheet

    def announce(self, text):
        self.said.append(text)

    def set_title(self, title):
        self.title = title

    def set_link(self, fragment):
        self.link = fragment
