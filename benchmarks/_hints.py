"""Audits a whole hint: checks its sentences against the game, and plays out its plans and lines."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from benchmarks._facts import fits, is_true
from trainer.engine import Attack, Beat, Game, Message, Move, Pass, Show, Swap, Take, Transfer, legal_moves
from trainer.language.advice import hint_steps
from trainer.strategy import analyse, hint, simple_move

_CLOSE = 0.02  # the most by which a move that is called as good may trail
_SCORES = {"win": 1, "draw": 0.5, "loss": 0}
_PROMISES = {"reason-pair": "twins", "reason-lets-in": "cards", "advice-why-pair": "twins"}


def audit(game: Game) -> Counter[str]:
    """Counts what the hint for this turn says, and each of its faults."""
    move, said = hint(game).move, _sentences(game)
    odds = {each.move: each.chance for each in analyse(game)}
    others = [each for each in odds if each != move]
    reasons = [each for each in said if each.id.startswith("reason-")]
    equals = [other for each in said for other in _called_as_good(each, others)]
    found = Counter(hints=1, sentences=len(said))
    found["false"] = sum(not _holds(each, game, move, odds) for each in said)
    found["explained" if reasons or "advice-why-line" in {each.id for each in said} else "bare"] = 1
    found["silent"] = found["bare"] and not equals and "advice-why-refuted" not in {each.id for each in said}

    def shares(other: Move) -> bool:
        return bool(reasons) and all(fits(each, game, other) for each in reasons)

    runner_up = next((each for each in others if each not in equals), None)
    habit = simple_move(game.view(game.position.turn or 0))
    found["shared"] = runner_up is not None and others[0] == runner_up and shares(runner_up)
    if others[0] in equals and shares(others[0]):
        ranks = {tuple(card.rank for card in each.cards) for each in (move, others[0])}
        found["twin" if len(ranks) == 1 else "equal" if odds[move] in _SCORES.values() else "close"] = 1
    found["shared with the habit"] = habit in others and habit not in equals and shares(habit)
    for each in said:
        found.update(_promise(each, game, move))
    return found


def _sentences(game: Game) -> list[Message]:
    answer = hint_steps(hint(game)).answer
    assert isinstance(answer, tuple)
    return [each for each in answer if isinstance(each, Message)]


def _called_as_good(said: Message, others: list[Move]) -> list[Move]:
    if said.id in ("advice-why-close", "advice-why-also"):
        return _named(said.args["others"])
    return others if said.id == "advice-why-every" else []


def _named(phrase: Any) -> list[Move]:
    """The moves in a phrase: alternatives, or the steps of a line."""
    if phrase.id == "advice-either":
        return _named(phrase.args["one"]) + _named(phrase.args["other"])
    kind, cards, targets = (phrase.args[name] for name in ("kind", "cards", "targets"))
    if kind == "beat":
        return [Beat(*pair) for pair in zip(targets * len(cards), cards, strict=False)]
    if kind == "show":
        return [Show(*cards)]
    if not cards:
        return [Take() if kind == "take" else Pass() if kind == "pass" else Swap()]
    made = Transfer if kind == "transfer" else Attack
    return [made(card) for card in cards] if phrase.id == "advice-move-phrase-any" else [made(*cards)]


def _holds(said: Message, game: Game, move: Move, odds: dict[Move, float]) -> bool:
    args, others = dict[str, Any](said.args), [each for each in odds if each != move]
    if said.id.startswith("reason-"):
        return any(is_true(said, game, move, other) for other in others)
    score = _SCORES.get(args.get("value", ""))
    match said.id.removeprefix("advice-why-"):
        case "close":
            return all(odds[move] - odds[other] < _CLOSE for other in _named(args["others"]))
        case "ahead":
            return round(100 * (odds[move] - odds[_named(args["other"])[0]])) == int(args["points"])
        case "also":
            return all(odds[each] == score for each in (move, *_named(args["others"])))
        case "every":
            hand, trump = game.view(game.position.turn or 0).hand, game.position.trump
            beaten = any(card.beats(threat, trump) for card in hand for threat in args["threats"])
            return {*odds.values()} == {score} and not beaten
        case "only":
            return odds[move] == score and all(odds[each] < odds[move] for each in others)
        case "refuted":
            worse = _named(args["move"])[0]
            return odds[worse] == score and odds[move] > odds[worse] and _ends_as_told(game.play(worse), args)
        case "line":
            return _ends_as_told(game.play(move), args)
    return True


def _played(game: Game, steps: tuple[Message, ...]) -> Iterator[Game]:
    """The game after each move of a line, with the passes that it leaves out. An illegal move raises."""
    for step in steps:
        args = dict[str, Any](step.args)
        left = _named(step)
        while left:
            position = game.position
            waits = position.turn != args["seat"].seat or (args["kind"] == "lead" and position.table)
            if not waits and args["kind"] == "attack":  # throw-ins in a row are told as one
                wanted = {*left[0].cards}
                made = max(
                    (each for each in legal_moves(position) if each.cards and {*each.cards} <= wanted),
                    key=lambda each: (args["cards"][-len(wanted)] in each.cards, len(each.cards)),
                )
                rest = sorted(wanted - {*made.cards})
                left = [Attack(*rest)] if rest else []
            else:
                made = Pass() if waits else left.pop(0)
            game = game.play(made)
            yield game


def _ends_as_told(game: Game, args: dict[str, Any]) -> bool:
    game = [game, *_played(game, args["steps"])][-1]
    if args["end"] == "more":
        return True
    while Pass() in legal_moves(game.position):
        game = game.play(Pass())
    end = game.position
    if args["end"] == "draw":
        return end.over and end.durak is None
    left = end.hands[args["durak"].seat]
    return end.durak == args["durak"].seat and len(left) == args["count"] and args["left"] in ((), left)


def _promise(said: Message, game: Game, move: Move) -> Iterator[str]:
    """What becomes of a plan after each possible answer: `followed`, `changed` with a word, or `dropped`."""
    me, after = game.position.turn, game.play(move)
    if said.id == "advice-why-line":
        games = [after, *_played(after, dict[str, Any](said.args)["steps"])]
        turns = [pair for pair in pairwise(games) if pair[0].position.turn == me]
        if turns:
            yield "followed" if all(hint(now).move == then.moves[-1] for now, then in turns) else "dropped"
    elif said.id in _PROMISES:
        cards = {*dict[str, Any](said.args)[_PROMISES[said.id]]}
        for reply in legal_moves(after.position):
            then = after.play(reply)
            if then.position.turn == me and not then.position.defending and then.position.table:
                if cards & {*hint(then).move.cards}:
                    yield "followed"
                elif any(cards & {*each.cards} for each in legal_moves(then.position)):
                    yield (
                        "changed" if "advice-change" in {each.id for each in _sentences(then)} else "dropped"
                    )
