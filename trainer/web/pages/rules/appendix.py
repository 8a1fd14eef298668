"""After the rules: the tips and the glossary."""

from trainer.course import PLAY_SKILLS, skill_name
from trainer.engine import Message
from trainer.language.advice import tip_name
from trainer.reference import GLOSSARY, Term, skill_of
from trainer.strategy import Tip
from trainer.web import shell
from trainer.web.markup import text
from trainer.web.pages.rules.chapters import frame, lesson_link

TITLES = {"tips": Message("rules-tips"), "table_talk": Message("rules-glossary")}


def tips(topic: str) -> str:
    names = {tip.value: tip_name(tip) for tip in Tip}
    lit = skill_of(topic)
    cards = "".join(
        f'<li id="on-{skill}" class="{"dt-lit" * (skill == lit)}" tabindex="-1">'
        f"<header><h3>{text(names.get(skill, skill_name(skill)))}</h3>{lesson_link(skill)}</header>"
        f"{text(Message(f'rules-tip-{skill}'))}<p>{text(Message(f'rules-holds-{skill}'))}</p></li>"
        for skill in PLAY_SKILLS
    )
    body = f'<p>{text(Message("rules-tips-about"))}</p><ul class="dt-tips">{cards}</ul>'
    return frame("tips", TITLES["tips"], body, lit=False)


def glossary(topic: str) -> str:
    body = f"<p>{text(Message('rules-glossary-about'))}</p>" + "".join(
        f"<h3>{text(Message(f'glossary-group-{group}'))}</h3><dl>{''.join(map(_term, terms))}</dl>"
        for group, terms in GLOSSARY.items()
    )
    return frame("table_talk", TITLES["table_talk"], body, topic == "table_talk", lesson_link("table_talk"))


def _term(term: Term) -> str:
    sound = "" if shell.lang() == "ru" else f" <i>{text(term.sound)}</i>"
    return (
        f'<div><dt><b lang="ru">{text(term.russian)}</b>{sound}</dt>'
        f'<dd><b lang="en">{text(term.english)}</b> {text(term.meaning)}</dd></div>'
    )
