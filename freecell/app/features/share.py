"""The messages in which a win is shared."""

from datetime import date

from freecell.app.services.sharing import Sharing
from freecell.engine.game import Game
from freecell.language import _, in_order, ngettext
from freecell.online.identity import Key
from freecell.player.codes import Challenge, challenge_code
from freecell.player.counts_to_beat import CountToBeat
from freecell.player.result import Result
from freecell.player.stars import stars_of
from freecell.ui.stars import stars_text
from freecell.ui.words import facts, game_name, moves_text, number, sentences


def share_daily(
    sharing: Sharing, key: Key | None, result: Result, streak: int, theirs: CountToBeat | None
) -> None:
    """Share a Daily's result, with nothing that would spoil its deal."""
    stars = stars_text(stars_of(result)) if result.par and not result.assisted else ""
    days = ngettext("Streak: {count} day", "Streak: {count} days", streak)
    count = f"&by={key.public if key else result.id}&beat={result.moves}"
    lines = (
        _title(str(result.day)),
        facts(stars, moves_text(result.moves), _("with help") if result.assisted else ""),
        days.format(count=number(streak)) if streak else "",
        _answer(result.moves, theirs.moves) if theirs and not result.assisted else "",
        sharing.link(f"daily={result.day}{'' if result.assisted else count}"),
    )
    sharing.share(*filter(None, lines))


def invite_to_daily(sharing: Sharing, day: date) -> None:
    question = _("Who can win it in fewer moves?")
    sharing.share(_title(str(day)), question, sharing.link(f"daily={day}"))


def _title(day: str) -> str:
    return _("FreeCell Daily {date}").format(date=in_order(day))


def _answer(mine: int, theirs: int) -> str:
    if mine == theirs:
        return _("I matched your {moves}.").format(moves=theirs)
    text = _("I beat your {moves}.") if mine < theirs else _("I could not beat your {moves}.")
    return text.format(moves=theirs)


def share_challenge(sharing: Sharing, key: Key | None, game: Game, assisted: bool) -> None:
    """`key` is for a player who is in the rankings, where the friend can then follow them."""
    challenge = Challenge(
        game.start, game.number, tuple(game.moves()), key.public if key else "", assisted
    )
    boast = ngettext(
        "FreeCell, {game}: I won in {count} move.",
        "FreeCell, {game}: I won in {count} moves.",
        game.move_count,
    ).format(game=game_name(game), count=number(game.move_count))
    helped = _("I had help.") if assisted else ""
    link = sharing.link(f"challenge={challenge_code(challenge)}")
    sharing.share(sentences(boast, helped, _("Can you do it in fewer?")), link)
