"""The referee's interviews, checked against real games, and its links."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest

from tests.engine.samples import any_rules
from trainer.engine import (
    CUSTOMS,
    SWITCHES,
    Attack,
    Beat,
    Pass,
    Rules,
    TrainerError,
    Transfer,
    advance,
    deal,
    draws,
    end_bout,
    lay_move,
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
    InterviewStep,
    case_params,
    consult,
    decision,
    linked_rules,
)

MOST_ANSWERS = 8  # and two taps to get there
PLAIN = {name: SWITCHES[name][0] for name in CUSTOMS}


def interview(rules, question, choose):
    answers = {}
    while isinstance(found := consult(rules, question, answers), InterviewStep):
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
    """From random games that favour long bouts, under any rules and with any number of players.

    Customs are off, unless given; one given as None is left to chance.
    """
    rng = Random(seed)
    for _ in range(games):
        rules = any_rules(
            rng, **{name: value for name, value in (PLAIN | customs).items() if value is not None}
        )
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


def place(position, seat):
    """As a player would answer "who?"."""
    if seat == position.attacker:
        return "attacker"
    if position.rules.teams:
        partner, nearest = seat in position.side(position.defender), position.left_of(position.defender)
        return "other" if partner else "neighbour" if seat == nearest else "third"
    ring = [each for each in round_from_defender(position) if each in position.in_game]
    return ("neighbour", "other", "third", "fourth")[ring.index(seat)]


@pytest.mark.slow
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
        count, full = len(position.table), len(position.table) == position.defender_held
        allowed = may_throw(position, seat, card)
        return count * (count > 4), full, position.before_first_discard, position.taking, allowed

    varied = set()
    for position, seat, card in sample((case for case in cases if len(case[0].table) <= 8), kind, 3):
        verdict = told(
            position.rules,
            "throw",
            card=card,
            match=next((other for other in position.on_table if other.rank == card.rank), "none"),
            laid=len(position.table),
            held=position.defender_held,
            discard=not position.before_first_discard,
            by=place(position, seat),
            taking=position.taking,
        )
        for rules in one_switch_away(position.rules):
            there = position._replace(rules=rules)
            if len(there.table) <= there.limit:
                assert at_table(verdict, rules).allowed == may_throw(there, seat, card), (there, seat, card)
        varied |= {name for each in verdict.differences for change in each.changes for name in change}
    assert varied == {"teams", "throw_in", "add_after_take", "six_at_most", "five_at_first"}


def staying(position, moves):
    """After "take" a pass is final, and the limit is the same: so the order is played out there."""
    if not position.taking:
        position = position._replace(taking=True, rules=replace(position.rules, add_after_take=True))
    stay = []
    while position.turn is not None:
        move = next((move for move in moves if refusal(position, move) is None), Pass())
        position, stay = lay_move(position, move), [*stay, *move.cards]
    return tuple(card for move in moves for card in move.cards if card in stay)


def test_several_throw_ins_agree_with_real_games_under_any_rules(monkeypatch):
    monkeypatch.setattr(decision, "_MAX_CHANGES", 0)  # trying other tables is what takes the time
    rng, cases = Random(5), []
    for position in real_positions(seed=4, games=150, teams=None, no_waiting=None):
        if position.table and len(position.table) <= 8 and not (position.defending or position.passed):
            others = [seat for seat in position.in_game if seat != position.defender]
            held = [Attack(card, by=seat) for seat in others for card in position.hands[seat]]
            likely = [
                move for move in held if move.cards[0].rank in position.table_ranks or rng.random() < 0.05
            ]
            moves = rng.sample(likely, min(len(likely), 4))
            # With a deck nobody goes out as the cards land, which would make another seat the neighbour.
            if len(moves) > 1 and (position.deck or position.rules.throw_in != "neighbours"):
                cases.append((position, moves, staying(position, moves)))

    def kind(position, moves, stay):
        rules, as_landed = position.rules, stay == tuple(move.cards[0] for move in moves[: len(stay)])
        crowded = 0 < len(stay) == position.limit - len(position.table) < len(moves)
        return rules.teams, rules.no_waiting, rules.throw_in, crowded, as_landed, len(position.hands) > 4

    reordered = 0
    for position, moves, stay in sample(cases, kind, 1):
        facts = {f"card{len(moves) + 1}": "none", "laid": len(position.table), "held": position.defender_held}
        for number, move in enumerate(moves, 1):
            [card] = move.cards
            facts |= {f"card{number}": card, f"match{number}": card.rank in position.table_ranks}
            facts[f"by{number}"] = place(position, move.by)
        fresh = position.before_first_discard
        finding = told(position.rules, "throws", **facts, discard=not fresh, taking=position.taking).finding
        assert finding.answer.args["cards"] == stay, (position, moves)
        reordered += finding.topic == "thrower-order"
    assert reordered > 3


LAST_PLACE = (
    "ask=throws&card1=7C&match1=yes&by1=other&card2=7D&by2=attacker&card3=none&laid=2&held=3&taking=no"
)


def test_the_last_place_goes_to_the_attacker_unless_nobody_waits():
    verdict = follow(f"rules=podkidnoy&{LAST_PLACE}")
    assert say(verdict.finding.answer) == "Only the 7♦ may go in"
    assert "Hare is asked before Owl" in say(verdict.finding.why) and "first say" in say(verdict.cited)
    there = at_table(verdict, Rules(no_waiting=True))
    assert say(there.answer) == "Only the 7♣ may go in"
    assert follow(f"rules=podkidnoy~no_waiting-true&{LAST_PLACE}").finding == there


@pytest.mark.parametrize(
    ("rules", "by", "allowed", "why"),
    [
        (Rules(), "attacker", True, "let the defender answer first"),
        (Rules(), "fourth", True, "Hedgehog must wait to be asked"),
        (Rules(no_waiting=True), "fourth", True, "nobody need wait"),
        (Rules(teams=True), "third", True, "Wolf must wait"),
        (Rules(teams=True, throw_in="neighbours"), "third", False, "Only the defender’s two neighbours"),
        (Rules(teams=True), "other", False, "partner"),
    ],
)
def test_a_thrower_is_told_whom_to_wait_for(rules, by, allowed, why):
    finding = told(rules, "throw", card="9C", match="9S", laid=1, held=6, by=by, taking=False).finding
    assert finding.allowed is allowed and why in say(finding.why)


def test_a_partner_who_leads_is_named_by_his_own_seat_and_by_the_rule_for_teams():
    verdict = follow(
        "rules=podkidnoy~teams-true&ask=leads&bout=beaten&defender=no&players=4&seat2=yes&seat3=yes&attacker=yes"
    )
    assert say(verdict.finding.answer) == "Owl (2 places to the defender’s left) leads"
    assert "the next partner clockwise leads" in say(verdict.cited)
    assert "moves on to the left" not in say(verdict.cited)


@pytest.mark.parametrize(
    ("rules", "facts", "answer"),
    [
        (Rules(), {"lowest": "7D"}, "Whoever holds the 7♦ leads"),
        (Rules(), {"lowest": "none"}, "Deal again"),
        (Rules(redeal_on_five=True, next_lead="from_durak"), {"five": True}, "Deal again"),
        (Rules(next_lead="under_durak", teams=True), {"later": True}, "The player on the durak’s right"),
        (Rules(next_lead="from_durak"), {"later": True}, "The player on the durak’s left"),
        (Rules(next_lead="from_durak"), {"later": False, "lowest": "AS"}, "Whoever holds the A♠ leads"),
    ],
)
def test_who_leads_after_the_deal(rules, facts, answer):
    assert say(told(rules, "leads", bout="none", **facts).finding.answer).startswith(answer)


def test_a_large_deck_is_counted_when_it_may_run_out():
    facts = {"deck": 13, "attacker": 0, "defender": 0, "seat2": 0, "seat3": "none", "exactly": 14}
    assert say(told(Rules(), "draws", **facts).finding.why).endswith(
        "2 cards, ending with the face-up trump."
    )


def test_a_deck_rules_out_a_draw_but_not_the_end():
    assert say(told(Rules(), "result", deck=True).finding.answer) == "No, it is not a draw"


@pytest.mark.parametrize(
    ("query", "everywhere"),
    [
        ("ask=beat&target=6S&card=7S", True),
        ("ask=leads&bout=none&lowest=6H", False),
        ("ask=leads&bout=beaten&defender=no&others=more", False),
        ("rules=podkidnoy~redeal_on_five-true&ask=leads&bout=none&five=yes", False),
    ],
)
def test_all_tables_are_said_to_agree_only_if_all_were_tried(query, everywhere):
    assert follow(query).everywhere is everywhere


def test_an_argument_is_judged_with_the_readers_pack_and_teams():
    swap = consult(Rules(pack=52, swap_trump=True), DISPUTE, {"about": "swap-six"})
    assert swap.finding.allowed is False and "2♥" in say(swap.finding.why)
    last = consult(Rules(teams=True, no_draws=True), DISPUTE, {"about": "last-card"})
    assert say(last.finding.answer) == "Fox and Owl lose"
    small = consult(Rules(pack=24), DISPUTE, {"about": "other-suit"})
    assert "a pack of 36" in say(tuple(small.exhibit.notes))


def test_another_tables_rule_is_worded_for_the_rest_of_the_readers_rules():
    verdict = consult(Rules(teams=True, throw_in="nobody"), DISPUTE, {"about": "cover-rank"})
    conditions = say(tuple(verdict.differences[0].conditions))
    assert "All the defender’s opponents" in conditions and "Everyone" not in conditions


@pytest.mark.parametrize("table", [1, 2, 3])
def test_an_opponent_who_has_led_his_last_card_cannot_be_transferred_to(table):
    verdict = told(Rules(), "transfer", perevodnoy=True, target="8S", card="8D", table=table, next=0)
    assert verdict.finding.allowed is False
    assert say(verdict.finding.why).endswith("holds none.")


@pytest.mark.slow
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
        assert ("trump" in verdict.answers) == (card.suit is not target.suit)


def bout_ends(positions):
    return [(position,) for position in positions if position.table and not position.defending]


def round_from_defender(position):
    seats = len(position.hands)
    ring = [(position.defender + step) % seats for step in range(1, seats)]
    return [seat for seat in ring if seat != position.attacker]


@pytest.mark.slow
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
            exactly=len(position.deck),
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


@pytest.mark.slow
def test_the_lead_and_the_result_agree_with_real_games_in_teams():
    ends = bout_ends(real_positions(seed=2, games=30, teams=True))
    assert any(each.defender != (each.attacker + 1) % len(each.hands) for (each,) in ends)
    for (position,) in sample(ends, lambda each: (*map(bool, end_bout(each).hands), each.taking), 1):
        after, seats = end_bout(position), len(position.hands)
        real = [(position.defender - 1 + seat) % seats for seat in range(seats)]
        holds = [bool(after.hands[seat]) for seat in real]
        facts = {"deck": False, "bout": "taken" if position.taking else "beaten", "players": seats}
        facts |= {"attacker": holds[0], "defender": holds[1]} | {
            f"seat{n}": has for n, has in enumerate(holds)
        }
        leads, result = (told(position.rules, question, **facts).finding for question in ("leads", "result"))
        if not after.over:
            assert real[leads.seat] == after.attacker
            assert real[leads.why[1].args["seat"].seat] == after.defender
            assert leads.answer.args["seat"].args["places"] == (after.attacker - position.defender) % seats
        assert (() if result.seat is None else after.side(real[result.seat])) == after.losers


@pytest.mark.slow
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
        words += [pile.caption for pile in shown.piles] + [tuple(notes) for notes in shown.seats.values()]
        words += [(each.finding.answer, *each.conditions) for each in verdict.differences]
        for lang in LANGS:
            assert "{" not in say(tuple(words), lang)
        named = re.findall(r"\w+[SHDC]\b", say(tuple(words)).translate(str.maketrans("♠♥♦♣", "SHDC")))
        pictured = re.findall(r"\w+[SHDC]\b", str([pile.cards for pile in shown.piles]))
        assert question == DISPUTE or {*named, *pictured} <= set(verdict.answers.values())


def test_impossible_answers_are_called_so():
    too_many = told(Rules(), "throw", card="9C", match="9S", laid=4, held=3).finding
    assert too_many.answer == IMPOSSIBLE
    assert "has 4 attacking cards, but this bout allows 3" in say(too_many.why)
    ranks = {"match1": True, "match2": True, "by1": "attacker", "by2": "attacker", "card3": "none"}
    two_on_one = told(Rules(), "throws", card1="7C", card2="8C", **ranks, laid=1, held=3, taking=True)
    assert two_on_one.finding.answer == IMPOSSIBLE and "must match the rank" in say(two_on_one.cited)
    crowded = told(Rules(pack=24), "draws", deck=20, attacker=5, defender=5, seat2=5)
    assert crowded.finding.answer == IMPOSSIBLE


def test_only_rules_in_force_are_cited():
    banned = told(Rules(), "transfer", perevodnoy=False, target="8S", card="9D")
    assert say(banned.cited) == "There are no transfers: the defender beats or takes."
    banned = consult(Rules(throw_in="nobody"), DISPUTE, {"about": "after-take"})
    assert say(banned.cited) == "Nobody throws in more cards."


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
        query = urlencode(case_params(rules, question, verdict.answers))
        assert follow(query) == verdict
        for end in range(len(query)):
            try:
                assert isinstance(follow(query[:end]), InterviewStep)
            except TrainerError as error:
                assert say(error.message, "ru")
        for _ in range(25):
            at = rng.randrange(len(query))
            try:
                follow(query[:at] + rng.choice(["", "%00", "-", "~", "9", "я", "&", "="]) + query[at + 1 :])
            except TrainerError as error:
                assert say(error.message, "ru")


def test_released_links_open_at_a_verdict():
    for query in (Path(__file__).parents[1] / "released/0.2.0/referee_links.txt").read_text().split():
        verdict = follow(query)
        assert say(verdict.finding.answer) and verdict.cited, query
