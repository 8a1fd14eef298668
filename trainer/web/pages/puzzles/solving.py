"""An exercise on the table, in a run or alone."""

from dataclasses import replace
from random import Random
from typing import NoReturn

import streamlit as st

from trainer.course import Attempt, Exercise, find, plain_title
from trainer.engine import Message
from trainer.progress import Learner, daily
from trainer.progress.learner import identity
from trainer.progress.run import Run, read_run, write_run
from trainer.progress.ways import Daily, Sprint, Way, more_like
from trainer.web import shell
from trainer.web.exercise import NEXT, scene_of, sit
from trainer.web.table import Button, Dot, Heading, Scene, Tone, Verdict, heard, table

_BACK = Button("hub", Message("practice-back"), url=shell.link("puzzles"))
_DOTS = {"open": Dot.CURRENT, "right": Dot.DONE, "helped": Dot.MISSED, "missed": Dot.MISSED}
_TONES = {"right": Tone.RIGHT, "missed": Tone.WRONG}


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
        daily.credit(attempt, learner)
        if sprinting and attempt.done:
            on_press(NEXT.id, attempt)
        run = _keep(way, run.scored(attempt), learner)

    def on_press(button: str, attempt: Attempt) -> None:
        if button == "clock":
            _go(way, _keep(way, replace(run, over=True), learner))
        if attempt.done:
            _go(way, _keep(way, way.onward(run.scored(attempt), learner, Random()), learner))

    def dress(scene: Scene, attempt: Attempt) -> Scene:
        scene = _with_idea(scene, attempt)
        if not (way.hints or attempt.misses):  # after a miss, nobody is left stuck
            scene = replace(scene, buttons=[button for button in scene.buttons if button.id != "hint"])
        remark = way.remark(run)
        if remark and not attempt.log:
            scene = replace(scene, verdict=Verdict(Tone.NEUTRAL, remark))
        elif remark and attempt.done and scene.verdict:  # it is about a miss, so it gets no tick
            scene = replace(scene, verdict=Verdict(Tone.NEUTRAL, (scene.verdict.words, remark)))
        if attempt.done and way.is_complete(run):
            last = replace(NEXT, words=Message("practice-finish"))
            return replace(scene, buttons=[last if button == NEXT else button for button in scene.buttons])
        return scene

    sit(
        exercise,
        f"run-{way.name}",
        heading=lambda attempt: _heading(way, run, len(run.items), learner),
        on_press=on_press,
        turn=f"{run.started}-{len(run.items)}",
        hints=not sprinting,  # a miss there leaves one answer
        on_answer=on_answer,
        dress=dress,
    )


def show_answered(exercise: Exercise, way: Way, run: Run, number: int, learner: Learner) -> None:
    """An exercise that the run has left behind, as the browser's Back brings it up."""
    item, name = run.items[number - 1], f"run-{way.name}"
    scene = scene_of(Attempt.start(exercise), f"answered/{run.started}-{number}")
    if heard(name, scene.id):  # the way on, or the clock at zero
        _go(way, run)
    onward = replace(NEXT, words=Message("practice-finish" if run.over else "practice-go-on"))
    again = Button("again", Message("practice-solve-again"), url=shell.link("puzzles", **item.link))
    scene = replace(
        scene,
        heading=_heading(way, run, number, learner),
        ask=None,
        verdict=Verdict(
            _TONES.get(item.result, Tone.NEUTRAL), Message("practice-answered", result=item.result)
        ),
        buttons=[again, onward] if run.over else [onward],
    )
    table(scene, name)


def show_alone(exercise: Exercise, learner: Learner) -> None:
    """From a link. What follows is more of the same kind."""
    name = f"puzzle-{identity(exercise).lstrip('#')}"

    def on_press(button: str, attempt: Attempt) -> None:
        shell.forget(f"attempt-{name}")
        way = more_like(exercise)
        run = kept_run(way)
        enter(way, learner, afresh=run is not None and run.items[-1].identity == identity(exercise))

    title = Daily().title if daily.is_todays(exercise, learner) else plain_title(exercise)
    sit(
        exercise,
        name,
        heading=lambda attempt: Heading(title, _BACK),
        on_press=on_press,
        onward=[replace(NEXT, words=Message("practice-more"))],
        on_answer=lambda attempt: daily.credit(attempt, learner),
        dress=_with_idea,
    )


def _heading(way: Way, run: Run, number: int, learner: Learner) -> Heading:
    if counter := way.counter(run, number):
        clock = None if run.over else way.seconds_left(run, learner.now())
        return Heading(way.title, _BACK, note=counter, clock=clock)
    dots = [_DOTS[item.result] for item in run.items]
    dots += [Dot.TODO] * ((way.length(run) or 0) - len(dots))
    return Heading(way.title, _BACK, dots if len(dots) > 1 else ())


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
