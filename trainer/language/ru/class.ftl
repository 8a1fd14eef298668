## Стол учителя
class-about = Ученики отвечают с телефонов, а вы сразу видите, кто понял.
class-new = Новое занятие или домашнее задание
class-new-line = По готовому плану, уроку, задачам или вашему собственному уроку.
class-choose = Над чем будут работать ученики?
class-open-now = Открыто сейчас
class-reports = Отчёты
class-listing = { $homework ->
    [true] Домашнее задание
   *[false] Занятие
} · { $day } · { $count } { PLURAL($count, "ученик", "ученика", "учеников") }
class-as-pupil = Войти как ученик
class-not-yours = В этом браузере такой комнаты нет. Если она ваша, введите ниже ключ восстановления.
class-cancel = Отмена

## Подготовка
class-questions = { $count } { PLURAL($count, "вопрос", "вопроса", "вопросов") }
class-how-many = Сколько задач?
class-live = Занятие в классе
class-live-about = Вы ведёте занятие с доски, а ученики или команды отвечают с телефонов. В комнате { $limit } { PLURAL($limit, "место", "места", "мест") }, она открыта { $hours } { PLURAL($hours, "час", "часа", "часов") }.
class-live-open = Открыть комнату
class-homework = Домашнее задание
class-homework-about = Ученики получают ссылку и решают в своём темпе; в зачёт идёт первая попытка. Решать могут до { $limit } учеников, ссылка действует { $days } { PLURAL($days, "день", "дня", "дней") }.
class-homework-open = Задать на дом
class-too-many-rooms = Открытых комнат у вас уже { $limit }, больше нельзя. Сначала завершите одну из них.
class-reach-computer = Телефоны пока не могут подключиться. Закройте тренажёр и запустите его так (комнаты сохранятся):
class-reach-home = Чтобы ученики могли решать дома, запустите тренажёр в интернете с параметром --public-url.
class-reach-network = Ссылка на домашнее задание работает только в этой сети Wi-Fi и пока включён этот компьютер: из дома она не откроется. Дайте задание в классе, распечатайте его или запустите тренажёр в интернете с параметром --public-url.

## Вход
class-terms = { $homework ->
    [true] Домашнее задание
   *[false] Занятие
} · открыто до { $ends }
class-qr = QR-код со ссылкой на комнату
class-sign-open = { $wifi ->
    [true] Подключитесь к той же сети Wi-Fi, затем наведите камеру или откройте
   *[false] Наведите камеру или откройте
}
class-sign-code = и введите код
class-link = Ссылка для учеников
class-begin = { $begun ->
    [true] Вернуться к доске
   *[false] Начать
}
class-lock = { $locked ->
    [true] Открыть вход
   *[false] Закрыть вход
}
class-pupils = Вошли: { $count }{ $locked ->
    [true] { " " }· вход закрыт
   *[false] { "" }
}
class-manage = Удалить или вернуть ученика
class-manage-about = У ученика другой телефон? Нажмите «Вернуть»: в течение { $minutes } минут он сможет войти под прежним именем, даже если вход закрыт. Ответы сохранятся.
class-pick-pupil = Выберите ученика
class-remove = Удалить
class-readmit = Вернуть
class-is-removed = «{ $nickname }» больше не в комнате и не попадёт в отчёт.
class-is-awaited = Под именем «{ $nickname }» теперь можно войти с любого телефона.
class-end = { $homework ->
    [true] Закрыть задание
   *[false] Завершить занятие
}
class-end-sure = Каждый ученик увидит свой результат, а отвечать больше будет нельзя. Отчёт останется.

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

## Ключ восстановления
class-key = Ключ восстановления
class-key-about = Ваши комнаты, отчёты и уроки привязаны к этому браузеру. Ключ откроет их в другом браузере или по новому адресу этого тренажёра.
class-key-make = Создать ключ
class-key-once = Запишите его сейчас: второй раз он не появится. Не показывайте ключ на проекторе: с ним любой сможет действовать от вашего имени.
class-key-replace = Заменить ключ
class-key-replace-sure = Старый ключ перестанет действовать. В браузерах, где его уже вводили, доступ останется.
class-key-have = У меня есть ключ
class-key-use = Вернуть мои комнаты и уроки
class-key-reminder = У вас ещё нет ключа восстановления. Создайте его на странице «Класс», чтобы попасть в эту комнату из другого браузера.
class-no-key = В этом тренажёре такого ключа нет. В ключе 24 цифры: проверьте каждую.
class-recovered = Ваши комнаты, отчёты и уроки снова с вами.

## Ученики
class-join-about = Введите код, который показывает учитель.
class-code = Код
class-join = Войти
class-last-room = Вернуться на последнее занятие
class-no-code = Открытой комнаты с таким кодом нет. Сверьте его с доской.
class-no-room = Такой комнаты нет. Попросите у учителя ссылку или код.
class-too-many-guesses = Слишком много неверных попыток. Подождите { $minutes } { PLURAL($minutes, "минуту", "минуты", "минут") } и попробуйте снова; QR-код и ссылка на комнату работают и сейчас.
class-nickname = Ваше имя или название команды
class-nickname-about = Нужно только имя, можно придуманное. Его увидит весь класс.
class-nickname-length = Введите имя длиной от 1 до { $limit } знаков.
class-nickname-unkind = Так у нас никого не называют. Выберите другое имя.
class-nickname-taken = Это имя занято. Выберите другое, а если оно ваше, попросите учителя вернуть вас в комнату.
class-is-locked = Вход закрыт. Попросите учителя открыть его.
class-full = Свободных мест нет: в комнате уже { $limit } учеников.
class-you-are-in = { $nickname }, вы в классе! Карты появятся, когда учитель начнёт.
class-you-are-removed = Учитель удалил вас из комнаты. Если хотите вернуться, попросите об этом.
class-your-answer = Ваш ответ: { $answer }.
class-wait = Скоро учитель покажет верный.
class-change = Изменить ответ
class-ended = { $homework ->
    [true] Это задание закрыто.
   *[false] Занятие закончилось.
}
class-handed-in = Готово! Ваши ответы уже у учителя.
class-your-score = Верных ответов: { $right } из { $answered }.
