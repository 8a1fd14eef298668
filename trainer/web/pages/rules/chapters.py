"""A section of the rulebook as HTML: its rules with their marks, a diagram and a link to the lesson."""

from typing import get_args

from trainer.course import teaching
from trainer.engine import Message
from trainer.language import Words
from trainer.reference import Rule, Section, Source
from trainer.web import shell
from trainer.web.markup import anchor, text
from trainer.web.pages.rules.figures import figure
from trainer.web.pages.rules.tables import beating_table, variants_table
from trainer.web.shell import assets

_TABLES = {"beating": beating_table, "variants": variants_table}


def chapter(section: Section, topic: str) -> str:
    items = []
    for before, rule in zip((None, *section.rules), section.rules, strict=False):
        if before and before.in_force and not rule.in_force:
            items.append(f'<li class="dt-aside">{text(Message("rules-not-in-force"))}</li>')
        items.append(_rule(rule, topic))
    picture = figure(section.diagram) if section.diagram else ""
    table = _TABLES[section.skill]() if section.skill in _TABLES else ""
    body = f'<div class="dt-body"><div>{picture}{table}</div><ul>{"".join(items)}</ul></div>'
    return frame(section.skill, section.title, body, topic == section.skill, lesson_link(section.skill))


def frame(id: str, title: Words, body: str, lit: bool, link: str = "") -> str:
    return (
        f'<section id="on-{id}" class="dt-chapter{" dt-lit" * lit}" tabindex="-1">'
        f"<header><h2>{text(title)}</h2>{link}</header>{body}</section>"
    )


def lesson_link(skill: str) -> str:
    step = teaching(skill)
    if step is None:
        return ""
    spoken = f'<span class="dt-unseen">: {text(step.lesson.title)}</span>'
    inside = assets.icon("learn") + text(Message("rules-lesson")) + spoken
    return anchor(shell.link("learn", step=step.exercise.id), inside, "dt-lesson")


def legend() -> str:
    marks = (*get_args(Source), "varies")
    entries = (f"<li>{_mark(mark)} {text(Message(f'rules-legend-{mark}'))}</li>" for mark in marks)
    return f'<ul class="dt-legend">{"".join(entries)}</ul>'


def _rule(rule: Rule, topic: str) -> str:
    others = ""
    if rule.elsewhere:
        listed = "".join(f"<li>{text(words)}</li>" for words in rule.elsewhere)
        others = f"<p>{_mark('varies')} {text(Message('rules-elsewhere'))}</p><ul>{listed}</ul>"
    lit = ' class="dt-lit" tabindex="-1"' * rule.answers_to(topic)
    return f'<li id="rule-{rule.id}"{lit}>{text(rule.words)} {_mark(rule.source)}{others}</li>'


def _mark(kind: str) -> str:
    return f'<span class="dt-mark dt-{kind}">{text(Message(f"rules-source-{kind}"))}</span>'
