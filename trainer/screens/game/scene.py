"""A table with a game on it, as one seat or an onlooker may know it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from zlib import crc32

from trainer.course import HINT_STEPS
from trainer.engine import Message, Rules, Who
from trainer.games import (
    PACES,
    PHRASES,
    Match,
    Table,
    comment,
    guide_line,
    may_move,
    next_hint,
    overdue,
    recent_moments,
    seconds_left,
    seconds_until_overdue,
)
from trainer.language import Words
from trainer.language.advice import level_name
from trainer.language.badge import rules_badge
from trainer.people.names import shortened
from trainer.screens import blocks
from trainer.screens.game.coaching import with_coaching
from trainer.screens.game.finale import finale
from trainer.screens.game.gestures import scene_id
from trainer.screens.game.preferences import preferences
from trainer.screens.game.turn_state import TurnState, read_turn_state
from trainer.screens.house_rules import rules_link
from trainer.screens.routes import link
from trainer.screens.table import (
    Button,
    Frame,
    Hide,
    Play,
    Scene,
    SceneHeading,
    Tone,
    VerdictLine,
    without_durak_label,
)
from trainer.screens.table.tracker import tracker_rows
from trainer.screens.visit import Visit

_MAX_NAME_LENGTH = 12  # letters
_PHRASE_MOVES = 3  # moves


@dataclass(frozen=True, kw_only=True)
class TableContext:
    """The options that the enclosing page gives `table_block`."""

    title: Words
    back: Button
    now: float = 0
    watching: bool = False  # no hand is shown, not even the visitor's own
    paused: bool = False
    onward: Sequence[Button] = ()  # shown after the game, and always to a spectator
    deal: Words | None = None  # the label of the next game's button, if there is one
    postscript: Words = ""  # appended to the result
    review_params: dict[str, str] = field(default_factory=dict)  # extra parameters for the review's link


def table_block(visit: Visit, table: Table, context: TableContext) -> blocks.CardTable:
    match, prefs = table.match, preferences(visit)
    assert match
    chair = None if context.watching else table.chair_of(visit.person)
    seat = None if chair is None else table.seat_of(visit.person)
    game, id = match.game, scene_id(table, seat)
    state, ask = read_turn_state(visit, id), None
    if seat is not None and may_move(table, seat) and not context.paused:
        ask = Play(early=None if seat == game.position.turn else seat)
    said = comment(table, seat, state.tried, state.hint_step)
    words = (
        Message("friends-late") if state.late and table.playing else "",
        said.words,
        context.postscript,
        *_status_lines(table, chair),
    )
    rule = _rule_button(visit, game.start.rules, said.rule) if said.rule else None
    shown, is_idle = recent_moments(table, seat), table.playing and not (table.alone and ask is None)
    if is_idle and game.moves:  # the last frame would repeat the scene and its comment
        shown = shown[:-1]
    left = None if context.paused else seconds_left(table, context.now)
    is_solo, is_guided = table.kind in ("solo", "guided"), table.kind == "guided"
    scene = Scene(
        id=id,
        heading=SceneHeading(
            context.title,
            context.back,
            note=_opponents(match, seat) if table.kind == "solo" else None,
            clock=None if left is None else max(round(left), 0),
        ),
        badge=None if is_solo and _needs_no_badge(match) else _badge(table, match),
        intro=guide_line(game, 0) if is_guided else None,
        verdict=VerdictLine(Tone.NEUTRAL, Message("friends-paused"))
        if context.paused
        else VerdictLine(Tone(said.tone), words, rule, after_frames=True),
        finale=finale(table, seat),
        ask=ask,
        buttons=[*_buttons(visit, table, context, chair, seat, ask, state, prefs.tracker)],
        position=game.position,
        viewer=seat,
        open=() if seat is None else (seat,),
        epaulettes=game.epaulettes,
        cast=match.series.players,
        names=() if is_solo else _names(table, match),
        hide=Hide.NOTHING if match.resigned is None else Hide.ROLES,
        lit=said.lit,
        by_rank=prefs.sort == "rank",
        trumps_first=prefs.trumps == "left",
        frames=[
            Frame(each.position, each.words, each.lit, each.lit, Hide.ROLES if each.dealing else Hide.NOTHING)
            for each in shown
        ],
        replay=crc32(match.key.encode()),
        pace=PACES[prefs.pace],
        tracker=tracker_rows(game.view(seat))
        if seat is not None and prefs.tracker and is_idle and _has_tracker(table)
        else (),
        projector=chair is None,
    )
    scene = with_coaching(scene, table, state)
    return blocks.CardTable(without_durak_label(scene) if table.in_class else scene, "game")


def seconds_until_refresh(table: Table, person: str, now: float) -> float | None:
    """Seconds until the page changes by itself: the clock runs out, or a slow player can be replaced."""
    chair, left = table.chair_of(person), seconds_left(table, now)
    if left is None and chair is not None:
        left = seconds_until_overdue(table, chair, now)
    return left + 0.05 if left is not None and left > 0 else None


def names_at(table: Table, chairs: Sequence[int]) -> list[str]:
    everybody = [each.name for each in table.players]
    return [shortened(everybody[chair], everybody, _MAX_NAME_LENGTH) for chair in chairs]


def _rule_button(visit: Visit, rules: Rules, rule: str) -> Button:
    address = link("rules", rule=rule) if rules == visit.house_rules() else rules_link(rules, rule)
    return Button("rule", Message("exercise-rule"), url=address)


def _names(table: Table, match: Match) -> list[str]:
    """The players' names. A seat whose player left gets "", which shows the computer player's name."""
    everybody = [each.name for each in match.lineup]
    return [
        ""
        if table.playing and table.chair_of(each.person) is None
        else shortened(each.name, everybody, _MAX_NAME_LENGTH)
        for each in match.lineup
    ]


def _needs_no_badge(match: Match) -> bool:
    """The usual rules need no name, and a dealt game's variant is in its title."""
    rules = match.game.start.rules
    return rules == Rules() or bool(match.redeals and not rules.house_rules)


