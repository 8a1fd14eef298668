"""The ladder's table: the game, a question, and its answer."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.engine import Card, Game, Message, Who, pack
from trainer.games import Match, Table
from trainer.games.match import RecallAnswer
from trainer.games.narration import recent_moments
from trainer.games.recall import (
    OPPONENT,
    SEAT,
    RecallQuestion,
    Rung,
    bouts_played,
    has_moved,
    pose,
    remembered,
    why,
)
from trainer.games.tracker import by_suit
from trainer.language import Words
from trainer.screens.game.preferences import preferences
from trainer.screens.game.scene import TableContext, table_block
from trainer.screens.pages.memory.progress import HELPED_STEPS, STEPS, LadderProgress
from trainer.screens.routes import link
from trainer.screens.table import (
    Button,
    Dot,
    Finale,
    Frame,
    Hide,
    Mark,
    Pick,
    Scene,
    SceneHeading,
    TapCard,
    Tone,
    TrackerRow,
    VerdictLine,
)
from trainer.screens.table.tracker import tracker_rows
from trainer.screens.visit import Visit

_BACK = Button("ladder", Message("shell-route-memory"), url=link("memory"))
_MAX_TOLD = 2  # wrong cards that are explained; the rest are explained on a tap


def game_scene(visit: Visit, table: Table, progress: LadderProgress) -> Scene:
    match, context = table.match, TableContext(title="", back=_BACK, deal=Message("play-next"))
    assert match
    scene, game = table_block(visit, table, context).scene, match.game
    # Skip the frames if the question has already shown how the last bout ended.
    was_asked = match.answers and match.answers[-1].bout == bouts_played(game) and not has_moved(match)
    return replace(
        scene,
        heading=_heading(progress),
        frames=() if was_asked else scene.frames,
        buttons=[each for each in scene.buttons if each.id != "tracker"],
        tracker=[] if match.over else [*_tracker(game, progress)],
    )


def question_scene(visit: Visit, table: Table, question: RecallQuestion, progress: LadderProgress) -> Scene:
    match = table.match
    assert match
    game = game_scene(visit, table, progress)
    moments = recent_moments(table, SEAT)[: -1 if match.game.position.table else None]
    is_own = question.rung == progress.rung
    return replace(
        _base_scene(visit, match, question, "asked"),
        heading=_heading(progress),
        ask=Pick(question.offered),
        verdict=VerdictLine(
            Tone.HINT,
            (
                "" if is_own or progress.rung is None else Message("memory-refresher"),
                Message("memory-how", rung=question.rung.word),
                Message("memory-count", count=len(question.right)) if question.rung is Rung.HAND else "",
            ),
            after_frames=True,
        ),
        frames=[Frame(each.position, each.words, each.lit, each.lit) for each in moments],
        replay=game.replay,
        pace=game.pace,
    )


def answer_scene(visit: Visit, match: Match, progress: LadderProgress, tapped: Card | None = None) -> Scene:
    answer = match.answers[-1]
    question = pose(match, Rung(answer.rung))
    assert question
    scene = _base_scene(visit, match, question, "answered")
    scene = replace(scene, buttons=[Button("resume", Message("memory-play-on"), True, keys=("Enter",))])
    if answer.climbs:
        return _rung_completed_scene(scene, question)
    if tapped and tapped in scene.loose:
        verdict = VerdictLine(Tone.NEUTRAL, why(question, tapped))
    elif answer.is_right:
        verdict = VerdictLine(Tone.RIGHT, _praise(question, answer, progress))
    else:
        verdict = VerdictLine(Tone.WRONG, _mistakes(question, answer))
    return replace(
        scene,
        heading=_heading(progress),
        question=Message("memory-answer", count=len(answer.right)),
        ask=TapCard(scene.loose),
        verdict=verdict,
        lit=answer.right,
        marks={card: Mark(card in answer.right) for card in answer.picked},
    )


def _rung_completed_scene(scene: Scene, question: RecallQuestion) -> Scene:
    rung = question.rung
    return replace(
        scene,
        heading=_heading(LadderProgress(rung, STEPS[rung])),
        question=None,
        position=question.game.position,
        loose=(),
        tracker=(),
        verdict=VerdictLine(Tone.RIGHT, Message("memory-climbed", rung=rung.word)),
        finale=Finale(Message("memory-finale", rung=rung.word), Message("memory-rung", rung=rung.word)),
    )


def _base_scene(visit: Visit, match: Match, question: RecallQuestion, stage: str) -> Scene:
    """A few cards go between the hands. The whole pack fills the felt, so the hand moves to the tracker."""
    position, prefs = question.game.position, preferences(visit)
    is_whole = question.rung in (Rung.TOPS, Rung.HAND)
    return Scene(
        id=f"{match.key}-{len(question.game.moves)}-{question.rung.word}-{stage}",
        question=Message("memory-ask", rung=question.rung.word, seat=Who(OPPONENT)),
        position=None if is_whole else position,
        trump=position.trump,
        loose=by_suit(pack(position.rules.pack)) if is_whole else question.offered,
        tracker=[TrackerRow(Message("memory-own-hand"), by_suit(position.hands[SEAT]))] if is_whole else [],
        hide=Hide.ROLES,
        by_rank=prefs.sort == "rank",
        trumps_first=prefs.trumps == "left",
    )


def _heading(progress: LadderProgress) -> SceneHeading:
    if progress.rung is None:
        return SceneHeading(Message("shell-route-memory"), _BACK)
    dots = [Dot.DONE if step < progress.steps else Dot.TODO for step in range(STEPS[progress.rung])]
    return SceneHeading(Message("memory-rung", rung=progress.rung.word), _BACK, dots)


def _tracker(game: Game, progress: LadderProgress) -> Iterator[TrackerRow]:
    for rung in progress.tracked:
        if rung is Rung.TRUMPS:
            yield tracker_rows(game.view(SEAT))[0]
        elif cards := remembered(game, rung):
            yield TrackerRow(Message("memory-tracked", rung=rung.word, seat=Who(OPPONENT)), cards)


def _praise(question: RecallQuestion, answer: RecallAnswer, progress: LadderProgress) -> Words:
    has_faded = answer.counts and progress == (answer.rung, HELPED_STEPS)
    return Message("memory-right"), Message(
        "memory-faded" if has_faded else "memory-use", rung=question.rung.word
    )


def _mistakes(question: RecallQuestion, answer: RecallAnswer) -> Words:
    wrong = [card for card in question.offered if (card in answer.picked) != (card in answer.right)]
    wrong.sort(key=lambda card: card not in answer.picked)
    more = Message("memory-more") if len(wrong) > _MAX_TOLD else ""
    return *(why(question, card) for card in wrong[:_MAX_TOLD]), more
