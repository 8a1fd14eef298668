"""What beats what, and the variants side by side. Both are read off the engine."""

from trainer.engine import VARIANTS, Card, Message, Rules, Suit, read_cards
from trainer.language import Words
from trainer.web.markup import text
from trainer.web.pages.rules.figures import face

_ATTACKS, _COVERS = read_cards("10S AS 10H AH"), read_cards("9S QS AD 9H QH")


def beating_table() -> str:
    def heading(card: Card, scope: str) -> str:
        picture = face(card, Message("referee-card", card=card))
        return f'<th scope="{scope}">{picture}</th>'

    def cell(beats: bool) -> str:
        spoken = text(Message("answer-yes" if beats else "answer-no"))
        sign = f'<span role="img" aria-label="{spoken}">{"✓" if beats else "✕"}</span>'
        return f'<td class="{"dt-beats" * beats}">{sign}</td>'

    head = f"<td>{text(Message('rules-beating-corner'))}</td>" + "".join(heading(c, "col") for c in _COVERS)
    rows = (
        heading(attack, "row") + "".join(cell(cover.beats(attack, Suit.HEARTS)) for cover in _COVERS)
        for attack in _ATTACKS
    )
    body = "".join(f"<tr>{row}</tr>" for row in (head, *rows))
    return (
        f'<table class="dt-beating"><caption>{text(Message("rules-beating-table"))}</caption>{body}</table>'
    )


def variants_table() -> str:
    rows: list[tuple[Words, ...]] = []
    for variant in VARIANTS:
        rules = Rules.of(variant)
        throwers = Message(f"shell-switch-throw_in-{rules.throw_in}")
        transfer = Message("answer-yes" if rules.transfer else "answer-no")
        rows.append((Message(f"variant-{variant}"), throwers, transfer, Message("rules-compare-deals")))
    agreed = Message("rules-compare-agreed")
    rows.append((Message("rules-variant-elimination"), agreed, agreed, Message("rules-compare-leaves")))
    columns = (text(Message(f"rules-compare-{name}")) for name in ("throwers", "transfer", "loser"))
    head = "".join(f'<th scope="col">{column}</th>' for column in columns)
    body = "".join(
        f'<tr><th scope="row">{text(name)}</th>{"".join(f"<td>{text(each)}</td>" for each in cells)}</tr>'
        for name, *cells in rows
    )
    return f'<table class="dt-variants"><tr><td></td>{head}</tr>{body}</table>'
