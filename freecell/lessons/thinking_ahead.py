"""Lessons on choosing between moves, by looking at what must come next."""

from freecell.language import deferred
from freecell.lessons.lesson import Goal, Lesson, Trap
from freecell.lessons.shorthand import cards, play, plays, say, step, table

PLAN_FIRST = Lesson(
    id="plan-first",
    title=say(deferred("Look before you move")),
    position=table(
        "8C 9H / JH TS / QD 9D / JS TC QH / JD TD / 9S 8D TH / 8H QC / 9C JC QS",
        cells="KS KH KC KD",
    ),
    goal=Goal(
        say(
            deferred("Two red nines fit on {ten}. Move the one that lets a card go home."), ten="TS"
        ),
        home=cards("8C"),
    ),
    target=2,
    steps=(
        step(
            "9H TS",
            deferred("{eight} is ready to go home, but lies under {card}. Put {card} on {base}."),
            eight="8C",
        ),
        step("8C home", deferred("Send {card} home.")),
    ),
    moral=say(deferred("Never make a move just because it is there. Ask what it uncovers.")),
    traps=(
        Trap(
            play("9D TS"),
            sequel=(),
            lit=cards("9H 8C"),
            sentence=say(
                deferred(
                    "{wrong} uncovers nothing useful, and takes the place that {right} needed. "
                    "No move is left."
                ),
                wrong="9D",
                right="9H",
            ),
            loses=True,
        ),
    ),
)

TWO_PLACES = Lesson(
    id="two-places",
    title=say(deferred("Two places to go")),
    position=table("QH 9C TH / 9D JC / 9H 9S JS / KS KH / QS QC JH / QD JD / TD KD / TS TC KC"),
    goal=Goal(
        say(
            deferred("Send {club} and {diamond} home, and leave all four cells free."),
            club="9C",
            diamond="9D",
        ),
        home=cards("9C 9D"),
        free_cells=4,
    ),
    target=4,
    steps=(
        step(
            "TH JS",
            deferred("{card} fits on two jacks. Put it on {base}, because {other} must move soon."),
            other="JC",
        ),
        step("9C home", deferred("Send {card} home.")),
        step("JC QH", deferred("Put {card} on {base}.")),
        step("9D home", deferred("Send {card} home.")),
    ),
    moral=say(
        deferred(
            "When a card fits in two places, look under both. Leave clear the card that "
            "must move sooner."
        )
    ),
    traps=(
        Trap(
            play("TH JC"),
            sequel=plays("9C home", "JC QH", "9D home"),
            lit=cards("JC 9D"),
            sentence=say(
                deferred(
                    "{jack} must move to uncover {nine}. With {ten} on it, that takes extra moves."
                ),
                jack="JC",
                nine="9D",
                ten="TH",
            ),
            loses=False,
        ),
    ),
)

BURIED_LOW_CARD = Lesson(
    id="buried-low-card",
    title=say(deferred("Do not bury an ace")),
    position=table(
        "6S AS QD / JC TH 9S / JS 2S KC / QC 8S KH / QH TS 9H 7S / KS 5S / KD JH 4S / QS JD 3S"
    ),
    goal=Goal(
        say(
            deferred(
                "Move the run {jack} {ten} {nine} onto {queen}, and send {ace} home. Which "
                "comes first?"
            ),
            jack="JC",
            ten="TH",
            nine="9S",
            queen="QD",
            ace="AS",
        ),
        home=cards("AS"),
        run=cards("QD JC TH 9S"),
    ),
    target=7,
    steps=(
        step("QD KC", deferred("Uncover the ace first. Put {card} on {base}.")),
        step("AS home", deferred("Send {card} home.")),
        step("JC QD", deferred("Now move {card} and its run onto {base}.")),
    ),
    moral=say(
        deferred(
            "A long run is hard to move again. Before you build one, get the low cards out "
            "from under it."
        )
    ),
    traps=(
        Trap(
            play("JC QD"),
            sequel=plays("QD KC", "AS home"),
            lit=cards("AS"),
            sentence=say(
                deferred(
                    "Now four cards lie on {ace}, and all of them have to move. That takes "
                    "extra moves."
                ),
                ace="AS",
            ),
            loses=False,
        ),
    ),
)

HOME_TOO_SOON = Lesson(
    id="home-too-soon",
    title=say(deferred("Not safe yet")),
    position=table(
        "7S 8S / 9S 9H / JC JH / JS JD / TS 8D KH / 9C QH / QS QC TC QD / TH KD",
        cells="TD KS 9D KC",
    ),
    goal=Goal(
        say(
            deferred(
                "Send {seven}, {eight} and {nine} home. A card that goes home never comes back."
            ),
            seven="7S",
            eight="8S",
            nine="9H",
        ),
        home=cards("7S 8S 9H"),
    ),
    target=4,
    steps=(
        step(
            "8S 9H",
            deferred("{base} could go home, but {card} needs it first. Put {card} on {base}."),
        ),
        step("7S home", deferred("Send {card} home.")),
        step("8S home", deferred("Send {card} home.")),
        step(
            "9H home", deferred("Both black eights are home, so now {card} is safe. Send it home.")
        ),
    ),
    moral=say(
        deferred(
            "Do not rush one suit home. Keep a card back while a card of the other colour "
            "may need to go on it."
        )
    ),
    traps=(
        Trap(
            play("9H home"),
            sequel=(),
            lit=cards("8S 7S"),
            sentence=say(
                deferred("{eight} needed {nine}, and now has nowhere to go. No move is left."),
                eight="8S",
                nine="9H",
            ),
            loses=True,
        ),
    ),
)

WORK_BACKWARD = Lesson(
    id="work-backward",
    title=say(deferred("Work backward")),
    position=table(
        "8S 8D 8H 7C KD 9H / TS JD / QC TH / QD QS JS / KS / TD 9C 8C / QH JH / TC 9D 9S",
        cells="KC JC KH",
    ),
    goal=Goal(
        say(
            deferred(
                "Win this game. Start from the lowest card, {seven}: where can each card on it go?"
            ),
            seven="7C",
        ),
        home=cards("KC KD KH KS"),
    ),
    target=29,
    steps=(
        step(
            "TH JS",
            deferred(
                "{nine} needs {ten}, so {jack} must move, and it needs {queen}. Put {card} on "
                "{base}."
            ),
            nine="9H",
            ten="TS",
            jack="JD",
            queen="QC",
        ),
        step("JD QC", deferred("Put {card} on {base}, to uncover {ten}."), ten="TS"),
        step("9H TS", deferred("Now {card} has a place. Put it on {base}.")),
        step(
            "KD cell",
            deferred("You kept the last cell for {card}. Park it, and {seven} can go home."),
            seven="7C",
        ),
    ),
    moral=say(
        deferred(
            "Find the lowest buried card. Ask what is in its way, and what is in the way of that."
        )
    ),
    traps=(
        Trap(
            play("9H cell"),
            sequel=plays("TH JS", "JD QC", "9H TS", "KD cell"),
            lit=cards("KD 7C"),
            sentence=say(
                deferred(
                    "{king} fits on no card, so it needs that cell. Parking {nine} there wastes "
                    "a move."
                ),
                king="KD",
                nine="9H",
            ),
            loses=False,
        ),
    ),
    autoplay_from=0,
)
