"""The referee's interviews, checked against real games, and its links."""

import re
from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest

from tests.engine.samples import any_rules
from trainer.engine import (
    CUSTOMS,
    SWITCHES,
    Attack,
    Beat,
    Message,
    Rules,
    TrainerError,
    Transfer,
    advance,
    deal,
    draws,
    end_bout,
    legal_moves,
    read_position,
    refusal,
)
from trainer.language import LANGS, say
from trainer.reference import skill_of
from trainer.reference.referee import (
    DISPUTE,
    DISPUTES,
    IMPOSSIBLE,
    QUESTIONS,
    Step,
    case_params,
    consult,
    linked_rules,
)

MOST_ANSWERS = 7  # and two taps to get there
PLAIN = {name: SWITCHES[name][0] for name in CUSTOMS}


def interview(rules, question, choose):
    answers = {}
    while isinstance(found := consult(rules, question, answers), Step):
        answers[found.name] = choose(found)
    assert len(answers) <= MOST_ANSWERS or question == "throws" or rules.teams or rules.show_trump
    return found


def told(rules, question, **facts):
    """The verdict for someone who knows these facts and gives only those that are asked for."""

    def choose(step):
        fact = facts[step.name]
        key = ("no", "yes")[fact] if isinstance(fact, bool) else str(fact)
        return key if key in [option.key for option in step.options] else "more"

    return interview(rules, question, choose)


def at_table(verdict, rules):
    """What the page tells a reader who plays by other rules: the closest listed change that is theirs."""
    fitting = [
        difference.finding
        for difference in verdict.differences
        for change in difference.changes
        if all(getattr(rules, name) == value for name, value in change.items())
    ]
    return fitting[0] if fitting else verdict.finding


def real_positions(seed, games, **customs):
    """From random games that favour long bouts, under any rules and with any number of players."""
    rng = Random(seed)
    for _ in range(games):
        rules = any_rules(rng, **PLAIN | customs)
        position = deal(rules, rng.choice(rules.table_sizes), rng).position
        for _ in range(400):
            if position.over:
                break
            yield position
            moves = legal_moves(position)
            laying = [move for move in moves if move.cards]
            position = advance(position, rng.choice(laying if laying and rng.random() < 0.93 else moves))


def sample(cases, kind, each):
    """A few cases of every kind, so that the rare ones are not crowded out."""
    kinds = {}
    for case in cases:
        kinds.setdefault(kind(*case), []).append(case)
    return [case for group in kinds.values() for case in Random(0).sample(group, min(each, len(group)))]


def one_switch_away(rules):
    others = (
        (name, value)
        for name, values in SWITCHES.items()
        if name not in ("pack", *CUSTOMS)
        for value in values
    )
    return [replace(rules, **{name: value}) for name, value in others]


@pytest.fixture(scope="module")
def positions():
    drawn = read_position({"trump": "H", "hands": ["", ""], "table": "QS/7H"})  # rare in random play
    return [*real_positions(seed=1, games=90), drawn]


def may_throw(position, seat, card):
    if seat not in position.throwers:
        return False
    before = position.throwers[: position.throwers.index(seat)]
    return refusal(position._replace(passed=frozenset(before)), Attack(card)) is None


