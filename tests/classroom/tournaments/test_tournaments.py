from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from trainer.classroom.tournaments import Pairing, Tournament
from trainer.classroom.tournaments.pairing import swiss
from trainer.engine import Rules
from trainer.games import Player


def pupils(count):
    return [Player(f"learner-{number}", str(number)) for number in range(count)]


def after_a_round(tournament, rng):
    played = (Pairing(sides, score=rng.choice([0, 0.5, 1, 1])) for sides in tournament.next_sides(rng))
    return replace(tournament, rounds=(*tournament.rounds, tuple(played)))


def games(tournament):
    return [frozenset(each.sides) for played in tournament.rounds for each in played if len(each.sides) == 2]


def run(tournament, rng):
    while not tournament.is_complete:
        tournament = after_a_round(tournament, rng)
        assert sorted(side for each in tournament.current for side in each.sides) == tournament.present
    return tournament


@pytest.mark.parametrize("count", range(2, 12))
def test_in_a_round_robin_all_meet_once_in_the_fewest_rounds(count):
    rng = Random(count)
    tournament = run(
        Tournament(system="round_robin", rules=Rules(), opened=0).admitting(pupils(count), rng), rng
    )
    assert sorted(map(sorted, games(tournament))) == [list(pair) for pair in combinations(range(count), 2)]
    assert len(tournament.rounds) == count - 1 + count % 2


@pytest.mark.parametrize("count", range(4, 10))
def test_a_round_robin_takes_a_latecomer_in_and_goes_on_without_a_leaver(count):
    rng = Random(count)
    tournament = Tournament(system="round_robin", rules=Rules(), opened=0).admitting(pupils(count), rng)
    tournament = after_a_round(after_a_round(tournament, rng), rng).admitting(pupils(count + 1), rng)
    tournament = run(replace(tournament, absent=pupils(1)), rng)
    assert len(set(games(tournament))) == len(games(tournament))
    assert set(games(tournament)) >= set(map(frozenset, combinations(tournament.present, 2)))


@pytest.mark.parametrize("count", [2, 3, 4, 7, 20, 21, 100])
def test_in_a_swiss_nobody_meets_twice_or_has_two_byes(count):
    rng = Random(count)
    tournament = run(Tournament(system="swiss", rules=Rules(), opened=0).admitting(pupils(count), rng), rng)
    byes = [each.sides for played in tournament.rounds for each in played if len(each.sides) == 1]
    assert len(set(games(tournament))) == len(games(tournament)) and len(set(byes)) == len(byes)
    assert sum(place.points for place in tournament.standings()) == len(games(tournament)) + len(byes)


def test_winners_meet_winners_and_a_tie_goes_to_whoever_beat_the_stronger():
    first = (Pairing((0, 1), score=1), Pairing((2, 3), score=1))
    tournament = Tournament(
        system="swiss", rules=Rules(), opened=0, entrants=tuple(zip(pupils(4))), rounds=(first,)
    )
    assert tournament.next_sides(Random(0)) == [(0, 2), (1, 3)]
    tournament = replace(tournament, rounds=(first, (Pairing((0, 2), score=0.5), Pairing((1, 3), score=1))))
    assert [(place.rank, place.entrant) for place in tournament.standings()] == [
        (1, 0),
        (2, 2),
        (3, 1),
        (4, 3),
    ]


def of(system, count, *rounds, absent=()):
    """Each game is (winner, loser), or (one,) for a bye."""
    played = tuple(tuple(Pairing(sides, score=1 if sides[1:] else None) for sides in each) for each in rounds)
    gone = tuple(pupils(count)[number] for number in absent)
    return Tournament(
        system=system, rules=Rules(), opened=0, entrants=(*zip(pupils(count)),), rounds=played, absent=gone
    )


def matchings(left):
    if len(left) < 2:
        yield [tuple(left)] * len(left)
    for rival in left[1:]:
        yield from ([(left[0], rival), *rest] for rest in matchings([n for n in left[1:] if n != rival]))
    if len(left) % 2 and len(left) > 1:
        yield from ([(left[0],), *rest] for rest in matchings(left[1:]))


def test_three_who_have_each_met_the_other_three_get_one_rematch():
    met = set(map(frozenset, product((0, 2, 4), (1, 3, 5))))
    assert sum(frozenset(each) in met for each in swiss(range(6), met, ())) == 1


