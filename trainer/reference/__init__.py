"""What to look up: the rules as they stand at one table, the glossary and, in `referee`, verdicts."""

from trainer.reference.glossary import GLOSSARY, Term
from trainer.reference.rulebook import Diagram, Rule, Section, Source, rulebook, skill_of

__all__ = ["GLOSSARY", "Diagram", "Rule", "Section", "Source", "Term", "rulebook", "skill_of"]
