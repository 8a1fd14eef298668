"""Drills on whose turn it is, who draws and who loses."""

from dataclasses import replace
from random import Random

from trainer.course.drills.dealer import Dealer, asked
from trainer.course.exercise import Exercise
from trainer.course.questions.question import require
from trainer.engine import Position, Rules, end_bout


def who_starts(rng: Random) -> Exercise:
    dealer, players = Dealer(rng), rng.randint(2, 4)
    # Now and then the trumps all stay in the deck.
    held_back = dealer.some(8, lambda card: not dealer.plain(card)) if rng.random() < 0.2 else ()
    position = dealer.position(dealer.some(6), [6] * (players - 1), deck=36)
    return asked("who-starts", position._replace(deck=held_back + position.deck))


def who_defends(rng: Random) -> Exercise:
    return asked("who-defends", end_bout(ending(rng, rng.randint(3, 5), rng.choice([0, 0, 9]))))


def who_leads_next(rng: Random) -> Exercise:
    return asked("who-leads-next", ending(rng, rng.randint(2, 4), rng.choice([0, 7, 10])))


def how_many_taken(rng: Random) -> Exercise:
    return asked("how-many-taken", ending(rng, rng.randint(2, 3), 10))


def who_throws(rng: Random, rules: Rules | None = None) -> Exercise:
    return asked("who-throws", ending(rng, rng.randint(3, 4), 5, rules))


def who_throws_by_variant(rng: Random) -> Exercise:
    return who_throws(rng, Rules.of(rng.choice(["podkidnoy", "prostoy"])))


def drawing(rng: Random) -> Exercise:
    ask = rng.choice(
        ["how-many-drawn", "how-many-drawn", "who-gets-trump", "who-gets-trump", "who-draws-first"]
    )
    return asked(ask, ending(rng, rng.randint(2, 3), rng.randint(1, 5)))


def who_loses(rng: Random) -> Exercise:
    outcome = rng.choice(["durak", "durak", "draw", "on"])
    while True:
        position = last_cards(rng, rng.randint(2, 3))
        after = end_bout(position)
        if outcome == ("on" if not after.over else "draw" if after.durak is None else "durak"):
            return asked("who-loses", position)


def who_deals(rng: Random) -> Exercise:
    return asked("who-deals", end_bout(last_cards(rng, rng.randint(3, 4))))


def who_deals_in_elimination(rng: Random) -> Exercise:
    return replace(who_deals(rng), ask="who-deals-in-elimination")


def ending(rng: Random, players: int, deck: int, rules: Rules | None = None) -> Position:
    """A bout that is all beaten or being taken. With no deck, a seat may be out or going out."""
    dealer, attacker = Dealer(rng, rules), rng.randrange(players)
    unbeaten = rng.randint(0, 1)
    beaten = rng.randint(1 - unbeaten, 2)
    table = dealer.bout(beaten, unbeaten)
    sizes = [6 if deck else rng.choice([0, 2, 3, 4]) for _ in range(players)]
    sizes[attacker] = rng.choice([6, 6, 8] if deck else [3, 4, 5]) - len(table)
    sizes[(attacker + 1) % players] = rng.choice([6, 6, 7] if deck else [len(table), 4]) - beaten
    position = dealer.position(dealer.some(sizes[0]), sizes[1:], table, attacker, deck, bool(unbeaten))
    require(list(map(len, position.hands)) == sizes, "cards")
    return position


def last_cards(rng: Random, players: int, rules: Rules | None = None) -> Position:
    dealer, taking = Dealer(rng, rules), rng.random() < 0.25
    table = dealer.bout(0, 1) if taking else dealer.bout(1)
    attacker, sizes = rng.randrange(players), [rng.choice([0, 0, 1, 2]) for _ in range(players)]
    sizes[(attacker + 1) % players] += taking
    return dealer.position(
        dealer.some(sizes[0]), sizes[1:], table, attacker, rng.choice([0, 0, 0, 1]), taking
    )
