"""The teacher's board in a live room: the demo board, with its tally filled from the phones."""

from dataclasses import replace

from trainer.classroom.board import Board
from trainer.classroom.live import Room, Score
from trainer.engine import Message
from trainer.web import shell
from trainer.web.board import run_board
from trainer.web.pages.classes.words import lines, slip_counts, spaced
from trainer.web.polling import watch
from trainer.web.table import Button, Scene, Tone, Verdict


def steer(room: Room) -> None:
    if room.state.board is None:
        room.steer(Board())
    seen = room.changes, room.open

    def save(board: Board) -> None:
        nonlocal seen
        seen = room.changes + 1, room.open  # the teacher's own step needs no second run
        room.steer(board)

    def dress(scene: Scene, board: Board) -> Scene:
        assert scene.heading
        if not room.state.locked:  # for those who come late
            code = Message("class-code-is", code=spaced(room.row.code))
            scene = replace(scene, badge=(scene.badge or "", "·" if scene.badge else "", code))
        if board.finished(room.presentation, room.tally(board.slide)):
            link = shell.link("class", room=room.row.id, view="report")
            report = Button("report", Message("class-report"), primary=True, keys=("r",), url=link)
            scene = replace(scene, buttons=[*(b for b in scene.buttons if b.id != "finish"), report])
        undisturbed = board.focus is None and not (board.menu or board.aside)
        if undisturbed and board.at_question(room.presentation.slides[board.slide]):
            scene = replace(scene, verdict=_how_it_went(room, board, scene.verdict))
        return scene

    door = shell.link("class", room=room.row.id)
    run_board(room.presentation, room.state.board or Board(), save, leave=door, tally=room.tally, dress=dress)
    watch(lambda: (room.changes, room.open), seen)


def _how_it_went(room: Room, board: Board, reason: Verdict | None) -> Verdict | None:
    """How many have answered or, after the reveal, how many were right and what misled the others."""
    given = room.answers(board.slide).values()
    if not board.revealed:
        answered = Message("class-answered", count=len(given), total=len(room.pupils))
        closed = board.slide in room.state.told
        return Verdict(
            Tone.NEUTRAL, lines(answered, Message("class-question-closed")) if closed else answered
        )
    score = Score.of(given)
    if reason is None or not score.answered:
        return reason
    right = Message(
        "class-were-right", right=score.right, answered=score.answered, hands=any(board.hands.values())
    )
    return replace(reason, words=(reason.words, "\n\n", lines(right, *slip_counts(score))))
