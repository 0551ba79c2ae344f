"""What the daily page and a Daily's summary both say about a streak."""

from datetime import date

from freecell.language import _
from freecell.language.conventions import DateStyle
from freecell.player.daily import date_at
from freecell.ui.dates import date_words, time_of_day


def rescue_words(missed: date, closes_locally: int) -> str:
    message = _("You missed {date}. Win it by {time} on {weekday} to save your streak.")
    weekday = date_words(date_at(closes_locally), DateStyle.WEEKDAY)
    return message.format(
        date=date_words(missed), time=time_of_day(closes_locally), weekday=weekday
    )
