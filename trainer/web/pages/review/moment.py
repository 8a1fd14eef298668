"""One costly decision: why, what came of it, the better move, and another go."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from trainer.engine import Message, Move
from trainer.language.advice import better_move
from trainer.match import PACES, TurningPoint, bout_number, moments
from trainer.web import shell
from trainer.web.exercise import sit
from trainer.web.pages.play.place import choices
from trainer.web.pages.review.subject import Subject, remember
from trainer.web.table import Button, Dot, Frame, Heading, Mark, Pressed, Scene, Tone, Verdict, heard, table

_AGAIN = "review-again"


def show_moment(subject: Subject, points: Sequence[TurningPoint], number: int) -> None:
    point, name = points[number - 1], f"review.moment {subject.link(moment=number)}"
    showing, presses = st.session_state.get(name, ("why", 0))
    match heard("review-moment", f"moment-{number}"):
        case Pressed("again"):
            st.session_state.pop(name, None)
            shell.forget(f"attempt-{_AGAIN}")
            shell.go("review", **subject.params, moment=number, view="again")
        case Pressed("why" | "cost" | "better" as pressed):
            showing, presses = st.session_state[name] = pressed, presses + 1
    tabs = [
        Button(tab, Message(f"review-tab-{tab}"), chosen=tab == showing) for tab in ("why", "cost", "better")
    ]
    verdict = point.mistake.verdict
    scene = Scene(
        id=f"moment-{number}",
        heading=_heading(subject, points, number),
        question=Message("review-you-chose", move=point.deed),
        verdict=Verdict(Tone.WRONG, point.why),
        position=point.before.position,
        viewer=subject.record.seat,
        marks=dict.fromkeys(point.move.cards, Mark(right=False)),
        buttons=[*tabs, Button("again", Message("review-again"), primary=True)],
        replay=presses,
        pace=PACES[choices().pace],
    )
    scene = _as_known(scene, subject, point)
    if showing == "cost":
        scene = _played_out(scene, point, point.mistake.consequence)
        told = Verdict(Tone.NEUTRAL, point.aftermath, after_frames=True)
        scene = replace(scene, position=scene.frames[-1].position, verdict=told)
    elif showing == "better":
        basis = Message("advice-basis", basis=verdict.best.value or "estimate")
        scene = replace(
            _played_out(scene, point, point.mistake.better_line),
            verdict=Verdict(Tone.RIGHT, (better_move(verdict), basis)),
            marks=dict.fromkeys(verdict.best.move.cards, Mark(right=True)),
        )
    table(scene, "review-moment")


def try_again(subject: Subject, points: Sequence[TurningPoint], number: int) -> None:
    point, more = points[number - 1], number < len(points)
    remember(point)  # the answer was a tap away, whoever's game it was
    onward = [
        Button("practise", Message("review-practise-this"), url=shell.link("puzzles", skill=point.skill)),
        Button(
            "next",
            Message("review-next-moment" if more else "review-back"),
            primary=True,
            url=subject.link(moment=number + 1 if more else None),
        ),
    ]
    sit(
        point.exercise,
        _AGAIN,
        heading=lambda attempt: _heading(subject, points, number),
        on_press=lambda button, attempt: None,
        onward=onward,
        dress=lambda scene, attempt: _as_known(scene, subject, point),
    )


def _heading(subject: Subject, points: Sequence[TurningPoint], number: int) -> Heading:
    bout = bout_number(subject.record.game, points[number - 1].mistake.index)
    dots = [Dot.CURRENT if index == number - 1 else Dot.TODO for index in range(len(points))]
    back = Button("overview", Message("review-back"), url=subject.link())
    return Heading(Message("review-bout", number=bout), back, dots if len(dots) > 1 else ())


def _as_known(scene: Scene, subject: Subject, point: TurningPoint) -> Scene:
    """With every card face up that the player could have known."""
    view = point.before.view(subject.record.seat)
    return replace(
        scene,
        open=[seat for seat, known in enumerate(view.known) if len(known) == view.counts[seat]],
        shown=[card for known in view.known for card in known],
        cast=subject.record.cast,
    )


def _played_out(scene: Scene, point: TurningPoint, line: Sequence[Move]) -> Scene:
    """With every hand open, since the line is played on the cards as they really lay."""
    before = point.before
    told = moments(before.play(*line), len(before.moves), scene.viewer or 0)
    frames = [Frame(before.position), *(Frame(each.position, each.words) for each in told)]
    return replace(scene, frames=frames, open=range(len(before.position.hands)), marks={})
