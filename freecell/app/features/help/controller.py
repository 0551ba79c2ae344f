"""The list of topics, a topic's page, and finding a card."""

from functools import partial

from freecell.app.features.help.strategy import strategy
from freecell.app.features.help.topics import TOPICS
from freecell.app.input.selection import Selection
from freecell.app.routes import Go, HelpTopic, Screen, Tip
from freecell.app.shell.dialogs import Dialogs
from freecell.language import _
from freecell.ui.card_names import parse_card_words
from freecell.ui.forms import Prompt, ask_until_valid
from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import row, rows


def show_help(dialogs: Dialogs, go: Go) -> None:
    topics = (row(page.icon, _(page.title), partial(go, topic)) for topic, page in TOPICS.items())
    find = row("search", _("Find a card"), partial(go, Screen.FIND_CARD))
    licences = node("p.quiet", node("a", _("Licences"), href="notices.txt", target="_blank"))
    body = node("div.topics", rows(*topics, find)), licences
    dialogs.open(Sheet(_("Help"), body, partial(go, Screen.MENU)))


def show_topic(dialogs: Dialogs, wanted: HelpTopic | Tip, go: Go, *, has_mouse: bool) -> None:
    topic, tip = (HelpTopic.STRATEGY, wanted) if isinstance(wanted, Tip) else (wanted, None)
    page = TOPICS[topic]
    body = (has_mouse and page.for_mouse) or page.body or partial(strategy, go, tip)
    # A tip is opened from a review, so there is no list of topics to go back to.
    back = None if tip else partial(go, Screen.HELP)
    dialogs.open(Sheet(_(page.title), (node("div.prose", *body()),), back))


def find_card(dialogs: Dialogs, selection: Selection) -> None:
    def find(text: str) -> None:
        card = parse_card_words(text)
        dialogs.close()
        selection.find(card)

    dialog = dialogs.open()
    prompt = Prompt(_("Card"), _("Find"), _("Such as QH, 10d or ace of spades."))
    ask_until_valid(prompt, find, lambda form: dialog.show(Sheet(_("Find a card"), (form,))))
