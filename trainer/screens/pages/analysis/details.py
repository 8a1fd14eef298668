"""The details of one position: every move, the likely continuation, the others' cards, and next steps."""

from collections.abc import Iterator

from trainer.art import cards_svg
from trainer.course import Exercise, exercise_params
from trainer.engine import HAND_SIZE, MAX_LINK, Cards, Game, Message, TrainerError, Who, write_link
from trainer.games import (
    Record,
    bout_number,
    continuation,
    from_here,
    holdings,
    trimmed_to_tells,
    write_record,
)
from trainer.language import Words, narrate
from trainer.language.advice import candidate_words
from trainer.screens.blocks import (
    Action,
    CardFace,
    Columns,
    Confirm,
    Content,
    Copyable,
    Download,
    Heading,
    Paragraph,
    Section,
    Tile,
)
from trainer.screens.events import Event, Pressed
from trainer.screens.layout import box, row, stack, tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.analysis.cursor import Cursor
from trainer.screens.pages.analysis.saved import delete
from trainer.screens.routes import link
from trainer.strategy import analyse, move_phrase
from trainer.strategy.advice import Candidate

_MAX_CONTINUATION = 8  # steps shown


def details_page(cursor: Cursor, event: Event | None) -> Page | Redirect:
    visit, game, variations = cursor.visit, cursor.game, cursor.variations
    line_id = f"{cursor.line}-{len(variations.lines)}"  # another tab may have renumbered the branches
    if cursor.key and event == Pressed("delete"):
        delete(visit, cursor.key)
        return Redirect(link("analysis"))
    if cursor.line and event == Pressed(f"drop-{line_id}"):
        return Redirect(
            cursor.changed(variations.without(cursor.line), 0, variations.fork(cursor.line)).link()
        )
    if cursor.line and event == Pressed(f"correct-{line_id}"):
        corrected = variations.corrected(cursor.line)
        return Redirect(cursor.changed(corrected, 0, len(corrected.lines[0])).link())
    whole = variations.game(cursor.line)
    shared = write_link(whole)
    about = stack(*_forecast(cursor), *_branches(cursor, line_id))
    return Page(
        [
            Heading(
                Message("analysis-title", bout=bout_number(game, cursor.at), branch=cursor.line),
                back=cursor.link(),
            ),
            Columns(stack(*_moves(cursor)), about) if cursor.is_known else about,
            Section(Message("review-next")),
            tiles(_onward(cursor)),
            Copyable(
                visit.share_link("analysis", p=shared, seat=cursor.viewer, at=cursor.at),
                Message("analysis-share"),
            )
            if len(shared) <= MAX_LINK
            else None,
            row(
                Download(
                    "save",
                    Message("review-save"),
                    "durak-game.txt",
                    "text/plain",
                    lambda: write_record(Record(whole, cursor.viewer), visit.lang).encode(),
                ),
                Confirm("delete", Message("analysis-delete"), Message("analysis-delete-sure"))
                if cursor.key
                else None,
            ),
        ]
    )


def percent(candidate: Candidate) -> int:
    """The win chance in percent. It is 0 or 100 only if proven."""
    rounded = round(100 * candidate.chance)
    return rounded if candidate.proven else min(max(rounded, 1), 99)


def headline(game: Game, candidate: Candidate, best: bool) -> Message:
    return Message(
        "analysis-headline",
        best=best,
        move=move_phrase(game.position, candidate.move),
        worth=_evaluation(candidate),
    )


def _evaluation(candidate: Candidate) -> Message:
    proof = {0: "loss", 50: "draw", 100: "win"}.get(percent(candidate)) if candidate.proven else None
    return Message("analysis-worth", proof=proof or "none", percent=percent(candidate))