def _badge(table: Table, match: Match) -> Words:
    rules, away = (
        rules_badge(match.game.start.rules),
        [n for n, each in enumerate(table.players) if each.away],
    )
    if table.kind == "solo":
        return rules
    if away and table.playing:
        return rules, "·", Message("friends-computer-for", names=names_at(table, away))
    return rules, "·", Message("friends-hints", on=table.settings.hints)


def _opponents(match: Match, seat: int | None) -> Message:
    """The level is shown with the opponents' names, so that it is not mistaken for the player's own."""
    other = next(each for each in range(len(match.seats)) if each != seat)
    count = len(match.seats) - 1
    return Message("play-opponents", seat=Who(other), count=count, level=level_name(match.level))


def _status_lines(table: Table, chair: int | None) -> Iterator[Words]:
    """What the people at the table are waiting for, and have said."""
    assert table.match
    if not table.playing and (ready := [n for n, each in enumerate(table.players) if each.ready]):
        if chair in table.awaited:
            yield Message("friends-others-ready", names=names_at(table, ready))
        else:
            yield Message("friends-not-ready", names=names_at(table, table.awaited))
    if table.said and len(table.match.game.moves) - table.said[2] <= _PHRASE_MOVES:
        speaker, phrase, _ = table.said
        for player in table.players[speaker : speaker + 1]:
            yield "\n", Message("friends-says", name=player.name, phrase=_phrase(phrase))


def _phrase(phrase: str) -> Message:
    return Message("friends-phrase", phrase=phrase)


def _has_tracker(table: Table) -> bool:
    """In a tournament the tracker counts as a hint. The guided first game omits it for simplicity."""
    return table.settings.hints if table.kind == "tournament" else table.kind != "guided"


def _buttons(
    visit: Visit,
    table: Table,
    context: TableContext,
    chair: int | None,
    seat: int | None,
    ask: Play | None,
    state: TurnState,
    tracking: bool,
) -> Iterator[Button]:
    match = table.match
    assert match
    if chair is None:
        yield from context.onward
        return
    if context.paused:
        return
    saying = visit.recall("saying", False)
    say = [] if table.alone else [Button("say", Message("friends-say"), keys=("s",), chosen=saying)]
    if saying and say:
        yield from (*(Button(phrase, _phrase(phrase)) for phrase in PHRASES), *say)
        return
    if late := overdue(table, chair, context.now):
        yield Button("go-on", Message("friends-go-on", names=names_at(table, late)), answer=True)
    if not table.playing:
        yield from (*say, *_game_over_buttons(table, match, context, chair, seat))
    elif table.players[chair].away:
        yield Button("back", Message("friends-come-back"), primary=True)
    elif seat is None:
        yield from say
    elif table.alone and match.is_out(seat):
        yield Button("watch", Message("play-watch"))
        yield Button("skip", Message("play-skip"), primary=True)
    else:
        if ask and ask.early is not None and table.alone:
            yield Button("wait", Message("play-wait"), answer=True, keys=("w",))
        elif ask and ask.early is not None and not match.game.position.defending:
            yield Button("pass", Message("table-button-pass"), answer=True)
        if table.kind == "guided":  # the guide's hint has only one step
            yield Button("hint", Message("play-hint", step=1), keys=("h",))
        elif table.settings.hints and state.hint_step == HINT_STEPS and seat == match.game.position.turn:
            yield Button("why-not", Message("play-why-not"), keys=("y",))
        elif table.settings.hints:
            step = next_hint(state.hint_step)
            yield Button("hint", Message("play-hint", step=step), keys=("h",), disabled=ask is None)
        if table.is_practice:
            yield Button("undo", Message("play-undo"), keys=("u",), disabled=not match.decisions(seat))
        if _has_tracker(table):
            yield Button("tracker", Message("play-tracker"), keys=("c",), chosen=tracking)
        yield from say


def _game_over_buttons(
    table: Table, match: Match, context: TableContext, chair: int, seat: int | None
) -> Iterator[Button]:
    is_own = seat is not None and match.is_kept_for(seat)
    learn_first = is_own and table.alone and seat in match.losers and not match.series.elimination
    if is_own:
        yield Button(
            "review",
            Message("play-review"),
            learn_first,
            url=link("review", game=match.key, **context.review_params),
        )
    leads_on = any(each.primary for each in context.onward)
    deal = Button(
        "deal", context.deal or "", not (learn_first or leads_on), disabled=table.players[chair].ready
    )
    onward = [replace(each, primary=each.primary and not learn_first) for each in context.onward]
    yield from sorted([*onward, *([deal] if context.deal else [])], key=lambda each: each.primary)
