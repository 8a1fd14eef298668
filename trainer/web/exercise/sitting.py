"""One learner at one exercise: hear the tap, judge it, keep and record it, draw the table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from zlib import crc32

import streamlit as st

from trainer.course import HINT_STEPS, Attempt, Exercise, Goal, Watch, exercise_params
from trainer.engine import Message, TrainerError
from trainer.progress import Learner
from trainer.web import shell
from trainer.web.exercise.scene import answer_of, scene_of
from trainer.web.table import Button, Heading, Pressed, Scene, heard, table

NEXT = Button("next", Message("exercise-next"), primary=True, keys=("Enter", "ArrowRight", "PageDown"))
_RESTART = replace(NEXT, id="restart", words=Message("exercise-restart"), keys=("Enter",))
_MISSES_BEFORE_HELP = 3
_MAX_LOG = 500


def sit(
    exercise: Exercise,
    name: str,
    *,
    heading: Callable[[Attempt], Heading],
    on_press: Callable[[str, Attempt], None],
    onward: Sequence[Button] = (NEXT,),
    turn: object = "",
    hints: bool = True,
    on_answer: Callable[[Attempt], None] = lambda attempt: None,
    dress: Callable[[Scene, Attempt], Scene] = lambda scene, attempt: scene,
) -> Attempt:
    """Runs the exercise. The attempt is kept under `name`, so it outlives a reload or a restart.

    `onward` are the buttons shown once it is done, and `on_press` hears every button that is not the loop's
    own. `turn` tells apart two goes at the same exercise. `on_answer` runs after each judged answer; like
    `on_press`, it may leave with `shell.go`. `dress` has the last word on the scene.
    """
    identity = f"{exercise.id or crc32(repr(exercise_params(exercise)).encode())}/{turn}"
    attempt = _resumed(exercise, name, identity)
    event = heard(name, _scene_id(identity, attempt))
    watching = isinstance(exercise.question, Watch)
    answer = attempt.solution if watching and event == Pressed(NEXT.id) else answer_of(event)
    if answer is not None and not attempt.done:
        attempt = _kept(_answered(attempt, answer), name, identity)
        Learner(shell.store(), shell.learner()).record(attempt)
        on_answer(attempt)
    match event:
        case Pressed("hint") if hints:
            attempt = _kept(attempt.hinted(), name, identity)
        case Pressed("restart"):
            attempt = _kept(attempt.restarted(), name, identity)
        case Pressed("replay"):
            st.session_state[f"{name}-replays"] = st.session_state.get(f"{name}-replays", 0) + 1
        case Pressed(button) if answer_of(event) is None:
            on_press(button, attempt)

    scene = scene_of(attempt, _scene_id(identity, attempt))
    if event == Pressed("replay"):
        scene = replace(scene, frames=scene_of(Attempt.start(exercise), scene.id).frames)
    tools = list(onward) if attempt.done or watching else [_hint_button(attempt)] * hints
    if attempt.lost:
        tools = [*(replace(button, primary=False, keys=()) for button in tools), _RESTART]
    if (
        len(exercise.game.moves) > 1 - watching
        and attempt.last_move is None
        and (watching or not attempt.done)
    ):
        tools.insert(0, Button("replay", Message("exercise-replay")))
    replays = st.session_state.get(f"{name}-replays", 0)
    scene = replace(
        scene, heading=heading(attempt), buttons=[*scene.buttons, *tools], replay=replays + attempt.misses
    )
    table(dress(scene, attempt), name)
    if isinstance(exercise.question, Goal) and not attempt.done:
        # The table is on its way: let the coach or the solver think while the learner does.
        with suppress(TrainerError):
            attempt.answered(attempt.solution)
    return attempt


def _scene_id(identity: str, attempt: Attempt) -> str:
    return f"{identity}/{len(attempt.game.moves)}{'/done' * attempt.done}"


def _resumed(exercise: Exercise, name: str, identity: str) -> Attempt:
    match shell.kept(f"attempt-{name}"):
        case {"exercise": kept_for, "log": list(log)} if kept_for == identity and len(log) <= _MAX_LOG:
            try:
                return Attempt.replay(exercise, log)
            except TrainerError:  # the exercise has been edited since
                pass
    return Attempt.start(exercise)


def _answered(attempt: Attempt, answer: str) -> Attempt:
    try:
        return attempt.answered(answer)
    except TrainerError:  # not an answer to this question, so the table did not send it
        st.rerun()


def _kept(attempt: Attempt, name: str, identity: str) -> Attempt:
    if not shell.keep(f"attempt-{name}", {"exercise": identity, "log": attempt.log}):
        st.rerun()
    return attempt


def _hint_button(attempt: Attempt) -> Button:
    words = Message("exercise-hint", step=min(attempt.hint_step + 1, HINT_STEPS))
    all_told = attempt.hint_step == HINT_STEPS and attempt.verdict is None
    offered = attempt.misses >= _MISSES_BEFORE_HELP and not all_told
    return Button("hint", words, primary=offered, keys=("h",), disabled=all_told)
