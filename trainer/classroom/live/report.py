"""What a room's answers say: by pupil, by skill, and what to teach again. Also as a CSV file for Excel."""

import csv
import io
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from trainer.classroom.live.room import Room
from trainer.course import skill_name, slip_name
from trainer.engine import Message
from trainer.language import Lang, Words, say
from trainer.store.rooms import Given

SECURE = 80  # per cent right; below it a skill is to be taught again
_SLIPS_NAMED = 3


class Score(NamedTuple):
    right: int
    answered: int  # a move that is allowed but was not asked for counts neither way
    slips: tuple[tuple[str, int], ...]  # each with how many pupils made it, the commonest first

    @staticmethod
    def of(answers: Iterable[Given]) -> "Score":
        judged = [given for given in answers if given.tone != "aside"]
        made = {(given.slip, given.pupil) for given in judged if given.tone == "wrong" and given.slip}
        slips = Counter(slip for slip, _ in sorted(made)).most_common()
        return Score(sum(given.tone == "right" for given in judged), len(judged), tuple(slips))

    @property
    def percent(self) -> int:
        return 100 * self.right // max(self.answered, 1)

    @property
    def commonest(self) -> tuple[tuple[str, int], ...]:
        """The slips that a screen has room for."""
        return self.slips[:_SLIPS_NAMED]


class PupilLine(NamedTuple):
    nickname: str
    total: Score
    skills: dict[str, Score]
    tones: dict[int, str]  # by slide


@dataclass(frozen=True)
class ClassReport:
    questions: dict[int, str]  # the skill of each slide that was put to the pupils
    skills: dict[str, Score]
    pupils: list[PupilLine]  # by nickname: a report is no ranking

    @staticmethod
    def of(room: Room) -> "ClassReport":
        questions = {
            number: slide.question.skill
            for number, slide in enumerate(room.presentation.slides)
            if slide.question and (room.row.homework or room.answers(number))
        }
        answers = [given for number in questions for given in room.answers(number).values()]

        def by_skill(some: list[Given]) -> dict[str, Score]:
            return {
                skill: Score.of(given for given in some if questions[given.slide] == skill)
                for skill in dict.fromkeys(questions.values())
            }

        lines = []
        for pupil in sorted(room.pupils, key=lambda pupil: pupil.nickname.casefold().replace("ё", "е")):
            own = [given for given in answers if given.pupil == pupil.number]
            tones = {given.slide: given.tone for given in own}
            lines.append(PupilLine(pupil.nickname, Score.of(own), by_skill(own), tones))
        return ClassReport(questions, by_skill(answers), lines)

    @property
    def to_teach_again(self) -> list[str]:
        """The weakest skill first."""
        weak = [skill for skill, score in self.skills.items() if score.answered and score.percent < SECURE]
        return sorted(weak, key=lambda skill: self.skills[skill].percent)


def write_csv(report: ClassReport, lang: Lang) -> bytes:
    """A row for each pupil. Excel needs the byte-order mark, and splits at semicolons where it is Russian.

    Counts have a column each, since Excel would read "3/5" as a date.
    """
    head: list[Words] = [
        Message(f"class-column-{name}") for name in ("nickname", "answered", "right", "slips")
    ]
    head += [Message("class-column-skill", skill=skill_name(skill)) for skill in report.skills]
    head += [
        Message("class-column-question", number=number, skill=skill_name(skill))
        for number, skill in enumerate(report.questions.values(), 1)
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if lang == "ru" else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(say(words, lang) for words in head)
    for line in report.pupils:
        slips = " / ".join(say(slip_name(slip), lang) for slip, _ in line.total.slips)
        percents = [score.percent if score.answered else "" for score in line.skills.values()]
        marks = [{"right": 1, "wrong": 0}.get(line.tones.get(slide, ""), "") for slide in report.questions]
        writer.writerow(
            [_inert(line.nickname), line.total.answered, line.total.right, slips, *percents, *marks]
        )
    return text.getvalue().encode("utf-8-sig")


def _inert(nickname: str) -> str:
    """An apostrophe goes wherever a formula could begin, at whichever separator Excel splits the row."""
    safe, cell_begins = "", True
    for char in nickname:
        if cell_begins and unicodedata.normalize("NFKC", char) in ("=", "+", "-", "@"):
            safe += "'"
        safe += char
        cell_begins = char in ",;" or (cell_begins and char in ' "')
    return safe
