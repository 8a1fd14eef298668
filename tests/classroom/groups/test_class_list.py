import csv
import io
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook

from trainer.classroom.groups.class_list import read_list, text_of
from trainer.engine import TrainerError

THREE = ["Иванова Мария", "Петров Пётр", "Ким Анна-Мария"]


def read_names(text):
    """The names that the preview proposes."""
    found = read_list(text)
    return found.names(found.columns, found.apart)


@pytest.mark.parametrize(
    "pasted",
    [
        "Иванова Мария\nПетров Пётр\nКим Анна-Мария",
        "\ufeffИванова  Мария \r\n\r\nПетров\u00a0Пётр\r\nКим Анна-Мария\r\n",
        "№\tФамилия\tИмя\tДата рождения\n"
        "1\tИванова\tМария\t01.02.2015\n2\tПетров\tПётр\t\n3\tКим\tАнна-Мария\t3.4.15",
        "№ п/п;ФИО;Класс\n1;Иванова Мария;5А\n2;Петров Пётр;5А\n3;Ким Анна-Мария;5Б",
        "Список на кружок:\n1. Иванова Мария\n2) Петров Пётр +7 900 123-45-67\n3.Ким Анна-Мария ✅",
        "- Иванова Мария\n• Петров Пётр\n— Ким Анна-Мария kim@example.org",
        "Иванова Мария, Петров Пётр, Ким Анна-Мария.",
        '"Иванова, Мария"\n"Петров, Пётр"\n"Ким, Анна-Мария"',
        "No,Surname,Name\n1,Иванова,Мария\n2,Петров,Пётр\n3,Ким,Анна-Мария",
        "No,Surname,Name\n1,Иванова,Мария\t\n2,Петров,Пётр\n3,Ким,Анна-Мария",
        "No,Name,Note\n1,Иванова Мария,Mon; Wed\n2,Петров Пётр,\n3,Ким Анна-Мария,",
        "№;ФИО\n1;Иванова\tМария\n2;Петров Пётр\n3;Ким Анна-Мария",
        "Иванова Мария\n\tПетров Пётр\nКим Анна-Мария",
        "Иванова, Мария;\nПетров, Пётр\nКим, Анна-Мария",
        '"№\nп/п";"Фамилия,\nимя"\r\n1;"Иванова\r\nМария"\r\n2;Петров Пётр\r\n3;"Ким\nАнна-Мария"',
        '"Иванова Мария\nПетров Пётр\nКим Анна-Мария"\n',
        'Иванова Мария\n"Петров Пётр\nКим Анна-Мария',
        "[12.09.2026 10:01] Мама Маши: Иванова Мария\n[12.09.2026, 10:02:33] Ольга: Петров Пётр\n"
        "12/09/26, 10:05 - Kim: Ким Анна-Мария",
    ],
)
def test_a_list_as_it_is_pasted_gives_the_same_names(pasted):
    assert read_names(pasted) == THREE


CASES = yaml.safe_load((Path(__file__).parents[2] / "cases/rosters.yaml").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_list_as_teachers_paste_it(case):
    assert read_names(case["paste"]) == case["names"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Список учеников 5А класса\nЛапин Егор", ["Лапин Егор"]),
        ("Ben Ray\tElm Rd\ttiger", ["Ben Ray"]),
        ("Ben\t4 Elm Rd\ttiger", ["Ben"]),
        ("Ben Ray,12 Elm Rd,tiger\nAnn Lee,3 Oak Rd,otter", ["Ben Ray", "Ann Lee"]),
        ("Alexandra Montgomery-Smith", ["Alexandra Montgomery-Smith"]),
        ("Lee, Anna", ["Lee Anna"]),
        ("van der Berg, Anna Maria\nLee, Anna", ["van der Berg Anna Maria", "Lee Anna"]),
        ("Иванов\tИван\tИванович\tм", ["Иванов Иван Иванович"]),
        ("Маша, Петя, Коля", ["Маша", "Петя", "Коля"]),
        (
            "Маша\nмаша\nФиона\nAnna K.\nAnn Child\nНина 2",
            ["Маша", "маша 2", "Фиона", "Anna K.", "Ann Child", "Нина 2"],
        ),
        (
            "Дураков Илья\nO'Neil Sam\nЛи И\n李明\nJohn Smith Jr.",
            ["Дураков Илья", "O'Neil Sam", "Ли И", "李明", "John Smith Jr."],
        ),
        ("ФИО ученика\tФИО родителя\nКим Ян\tКим Ольга", ["Ким Ян"]),
        ("Student ID,Parent name,Student name\n7,Sue Lee,Ann Lee", ["Ann Lee"]),
        ("№ п/п\tСписок класса\n1\tИванов Иван", ["Иванов Иван"]),
        ("5 «А»\nКлассный руководитель: Ким О. П.\nДобрый Иван\nAnna List", ["Добрый Иван", "Anna List"]),
        ("Ben Ray;Elm Rd;tiger", ["Ben Ray"]),
        ("Ben Ray,Elm Rd\nAnn Lee,Oak Rd", ["Ben Ray", "Ann Lee"]),
        ("Фамилия\tИмя\nКим\tЯн\nФамилия\tИмя\nЛи\tОля", ["Ким Ян", "Ли Оля"]),
        ("1. Иванов 2. Петров, 3) Сидоров", ["Иванов", "Петров", "Сидоров"]),
        ("", []),
    ],
)
def test_a_name_is_whole_and_nothing_else_is_part_of_it(pasted, names):
    assert read_names(pasted) == names


def test_the_teacher_can_choose_other_columns():
    found = read_list("Ben\tRay\ttiger\nAnn\tLee\totter")
    assert found.names({1}, apart=False) == ["Ray", "Lee"]
    assert found.names({0, 1}, apart=True) == ["Ben", "Ray", "Ann", "Lee"]


def workbook(*sheets):
    book, file = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


TABLE = [
    ["5 А"],
    [],
    ["№", "Фамилия", "Имя", "Адрес"],
    *([7, *name.split(), "ул. Мира,\n4"] for name in THREE),
]


COVER = [["Школа"], ["Журнал учёта"], ["Настольные игры"], ["Город Тверь"]]


def as_csv(separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(TABLE)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize(
    "content",
    [
        workbook(TABLE),
        workbook([[name.replace(" ", ", ")] for name in THREE]),
        workbook(COVER, TABLE, [*TABLE, [8, "Ли", "Оля"]]),
        workbook([], COVER[:2], [[name] for name in THREE]),
        as_csv(";", "cp1251"),
        as_csv(",", "utf-8-sig"),
        as_csv("\t", "utf-16"),
    ],
    ids=[
        "xlsx",
        "xlsx of one column",
        "cover sheet",
        "no headings",
        "Russian Excel",
        "Excel",
        "Unicode text",
    ],
)
def test_a_file_gives_the_same_names(content):
    assert read_names(text_of(content)) == THREE


def test_what_is_no_list_is_refused_with_the_cause():
    with pytest.raises(TrainerError, match="500 rows"):
        read_names("Маша\n" * 501)
    with pytest.raises(TrainerError, match="50"):
        read_names("Маша" * 20_000)
    with pytest.raises(TrainerError, match="Excel workbook"):
        text_of(workbook(TABLE)[:-200])
