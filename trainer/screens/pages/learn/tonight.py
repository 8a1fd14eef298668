"""Tonight's table: five questions on its rules, answered in the URL, and how it differs from the course."""

from trainer.art import cards_svg
from trainer.course import first_step_on
from trainer.engine import Message, Rules, read_cards
from trainer.reference.rulebook import every_rule
from trainer.reference.tonight import QUESTIONS, HouseRuleQuestion, step_on, table_of
from trainer.screens.blocks import Action, Heading, Image, Link, Meter, Notice, Paragraph, Section, Tile
from trainer.screens.events import Event, Pressed
from trainer.screens.house_rules import earlier_rules, own_rules_after, replace_own_rules, rules_link
from trainer.screens.layout import box, row, stack, tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.learn.ready import ready_tile
from trainer.screens.routes import link
from trainer.screens.visit import Visit

_TITLE, _UNKNOWN = Message("tonight-title"), "unknown"


def tonight(visit: Visit, event: Event | None) -> Page | Redirect:
    answers: dict[str, str] = {}
    for question in QUESTIONS:
        if (given := visit.params.get(question.id, "")) in question.answers:
            answers[question.id] = given
        elif isinstance(event, Pressed) and event.id in (*question.answers, _UNKNOWN):
            answers[question.id] = next(iter(question.answers)) if event.id == _UNKNOWN else event.id
            if question is QUESTIONS[-1]:
                replace_own_rules(visit, table_of(answers, visit.house_rules().pack))
            return Redirect(link("learn", view="tonight", **answers))
        else:
            return _question_page(visit, question, answers)
    return _differences(visit, table_of(answers, own_rules_after(visit, event).pack))


def _question_page(visit: Visit, question: HouseRuleQuestion, answers: dict[str, str]) -> Page:
    earlier = dict(list(answers.items())[:-1])
    back = link("learn", view="tonight", **earlier) if answers else link("learn")
    phrase = box("p.dt-phrase", box("b", question.russian, lang="ru"), box("i", question.sound))
    choices = (Action(key, Message(f"tonight-{question.id}-{key}")) for key in question.answers)
    return Page(
        [
            Heading(_TITLE, Message("tonight-about"), back),
            Meter(len(answers), len(QUESTIONS)),
            box(
                ".dt-case-felt.dt-tonight",
                Image(cards_svg(read_cards(question.cards), visit.style, fan=True)),
                box("h2", Message(f"tonight-{question.id}")),
                None if visit.lang == "ru" else phrase,
            ),
            box(".dt-tonight-answers", *choices, Action(_UNKNOWN, Message("tonight-unknown"))),
        ]
    )


def _differences(visit: Visit, rules: Rules) -> Page:
    changed = [
        rule
        for rule in every_rule(rules)
        if rule.switch and getattr(rules, rule.switch) != getattr(Rules(), rule.switch)
    ]
    lessons = []
    for rule in changed:
        step = first_step_on("transfer") if rule.switch == "transfer" else step_on(rule.switch)
        to = link("learn", step=step.exercise.id) if step else link("rules", rule=rule.id)
        lessons.append(Tile(Message(f"tonight-topic-{rule.switch}"), to, rule.words, icon="learn"))
    manners = Tile(Message("tonight-manners"), link("learn", step="manners-ask-first"), icon="people")
    is_set = visit.house_rules() == rules
    return Page(
        [
            Heading(_TITLE, Message("tonight-set") if is_set else None, link("learn")),
            Section(Message("tonight-differs")) if lessons else Notice(Message("tonight-as-taught"), "good"),
            tiles([*lessons, manners, *([ready_tile()] if is_set else [])]),
            stack(
                Paragraph(Message("tonight-more"), quiet=True),
                row(
                    Link(Message("tonight-play"), link("play", view="menu"), primary=True)
                    if is_set
                    else None,
                    Link(Message("tonight-all-rules"), rules_link(rules)),
                ),
            ),
            earlier_rules(visit),
        ]
    )
