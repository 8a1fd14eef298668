"""Settles a dispute at a real table: it asks questions, builds a position, and has the engine judge it.

Start reading at `consult`, which returns the next `InterviewStep` or the `Decision`. `QUESTIONS` lists the
interviews. Each builds a `Case` (`case.py`), which `decision.py` judges.
"""

from collections.abc import Callable, Mapping

from trainer.engine import Impossible, Message, Rules, Unreadable
from trainer.reference.referee import bouts, disputes, moves, throw_ins
from trainer.reference.referee.case import Case, CaseFacts, ShownCards
from trainer.reference.referee.decision import Decision, Difference, decide
from trainer.reference.referee.disputes import DISPUTES, dispute_title
from trainer.reference.referee.findings import IMPOSSIBLE, Finding, impossible
from trainer.reference.referee.interview import Face, Interviewer, InterviewOption, InterviewStep, Unanswered
from trainer.reference.referee.links import case_params, linked_rules
from trainer.reference.referee.throw_in_bout import RANKS_NOT_THERE

__all__ = [
    "DISPUTE",
    "DISPUTES",
    "IMPOSSIBLE",
    "QUESTIONS",
    "CaseFacts",
    "Decision",
    "Difference",
    "Face",
    "Finding",
    "InterviewOption",
    "InterviewStep",
    "ShownCards",
    "case_params",
    "consult",
    "dispute_title",
    "linked_rules",
]  # fmt: skip

QUESTIONS: dict[str, Callable[[Interviewer], Case]] = {
    "beat": moves.beat,
    "throw": throw_ins.throw_in,
    "throws": throw_ins.throw_ins,
    "transfer": moves.transfer,
    "draws": bouts.who_draws,
    "leads": bouts.who_leads,
    "result": bouts.is_it_a_draw,
}
DISPUTE = "dispute"


def consult(rules: Rules, question: str, answers: Mapping[str, str]) -> InterviewStep | Decision:
    """Raises `Unreadable` for a question or an answer that was never on offer."""
    interview = disputes.dispute if question == DISPUTE else QUESTIONS.get(question)
    if interview is None:
        raise Unreadable(Message("referee-no-such-question"))
    interviewer = Interviewer(rules, answers)
    try:
        return decide(interview(interviewer), interviewer.answers)
    except Unanswered as pending:
        return pending.step
    except Impossible as error:  # the answers need cards that the pack does not have
        topic = "matching" if error.message == RANKS_NOT_THERE else "pack"
        return Decision(rules, interviewer.answers, impossible(error, topic), CaseFacts())
