"""The referee's answer, its reason with the cards, the rule, and what other tables would say."""

from trainer.art import avatar_svg, cards_svg, suit_svg
from trainer.engine import Message, Pair, Rules, Who
from trainer.language import Lang, card_name, say
from trainer.reference import GlossaryEntry
from trainer.reference.referee import (
    DISPUTE,
    IMPOSSIBLE,
    Decision,
    Difference,
    Finding,
    ShownCards,
    case_params,
    dispute_title,
)
from trainer.screens.blocks import Box, Content, Copyable, Icon, Image, Link, Paragraph, Section
from trainer.screens.house_rules import rules_link
from trainer.screens.layout import box, row
from trainer.screens.page import Page
from trainer.screens.pages.referee.step import top_line
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def decision_page(visit: Visit, rules: Rules, question: str, decision: Decision) -> Page:
    finding, differ = decision.finding, Message("referee-differ")
    ruling = box(
        ".dt-ruling",
        box("b", dispute_title(decision.answers["about"])) if question == DISPUTE else None,
        _answer("h1", finding),
        box("p", finding.why),
        box("em", (differ, "↓")) if decision.differences else None,
        role="status",
        data_tone=_tone(finding),
    )
    rule = box("b", Icon("rules"), (Message("referee-the-rule"), "→"))
    own = decision.rules == visit.house_rules()
    to_rule = link("rules", rule=finding.topic) if own else rules_link(decision.rules, finding.topic)
    cited = box("a.dt-cited", rule, decision.cited, href=to_rule) if decision.cited else None
    judged = box(".dt-judged", ruling, _exhibit(visit, decision), cited)
    blocks: list[Content] = [box(".dt-case", top_line(rules, question, decision.answers), judged)]
    if decision.differences:
        blocks += Section(differ), box(".dt-outcomes", *map(_difference, decision.differences))
    if decision.customs:
        customs = (_custom(term, visit.lang) for term in decision.customs)
        blocks += Section(Message("referee-customs")), box(".dt-outcomes", *customs)
    variant = Message(f"variant-{decision.rules.variant}")
    basis = Message("referee-judged-by", variant=variant, count=len(decision.rules.house_rules))
    again = Link(Message("referee-again"), link("referee"), primary=True)
    shared = visit.share_link("referee", **case_params(rules, question, decision.answers))
    return Page(
        [
            *blocks,
            Paragraph((basis, Message("referee-agree") if decision.everywhere else ""), quiet=True),
            row(again, Link(Message("referee-change-rules"), link("rules"))),
            Copyable(shared, Message("referee-link")),
        ]
    )


def _tone(finding: Finding) -> str:
    if finding.answer == IMPOSSIBLE:
        return "odd"
    return {True: "yes", False: "no", None: "plain"}[finding.allowed]


def _answer(tag: str, finding: Finding) -> Box:
    sign = {"yes": "✓", "no": "✕", "odd": "!"}.get(_tone(finding)) or Icon("referee")
    return box(tag, box("i", sign, aria_hidden="true"), box("span", finding.answer))


def _exhibit(visit: Visit, decision: Decision) -> Box | None:
    exhibit = decision.exhibit
    seats = [
        box(
            "li.dt-exhibit-named" if seat == decision.finding.seat else "li",
            Image(avatar_svg(seat)),
            box("b", Message("seat-label", seat=Who(seat))),
            *(box("span", note) for note in notes),
        )
        for seat, notes in exhibit.seats.items()
    ]
    facts = [box("li", note) for note in exhibit.notes]
    if suit := exhibit.trump:
        facts.insert(0, box("li", Image(suit_svg(suit, visit.style)), Message("table-trump-is", suit=suit)))
    parts = {"seats": seats, "piles": [_pile(visit, laid) for laid in exhibit.piles], "facts": facts}
    shown = [
        box(f"ul.dt-exhibit-{kind}", *items, data_count=str(len(items)))
        for kind, items in parts.items()
        if items
    ]
    return box(".dt-case-felt.dt-exhibit", *shown) if shown else None


def _pile(visit: Visit, laid: ShownCards) -> Box:
    named = [card for item in laid.cards for card in (item if isinstance(item, Pair) else [item]) if card]
    spoken = ", ".join(card_name(card, visit.lang) for card in named)
    return box("li", Image(cards_svg(laid.cards, visit.style, fan=laid.fan), spoken), laid.caption)


def _difference(difference: Difference) -> Box:
    finding, conditions = difference.finding, difference.conditions
    return box(
        "div",
        box("small", Message("referee-if" if len(conditions) == 1 else "referee-if-any")),
        box("ul", *(box("li", condition) for condition in conditions)),
        _answer("h3", finding),
        box("p", finding.why)
        if finding.allowed is None
        else None,  # for a move, the reason would repeat the rule
        data_tone=_tone(finding),
    )


def _custom(term: GlossaryEntry, lang: Lang) -> Box:
    name = say(term.name, lang).capitalize()
    return box(
        "div",
        box("h3", name),
        box("p", term.meaning),
        box("small", term.other_reading) if term.other_reading else None,
    )
