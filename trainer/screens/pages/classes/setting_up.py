"""Choosing the material, and opening a room or giving homework with it."""

from dataclasses import replace

from trainer.classroom.live import LIFETIMES, MAX_PUPILS, Teacher, count_questions, for_homework
from trainer.classroom.slides import Presentation
from trainer.engine import Message, TrainerError
from trainer.screens.blocks import Action, Box, Choice, Content, Heading, Notice
from trainer.screens.events import Chose, Event, Pressed
from trainer.screens.layout import box, columns, options, section
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.classes.reach import reach_warning
from trainer.screens.routes import link
from trainer.screens.teaching import shelves
from trainer.screens.visit import Visit

_SET_SIZES = (5, 10, 20)


def choosing(visit: Visit, me: Teacher) -> Page:
    heading = Heading(Message("class-new"), Message("class-choose"), link("class"))
    return Page([heading, *shelves("class", me.library.lessons(), visit.style)])


def setting_up(visit: Visit, event: Event | None, me: Teacher, material: Presentation) -> Page | Redirect:
    how_many, refusal = None, None
    if "theme" in visit.params:
        material, how_many = _shortened(visit, event, material)
    steps = for_homework(material)
    homework = event == Pressed("open-homework") and bool(steps.slides)
    if homework or (event == Pressed("open-live") and visit.site.has_server):
        try:
            return Redirect(
                link("class", room=me.open_room(steps if homework else material, homework).row.id)
            )
        except TrainerError as error:
            refusal = Notice(error.message, "warning")
    size = Message("class-questions", count=count_questions(material))
    return Page(
        [
            Heading(material.title or Message("class-new"), size, link("class", new=1)),
            refusal,
            how_many,
            *_offers(visit, homework=bool(steps.slides)),
        ]
    )


def _offers(visit: Visit, homework: bool) -> list[Content]:
    if not visit.site.has_server:
        offer = _offer("homework", Message("homework-by-link-about"), primary=True)
        return [offer if homework else None, Notice(Message("pocket-no-class"))]
    live, at_home = (
        _offer(kind, Message(f"class-{kind}-about", limit=MAX_PUPILS, **LIFETIMES), primary=kind == "live")
        for kind in ("live", "homework")
    )
    return [columns(live, at_home if homework else None), reach_warning(visit, homework=True)]


def _offer(kind: str, about: Message, primary: bool) -> Box:
    return box(
        ".dt-stack.dt-panel.dt-offer",
        section(Message(f"class-{kind}"), about),
        Action(f"open-{kind}", Message(f"class-{kind}-open"), primary),
    )


def _shortened(visit: Visit, event: Event | None, puzzles: Presentation) -> tuple[Presentation, Choice]:
    if isinstance(event, Chose) and event.id == "size":
        visit.remember("size", event.value)
    count = len(puzzles.slides)
    sizes = [*(size for size in _SET_SIZES if size < count), count]
    size = next((each for each in sizes if each == visit.recall("size", 0)), min(10, count))
    choice = Choice("size", Message("class-how-many"), options({each: str(each) for each in sizes}), size)
    return replace(puzzles, slides=puzzles.slides[:size]), choice