def test_throwing_in_agrees_with_real_games_at_every_table(positions):
    cases = [
        (position, seat, card)
        for position in positions
        if position.table and not position.defending
        for seat, hand in enumerate(position.hands)
        for card in hand
        if seat != position.defender and (card.rank in position.table_ranks or card == hand[0])
    ]

    def kind(position, seat, card):
        laid, full = len(position.table), len(position.table) == position.defender_held
        allowed = may_throw(position, seat, card)
        return laid * (laid > 4), full, position.before_first_discard, position.taking, allowed

    varied = set()
    for position, seat, card in sample((case for case in cases if len(case[0].table) <= 8), kind, 3):
        neighbour = seat == position.left_of(position.defender)
        verdict = told(
            position.rules,
            "throw",
            card=card,
            match=next((other for other in position.on_table if other.rank == card.rank), "none"),
            laid=len(position.table),
            held=position.defender_held,
            discard=not position.before_first_discard,
            by="attacker" if seat == position.attacker else "neighbour" if neighbour else "other",
            taking=position.taking,
        )
        for rules in one_switch_away(position.rules):
            there = position._replace(rules=rules)
            if len(there.table) <= there.limit:
                assert at_table(verdict, rules).allowed == may_throw(there, seat, card), (there, seat, card)
        varied |= {name for each in verdict.differences for change in each.changes for name in change}
    assert varied == {"teams", "throw_in", "add_after_take", "six_at_most", "five_at_first"}


@pytest.mark.parametrize("table", [1, 2, 3])
def test_an_opponent_who_has_led_his_last_card_cannot_be_transferred_to(table):
    verdict = told(Rules(), "transfer", perevodnoy=True, target="8S", card="8D", table=table, next=0)
    assert verdict.finding.allowed is False
    assert say(verdict.finding.why).endswith("holds none.")


def test_transfers_agree_with_real_games_at_every_table(positions):
    cases = [
        (position, card)
        for position in positions
        if position.defending and position.left_of(position.defender) is not None
        for card in position.hands[position.defender]
    ]

    def kind(position, card):
        refused = refusal(position, Transfer(card))
        return refused and refused.reason, card.rank in position.table_ranks, position.before_first_discard

    varied = set()
    for position, card in sample(cases, kind, 4):
        verdict = told(
            position.rules,
            "transfer",
            perevodnoy=False,
            target=position.unbeaten[0],
            card=card,
            table=len(position.table) if len(position.unbeaten) == len(position.table) else "beaten",
            next=len(position.hands[position.left_of(position.defender)]),
            discard=not position.before_first_discard,
        )
        for rules in one_switch_away(position.rules):
            allowed = refusal(position._replace(rules=rules), Transfer(card)) is None
            assert at_table(verdict, rules).allowed == allowed, (position, rules, card)
        varied |= {name for each in verdict.differences for change in each.changes for name in change}
    assert varied == {"transfer", "early_transfer"}


def test_beating_agrees_with_real_games(positions):
    cases = [(p, card) for p in positions if p.defending for card in p.hands[p.defender][:1]]

    def kind(position, card):
        target = position.unbeaten[0]
        return card.suit is target.suit, position.trump in (card.suit, target.suit), card > target

    for position, card in sample(cases, kind, 3):
        target = position.unbeaten[0]
        verdict = told(position.rules, "beat", target=target, card=card, trump=position.trump)
        assert verdict.finding.allowed == (refusal(position, Beat(target, card)) is None)
        assert ("trump" in verdict.heard) == (card.suit is not target.suit)


def bout_ends(positions):
    return [(position,) for position in positions if position.table and not position.defending]


def round_from_defender(position):
    seats = len(position.hands)
    ring = [(position.defender + step) % seats for step in range(1, seats)]
    return [seat for seat in ring if seat != position.attacker]


def test_drawing_agrees_with_real_games_in_both_orders(positions):
    def kind(position):
        return len(position.hands), len(draws(position)), min(len(position.deck), 13) // 4, position.taking

    differing = 0
    for (position,) in sample(bout_ends(positions), kind, 1):
        held = [len(hand) for hand in position.hands]
        held[position.defender] += len(position.on_table) * position.taking
        short = [seat for seat in round_from_defender(position) if held[seat] < 6]
        counts = dict(enumerate([held[seat] for seat in short] + ["none"], start=2))
        verdict = told(
            position.rules,
            "draws",
            deck=len(position.deck),
            attacker=held[position.attacker],
            defender=held[position.defender],
            **{f"seat{seat}": count for seat, count in counts.items()},
        )
        real = [position.attacker, position.defender, *short]
        for last in (False, True):
            rules = replace(position.rules, defender_draws_last=last)
            why = at_table(verdict, rules).why
            shares = (
                [(real[m.args["seat"].seat], m.args["count"]) for m in why] if isinstance(why, tuple) else []
            )
            assert shares == [(seat, len(got)) for seat, got in draws(position._replace(rules=rules)).items()]
        differing += bool(verdict.differences)
    assert differing > 5


