"""Children and phones do things at random, on two trainers in turn. A plain model says what must hold.

The model knows people by labels of its own, and a device as the labels that have used it.
"""

from collections import Counter
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

import pytest
from sqlalchemy import event, select

from tests.classroom.rooms.test_rooms import LESSON, RIGHT, SLIDES, TOO_LOW
from tests.screens.school import everything_stored
from trainer.classroom import data_deletion, pupil_cards
from trainer.classroom.groups.spreadsheet import term_rows
from trainer.classroom.groups.term import Term
from trainer.classroom.rooms import ClassReport
from trainer.classroom.school import School
from trainer.classroom.spreadsheet import report_rows
from trainer.classroom.tournaments import Tournament
from trainer.course import Attempt
from trainer.engine import Rules, TrainerError
from trainer.progress import Learner
from trainer.store import Store, progress, rooms
from trainer.teaching.board import Board

PHONES = ["phone 1", "phone 2", "phone 3", "phone 4"]
ANSWERS = [(RIGHT, TOO_LOW), ("6H 9H", "AS")]  # for each question, a right one and a wrong one


class Crash(BaseException):
    pass


@dataclass(eq=False)
class Child:
    name: str = ""
    number: int | None = None  # on the class list
    card: str | None = None
    tries: int = 0
    seats: dict = field(default_factory=dict)  # by room: by question, whether the answer was right


