import gzip
import io
import zipfile

import pytest

from trainer.files import FileError, decode
from trainer.language import say


def zipped(*names):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in names:
            archive.writestr(zipfile.ZipInfo(name), "title: Урок")
    return content.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
@pytest.mark.parametrize("text", ["", "[{}, {}]", "trump: H\n", "trump: ч\n", "say: “Take” — «беру»\n"])
def test_a_short_text_reads_in_any_usual_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_one_russian_word_at_the_end_of_a_long_file_is_read(encoding):
    text = "say: Lead low\n" * 30_000 + "then: Молодец"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("content", "english", "russian"),
    [
        (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(range(256)), "a picture", "изображение"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "a picture", "изображение"),
        (b"%PDF-1.4\n1 0 obj\n", "a PDF", "PDF"),
        (zipped("lesson.yaml"), "an archive", "архив"),
        (gzip.compress(str([*range(200)]).encode(), mtime=0), "an archive", "архив"),
        (zipped("[Content_Types].xml", "word/document.xml"), "an office document", "офисный документ"),
        (zipped("[Content_Types].xml", "xl/workbook.xml"), "an office document", "офисный документ"),
        (b"ID3\x03\x00\x00\x00\x00\x00\x00", "sound or video", "звук или видео"),
        (bytes(range(256)), "not a text file", "не текстовый файл"),
    ],
    ids=["jpeg", "png", "pdf", "zip", "gzip", "docx", "xlsx", "mp3", "unknown"],
)
def test_a_file_that_is_not_text_is_named_for_what_it_is(content, english, russian):
    with pytest.raises(FileError) as raised:
        decode(content)
    said = say(raised.value.message, "en") + say(raised.value.message, "ru")
    assert english in said
    assert russian in said
    assert "UTF-8" not in said
    assert "Line" not in said


@pytest.mark.parametrize("content", ["id: a\ntitle: Урок".encode()[:-1], "id: a\ntitle: \x07"], ids=ascii)
def test_damaged_text_is_refused_at_its_line(content):
    with pytest.raises(FileError, match=r"Line 2: .*damaged"):
        decode(content)
