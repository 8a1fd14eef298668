"""What a tap at the table does."""

from collections.abc import Callable
from zlib import crc32

from trainer.engine import IllegalMove, Move, Pass, refusal
from trainer.games import PHRASES, Table, Tables, may_move, next_hint, objection, overdue
from trainer.screens.events import AtTable, Event, gesture_on
from trainer.screens.game.preferences import preferences, set_preferences
from trainer.screens.game.turn_state import TUTOR, WHY_NOT, TurnState, read_turn_state, write_turn_state
from trainer.screens.table import Played, Pressed
from trainer.screens.visit import Visit
from trainer.store.repository import Stored


def after_gesture(
    visit: Visit,
    event: Event | None,
    tables: Tables,
    stored: Stored[Table],
    paused: bool = False,
    deal_next: Callable[[Table], Table] | None = None,
) -> Stored[Table]:
    """Apply the event and save the table. `deal_next`, if given, deals without waiting for everybody."""
    table, chair = stored.value, stored.value.chair_of(visit.person)
    if isinstance(event, AtTable) and chair is not None and not (paused or table.closed):
        seat = table.seat_of(visit.person)
        gesture = gesture_on(scene_id(table, seat), event)
        if (
            isinstance(gesture, Played | Pressed)
            and seat is not None
            and table.playing
            and seat in table.people
        ):
            table = _after_play(visit, table, seat, gesture)
        elif gesture == Pressed("deal") and not table.playing:
            table = deal_next(table) if deal_next else table.readied(chair)
        elif gesture is None and isinstance(event.gesture, Played) and not table.alone:
            write_turn_state(visit, scene_id(table, seat), TurnState(late=True))
        if isinstance(event.gesture, Pressed):
            table = after_press(visit, table, chair, event.gesture.id, tables.clock())
    return tables.put_up_to_date(stored, paused, table)


def after_press(visit: Visit, table: Table, chair: int, button: str, now: float) -> Table:
    """Handle the buttons that stay valid even if the scene has changed since the press."""
    if button == "tracker":
        set_preferences(visit, tracker=not preferences(visit).tracker)
    elif button == "say":
        visit.remember("saying", not visit.recall("saying", False))
    elif button in PHRASES:
        visit.remember("saying", False)
        return table.with_phrase(chair, button)
    elif button == "back" and (table.playing or table.kind != "tournament"):
        return table.with_away(chair, False)
    elif button == "go-on":
        for other in overdue(table, chair, now):
            table = table.with_away(other, True)
    return table


def scene_id(table: Table, seat: int | None) -> str:
    """An id for the current decision. It ignores others' passes, so that several players can pass at once."""
    assert table.match
    match, game = table.match, table.match.game
    others_passes = sum(
        type(move) is Pass and game.actor(index) != seat for index, move in enumerate(game.moves)
    )
    hand = () if seat is None else game.position.hands[seat]  # after an undo, two lines may be equally long
    state = len(game.moves) - others_passes, game.position.table, hand, match.held_back, match.over
    return f"{match.key}-{crc32(str(state).encode())}"


def _after_play(visit: Visit, table: Table, seat: int, gesture: Played | Pressed) -> Table:
    assert table.match
    scene, prefs, game = scene_id(table, seat), preferences(visit), table.match.game
    state, on_turn = read_turn_state(visit, scene), seat == game.position.turn
    has_tutor = table.is_practice and prefs.tutor and table.kind != "guided"

    def store_state(state: TurnState) -> Table:
        write_turn_state(visit, scene, state)
        return table.helped()

    def played(move: Move) -> Table:
        try:
            write_turn_state(visit, "", TurnState())
            return (table.helped() if has_tutor or prefs.tracker else table).played(seat, move)
        except IllegalMove as illegal:
            write_turn_state(visit, scene, state.then("", move.made_by(None)))
            return table.with_slip(illegal.reason.value) if may_move(table, seat) else table

    match gesture:
        case Played(move) if on_turn and state.aside == WHY_NOT and table.settings.hints:
            return store_state(state.then(WHY_NOT, move, showing=not refusal(game.position, move)))
        case Played(move) if on_turn and has_tutor and not refusal(game.position, move):
            return store_state(state.then(TUTOR, move)) if objection(game, move) else played(move)
        case Played(move):
            return played(move)
        case Pressed("anyway") if state.aside == TUTOR and state.tried:
            return played(state.tried)
        case Pressed("show-line") if state.aside == TUTOR:
            return store_state(state.then(TUTOR, state.tried, showing=True))
        case Pressed("why-not") if table.settings.hints:
            return store_state(state.then(WHY_NOT))
        case Pressed("resume") if state.aside:
            return store_state(state.then(""))
        case Pressed("hint") if table.settings.hints:
            return store_state(state.then("")._replace(hint_step=next_hint(state.hint_step)))
        case Pressed("tracker") if table.match.decisions(
            seat
        ):  # before the first move, toggling it does not count as help
            return table.helped()
        case Pressed("pass") if not refusal(game.position, Pass(by=seat)):
            return played(Pass())
        case Pressed("wait"):
            return table.waited(seat)
        case Pressed("undo"):
            write_turn_state(visit, "", TurnState())
            return table.taken_back(seat)
        case Pressed("watch" | "skip" as how):
            return table.played_out(seat, watched=how == "watch")
    return table
