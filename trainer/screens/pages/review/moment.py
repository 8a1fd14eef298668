"""One costly decision: why it was wrong, what followed, the better move, and a retry."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.engine import Message, Move, Rules
from trainer.games import PACES, TurningPoint, bout_number, continuation, moments
from trainer.language.advice import better_move
from trainer.screens.blocks import CardTable
from trainer.screens.events import Event, gesture_on
from trainer.screens.exercise import clear_attempt, run_exercise
from trainer.screens.game.preferences import preferences
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.review.beginner_summary import is_beginners
from trainer.screens.pages.review.reviewed_game import ReviewedGame, record_mistakes
from trainer.screens.routes import link
from trainer.screens.table import Button, Dot, Frame, Mark, Pressed, Scene, SceneHeading, Tone, VerdictLine
from trainer.screens.visit import Visit

_AGAIN = "review-again"


def moment_page(
    visit: Visit, event: Event | None, subject: ReviewedGame, points: Sequence[TurningPoint], number: int
) -> Page | Redirect:
    point, name = points[number - 1], subject.memory_key(f"moment-{number}")
    match gesture_on(f"moment-{number}", event):
        case Pressed("again"):
            visit.remember(name, None)
            clear_attempt(visit, _AGAIN, point.exercise)
            return Redirect(subject.link(moment=number, view="again"))
        case Pressed("why" | "cost" | "better" as pressed):
            visit.remember(name, pressed)
            visit.remember("replays", visit.recall("replays", 0) + 1)
    showing = visit.recall(name, "why")
    tabs = [
        Button(tab, Message(f"review-tab-{tab}"), chosen=tab == showing) for tab in ("why", "cost", "better")
    ]
    verdict = point.mistake.verdict
    scene = Scene(
        id=f"moment-{number}",
        heading=_heading(subject, points, number),
        question=Message("review-you-chose", move=point.move_phrase),
        verdict=VerdictLine(Tone.WRONG, point.why),
        position=point.before.position,
        viewer=subject.record.seat,
        marks=dict.fromkeys(point.move.cards, Mark(right=False)),
        buttons=[*tabs, Button("again", Message("review-again"), primary=True)],
        replay=visit.recall("replays", 0),
        pace=PACES[preferences(visit).pace],
    )
    scene = _as_known(scene, subject, point)
    if showing == "cost":
        scene = _played_out(scene, point, point.mistake.consequence)
        told = VerdictLine(Tone.NEUTRAL, point.aftermath, after_frames=True)
        scene = replace(scene, position=scene.frames[-1].position, verdict=told)
    elif showing == "better":
        basis = Message("advice-basis", basis=verdict.best.value or "estimate")
        scene = replace(
            _played_out(scene, point, point.mistake.better_line),
            verdict=VerdictLine(Tone.RIGHT, (better_move(verdict), basis)),
            marks=dict.fromkeys(verdict.best.move.cards, Mark(right=True)),
        )
    return Page([CardTable(scene, "review-moment")])


def again_page(
    visit: Visit, event: Event | None, subject: ReviewedGame, points: Sequence[TurningPoint], number: int
) -> Page:
    point, brief = points[number - 1], is_beginners(visit, subject)
    more = number < len(points) and not brief
    record_mistakes(visit, point)  # so the retry is unrated: its answer was just shown
    onward = [
        Button("practise", Message("review-practise-this"), url=link("puzzles", skill=point.skill)),
        Button(
            "next",
            Message("review-next-moment" if more else "review-back"),
            primary=True,
            url=subject.link(moment=number + 1 if more else None),
        ),
    ]
    heading = _heading(subject, points, number)
    if brief:
        heading = SceneHeading(Message("review-brief-retry"), heading.back)
    scene = run_exercise(visit, event, point.exercise, _AGAIN).scene(heading, onward)
    if point.before.position.rules == Rules():  # the default variant's name would only confuse a beginner
        scene = replace(scene, badge=None)
    return Page([CardTable(_as_known(scene, subject, point), _AGAIN)])


def _heading(subject: ReviewedGame, points: Sequence[TurningPoint], number: int) -> SceneHeading:
    bout = bout_number(subject.record.game, points[number - 1].mistake.index)
    dots = [Dot.CURRENT if index == number - 1 else Dot.TODO for index in range(len(points))]
    back = Button("overview", Message("review-back"), url=subject.link())
    return SceneHeading(Message("review-bout", number=bout), back, dots if len(dots) > 1 else ())


def _as_known(scene: Scene, subject: ReviewedGame, point: TurningPoint) -> Scene:
    """Show face up every card that the player could have known."""
    view = point.before.view(subject.record.seat)
    return replace(
        scene,
        open=[seat for seat, known in enumerate(view.known) if len(known) == view.counts[seat]],
        shown=[card for known in view.known for card in known],
        cast=subject.record.cast,
    )


def _played_out(scene: Scene, point: TurningPoint, line: Sequence[Move]) -> Scene:
    """Animate the line. If the real deal is known, it is played on that, with every hand open."""
    before, seat = point.before, scene.viewer or 0
    told, is_known = moments(before.play(*line), len(before.moves), seat), not before.has_unknown_cards
    if not is_known and line is point.mistake.better_line:
        told = continuation(before, line[0])
    frames = [Frame(before.position), *(Frame(each.position, each.words) for each in told)]
    return replace(
        scene, frames=frames, open=range(len(before.position.hands)) if is_known else (seat,), marks={}
    )
