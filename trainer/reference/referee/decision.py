"""Judging a case under the user's rules, and under other house rules to find where they differ."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

from trainer.engine import SWITCHES, Impossible, Rules
from trainer.language import Words
from trainer.reference.glossary import CUSTOMS, GlossaryEntry
from trainer.reference.referee.case import Case, CaseFacts
from trainer.reference.referee.findings import IMPOSSIBLE, Finding, impossible
from trainer.reference.rulebook import every_rule

# The pack is not varied, because the cards depend on it. The other two affect no ruling after the deal.
_CHANGEABLE = [name for name in SWITCHES if name not in ("pack", "epaulettes", "redeal_on_five")]
_MAX_CHANGES = 3


@dataclass(frozen=True, slots=True)
class Difference:
    """Another outcome, and each smallest change of house rules that brings it about."""

    finding: Finding
    rules: Rules  # before any change
    changes: Sequence[Mapping[str, Any]]

    @property
    def conditions(self) -> list[Words]:
        """Each change, as the rulebook words it once the change is made."""
        return [
            tuple(rule.words for rule in every_rule(replace(self.rules, **change)) if rule.switch in change)
            for change in self.changes
        ]


@dataclass(frozen=True, slots=True)
class Decision:
    rules: Rules  # as judged: a question about transfers may have switched them on
    answers: Mapping[str, str]
    finding: Finding
    exhibit: CaseFacts
    differences: Sequence[Difference] = ()
    customs: Sequence[GlossaryEntry] = ()
    everywhere: bool = False  # every switch was tried, and none changes the answer

    @property
    def cited(self) -> Words:
        """The rule in the rulebook's words."""
        in_force = (rule for rule in every_rule(self.rules) if rule.in_force)
        return tuple(rule.words for rule in in_force if rule.covers_topic(self.finding.topic))


def decide(case: Case, answers: Mapping[str, str]) -> Decision:
    rules = case.position.rules
    finding = _judged(case, rules)
    outcomes: dict[Words, list[tuple[Finding, dict[str, Any]]]] = {}
    for change in _changes(case):
        other = _judged(case, replace(rules, **change))
        if other.answer not in (finding.answer, IMPOSSIBLE):
            known = outcomes.setdefault(other.answer, [])
            if not any(smaller.items() <= change.items() for _, smaller in known):
                known.append((other, change))
    differences = [
        Difference(each[0][0], rules, [change for _, change in each]) for each in outcomes.values()
    ]
    customs = [CUSTOMS[id] for id in case.customs]
    return Decision(rules, answers, finding, case.exhibit, differences, customs, not (outcomes or case.fixed))


def _judged(case: Case, rules: Rules) -> Finding:
    try:
        return case.judge(case.position._replace(rules=rules))
    except Impossible as error:
        return impossible(error, "limit_count")


def _changes(case: Case) -> Iterator[dict[str, Any]]:
    """The changes of switches to try, the smallest first."""
    rules, names = case.position.rules, [name for name in _CHANGEABLE if name not in case.fixed]
    others = {name: [value for value in SWITCHES[name] if value != getattr(rules, name)] for name in names}
    for size in range(1, _MAX_CHANGES + 1):
        for changed in combinations(names, size):
            for values in product(*(others[name] for name in changed)):
                yield dict(zip(changed, values, strict=True))
