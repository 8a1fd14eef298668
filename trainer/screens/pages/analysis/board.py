"""The analysis board: the table with a win chance on each playable card, or a palette to enter cards from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trainer.engine import Card, Cards, Message, Move, Who, drawable, pack
from trainer.games import PACES, bout_number, continuation
from trainer.language import narrate, result
from trainer.language.advice import candidate_words
from trainer.language.badge import rules_badge
from trainer.screens import table as t
from trainer.screens.blocks import CardTable
from trainer.screens.events import Event, gesture_on
from trainer.screens.game.preferences import preferences
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.analysis.cursor import Cursor
from trainer.screens.pages.analysis.details import headline, percent
from trainer.screens.pages.analysis.input import MOVE, PendingMove
from trainer.screens.routes import link
from trainer.strategy import analyse, move_phrase


def board_page(cursor: Cursor, event: Event | None) -> Page | Redirect:
    pending = PendingMove.at(cursor)
    gesture = gesture_on(pending.place, event)
    match gesture:
        case t.Pressed("back"):
            pending = PendingMove(replace(cursor, at=max(cursor.at - 1, 0)))
        case t.Pressed("forward"):
            pending = PendingMove(replace(cursor, at=min(cursor.at + 1, cursor.last)))
        case t.Pressed("undo") if 0 < cursor.at == cursor.last:
            pending = PendingMove(cursor.changed(*cursor.variations.shortened(cursor.line), cursor.at - 1))
        case t.Pressed("correct") if cursor.line:
            corrected = cursor.variations.corrected(cursor.line)
            pending = PendingMove(cursor.changed(corrected, 0, len(corrected.lines[0])))
        case _:
            pending = pending.after(gesture)
    pending.remember()
    if pending.cursor != cursor:
        return Redirect(pending.cursor.link(), replace=True)
    return Page([CardTable(_scene(pending), "analysis")], bar=False)


def _scene(pending: PendingMove) -> t.Scene:
    cursor = pending.cursor
    game, prefs, viewer = cursor.game, preferences(cursor.visit), cursor.viewer
    position = game.position
    title = Message("analysis-title", bout=bout_number(game, cursor.at), branch=cursor.line)
    told = narrate(game.positions[-2], game.moves[-1]) if game.moves else ()
    is_slip = (
        game.seen_by is not None
        and cursor.line
        and cursor.at == cursor.last <= len(cursor.variations.lines[0])
    )
    correct = t.Button("correct", Message("analysis-correct")) if is_slip else None
    scene = t.Scene(
        id=pending.place,
        heading=t.SceneHeading(
            title,
            t.Button("leave", Message("shell-back"), url=link("analysis")),
            note=f"{cursor.at} / {cursor.last}",
        ),
        badge=rules_badge(position.rules) if position.rules.house_rules else None,
        verdict=t.VerdictLine(t.Tone.NEUTRAL, told or (result(position) if position.over else ""), correct),
        position=position,
        viewer=viewer,
        by_rank=prefs.sort == "rank",
        trumps_first=prefs.trumps == "left",
        pace=PACES[prefs.pace],
        buttons=[*_navigation(pending)],
    )
    scene = _with_known_cards(scene, game.view(viewer).known if game.has_unknown_cards else position.hands)
    if pending.move:
        scene = _ask_draw(scene, pending)
    elif pending.is_hidden and not position.over:
        scene = _ask_move(scene, pending)
    elif pending.other is not None:
        passes = [
            t.Button(MOVE + str(move), _move_label(move), answer=True)
            for move in pending.moves
            if not move.cards
        ]
        asked = t.VerdictLine(t.Tone.NEUTRAL, Message("analysis-out-of-turn", seat=Who(pending.other)))
        scene = replace(
            scene, verdict=asked, ask=t.Play(early=pending.other), buttons=[*passes, *scene.buttons]
        )
    elif not position.over:
        scene = _with_analysis(scene, cursor)
    if pending.refusal:
        return replace(scene, verdict=t.VerdictLine(t.Tone.WRONG, pending.refusal))
    return scene


def _with_known_cards(scene: t.Scene, known: Sequence[Cards]) -> t.Scene:
    """Show each seat's known cards face up."""
    assert scene.position
    whole = [seat for seat, hand in enumerate(scene.position.hands) if len(known[seat]) == len(hand)]
    return replace(scene, open=whole, shown=[card for cards in known for card in cards])


