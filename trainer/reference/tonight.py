"""Five things to ask before the first deal, and where the course teaches each rule that may then differ."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from trainer.course import Step, find
from trainer.engine import Rules


class Question(NamedTuple):
    id: str
    cards: str  # a picture of what is meant
    russian: str  # as it is asked at the table
    sound: str
    answers: Mapping[str, Mapping[str, Any]]  # the switches of each; most tables give the first


QUESTIONS = (
    Question(
        "transfer",
        "8S 8D",
        "Подкидно́й или переводно́й?",
        "pat-kid-NOY EE-lee pi-ri-vad-NOY",
        {
            "no": {"variant": "podkidnoy", "transfer": False, "show_trump": False},
            "yes": {"variant": "perevodnoy", "transfer": True, "show_trump": False},
            "showing": {"variant": "perevodnoy", "transfer": True, "show_trump": True},
        },
    ),
    Question(
        "teams",
        "KS QS KH QH",
        "Па́ра на па́ру?",
        "PA-ra na PA-roo",
        {"no": {"teams": False}, "yes": {"teams": True}},
    ),
    Question(
        "waiting",
        "7S 7D 7C",
        "Подки́дываем без о́череди?",
        "pat-KEE-dy-va-yem biz O-chi-ri-dee",
        {
            "yes": {"no_waiting": True, "several_at_once": True},
            "no": {"no_waiting": False, "several_at_once": False},
        },
    ),
    Question(
        "five",
        "6S 6D 9C 9S JD",
        "Пе́рвый отбо́й — пять карт?",
        "PYER-vy ad-BOY pyat KART",
        {"yes": {"five_at_first": True}, "no": {"five_at_first": False}},
    ),
    Question(
        "lead",
        "6H",
        "Хо́дим под дурака́?",
        "HO-deem pad doo-ra-KA",
        {key: {"next_lead": key} for key in ("under_durak", "from_durak", "lowest_trump")},
    ),
)

_FIRST_STEPS = {
    "teams": "teams-partners",
    "no_waiting": "no-waiting-early",
    "show_trump": "showing-keep-it",
    "next_lead": "manners-under-the-durak",
    "five_at_first": "russian-table-house-first-bout",
    "several_at_once": "russian-table-house-several",
}


def table_of(answers: Mapping[str, str], pack: int) -> Rules:
    """What is not asked is as in the course."""
    rules = Rules(pack=pack)
    for question in QUESTIONS:
        rules = replace(rules, **question.answers[answers[question.id]])
    return rules


def step_on(switch: str) -> Step | None:
    return find(_FIRST_STEPS.get(switch, ""))
