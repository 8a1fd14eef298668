"""/memory: the memory ladder, a series of card-counting levels. `view=table` is the game that tests them."""

from dataclasses import replace

from trainer.games import Player, Table, TableSettings, dealt, storage
from trainer.games.recall import answered, due
from trainer.screens import blocks
from trainer.screens.events import Event, gesture_on
from trainer.screens.game.gestures import after_gesture
from trainer.screens.game.preferences import preferences
from trainer.screens.page import Page
from trainer.screens.pages.memory.ladder import ladder_page
from trainer.screens.pages.memory.progress import load_progress, save_progress
from trainer.screens.pages.memory.scenes import answer_scene, game_scene, question_scene
from trainer.screens.table import Picked, Pressed, Scene, Tapped
from trainer.screens.visit import Visit
from trainer.store.repository import Stored

_SLOT = "memory"


def screen(visit: Visit, event: Event | None) -> Page:
    tables = visit.site.solo_tables
    stored = tables.solo(visit.person, _SLOT)
    if visit.params.get("view") != "table":
        return ladder_page(load_progress(visit), bool(stored and stored.value.playing))
    if stored is None:
        table = Table.of("solo", TableSettings(), Player(visit.person, visit.device.name))
        stored = tables.add_solo(visit.person, _SLOT, _next_game(visit, table))
    return Page([blocks.CardTable(_scene(visit, stored, event), "game")])


def _scene(visit: Visit, stored: Stored[Table], event: Event | None) -> Scene:
    """The game is paused from a question until its answer has been read."""
    tables, table, progress = visit.site.solo_tables, stored.value, load_progress(visit)
    match = table.match
    assert match
    if match.answers and not (last := match.answers[-1]).is_read:
        scene = answer_scene(visit, match, progress)
        gesture = gesture_on(scene.id, event)
        if isinstance(gesture, Tapped):
            return answer_scene(visit, match, progress, gesture.card)
        if gesture != Pressed("resume"):
            return scene
        match = replace(match, answers=(*match.answers[:-1], replace(last, is_read=True)))
    elif question := due(match, progress.climbed):
        scene = question_scene(visit, table, question, progress)
        if not isinstance(gesture := gesture_on(scene.id, event), Picked):
            return scene
        answer = answered(question, gesture.cards)
        if question.rung == progress.rung:
            save_progress(visit, reached := progress.after(answer.is_right))
            answer = replace(answer, counts=True, climbs=reached.climbed > progress.climbed)
        match = replace(match, answers=(*match.answers, answer))
    elif event:
        after = after_gesture(visit, event, tables, stored, deal_next=lambda over: _next_game(visit, over))
        return _scene(visit, after, None)
    else:
        return game_scene(visit, table, progress)
    return _scene(visit, tables.put(stored, replace(table, match=match)), None)


def _next_game(visit: Visit, table: Table) -> Table:
    """The game has no hints, which would reveal the answers, and is unrated, since the tracker is help."""
    settings = TableSettings(level=preferences(visit).level, hints=False)
    return dealt(table.with_settings(settings), storage.RNG).helped()
