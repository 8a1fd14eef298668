"""`durak-trainer worksheet`."""

import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from trainer.cli import main


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*args):
    return CliRunner().invoke(main, ["worksheet", *args])


def pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_with_no_arguments_it_writes_two_versions_and_a_key_without_streamlit(tmp_path):
    code = "import sys, trainer.cli as c; c.main(['worksheet'], standalone_mode=False); print(*sys.modules)"
    said, modules = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert said == "Wrote durak-mixed-en.pdf: 3 pages."
    assert pages(tmp_path / "durak-mixed-en.pdf") == 3
    assert "streamlit" not in modules.split()


def test_the_rules_sheet_is_one_page_and_replaces_an_older_pdf(tmp_path):
    (tmp_path / "out").mkdir()
    path = tmp_path / "out/durak-rules-ru.pdf"
    path.write_bytes(b"%PDF-1.4 old")
    assert run("--rules", "{variant: переводной, pack: 24}", "--lang", "ru", "-o", "out").exit_code == 0
    assert pages(path) == 1


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["rules", "-o", "notes.pdf"], "notes.pdf already exists and is not a PDF"),
        (["rules", "-o", "nowhere/x.pdf"], "there is no such folder"),
        (["rules", "-o", "notes.pdf/x.pdf", "--lang", "ru"], "такой папки нет"),
        (["--rules", "poker"], "poker"),
        (["--rules", "{pack: "], "--rules: "),
        (["limit", "--rules", "prostoy"], "is for the rules sheet"),
        (["--versions", "0"], "--versions"),
        (["chess"], "first-move"),
    ],
)
def test_bad_input_is_named_and_nothing_is_touched(tmp_path, args, cause):
    (tmp_path / "notes.pdf").write_text("my notes")
    result = run(*args)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my notes"]
