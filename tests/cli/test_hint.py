import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from trainer.cli import main
from trainer.strategy import Level

COVER = {"trump": "H", "hands": [5, "6H 9S 10D JC QD KC"], "table": "7S", "deck": "+20 AH"}


def hint(questions, *options):
    return CliRunner().invoke(main, ["hint", "-", *options], input="\n".join(map(json.dumps, questions)))


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_hint_has_its_move_tip_and_text():
    [answer] = answers(hint([COVER], "--json"))
    assert (answer["move"], answer["tip"], answer["proven"]) == ("beat 7S with 9S", "save_trumps", False)
    assert "with the 9♠. You keep the 6♥, your only trump." in answer["text"]


def test_no_tip_is_null():
    [answer] = answers(hint([COVER | {"hands": [5, "8D 9C"]}], "--json"))
    assert (answer["move"], answer["tip"]) == ("take", None)


@pytest.mark.parametrize("level", Level)
def test_hidden_cards_change_nothing(level):
    hand, options = "6S 7D 7C JS QH AD", ("--json", "--level", level.value, "--seed", "5")
    one = {"trump": "H", "hands": [hand, "8S 9D KC"], "deck": "6H 7H 8H AH"}
    other = {"trump": "H", "hands": [hand, "6H 7H 8H"], "deck": "KC 8S 9D AH"}
    first, second = answers(hint([one, other], *options))
    assert first == second and first["move"].startswith("attack")


def test_cards_seen_picked_up_are_known():
    """The last trump was seen going to Bear, so Fox cannot beat the ace."""
    start = {"trump": "H", "hands": ["6S AD 7C", "6H 8S 9C", "8D 9D 10S"], "attacker": 1}
    seen = start | {"moves": ["attack 6H", "take", "pass", "pass"]}
    unseen = {"trump": "H", "hands": ["6S AD 7C", "8S 9C", "6H 8D 9D 10S"]}
    knowing, guessing = answers(hint([seen, unseen], "--json", "--level", "counter"))
    assert (knowing["move"], knowing["tip"]) == ("attack AD", "track_cards")
    assert (guessing["move"], guessing["tip"]) == ("attack 6S", None)


def test_a_finished_game_is_an_error_and_the_rest_are_answered():
    result = hint([{"trump": "H", "hands": ["", "7S"]}, COVER], "--json")
    over, answer = answers(result)
    assert result.exit_code == 2 and "over" in over["error"] and answer["move"]


def test_people_get_three_steps_in_their_language():
    lines = hint([COVER], "--lang", "ru").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["Совет", "Берегите", "Посмотрите", "Побейте"]


def test_another_process_gives_the_same_answer_without_streamlit():
    script = "import sys; from trainer.cli import main; sys.modules['streamlit'] = None; main()"
    question, options = (
        {"trump": "H", "hands": ["7S 8D 8C JS QH AD", 6], "deck": 8},
        ["--json", "--seed", "3"],
    )
    command = [sys.executable, "-c", script, "hint", "-", *options]
    other = subprocess.run(command, input=json.dumps(question), capture_output=True, text=True, check=True)
    assert other.stdout == hint([question], *options).stdout
