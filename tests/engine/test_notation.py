import contextlib
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.engine import (
    IllegalMove,
    Impossible,
    Rules,
    TrainerError,
    Unreadable,
    read_cards,
    read_game,
    read_link,
    read_move,
    read_moves,
    read_position,
    read_rules,
    write_cards,
    write_position,
)
from trainer.engine.notation.positions import GAME_KEYS


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("6s, 10H  qd;Ac", "6S 10H QD AC"),
        (["6S", "7d 8c"], "6S 7D 8C"),
        ("6♠ ♥7 8 ♦ ♣ 9", "6S 7H 8D 9C"),
        ("6♤7♡8♢9♧", "6S 7H 8D 9C"),
        ("♠️K ❤️10 Q♦️", "KS 10H QD"),
        ("Вп Дч Кб Тт 6к кк", "JS QH KD AC 6C KC"),
        ("дама пик, туз червей, 7 треф, валет бубен", "QS AH 7C JD"),
        ("Шестёрка бубей король крести пиковая дама", "6D KC QS"),
        ("queen of spades 10 of hearts Six of Clubs", "QS 10H 6C"),
        ("КS АH ВD Bп Kч Aб 7С", "KS AH JD JS KH AD 7C"),
        ("TS Tп ТS Т♠", "10S AS AS AS"),
        ("\ufeff6S\u00a07S\u200b", "6S 7S"),
        ("", ""),
        ("H10 sa, D7 CK ST SТ", "10H AS 7D KC 10S AS"),
        ("[6S, 9S]", "6S 9S"),
        ("('6S', \"H9\")", "6S 9H"),
        ("[]", ""),
        ("король вини, 7 виней, винновая дама", "KS 7S QS"),
        ("королева пик, короля пик, королём треф", "QS KS KC"),
    ],
)
def test_cards_as_people_type_them(typed, cards):
    assert write_cards(read_cards(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Attack 6d 6s", "attack 6S 6D"),
        ("throw in 7♣", "attack 7C"),
        ("хожу с дамы пик", "attack QS"),
        ("подкидываю 7с", "attack 7C"),
        ("бью шестёрку пик восьмёркой пик", "beat 6S with 8S"),
        ("бью тузом пик даму пик", "beat QS with AS"),
        ("крою пиковой десяткой пиковую шестёрку", "beat 6S with 10S"),
        ("cover ♠6 with ♠8", "beat 6S with 8S"),
        ("крою 6п/Тп", "beat 6S with AS"),
        ("перевожу 6б", "transfer 6D"),
        ("Беру!", "take"),
        ("бито", "pass"),
    ],
)
def test_moves_as_people_type_them(typed, move):
    assert str(read_move(typed)) == move


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ч10", ["10H"]),
        ("H1O", ["10H"]),
        ("10 H", ["10H"]),
        ("5-D", ["5D"]),
        ("2CC", ["2C"]),
        ("1H", ["10H", "AH"]),
        ("7SH", ["7H", "7S"]),
        ("fine of clubs", ["five of clubs", "nine of clubs"]),
        ("семерка пек", []),
        ("7X", []),
        ("ZH", []),
        ("11H", []),
        ("16D", []),
        ("10", []),
    ],
)
def test_a_suggestion_keeps_the_rank_and_suit_that_were_given(typed, meant):
    with pytest.raises(Unreadable) as raised:
        read_cards(typed)
    assert sorted(re.findall("“(.*?)”", str(raised.value))[1:]) == meant


@pytest.mark.parametrize("trump", ["♦J", "JD", "d6", "T♦", "туз бубен"])
def test_the_trump_may_be_given_as_its_card(trump):
    assert write_position(read_position({"trump": trump, "hands": ["6S", "7S"]}))["trump"] == "D"


@pytest.mark.parametrize("table", ["7D/- 7C/8C", "[7D / —, C7/C8]", ["7D/_", "7C/8C"]])
def test_a_dash_stands_for_no_cover(table):
    position = read_position({"trump": "H", "hands": ["6S", "7S 8S"], "table": table})
    assert write_position(position)["table"] == "7D 7C/8C"


def test_a_comma_separates_moves_but_not_the_cards_of_one():
    assert list(map(str, read_moves("attack 6S, 6D, беру; pass"))) == ["attack 6S 6D", "take", "pass"]


