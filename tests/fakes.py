"""A page, a device and a store made of plain Python, so that whole games run under pytest."""

import random
from itertools import count

from freecell.app.ports import Install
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


class FakeDevice:
    _seeds = count()

    def __init__(self, time=NOON):
        self.time = time
        self.heard, self.felt = [], []
        self.install = Install.NOT_OFFERED
        self._random = random.Random(next(self._seeds))
        self._timers = {}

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
    toast = notice = panel = sheet = None

    def __init__(self, link=""):
        self.link = link
        self.said = []

    def show_toast(self, text):
        self.toast = text

    def show_notice(self, notice):
        self.notice = notice

    def show_panel(self, panel):
        self.panel = panel

    def show_sheet(self, sheet):
        self.sheet = sheet

    def announce(self, text):
        self.said.append(text)

    def set_title(self, title):
        self.title = title

    def set_link(self, fragment):
        self.link = fragment
