"""How games are named, and how figures are written."""

import re
from collections.abc import Iterable
from datetime import date
from math import floor

from freecell.engine.game import Game
from freecell.engine.position import STANDARD, Rules
from freecell.language import _, figure, in_order, in_use, ngettext, pgettext
from freecell.player.save import Save
from freecell.ui.dates import date_words

_SPACE_AFTER_WIDE_STOP = re.compile("(?<=[。！？]) ")


def facts(*parts: str) -> str:
    """Set labels side by side, leaving out the empty ones. Each must make sense alone."""
    return " · ".join(filter(None, parts))


def sentences(*parts: str) -> str:
    # A full-width stop, as in Chinese and Japanese, has its space built in.
    return _SPACE_AFTER_WIDE_STOP.sub("", " ".join(filter(None, parts)))


def as_sentence(name: str) -> str:
    return pgettext("a name, said by itself", "{name}.").format(name=name)


def comma_list(items: Iterable[str]) -> str:
    return in_use.conventions.listed(list(items))


def number(value: float) -> str:
    """Halves are rounded up, as people do it."""
    return figure(floor(value + 0.5))


def signed(value: float) -> str:
    rounded = floor(value + 0.5)
    return in_order("+−"[rounded < 0] + figure(abs(rounded)))


def ordinal(place: int) -> str:
    forms = {
        "one": pgettext("place of the ordinal class 'one'", "{number}st"),
        "two": pgettext("place of the ordinal class 'two'", "{number}nd"),
        "few": pgettext("place of the ordinal class 'few'", "{number}rd"),
    }
    other = pgettext("any other place", "{number}th")
    return forms.get(in_use.conventions.ordinal_class(place), other).format(number=figure(place))


def wins_in_a_row(count: int) -> str:
    """One win is not yet a run."""
    text = ngettext("{count} win in a row", "{count} wins in a row", count)
    return text.format(count=number(count)) if count > 1 else ""


def percentage(part: int, whole: int) -> str:
    """Only none is 0%, and only all is 100%."""
    share = min(max(100 * part / whole, 1), 99) if 0 < part < whole else 100 * part / whole
    return _("{share}%").format(share=number(share))


def moves_text(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=number(count))


def against_rival(mine: int, theirs: int) -> str:
    if (lead := theirs - mine) > 0:
        text = ngettext("You won by {count} move", "You won by {count} moves", lead)
    elif lead < 0:
        text = ngettext("They won by {count} move", "They won by {count} moves", -lead)
    else:
        return _("You both took as many moves")
    return text.format(count=abs(lead))


def streak_words(days: int) -> str:
    text = ngettext("{count}-day streak", "{count}-day streak", days)
    return text.format(count=number(days)) if days else ""


def clock_text(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def minutes_text(seconds: int) -> str:
    return _("{minutes} min").format(minutes=seconds // 60 or in_order("<1"))


def par_text(par: int | None) -> str:
    """None is a par still being worked out, and 0 one that was not found."""
    return "…" if par is None else str(par or "–")


def rules_words(rules: Rules) -> Iterable[str]:
    """Name the ways in which rules are not the standard ones."""
    if rules.bakers:
        yield _("Baker’s Game")
    if rules.cells != STANDARD.cells:
        yield ngettext("{count} cell", "{count} cells", rules.cells).format(count=rules.cells)


def rules_name(rules: Rules) -> str:
    return facts(*rules_words(rules)) or _("standard FreeCell")


def deal_name(deal: int | None, rules: Rules) -> str:
    name = _("Deal {number}").format(number=deal) if deal else _("Custom board")
    return facts(name, *rules_words(rules))


def daily_name(day: date) -> str:
    return _("Daily, {date}").format(date=date_words(day))


def game_name(game: Game) -> str:
    return deal_name(game.number, game.start.rules)


def save_name(save: Save) -> str:
    if not save.mode.shows_deal:
        return save.mode.label()
    if save.day:
        return daily_name(save.day)
    return facts(_("Challenge") if save.rival else "", game_name(save.game))


def duel_rules() -> str:
    return _(
        "You both play the same deal, with no Undo or hints. The first to get every "
        "card home wins. After 8 minutes, whoever has more cards home wins."
    )
