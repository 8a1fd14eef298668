"""One learner's attempt at one exercise: handle the tap, judge it, store it, and build the scene."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from zlib import crc32

from trainer.course import HINT_STEPS, Attempt, Exercise, Goal, Watch, exercise_params
from trainer.engine import Message, TrainerError
from trainer.screens.events import Event, gesture_on
from trainer.screens.exercise.scene import answer_of, scene_of
from trainer.screens.table import Button, Pressed, Scene, SceneHeading
from trainer.screens.table.tracker import tracker_rows
from trainer.screens.visit import Visit

NEXT = Button("next", Message("exercise-next"), primary=True, keys=("Enter", "ArrowRight", "PageDown"))
_RESTART = replace(NEXT, id="restart", words=Message("exercise-restart"), keys=("Enter",))
_MISSES_BEFORE_HELP = 3
_MAX_LOG = 500
_MAX_KEPT = 8  # per name, since other tabs may be at other exercises


@dataclass(frozen=True)
class AttemptState:
    """An attempt just after an event."""

    attempt: Attempt
    identity: str
    answered: bool = False  # the event was an answer, and has been judged
    pressed: str | None = None  # the id of a pressed button that the caller must handle
    replays: int = 0
    replaying: bool = False
    tracking: bool = False

    def after(self, event: Event | None, hints: bool = True) -> "AttemptState":
        before = self.attempt
        gesture = gesture_on(_scene_id(self.identity, before), event)
        button = gesture.id if isinstance(gesture, Pressed) and answer_of(gesture) is None else None
        watched = isinstance(before.exercise.question, Watch) and button == NEXT.id
        answer = before.solution if watched else answer_of(gesture)

        attempt, answered = before, False
        if answer is not None and not before.done:
            with suppress(TrainerError):  # an invalid answer, which our client never sends
                attempt, answered = before.answered(answer), True
        elif button == "hint" and hints:
            attempt = before.hinted()
        elif button == _RESTART.id:
            attempt = before.restarted()
        return AttemptState(
            attempt,
            self.identity,
            answered,
            pressed=None if button in ("hint", "replay", "tracker", _RESTART.id) else button,
            replays=self.replays + (button == "replay"),
            replaying=button == "replay",
            tracking=self.tracking != (button == "tracker"),
        )

    def scene(self, heading: SceneHeading, onward: Sequence[Button] = (NEXT,), hints: bool = True) -> Scene:
        """`onward` are the buttons that are shown once it is done."""
        attempt, exercise = self.attempt, self.attempt.exercise
        watching = isinstance(exercise.question, Watch)
        scene = scene_of(attempt, _scene_id(self.identity, attempt))
        if self.replaying:
            scene = replace(scene, frames=scene_of(Attempt.start(exercise), scene.id).frames)
        tools = list(onward) if attempt.done or watching else ([_hint_button(attempt)] if hints else [])
        if attempt.lost:
            tools = [*(replace(button, primary=False, keys=()) for button in tools), _RESTART]
        at_start = attempt.last_move is None and (watching or not attempt.done)
        if at_start and len(exercise.game.moves) > 1 - watching:
            tools.insert(0, Button("replay", Message("exercise-replay")))
        if exercise.remembers and not attempt.done and (view := attempt.game.view(exercise.seat)).unseen:
            tools.append(Button("tracker", Message("play-tracker"), keys=("c",), chosen=self.tracking))
            scene = replace(scene, tracker=tracker_rows(view) if self.tracking else ())
        buttons = [*scene.buttons, *tools]
        return replace(scene, heading=heading, buttons=buttons, replay=self.replays + attempt.misses)


def run_exercise(
    visit: Visit, event: Event | None, exercise: Exercise, name: str, turn: object = "", hints: bool = True
) -> AttemptState:
    """Apply the event to the attempt, which is stored under `name` to survive a reload.

    `turn` distinguishes repeated attempts at the same exercise.
    """
    identity = _identity(exercise, turn)
    others = _load_logs(visit, name)
    before = _replay_or_start(exercise, others.pop(identity, None))
    replays, tracking = visit.recall("replays", 0), visit.recall("tracking", False)
    state = AttemptState(before, identity, replays=replays, tracking=tracking).after(event, hints)
    attempt = state.attempt
    if attempt is not before:
        _save_logs(visit, name, others | {identity: attempt.log})
    if state.answered:
        visit.learner.record(attempt)
    if isinstance(exercise.question, Goal) and not attempt.done:
        visit.site.in_background(partial(_precompute, attempt))
    if state.replays != replays:
        visit.remember("replays", state.replays)
    if state.tracking != tracking:
        visit.remember("tracking", state.tracking)
    return state


def clear_attempt(visit: Visit, name: str, exercise: Exercise, turn: object = "") -> None:
    logs = _load_logs(visit, name)
    logs.pop(_identity(exercise, turn), None)
    _save_logs(visit, name, logs)


def _identity(exercise: Exercise, turn: object) -> str:
    return f"{exercise.id or crc32(repr(exercise_params(exercise)).encode())}/{turn}"


def _load_logs(visit: Visit, name: str) -> dict[str, object]:
    """The stored logs by attempt identity, oldest first."""
    match stored := visit.load(f"attempt-{name}"):
        case {"exercise": str(identity), "log": log}:
            earlier = stored.get("earlier")
            return (earlier if isinstance(earlier, dict) else {}) | {identity: log}
    return {}


def _save_logs(visit: Visit, name: str, logs: dict[str, object]) -> None:
    if not logs:
        return visit.delete(f"attempt-{name}")
    *earlier, (identity, log) = [*logs.items()][-_MAX_KEPT:]
    return visit.save(f"attempt-{name}", {"exercise": identity, "log": log, "earlier": dict(earlier)})


def _scene_id(identity: str, attempt: Attempt) -> str:
    return f"{identity}/{len(attempt.game.moves)}{'/done' if attempt.done else ''}"


def _replay_or_start(exercise: Exercise, log: object) -> Attempt:
    if isinstance(log, list) and len(log) <= _MAX_LOG:
        with suppress(TrainerError):  # the exercise has been edited since
            return Attempt.replay(exercise, log)
    return Attempt.start(exercise)


def _precompute(attempt: Attempt) -> None:
    """Warm the coach's or the solver's cache while the learner thinks."""
    with suppress(TrainerError):
        attempt.answered(attempt.solution)


def _hint_button(attempt: Attempt) -> Button:
    words = Message("exercise-hint", step=min(attempt.hint_step + 1, HINT_STEPS))
    all_told = attempt.hint_step == HINT_STEPS and attempt.verdict is None
    offered = attempt.misses >= _MISSES_BEFORE_HELP and not all_told
    return Button("hint", words, primary=offered, keys=("h",), disabled=all_told)
