"""The pieces that pages are made of. `client/blocks.js` and `client/controls.js` draw each of them.

Words are shown exactly as they are, so users' text is safe in any of them. Several things in a row are always
a list, because a tuple is `Words`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from trainer.engine import Card, Message
from trainer.language import Words
from trainer.screens.events import Value
from trainer.screens.table import Scene


class Block:
    pass


Content = Block | Words | None  # None is left out


@dataclass(frozen=True)
class Heading(Block):
    title: Words
    line: Words | None = None
    back: str | None = None  # a link, drawn as an arrow


@dataclass(frozen=True)
class Notice(Block):
    words: Words
    kind: Literal["info", "good", "warning"] = "info"


@dataclass(frozen=True)
class Picture(Block):
    svg: str  # a whole SVG document
    description: Words = ""  # without one it is decoration, which a screen reader skips
    width: int | None = None  # it stands alone, this many pixels wide at most; otherwise styles size it


@dataclass(frozen=True)
class Icon(Block):
    name: str  # from `client/icons.js`


@dataclass(frozen=True)
class CardFace(Block):
    """Drawn from the art that the client has already, so far smaller than a `Picture`. Styles size it."""

    card: Card | None  # None is the back
    description: Words = ""
    kind: str = ""  # a CSS class


@dataclass(frozen=True)
class Meter(Block):
    done: int
    total: int
    words: Words | None = None  # in place of "done/total"


@dataclass(frozen=True)
class Tile(Block):
    title: Words
    link: str
    line: Words | None = None
    icon: str | None = None
    picture: str | None = None  # an SVG document, in place of an icon
    progress: Meter | None = None
    done: bool = False
    here: bool = False  # where the learner has got to
    primary: bool = False  # the next thing to do: green, and a row of its own


@dataclass(frozen=True)
class Link(Block):
    """It looks like a button."""

    words: Words
    link: str
    primary: bool = False


@dataclass(frozen=True)
class Action(Block):
    """A button, which comes back as `Pressed(id)`."""

    id: str
    words: Words
    primary: bool = False
    disabled: bool = False
    download: bool = False  # the answer will carry a file


@dataclass(frozen=True)
class Confirm(Block):
    """For what cannot be undone: `Pressed(id)` comes only after a second press, under the warning."""

    id: str
    words: Words
    warning: Words
    yes: Words | None = None  # by default the same words again
    no: Words = field(default_factory=lambda: Message("shell-cancel"))


@dataclass(frozen=True)
class Choice(Block):
    """One of a few options, as large chips. Comes back as `Chose(id, value)`."""

    id: str
    question: Words
    options: list["Option"]
    current: Value
    dropdown: bool = False  # for more options than fit as chips


@dataclass(frozen=True)
class Option(Block):
    value: Value
    words: Words


@dataclass(frozen=True)
class Field(Block):
    """What is typed stays there until `value` changes. Its length is for the screen to check."""

    name: str
    label: Words
    value: Words = ""
    placeholder: Words = ""
    rows: int = 1
    kind: Literal["text", "large", "digits", "code"] = "text"  # "digits" is large too, with a phone's keypad
    unlabelled: bool = False  # the label is only spoken


@dataclass(frozen=True)
class Form(Block):
    """Comes back as `Submitted(id, values)`, with the value of every `Field` in it."""

    id: str
    blocks: list[Content]
    submit: Words
    primary: bool = True


@dataclass(frozen=True)
class Upload(Block):
    """Comes back as `Uploaded(id, files)`. A file over the limit is not sent, and says so when it is read."""

    id: str
    words: Words
    limit: int  # bytes
    several: bool = False


@dataclass(frozen=True)
class Copyable(Block):
    """An address, or any short text, with a button that copies it."""

    text: str
    title: Words | None = None


@dataclass(frozen=True)
class Fold(Block):
    """Closed at first, unless `open`. After that it stays as the user leaves it."""

    id: str
    title: Words
    blocks: list[Content]
    open: bool = False


@dataclass(frozen=True)
class Box(Block):
    """An element with a class from `client/styles/`. `layout.box` makes one."""

    tag: str
    attributes: Mapping[str, Words]
    blocks: list[Content]


@dataclass(frozen=True)
class Table(Block):
    """It fills the window from where it starts. Comes back as `AtTable`."""

    scene: Scene
    key: str  # cards glide from one scene to the next while this stays the same
    worded: dict[object, object] = field(default_factory=dict, compare=False)  # once, for a whole class
