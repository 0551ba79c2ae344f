"""Tabs that meet through simulated relays, on one clock."""

from freecell.online.ports import OnlinePorts
from freecell.online.relay_list import format_relays
from tests.app.tab import Tab, walk
from tests.fakes import FakeDevice
from tests.online.world import Phone


class Handset(Phone, FakeDevice):
    def __init__(self, world):
        FakeDevice.__init__(self)
        Phone.__init__(self, world)

    def load_page(self):
        super().load_page()
        self.pool.disconnect()

    def wait(self, seconds):
        self.world.wait(seconds)

    def load_online_ports(self, then):
        relays = format_relays([relay.url for relay in self.world.relays])
        self.later(
            0.05, lambda: then(OnlinePorts(relays, self, self, lambda _: ["101", "010", "101"]))
        )


class OnlineTab(Tab):
    def __init__(self, world, fragment="", store=None, device=None, agrees=True, **settings):
        agreed = dict.fromkeys(("online", "rankings") * agrees, settings.get("online", True))
        super().__init__(fragment, store, device or Handset(world), **agreed | settings)
        self.world = world
        world.wait(0.5)

    def reloaded(self, fragment=None):
        self.device.load_page()
        link = self.page.link if fragment is None else fragment
        return OnlineTab(self.world, link, self.store, self.device, agrees=False)

    def press(self, *names):
        for name in names:
            super().press(name)
            self.world.wait(0.1)

    @property
    def is_connected(self):
        return any(not link.is_closed for link in self.device.links)

    @property
    def is_racing(self):
        return self.session.runs_on

    @property
    def ranks(self):
        rows = (each for each in walk(*self.shown) if "data-rank" in each.attributes)
        return [
            (int(row.attributes["data-rank"]), int(row.attributes["data-moves"])) for row in rows
        ]
