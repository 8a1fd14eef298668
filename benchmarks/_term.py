"""A teacher's database after some weeks: each with a live class, a Swiss tournament in it, and homework."""

import time
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from trainer.classroom import pupil_cards
from trainer.classroom.rooms import Room, for_homework
from trainer.classroom.school import School
from trainer.classroom.teacher import Teacher
from trainer.classroom.tournaments import Tournament
from trainer.course import Attempt, Exercise, lessons
from trainer.engine import Game, Rules
from trainer.games import Player, Table, TableSettings, dealt
from trainer.progress import Learner
from trainer.store import Store, progress
from trainer.store.progress import Try
from trainer.store.rooms import AnswerRow, RoomChanges
from trainer.strategy import Level, computer_move
from trainer.teaching.plans import plans
from trainer.teaching.slides import Presentation

TEACHER, PUPIL = "the teacher's browser", "a pupil's browser"
_WEEK, _ROUNDS, _GAMES = 7 * 24 * 3600, 3, 4
_PRESENT = 0.9


@dataclass(frozen=True)
class Held:
    """The ids of the group, and of what it did in its last week. That class is still open."""

    group: str
    live: str
    homework: str
    tournament: str


def teach(store: Store, weeks: int, pupils: int = 28, courses: int | None = None, right: float = 0.7) -> Held:
    """The weeks go round the plans and the lessons, or the first `courses` of them.

    Terms of any length end alike: now, with the same material, answers and games. `right` is the share of
    right answers.
    """
    now = [time.time() - (weeks - 1) * _WEEK - 60]
    school = School(store, lambda: now[0])
    me = school.teacher(TEACHER)
    group = me.open_group("5 A", [f"Pupil {chr(ord('А') + number)}" for number in range(pupils)])
    listed = me.roster(group).members
    pupil_cards.sign_in(school, listed[0], PUPIL)
    in_class, at_home = list(plans().values())[:courses], list(lessons())[:courses]
    for left in reversed(range(weeks)):
        rng = Random(left)
        live = me.open_room(in_class[-left % len(in_class)].presentation, group=group)
        homework = me.open_room(
            for_homework(Presentation.of_lesson(at_home[-left % len(at_home)])), True, group
        )
        for room in (live, homework):
            here = [each.person for each in listed if rng.random() < _PRESENT or room is live]
            store.write(lambda _: _answer(store, room, here, right, rng))  # noqa: B023
        tournament = store.write(lambda _: _hold_tournament(school, me, live))  # noqa: B023
        now[0] += _WEEK
    for each in listed:  # practice keeps it up to date
        Learner(store, each.person).profile()
    return Held(group, live.row.id, homework.row.id, tournament)


def _answer(store: Store, room: Room, persons: list[str], right: float, rng: Random) -> None:
    """Only the verdicts differ: every answer has the words of the right one."""
    for person in persons:
        room.enrol(person)
    asked = {number: each.question for number, each in enumerate(room.presentation.slides) if each.question}
    answers = []
    for pupil in room.pupils:
        tones = {
            number: "right" if rng.random() < right else "wrong"
            for number in asked
            if rng.random() < _PRESENT
        }
        answers += [AnswerRow(pupil.number, n, _solution(asked[n]), tone, "") for n, tone in tones.items()]
        tries = [
            Try(f"{room.row.id}{n}", room.row.opened * 10**6 + n, asked[n].id, asked[n].skill, 1, tone, "")
            for n, tone in tones.items()
        ]
        if room.homework and tries:
            store.write(progress.add_tries, pupil.person, tries)
    done = [each._replace(place=len(room.presentation.slides)) for each in room.pupils if room.homework]
    room.cache.change(lambda revision: RoomChanges(revision, pupils=done, answers=answers))


def _hold_tournament(school: School, me: Teacher, room: Room) -> str:
    tournament = Tournament(
        system="swiss", rules=Rules(), opened=room.row.opened, room=room.row.id, group=room.state.group
    )
    director = me.director(me.open_tournament(tournament))
    for round in range(_ROUNDS):
        if round:
            director.next_round(me.candidates(tournament))
        for place, kept in enumerate(director.current_tables.values()):
            assert kept.value.match
            ended = kept.value.with_match(replace(kept.value.match, game=_finished_game(place % _GAMES)))
            director.report(place, school.class_tables.put(kept, ended).value)
    director.end()
    room.set_playing("")
    return director.id


@cache
def _solution(exercise: Exercise) -> str:
    return Attempt.start(exercise).solution


@cache
def _finished_game(seed: int) -> Game:
    table = Table.of("tournament", TableSettings(rules=Rules(), seats=2), Player("a", "A"), Player("b", "B"))
    match = dealt(table, Random(seed)).match
    assert match
    game = match.game
    while not game.position.over:
        game = game.play(computer_move(game, Level.SIMPLE, seed))
    return game