def _moves(cursor: Cursor) -> Iterator[Content]:
    game, visit = cursor.game, cursor.visit
    turn = game.position.turn or 0
    yield Section(
        visit.say(Message("analysis-moves", seat=Who(turn)), cursor.viewer), Message("analysis-moves-line")
    )
    yield box(
        ".dt-candidates",
        *(
            Tile(
                (
                    Message("analysis-move", move=move_phrase(game.position, each.move)),
                    "·",
                    _evaluation(each),
                ),
                cursor.link(show=each.move),
                visit.say(candidate_words(each), turn),
                picture=cards_svg(each.move.cards, visit.style, fan=True) if each.move.cards else None,
                icon=None if each.move.cards else "remark",
                primary=not place,
            )
            for place, each in enumerate(analyse(game))
        ),
    )


def _forecast(cursor: Cursor) -> Iterator[Content]:
    game, visit = cursor.game, cursor.visit
    if game.position.over:
        return
    seat = game.position.turn or 0 if cursor.is_known else cursor.viewer
    if cursor.is_known:
        told = continuation(game, analyse(game)[0].move)
        guessed = Message("analysis-continuation-guessed") if game.view(seat).unseen else None
        yield Section(Message("analysis-continuation"), guessed)
        yield Paragraph(
            visit.say(
                (
                    *(each.words for each in told[:_MAX_CONTINUATION]),
                    "…" if len(told) > _MAX_CONTINUATION else "",
                ),
                cursor.viewer,
            )
        )
    for holding in holdings(game.view(seat)):
        title = Message("analysis-holding", seat=Who(holding.seat), to=Who(seat), own=seat == cursor.viewer)
        count = Message("analysis-unknown", count=holding.unknown, trump=round(100 * holding.trump_chance))
        yield Section(visit.say(title, cursor.viewer), count if holding.unknown else None)
        for kind, cards in (
            ("known", holding.known),
            ("likely", holding.likely),
            ("unlikely", holding.unlikely),
        ):
            yield _card_row(Message("analysis-holds", kind=kind), cards) if cards else None


def _card_row(label: Words, cards: Cards) -> Content:
    return box(
        ".dt-card-row",
        box("p", label),
        *(CardFace(card, Message("analysis-card", card=card)) for card in cards),
    )


def _branches(cursor: Cursor, line_id: str) -> Iterator[Content]:
    variations = cursor.variations
    if len(variations.lines) == 1:
        return
    links = [
        Tile(Message("analysis-game"), cursor.link(line=None, at=None), icon="play", here=not cursor.line)
    ]
    for line in range(1, len(variations.lines)):
        try:
            game = variations.game(line)
        except TrainerError:  # corrupt data from an imported file
            continue
        fork = max(min(variations.fork(line), len(game.moves) - 1), 0)
        first = (
            cursor.visit.say(narrate(game.positions[fork], game.moves[fork])[0], cursor.viewer)
            if game.moves
            else ""
        )
        title = Message("analysis-title", bout=bout_number(game, fork), branch=line)
        links.append(Tile(title, cursor.link(line=line, at=None), first, "search", here=line == cursor.line))
    yield from (Section(Message("analysis-branches")), tiles(links))
    if cursor.line:
        yield row(
            Action(f"correct-{line_id}", Message("analysis-make-game")),
            Confirm(f"drop-{line_id}", Message("analysis-drop"), Message("analysis-drop-sure")),
        )


def _onward(cursor: Cursor) -> Iterator[Tile]:
    game = cursor.game
    if address := cursor.review_link:
        yield Tile(
            Message("analysis-review"),
            address,
            Message("analysis-review-line"),
            "search",
            primary=game.position.over,
        )
    if cursor.is_known:
        filled = Message("analysis-filled") if game.has_unknown_cards else None
        asked = exercise_params(Exercise.of("best", trimmed_to_tells(game)))
        yield Tile(Message("analysis-play-on"), link("play", p=write_link(from_here(game))), filled, "play")
        if len(analyse(game)) > 1:
            yield Tile(Message("analysis-to-board"), link("board", **asked), filled, "teach")
            yield Tile(Message("editor-use-library"), link("library", add=1, **asked), filled, "learn")
    if (
        game.seen_by == 0
        and not game.start.discard
        and all(len(hand) == HAND_SIZE for hand in game.start.hands)
    ):
        yield Tile(
            Message("analysis-redeal"), cursor.link(view="enter"), Message("analysis-redeal-line"), "edit"
        )
