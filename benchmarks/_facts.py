"""Whether what a reason says is true, checked against the cards as they really lie and the moves made."""

from collections.abc import Callable
from typing import Any

from trainer.engine import Beat, Card, Cards, Game, Message, Move, Pass, Take, end_bout, laid


def is_true(reason: Message, game: Game, better: Move, worse: Move) -> bool:
    """For a `reason-` or a `fault-`. What is called certain must hold of the hidden cards too."""
    position, facts = game.position, dict[str, Any](reason.args)
    me, trump, kind = position.turn or 0, position.trump, reason.id.partition("-")[2]
    hand, view, card = position.hands[me], game.view(me), facts.get("card")
    named = facts["seat"].seat if "seat" in facts else position.defender
    after, instead = laid(position, better), laid(position, worse)
    kept = card in worse.cards and card in after.hands[me]
    throwers = [each for seat in position.throwers for each in position.hands[seat]]

    def possible(*seats: int) -> set[Card]:
        hidden = any(len(view.known[seat]) < view.counts[seat] for seat in seats)
        return {*(each for seat in seats for each in view.known[seat]), *(view.unseen if hidden else ())}

    def plain_covers(target: Card) -> int:
        return sum(
            each.suit is target.suit is not trump and each.rank > target.rank for each in possible(named)
        )

    def about(cover: Card) -> int:
        return sum(each.rank is cover.rank for each in possible(*position.throwers))

    def are_twins(twins: Cards) -> bool:
        return bool(twins) and all(
            each in after.hands[me] and each.rank is facts["card"].rank for each in twins
        )

    def earlier(kind: type) -> list[int]:
        return [
            at for at, move in enumerate(game.moves) if isinstance(move, kind) and game.actor(at) == named
        ]

    def drawn_since(at: int) -> int:
        return sum(
            len({*before.deck} & {*later.hands[named]})
            for before, later in zip(game.positions[at:], game.positions[at + 1 :], strict=False)
        )

    checks: dict[str, Callable[[], object]] = {
        "trump": lambda: (
            kept
            and facts["card"].suit is trump
            and facts["only"] == ([each.suit for each in hand].count(trump) == 1)
        ),
        "high": lambda: (
            kept and all(each in better.cards and each.rank < facts["card"].rank for each in facts["spent"])
        ),
        "held": lambda: kept,
        "suit": lambda: kept and [each.suit for each in hand].count(facts["suit"]) == 1,
        "keeps-pair": lambda: kept and are_twins(facts["twins"]),
        "pair": lambda: card in better.cards and are_twins(facts["twins"]),
        "draws": lambda: (
            len({*position.deck} & {*end_bout(after).hands[me]})
            > len({*position.deck} & {*end_bout(instead).hands[me]})
            and facts["trumps"] == sum(each.suit is trump for each in view.unseen)
        ),
        "refills": lambda: (
            facts["count"] == len({*position.deck} & {*end_bout(after).hands[me]})
            and not {*position.deck} & {*end_bout(instead).hands[me]}
            and facts["trumps"] == sum(each.suit is trump for each in view.unseen)
        ),
        "sheds": lambda: facts["left"] == len(after.hands[me]) < len(instead.hands[me]),
        "gift": lambda: card in end_bout(instead).hands[named] and card not in end_bout(after).hands[named],
        "pile": lambda: facts["held"] == len({*hand, *facts["cards"]}) and worse == Take(),
        "loot": lambda: better == Take() and all(each.suit is trump for each in facts["cards"]),
        "useful": lambda: better == Take() and facts["cards"] == position.on_table,
        "makes-pair": lambda: (
            {each.rank for each in facts["cards"]} == {each.rank for each in facts["twins"]}
        ),
        "unbeatable": lambda: not any(each.beats(facts["card"], trump) for each in position.hands[named]),
        "needs-trump": lambda: not plain_covers(facts["card"]),
        "fewer-covers": lambda: (
            facts["ours"] == plain_covers(facts["card"]) < facts["theirs"] == plain_covers(worse.cards[0])
        ),
        "presses": lambda: facts["held"] == len(position.hands[named]) and after.defending,
        "cheap-answer": lambda: facts["cover"] in possible(named) and facts["cover"].beats(card, trump),
        "opens": lambda: (
            facts["rank"] not in position.table_ranks and facts["count"] == about(facts["other"])
        ),
        "same-rank": lambda: after.table_ranks == position.table_ranks != instead.table_ranks,
        "rare-rank": lambda: facts["left"] == about(facts["card"]) < facts["count"] == about(facts["other"]),
        "hands-on": lambda: after.defender == named != me,
        "comes-back": lambda: (
            position.rules.transfer
            and facts["count"] == sum(each.rank is facts["rank"] for each in possible(instead.defender))
        ),
        "lead": lambda: isinstance(better, Beat) and facts["cards"] == position.unbeaten,
        "face-up": lambda: card == position.face_up and card in end_bout(after).hands[me],
        "denies": lambda: card in end_bout(instead).hands[named] and card not in end_bout(after).hands[named],
        "known-cover": lambda: facts["cover"] in position.hands[named] and facts["cover"].beats(card, trump),
        "known-throw": lambda: all(
            each in throwers and each.rank is facts["card"].rank for each in facts["thrown"]
        ),
        "lacks-suit": lambda: any(
            game.moves[at].cards == facts["cover"]
            and facts["faced"][0] in game.positions[at].unbeaten
            and facts["faced"][0].suit is facts["suit"]
            and drawn_since(at) == facts["drawn"]
            for at in earlier(Beat) + earlier(Take)
        ),
        "lacks-rank": lambda: any(facts["rank"] in game.positions[at].table_ranks for at in earlier(Pass)),
    }
    return bool(checks[kind]())
