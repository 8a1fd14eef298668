"""Which sentences state a rule at a given table.

No sentence varies with a switch: each case has its own, whose only arguments are figures from the engine.
`tests/reference/shown.py` gives each a position, which is played at every table where it is shown.
"""

from trainer.engine import Message, Rules, pack

Sentences = tuple[Message, ...]


def sentences_for(rule: str, table: Rules) -> Sentences:
    """Empty if the rule has no meaning at this table."""
    lowest, sizes = pack(table.pack)[0].rank, tuple(table.table_sizes)
    figures = {"pack": table.pack, "lowest": lowest, "sizes": sizes, "fewest": sizes[0], "most": sizes[-1]}
    return tuple(Message(f"rules-{id}", **figures) for id in _chosen(rule, table) if id)


def _chosen(rule: str, table: Rules) -> list[str | None]:
    teams, throw_in = table.teams, table.throw_in
    by_lowest_trump, can_be_drawn = table.next_lead == "lowest_trump", not table.no_draws

    def variant(**when: bool) -> str:
        """The first that applies, as in `goal-teams`, or else the rule's plain sentence."""
        return next((f"{rule}-{name}".replace("_", "-") for name in when if when[name]), rule)

    def only_if(applies: bool, sentence: str = rule) -> str | None:
        return sentence if applies else None

    match rule:
        case "goal" | "pack" | "next-lead" | "next-deal" | "transfer-rank" | "elimination" | "diagram-ending":
            return [variant(teams=teams)]
        case "trump-suit" | "draw-up":
            return [variant(no_deck=not table.may_leave_a_deck)]
        case "trump-drawn" | "whole-pack" | "draw-others" | "diagram-trump" | "diagram-drawing":
            return [only_if(table.may_leave_a_deck)]
        case "lowest-trump" | "diagram-first-move":
            return [variant(first_game=not by_lowest_trump)]
        case "clockwise":
            return [variant(teams=teams), "answer-transfer" if table.transfer else "answer"]
        case "lead":
            several = table.several_at_once
            return [variant(or_transfer_several=several and table.transfer, several=several)]
        case "turns":
            return [variant(no_waiting=table.no_waiting and throw_in != "nobody")]
        case "bout-end" | "diagram-bout":
            return [variant(no_throw_ins=throw_in == "nobody")]
        case "diagram-throwing-in" | "diagram-limit":
            return [only_if(throw_in != "nobody")]
        case "team-lead":
            return [only_if(teams)]
        case "throwers":
            return [
                f"throwers-{throw_in}" + ("-teams" if teams and throw_in in ("all", "neighbours") else "")
            ]
        case "thrower-order":
            order = variant(no_waiting=table.no_waiting, neighbours=throw_in == "neighbours", teams=teams)
            return ["one-at-a-time", only_if(throw_in != "attacker", order)]
        case "after-take":
            return [variant(nothing=not table.add_after_take)]
        case "limit-six":
            return [variant(off=not table.six_at_most)]
        case "limit-five":
            return [variant(off=not table.five_at_first)]
        case "draw-order":
            return [only_if(table.may_leave_a_deck, variant(defender_last=table.defender_draws_last))]
        case "going-out":
            return [variant(teams=teams, no_draws=table.no_draws)]
        case "last-card":
            return [rule, "all-out-draw" if can_be_drawn else "all-out-team" if teams else "all-out-defender"]
        case "deal-after-draw":
            return [only_if(can_be_drawn)]
        case "transfers":
            return [variant(off=not table.transfer)]
        case "transfer-roles":
            return [rule, only_if(not teams, "transfer-back")]
        case "transfer-early":
            return [variant(off=not table.early_transfer)]
        case "teams":
            return [variant(off=not teams)]
        case "showing":
            return [variant(off=not table.show_trump)]
        case "swap-trump":
            return [only_if(table.may_leave_a_deck, variant(off=not table.swap_trump))]
        case "redeal-on-five":
            return [variant(off=not table.redeal_on_five)]
        case "next-game":
            custom = table.next_lead.replace("_", "-")
            return [f"next-game-{custom}", only_if(can_be_drawn and not by_lowest_trump, "lead-after-draw")]
        case "epaulettes":
            return [variant(off=not table.epaulettes)]
        case "elimination-deal" if teams:
            return []
        case "elimination-deal":
            lead = only_if(not by_lowest_trump, "elimination-lead")
            return [rule, lead, only_if(can_be_drawn, "elimination-draw")]
    return [rule]
