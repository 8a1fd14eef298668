"""The questions between bouts: who draws, who leads, and whether the game is drawn."""

from collections.abc import Callable
from functools import partial
from itertools import count

from trainer.engine import HAND_SIZE, Card, Message, Pair, Position, Suit, Who, draws, end_bout, pack
from trainer.engine.notation.piles import Pile
from trainer.language import Words
from trainer.reference.referee.case import (
    ATTACKER,
    DEFENDER,
    NEIGHBOUR,
    Case,
    CaseFacts,
    ShownCards,
    beaten_pair,
    build_position,
    note,
)
from trainer.reference.referee.findings import (
    Finding,
    judge_drawing,
    judge_first_lead,
    judge_next_lead,
    judge_result,
)
from trainer.reference.referee.interview import Interviewer, InterviewOption, cards, numbers

_PLACES = {ATTACKER: "attacker", DEFENDER: "defender"}
_SHORT = range(HAND_SIZE)
_SMALL_DECK = range(2 * HAND_SIZE + 1)


def who_draws(interviewer: Interviewer) -> Case:
    """A full hand draws nothing, so the position includes another seat only if it is short of cards."""
    rules = interviewer.rules
    left = (
        interviewer.count("deck", Message("referee-ask-deck"), _SMALL_DECK) if rules.may_leave_a_deck else 0
    )
    plenty = left not in _SMALL_DECK
    held: dict[int, int] = {}

    def deck_outlasts() -> bool:
        """Whether cards are left for a later seat, even where the defender draws last."""
        return plenty or left > sum(HAND_SIZE - size for seat, size in held.items() if seat != DEFENDER)

    for seat, name in ((ATTACKER, "attacker"), (DEFENDER, "defender")):
        if deck_outlasts():
            held[seat] = interviewer.count(name, Message(f"referee-ask-{name}-holds"), _SHORT, seat)
    for seat in count(NEIGHBOUR):
        # A table at which the whole pack is dealt never has a deck.
        if seat == rules.max_players or (seat + 1) * HAND_SIZE == rules.pack or not deck_outlasts():
            break
        prompt = Message("referee-ask-short", first=seat == NEIGHBOUR, seat=Who(seat))
        options = [InterviewOption("none", Message("referee-short-none")), *numbers(_SHORT)]
        key = interviewer.ask(f"seat{seat}", prompt, options, "numbers", seat).key
        if key == "none":
            break
        held[seat] = int(key)
    if plenty and (exact := range(left, sum(HAND_SIZE - size for size in held.values()) + 1)):
        left = interviewer.count("exactly", Message("referee-ask-deck-exactly"), exact)
        plenty = left not in exact

    hands: list[Pile] = [[held.get(seat, HAND_SIZE)] for seat in range(max(len(held), 2))]
    position = build_position(rules, hands, deck=[left, None] if plenty else [left])
    seats: dict[int, list[Words]] = {
        seat: [note(_PLACES.get(seat, "further")), note("holds", count=size, more=size not in _SHORT)]
        for seat, size in held.items()
    }
    deck = ShownCards(note("deck", count=left, more=plenty), (None,) * min(left, 3), fan=True)
    trump_goes = any(position.face_up in drawn for drawn in draws(position).values())
    return Case(position, judge_drawing, CaseFacts(seats, [deck]), ["swap"] if trump_goes else [])


def who_leads(interviewer: Interviewer) -> Case:
    moment = interviewer.choice("bout", Message("referee-ask-moment"), "beaten", "taken", "none")
    return (
        _first_lead(interviewer)
        if moment == "none"
        else _bout_end(interviewer, moment == "taken", judge_next_lead)
    )


def is_it_a_draw(interviewer: Interviewer) -> Case:
    rules = interviewer.rules
    pair = beaten_pair(rules)
    if interviewer.yes("deck", Message("referee-ask-any-deck")):
        position = build_position(rules, [[], []], [pair], deck=[None])
        return Case(
            position, judge_result, CaseFacts(piles=[ShownCards(note("some-deck"), (None, None), fan=True)])
        )
    moment = interviewer.choice("bout", Message("referee-ask-last-bout"), "beaten", "taken", "open")
    if moment != "open":
        return _bout_end(interviewer, moment == "taken", judge_result)
    exhibit = CaseFacts({DEFENDER: [note("defender")]}, [ShownCards(note("unbeaten", count=1), (None,))])
    return Case(build_position(rules, [[], [1]], [Pair(pair.attack)]), judge_result, exhibit, ["no-draws"])


