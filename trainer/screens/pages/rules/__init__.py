"""/rules: the whole game on one page. `?rule=ID` opens it at a skill, a slip or a single rule."""

from trainer.engine import Message
from trainer.reference import rulebook, skill_of
from trainer.screens.blocks import Heading, Link
from trainer.screens.events import Event
from trainer.screens.house_rules import own_rules_after, rules_editor
from trainer.screens.layout import box, row
from trainer.screens.page import BadLink, Page
from trainer.screens.pages.referee.menu import invitation
from trainer.screens.pages.rules import appendix, chapters
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def screen(visit: Visit, event: Event | None) -> Page:
    topic = visit.params.get("rule", "")
    if topic and skill_of(topic) is None:
        raise BadLink(Message("rules-no-such-rule"))
    rules = own_rules_after(visit, event)
    sections = rulebook(rules)
    titles = {section.skill: section.title for section in sections} | appendix.TITLES
    jumps = (box("a", title, href=f"#on-{id}") for id, title in titles.items())
    return Page(
        [
            Heading(Message("rules-title"), Message("rules-about")),
            invitation(),
            rules_editor(rules),
            box("nav.dt-contents", *jumps, aria_label=Message("rules-contents")),
            *(chapters.chapter(section, topic) for section in sections),
            chapters.legend(),
            appendix.tips(topic),
            appendix.glossary(topic, visit.lang),
            row(Link(Message("rules-print"), link("paper", topic="rules"))),
        ]
    )
