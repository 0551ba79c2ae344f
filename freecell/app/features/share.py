"""The messages in which a win is shared."""

from freecell.app.services.sharing import Sharing
from freecell.engine.game import Game
from freecell.language import _, in_order, ngettext
from freecell.online.identity import Key
from freecell.player.codes import Challenge, challenge_code
from freecell.player.dailies import current_streak
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.ui.words import facts, game_name, moves_text, number, sentences


def share_daily(sharing: Sharing, results: Results, now: float, result: Result) -> None:
    """Share a Daily's result, with nothing that would spoil its deal."""
    streak = current_streak(results, now)
    par = _("par {par}").format(par=result.par) if result.par else ""
    sharing.share(
        _("FreeCell Daily {date}").format(date=in_order(str(result.day))),
        facts(moves_text(result.moves), par, _("assisted") if result.assisted else ""),
        ngettext("Streak: {count} day", "Streak: {count} days", streak).format(
            count=number(streak)
        ),
        sharing.link(f"daily={result.day}"),
    )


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
    helped = _("I had the coach’s help.") if assisted else ""
    link = sharing.link(f"challenge={challenge_code(challenge)}")
    sharing.share(sentences(boast, helped, _("Can you do it in fewer?")), link)