class World:
    """Each step acts on the trainer and then, unless that crashed or was refused, on the model."""

    def __init__(self, schools, rng):
        self.schools, self.school, self.rng, self.count = schools, schools[0], rng, 0
        self.group = self.teacher.open_group("Club", [self.new_name() for _ in range(3)])
        self.rooms = [
            self.teacher.open_room(SLIDES, group=group).row.id for group in (self.group, self.group, "")
        ]
        self.users = {phone: [Child()] for phone in PHONES}  # the last is present
        self.children = [Child(each.name, each.number, each.card) for each in self.roster.everyone]
        self.children += [users[0] for users in self.users.values()]
        self.old_cards, self.erased = ["0" * 12], set()

    @property
    def teacher(self):
        return self.school.teacher("laptop")

    @property
    def roster(self):
        return self.teacher.roster(self.group)

    @property
    def listed(self):
        return [each for each in self.children if each.number is not None]

    def new_name(self):
        self.count += 1
        return f"Kid{self.count}x"

    def member(self, child):
        return next(each for each in self.roster.everyone if each.number == child.number)

    def at(self, phone):
        return self.school.device(phone).person

    def hand(self, phone, child):
        self.children += [child] * (child not in self.children)
        self.users[phone] = [*(each for each in self.users[phone] if each is not child), child]

    def sign_out(self, child):
        for phone, users in self.users.items():
            if users[-1] is child:
                self.hand(phone, Child())
            self.users[phone] = [each for each in self.users[phone] if each is not child]

    def unite(self, child, heir):
        heir.tries += child.tries
        for room, answers in child.seats.items():
            heir.seats[room] = answers | heir.seats.get(room, {})
        for phone, users in self.users.items():
            if child in users:
                present = heir if users[-1] is child else users[-1]
                self.hand(phone, heir)
                self.hand(phone, present)
        self.old_cards += [child.card] * bool(child.card)
        self.drop(child)

    def drop(self, child):
        self.sign_out(child)
        self.children.remove(child)

    # Pupils

    def type_a_name(self):
        phone, room = self.rng.choice(PHONES), self.rng.choice(self.rooms)
        name = self.rng.choice([self.new_name(), *(each.name for each in self.children if each.name)])
        self.school.introduce(phone, name, room, someone_else=True)
        present = self.users[phone][-1]
        known = [each for each in self.users[phone] if each.name == name and each.number is None]
        child = known[0] if known else Child() if present.name or present.tries or present.seats else present
        child.name = name
        child.seats.setdefault(room, {})
        self.hand(phone, child)

    def use_a_card(self):
        phone, child, with_work = (
            self.rng.choice(PHONES),
            self.rng.choice(self.listed),
            self.rng.random() < 0.5,
        )
        pupil_cards.sign_in(self.school, self.member(child), phone, with_work)
        assert child.card
        present = self.users[phone][-1]
        self.hand(phone, child)
        if with_work and present.number is None and (present.tries or present.seats):
            self.unite(present, child)

    def use_an_old_card(self):
        with pytest.raises(TrainerError):
            pupil_cards.holder_of(
                self.school, self.rng.choice(self.old_cards), self.new_name(), self.new_name()
            )

    def answer(self):
        phone, room, slide = self.rng.choice(PHONES), self.rng.choice(self.rooms), self.rng.randrange(2)
        child, right = self.users[phone][-1], self.rng.random() < 0.5
        self.teacher.room(room).set_board(Board(slide))
        counted = self.school.seat(room, self.at(phone)).answer(slide, ANSWERS[slide][not right])
        if child.card and room in self.rooms[:2]:
            child.seats.setdefault(room, {})
        assert counted == (room in child.seats)
        if counted:
            child.seats[room][slide] = right

    def practise(self):
        phone = self.rng.choice(PHONES)
        Learner(self.school.store, self.at(phone)).record(Attempt.start(LESSON.exercises[0]).answered(RIGHT))
        self.users[phone][-1].tries += 1

    def delete_own_data(self):
        data_deletion.erase(self.school, phone := self.rng.choice(PHONES))
        self.sign_out(child := self.users[phone][-1])
        child.tries = 0
        if child.number is None:
            self.erased.add(child.name)
            child.name = ""

    # The teacher

    def add(self):
        self.roster.add([name := self.new_name()])
        member = self.roster.called(name)
        self.children.append(Child(name, member.number, member.card))

    def rename(self):
        self.roster.rename(self.member(child := self.rng.choice(self.listed)), name := self.new_name())
        child.name = name

    def withdraw_card(self):
        child = self.rng.choice(self.listed)
        self.rng.choice([self.roster.replace_card, self.roster.remove])(self.member(child))
        self.old_cards += [child.card] * bool(child.card)
        child.card = self.member(child).card
        self.sign_out(child)

    def merge(self):
        phone, heir = self.rng.choice(PHONES), self.rng.choice(self.listed)
        if (child := self.users[phone][-1]) is not heir:
            self.roster.merge(self.member(heir), self.at(phone))
            assert child.number is not None or child.seats.keys() & self.rooms[:2]
            self.unite(child, heir)
            if not heir.card:
                self.sign_out(heir)

    def erase(self):
        child = self.rng.choice(self.listed)
        if len(self.listed) > 1:
            self.roster.erase(self.member(child))
            guests = [
                each for each in self.children if each.number is None and each.seats.keys() & self.rooms[:2]
            ]
            for each in (child, *(guest for guest in guests if guest.name == child.name)):
                self.drop(each)
            self.erased.add(child.name)
            self.old_cards += [child.card] * bool(child.card)

    def hold_a_tournament(self):
        tournament = Tournament(system="swiss", rules=Rules(), opened=0, room=self.rooms[0], group=self.group)
        self.teacher.open_tournament(tournament)

    def step(self):
        weights = {
            self.type_a_name: 5, self.use_a_card: 5, self.answer: 12, self.practise: 9, self.merge: 4,
            self.add: 2, self.rename: 1, self.withdraw_card: 1, self.erase: 1, self.delete_own_data: 1,
            self.use_an_old_card: 1, self.hold_a_tournament: 3,
        }  # fmt: skip
        self.school = self.rng.choice(self.schools)
        [action] = self.rng.choices(list(weights), list(weights.values()))
        store, left = self.school.store, [self.rng.randrange(40) if self.rng.random() < 0.2 else -1]

        def crash(*_):
            left[0] -= 1
            if left[0] == -1 and store.transaction:
                raise Crash

        event.listen(store.backend.engine, "before_execute", crash)
        try:
            with store.request_transaction(lambda connection: None):  # as a tap is
                before = self.copy()
                action()
        except (Crash, TrainerError) as error:
            self.restore(before)
            return type(error).__name__
        finally:
            event.remove(store.backend.engine, "before_execute", crash)
        return action.__name__

    def copy(self):
        return deepcopy((self.users, self.children, self.old_cards, self.erased))

    def restore(self, before):
        self.users, self.children, self.old_cards, self.erased = before

    def check(self):
        self.school = school = self.rng.choice(self.schools)
        for phone, users in self.users.items():
            learner = Learner(school.store, self.at(phone))
            assert (school.device(phone).name, learner.profile().answered) == (
                users[-1].name,
                users[-1].tries,
            )
        assert self.rows(progress.tries) == sum(each.tries for each in self.children)
        assert self.rows(rooms.answers) == sum(
            len(each) for child in self.children for each in child.seats.values()
        )

        for id in self.rooms:
            report = ClassReport.of(self.teacher.room(id))
            seated = [each.seats[id] for each in self.children if id in each.seats]
            totals = sorted((len(each), sum(each.values())) for each in seated)
            assert sorted((line.total.answered, line.total.right) for line in report.pupils) == totals
            assert sorted((row[1], row[2]) for row in list(report_rows(report, "en"))[1:]) == totals
            assert sum(score.right for score in report.skills.values()) == sum(right for _, right in totals)
            assert next(each.pupils for each in self.teacher.room_summaries() if each.row.id == id) == len(
                seated
            )

        term, exported = Term(school.store, self.roster, self.roster.everyone), Counter()
        for row in list(term_rows(self.roster, "en", datetime.fromtimestamp))[1:]:
            exported[row[0]] += row[6]
        assert {each.name: each.card for each in term.everyone} == {
            each.name: each.card for each in self.listed
        }
        for child in self.listed:
            right = sum(sum(child.seats.get(id, {}).values()) for id in self.rooms[:2])
            scores = term.scores(self.member(child), term.meetings(term.everyone, None))
            assert sum(score.right for score in scores.values()) == right == exported[child.name]
        for director in self.roster.tournaments:
            director.update_results()
            tournament = director.tournament
            who = [
                person
                for each in tournament.standings()
                if (person := tournament.entrants[each.entrant][0].person)
            ]
            assert len(who) == len(set(who))
            for table in (
                school.class_tables.put_up_to_date(each).value for each in director.current_tables.values()
            ):
                assert table.awaited or not (table.playing and any(each.present for each in table.players))

        stored = everything_stored(school.store)
        assert not [
            name for name in self.erased - {each.name for each in self.children} - {""} if name in stored
        ]

    def rows(self, table):
        return len(self.school.store.read(lambda connection: connection.execute(select(table)).all()))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_each_answer_is_one_persons_and_the_totals_agree(store_place, seed):
    with closing(Store(store_place)) as one, closing(Store(store_place)) as other:
        world, done = World([School(one), School(other)], Random(seed)), Counter()
        for _ in range(150):
            done[world.step()] += 1
            world.check()
    assert all(done[each] for each in ("Crash", "merge", "answer", "use_a_card", "type_a_name")), done
