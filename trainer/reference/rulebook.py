"""The rules in short sentences, section by section, as they stand at one table."""

from dataclasses import dataclass
from typing import Literal

from trainer.course import CUSTOM_SKILLS, SKILLS, SLIPS, skill_name
from trainer.engine import SWITCHES, Card, Message, Pair, Rules, Suit, pack, read_card

# The rulebook says so; it is silent and we chose; or this table has changed it.
Source = Literal["book", "ours", "house"]
OTHER_READINGS = ("teams", "no_waiting", "show_trump", "swap_trump")  # which the engine does not play


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    words: Message
    source: Source
    switch: str  # the house rule that it depends on, if any
    elsewhere: tuple[Message, ...]  # what tables with other house rules do
    slips: tuple[str, ...]  # the misconceptions that it sets right
    in_force: bool  # false for the details of a move that this table does not allow
    essential: bool  # belongs on a one-page sheet

    def answers_to(self, topic: str) -> bool:
        return topic == self.id or topic in self.slips


@dataclass(frozen=True, slots=True)
class Diagram:
    cards: tuple[Card | Pair | None, ...]  # as `art.cards_svg` takes them
    caption: Message
    fan: bool = False


@dataclass(frozen=True, slots=True)
class Section:
    skill: str
    rules: tuple[Rule, ...]
    diagram: Diagram | None

    @property
    def title(self) -> Message:
        return skill_name(self.skill)

    @property
    def summary(self) -> tuple[Message, ...]:
        """The sentences for a one-page sheet. Empty if the section has no bearing on this table."""
        return tuple(rule.words for rule in self.rules if rule.essential and rule.in_force)


def rulebook(rules: Rules) -> tuple[Section, ...]:
    def rule(
        id: str, source: Source, slips: str = "", switch: str = "", *, when: bool = True, detail: bool = False
    ) -> Rule:
        def words(value: object) -> Message:
            return Message(f"rules-{id}", value=value, lowest=pack(rules.pack)[0].rank, teams=rules.teams)

        value = getattr(rules, switch, None)
        others = tuple(words(other) for other in SWITCHES.get(switch, ()) if other != value)
        others += (Message(f"rules-reading-{switch}"),) * (switch in OTHER_READINGS)
        source = "house" if switch in rules.house_rules else source
        return Rule(id, words(value), source, switch, others, tuple(slips.split()), when, not detail)

    def custom(id: str, switch: str, slips: str = "") -> Rule:
        """It is on the one-page sheet only at a table that keeps it."""
        return rule(id, "ours", slips, switch, detail=switch not in rules.house_rules)

    throwing, transfer = rules.throw_in != "nobody", rules.transfer
    sections = {
        "cards": (
            rule("goal", "book"),
            rule("pack", "book", switch="pack"),
            rule("letters", "book", "card_names", detail=True),
        ),
        "ranking": (rule("ranks", "book", "rank_order"),),
        "trump": (
            rule("trump-suit", "book", "trump_suit"),
            rule("trump-wins", "book", "missed_trump"),
            rule("trump-drawn", "ours", detail=True),
            rule("whole-pack", "ours", detail=True),
        ),
        "first_move": (
            rule("lowest-trump", "book", "first_move"),
            rule("any-lead", "ours", detail=True),
            rule("redeal", "book"),
        ),
        "bout": (
            rule("clockwise", "book", "direction"),
            rule("lead", "book", "one_card_only mixed_ranks", "several_at_once"),
            rule("turns", "ours", "wrong_turn not_in_hand", "no_waiting", detail=not rules.no_waiting),
            rule("discard", "book"),
            rule("next-lead", "ours", "next_lead"),
            rule("take", "book", "pick_up next_lead"),
        ),
        "beating": (
            rule("cover", "book", "too_low wrong_suit missed_cover"),
            rule("cover-trump", "book", "trump_needed"),
            rule("own-cover", "book", "nothing_to_beat cover_order hopeless_defence", detail=True),
            rule("free-choice", "book"),
        ),
        "throwing_in": (
            rule("throwers", "book", "no_throw_ins thrower_order", "throw_in"),
            rule("matching", "book", "rank_not_on_table missed_throw_in missed_cover_rank", when=throwing),
            rule("thrower-order", "ours", "thrower_order one_card_only", when=throwing, detail=True),
            rule("after-take", "ours", "no_throw_ins", "add_after_take", when=throwing),
        ),
        "limit": (
            rule("limit-hand", "ours", "limit_reached limit_count"),
            rule("limit-six", "ours", "limit_reached limit_count", "six_at_most"),
            rule("limit-five", "ours", "limit_reached", "five_at_first", detail=not rules.five_at_first),
        ),
        "drawing": (
            rule("draw-up", "book", "draw_count"),
            rule("draw-order", "book", "draw_order", "defender_draws_last"),
            rule("draw-others", "ours", "draw_order", detail=True),
        ),
        "ending": (
            rule("going-out", "book", "going_out"),
            rule("last-card", "ours", "going_out game_over", "no_draws"),
            rule("next-deal", "book", "next_deal"),
            rule("deal-after-draw", "ours", detail=True),
        ),
        "transfer": (
            rule("transfers", "book", "no_transfers", "transfer", detail=True),
            rule("transfer-rank", "book", "transfer_rank missed_transfer", when=transfer),
            rule("transfer-in-time", "ours", "transfer_after_cover", when=transfer),
            rule("transfer-room", "book", "transfer_short_hand", when=transfer),
            rule("transfer-count", "ours", "transfer_short_hand", when=transfer, detail=True),
            rule("transfer-roles", "ours", when=transfer, detail=True),
            rule("transfer-trump", "ours", when=transfer, detail=True),
            rule("transfer-early", "ours", "no_transfers", "early_transfer", when=transfer),
        ),
        "customs": (
            custom("teams", "teams"),
            custom("showing", "show_trump", "no_showing"),
            custom("swap-trump", "swap_trump", "no_swap"),
            custom("redeal-on-five", "redeal_on_five"),
            custom("next-game", "next_lead"),
            custom("epaulettes", "epaulettes"),
            rule("team-lead", "ours", when=rules.teams, detail=True),
        ),
        "variants": (
            rule("prostoy-reading", "ours", detail=True),
            rule("elimination", "book", detail=True),
            rule("elimination-deal", "ours", "next_deal", detail=True),
        ),
    }
    return tuple(Section(skill, found, _diagram(skill, rules)) for skill, found in sections.items())