def _first_lead(interviewer: Interviewer) -> Case:
    rules, customs = interviewer.rules, ["under-the-durak", "five-of-a-suit"]
    shown: list[Card] = []
    durak, exhibit = None, CaseFacts()
    if rules.redeal_on_five and interviewer.yes("five", Message("referee-ask-five")):
        shown, customs = [card for card in pack(rules.pack) if card.suit is Suit.HEARTS][:5], customs[1:]
    elif rules.next_lead != "lowest_trump" and interviewer.yes("later", Message("referee-ask-later")):
        durak, customs = DEFENDER, customs[:1]
    else:
        options = [InterviewOption("none", Message("referee-lowest-none")), *cards(pack(rules.pack))]
        lowest = interviewer.ask("lowest", Message("referee-ask-lowest"), options, "pack").face
        if isinstance(lowest, Card):
            shown, exhibit = (
                [lowest],
                CaseFacts(piles=[ShownCards(note("lowest"), (lowest,))], trump=lowest.suit),
            )
    position = build_position(
        rules, [[*shown], [], [], []], trump=shown[0].suit if shown else Suit.HEARTS, deck=[1]
    )
    # These two switches are fixed, because changing one would need an answer that was not asked for.
    return Case(position, partial(judge_first_lead, durak), exhibit, customs, ("next_lead", "redeal_on_five"))


def _bout_end(interviewer: Interviewer, taken: bool, judge: Callable[[Position], Finding]) -> Case:
    """Asks who holds cards once everyone has drawn, so the deck no longer matters."""
    holds = {DEFENDER: taken or interviewer.yes("defender", Message("referee-ask-defender-left"), DEFENDER)}
    teams = interviewer.rules.teams
    if teams:  # every seat matters, and the attacker may sit in any of the defender's opponents' seats
        sizes = numbers(interviewer.rules.table_sizes)
        others = int(interviewer.ask("players", Message("referee-ask-players"), sizes, "numbers").key) - 2
        for seat in range(NEIGHBOUR, NEIGHBOUR + others):
            prompt = Message("referee-ask-seat-left", places=seat - DEFENDER, partner=seat % 2 == 1)
            holds[seat] = interviewer.yes(f"seat{seat}", prompt, seat)
        holds[ATTACKER] = interviewer.yes("attacker", Message("referee-ask-seat-right"), ATTACKER)
    else:
        others = interviewer.count("others", Message("referee-ask-others-left"), range(2))
        holds |= dict.fromkeys(range(NEIGHBOUR, NEIGHBOUR + others), True)
        if others + (holds[DEFENDER] and not taken) < 2:  # otherwise the attacker's cards do not matter
            holds[ATTACKER] = interviewer.yes("attacker", Message("referee-ask-attacker-left"), ATTACKER)
    pair = beaten_pair(interviewer.rules)
    hands: list[Pile] = [[int(holds.get(seat, False))] for seat in range(NEIGHBOUR + others)]
    position = build_position(interviewer.rules, hands, [Pair(pair.attack) if taken else pair], taking=taken)
    places = _PLACES | {NEIGHBOUR: "next"} | ({ATTACKER: "right"} if teams else {})
    seats: dict[int, list[Words]] = {
        seat: [note(places.get(seat, "further")), note("any-cards", holds=holds[seat])]
        for seat in sorted(holds)
    }
    table = ShownCards(note("bout", taken=taken), (None,) if taken else (None, None), fan=True)
    after = end_bout(position)
    customs = []
    if after.over and not after.in_game:
        customs.append("no-draws")
    elif after.over and taken:
        customs.append("epaulettes")
    if teams:
        customs.append("teams")
    return Case(position, judge, CaseFacts(seats, [table]), customs, fixed=("teams",))
