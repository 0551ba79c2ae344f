"""What is shown before, during and after a duel."""

from collections.abc import Sequence

from freecell.engine.outcomes import Outcome
from freecell.language import _, ngettext, pgettext
from freecell.online.duel import Duel, Phase
from freecell.online.duel_save import DuelOutcome
from freecell.online.sides import Figures, Grounds, Status
from freecell.ui.nodes import Child, Node, node
from freecell.ui.pictures import qr_picture
from freecell.ui.widgets import buttons, quiet, rich
from freecell.ui.words import as_sentence, clock_text, number, sentences


def duel_record(outcomes: Sequence[Outcome], in_doubt: int) -> Node | None:
    won, lost, drawn = (number(outcomes.count(outcome)) for outcome in Outcome)
    record = _("You have won {won}, lost {lost} and drawn {drawn}.")
    record = record.format(won=won, lost=lost, drawn=drawn)
    doubt = ngettext("{count} result is not final.", "{count} results are not final.", in_doubt)
    return quiet(
        sentences(record if outcomes else "", doubt.format(count=in_doubt) if in_doubt else "")
    )


def invitation_card(link: str, code: Sequence[str], status: Node, share: Node) -> Node:
    picture = qr_picture(code)
    note = quiet(_("Send it to one friend, then come back here."))
    return node(
        "div.invitation", picture, node("div", status, buttons(share), note), data_invite=link
    )


def countdown(opponent: str, seconds: int) -> Node:
    against = node("p", *rich(_("Your rival is {name}"), name=node("strong", opponent)))
    return node("div.countdown", against, node("p", str(seconds), role="status"))


def opponent_progress(duel: Duel) -> str:
    home = duel.theirs.cards_home
    text = ngettext("{name} has {count} card home.", "{name} has {count} cards home.", home)
    return text.format(name=duel.opponent_name, count=home)


def standing_by(duel: Duel, trouble: str) -> str:
    """Return what the player should know while the duel goes on, if anything."""
    name, mine, theirs = duel.opponent_name, duel.mine, duel.theirs
    if duel.phase is Phase.WAITING and mine.status is Status.STUCK:
        return ngettext(
            "You are stuck with {count} card home. {name} wins by passing that.",
            "You are stuck with {count} cards home. {name} wins by passing that.",
            mine.cards_home,
        ).format(name=name, count=mine.cards_home)
    if duel.phase is Phase.WAITING:
        return _("Waiting to hear how {name} ended…").format(name=name)
    if duel.phase is not Phase.PLAYING:
        return ""
    if theirs.status is Status.STUCK:
        return ngettext(
            "{name} is stuck with {count} card home. Pass that to win.",
            "{name} is stuck with {count} cards home. Pass that to win.",
            theirs.cards_home,
        ).format(name=name, count=theirs.cards_home)
    if trouble:
        return sentences(trouble, _("Play on: your moves will be sent later."))
    silence = _("Nothing heard from {name} for a while. Play on.")
    return silence.format(name=name) if duel.opponent_is_silent else ""


def outcome_words(duel: Duel, ending: DuelOutcome) -> str:
    return sentences(
        as_sentence(_headline(ending)), _reason(duel.opponent_name, ending, duel.mine.status)
    )


def _headline(ending: DuelOutcome) -> str:
    headlines = {Outcome.WON: _("You won"), Outcome.LOST: _("You lost"), Outcome.DRAW: _("A draw")}
    return headlines[ending.outcome]


def _reason(name: str, ending: DuelOutcome, own_status: Status) -> str:
    if_won, if_lost = {
        Grounds.RESIGNATION: (_("{name} resigned."), _("You resigned.")),
        Grounds.FIRST_HOME: (
            _("You got every card home first."),
            _("{name} got every card home first."),
        ),
        Grounds.MORE_CARDS: (
            _("You got more cards home."),
            _("{name} got more cards home."),
        ),
        Grounds.FEWER_MOVES: (
            _("You got as many cards home in fewer moves."),
            _("{name} got as many cards home in fewer moves."),
        ),
        Grounds.LEVEL: (_("You both got as many cards home, in as many moves."), ""),
    }[ending.reason]
    reason = if_lost if ending.outcome is Outcome.LOST else if_won
    is_sure = ending.is_final or own_status is Status.RESIGNED
    doubt = _("This may change when your rival’s last moves arrive.")
    return sentences(reason.format(name=name), "" if is_sure else doubt)


def duel_summary(
    opponent: str, ending: DuelOutcome, mine: Figures, theirs: Figures, *foot: Child
) -> Node:
    columns = 3 if Status.FINISHED in (mine.status, theirs.status) else 2

    def line(name: str, side: Figures) -> Node:
        time = clock_text(side.milliseconds // 1000) if side.status is Status.FINISHED else "–"
        figures = (str(side.cards_home), str(side.move_count), time)[:columns]
        return node("tr", node("th", name, scope="row"), *(node("td", each) for each in figures))

    names = (pgettext("number of cards", "Home"), _("Moves"), _("Time"))[:columns]
    sides = node(
        "table.sides",
        node("thead", node("tr", node("td"), *(node("th", name, scope="col") for name in names))),
        node("tbody", line(_("You"), mine), line(opponent, theirs)),
    )
    return node(
        "section.summary",
        node("h2", _headline(ending)),
        node("p", _reason(opponent, ending, mine.status)),
        sides,
        *foot,
        data_outcome=str(ending.outcome),
    )


def called_off(*actions: Child) -> Node:
    reason = node("p", _("Your rival never arrived."))
    return node("section.summary", node("h2", _("Called off")), reason, buttons(*actions))
