"""The Fluent files. Each is parsed only when one of its messages is first needed."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from trainer.language.grammar import functions
from trainer.language.text import Lang

FOLDER = Path(__file__).parent


@cache
def files(lang: Lang) -> dict[str, Path]:
    """Which file holds each message id."""
    return {
        message_id: path
        for path in (FOLDER / lang).glob("*.ftl")
        for message_id in re.findall(r"^([a-zA-Z][\w-]*) *=", path.read_text("utf-8"), re.MULTILINE)
    }


def sentence(lang: Lang, message_id: str, args: Mapping[str, object]) -> str:
    bundle = _bundle(lang, files(lang)[message_id])
    pattern = bundle.get_message(message_id).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{lang}/{message_id}: {errors[0]!r}")
    return str(text)


@cache
def forms(lang: Lang, word_id: str) -> dict[str, str]:
    """A word of `words.ftl` under "nom", with its other forms under their attributes' names."""
    bundle = _bundle(lang, files(lang)[word_id])
    attributes = bundle.get_message(word_id).attributes
    others = {name: str(bundle.format_pattern(pattern)[0]) for name, pattern in attributes.items()}
    return {"nom": sentence(lang, word_id, {}), **others}


@cache
def _bundle(lang: Lang, path: Path) -> FluentBundle:
    bundle = FluentBundle([lang], functions=functions(lang), use_isolating=False)
    bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle
