"""SIMULATION, not people: how often the placement starts a learner past their gap, or too early."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks import Measurement
from benchmarks._learners import FIRM, Mind, misled
from trainer.course import SLIPS, Attempt, Exercise, Verdict
from trainer.course.drills import first_answers
from trainer.progress import Learner
from trainer.progress.chooser import Chooser
from trainer.progress.placement import PROBES, STAGES, PlacementState, Probe, skills_of
from trainer.store import Store

EACH = 40  # learners for each misconception, and for each number of stages known
DEALS = 30  # of each question
MOST = 0.05  # of those, placed past their gap
SHOWN = sorted({slip for probe in PROBES for slip in probe.slips.split()})  # a test holds that these are all


class SharedDeals(Chooser):
    """Dealing is the slow part, so all the learners draw on a few deals of each question."""

    def __init__(self, learner: Learner, rng: Random, deals: int) -> None:
        super().__init__(learner, rng)
        self._deals = deals
        self._dealt: dict[tuple[Probe, int], Exercise] = {}

    def for_probe(self, probe: Probe) -> Exercise:
        if (key := (probe, self.rng.randrange(self._deals))) not in self._dealt:
            self._dealt[key] = super().for_probe(probe)
        return self._dealt[key]


def run() -> list[Measurement]:
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        chooser = SharedDeals(Learner(store, "newcomer"), Random(0), DEALS)
        return [
            _holders(chooser, "always", 1),
            _holders(chooser, "nine times in ten", FIRM),
            *_guessers(chooser),
        ]


def place(chooser: Chooser, mind: Mind) -> tuple[int, int]:
    """The stages that the learner is taken to know, and the questions asked."""
    standing, asked = PlacementState(), 0
    while not standing.is_settled:
        verdict = mind(chooser.for_probe(PROBES[standing.passed]), chooser.rng)
        standing, asked = standing.after(verdict.tone == "right"), asked + 1
    return standing.stages_known, asked


def is_past(slip: str, stages: int) -> bool:
    return SLIPS[slip] in skills_of(STAGES[:stages])


def guessing_after(stages: int) -> Mind:
    """Knows that many stages, carelessly. On the rest, tries any answer that the question offers."""

    def answer(exercise: Exercise, rng: Random) -> Verdict:
        if exercise.skill in skills_of(STAGES[:stages]):
            return misled(None)(exercise, rng)
        verdict = Attempt.start(exercise).answered(rng.choice(list(first_answers(exercise)))).verdict
        return verdict or Verdict("wrong", "")

    return answer


def _holders(chooser: Chooser, how_often: str, firm: float) -> Measurement:
    past = Counter(slip for slip in SHOWN * EACH if is_past(slip, place(chooser, misled(slip, firm))[0]))
    share, worst = past.total() / (len(SHOWN) * EACH), max(past.values(), default=0)
    return Measurement(
        f"acts on one of {len(SHOWN)} misconceptions {how_often}: placed past it",
        f"{share:.1%}; at worst {worst} of {EACH} for one",
        f"≤ {MOST:.0%}",
        share <= MOST,
    )


def _guessers(chooser: Chooser) -> list[Measurement]:
    placed = [(known, *place(chooser, guessing_after(known))) for known in [*range(len(STAGES) + 1)] * EACH]
    high = mean(stages > known for known, stages, _ in placed)
    low = mean(stages < known for known, stages, _ in placed)
    lengths = (mean(asked for known, _, asked in placed if known == each) for each in range(len(STAGES) + 1))
    return [
        Measurement(
            "knows some stages and guesses the rest: too high", f"{high:.1%}", f"≤ {MOST:.0%}", high <= MOST
        ),
        Measurement("too low", f"{low:.1%}"),
        Measurement("questions, by the stages known", ", ".join(f"{length:.0f}" for length in lengths)),
    ]
