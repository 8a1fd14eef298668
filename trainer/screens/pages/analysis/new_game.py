"""Entering the start of a game with real cards: its rules, the player's hand, the trump, and who led."""

from dataclasses import replace

from trainer.engine import (
    HAND_SIZE,
    PRESETS,
    Card,
    Game,
    Message,
    Rules,
    Suit,
    TrainerError,
    pack,
    read_game,
    write_cards,
    write_rules,
)
from trainer.games.variations import Variations
from trainer.language import Words
from trainer.language.badge import rules_badge
from trainer.screens import table as t
from trainer.screens.blocks import Action, CardTable, Heading, Notice, Paragraph
from trainer.screens.choices import remembered_choice
from trainer.screens.events import Event, Pressed, Value, gesture_on
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.analysis.cursor import Cursor
from trainer.screens.pages.analysis.saved import save
from trainer.screens.routes import link
from trainer.screens.visit import Visit

_SCENE = "entering"


def new_game_page(visit: Visit, event: Event | None, cursor: Cursor | None) -> Page | Redirect:
    """With a `cursor`, this re-enters the start of that game."""
    presets = {"ours": visit.house_rules(), "perevodnoy": Rules.of("perevodnoy")} | PRESETS
    names: dict[Value, Words] = {
        name: Message("variant-perevodnoy" if name == "perevodnoy" else f"play-preset-{name}")
        for name in (*(["ours"] if presets["ours"] != Rules() else []), *PRESETS, "perevodnoy")
    }
    preset = remembered_choice(visit, event, "preset", Message("friends-ask-preset"), names)
    rules = presets[str(preset.current)]
    sizes = remembered_choice(
        visit, event, "seats", Message("play-ask-seats"), {n: str(n) for n in rules.table_sizes}
    )
    if cursor:
        return _cards_page(visit, event, cursor.game.start.rules, len(cursor.game.start.hands), cursor)
    if event == Pressed("begin"):
        _remember_cards(visit, [], None)
        return Redirect(link("analysis", view="enter", step="cards"))
    if visit.params.get("step") == "cards" and "preset" in visit.memory:
        return _cards_page(visit, event, rules, int(sizes.current or 0), None)
    visit.remember("preset", preset.current)
    return Page(
        [
            Heading(Message("analysis-enter"), Message("analysis-enter-about"), link("analysis")),
            preset,
            Paragraph(rules_badge(rules), quiet=True),
            sizes,
            Action("begin", Message("analysis-begin"), primary=True),
        ]
    )


def _cards_page(
    visit: Visit, event: Event | None, rules: Rules, seats: int, cursor: Cursor | None
) -> Page | Redirect:
    """The user taps their hand, and then the face-up trump."""
    by_code, has_deck = {str(card): card for card in pack(rules.pack)}, seats * HAND_SIZE < rules.pack
    cards = [by_code[code] for code in dict.fromkeys(visit.recall("cards", "").split()) if code in by_code]
    cards = cards[: HAND_SIZE + has_deck]
    suit = next((each for each in Suit if each.letter == visit.recall("trump", "")), None)
    match gesture_on(_SCENE, event):
        case t.Tapped(Card() as card, _) if card in cards:
            cards = [each for each in cards[:HAND_SIZE] if each != card]
        case t.Tapped(Card() as card, "palette") if (
            card in by_code.values() and len(cards) < HAND_SIZE + has_deck
        ):
            cards.append(card)
        case t.SuitPicked(picked):
            suit = picked
        case t.Pressed("undo"):
            cards, suit = cards[: None if suit else -1], None
        case t.SeatPicked(leader) if leader < seats and (start := _start(rules, seats, cards, suit, leader)):
            return _save_and_open(visit, start, cursor)
    _remember_cards(visit, cards, suit)
    hand, back = sorted(cards[:HAND_SIZE]), cursor.link() if cursor else link("analysis")
    scene = t.Scene(
        id=_SCENE,
        heading=t.SceneHeading(Message("analysis-enter"), t.Button("back", Message("shell-back"), url=back)),
        question=Message("analysis-tap-hand", count=HAND_SIZE - len(hand)),
        hand=hand,
        ask=t.Edit(pack(rules.pack)),
        buttons=[t.Button("undo", Message("play-undo"), keys=("u",), disabled=not cards)],
    )
    if start := _start(rules, seats, cards, suit, 0):
        asked = Message("analysis-tap-leader")
        scene = replace(scene, question=asked, ask=t.PickSeat(), position=start.position, hide=t.Hide.ROLES)
    elif len(hand) == HAND_SIZE:
        asked = Message("analysis-tap-trump", deck=has_deck)
        scene = replace(scene, question=asked, ask=scene.ask if has_deck else t.PickSuit())
    return Page([CardTable(scene, "analysis")], bar=False)


def _remember_cards(visit: Visit, cards: list[Card], suit: Suit | None) -> None:
    visit.remember("cards", write_cards(cards))
    visit.remember("trump", suit.letter if suit else "")


def _start(rules: Rules, seats: int, cards: list[Card], suit: Suit | None, leader: int) -> Game | None:
    """The starting position, or None until enough has been entered."""
    hand, face_up = cards[:HAND_SIZE], cards[HAND_SIZE:]
    trump = face_up[0].suit if face_up else suit if seats * HAND_SIZE == rules.pack else None
    if trump is None or len(hand) < HAND_SIZE:
        return None
    hands, deck = [write_cards(hand), *[HAND_SIZE] * (seats - 1)], [f"rest {card}" for card in face_up]
    start = {
        "rules": write_rules(rules),
        "trump": trump.letter,
        "hands": hands,
        "deck": deck,
        "attacker": leader,
    }
    return read_game(start | {"seen_by": 0})


def _save_and_open(visit: Visit, start: Game, cursor: Cursor | None) -> Redirect:
    """If some moves do not fit the new start, the old analysis is kept and a new one is saved."""
    variations, key, notice = Variations.of(start, 0), None, None
    if cursor:
        variations = cursor.variations.redealt(start)
        if variations.lines == cursor.variations.lines:
            key = cursor.key
    try:
        key = save(visit, key, variations)
    except TrainerError as error:
        key, notice = None, Notice(error.message, "warning")
    _remember_cards(visit, [], None)
    return Redirect(link("analysis", id=key), notice=notice)
