"""One question, with its answers as links."""

from collections.abc import Mapping

from trainer.art import Style, avatar_svg, cards_svg, suit_svg
from trainer.engine import Card, Message, Rules, Suit, Who, pack
from trainer.reference.referee import DISPUTE, InterviewOption, InterviewStep, case_params
from trainer.screens.blocks import Box, CardFace, Icon, Image
from trainer.screens.layout import box
from trainer.screens.page import Page
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def step_page(visit: Visit, rules: Rules, question: str, step: InterviewStep) -> Page:
    def answer(option: InterviewOption) -> Box:
        to = link("referee", **case_params(rules, question, {**step.answers, step.name: option.key}))
        if isinstance(card := option.face, Card):
            place = f"--suit:{card.suit.value};--rank:{card.rank - pack(rules.pack)[0].rank + 1}"
            return box("a", CardFace(card), href=to, aria_label=option.words, style=place)
        worded = "dt-case-worded" if option.face is None and not option.key.isdigit() else ""
        return box(f"a.dt-case-answer.{worded}", _picture(option, visit.style), option.words, href=to)

    # The pack's grid has a place for each card, and none for words.
    above = [option for option in step.options if step.layout == "pack" and option.face is None]
    grid = box("div", *(answer(each) for each in step.options if each not in above), data_layout=step.layout)
    prompt, _, hint = visit.say(step.prompt).partition("\n")
    face = None if step.seat is None else Image(avatar_svg(step.seat))
    asked = box(".dt-case-prompt", face, box("div", box("h1", prompt), box("p", hint)))
    options = box(".dt-case-felt.dt-case-answers", *map(answer, above), grid)
    return Page([box(".dt-case", top_line(rules, question, step.answers), asked, options)])


def top_line(rules: Rules, question: str, answers: Mapping[str, str]) -> Box:
    """The header: a Back link, the question's name, and a link to start again."""
    back = link("referee")
    if answers and question != DISPUTE:
        back = link("referee", **case_params(rules, question, dict(list(answers.items())[:-1])))
    return box(
        ".dt-case-top",
        box("a", Icon("back"), href=back, aria_label=Message("shell-back")),
        box("b", Message("shell-route-referee" if question == DISPUTE else f"referee-question-{question}")),
        box("a", Message("referee-again"), href=link("referee")),
    )


def _picture(option: InterviewOption, style: Style) -> Image | None:
    match option.face:
        case Suit() as suit:
            return Image(suit_svg(suit, style))
        case Who(seat):
            return Image(avatar_svg(seat))
        case tuple(cards) if not isinstance(cards, Card):
            return Image(cards_svg(cards, style, fan=True))
    return None
