"""The scene while the coach discusses a move that has not been made: the tutor's warning, and "Why not?"."""

from dataclasses import replace

from trainer.engine import Card, Game, Message, Move, refusal
from trainer.games import Table, continuation, objection, why_not
from trainer.screens.game.turn_state import TUTOR, WHY_NOT, TurnState
from trainer.screens.table import Button, Frame, Mark, Scene, Tone, VerdictLine


def with_coaching(scene: Scene, table: Table, state: TurnState) -> Scene:
    if not (table.match and scene.ask and scene.viewer == table.match.game.position.turn):
        return scene
    game = table.match.game
    if state.lines:  # or the opponents' last moves would replay after the coach's line
        scene = replace(scene, frames=())
    move = state.tried if state.tried and not refusal(game.position, state.tried) else None
    if state.aside == TUTOR and table.is_practice and move and (words := objection(game, move)):
        scene = replace(
            scene,
            intro=scene.intro and Message("play-tutor-waits"),
            ask=None,
            verdict=VerdictLine(Tone.HINT, words, after_frames=True),
            lit=(),
            marks=dict.fromkeys(move.cards, Mark(right=False)),
            buttons=[
                Button("show-line", Message("play-show-line")),
                Button("anyway", Message("play-anyway")),
                Button("resume", Message("play-try-again"), primary=True),
            ],
        )
    elif state.aside == WHY_NOT and table.settings.hints:
        told = why_not(game, move) if move else Message("play-why-not-how")
        is_refused = state.tried and not move
        scene = replace(
            scene,
            intro=Message("play-only-asking"),
            verdict=scene.verdict if is_refused else VerdictLine(Tone.HINT, told, after_frames=True),
            lit=move.cards if move else (),
            buttons=[Button("resume", Message("play-resume"), primary=True, keys=("y",))],
        )
    else:
        return scene
    if move and state.showing:
        return replace(scene, frames=_line(game, move), replay=scene.replay + state.lines)
    return scene


def _line(game: Game, move: Move) -> list[Frame]:
    known = frozenset[Card]().union(*game.view(game.position.turn or 0).known)
    return [Frame(each.position, each.words, each.lit, known) for each in continuation(game, move)]
