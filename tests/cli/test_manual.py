"""The examples in docs/notation.md."""

import re
from pathlib import Path

from click.testing import CliRunner

import trainer
from trainer.cli import main
from trainer.engine import Reason, read_link

MANUAL = (Path(__file__).parents[2] / "docs/notation.md").read_text("utf-8")


def test_the_sample_position_and_link_are_read():
    assert trainer.read_position(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]).defender == 2
    assert read_link(re.search(r"`(hands-.*?)`", MANUAL)[1]).position.turn == 1


def test_the_sample_command_prints_what_is_shown():
    question, shown = re.search(
        r"\$ echo '(.*?)' \| durak-trainer judge -\n(.*?)```", MANUAL, re.DOTALL
    ).groups()
    assert CliRunner().invoke(main, ["judge", "-"], input=question).stdout == shown


def test_every_reason_is_listed():
    assert all(f"| `{reason}` |" in MANUAL for reason in Reason)