def test_the_lead_and_the_result_agree_with_real_games(positions):
    def kind(position):
        after = end_bout(position)
        out = [not after.hands[seat] for seat in (position.attacker, position.defender)]
        return min(len(after.in_game), 4), *out, position.taking

    results = set()
    for (position,) in sample(bout_ends(positions), kind, 2):
        after = end_bout(position)
        others = [seat for seat in round_from_defender(position) if after.hands[seat]]
        real = dict(enumerate([position.attacker, position.defender, *others]))
        facts = {
            "deck": False,
            "bout": "taken" if position.taking else "beaten",
            "attacker": bool(after.hands[position.attacker]),
            "defender": bool(after.hands[position.defender]),
            "others": len(others),
        }
        leads, result = (told(position.rules, question, **facts).finding for question in ("leads", "result"))
        assert real.get(result.seat) == after.durak
        assert (result.answer.args["case"] != "on") == after.over
        if not after.over:
            assert (real[leads.seat], real[leads.why[1].args["seat"].seat]) == (
                after.attacker,
                after.defender,
            )
        results.add(result.answer.args["case"])
    assert results == {"on", "draw", "durak"}


def test_the_lead_and_the_result_agree_with_real_games_in_teams():
    ends = bout_ends(real_positions(seed=2, games=30, teams=True))
    ends = [(each,) for (each,) in ends if each.defender == (each.attacker + 1) % len(each.hands)]
    for (position,) in sample(ends, lambda each: (*map(bool, end_bout(each).hands), each.taking), 1):
        after, seats = end_bout(position), len(position.hands)
        real = [(position.attacker + seat) % seats for seat in range(seats)]
        holds = [bool(after.hands[seat]) for seat in real]
        facts = {"deck": False, "bout": "taken" if position.taking else "beaten", "players": seats}
        facts |= {"attacker": holds[0], "defender": holds[1]} | {
            f"seat{n}": has for n, has in enumerate(holds)
        }
        leads, result = (told(position.rules, question, **facts).finding for question in ("leads", "result"))
        assert after.over or real[leads.seat] == after.attacker
        assert (() if result.seat is None else after.side(real[result.seat])) == after.losers


@pytest.mark.parametrize("question", [*QUESTIONS, DISPUTE])
def test_any_answers_end_in_a_verdict_that_both_languages_can_say(question):
    rng = Random(2)

    def choose(step):
        assert all(say((step.prompt, *(option.words for option in step.options)), lang) for lang in LANGS)
        return rng.choice(step.options).key

    for _ in range(10):
        verdict = interview(any_rules(rng), question, choose)
        assert verdict.cited and skill_of(verdict.finding.topic)
        shown = verdict.exhibit
        words = [verdict.finding.answer, verdict.finding.why, *shown.notes]
        words += [laid.caption for laid in shown.piles] + [tuple(notes) for notes in shown.seats.values()]
        words += [(each.finding.answer, *each.conditions) for each in verdict.differences]
        for lang in LANGS:
            assert "{" not in say(tuple(words), lang)
        named = re.findall(r"\w+[SHDC]\b", say(tuple(words)).translate(str.maketrans("♠♥♦♣", "SHDC")))
        pictured = re.findall(r"\w+[SHDC]\b", str([laid.cards for laid in shown.piles]))
        assert question == DISPUTE or {*named, *pictured} <= set(verdict.heard.values())


