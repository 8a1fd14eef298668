"""The Fluent files. A message is parsed when it is first needed, so messages cannot refer to one another."""

import re
import time
from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.language.grammar import functions
from trainer.language.text import LANGS, Lang

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent
# A message runs from its id to the next line that starts another, or a comment.
_ENTRY = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#]).*)*", re.MULTILINE)


@cache
def sources(lang: Lang) -> dict[str, str]:
    """Each message's Fluent text, by its id."""
    texts = (path.read_text("utf-8") for path in (FOLDER / lang).glob("*.ftl"))
    return {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}


def sentence(lang: Lang, message_id: str, args: Mapping[str, object]) -> str:
    bundle = _bundle(lang, message_id)
    pattern = bundle.get_message(message_id).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{lang}/{message_id}: {errors[0]!r}")
    return str(text)


@cache
def forms(lang: Lang, word_id: str) -> dict[str, str]:
    """A message that takes no arguments under "nom", with its other forms under their attributes' names."""
    bundle = _bundle(lang, word_id)
    attributes = bundle.get_message(word_id).attributes
    others = {name: str(bundle.format_pattern(pattern)[0]) for name, pattern in attributes.items()}
    return {"nom": sentence(lang, word_id, {}), **others}


def parse_ahead(*areas: str) -> None:
    """Parse these files' messages now, in both languages, rather than one by one while someone waits."""
    for lang, area in product(LANGS, areas):
        for entry in _ENTRY.finditer((FOLDER / lang / f"{area}.ftl").read_text("utf-8")):
            _bundle(lang, entry[1]).get_message(entry[1])
            time.sleep(0.01)  # so that a tap meanwhile has the interpreter to itself


@cache
def _bundle(lang: Lang, message_id: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # slow to import, and the server can start first

    bundle = FluentBundle([lang], functions=functions(lang), use_isolating=False)
    bundle.add_resource(FluentResource(sources(lang)[message_id]))
    return bundle
