"""Lessons on how the cards move, and the first habits of good play."""

from freecell.language import deferred
from freecell.lessons.lesson import Goal, Lesson, Trap
from freecell.lessons.shorthand import cards, play, plays, say, step, table

FIRST_WIN = Lesson(
    id="first-win",
    title=say(deferred("Your first win")),
    position=table("KS QD / KD 9H / 9S TS / KC JD / TH JH / QC JC / QS JS / KH QH"),
    goal=Goal(
        say(deferred("Send every card home, to the four piles that go up from ace to king.")),
        home=cards("KC KD KH KS"),
    ),
    target=18,
    steps=(
        step(
            "9H home",
            deferred("Each suit goes home in order. {card} comes after {last}, so send it home."),
            last="8H",
        ),
        step(
            "TS JD",
            deferred(
                "A card can go on the next higher card of the other colour. Put {card} on {base}."
            ),
        ),
        step("9S home", deferred("That uncovered {card}. Send it home.")),
        step(
            "JH cell",
            deferred("{card} is in the way. Park it in a free cell, which holds any one card."),
        ),
        step("TH home", deferred("Now {card} is uncovered. Send it home.")),
        step(
            "JH home",
            deferred("Send {card} home from its cell. The rest will follow by themselves."),
        ),
    ),
    moral=say(deferred("That is the whole game: clear the way, and send each suit home in order.")),
    is_guided=True,
    autoplay_from=39,  # so only the last step sets it off
)

MOVE_A_RUN = Lesson(
    id="move-a-run",
    title=say(deferred("Move a run")),
    position=table("JS TH 9C / QH QD / JC 9H KC / JD TC / QS QC JH / TS KS / 8C KD / KH"),
    goal=Goal(
        say(
            deferred(
                "{jack} {ten} {nine} is a run: it counts down in alternating colours. Move it "
                "onto {queen}."
            ),
            jack="JS",
            ten="TH",
            nine="9C",
            queen="QD",
        ),
        run=cards("QD JS TH 9C"),
    ),
    target=5,
    steps=(
        step("9C cell", deferred("Cards move one at a time. Park {card} in a free cell.")),
        step("TH cell", deferred("Park {card} in another cell.")),
        step("JS QD", deferred("Now {card} is uncovered. Put it on {base}.")),
        step("TH JS", deferred("Bring {card} back, onto {base}.")),
        step("9C TH", deferred("Bring {card} back, onto {base}.")),
    ),
    moral=say(deferred("From now on, move a whole run at once, if enough cells are free.")),
    is_guided=True,
)

KEEP_CELLS_FREE = Lesson(
    id="keep-cells-free",
    title=say(deferred("Keep cells free")),
    position=table(
        "JS TH 9C / QD QC / 8C KH / JC 9D TC / JD 9H QS / KC / KS / JH TS QH", cells="TD KD"
    ),
    goal=Goal(
        say(
            deferred("Uncover {queen}, and move the run {jack} {ten} {nine} onto it."),
            queen="QD",
            jack="JS",
            ten="TH",
            nine="9C",
        ),
        run=cards("QD JS TH 9C"),
    ),
    target=6,
    steps=(
        step("QC KH", deferred("Put {card} on {base}. That uses no cell.")),
        step(
            "JS QD",
            deferred("Two free cells can carry three cards. Move {card} and its run onto {base}."),
        ),
    ),
    moral=say(
        deferred(
            "Each free cell lets you move one more card at once. Look for a place in the "
            "columns before you park."
        )
    ),
    traps=(
        Trap(
            play("QC cell"),
            sequel=plays("QC KH", "JS QD"),
            lit=cards("JS TH 9C"),
            sentence=say(
                deferred(
                    "One free cell is too few for a run of three. Parking {queen} wastes a move."
                ),
                queen="QC",
            ),
            loses=False,
        ),
    ),
)

DIG_OUT_AN_ACE = Lesson(
    id="dig-out-an-ace",
    title=say(deferred("Dig out an ace")),
    position=table(
        "AH 9S 6H / AS 5S JH 7S 9H / 8H TS 4H / 8S 7H 6S / "
        "KS QH JS / 5H 4S 3H 2S / TH 3S 2H / KH QS"
    ),
    goal=Goal(
        say(deferred("Send one ace home. Choose the one that is easier to reach.")),
        one_home=cards("AH AS"),
    ),
    target=3,
    steps=(
        step(
            "6H cell",
            deferred("{ace} lies under only two cards. Park {card} in a free cell."),
            ace="AH",
        ),
        step("9S cell", deferred("Park {card} too.")),
        step("AH home", deferred("{card} is uncovered. Send it home.")),
    ),
    moral=say(
        deferred(
            "No suit can start without its ace. Dig out aces and twos early, where the "
            "fewest cards cover them."
        )
    ),
    traps=(
        Trap(
            play("9H cell"),
            sequel=plays("7S cell", "JH cell", "5S cell", "AS home"),
            lit=cards("AH AS"),
            sentence=say(
                deferred("Digging out {deep} means moving four cards. {near} lies under only two."),
                deep="AS",
                near="AH",
            ),
            loses=False,
        ),
    ),
)

SAFE_CARDS = Lesson(
    id="safe-cards",
    title=say(deferred("Safe to send home")),
    # Both black nines lie on the ten, so it cannot go home before it is safe.
    position=table("JC 9H / TD TH 9C 9S / QD JD / QH KC / TC KS / QC TS KD / JS KH / QS JH"),
    goal=Goal(
        say(deferred("Send the three nines home, and then {ten}."), ten="TH"),
        home=cards("9C 9H 9S TH"),
    ),
    target=4,
    steps=(
        step(
            "9H home",
            deferred(
                "Only a black 8 could go on {card}, and both are home. So it is safe: send it home."
            ),
        ),
        step(
            "9S home", deferred("Both red eights are home, so no card needs {card}. Send it home.")
        ),
        step("9C home", deferred("{card} is safe for the same reason. Send it home.")),
        step(
            "TH home",
            deferred("Now both black nines are home, so {card} is safe too. Send it home."),
        ),
    ),
    moral=say(deferred("A card is safe to send home when no card is left that could go on it.")),
    traps=(
        Trap(
            play("9H cell"),
            sequel=plays("9H home", "9S home", "9C home", "TH home"),
            lit=cards("9H"),
            sentence=say(
                deferred("No card can ever need {nine} again, so parking it only wastes a move."),
                nine="9H",
            ),
            loses=False,
        ),
    ),
    is_guided=True,
)