def every_rule(rules: Rules) -> list[Rule]:
    return [rule for section in rulebook(rules) for rule in section.rules]


def skill_of(topic: str) -> str | None:
    """Where to look for a rule's id, a slip or a skill. None if it is none of these."""
    for section in rulebook(Rules()):
        if any(rule.answers_to(topic) for rule in section.rules):
            return section.skill
    return "customs" if topic in CUSTOM_SKILLS else topic if topic in SKILLS else SLIPS.get(topic)


# Hearts are trumps throughout, and no card is below a nine, so that they suit every pack. "?" is a back.
_DIAGRAMS = {
    "cards": "JS QH KD AC",
    "trump": "? 9H",
    "first_move": "9H 10H AH",
    "bout": "9S/10S 9D/AD",
    "beating": "10S/QS AC/9H 10H/AH",
    "throwing_in": "9S/QS QD",
    "limit": "9S/10S 9D/10D 10C",
    "drawing": "9S 10D 10C AS ? ?",
    "ending": "9C 10S AD",
    "transfer": "10S 10D",
    "customs": "10S 10H",
}


def _diagram(skill: str, rules: Rules) -> Diagram | None:
    caption = Message(f"rules-diagram-{skill.replace('_', '-')}")
    if skill == "ranking":
        return Diagram(
            tuple(card for card in pack(rules.pack) if card.suit is Suit.SPADES), caption, fan=True
        )
    if skill not in _DIAGRAMS:
        return None
    return Diagram(tuple(map(_laid, _DIAGRAMS[skill].split())), caption, fan=skill in ("drawing", "ending"))


def _laid(text: str) -> Card | Pair | None:
    if "/" in text:
        return Pair(*map(read_card, text.split("/")))
    return None if text == "?" else read_card(text)
