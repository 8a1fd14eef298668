import pytest

from trainer.classroom.groups.names import read_names
from trainer.engine import TrainerError

THREE = ["Иванова Мария", "Петров Пётр", "Ким Анна-Мария"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Иванова Мария\nПетров Пётр\nКим Анна-Мария",
        "\ufeffИванова  Мария \r\n\r\nПетров\u00a0Пётр\r\nКим Анна-Мария\r\n",
        "№\tФамилия\tИмя\tДата рождения\n"
        "1\tИванова\tМария\t01.02.2015\n2\tПетров\tПётр\t\n3\tКим\tАнна-Мария\t3.4.15",
        "№ п/п;ФИО;Класс\n1;Иванова Мария Петровна;5А\n2;Петров Пётр Ильич;5А\n3;Ким Анна-Мария;5Б",
        "Список на кружок:\n1. Иванова Мария\n2) Петров Пётр +7 900 123-45-67\n3.Ким Анна-Мария ✅",
        "- Иванова Мария\n• Петров Пётр\n— Ким Анна-Мария kim@example.org",
        "Иванова Мария, Петров Пётр, Ким Анна-Мария.",
        '"Иванова, Мария"\n"Петров, Пётр"\n"Ким, Анна-Мария"',
        "No,Surname,Name\n1,Иванова,Мария\n2,Петров,Пётр\n3,Ким,Анна-Мария",
        "[12.09.2026 10:01] Мама Маши: Иванова Мария\n[12.09.2026, 10:02:33] Ольга: Петров Пётр\n"
        "12/09/26, 10:05 - Kim: Ким Анна-Мария",
    ],
)
def test_a_list_as_it_is_pasted_gives_the_same_names(pasted):
    assert read_names(pasted) == THREE


def test_namesakes_are_told_apart_and_a_long_name_is_shortened():
    assert read_names("Маша\nМаша\nКонстантинопольская Александра\nФиона\nNino") == [
        "Маша",
        "Маша 2",
        "Константинопольская А.",
        "Фиона",
        "Nino",
    ]


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(TrainerError, match="20"):
        read_names("Маша\n" * 5000)