@pytest.mark.parametrize("count", range(2, 10))
def test_a_swiss_round_is_the_best_that_brute_force_finds(count):
    rng = Random(count)
    for _ in range(25):
        ranked, density = rng.sample(range(count), count), rng.random()
        met = {frozenset(pair) for pair in combinations(ranked, 2) if rng.random() < density}
        rested = {each for each in ranked if rng.random() < density}

        def cost(groups, ranked=ranked, met=met, rested=rested):
            byes = [each[0] for each in groups if len(each) == 1]
            return (
                [each in rested for each in byes],
                sum(frozenset(each) in met for each in groups),
                [-ranked.index(each) for each in byes],
                sum((ranked.index(each[0]) - ranked.index(each[-1])) ** 2 for each in groups),
            )

        paired = swiss(ranked, met, rested)
        assert sorted(side for each in paired for side in each) == sorted(ranked)
        assert cost(paired) == min(map(cost, matchings(ranked)))


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_a_latecomer_plays_at_once(system):
    sides = of(system, 5, [(0, 3), (1, 2)]).next_sides(Random(0))
    assert (4,) not in sides and sum(len(each) == 1 for each in sides) == 1


def test_a_bye_counts_in_the_tie_break_as_a_win_over_somebody_with_ones_own_points():
    places = of("swiss", 3, [(0, 1), (2,)], [(2, 0), (1,)]).standings()
    assert [(each.entrant, each.points, each.games, each.tie_break) for each in places] == [
        (2, 2, 1, 3),
        (0, 1, 2, 1),
        (1, 1, 1, 1),
    ]


def test_beating_somebody_who_then_leaves_a_swiss_is_worth_their_missed_rounds_as_draws():
    places = of("swiss", 4, [(0, 3), (1, 2)], [(1, 0), (2,)], absent=[3]).standings()
    assert {each.entrant: each.tie_break for each in places}[0] == 0.5


def test_a_leaver_who_played_under_half_of_a_round_robin_is_annulled():
    tournament = of("round_robin", 4, [(0, 3), (1, 2)], [(2, 0), (1,)], [(0, 1), (2,)], absent=[3])
    assert tournament.is_complete
    assert [(each.rank, each.points, each.games, each.annulled) for each in tournament.standings()] == [
        *[(1, 1, 2, False)] * 3,
        (4, 0, 1, True),
    ]


def test_a_leaver_who_played_half_forfeits_the_rest():
    tournament = of("round_robin", 4, [(0, 3), (1, 2)], [(2, 0), (1, 3)], [(0, 1), (2,)], absent=[3])
    assert [(each.entrant, each.rank, each.points, each.games) for each in tournament.standings()] == [
        (0, 1, 2, 3),
        (1, 1, 2, 3),
        (2, 1, 2, 2),
        (3, 4, 0, 2),
    ]


def test_a_swiss_is_not_over_while_the_two_who_remain_have_yet_to_meet():
    tournament = Tournament(system="swiss", rules=Rules(), opened=0, entrants=[(each,) for each in pupils(3)])
    first = Pairing((0, 1), score=0, forfeit=True), Pairing((2,))
    tournament = replace(tournament, rounds=(first,), absent=pupils(1))
    assert not tournament.is_complete and after_a_round(tournament, Random(0)).is_complete


def test_a_prize_takes_a_point():
    assert [each.has_prize for each in of("swiss", 4, [(0, 1), (2, 3)]).standings()] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_random_tournaments_with_latecomers_and_leavers_are_fair(system):
    for seed in range(80):
        rng = Random(seed)
        first = count = rng.randint(4, 9)
        tournament = Tournament(system=system, rules=Rules(), opened=0).admitting(pupils(count), rng)
        while not tournament.is_complete:
            seen = {side for played in tournament.rounds for each in played for side in each.sides}
            rested = {
                each.sides[0] for played in tournament.rounds for each in played if len(each.sides) == 1
            }
            met, present = set(games(tournament)), tournament.present
            tournament = after_a_round(tournament, rng)
            assert sorted(side for each in tournament.current for side in each.sides) == present
            byes = {each.sides[0] for each in tournament.current if len(each.sides) == 1}
            again = sum(frozenset(each.sides) in met for each in tournament.current)
            if seen and (system == "round_robin" or seen.intersection(present) - rested):
                assert byes <= seen, seed
            if system == "round_robin":
                assert not again
            elif not byes:
                assert again == min(
                    sum(frozenset(pair) in met for pair in each) for each in matchings(present)
                )
            if rng.random() < 0.2 and count < 10:
                tournament = tournament.admitting(pupils(count := count + 1), rng)
            if rng.random() < 0.2 and len(tournament.present) > 3:
                tournament = replace(
                    tournament, absent=(*tournament.absent, *tournament.entrants[rng.choice(present)])
                )
        places = tournament.standings()
        assert sorted(each.entrant for each in places) == [*range(count)]
        if system == "round_robin":
            assert count > first or len(tournament.rounds) <= count - 1 + count % 2, seed
            assert set(games(tournament)) >= set(map(frozenset, combinations(tournament.present, 2)))
            counted = {each.entrant for each in places if not each.annulled}
            decided = [
                pair
                for pair in combinations(counted, 2)
                if {*pair} & {*tournament.present} or {*pair} in games(tournament)
            ]
            assert sum(each.points for each in places) == len(decided), seed
