"""Each question's right answers, stated independently of the engine."""

import pytest

from trainer.course import Attempt, read_exercise
from trainer.course.drills import first_answers
from trainer.engine import TrainerError
from trainer.language import say

THREE = {"hands": ["6D 7D 8D 9D 10D", "6C 7C 8C 9C 10C", "JD QD KD AD JC"], "deck": "KS AH", "table": "6S/7S"}
TAKING = THREE | {"table": "6S/7S 7H", "taking": True}
WATCHED = ["attack 6H", "beat 6H with 7H", "pass", "attack 8H", "take", "pass"]


def exercise(ask, about="", **position):
    return read_exercise({"ask": ask, "about": about, "seat": 0, "position": {"trump": "H", **position}})


def defending(ask, hand, table, others=("+5",), about="", **more):
    return exercise(ask, about, hands=[hand, *others], table=table, attacker=len(others), **more)


def right_answers(asked):
    return {
        answer
        for answer in first_answers(asked)
        if Attempt.start(asked).answered(answer).verdict.tone == "right"
    }


@pytest.mark.parametrize(
    ("asked", "answers"),
    [
        (defending("defend", "9S 7S AD 6H", "8S"), {"beat 8S with 9S", "beat 8S with 6H"}),
        (defending("defend", "7S AD", "8S"), {"take"}),
        (defending("defend", "9S 6H", "8S 8D"), {"beat 8S with 9S", "beat 8D with 6H"}),
        (defending("defend", "7S 6H", "8S 8D"), {"take"}),
        (defending("cheapest", "9S AS 6H", "8S"), {"beat 8S with 9S"}),
        (defending("cheapest", "6H 7H AH", "8S 8D"), {f"beat 8{s} with {r}H" for s in "SD" for r in "67"}),
        (defending("can-beat", "7S 6H", "8S 8D"), {"no"}),
        (defending("transfer", "8D 8H 9S", "8S", rules="perevodnoy"), {"transfer 8D", "transfer 8H"}),
        (
            defending("transfer", "8D 9S", "8S", others=["6C"], rules="perevodnoy"),
            {"beat 8S with 9S", "take"},
        ),
        (defending("legal", "9D", "8S", about="beat 8S with 9D"), {"no"}),
        (
            defending("illegal", "9D 9S", "8S", about="take; beat 8S with 9D; beat 8S with 9S"),
            {"beat 8S with 9D"},
        ),
        (defending("take", "9S", "8S"), {"take"}),
        (defending("who-receives", "8D", "8S", others=["", "+4", "+3"], rules="perevodnoy"), {"seat-2"}),
        (exercise("throw-in", hands=["6D 8C 9C", "+3"], table="6S/8S"), {"attack 6D", "attack 8C"}),
        (exercise("throw-in", hands=["6D 8C 9C", ""], table="6S/8S"), {"pass"}),
        (exercise("how-many-more", hands=["6D", "+3"], table="6S/8S"), {"3"}),
        (exercise("how-many-more", hands=["6D", "+9"], table="6S/8S"), {"5"}),
        (exercise("who-starts", hands=["8H 6S", "7H AH", "6D"], deck="6H"), {"seat-1"}),
        (exercise("who-starts", hands=["6S", "7S"], deck="6H"), {"redeal"}),
        (exercise("who-defends", hands=["6S", "", "7S"]), {"seat-2"}),
        (exercise("who-throws", **THREE), {"seat-2"}),
        (exercise("who-throws", **THREE, rules="prostoy"), {"nobody"}),
        (exercise("who-throws", **THREE, passed=[0]), {"nobody"}),
        (exercise("who-leads-next", **THREE), {"seat-1"}),
        (exercise("who-leads-next", **TAKING), {"seat-2"}),
        (exercise("who-draws-first", **THREE), {"seat-0"}),
        (exercise("who-gets-trump", **THREE), {"seat-1"}),
        (exercise("who-gets-trump", **TAKING), {"seat-2"}),
        (exercise("who-gets-trump", **THREE, rules={"defender_draws_last": True}), {"seat-2"}),
        (exercise("how-many-drawn", **THREE), {"1"}),
        (exercise("how-many-taken", **TAKING), {"3"}),
        (exercise("who-loses", hands=["", "", "9D"], table="6S/7S"), {"seat-2"}),
        (exercise("who-loses", hands=["", ""], table="6S/7S"), {"draw"}),
        (exercise("who-loses", hands=["", "9D"], table="6S/7S", deck="AH"), {"on"}),
        (exercise("who-deals", hands=["", "9D", ""]), {"seat-1"}),
        (exercise("who-deals-in-elimination", hands=["", "9D", ""]), {"seat-2"}),
        (exercise("trump-suit", hands=["6S", "7S"], deck="9D 8H"), {"H"}),
        (read_exercise({"ask": "strongest", "cards": "AS 6H 10S", "trump": "H"}), {"6H"}),
        (read_exercise({"ask": "named", "about": "дама пик", "cards": "QS QH KS"}), {"QS"}),
    ],
    ids=lambda value: getattr(value, "ask", ""),
)
def test_every_right_answer_is_accepted_and_no_other(asked, answers):
    assert right_answers(asked) == answers


