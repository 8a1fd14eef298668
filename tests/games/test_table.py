from random import Random

import pytest
from pydantic import TypeAdapter

from tests.engine.samples import any_rules
from tests.games.solo import first_game, from_position
from tests.screens.playing import next_move
from trainer.engine import Game, Pass, legal_moves, read_cards, read_game, read_move
from trainer.games import Preferences, Table, track
from trainer.language import LANGS, say
from trainer.screens.game.gestures import scene_id
from trainer.strategy import Level

STORED = TypeAdapter(Table)


def at(level=Level.SIMPLE, **position):
    return from_position(read_game({"trump": "H", **position}), level, Random(0))


def after(match, *moves):
    for move in moves:
        match = match.played(read_move(move))
    return match


def said(match, lang="en"):
    return say(match.comment.words, lang, match.seat, cast=match.series.players)


def told(match):
    return [say(moment.words, "en", match.seat) for moment in match.news]


@pytest.mark.parametrize("seed", range(20))
def test_any_table_rests_only_where_the_learner_has_something_to_decide(seed):
    rng = Random(seed)
    rules = any_rules(rng)
    match = first_game(rng, rules=rules, seats=2 + seed % 5, level=Level.NOVICE)
    while not match.over:
        words = (match.comment.words, *(moment.words for moment in match.news))
        assert all(say(each, lang, 0) for each in words for lang in LANGS)
        if match.is_out(0):
            match = match.after("played_out", watched=True)
            continue
        early = match.game.position.turn != 0
        assert legal_moves(match.game.position, 0) not in ([], [Pass()])
        if rng.random() < 0.1:
            assert STORED.validate_json(STORED.dump_json(match.table)) == match.table
        match = match.after("waited") if early and rng.random() < 0.5 else match.played(next_move(match))
        assert match.news[-1].position == match.game.position
    assert all(said(match, lang) for lang in LANGS)


def test_a_forced_pass_plays_itself_and_says_so():
    match = after(at(hands=["6S KD", "8S 9D 7C"]), "attack 6S")
    assert told(match) == [
        "You lead the 6♠.",
        "Fox beats the 6♠ with the 8♠.",
        "You cannot throw in. All beaten: the cards go to the discard.",
        "Fox leads the 7♣.",
    ]
    assert said(match) == " ".join([*told(match)[-2:], "Beat the 7♣ or take."])


def test_a_forced_take_waits_for_the_learner():
    match = at(hands=["6S 7S", "9D"], attacker=1, table="8D")
    assert match.on_turn and match.game.moves == ()


def test_an_illegal_try_is_explained_and_changes_nothing():
    match = at(hands=["6S 9D", "7C"], attacker=1, table="8D")
    tried = after(match, "beat 8D with 6S")
    assert tried.table == match.table
    assert tried.comment.rule == "wrong_suit"
    assert said(tried) == "The 6♠ cannot beat the 8♦: it is neither a diamond nor a trump."
    assert tried.hinted().comment.tone == "hint"


def test_undo_goes_back_over_the_replies_and_the_forced_pass():
    start = at(hands=["6S KD", "8S 9D 7C"])
    moved = after(start, "attack 6S")
    assert moved.after("taken_back").game == start.game
    assert said(moved.after("taken_back")).startswith("Your move is undone.")
    assert after(moved.after("taken_back"), "attack 6S").game == moved.game
    assert start.after("taken_back") == start


def test_two_lines_of_one_length_are_different_decisions():
    start = at(hands=["6S 6C KD", "8S 8C 9D 7D"])
    one, other = after(start, "attack 6S"), after(start, "attack 6C")
    assert len(one.game.moves) == len(other.game.moves)
    assert scene_id(one.table, 0) != scene_id(other.table, 0)


def test_a_hint_gives_the_move_only_at_its_third_step_and_says_how_sure_it_is():
    ending, opening = at(hands=["6S AH", "7S"]), first_game(Random(1))
    assert "A♥" not in said(ending.hinted())
    assert not ending.hinted().comment.lit
    answer = ending.hinted().hinted().hinted()
    assert said(answer).startswith("Lead the A♥.")
    assert "Proven" in said(answer)
    assert answer.comment.lit == read_cards("AH")
    assert answer.hinted() == answer
    assert "estimate" in said(opening.hinted().hinted().hinted())


def test_a_learner_who_goes_out_early_may_watch_or_skip_to_the_end():
    match = after(at(hands=["6S", "7S 8D 9C", "10D JC"]), "attack 6S")
    assert match.is_out(0)
    assert "cannot be the durak" in said(match)
    watched, skipped = match.after("played_out", watched=True), match.after("played_out", watched=False)
    assert watched.game.position.over and skipped.game.position.over
    assert match.after("resigned") == match
    assert watched.news and not skipped.news
    assert said(skipped).startswith("You got out safely!")


def test_whoever_gives_up_is_the_durak_and_moves_no_more():
    match = at(hands=["6S AH", "7S"]).after("resigned")
    assert match.over and match.durak == 0 and not match.on_turn


def test_a_position_is_played_from_the_seat_on_turn_knowing_what_was_seen():
    match = at(hands=["6S 7C 8C", "9D 10D"], deck="rest", moves=["attack 6S", "take", "pass"])
    assert (match.game.moves, match.game.view(0).known[1]) == ((), read_cards("6S"))
    assert at(hands=["6S", "9D 7S"], table="6C").seat == 1


def test_the_deal_tells_who_deals_the_trump_who_goes_first_and_why():
    match = first_game(Random(3)).with_match(redeals=(2, 0))
    start = match.game.start
    lowest = min(card for hand in start.hands for card in hand if card.suit is start.trump)
    _, redeal, trump, first, *_ = match.news
    assert "Nobody was dealt a trump, twice running, so" in say(redeal.words)
    assert (trump.lit, first.lit) == ((start.face_up,), (lowest,))
    assert "the lowest trump" in said(match)


def test_when_the_whole_pack_is_dealt_the_dealer_shows_the_trump():
    match = first_game(Random(0), seats=6)
    (card,) = match.news[1].lit
    assert card in match.game.start.hands[match.series.dealer]
    assert card.suit is match.game.start.trump
    assert "dealer’s last card" in told(match)[1]


def test_at_rest_the_learner_is_told_what_led_up_to_the_last_move():
    took = at(hands=["6S 7D", "9S 10C JC"], attacker=1, table="AS").played(read_move("take"))
    assert say(took.comment.words, viewer=0).startswith("You pick up 1 card. Fox leads the 9♠.")


def test_the_tracker_knows_what_was_seen_and_nothing_else():
    hands = ["6S 7H +4", "8S 9H KD QD 7D 9D"]
    moves = ["attack 6S", "beat 6S with 8S", "pass", "attack 9H", "take", "pass"]
    game = read_game({"trump": "H", "hands": hands, "deck": "rest", "moves": moves})
    known = track(game.view(1))
    assert known.plain_gone == read_cards("6S 8S")
    assert known.held == {0: read_cards("9H")}
    assert set(read_cards("7H 9H")) <= set(known.trumps_out)
    assert not set(known.trumps_out) & set(game.position.hands[1])
    shuffled = Game.of(game.view(1).guess(Random(1)), shown=read_cards("9H"))
    assert shuffled.position != game.position
    assert track(shuffled.view(1)) == known


@pytest.mark.parametrize("kept", [None, [], "text", {"seats": 9}, {"pace": 0}])
def test_damaged_choices_give_way_to_the_usual_ones(kept):
    assert Preferences.read(kept) == Preferences()
