"""A game as a text that people can read, keep and type: a position, its moves, and whose game it was."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from trainer.engine import (
    GAME_KEYS,
    MAX_PLAYERS,
    Drew,
    Game,
    Message,
    TrainerError,
    Unreadable,
    Who,
    drawn,
    read_game,
    write_game,
)
from trainer.engine.notation.records import VERSION, record_fields
from trainer.engine.notation.values import error_place, read_list, read_number, read_word
from trainer.files import FileError, decode, dump, load
from trainer.language import DEFAULT_LANG, Lang, Voice, seat_name
from trainer.strategy import Level

MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Record:
    game: Game
    seat: int = 0  # whose game it was
    level: Level | None = None  # of the other seats, if the computer played them
    cast: tuple[int, ...] | None = None  # by seat, the player's number, once some have left a series
    resigned: int | None = None  # the seat that gave up

    @property
    def losers(self) -> tuple[int, ...]:
        position = self.game.position
        return tuple(position.losers if self.resigned is None else position.side(self.resigned))


def read_record(content: bytes | str) -> Record:
    """A saved game, or any position with `moves`. Raises `FileError`, which names the line."""
    document = load(decode(content, MAX_BYTES))
    if document.data is None:
        raise FileError(Message("review-record-empty"))
    try:
        return _record(document.data)
    except TrainerError as error:
        raise FileError(error.message, document.line(error.place)) from error


def write_record(record: Record, lang: Lang = DEFAULT_LANG) -> str:
    """The language is that of the comments, which number the bouts and name who made each move."""
    game, voice = record.game, Voice(lang)
    cast = record.cast or range(len(game.start.hands))
    fields: dict[str, object] = {"version": VERSION, "seat": record.seat}
    if record.level:
        fields["level"] = record.level.value
    if record.cast:
        fields["cast"] = list(record.cast)
    if record.resigned is not None:
        fields["resigned"] = record.resigned
    if game.made_for:
        fields["made_for"] = [index + 1 for index in sorted(game.made_for)]
    fields |= {key: value for key, value in write_game(game).items() if key != "moves"}
    lines = [
        f"# {voice.say(Message('review-record-title'))}",
        dump(fields).rstrip(),
        *(["moves:"] if game.moves else []),
    ]
    bouts = 0
    for index, move in enumerate(game.moves):
        if not bouts or game.begins_a_bout(index):
            bouts += 1
            lines.append(f"  # {voice.say(Message('review-bout', number=bouts))}")
        lines.append(f"  - {move!s:<17}  # {seat_name(cast[game.actor(index)], lang)}")
        if cards := drawn(game, index):
            lines.append(f"  - {Drew(cards)}")
    return "\n".join(lines) + "\n"


def _record(data: object) -> Record:
    if not isinstance(data, Mapping):
        raise Unreadable(Message("review-record-other", kind="text"))
    if "format" in data and "hands" not in data:  # the app's other files all begin with it
        raise Unreadable(Message("review-record-other", kind="progress" if "tries" in data else "lesson"))
    given = record_fields(data)
    game = read_game({key: value for key, value in given.items() if key in GAME_KEYS})
    seats = len(game.start.hands)
    with error_place("seat"):
        seat = _seat(given.get("seat", game.seen_by or 0), seats)
        if game.seen_by not in (None, seat):
            raise Unreadable(Message("seen-other-seat", seat=Who(seat), seen_by=game.seen_by))
    with error_place("level"):
        levels = {level.value: level for level in Level}
        level = read_word(given["level"], levels, "value") if "level" in given else None
    with error_place("cast"):
        cast = tuple(map(read_number, read_list(given.get("cast"), r"[,\s]")))
        if cast and not len(cast) == seats == len(set(cast).intersection(range(MAX_PLAYERS))):
            raise Unreadable(Message("review-record-cast", seats=seats, last=MAX_PLAYERS - 1))
    with error_place("resigned"):
        resigned = _seat(given["resigned"], seats) if "resigned" in given else None
    with error_place("made_for"):
        made_for = frozenset(read_number(each) - 1 for each in read_list(given.get("made_for"), r"[,\s]"))
        if not made_for.issubset(range(len(game.moves))):
            raise Unreadable(Message("review-record-made-for", moves=len(game.moves)))
    return Record(replace(game, made_for=made_for), seat, level, cast or None, resigned)


def _seat(given: object, seats: int) -> int:
    if (seat := read_number(given)) not in range(seats):
        raise Unreadable(Message("impossible-seat", seat=seat, last=seats - 1))
    return seat
