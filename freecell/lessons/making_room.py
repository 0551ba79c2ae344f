"""Lessons on winning space, in columns and cells, and on not giving it away."""

from freecell.language import deferred
from freecell.lessons.lesson import Goal, Lesson, Trap
from freecell.lessons.shorthand import cards, play, plays, say, step, table

SHORT_COLUMN = Lesson(
    id="short-column",
    title=say(deferred("Empty a column")),
    position=table(
        "9H TS / 8D 8S JD / 8H KH QC / JH KD KC / KS QD JS / TC 8C JC / QH TH 9C / QS TD 9D 9S"
    ),
    goal=Goal(
        say(deferred("Empty one column, and leave all four cells free.")),
        empty_columns=1,
        free_cells=4,
    ),
    target=2,
    steps=(
        step("TS JD", deferred("Start on the shortest column. Put {card} on {base}.")),
        step("9H TS", deferred("{card} fits on {base}, and that empties the column.")),
    ),
    moral=say(
        deferred(
            "Any card or run can go into an empty column. The shortest column is often the "
            "easiest to clear."
        )
    ),
    traps=(
        Trap(
            play("JD QC"),
            sequel=plays("TS JD", "9H TS"),
            lit=cards("9H TS"),
            sentence=say(
                deferred(
                    "{jack} fits there, but its column is a longer one. The shortest needs only "
                    "two moves."
                ),
                jack="JD",
            ),
            loses=False,
        ),
        Trap(
            play("TS cell"),
            sequel=plays("TS JD", "9H TS"),
            lit=cards("TS JD"),
            sentence=say(
                deferred("{ten} fits on {jack}, so parking it first wastes a move."),
                ten="TS",
                jack="JD",
            ),
            loses=False,
        ),
    ),
)

EMPTY_COLUMN = Lesson(
    id="empty-column",
    title=say(deferred("Use an empty column")),
    position=table(
        "QS JH TC 9D / QC JD KH /  / 9C 8H QD / 8D JC QH / 9S TS TD / JS TH / KD", cells="KS KC 9H"
    ),
    goal=Goal(
        say(
            deferred("Move the run of four cards onto {king}, with only one free cell."), king="KH"
        ),
        run=cards("KH QS JH TC 9D"),
    ),
    target=9,
    steps=(
        step(
            "TC column",
            deferred(
                "One free cell can carry two cards. Move {card} and {nine} to the empty column."
            ),
            nine="9D",
        ),
        step("QS KH", deferred("Move the other two, {card} and {jack}, onto {base}."), jack="JH"),
        step("TC JH", deferred("Bring {card} and {nine} back, onto {base}."), nine="9D"),
    ),
    moral=say(deferred("An empty column doubles the run that you can move.")),
    traps=tuple(
        Trap(
            play(f"{parked} column"),
            sequel=plays(f"{parked} cell", "QS KH"),
            lit=cards("QS JH TC 9D"),
            sentence=say(
                deferred(
                    "That frees a cell, but now only three cards can move at once. With the "
                    "column empty, four can."
                )
            ),
            loses=False,
        )
        for parked in ("KS", "KC", "9H")
    ),
    is_guided=True,
)

LAST_CELL = Lesson(
    id="last-cell",
    title=say(deferred("The last free cell")),
    position=table(
        "QD 9C JS / TC 9H QC / TD 7D TS / 9D KC / QH 8D / 8S QS / JD JH JC / TH KS",
        cells="KH 9S KD",
    ),
    goal=Goal(
        say(
            deferred("Send {club} or {heart} home, and end with a cell free again."),
            club="9C",
            heart="9H",
        ),
        one_home=cards("9C 9H"),
        free_cells=1,
    ),
    target=3,
    steps=(
        step("JS cell", deferred("Park {card}. It will have a way out, onto {queen}."), queen="QD"),
        step("9C home", deferred("Send {card} home.")),
        step("JS QD", deferred("Put {card} on {base}, and the cell is free again.")),
    ),
    moral=say(
        deferred("Check twice before you fill the last cell. Know how a card will get out again.")
    ),
    traps=(
        Trap(
            play("QC cell"),
            sequel=plays("9H home"),
            lit=cards("QC"),
            sentence=say(
                deferred(
                    "{queen} has no way out of the last cell. {nine} goes home, and then no "
                    "move is left."
                ),
                queen="QC",
                nine="9H",
            ),
            loses=True,
        ),
    ),
)

KING_TOO_SOON = Lesson(
    id="king-too-soon",
    title=say(deferred("Let the king wait")),
    position=table(
        "TD QD 9C JS / TC 9D KH /  / QC KD / QS KC / TH 9S / 7S 9H 8S / QH 8H JC",
        cells="TS KS JD JH",
    ),
    goal=Goal(
        say(
            deferred(
                "Send {club} and {diamond} home. The empty column is all the room that you have."
            ),
            club="9C",
            diamond="9D",
        ),
        home=cards("9C 9D"),
    ),
    target=5,
    steps=(
        step(
            "JS column",
            deferred("Lend the empty column to {card} first. It can leave again, onto {queen}."),
            queen="QD",
        ),
        step("9C home", deferred("Send {card} home.")),
        step("JS QD", deferred("Put {card} on {base}. The column is empty again.")),
        step("KH column", deferred("Now {card} can have the column.")),
        step("9D home", deferred("Send {card} home.")),
    ),
    moral=say(
        deferred(
            "A king fits on no card, so it tends to stay put. Use an empty column for other "
            "work first."
        )
    ),
    traps=(
        Trap(
            play("KH column"),
            sequel=plays("9D home"),
            lit=cards("KH 9C"),
            sentence=say(
                deferred(
                    "{king} fits on no card, so it cannot leave the column. {nine} stays "
                    "covered, and the game is lost."
                ),
                king="KH",
                nine="9C",
            ),
            loses=True,
        ),
    ),
)

LOW_CARD_TOO_SOON = Lesson(
    id="low-card-too-soon",
    title=say(deferred("Who gets the column?")),
    position=table(
        "AS 9S TH JC / JH 2S 3S /  / QC QD TS / JS 6S / QS 9H 4S / QH TC 8S / JD 5S 7S",
        cells="KH KD KS KC",
    ),
    goal=Goal(
        say(
            deferred("Send {ace} and {two} home. Which card should get the empty column?"),
            ace="AS",
            two="2S",
        ),
        home=cards("AS 2S"),
    ),
    target=6,
    steps=(
        step("JC column", deferred("Give the column to {card}. Other cards can go on it.")),
        step("TH JC", deferred("Put {card} on {base}.")),
        step("9S TH", deferred("Put {card} on {base}. One column has now taken three cards.")),
        step("AS home", deferred("Send {card} home. That empties another column.")),
        step("3S column", deferred("Now you can spare a column for {card}.")),
        step("2S home", deferred("Send {card} home.")),
    ),
    moral=say(
        deferred(
            "Little can go on a low card, so it wastes an empty column. A high card makes "
            "room for a whole run."
        )
    ),
    traps=(
        Trap(
            play("3S column"),
            sequel=(),
            lit=cards("3S AS"),
            sentence=say(
                deferred(
                    "No card can go on {three}, so the column is used up. {ace} stays buried, "
                    "and no move is left."
                ),
                three="3S",
                ace="AS",
            ),
            loses=True,
        ),
    ),
)
