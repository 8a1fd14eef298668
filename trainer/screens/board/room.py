"""The teacher's board in a live room, with its tally filled from the phones."""

from dataclasses import replace

from trainer.classroom.rooms import ReportScore, Room
from trainer.engine import Message
from trainer.screens.blocks import CardTable
from trainer.screens.board.projector import board_after, projector_scene
from trainer.screens.board.report import slip_counts
from trainer.screens.events import Event
from trainer.screens.page import Live, Page
from trainer.screens.routes import link
from trainer.screens.table import Button, Tone, VerdictLine
from trainer.screens.visit import Visit
from trainer.teaching.board import Board


def room_board(visit: Visit, event: Event | None, room: Room) -> Page:
    if room.state.tournament and not visit.pushed:
        room.set_playing("")
    presentation, seen = room.presentation, room.state
    board = seen.board or Board()
    if (
        board := board_after(event, presentation, board, visit.settings, room.tally(board.slide))
    ) != seen.board:
        room.set_board(board, seen)
    phones = room.tally(board.slide)
    lobby, to_report = link("class", room=room.row.id), link("class", room=room.row.id, view="report")
    report = Button("report", Message("class-report"), primary=True, keys=("r",), url=to_report)
    scene = projector_scene(presentation, board, visit.settings, lobby, phones, report)
    if not room.state.locked:  # show the code for latecomers
        code = Message("class-code-is", code=room.spaced_code)
        scene = replace(scene, badge=(scene.badge or "", "·" if scene.badge else "", code))
    undisturbed = board.focus is None and not (board.menu or board.aside)
    if undisturbed and board.at_question(presentation.slides[board.slide]):
        scene = replace(scene, verdict=_answer_summary(visit, room, board, scene.verdict))
    return Page(
        [CardTable(scene, "board")], bar=False, live=Live(room.cache.teacher_topic, room.seconds_left)
    )


def _answer_summary(visit: Visit, room: Room, board: Board, reason: VerdictLine | None) -> VerdictLine | None:
    """How many have answered or, after the reveal, how many were right and what misled the others."""
    score = ReportScore.of(room.answers(board.slide).values())
    if not board.revealed:
        lines = [Message("class-answered", count=score.answered, total=len(room.pupils))]
        if board.slide in room.state.told:
            lines.append(Message("class-question-closed"))
        return VerdictLine(Tone.NEUTRAL, "\n".join(map(visit.say, lines)))
    if reason is None or not score.answered:
        return reason
    hands = any(board.hands.values())
    lines = [Message("class-were-right", right=score.right, answered=score.answered, hands=hands)]
    return replace(
        reason, words=(reason.words, "\n\n", "\n".join(map(visit.say, lines + slip_counts(score))))
    )
