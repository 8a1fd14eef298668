## Доска
class-code-is = Код { $code }
class-answered = Ответили: { $count } из { $total }
class-were-right = Верно ответили: { $right } из { $answered }.

## Отчёт
class-report = Отчёт
class-report-on = Отчёт: { $title }
class-no-answers = Ответов пока нет.
class-teach-again = Что стоит повторить
class-all-secure = Ничего: по каждой теме верны хотя бы четыре ответа из пяти.
class-percent-right = Верных ответов: { $percent }%.
class-slip-count = { $slip }: { $count } { PLURAL($count, "ученик", "ученика", "учеников") }.
class-by-skill = По темам
class-by-pupil = По ученикам
class-column-nickname = Имя
class-column-topic = Тема
class-column-answered = Ответов
class-column-right = Верно
class-column-slips = Ошибки
class-column-skill = { $skill }, %
class-column-question = Вопрос { $number } ({ $skill })
class-csv = Скачать для Excel (CSV)
class-delete = Удалить отчёт
class-delete-sure = Комната, имена и ответы будут удалены навсегда.
