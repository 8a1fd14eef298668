from dataclasses import replace
from random import Random

import pytest

from trainer.engine import Game, Series, read_cards, read_game
from trainer.games import Match, Player, Table, TableSettings, dealt
from trainer.games.recall import Rung, answered, bouts_played, due, pose, why
from trainer.language import Voice, say
from trainer.strategy import Level, simple_move

# Fox spends the 7♥ and the A♠ on two cards, and then picks up the 9♥ with two eights.
BOUTS = [
    *("attack 6C", "beat 6C with 7H", "attack 7S", "beat 7S with AS", "pass"),
    *("attack 10C", "beat 10C with QC", "pass"),
    *("attack 8D", "beat 8D with 9H", "attack 8S", "take", "pass"),
]


@pytest.fixture
def match():
    hands = ["6C 7S 8S 8D QC AH", "7H AS 9H 10C 6D 6H"]
    game = read_game(
        {"trump": "H", "hands": hands, "deck": "KS KD JC JD 9C 10D 7C 7D rest KH", "moves": BOUTS}
    )
    return Match(key="k", seed=0, game=game, series=Series((0, 1)), lineup=(), level=Level.SIMPLE)


@pytest.mark.parametrize(
    ("rung", "right"),
    [(Rung.TRUMPS, "6H 8H 9H 10H JH QH"), (Rung.TOPS, "QS KH AD AC"), (Rung.PICKED_UP, "8S 8D 9H")],
)
def test_the_answers(match, rung, right):
    assert {*pose(match, rung).right} == {*read_cards(right)}
    assert pose(match, Rung.HAND) is None


@pytest.mark.parametrize(
    ("rung", "card", "told"),
    [
        (Rung.TRUMPS, "7H", "The 7♥ went to the discard 3 bouts ago: Fox beat the 6♣ with the 7♥."),
        (Rung.TRUMPS, "9H", "Fox picked up the 9♥ in the last bout, and still has it."),
        (Rung.TRUMPS, "6H", "The 6♥ has not been played: it is in the deck or in Fox’s hand."),
        (Rung.PICKED_UP, "10C", "The 10♣ went to the discard 2 bouts ago: you beat the 10♣ with the Q♣."),
        (Rung.TOPS, "QH", "The Q♥ is still in play, but so is the K♥, which is higher."),
        (Rung.TOPS, "KH", "The K♥ still lies face up under the deck."),
        (Rung.TOPS, "AH", "The A♥ is in your own hand."),
    ],
)
def test_the_reasons(match, rung, card, told):
    assert Voice("en", 0).say(why(pose(match, rung), *read_cards(card))) == told


def questions(seed, climbed):
    table = dealt(Table.of("solo", TableSettings(), Player("p")), Random(seed))
    while table.playing:
        if question := due(table.match, climbed):
            yield table.match, question
            answers = (*table.match.answers, answered(question, ()))
            table = replace(table, match=replace(table.match, answers=answers))
            assert due(table.match, climbed) is None
        table = table.played(0, simple_move(table.match.game.view(0)))


def with_hidden_cards_shuffled(game, rng):
    unseen = game.view(0).unseen
    other = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(other.get(card, card) for card in cards)

    hands = tuple(tuple(sorted(swapped(hand))) for hand in game.start.hands)
    return Game.of(
        game.start._replace(hands=hands, deck=swapped(game.start.deck)), *game.moves, shown=game.shown
    )


@pytest.mark.slow
@pytest.mark.parametrize("rung", Rung)
def test_every_question_is_true_of_the_cards_and_rests_only_on_what_was_seen(rung):
    asked = [each for seed in range(20) for each in questions(seed, rung)]
    assert sum(question.rung is rung for _, question in asked) >= 15
    for match, question in asked:
        position, right = question.game.position, {*question.right}
        against = {*position.deck, *position.hands[1]}
        if question.rung is Rung.TOPS:
            assert right == {
                a for a in against if not any(b.suit is a.suit and b.rank > a.rank for b in against)
            }
        else:
            assert right == against & {*question.offered}
            assert question.rung is Rung.TRUMPS or right <= {*position.hands[1]}
            assert question.rung is not Rung.HAND or right == {*position.hands[1]}
        other = pose(replace(match, game=with_hidden_cards_shuffled(match.game, Random(0))), question.rung)
        assert other[2:] == question[2:]
        for card in question.offered[bouts_played(question.game) % 3 :: 3]:
            assert why(other, card) == why(question, card)
            assert say(why(question, card), "en") != say(why(question, card), "ru")
