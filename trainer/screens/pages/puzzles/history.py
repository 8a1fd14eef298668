"""The history of tried puzzles, with a link to replay the missed ones."""

from trainer.art import cards_svg
from trainer.course import plain_title
from trainer.engine import Message
from trainer.language.dates import format_date
from trainer.progress import history
from trainer.progress.days import date_of
from trainer.progress.modes import ForYou, Missed
from trainer.progress.run import RunItem
from trainer.screens.blocks import Content, Heading, Link, Notice, Tile
from trainer.screens.layout import row, tiles
from trainer.screens.page import Page
from trainer.screens.routes import link
from trainer.screens.visit import Visit

_FIRST = 20


def history_tile() -> Tile:
    return Tile(
        Message("practice-history"),
        link("puzzles", view="history"),
        Message("practice-history-line"),
        "clock",
    )


def history_page(visit: Visit) -> Page:
    entries = [*history.entries(visit.learner)]
    shown = entries if "all" in visit.params else entries[:_FIRST]
    lead: list[Content]
    if count := sum(each.result != "right" for each in entries if each.exercise):
        mode, line = Missed(), Message("practice-missed-line", count=count)
        lead = [
            tiles(
                [
                    Tile(
                        Message("practice-replay"),
                        link("puzzles", run=mode.name),
                        line,
                        "practise",
                        primary=True,
                    )
                ]
            )
        ]
    else:
        onward = Tile(ForYou().title, link("puzzles", run=ForYou.name), icon="practise", primary=True)
        lead = [Notice(Message("practice-none-missed", any=bool(entries)), "good"), tiles([onward])]
    more = Link(Message("practice-history-all"), link("puzzles", view="history", all=1))
    return Page(
        [
            Heading(Message("practice-history"), Message("practice-history-about"), link("puzzles")),
            *lead,
            tiles(_tile(visit, each) for each in shown) if shown else None,
            row(more) if len(shown) < len(entries) else None,
        ]
    )


def _tile(visit: Visit, entry: history.Entry) -> Tile:
    exercise, day = entry.exercise, format_date(date_of(entry.day), visit.lang)
    line = Message("practice-history-result", result=entry.result, day=day)
    if exercise is None:
        return Tile(
            Message("withdrawn-in-history"),
            link("puzzles", id=entry.id),
            line,
            picture=cards_svg([None], visit.style),
            done=entry.result == "right",
        )
    cards = (exercise.position.on_table[:2] + exercise.hand[::-1])[:3]
    return Tile(
        plain_title(exercise),
        link("puzzles", **RunItem.of(exercise).link),
        line,
        picture=cards_svg(cards or [None], visit.style, fan=True),
        done=entry.result == "right",
    )
