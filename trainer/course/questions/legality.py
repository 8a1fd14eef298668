"""Questions about what the rules allow. The engine judges each option as a move."""

from collections.abc import Callable

from trainer.course.questions.kinds import (
    AnswerOption,
    ChoiceQuestion,
    PickQuestion,
    card_option,
    numbers,
    pick,
    yes_or_no,
)
from trainer.course.questions.question import Setup, asks, require
from trainer.course.questions.reasons import slip_if_missed, why_legal
from trainer.engine import (
    Attack,
    Beat,
    Card,
    Cards,
    Message,
    Move,
    Position,
    Rank,
    Show,
    Swap,
    Transfer,
    Who,
    actor,
    limit_refusal,
    read_move,
    read_moves,
    refusal,
    throw_ins_allowed,
)


def judge_legality(position: Position, move: Move, waits: bool = False) -> tuple[bool, Message, str]:
    """Whether the move is legal, why, and the misconception of someone who thinks otherwise."""
    if refused := refusal(position, move, waits):
        return False, refused.message, refused.reason.value
    return True, why_legal(position, move), slip_if_missed(position, move)


def idea_for(position: Position, move: Move) -> Message:
    if isinstance(move, Attack):
        return Message("idea-throw-in" if position.table else "idea-lead")
    ideas = {Beat: "idea-beat", Transfer: "idea-transfer", Show: "idea-show", Swap: "idea-swap"}
    return Message(ideas.get(type(move), "idea-turn"))


def require_defender(setup: Setup) -> None:
    require(setup.position.defending and setup.position.turn == setup.seat, "defender")


def require_thrower(setup: Setup) -> None:
    position = setup.position
    require(position.table and not position.defending and position.turn == setup.seat, "thrower")


@asks("covers", "beating")
def covers(setup: Setup) -> PickQuestion:
    require_defender(setup)
    require(len(setup.position.unbeaten) == 1, "one-unbeaten")
    [target] = setup.position.unbeaten
    case = "trump" if target.suit is setup.position.trump else "plain"
    summary = Message("why-covers", case=case, target=target, suit=target.suit, ace=target.rank is Rank.ACE)
    return _pick(setup, lambda card: Beat(target, card), Message("ask-covers", target=target), summary)


@asks("throw-ins", "throwing_in")
def throw_ins(setup: Setup) -> PickQuestion:
    require_thrower(setup)
    summary = Message("why-throw-ins", ranks=tuple(sorted(setup.position.table_ranks)))
    return _pick(setup, Attack, Message("ask-throw-ins"), summary)


@asks("transfers", "transfer")
def transfers(setup: Setup) -> PickQuestion:
    require_defender(setup)
    target = setup.position.unbeaten[0]
    return _pick(
        setup, Transfer, Message("ask-transfers"), Message("why-transfers", target=target, rank=target.rank)
    )


@asks("legal", "bout", about="move")
def legal(setup: Setup) -> ChoiceQuestion:
    position, move = setup.position, read_move(setup.about)
    require(position.turn is not None, "unfinished")
    require(actor(position, move) < len(position.hands), "unfinished")
    return ChoiceQuestion(
        prompt=Message("ask-legal", seat=Who(actor(position, move)), move=_move_words(position, move)),
        idea=idea_for(position, move),
        look=_relevant(position, move) or setup.hand,
        options=yes_or_no(*judge_legality(position, move)),
    )


@asks("illegal", "bout", about="moves")
def illegal(setup: Setup) -> ChoiceQuestion:
    position, moves = setup.position, read_moves(setup.about)
    rulings = {move: judge_legality(position, move) for move in moves}
    wrong = [move for move in rulings if not rulings[move][0]]
    require(len(wrong) == 1 and 2 <= len(rulings) <= 6, "one-illegal")
    return ChoiceQuestion(
        prompt=Message("ask-illegal"),
        idea=idea_for(position, wrong[0]),
        look=position.on_table or setup.hand,
        options=tuple(
            AnswerOption(
                str(move),
                _move_words(position, move),
                not allowed,
                (Message("answer-allowed"), why) if allowed else why,
                slip,
            )
            for move, (allowed, why, slip) in rulings.items()
        ),
    )


@asks("how-many-more", "limit")
def how_many_more(setup: Setup) -> ChoiceQuestion:
    position = setup.position
    require(position.table and throw_ins_allowed(position), "open-bout")
    room = position.limit - len(position.table)
    why = limit_refusal(position).message, Message("why-room", count=len(position.table), room=room)
    return ChoiceQuestion(
        prompt=Message("ask-how-many-more"),
        idea=Message("idea-limit"),
        look=position.on_table,
        look_words=Message("hint-count-defender", seat=Who(position.defender)),
        options=numbers(room, why, "limit_count", most=5),
    )


def first_refusal(setup: Setup, as_move: Callable[[Card], Move]) -> Message | None:
    """Why a held card of a matching rank may not be played, or None."""
    ranks = setup.position.table_ranks
    refusals = (refusal(setup.position, as_move(card)) for card in setup.hand if card.rank in ranks)
    return next((refused.message for refused in refusals if refused), None)


def _pick(setup: Setup, as_move: Callable[[Card], Move], prompt: Message, summary: Message) -> PickQuestion:
    require(setup.hand, "cards")
    position, sample = setup.position, as_move(setup.hand[0])
    options = [card_option(card, *judge_legality(position, as_move(card))) for card in setup.hand]
    if not isinstance(sample, Beat) and not any(option.right for option in options):
        summary = first_refusal(setup, as_move) or summary
    look = position.on_table if isinstance(sample, Attack) else position.unbeaten
    return pick(options, prompt=prompt, idea=idea_for(position, sample), summary=summary, look=look)


def _move_words(position: Position, move: Move) -> Message:
    if isinstance(move, Attack):
        return Message("answer-throw-in" if position.table else "answer-lead", cards=move.cards)
    return Message("answer-move-phrase", move=move)


def _relevant(position: Position, move: Move) -> Cards:
    return ((move.target,) if isinstance(move, Beat) else position.on_table) + move.cards
