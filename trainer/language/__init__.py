"""English and Russian. `say` turns a `Message` into a sentence from `en/*.ftl` or `ru/*.ftl`.

In a Fluent file, `{ $x }` words an argument by its type:

    Card      9♦, Д♠                     Who     Fox, Лиса, or you, вы
    Suit      spades, пики               Move    beat 6♠ with 8♠
    Rank      queen, дама                Words   themselves, worded in turn
    a tuple, list or set of any of these: "a, b and c" (Messages are joined as sentences)

A `str` is shown as it is and, like a number or a bool (`true`, `false`), can select a variant. Functions:

    CASE($x, "gen")     a form from `words.ftl`: gen dat acc ins pre, and others listed there
    NAME($card, "acc")  a card in words: queen of spades, даму пик
    CAP(…)              with a capital letter
    VERB($who, "lead", "leads")              the first for "you" or several seats, else the second
    GENDER($x, "вышел", "вышла", "вышли")    for a seat, a rank or a card; the third is for "you"
    PLURAL($n, "карта", "карты", "карт")     by a number or a list's length; two forms in English
    COUNT($list)        its length
    OR($list)           joined with "or"
"""

from trainer.engine import Message
from trainer.language.narration import narrate, result
from trainer.language.text import LANGS, Indices, Lang, Text, Words
from trainer.language.voice import Voice, card_label, card_name, rank_index, say, seat_name

Message.wording = say

__all__ = [
    "LANGS", "Indices", "Lang", "Text", "Voice", "Words", "card_label", "card_name", "narrate", "rank_index",
    "result", "say", "seat_name",
]  # fmt: skip
