"""Dates and times in the reader's language."""

from datetime import date, datetime

from babel import dates

from trainer.language.catalogue import convention
from trainer.language.languages import Lang, babel_locale


def format_date(day: date, lang: Lang) -> str:
    return dates.format_date(day, convention(lang, "date"), babel_locale(lang))


def format_short_date(day: date, lang: Lang) -> str:
    """Without the year."""
    return dates.format_date(day, convention(lang, "date-short"), babel_locale(lang))


def format_long_datetime(moment: datetime, lang: Lang) -> str:
    return dates.format_datetime(moment, convention(lang, "date-time-long"), locale=babel_locale(lang))


def format_datetime(moment: datetime, lang: Lang) -> str:
    """Without the year."""
    return dates.format_datetime(moment, convention(lang, "date-time"), locale=babel_locale(lang))
