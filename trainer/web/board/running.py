"""One run of the board: hear the teacher, save the new state, draw."""

from collections.abc import Callable
from dataclasses import replace

from trainer.classroom.board import Board
from trainer.classroom.slides import Presentation
from trainer.classroom.tally import Tally, answers
from trainer.engine import Card, Message, Suit, Who
from trainer.web import shell
from trainer.web import table as t
from trainer.web.board.controls import controls
from trainer.web.board.scene import ANSWER, slide_scene
from trainer.web.exercise import choice_among

KEY = "board"


def run_board(
    presentation: Presentation,
    board: Board,
    save: Callable[[Board], None],
    *,
    leave: str,
    tally: Callable[[int], Tally] = lambda slide: {},
    dress: Callable[[t.Scene, Board], t.Scene] = lambda scene, board: scene,
) -> t.Event | None:
    """Runs the board as it was last saved, and returns the event if it was not the board's own.

    `leave` is the link out, `tally` gives a slide's answers from phones, and `dress` has the last word.
    """
    shell.hide_bar()
    before = slide_scene(presentation, board, tally(board.slide))
    event = t.heard(KEY, before.id)
    after = event and _after(event, presentation, board, before, tally(board.slide))
    if after and after != board:
        save(board := after)
    scene = slide_scene(presentation, board, tally(board.slide)) if after else before
    t.table(dress(_with_controls(scene, presentation, board, tally(board.slide), leave), board), KEY)
    return None if after else event


def _after(
    event: t.Event, presentation: Presentation, board: Board, scene: t.Scene, tally: Tally
) -> Board | None:
    slide = presentation.slides[board.slide]
    if isinstance(event, t.Played):
        return board.played(slide, event.move) if board.what_if else None
    for button, press in controls(presentation, board, scene, tally):
        if event == t.Pressed(button.id):
            return press()
    if slide.question and board.at_question(slide):
        for answer in answers(slide.question, tally if board.revealed else {}):
            if event == t.Pressed(ANSWER + answer.key) or (answer.face and answer.face == _face(event)):
                chosen = replace(board.quiet(), focus=answer.key)
                return chosen if board.revealed else chosen.counted(board.hands.get(answer.key, 0) + 1)
    return None


def _face(event: t.Event) -> Card | Who | Suit | None:
    match event:
        case t.Tapped(card):
            return card
        case t.SeatPicked(seat):
            return Who(seat)
        case t.SuitPicked(suit):
            return suit
    return None


def _with_controls(
    scene: t.Scene, presentation: Presentation, board: Board, tally: Tally, leave: str
) -> t.Scene:
    assert scene.heading
    way_out = t.Button("leave", Message("board-leave"), keys=("q",), url=leave)
    buttons = [control.button for control in controls(presentation, board, scene, tally)]
    if board.finished(presentation, tally) and not board.menu:  # no key: a click too many must not close it
        buttons.append(t.Button("finish", Message("board-leave"), primary=True, url=leave))
    scene = replace(scene, heading=replace(scene.heading, back=way_out))
    if board.menu:
        asked = (
            Message("board-menu", menu=board.menu, count=board.slides_counted)
            if board.menu != "tools"
            else None
        )
        return replace(scene, intro=None, question=asked, verdict=None, suit_marks={}, buttons=buttons)
    return replace(scene, ask=_ask(presentation, board), buttons=[*scene.buttons, *buttons])


def _ask(presentation: Presentation, board: Board) -> t.Ask | None:
    slide = presentation.slides[board.slide]
    if board.what_if:
        position = board.what_if.position
        # A transfer may be tried under any rules, by anyone who might be tempted.
        tempted = any(card.rank in position.table_ranks for card in position.hands[position.defender])
        return t.Play(transfer=tempted or None, shortcut=False)
    if not (slide.question and board.at_question(slide)):
        return None
    return choice_among([answer.face for answer in answers(slide.question, {})])