@pytest.mark.parametrize(
    ("asked", "cards"),
    [
        (defending("covers", "9S 7S AD 6H", "8S"), "6H 9S"),
        (defending("covers", "AS 7H", "8H"), ""),
        (defending("transfers", "8D 8H 9S", "8S", rules="perevodnoy"), "8H 8D"),
        (exercise("throw-ins", hands=["6D 8C 9C", "+3"], table="6S/8S"), "6D 8C"),
        (exercise("trumps", hands=["6H 6D AH", "7S"]), "6H AH"),
        (exercise("unbeatable", hands=["AS KD QH", "AD 6C"]), "QH AS"),
        (exercise("unbeatable", hands=["6S AS 7H", "6C"]), "6S 7H AS"),
        (exercise("their-hand", "7H 6C 6H", hands=["6H 9C", "7H 8H 6C"], moves=WATCHED), "6C"),
        (exercise("trumps-left", hands=["6H 9H 10H JH QH KH", "7H 8H AH"], moves=WATCHED), "AH"),
        (read_exercise({"ask": "in-pack", "cards": "2S 5H 6H AS"}), "6H AS"),
        (read_exercise({"ask": "of-suit", "about": "бубны", "cards": "6H 6D AD"}), "6D AD"),
        (read_exercise({"ask": "order", "cards": "AS 6H 10S JS", "trump": "H"}), "10S JS AS 6H"),
    ],
    ids=lambda value: getattr(value, "ask", ""),
)
def test_the_cards_to_pick_or_order(asked, cards):
    attempt = Attempt.start(asked)
    assert attempt.solution == cards
    assert attempt.answered(cards).done
    assert all(sorted(answer.split()) == sorted(cards.split()) for answer in right_answers(asked))


@pytest.mark.parametrize(
    ("asked", "answer", "slip", "named"),
    [
        (defending("defend", "9S 9D", "8S"), "beat 8S with 9D", "wrong_suit", "9♦ 8♠"),
        (defending("defend", "6H 9D", "8S"), "take", "missed_trump", "6♥ 8♠"),
        (defending("defend", "9S 6H", "8S 8D"), "beat 8S with 6H", "cover_order", "6♥ 8♠ 8♦"),
        (defending("defend", "7S 6H", "8S 8D"), "beat 8S with 6H", "hopeless_defence", "6♥ 8♠ 8♦"),
        (defending("cheapest", "AS 6H", "8S"), "beat 8S with 6H", "wasted_trump", "6♥ A♠"),
        (defending("cheapest", "AS 9S", "8S"), "beat 8S with AS", "dear_cover", "9♠ A♠"),
        (exercise("throw-in", hands=["8C", "+3"], table="6S/8S"), "pass", "missed_cover_rank", "8♣ 8♠"),
        (read_exercise({"ask": "order", "cards": "10S JS"}), "JS 10S", "rank_order", "J♠ 10♠"),
    ],
)
def test_a_wrong_try_names_its_misconception_and_these_very_cards(asked, answer, slip, named):
    verdict = Attempt.start(asked).answered(answer).verdict
    assert (verdict.tone, verdict.slip) == ("wrong", slip)
    assert all(card in say(verdict.why) for card in named.split())


def test_a_legal_move_that_was_not_asked_for_is_no_miss():
    tried = Attempt.start(defending("defend", "8D 9S", "8S", rules="perevodnoy")).answered("transfer 8D")
    assert (tried.verdict.tone, tried.misses, tried.done) == ("aside", 0, False)


def test_a_hint_spoils_a_clean_run_for_good():
    attempt = Attempt.start(defending("defend", "9S", "8S"))
    assert [each.answered("beat 8S with 9S").clean for each in (attempt, attempt.hinted())] == [True, False]


def test_a_defence_is_done_only_when_every_card_is_beaten():
    half = Attempt.start(defending("defend", "9S 6H", "8S 8D")).answered("beat 8S with 9S")
    assert not half.done and half.answered("beat 8D with 6H").done


def test_an_order_needs_every_card():
    tried = Attempt.start(read_exercise({"ask": "order", "cards": "6S 7S 8S"})).answered("6S 7S")
    assert (tried.verdict.tone, tried.done) == ("aside", False)


def test_a_bout_is_played_against_replies_and_comes_back_from_its_log():
    asked = exercise("bout", hands=["6S 8D KC", "8S 9D 7C"])
    attempt = Attempt.start(asked).answered("attack 6S").answered("attack KC").hinted().answered("attack 8D")
    assert str(attempt.game.position.table) == "(6S/8S, 8D/9D)"
    assert (attempt.misses, attempt.hint_step, attempt.clean, attempt.done) == (1, 0, False, False)
    assert Attempt.replay(asked, attempt.log) == attempt
    assert attempt.answered("pass").done


def test_the_tip_is_named_only_when_a_trump_is_among_the_covers():
    ideas = [
        say(Attempt.start(defending("cheapest", hand, "8S")).hinted().hint.words)
        for hand in ("9S 6H", "9S AS")
    ]
    assert ["Tip" in idea for idea in ideas] == [True, False]


@pytest.mark.parametrize("answer", ["seat-9", "", "6S"])
def test_text_that_is_no_answer_is_our_own_error(answer):
    with pytest.raises(TrainerError):
        Attempt.start(exercise("who-leads-next", **THREE)).answered(answer)


@pytest.mark.parametrize("rules", [{"throw_in": "nobody"}, {"add_after_take": False}])
def test_nobody_may_throw_in_where_the_rules_forbid_it(rules):
    position = {"rules": rules, "trump": "D", "hands": ["7S", "6C 9C", "7C"], "table": "7H", "taking": True}
    attempt = Attempt.start(exercise("who-throws", **position)).answered("nobody")
    assert attempt.solved and "nobody throws in" in say(attempt.verdict.why)
