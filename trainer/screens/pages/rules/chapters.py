"""A section of the rulebook: its rules with their sources, a diagram and a link to the lesson."""

from typing import get_args

from trainer.course import first_step_on
from trainer.engine import Message, Pair
from trainer.language import Words
from trainer.reference import Chapter, Diagram, Rule, Source
from trainer.screens.blocks import Box, CardFace, Content, Icon
from trainer.screens.layout import box
from trainer.screens.pages.rules.tables import beating_table, variants_table
from trainer.screens.routes import link

_TABLES = {"beating": beating_table, "variants": variants_table}


def chapter(section: Chapter, topic: str) -> Box:
    items = []
    for before, rule in zip((None, *section.rules), section.rules, strict=False):
        if before and before.in_force and rule.lacks:
            items.append(box("li.dt-aside", Message(f"rules-with-{rule.lacks}")))
        items.append(_rule(rule, topic))
    figure = _figure(section.diagram) if section.diagram else None
    table = _TABLES[section.skill]() if section.skill in _TABLES else None
    body = box(".dt-body", box("div", figure, table) if figure or table else None, box("ul", *items))
    return chapter_box(section.skill, section.title, topic, body)


def chapter_box(id: str, title: Words, topic: str, *body: Content) -> Box:
    header = box("header", box("h2", title), lesson_link(id))
    return target("section.dt-chapter", f"on-{id}", topic == id, header, *body)


def target(selector: str, id: str, lit: bool, *blocks: Content) -> Box:
    """A link target. The page scrolls to the first one that is `lit`."""
    return box(
        selector + (".dt-lit" if lit else ""), *blocks, id=id, tabindex="-1", data_start="" if lit else None
    )


def lesson_link(skill: str) -> Box | None:
    step = first_step_on(skill)
    if step is None:
        return None
    words = Icon("learn"), Message("rules-lesson"), box("span.dt-unseen", ": ", step.lesson.title)
    return box("a.dt-lesson", *words, href=link("learn", step=step.exercise.id))


def legend() -> Box:
    sources = (*get_args(Source), "varies")
    return box("ul.dt-sources", *(box("li", _source(s), " ", Message(f"rules-legend-{s}")) for s in sources))


def _rule(rule: Rule, topic: str) -> Box:
    blocks: list[Content] = [rule.words, " ", _source(rule.source)]
    if rule.elsewhere:
        blocks.append(box("p", _source("varies"), " ", Message("rules-elsewhere")))
        blocks.append(box("ul", *(box("li", words) for words in rule.elsewhere)))
    return target("li", f"rule-{rule.id}", rule.covers_topic(topic), *blocks)


def _source(kind: str) -> Box:
    return box(f"span.dt-source.dt-{kind}", Message(f"rules-source-{kind}"))


def _figure(diagram: Diagram) -> Box:
    faces = []
    for item in diagram.cards:
        card, cover = item if isinstance(item, Pair) else (item, None)
        faces += [CardFace(card), CardFace(cover, kind="dt-cover")] if cover else [CardFace(card)]
    return box(
        "figure",
        box(".dt-diagram" + (".dt-fanned" if diagram.fan else ""), *faces),
        box("figcaption", diagram.caption),
    )
