import codecs
import contextlib
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.files import MAX_BYTES, FileError, document, load

CLEAN = "title: Козырь — это сила\nsteps:\n  - no\n  - on\n  - 10\n  - {пусто: , text: ''}\n"
DATA = {"title": "Козырь — это сила", "steps": ["no", "on", "10", {"пусто": None, "text": ""}]}
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    "saved",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251")
        ),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode("cp1251"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\u00a0"),
        f"---\n{CLEAN}...\n\n\x1a",
        json.dumps(DATA, indent="\t"),
        f"// saved by an editor\n{json.dumps(DATA)[:-1]}, /* one\n more */ }} // done",
        f"```yaml\n{CLEAN}\n```\n",
    ],
    ids=lambda saved: ascii(saved[:12]),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert load(saved).data == DATA


def test_a_letter_and_its_accent_become_one_letter():
    assert load("мои\u0306 е\u0308ж").data == "мой ёж"


def test_a_comment_in_json_keeps_the_lines_and_slashes_in_text_stay():
    document = load('/* two\nlines */ {"a": ["x", // first\n"y // z /* \\" */"]}')
    assert (document.data, document.line(("a", 1))) == ({"a": ["x", 'y // z /* " */']}, 3)
    assert load("{a: x // y, b: '/* z */'}").data == {"a": "x // y", "b": "/* z */"}


def test_values_know_their_lines():
    document = load(CLEAN)
    assert [document.line(place) for place in [("steps",), ("steps", 2), ("steps", 3, "absent")]] == [2, 5, 6]


def test_anchors_and_merges_are_read():
    assert load("a: &p {x: 1, y: 2}\nb: {<<: *p, y: 3}").data["b"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("a: 1\nb: 2\na: 3", 3, "twice; the first is on line 1"),
        ("a:\n\t- 1", 2, "tab"),
        ("a: 1\nb: [1, 2\nc: 3", 2, "bracket"),
        ('a: 1\nb: "open\nc: 3', 2, "quotation mark"),
        ('a: 1\nb: "C:\\Games"', 2, "cannot be read"),
        ("a: 1\nsay: Tip: lead low", 2, "colon"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a: !!python/object/apply:os.getcwd []", 1, "Tags"),
        ("a: &loop [*loop]", 1, "No anchor"),
        (BOMB, 6, "Aliases repeat too much"),
        ("[" * 100_000, 1, "too deep"),
        ("x" * (MAX_BYTES + 1), 1, "too big"),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_a_fault_names_its_line_and_cause(text, line, said):
    with pytest.raises(FileError, match=said) as raised:
        load(text)
    assert raised.value.line == line


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.binary(max_size=30)
    | st.lists(st.sampled_from([*"[]{}:,-&*!?#|>'\"\n\t a", "<<", "//", "\\ud83d", "%"])).map("".join)
)
def test_any_content_gives_a_document_or_our_own_error(content):
    with contextlib.suppress(FileError):
        assert load(content).line(()) >= 1


def test_the_pocket_apps_parser_reads_what_the_servers_does(monkeypatch):
    plans = (Path(__file__).parents[2] / "trainer/classroom/plans").glob("*.yaml")
    texts = ["say: {en: What is it? Say it, ru: Что это ?}", "title:\tУрок\t\nsteps: [a,\tb]", "a: [Why??]"]
    texts += [path.read_text("utf-8") for path in plans]
    on_a_server = [load(text).data for text in texts]
    monkeypatch.setattr(document, "_LOADER", yaml.SafeLoader)
    assert [load(text).data for text in texts] == on_a_server
