"""Following a tip, and finding a move that the coach accepts."""

import pytest

from trainer.course import Attempt, Exercise
from trainer.engine import TrainerError, legal_moves, read_game
from trainer.language import say

LEAD = {"trump": "H", "hands": ["6S 7D QC KS AD 8H", 6], "deck": "rest"}
COVER = {"trump": "H", "hands": ["JS QS 6H 7D 10C QC", 5], "deck": "rest", "attacker": 1, "table": "8S"}
GIFT = {"trump": "H", "hands": ["8D 8H JS QC KD", 6], "deck": "rest", "table": "8C", "taking": True}
PRESS = {"trump": "H", "hands": ["8D QC KH", "JC AS", "9D 10H QD 7C"], "table": "8S/10S"}
ENDING = {"trump": "H", "hands": ["6S AD", "9S 8D"]}
PILE = {"trump": "H", "hands": ["7H QD KS AS", 3], "deck": "+7 10H", "attacker": 1, "table": "6S/8S 6D/9D 6C"}


def start(ask, position, about=""):
    return Attempt.start(Exercise.of(ask, read_game(position), about))


def verdicts(attempt):
    return {str(move): attempt.answered(str(move)).verdict for move in legal_moves(attempt.game.position)}


@pytest.mark.parametrize(
    ("tip", "position", "right", "slip", "name"),
    [
        ("lead_low", LEAD, {"attack 6S", "attack 7D"}, "led_high", "Lead low"),
        ("save_trumps", COVER, {"beat 8S with JS", "beat 8S with QS"}, "wasted_trump", "Save your trumps"),
        ("throw_in_carefully", GIFT, {"attack 8D", "pass"}, "careless_throw", "Throw in with care"),
        ("press_short_hand", PRESS, {"attack 8D"}, "eased_off", "Press a short hand"),
        ("track_cards", ENDING, {"attack AD"}, "lost_track", "Keep track of the cards"),
    ],
)
def test_every_move_that_follows_a_tip_is_right(tip, position, right, slip, name):
    attempt = start("tip", position, tip)
    found = verdicts(attempt)
    assert {move for move, verdict in found.items() if verdict.tone == "right"} == right
    assert {verdict.slip for verdict in found.values() if verdict.tone == "wrong"} == {slip}
    assert say(attempt.hinted().hint.words).startswith(name)


def test_a_move_beside_the_point_of_a_tip_is_no_miss():
    taken = start("tip", COVER, "save_trumps").answered("take")
    assert (taken.verdict.tone, taken.misses, taken.done) == ("aside", 0, False)


@pytest.mark.parametrize(("about", "place"), [("lead_low", ("ask",)), ("lead_high", ("about",))])
def test_a_tip_is_asked_only_where_it_holds(about, place):
    with pytest.raises(TrainerError) as error:
        start("tip", ENDING, about)
    assert error.value.place == place


def test_only_a_clearly_worse_move_is_wrong():
    assert {move: verdict.tone for move, verdict in verdicts(start("best", PILE)).items()} == {
        "beat 6C with 7H": "right",
        "take": "wrong",
    }
    leads = start("best", LEAD)
    assert leads.answered("attack 6S").done
    assert leads.answered("attack 7D").done


def test_the_verdict_rests_on_what_the_learner_sees():
    hidden = ["10S 10C AD", "AH KC 9S"]
    games = [
        PILE | {"hands": ["7H QD KS AS", a], "deck": f"{b} 8C JS 6H JC 10H"}
        for a, b in (hidden, hidden[::-1])
    ]
    assert verdicts(start("best", games[0])) == verdicts(start("best", games[1]))


def test_in_an_endgame_the_hands_are_open_and_a_bad_move_is_refuted():
    attempt = start("best", ENDING)
    assert attempt.exercise.hands_shown == {0, 1}
    assert attempt.game.play(*attempt.answered("attack 6S").verdict.refutation).position.over
