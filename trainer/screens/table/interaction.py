"""What can be tapped and where a card can go, for each kind of question."""

from trainer.engine import Beat, Card, Message, Pass, Position, Show, Suit, advance, legal_moves
from trainer.language import Voice
from trainer.screens.table.felt import Json, codes, face_up, is_open
from trainer.screens.table.scene import Button, Edit, Order, Pick, PickSeat, PickSuit, Play, Scene, TapCard


def ask_json(scene: Scene, felt: Json, voice: Voice) -> Json:
    def mode(name: str, **details: object) -> Json:
        return {"mode": name, "tip": voice.say(Message(f"table-tip-{name}")), **details}

    visible = face_up(felt)
    match scene.ask:
        case Play() as play if position := _playable(scene):
            return mode("play", **_moves(position, play, _mover(scene), voice))
        case Pick(among) | Order(among) | TapCard(among) as ask:
            if among is not None:
                cards = [code for code in visible if code in codes(among)]
            elif isinstance(ask, TapCard):
                cards = visible
            else:
                cards = felt["loose"] or [code for seat in felt["seats"][:1] for code in seat["cards"]]
            return mode({Pick: "pick", Order: "order", TapCard: "tap"}[type(ask)], cards=cards)
        case PickSeat():
            return mode("seat")
        case Edit(palette, zone, dimmed):
            placed = scene.position
            used = (
                {*placed.deck, *placed.on_table}.union(*placed.hands)
                if placed
                else {*scene.loose, *scene.hand}
            )
            grid = codes(sorted(palette, key=lambda card: (card.rank, card.suit)))
            return {
                "mode": "edit",
                "cards": visible,
                "palette": grid,
                "used": codes(sorted(used if dimmed is None else dimmed)),
                "zone": zone,
            }
    return {}


def builtin_buttons(scene: Scene) -> list[tuple[Button, Json]]:
    """The buttons that the scene's `Ask` implies, each with the event that it sends."""
    if isinstance(scene.ask, PickSuit) or scene.suit_marks:
        asked = isinstance(scene.ask, PickSuit)
        return [
            (
                Button(
                    f"suit-{suit.letter}",
                    Message("table-suit", suit=suit),
                    answer=True,
                    mark=scene.suit_marks.get(suit),
                    disabled=not asked,
                ),
                {"kind": "suit", "suit": suit.letter},
            )
            for suit in Suit
        ]
    position = _playable(scene)
    if not (isinstance(scene.ask, Play) and position) or scene.ask.early is not None:
        return []
    if not (scene.ask.take_and_pass and position.table):
        return _custom_buttons(position)
    kind = "take" if position.defending else "pass"
    ends_it = not position.unbeaten and not advance(position, Pass()).table
    words = Message(f"table-button-{'beaten' if ends_it else kind}")
    return [*_custom_buttons(position), (Button(kind, words, answer=True), {"kind": kind})]


def _custom_buttons(position: Position) -> list[tuple[Button, Json]]:
    """Buttons to swap or show a trump, if the hand has that card. The engine judges whether it is legal."""
    rules, hand = position.rules, position.hands[position.turn or 0]
    buttons: list[tuple[Button, Json]] = []
    if rules.swap_trump and position.deck and position.swap_card in hand:
        buttons.append(
            (
                Button("swap", Message("table-button-swap", card=position.swap_card), answer=True),
                {"kind": "swap"},
            )
        )
    if rules.show_trump and rules.transfer and position.defending:
        card = Card(position.table[0].attack.rank, position.trump)
        show = Button(f"show {card}", Message("table-button-show", card=card), answer=True)
        if card in hand:
            buttons.append((show, {"kind": "show", "cards": [str(card)]}))
    return buttons


def _mover(scene: Scene) -> int:
    assert scene.position and scene.position.turn is not None
    early = scene.ask.early if isinstance(scene.ask, Play) else None
    return scene.position.turn if early is None else early


def _playable(scene: Scene) -> Position | None:
    position = scene.position
    return position if position and position.turn is not None and is_open(scene, _mover(scene)) else None


def _moves(position: Position, play: Play, seat: int, voice: Voice) -> Json:
    """Where each card can go. A target is an unbeaten card's code, "attack" or "transfer".

    `taps` gives each card's target if a single tap plays it.
    """
    hand, defending = position.hands[seat], position.defending and play.early is None
    targets = codes(position.unbeaten) if defending else []
    if not defending:
        slots = {"attack": "throw" if position.table else "lead"}
    else:
        offered = position.rules.transfer if play.transfer is None else play.transfer
        slots = {"transfer": "transfer"} if offered else {}
    several = position.rules.several_at_once and ("transfer" in slots or not position.table)
    legal = legal_moves(position, seat) if play.shortcut else ()

    def only_target(card: Card) -> str | None:
        choices = [*targets, *slots]
        if "transfer" in slots and not play.transfer and not _looks_like_transfer(position, card):
            choices.remove("transfer")
        moves = [move for move in legal if card in move.cards or move == Show(card)]
        if len(moves) == 1 and moves[0].cards and len(choices) > 1:
            target = str(moves[0].target) if isinstance(moves[0], Beat) else "transfer"
            return target if target in choices else None
        has_twin = any(other.rank == card.rank and other != card for other in hand)
        return (
            choices[0] if len(choices) == 1 and not (several and has_twin and choices[0] in slots) else None
        )

    return {
        "cards": codes(hand),
        "targets": targets,
        "slots": [
            {"key": kind, "kind": kind, "says": voice.say(Message(f"table-slot-{label}"))}
            for kind, label in slots.items()
        ],
        "taps": {str(card): only_target(card) for card in hand},
        "several": several,
    }


def _looks_like_transfer(position: Position, card: Card) -> bool:
    """Whether a player might mean this card as a transfer. Whether it is allowed is for the engine to say."""
    return card.rank == position.table[0].attack.rank
