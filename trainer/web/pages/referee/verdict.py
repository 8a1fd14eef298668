"""The verdict, its reason with the cards, the rule, and what other tables would say."""

import streamlit as st

from trainer.art import avatar_svg, cards_svg, suit_svg
from trainer.engine import Message, Pair, Rules, Who
from trainer.language import card_name
from trainer.reference import Term
from trainer.reference.referee import (
    DISPUTE,
    IMPOSSIBLE,
    Difference,
    Exhibit,
    Finding,
    Laid,
    Verdict,
    case_params,
    dispute_title,
)
from trainer.web import shell
from trainer.web.markup import anchor, image, text
from trainer.web.pages.referee.step import top_line
from trainer.web.shell import assets, kit


def show_verdict(rules: Rules, question: str, verdict: Verdict) -> None:
    finding = verdict.finding
    quarrel = f"<b>{text(dispute_title(verdict.heard['about']))}</b>" if question == DISPUTE else ""
    varies = f"<em>{text(Message('referee-differ'))} ↓</em>" * bool(verdict.differences)
    rule = f"<b>{assets.icon('rules')}{text(Message('referee-the-rule'))} →</b>{text(verdict.cited)}"
    st.html(
        f'<div class="dt-case">{top_line(rules, question, verdict.heard)}<div class="dt-judged">'
        f'<div class="dt-ruling dt-{_tone(finding)}" role="status">{quarrel}<h1>{_answer(finding)}</h1>'
        f"<p>{text(finding.why)}</p>{varies}</div>{_exhibit(verdict.exhibit, finding.seat)}"
        f"{anchor(shell.link('rules', rule=finding.topic), rule, 'dt-cited')}</div></div>"
    )
    if verdict.differences:
        kit.section(Message("referee-differ"))
        st.html(f'<div class="dt-outcomes">{"".join(map(_difference, verdict.differences))}</div>')
    if verdict.customs:
        kit.section(Message("referee-customs"))
        st.html(f'<div class="dt-outcomes">{"".join(map(_custom, verdict.customs))}</div>')
    variant = Message(f"variant-{verdict.rules.variant}")
    basis = Message("referee-judged-by", variant=variant, count=len(verdict.rules.house_rules))
    kit.text((basis, "" if verdict.differences else Message("referee-agree")), quiet=True)
    again = Message("referee-again"), shell.link("referee")
    kit.links([again, (Message("referee-change-rules"), shell.link("rules"))], primary=True)
    params = case_params(rules, question, verdict.heard)
    kit.link_box(shell.share_link("referee", **params), Message("referee-link"))


def _tone(finding: Finding) -> str:
    if finding.answer == IMPOSSIBLE:
        return "odd"
    return {True: "yes", False: "no", None: "plain"}[finding.allowed]


def _answer(finding: Finding) -> str:
    sign = {"yes": "✓", "no": "✕", "odd": "!", "plain": assets.icon("referee")}[_tone(finding)]
    return f'<i aria-hidden="true">{sign}</i><span>{text(finding.answer)}</span>'


def _exhibit(exhibit: Exhibit, named: int | None) -> str:
    seats = "".join(
        f'<li class="{"dt-named" * (seat == named)}">{image(avatar_svg(seat))}'
        f"<b>{text(Message('seat-label', seat=Who(seat)))}</b>{'<br>'.join(map(text, notes))}</li>"
        for seat, notes in exhibit.seats.items()
    )
    notes = [text(note) for note in exhibit.notes]
    if exhibit.trump:
        sign = image(suit_svg(exhibit.trump, shell.settings().style))
        notes.insert(0, sign + text(Message("table-trump-is", suit=exhibit.trump)))
    parts = {
        "dt-sitters": seats,
        "dt-piles": "".join(map(_pile, exhibit.piles)),
        "dt-facts": "".join(f"<li>{note}</li>" for note in notes),
    }
    shown = "".join(f'<ul class="{kind}">{items}</ul>' for kind, items in parts.items() if items)
    return f'<div class="dt-baize dt-exhibit">{shown}</div>' if shown else ""


def _pile(laid: Laid) -> str:
    named = [card for item in laid.cards for card in (item if isinstance(item, Pair) else [item]) if card]
    spoken = ", ".join(card_name(card, shell.lang()) for card in named)
    picture = cards_svg(laid.cards, shell.settings().style, fan=laid.fan)
    return f"<li>{image(picture, spoken)}{text(laid.caption)}</li>"


def _difference(difference: Difference) -> str:
    finding, conditions = difference.finding, difference.conditions
    lead = Message("referee-if" if len(conditions) == 1 else "referee-if-any")
    listed = "".join(f"<li>{text(condition)}</li>" for condition in conditions)
    why = f"<p>{text(finding.why)}</p>" if finding.allowed is None else ""  # a move's reason is the rule
    return (
        f'<div class="dt-{_tone(finding)}"><small>{text(lead)}</small><ul>{listed}</ul>'
        f"<h3>{_answer(finding)}</h3>{why}</div>"
    )


def _custom(term: Term) -> str:
    name = term.unstressed if shell.lang() == "ru" else term.english
    return (
        f"<div><h3>{text(name.capitalize())}</h3><p>{text(term.meaning)}</p>"
        f"<small>{text(Message('referee-not-modelled'))}</small></div>"
    )
