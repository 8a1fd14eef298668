"""The learner's two ratings, for puzzles and for play, with their graphs."""

from trainer.engine import Message
from trainer.language.advice import level_line, level_name
from trainer.language.dates import format_date
from trainer.progress import playing_rating
from trainer.progress.charts import rating_svg
from trainer.progress.days import date_of, without_future
from trainer.progress.profile import CURVE_POINTS, Profile
from trainer.screens.blocks import Content, Image, Section, Tile
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def rating_graph(visit: Visit, profile: Profile) -> list[Content]:
    score = Message("progress-rating-line", right=profile.right, tries=profile.answered)
    if not profile.rated:
        why = Message("progress-unrated-line")
        return [Section(Message("progress-unrated"), (why, score) if profile.answered else why)]
    rating = round(profile.rating)
    curve = [*profile.curve, rating] if profile.rated % profile.stride else profile.curve
    told = Message("progress-rating-picture", start=str(curve[0]), now=str(rating), best=str(max(curve)))
    days = without_future(profile.days, visit.learner.today) or profile.days
    first, last = (format_date(date_of(day), visit.lang) for day in (days[0], days[-1]))
    return [
        Section(Message("progress-rating", rating=str(rating)), score),
        Image(rating_svg(curve, first, last), told, 520),
    ]


def playing_graph(visit: Visit) -> list[Content]:
    if not (games := playing_rating.rated_games(visit.learner)):
        return [Section(Message("progress-games"), Message("progress-playing-how"))]
    rating, whole = games[-1].rating, [playing_rating.START, *(each.rating for each in games)]
    curve = [*whole[: -1 : 1 + len(games) // CURVE_POINTS], rating]
    told = Message("progress-rating-picture", start=str(curve[0]), now=str(rating), best=str(max(whole)))
    first, last = (
        format_date(visit.local_time(each.at / 10**6), visit.lang) for each in (games[0], games[-1])
    )
    line = Message("progress-playing-line", games=len(games))
    return [
        Section(Message("progress-playing", rating=str(rating)), line),
        Image(rating_svg(curve, first, last), told, 520),
    ]


def next_level(visit: Visit, primary: bool = True) -> Tile:
    level = playing_rating.next_level(visit.learner)
    title = Message("practice-next-level", level=level_name(level))
    line = level_line(level), Message("progress-level-rating", rating=str(playing_rating.RATINGS[level]))
    return Tile(title, link("play", view="menu", level=level), line, "play", primary=primary)
