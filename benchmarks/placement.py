"""How often the placement starts a simulated learner too high or too low.

Each knows the course up to some stage. On what they know they are right nine times in ten, and on the rest
they try any answer that the real question offers.
"""

from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks import Row
from trainer.course import Attempt
from trainer.course.drills import first_answers
from trainer.progress import Learner, placement
from trainer.progress.chooser import Chooser
from trainer.store import Store

EACH, CARELESS = 40, 0.1


def run() -> list[Row]:
    misses: Counter[int] = Counter()
    rng, questions = Random(0), 0
    with TemporaryDirectory() as folder:
        chooser = Chooser(Learner(store := Store(Path(folder)), "newcomer"), rng)
        for stages in [*range(len(placement.STAGES) + 1)] * EACH:
            answers = _answers(placement.skills_of(placement.STAGES[:stages]), chooser, rng)
            misses[placement.stages_known(answers) - stages] += 1
            questions += len(answers)
        store.close()

    def share(*offsets: int) -> str:
        return f"{sum(misses[each] for each in offsets) / misses.total():.1%}"

    return [
        Row(f"placed rightly, of {misses.total()}", share(0)),
        Row("one stage too high; more", f"{share(1)}; {share(*range(2, 9))}"),
        Row("one stage too low; more", f"{share(-1)}; {share(*range(-8, -1))}"),
        Row("questions, on average", f"{questions / misses.total():.1f}"),
    ]


def _answers(known: list[str], chooser: Chooser, rng: Random) -> list[tuple[str, bool]]:
    answers: list[tuple[str, bool]] = []
    while not placement.is_settled(answers):
        if (skill := placement.next_skill(answers)) in known:
            answers.append((skill, rng.random() > CARELESS))
            continue
        attempt = Attempt.start(exercise := chooser.of_skill(skill))
        verdict = attempt.answered(rng.choice(list(first_answers(exercise)))).verdict
        answers.append((skill, verdict is not None and verdict.tone == "right"))
    return answers
