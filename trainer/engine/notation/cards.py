"""Cards as people type them, in either language."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from trainer.engine.cards import Card, Cards, Rank, Suit, pack
from trainer.engine.message import Message, Unreadable
from trainer.engine.notation.values import closest, folded, joined, quoted, unknown

T = TypeVar("T")

# Russian words take any ending, since «бью даму пик» and «пиковая дама» name the same card.
_ENDING = "[аеийоуыьюявмх]{0,3}"
_RANKS = {
    Rank.TWO: f"2|two|два|двойк{_ENDING}",
    Rank.THREE: f"3|three|три|тройк{_ENDING}",
    Rank.FOUR: f"4|four|четыре|четверк{_ENDING}",
    Rank.FIVE: f"5|five|пять|пятерк{_ENDING}",
    Rank.SIX: f"6|six|шесть|шестерк{_ENDING}",
    Rank.SEVEN: f"7|seven|семь|семерк{_ENDING}",
    Rank.EIGHT: f"8|eight|восемь|восьмерк{_ENDING}",
    Rank.NINE: f"9|nine|девять|девятк{_ENDING}",
    Rank.TEN: f"10|ten|десять|десятк{_ENDING}",
    Rank.JACK: f"jack|knave|вал[еь]т{_ENDING}|[jbв]",
    Rank.QUEEN: f"queen|дам{_ENDING}|[qд]",
    Rank.KING: f"king|корол{_ENDING}|[kк]",
    Rank.ACE: f"ace|туз{_ENDING}|[aат]",
}
_SUIT_WORDS = {
    Suit.SPADES: f"[♠♤]|spades?|пик(?:ов)?{_ENDING}",
    Suit.HEARTS: f"[♥♡❤]|hearts?|черв(?:ов|онн)?{_ENDING}",
    Suit.DIAMONDS: f"[♦♢]|diamonds?|буб(?:ен|нов|н)?{_ENDING}",
    Suit.CLUBS: f"[♣♧]|clubs?|(?:треф|крест)(?:ов)?{_ENDING}",
}
# Each suit's Latin letter, its Russian one, and their look-alikes in the other script.
_SUIT_LETTERS = {Suit.SPADES: "[sп]", Suit.HEARTS: "[hнч]", Suit.DIAMONDS: "[dб]", Suit.CLUBS: "[cстtкk]"}

_RANK = "|".join([*_RANKS.values(), "t"])
_SUIT = "|".join(_SUIT_WORDS.values())
_LETTER = "|".join(_SUIT_LETTERS.values())
_END = r"(?![^\W\d])"
_FORMS = [
    re.compile(rf"(?P<rank>{_RANK}) ?(?:of )?(?P<suit>{_SUIT})(?:(?<!\w)|{_END})"),
    re.compile(rf"(?P<rank>{_RANK})(?P<suit>{_LETTER}){_END}"),
    re.compile(rf"(?P<suit>{_SUIT}) ?(?P<rank>{_RANK})(?!\w)"),
]
_GAP = re.compile("[ ,;]*")
_SUIT_SPELLINGS = [*(suit.name.lower() for suit in Suit), "пик", "червей", "бубен", "треф", "крести"]
_SPELLINGS = [*(rank.name.lower() for rank in Rank), "валет", "дама", "король", "туз", "of", *_SUIT_SPELLINGS]


def read_suit(value: object) -> Suit:
    text = folded(value)
    suit = _meaning(text, _SUIT_WORDS) or _meaning(text, _SUIT_LETTERS)
    if suit is None:
        raise unknown("suit", value, closest(text, _SUIT_SPELLINGS), Suit)
    return suit


def read_card(value: object) -> Card:
    cards = read_cards(value)
    if len(cards) != 1:
        raise Unreadable(Message("unreadable-one-card", text=quoted(value)))
    return cards[0]


def read_cards(value: object) -> Cards:
    """Cards in the order given, from a string or a list of strings."""
    text, cards = joined(value), []
    start = _after_gap(text, 0)
    while start < len(text):
        found = _match(text, start)
        if not found:
            raise _not_a_card(text[start:])
        cards.append(_card(found["rank"], found["suit"]))
        start = _after_gap(text, found.end())
    return tuple(cards)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _after_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def _match(text: str, start: int = 0) -> re.Match[str] | None:
    return next(filter(None, (form.match(text, start) for form in _FORMS)), None)


def _meaning(text: str, patterns: Mapping[T, str]) -> T | None:
    return next((meaning for meaning, pattern in patterns.items() if re.fullmatch(pattern, text)), None)


@lru_cache(maxsize=1024)
def _card(rank_text: str, suit_text: str) -> Card:
    suit = read_suit(suit_text)
    if rank := _meaning(rank_text, _RANKS):
        return Card(rank, suit)
    # What is left is the Latin T: a ten to some and «туз» to others, so the suit's language decides.
    ten, ace = Card(Rank.TEN, suit), Card(Rank.ACE, suit)
    if not suit_text.isalpha():
        raise Unreadable(Message("unreadable-ten-or-ace", text=f"T{suit.symbol}", ten=str(ten), ace=str(ace)))
    return ten if suit_text[0] in "shdcнс" else ace


def _not_a_card(text: str) -> Unreadable:
    words = text.split(",")[0].split()[:3]
    mended = [closest(word, _SPELLINGS, 0.7) or word for word in words]
    if (found := _match(" ".join(mended))) and found["rank"] != "t":
        typed = " ".join(words[: len(found[0].split())])
        return unknown("card", typed, found[0])
    typed = words[0].upper()
    slips = typed.translate(str.maketrans("OО", "00"))
    likely = [str(card) for card in (*pack(36), *pack(52))]
    guess = slips[::-1] if slips[::-1] in likely else closest(slips, likely[:36], 0.5)
    return unknown("card", typed, guess)