def _navigation(pending: PendingMove) -> Iterator[t.Button]:
    cursor = pending.cursor
    if pending.others:
        yield t.Button("who", Message("analysis-who"), keys=("w",), chosen=pending.other is not None)
    yield t.Button("back", Message("analysis-back"), keys=("ArrowLeft",), disabled=not cursor.at)
    if cursor.at < cursor.last:
        yield t.Button("forward", Message("analysis-forward"), keys=("ArrowRight",))
    else:
        yield t.Button("undo", Message("play-undo"), keys=("u",), disabled=not cursor.at)
    more = Message("analysis-details", moves=cursor.is_known)
    yield t.Button("details", more, keys=("m",), url=cursor.link(view="details"))
    if cursor.game.position.over and (review := cursor.review_link):
        yield t.Button("review", Message("analysis-to-review"), primary=True, url=review)


def _with_analysis(scene: t.Scene, cursor: Cursor) -> t.Scene:
    """`show=MOVE` in the address plays out what is likely to follow that move."""
    game, visit = cursor.game, cursor.visit
    candidates, turn = analyse(game), game.position.turn
    chosen = next((each for each in candidates if str(each.move) == visit.params.get("show")), None)
    said = chosen or candidates[0]
    marks: dict[Card, t.Mark] = {}
    for each in reversed(candidates):
        marks |= dict.fromkeys(each.move.cards, t.Mark(count=percent(each)))
    whose = "" if turn == cursor.viewer else Message("analysis-for", seat=Who(turn or 0))
    advice = visit.say((headline(game, said, best=said is candidates[0]), candidate_words(said)), turn)
    frames = continuation(game, chosen.move) if chosen else []
    if chosen:  # the frames contain guessed hands, which must stay hidden
        scene = _with_known_cards(scene, game.view(turn or 0).known)
    assert scene.verdict
    return replace(
        scene,
        intro=scene.verdict.words,
        verdict=t.VerdictLine(t.Tone.HINT, (whose, advice), scene.verdict.link),
        ask=t.Play(),
        marks=marks,
        lit=said.move.cards,
        frames=[t.Frame(each.position, each.words, each.lit) for each in frames],
    )


def _ask_move(scene: t.Scene, pending: PendingMove) -> t.Scene:
    position, moves = pending.cursor.game.position, pending.moves
    possible = {card for cards in moves.values() if len(cards) == 1 for card in cards}
    if pending.card:
        matching = [move for move, cards in moves.items() if cards == (pending.card,)]
        buttons = [
            t.Button(
                MOVE + str(move), Message("analysis-move", move=move_phrase(position, move)), answer=True
            )
            for move in matching
        ]
    else:
        buttons = [
            t.Button(MOVE + str(move), _move_label(move), answer=True) for move in moves if not move.cards
        ]
        if pending.other is None:
            buttons.append(t.Button("suppose", Message("analysis-suppose"), keys=("g",)))
    cards = pack(position.rules.pack)
    assert scene.verdict
    asked = Message("analysis-ask-move", seat=Who(pending.seat), cards=bool(possible))
    return replace(
        scene,
        verdict=replace(scene.verdict, words=(scene.verdict.words, asked)),
        ask=t.Edit(cards, dimmed=[card for card in cards if card not in possible]),
        buttons=[*buttons, *scene.buttons],
    )


def _ask_draw(scene: t.Scene, pending: PendingMove) -> t.Scene:
    """Ask which cards were drawn. The bout stays on the table, and entered cards go to the hand."""
    game, viewer = pending.game, pending.cursor.viewer
    position, possible = pending.laid, {*drawable(game)} - {*pending.drew}
    hands = tuple(hand + pending.drew * (seat == viewer) for seat, hand in enumerate(position.hands))
    asked = Message("analysis-ask-draw", count=pending.to_draw - len(pending.drew), more=bool(pending.drew))
    cards = pack(position.rules.pack)
    return replace(
        scene,
        position=position._replace(hands=hands),
        hide=t.Hide.ROLES,
        verdict=t.VerdictLine(t.Tone.HINT, asked),
        ask=t.Edit(cards, dimmed=[card for card in cards if card not in possible]),
        buttons=[
            t.Button("cancel", Message("shell-cancel"), keys=("u",)),
            t.Button("suppose", Message("analysis-suppose-draw"), keys=("g",)),
        ],
    )


def _move_label(move: Move) -> Message:
    """The label of a move that lays no card."""
    return Message("analysis-said", kind=type(move).__name__.lower())