def test_a_switch_overrides_its_variant():
    assert read_rules("Переводной дурак") == Rules.of("perevodnoy")
    assert read_rules({"variant": "prostoy", "throw_in": "nobody", "pack": "24"}).throw_in == "nobody"
    assert read_rules({"transfer": "no", "variant": "perevodnoy"}).transfer is False


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"hands": ["T♠", "7S"]}, "Write 10S for the ten or AS for the ace"),
        ({"hands": ["1OH", "7S"]}, "Did you mean “10H”"),
        ({"hands": ["quen of spades", "7S"]}, "Did you mean “queen of spades”"),
        ({"hands": ["6S 7", "7S"]}, "“7” is not a card"),
        ({"hands": "6S 7S"}, "as a list"),
        ({"trmup": "H"}, "Did you mean “trump”"),
        ({"rules": "perevodnoi"}, "Did you mean “perevodnoy”"),
        ({"rules": {"five_at_frist": True}}, "Did you mean “five_at_first”"),
        ({"rules": {"pack": 32}}, "not a possible value"),
        ({"taking": "perhaps"}, "not a possible value"),
        ({"attacker": True}, "not “True”"),
        ({"table": "6D/7D/8D"}, "cannot be read"),
        ({"table": "[(6D, 7D)]"}, "not a card"),
        ({"trump": None}, "“trump” is missing"),
        ({"passed": "0," * 3000}, "too long"),
        ({"moves": "pass;" * 5001}, "too many moves"),
        ({"moves": ["beat 6S"]}, "Name two cards"),
        ({"moves": ["attack 6S 6S"]}, "each card once"),
    ],
)
def test_unreadable_text_names_its_cause(change, said):
    with pytest.raises(Unreadable, match=said):
        read_game({"trump": "H", "hands": ["6S", "7S"]} | change)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"deck": "6S 7H"}, "6♠ appears twice"),
        ({"hands": ["2S", "7S"]}, "has no 2♠"),
        ({"table": "9D/8D"}, "does not beat it"),
        ({"deck": "9D"}, "must be a heart"),
        ({"attacker": 2}, "no seat 2"),
        ({"attacker": -1}, "no seat -1"),
        ({"defender": 0}, "different seats"),
        ({"table": "9D", "passed": [5]}, "no seat 5"),
        ({"table": "9D 9C"}, "allows 1"),
        ({"table": "9D/10D", "taking": True}, "no card on the table is unbeaten"),
        ({"table": "9D/10D", "passed": [0]}, "Every thrower has passed"),
        ({"table": "9D", "passed": [0]}, "Every thrower has passed"),
        ({"hands": ["", "7S", "8S"]}, "to lead but has no cards"),
        ({"hands": ["6S", ""], "deck": "6H"}, "to defend but has no cards"),
        ({"hands": ["6S"]}, "not 1"),
        ({"hands": [20, 20]}, "pack has 36 left"),
    ],
)
def test_an_impossible_position_names_its_cause(change, said):
    with pytest.raises(Impossible, match=said):
        read_position({"trump": "H", "hands": ["6S", "7S"]} | change)


def test_a_refused_move_crosses_to_another_process_whole():
    with pytest.raises(IllegalMove) as raised:
        read_game({"trump": "H", "hands": ["6S", "7S"], "moves": ["take"]})
    assert vars(pickle.loads(pickle.dumps(raised.value))) == vars(raised.value)


def test_shorthands_fill_in_cards_that_do_not_matter():
    typed = {"trump": "H", "hands": ["6S 7S +4", 6], "deck": "rest"}
    position = read_position(typed)
    assert [len(pile) for pile in (*position.hands, position.deck)] == [6, 6, 24]
    assert set(read_cards("6S 7S")) < set(position.hands[0])
    assert position.face_up.suit is position.trump
    assert not position.discard
    # Lessons and links rely on the same text giving the same cards in every release.
    assert write_position(position)["hands"] == ["6S 7S 10S 10C AH AD", "6H 6D 8C 9S JS KC"]
    deck = read_position(typed | {"deck": "9D +2 7H"}).deck
    assert (len(deck), write_cards(deck[::3])) == (4, "9D 7H")


FRAGMENTS = [
    "6S",
    "10h",
    "T♠",
    "дама",
    "пик",
    "of",
    "+3",
    "rest",
    "/",
    ",",
    " ",
    "-",
    "~",
    ".",
    "_",
    "take",
    "beat",
    "H",
    "1",
]
TEXT = st.lists(st.sampled_from([*FRAGMENTS, *GAME_KEYS]) | st.text(max_size=2), max_size=8).map("".join)
VALUES = st.recursive(
    TEXT | st.integers() | st.booleans() | st.none() | st.floats(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(TEXT, st.dictionaries(st.sampled_from(GAME_KEYS), VALUES, max_size=3))
def test_any_input_gives_a_value_or_our_own_error(text, change):
    question = {"trump": "H", "hands": ["6S", "7S"]} | change
    for read, value in [(read_cards, text), (read_move, text), (read_link, text), (read_game, question)]:
        with contextlib.suppress(TrainerError):
            assert read(value) is not None
