"""A case judged at this table, and then at every other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

from trainer.engine import SWITCHES, Message, Rules
from trainer.language import Words
from trainer.reference.glossary import CUSTOMS, Term
from trainer.reference.referee.case import Case, Exhibit
from trainer.reference.referee.findings import IMPOSSIBLE, Finding
from trainer.reference.rulebook import every_rule

# The pack is a fact of the case, like the cards in it. The other two change no ruling.
_CHANGEABLE = [name for name in SWITCHES if name not in ("pack", "epaulettes", "redeal_on_five")]
_MOST_CHANGES = 3


@dataclass(frozen=True, slots=True)
class Difference:
    """Another outcome, and each smallest change of house rules that brings it about."""

    finding: Finding
    changes: Sequence[Mapping[str, Any]]

    @property
    def conditions(self) -> list[tuple[Message, ...]]:
        return [
            tuple(rule.words for rule in every_rule(Rules(**change)) if rule.switch in change)
            for change in self.changes
        ]


@dataclass(frozen=True, slots=True)
class Decision:
    rules: Rules  # as judged: a question about transfers may have switched them on
    heard: Mapping[str, str]
    finding: Finding
    exhibit: Exhibit
    differences: Sequence[Difference] = ()
    customs: Sequence[Term] = ()

    @property
    def cited(self) -> tuple[Message, ...]:
        """The rule in the rulebook's words."""
        in_force = (rule for rule in every_rule(self.rules) if rule.in_force)
        return tuple(rule.words for rule in in_force if rule.answers_to(self.finding.topic))


def decide(case: Case, heard: Mapping[str, str]) -> Decision:
    finding = case.judge(case.position)
    outcomes: dict[Words, list[tuple[Finding, dict[str, Any]]]] = {}
    for change in _changes(case):
        other = case.judge(case.position._replace(rules=replace(case.position.rules, **change)))
        if other.answer not in (finding.answer, IMPOSSIBLE):
            known = outcomes.setdefault(other.answer, [])
            if not any(smaller.items() <= change.items() for _, smaller in known):
                known.append((other, change))
    differences = [Difference(known[0][0], [change for _, change in known]) for known in outcomes.values()]
    customs = [CUSTOMS[id] for id in case.customs]
    return Decision(case.position.rules, heard, finding, case.exhibit, differences, customs)


def _changes(case: Case) -> Iterator[dict[str, Any]]:
    """Other tables, as their switches that differ, the nearest first."""
    rules, names = case.position.rules, [name for name in _CHANGEABLE if name not in case.fixed]
    others = {name: [value for value in SWITCHES[name] if value != getattr(rules, name)] for name in names}
    for size in range(1, _MOST_CHANGES + 1):
        for changed in combinations(names, size):
            for values in product(*(others[name] for name in changed)):
                yield dict(zip(changed, values, strict=True))
