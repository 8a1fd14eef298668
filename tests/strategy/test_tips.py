import pytest

from tests.strategy.samples import games_under_way, moves, on_turn, view_of
from trainer.engine import legal_moves, read_move
from trainer.language import LANGS, say
from trainer.language.advice import ruling_steps
from trainer.strategy import Tip, ruling, rulings

DECK = {"deck": "+9 AH"}
TAKING = {"taking": True}
TRANSFER = {"rules": "perevodnoy"}


@pytest.mark.parametrize(
    ("tip", "hands", "setup", "follows", "against"),
    [
        ("save_trumps", [5, "6H 9S KS"], {"table": "7S", **DECK},
         ["beat 7S with 9S", "beat 7S with KS"], ["beat 7S with 6H"]),
        ("save_trumps", [5, "6H 9S KS"], {"table": "7S 10S", **DECK},
         ["beat 7S with 9S", "beat 10S with KS"], ["beat 7S with KS", "beat 7S with 6H", "beat 10S with 6H"]),
        ("save_trumps", [5, "6H 7D"], {"table": "7S", **DECK, **TRANSFER},
         ["transfer 7D"], ["beat 7S with 6H"]),
        ("save_trumps", ["6H 9S KD", 6], DECK, ["attack 9S", "attack KD"], ["attack 6H"]),
        ("save_trumps", ["7H KD", 5], {"table": "7S/9S", **DECK}, ["pass"], ["attack 7H"]),
        ("lead_low", ["6S 6D 8C JS 7H", 6], DECK,
         ["attack 6S", "attack 6D", "attack 8C"], ["attack JS", "attack 7H"]),
        ("lead_low", ["JS JD AS", 6], DECK, ["attack JS", "attack JD"], ["attack AS"]),
        ("track_cards", ["7S QH KD AH", "KH AS"], {}, ["attack 7S"], ["attack QH", "attack KD", "attack AH"]),
        ("track_cards", ["7S AD", "8S 9D", "9C KD"], {}, ["attack AD"], ["attack 7S"]),
        ("press_short_hand", ["7D KD", 2], {"table": "7S/9S", **DECK}, ["attack 7D"], ["pass"]),
        ("press_short_hand", [5, "7D 9S", 2], {"table": "7S", **DECK, **TRANSFER},
         ["transfer 7D"], ["beat 7S with 9S", "take"]),
        ("throw_in_carefully", ["7D 7H 8C", 5], {"table": "7S", **DECK, **TAKING},
         ["attack 7D", "pass"], ["attack 7H"]),
        ("throw_in_carefully", ["AD 8C", 5], {"table": "AS", **DECK, **TAKING}, ["pass"], ["attack AD"]),
        ("throw_in_carefully", ["7D 7C", "9D"], {"table": "7S/9S"}, ["attack 7C"], ["attack 7D"]),
    ],
)  # fmt: skip
def test_which_moves_follow_a_tip(tip, hands, setup, follows, against):
    found = ruling(view_of(hands, **setup), Tip(tip))
    assert (set(found.follows), set(found.against)) == (moves(*follows), moves(*against))


@pytest.mark.parametrize(
    ("tip", "hands", "setup"),
    [
        pytest.param("save_trumps", [5, "6H 8D"], {"table": "7S", **DECK}, id="no reason to take"),
        pytest.param("save_trumps", ["6H 9S", "7S 8D"], {}, id="a trump may be led at the end"),
        pytest.param("lead_low", ["6S AS", "7S 8D"], {}, id="the deck is empty"),
        pytest.param("lead_low", ["6H KH", 6], DECK, id="only trumps"),
        pytest.param("track_cards", ["6S AS", 6], DECK, id="nothing is known"),
        pytest.param("press_short_hand", ["7D KD", 5], {"table": "7S/9S", **DECK}, id="a full hand"),
        pytest.param("press_short_hand", ["7D AH", "9D"], {"table": "7S/9S"}, id="it would let him out"),
        pytest.param("throw_in_carefully", ["7D KD", 5], {"table": "7S/9S", **DECK}, id="no cost is shown"),
        pytest.param("throw_in_carefully", ["KD 8C", 5], {"table": "KS", **DECK, **TAKING}, id="a mere king"),
    ],
)
def test_a_tip_is_silent_where_it_does_not_hold(tip, hands, setup):
    assert ruling(view_of(hands, **setup), Tip(tip)) is None


def test_a_wrong_move_is_explained_by_its_cards():
    found = ruling(view_of(["7D 7C", "9D"], table="7S/9S"), Tip.THROW_IN_CAREFULLY)
    assert say(found.reasons[read_move("attack 7D")]) == (
        "Fox would beat the 7♦ with the 9♦, the last card in hand, and go out."
    )


def test_every_legal_move_has_a_reason_in_both_languages():
    met = set()
    for view in map(on_turn, games_under_way(400)):
        for found in rulings(view):
            met.add(found.tip)
            assert set(found.reasons) == set(legal_moves(view.guess()))
            assert not set(found.follows) & set(found.against)
            for lang in LANGS:
                for words in (*found.reasons.values(), *ruling_steps(found)):
                    assert say(words, lang, view.seat).endswith(".")
    assert met == set(Tip)
