"""A report as a file for a spreadsheet, with a row for each pupil."""

import csv
import io
import unicodedata
from collections.abc import Iterator

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from trainer.classroom.live.report import ClassReport
from trainer.course import skill_name, slip_name
from trainer.engine import Message
from trainer.language import Lang, say

_COLUMNS = {"nickname": 26, "answered": 11, "right": 11, "asked": 11, "finished": 12, "slips": 44}  # widths
_OTHER_WIDTH = 16


def write_xlsx(report: ClassReport, lang: Lang) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(say(Message("class-report"), lang))
        head, *_ = rows = list(_rows(report, lang))
        sheet.set_row(0, 48, book.add_format({"bold": True, "text_wrap": True, "valign": "top"}))
        sheet.freeze_panes(1, 1)
        for column, width in enumerate([*_COLUMNS.values(), *[_OTHER_WIDTH] * (len(head) - len(_COLUMNS))]):
            sheet.set_column(column, column, width)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(number, column, cell)
                elif cell.startswith("<r>"):  # in one piece, XlsxWriter would take it for its own markup
                    sheet.write_rich_string(number, column, cell[0], cell[1], cell[2:])
                elif cell:
                    sheet.write_string(number, column, cell)
    return file.getvalue()


def write_csv(report: ClassReport, lang: Lang) -> bytes:
    """Excel needs the byte-order mark, and splits at semicolons where it is Russian."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if lang == "ru" else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(str(name)), *cells] for name, *cells in _rows(report, lang))
    return text.getvalue().encode("utf-8-sig")


def _rows(report: ClassReport, lang: Lang) -> Iterator[list[str | int]]:
    """The headings, then the pupils. Counts have a column each, since Excel would read "3/5" as a date."""
    head = [Message(f"class-column-{name}") for name in _COLUMNS]
    head += [Message("class-column-skill", skill=skill_name(skill)) for skill in report.skills]
    head += [
        Message("class-column-question", number=number, skill=skill_name(skill))
        for number, skill in enumerate(report.questions.values(), 1)
    ]
    yield [say(words, lang) for words in head]
    for nickname, total, skills, tones in report.pupils:
        yield [
            nickname,
            total.answered,
            total.right,
            total.asked,
            say(Message("class-finished-cell", finished=total.finished), lang),
            " / ".join(say(slip_name(slip), lang) for slip, _ in total.slips),
            *(score.percent if score.answered else "" for score in skills.values()),
            *(int(tones[slide] == "right") if slide in tones else "" for slide in report.questions),
        ]


def _inert(nickname: str) -> str:
    """An apostrophe goes wherever a formula could begin, at whichever separator Excel splits the row."""
    safe, cell_begins = "", True
    for char in nickname:
        if cell_begins and unicodedata.normalize("NFKC", char) in ("=", "+", "-", "@"):
            safe += "'"
        safe += char
        cell_begins = char in ",;" or (cell_begins and char in ' "')
    return safe