def test_impossible_answers_are_called_so():
    too_many = told(Rules(), "throw", card="9C", match="9S", laid=4, held=3).finding
    assert too_many.answer == IMPOSSIBLE
    assert "has 4 attacking cards, but this bout allows 3" in say(too_many.why)
    crowded = told(Rules(pack=24), "draws", deck=20, attacker=5, defender=5, seat2=5)
    assert crowded.finding.answer == IMPOSSIBLE


def test_only_rules_in_force_are_cited():
    banned = told(Rules(), "transfer", perevodnoy=False, target="8S", card="9D")
    assert say(banned.cited) == say(Message("rules-transfers", value=False))
    banned = consult(Rules(throw_in="nobody"), DISPUTE, {"about": "after-take"})
    assert say(banned.cited) == say(Message("rules-throwers", value="nobody"))


def test_a_change_of_two_switches_is_found():
    rules = Rules(throw_in="neighbours", add_after_take=False)
    verdict = told(rules, "throw", card="9C", match="9S", laid=1, held=6, by="other", taking=True)
    [difference] = verdict.differences
    assert difference.changes == [{"throw_in": "all", "add_after_take": True}]
    assert [term.id for term in verdict.customs] == ["teams"]


# By the standard rules: the verdict's start, and the switches that change it.
EXPECTED = {
    "other-suit": ("No", ""),
    "small-trump": ("Yes", ""),
    "follow-suit": ("Yes", ""),
    "take-anyway": ("Yes", ""),
    "first-card": ("Yes", ""),
    "two-at-once": ("No", "several_at_once"),
    "cover-rank": ("Yes", "throw_in"),
    "across": ("Yes", "throw_in teams"),
    "no-waiting": ("No", "no_waiting"),
    "after-take": ("Yes", "throw_in add_after_take"),
    "short-hand": ("No", ""),
    "seventh-card": ("No", "six_at_most"),
    "first-bout": ("Yes", "throw_in five_at_first"),
    "late-transfer": ("No", ""),
    "short-transfer": ("No", ""),
    "early-transfer": ("Yes", "transfer early_transfer"),
    "trump-transfer": ("Yes", "transfer"),
    "last-trump": ("Hare (the attacker) draws first. Then Fox", "defender_draws_last"),
    "after-taking": ("Bear", ""),
    "last-card": ("Yes, it is a draw", "no_draws"),
    "show-trump": ("No", "show_trump"),
    "swap-six": ("No", "swap_trump"),
}


@pytest.mark.parametrize("id", DISPUTES)
def test_the_common_disputes(id):
    start, switches = EXPECTED[id]
    verdict = consult(Rules(), DISPUTE, {"about": id})
    assert say(verdict.finding.answer).startswith(start)
    found = {name for each in verdict.differences for change in each.changes for name in change}
    assert found == set(switches.split())
    strict = Rules(throw_in="nobody", five_at_first=True, early_transfer=False, pack=24)
    assert consult(strict, DISPUTE, {"about": id}).finding.answer != IMPOSSIBLE


def follow(query):
    params = dict(parse_qsl(query))
    return consult(linked_rules(params.get("rules", "podkidnoy")), params.get("ask", ""), params)


def test_a_link_holds_the_case_and_a_damaged_one_gives_a_question_or_our_error():
    rng = Random(3)
    for question in [*QUESTIONS, DISPUTE]:
        rules = any_rules(rng)
        verdict = interview(rules, question, lambda step: rng.choice(step.options).key)
        query = urlencode(case_params(rules, question, verdict.heard))
        assert follow(query) == verdict
        for end in range(len(query)):
            try:
                assert isinstance(follow(query[:end]), Step)
            except TrainerError as error:
                assert say(error.message, "ru")
        for _ in range(25):
            at = rng.randrange(len(query))
            try:
                follow(query[:at] + rng.choice(["", "%00", "-", "~", "9", "я", "&", "="]) + query[at + 1 :])
            except TrainerError as error:
                assert say(error.message, "ru")
