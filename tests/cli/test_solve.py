import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from trainer.cli import main

CASES = yaml.safe_load((Path(__file__).parents[1] / "cases/endgames.yaml").read_text("utf-8"))
ENDING = {"trump": "C", "hands": ["7S 9D 9C JS", "7C KD"]}


def solve(questions, *options):
    return CliRunner().invoke(main, ["solve", "-", *options], input="\n".join(map(json.dumps, questions)))


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_known_endgames():
    result = solve([{key: case[key] for key in case if key != "values"} for case in CASES], "--json")
    assert result.exit_code == 0
    assert answers(result) == [{"moves": case["values"]} for case in CASES]


def test_moves_are_played_first():
    [answer] = answers(solve([ENDING | {"moves": ["attack JS"]}], "--json"))
    assert answer == {"moves": {"beat JS with 7C": "loss", "take": "loss"}}


def test_what_is_no_endgame_is_an_error_and_the_rest_are_answered():
    others = [{"deck": "AC"}, {"hands": ["6S", "7S", "8S"]}, {"hands": ["", "7S"]}, {"moves": ["take"]}]
    result = solve([*(ENDING | other for other in others), ENDING], "--json")
    *errors, last = answers(result)
    assert result.exit_code == 2 and last["moves"]["attack JS"] == "win"
    for error, cause in zip(
        errors, ["holds 1 card", "3 players", "is over", "Not allowed: take"], strict=True
    ):
        assert cause in error["error"]


def test_out_of_time_means_unknown():
    [answer] = answers(solve([ENDING], "--json", "--seconds", "0"))
    assert list(answer["moves"].values()) == ["unknown"] * 4


@pytest.mark.parametrize("seconds", ["-1", "601", "inf", "nan", "soon"])
def test_seconds_have_limits(seconds):
    result = solve([ENDING], "--seconds", seconds)
    assert result.exit_code == 2 and "--seconds" in result.stderr


@pytest.mark.parametrize(
    ("lang", "value", "line"),
    [
        ("en", "play J♠: wins", "  Hare leads the J♠. "),
        ("ru", "сыграть В♠: выигрыш", "  Заяц ходит с В♠. "),
    ],
)
def test_people_get_the_values_and_best_play_a_bout_to_a_line(lang, value, line):
    values, best_play = solve([ENDING], "--lang", lang).stdout.rsplit(":\n", 1)
    assert value in values
    assert best_play.startswith(line) and len(best_play.splitlines()) == 3
