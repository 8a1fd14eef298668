"""An exercise on the table, in a run or alone."""

from dataclasses import replace
from random import Random
from typing import NoReturn

import streamlit as st

from trainer.course import Attempt, Exercise, find, skill_name
from trainer.engine import Message
from trainer.progress import Learner
from trainer.progress.learner import identity
from trainer.progress.run import Run, read_run, write_run
from trainer.progress.ways import RUN_LENGTH, Drill, FinalTest, Sprint, Theme, Way
from trainer.web import shell
from trainer.web.exercise import NEXT, sit
from trainer.web.table import Button, Dot, Heading, Scene, Tone, Verdict

_BACK = Button("hub", Message("practice-back"), url=shell.link("puzzles"))
_DOTS = {"open": Dot.CURRENT, "right": Dot.DONE, "helped": Dot.MISSED, "missed": Dot.MISSED}


def kept_run(way: Way) -> Run | None:
    return read_run(shell.kept(f"run-{way.name}"))


def enter(way: Way, learner: Learner, afresh: bool = False) -> NoReturn:
    """Go on with the run that is under way, or start one."""
    run = kept_run(way)
    if afresh or run is None or run.over or way.has_lapsed(run, learner.now()):
        run = _keep(way, way.start(learner, Random()), learner)
    _go(way, run)


def show_in_run(exercise: Exercise, way: Way, run: Run, learner: Learner) -> None:
    sprinting = isinstance(way, Sprint)
    # The clock also runs while the tab is closed, so an answer may come too late.
    if way.seconds_left(run, learner.now()) == 0:
        _go(way, _keep(way, replace(run, over=True), learner))

    def on_answer(attempt: Attempt) -> None:
        nonlocal run
        if sprinting and attempt.done:
            on_press(NEXT.id, attempt)
        run = _keep(way, run.scored(attempt), learner)

    def on_press(button: str, attempt: Attempt) -> None:
        if button == "clock":
            _go(way, _keep(way, replace(run, over=True), learner))
        if attempt.done:
            _go(way, _keep(way, way.onward(run.scored(attempt), learner, Random()), learner))

    def heading(attempt: Attempt) -> Heading:
        length = way.length(run)
        if length is None:
            return Heading(
                way.title, _BACK, note=f"✓ {run.right}", clock=way.seconds_left(run, learner.now())
            )
        if length > RUN_LENGTH:
            return Heading(way.title, _BACK, note=f"{len(run.items)}/{length}")
        dots = [_DOTS[item.result] for item in run.items] + [Dot.TODO] * (length - len(run.items))
        return Heading(way.title, _BACK, dots if length > 1 else ())

    def dress(scene: Scene, attempt: Attempt) -> Scene:
        scene = _with_idea(scene, attempt)
        if not (way.hints or attempt.misses):  # after a miss, nobody is left stuck
            scene = replace(scene, buttons=[button for button in scene.buttons if button.id != "hint"])
        if attempt.done and scene.verdict and isinstance(way, FinalTest) and way.will_retake(run):
            told = scene.verdict.words, Message("practice-test-retake")
            scene = replace(scene, verdict=replace(scene.verdict, words=told))
        if sprinting and scene.verdict is None:
            first = len(run.items) == 1
            words = Message(
                "practice-sprint-go" if first else "practice-sprint-right", penalty=Sprint.PENALTY
            )
            return replace(scene, verdict=Verdict(Tone.NEUTRAL, words))
        if attempt.done and way.is_complete(run):
            last = replace(NEXT, words=Message("practice-finish"))
            return replace(scene, buttons=[last if button == NEXT else button for button in scene.buttons])
        return scene

    sit(
        exercise,
        f"run-{way.name}",
        heading=heading,
        on_press=on_press,
        turn=f"{run.started}-{len(run.items)}",
        hints=not sprinting,  # a miss there leaves one answer
        on_answer=on_answer,
        dress=dress,
    )


def show_alone(exercise: Exercise, way: Way | None) -> None:
    """From a link. What follows is the run that the link came from, or more of the same kind."""
    step = find(exercise.id) if exercise.id else None
    if step and step.lesson.kind == "puzzles":
        way = way or Theme(step.lesson)
    following = way or Drill(exercise.skill)
    name = f"puzzle-{identity(exercise).lstrip('#')}"

    def on_press(button: str, attempt: Attempt) -> None:
        shell.forget(f"attempt-{name}")
        shell.go("puzzles", run=following.name)

    title = step.lesson.title if step else skill_name(exercise.skill)
    more = replace(NEXT, words=Message("practice-more"))
    sit(
        exercise,
        name,
        heading=lambda attempt: Heading(title, _BACK),
        on_press=on_press,
        onward=[more],
        dress=_with_idea,
    )


def _with_idea(scene: Scene, attempt: Attempt) -> Scene:
    """An endgame's theme would give it away, so it is told once the puzzle is solved."""
    exercise = attempt.exercise
    step = find(exercise.id) if attempt.done and exercise.skill == "endgame" else None
    if not (step and step.lesson.kind == "puzzles" and scene.verdict and attempt.verdict):
        return scene
    told = attempt.verdict.why, Message("practice-idea", theme=step.lesson.title), step.lesson.summary
    return replace(scene, verdict=replace(scene.verdict, words=told))


def _keep(way: Way, run: Run, learner: Learner) -> Run:
    if score := way.score(run):
        learner.record_score(way.name, score)
    if not shell.keep(f"run-{way.name}", write_run(run)):
        st.rerun()
    return run


def _go(way: Way, run: Run) -> NoReturn:
    if run.over:
        shell.go("puzzles", summary=way.name)
    shell.go("puzzles", **run.items[-1].link | {"run": way.name})
