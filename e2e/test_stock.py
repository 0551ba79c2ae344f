"""The game on Pyodide and PyScript as published. If this passes, a fault in starting is ours."""

from playwright.sync_api import expect

from e2e.player import press, with_settings
from e2e.visits import play_first_move_of_deal_1, reaches
from freecell.cli.main import main
from freecell.site.build import CHECKOUT
from freecell.site.files import read_folder
from scripts.relays.processes import closed_relay

PUBLISHED = ["pyodide/pyodide.asm.wasm", "pyodide/pyodide.mjs", "@pyscript/core/dist/core.js"]


def test_a_game_is_played_stored_and_solved_on_the_stock_runtime(open_game, host, tmp_path):
    assert main(["build", str(tmp_path), "--stock-runtime", "--relay", closed_relay()]) == 0
    site = read_folder(tmp_path)
    for path in PUBLISHED:
        assert (CHECKOUT / "node_modules" / path).read_bytes() in site.values()

    address = host.publish(site, "stock/")
    page = open_game(address=address, fragment="deal=1", before=with_settings(simple_hint=True))
    expect(page.locator("html")).to_have_attribute("data-start", "stock")
    play_first_move_of_deal_1(page)
    reaches(page, "offline-ready")
    press(page, "Hint", "Show the answer")
    expect(page.get_by_role("slider")).to_be_visible()
