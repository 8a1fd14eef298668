"""Asking one thing at a time. An interview is a plain function that stops at its first open question."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from trainer.engine import Card, Message, Pair, Rules, Suit, Unreadable, Who, pack
from trainer.language import Words

Face = Card | Suit | Who | tuple[Card | Pair | None, ...] | None
OptionLayout = Literal["pack", "pictures", "numbers", "list"]


@dataclass(frozen=True, slots=True)
class InterviewOption:
    key: str  # used in links, so it must never change
    words: Words
    face: Face = None


@dataclass(frozen=True, slots=True)
class InterviewStep:
    name: str
    prompt: Message
    options: tuple[InterviewOption, ...]
    layout: OptionLayout
    seat: int | None  # whom it is about
    answers: Mapping[str, str]  # to the steps before it


class Unanswered(Exception):
    def __init__(self, step: InterviewStep) -> None:
        self.step = step


class Interviewer:
    def __init__(self, rules: Rules, given: Mapping[str, str]) -> None:
        self.rules = rules
        self.answers: dict[str, str] = {}  # those of the given answers that were asked for, in order
        self._given = given

    def ask(
        self,
        name: str,
        prompt: Message,
        options: Iterable[InterviewOption],
        layout: OptionLayout = "list",
        seat: int | None = None,
    ) -> InterviewOption:
        offered = {option.key: option for option in options}
        if name not in self._given:
            raise Unanswered(InterviewStep(name, prompt, tuple(offered.values()), layout, seat, self.answers))
        if self._given[name] not in offered:
            raise Unreadable(Message("referee-no-such-answer", prompt=prompt))
        self.answers[name] = self._given[name]
        return offered[self.answers[name]]

    def choice(self, name: str, prompt: Message, *keys: str, seat: int | None = None) -> str:
        options = (InterviewOption(key, Message(f"referee-{name}-{key}")) for key in keys)
        return self.ask(name, prompt, options, seat=seat).key

    def yes(self, name: str, prompt: Message, seat: int | None = None) -> bool:
        options = (InterviewOption(key, Message(f"answer-{key}")) for key in ("yes", "no"))
        return self.ask(name, prompt, options, seat=seat).key == "yes"

    def count(self, name: str, prompt: Message, exact: range, seat: int | None = None) -> int:
        """A number in the range, or the one after it for "that many or more"."""
        more = InterviewOption("more", Message("referee-or-more", count=exact.stop))
        key = self.ask(name, prompt, [*numbers(exact), more], "numbers", seat).key
        return exact.stop if key == more.key else int(key)

    def card(self, name: str, prompt: Message, but: Card | None = None) -> Card:
        others = (card for card in pack(self.rules.pack) if card != but)
        card = self.ask(name, prompt, cards(others), "pack").face
        assert isinstance(card, Card)
        return card

    def trump(self) -> Suit:
        options = (InterviewOption(suit.letter, Message("referee-suit", suit=suit), suit) for suit in Suit)
        suit = self.ask("trump", Message("referee-ask-trump"), options, "pictures").face
        assert isinstance(suit, Suit)
        return suit


def cards(among: Iterable[Card]) -> list[InterviewOption]:
    return [InterviewOption(str(card), Message("referee-card", card=card), card) for card in among]


def numbers(among: range) -> list[InterviewOption]:
    return [InterviewOption(str(number), str(number)) for number in among]
