"""The rules page. tests/browser/test_rules.py shows that it scrolls to the places that are named here."""

import json

import pytest

from tests.screens.user import words_of
from trainer.course import SKILLS


def places(user):
    return {each["attributes"]["id"]: each for each in user.blocks("Box") if "id" in each["attributes"]}


def starts(user):
    return [id for id, each in places(user).items() if "data-start" in each["attributes"]]


def test_the_rules_follow_the_house_rules_which_are_kept(visit):
    user = visit("rules").choose("variant", "prostoy").reload()
    said = words_of(places(user)["rule-throwers"]).split()
    assert " ".join(said).startswith("Only the attacker may throw in more cards. rulebook")
    assert "2 rules differ" in user.choose("switch-pack", 24).choose("switch-throw_in", "all").text
    assert "differ" not in words_of(user.press("rules-reset").page["blocks"][2])


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_page_is_light_and_each_of_its_links_leads_somewhere(visit, lang):
    user = visit("rules", lang=lang)
    assert len(json.dumps(user.page, ensure_ascii=False, separators=(",", ":"))) < 100_000
    links = dict(user.links)
    jumps = {link[1:] for link in links if link.startswith("#")}
    assert jumps == {id for id, each in places(user).items() if each["tag"] == "section"}
    assert {"paper?topic=rules", "referee", "referee?ask=beat"} <= links.keys()
    lessons = [link for link in links if link.startswith("learn?step=")]
    assert lessons and all(user.open(link).blocks("Table") for link in lessons)


def test_a_wrong_answer_links_to_its_rule(visit):
    user = visit("learn?step=russian-table-latin-letters")
    user.table.pick(["JS"])
    user.open(user.table.scene["verdict"]["link"]["url"])
    assert starts(user)[0] == "rule-cover"


@pytest.mark.parametrize(
    ("topic", "heading"), [("transfer", "Transfer"), ("wasted_trump", "Save your trumps")]
)
def test_a_link_opens_at_a_chapter_or_a_tip(visit, topic, heading):
    user = visit(f"rules?rule={topic}")
    assert words_of(places(user)[starts(user)[0]]).startswith(heading)


def test_every_skill_has_a_place_and_a_damaged_link_gets_help(visit):
    user = visit("rules")
    assert starts(user) == []
    for skill in SKILLS:
        assert starts(user.open(f"rules?rule={skill}")), skill
    assert "This link does not open" in user.open("rules?rule=nonsense").text
