"""What `review` says about why a game was lost."""

from collections.abc import Iterator

from freecell.engine.cards import CARD_CODES, label
from freecell.solver.losses import Loss, mistake_words


def loss_fields(loss: Loss | None) -> dict[str, object]:
    if not (loss and loss.losing_action):
        return {"why": None, "mistake": None}
    never_free = [CARD_CODES[card] for card in loss.why.never_free]
    mistake = None
    if loss.mistake and loss.card is not None:
        mistake = {"kind": loss.mistake.name.lower(), "card": CARD_CODES[loss.card]}
    return {"why": {"never_free": never_free, "most_home": loss.why.most_home}, "mistake": mistake}


def loss_words(loss: Loss) -> Iterator[str]:
    never_free, most_home = loss.why
    if most_home:
        yield f"After it, at most {most_home} of the 52 cards can be home."
    else:
        yield "After it, no card can ever go home."
    if never_free:
        yield f"No line uncovers {' '.join(map(label, never_free))}."
    if mistake := mistake_words(loss):
        yield mistake
