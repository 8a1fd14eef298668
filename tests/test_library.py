import doctest
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import trainer

MANUAL = Path(__file__).parents[1] / "docs/library.md"
ENDING = {"trump": "H", "hands": ["6S", "7S"]}


@pytest.mark.parametrize("page", ["library.md", "coach.md", "referee.md"])
def test_the_examples_in_the_manual_run(page):
    failed, tried = doctest.testfile(str(MANUAL.with_name(page)), module_relative=False, encoding="utf-8")
    assert tried > 5
    assert not failed


def test_the_public_names_are_the_documented_ones():
    rows = [line.split("|")[1] for line in MANUAL.read_text("utf-8").splitlines() if line.startswith("| `")]
    assert sorted(re.findall(r"`(\w+)", "".join(rows))) == sorted(trainer.__all__)


def test_a_notebook_gets_a_picture():
    picture = trainer.draw(trainer.deal(seed=0), lang="ru")
    assert ElementTree.fromstring(picture._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: trainer.read_position("trump: H\nhands: [6S, 6S]"), "Line 2: The 6♠ appears twice."),
        (lambda: trainer.deal(rules="perevodnoi"), "Did you mean “perevodnoy”"),
        (lambda: trainer.deal(players=7), "not 7"),
        (lambda: trainer.solve(trainer.deal(seed=0)), "deck"),
        (lambda: trainer.draw(trainer.read_position(ENDING), seat=2), "no seat 2"),
        (lambda: trainer.explain(trainer.read_position(ENDING), "take", lang="de"), "en, ru"),
    ],
)
def test_bad_input_raises_our_own_error_in_plain_english(call, said):
    with pytest.raises(trainer.TrainerError, match=said):
        call()
