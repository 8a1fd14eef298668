tournament-new = Провести турнир
tournament-seat-all = Посадить всех за столы
tournament-return = К столам
tournament-no-phones = Настоящими картами. Для турнира на телефонах откройте занятие и начните турнир в нём.
tournament-system = Как играем
tournament-system-name = { $value ->
    [swiss] По швейцарской системе
    [round_robin] По кругу
   *[casual] Без счёта
}
tournament-system-line = { $value ->
    [swiss] Несколько туров, в каждом встречаются соседи по таблице. Никто не выбывает. Подходит для целого класса.
    [round_robin] Каждый играет с каждым по разу. Подходит, если игроков или пар не больше восьми.
   *[casual] Столы определяет жребий, и за каждым играют сколько успеют.
}
tournament-pairs = Состав
tournament-pairs-name = { $value ->
    [true] Пары по жребию
   *[false] Один на один
}
tournament-cards = Чем играем
tournament-cards-name = { $value ->
    [true] Настоящими картами
   *[false] На телефонах
}
tournament-rules = Правила
tournament-rules-name = { $value ->
    [rulebook] Подкидной
    [perevodnoy] Переводной
    [most_tables] Как играют обычно
   *[ours] Наш стол
}
tournament-hints = Подсказки тренера
tournament-hints-name = { $value ->
    [true] Разрешены
   *[false] Нет
}
tournament-start = Начать
tournament-title = { $system ->
    [casual] Класс играет
   *[swiss] Турнир{ $round ->
        [0] {""}
       *[other] {" "}· тур { $round }
    }
}
tournament-code = · код для опоздавших: { $code }
tournament-round = Тур { $round }
tournament-next = { $case ->
    [first] Начать первый тур
    [casual] Пересадить всех
   *[swiss] Следующий тур
}
tournament-reseat-sure = Начатые партии останутся недоигранными.
tournament-latecomers = Посадить опоздавших
tournament-pause = { $paused ->
    [true] Продолжить игру
   *[false] Пауза для всех
}
tournament-by-hand = Внести результат
tournament-finish = { $tournament ->
    [true] Завершить турнир
   *[false] Закончить игру
}
tournament-finish-sure = { $done ->
    [true] После этого новых туров не будет.
   *[false] Столы закроются. Недоигранные партии не засчитываются.
}
tournament-complete = Сыграно достаточно туров, чтобы назвать победителей. Турнир можно завершать.
tournament-recall = Вернуть телефоны за столы
tournament-tap-winner = За каждым столом нажмите на имя победителя.
tournament-waiting = Ждут следующего тура: { $names }.
tournament-who = Кто играет
tournament-who-line = Нажмите на имя, если ученика нет или он ушёл, и ещё раз, когда вернётся. В турнирной партии отсутствующему засчитывается поражение.
tournament-earlier = Сыгранные туры
tournament-delete = Удалить
tournament-delete-sure = Столы, результаты и таблица будут удалены навсегда.
tournament-draw = Ничья
tournament-bye = без пары
tournament-deck = колода { $count }
tournament-watch = Смотреть
tournament-to-board = На доску
tournament-column-name = Имя
tournament-column-points = Очки
tournament-column-games = Партий
tournament-column-tie-break = Коэфф.
tournament-undecided = Ещё нет результата в { $count } { PLURAL($count, "партии", "партиях", "партиях") }.
tournament-too-few = Играть пока некому. Подождите, пока присоединятся ученики.
tournament-no-more = Все туры сыграны. Завершите турнир.
tournament-not-yours = В этом браузере такого турнира нет. Если он ваш, введите ключ восстановления на странице «Класс».
tournament-findings = Что разобрать после игры
tournament-no-findings = Правил никто не нарушал, и дорогих привычек в сыгранных партиях не видно.
tournament-broken = Какие правила нарушали чаще всего
tournament-habits = Какие привычки обошлись дороже всего
tournament-lesson-line = Каждая ведёт к своему уроку.
tournament-times = { $count } { PLURAL($count, "раз", "раза", "раз") }
tournament-moments = Позиции для доски
tournament-moments-line = Самые дорогие решения в виде вопросов классу, без имён.
tournament-moment = Позиция { $number }
tournament-games = Все сыгранные партии
tournament-certificates = Грамоты
tournament-print-line = По две на листе, для всех, кто играл.
tournament-certificate = { $prize ->
    [true] Диплом
   *[false] Грамота
}
tournament-awarded = { $rank ->
    [1] за первое место
    [2] за второе место
    [3] за третье место
   *[0] за участие
} в { $pairs ->
    [true] парном
   *[false] карточном
} турнире
tournament-scored = Очков: { $points }. Партий: { $games }.
tournament-signed = Учитель: ______________
tournament-over = Игра окончена. Спасибо!
tournament-your-place = Турнир окончен. Ваше место: { $rank }. Очков: { $points }.
tournament-wait = Остальные уже играют. Скоро учитель посадит за стол и вас.
tournament-your-bye = В этом туре у вас нет соперника.
tournament-your-table = Стол { $table }: { $one } — { $other }.
tournament-moment-line = { $deck ->
    [0] Колода кончилась.
   *[other] В колоде { $deck } { PLURAL($deck, "карта", "карты", "карт") }.
}
tournament-forfeit = неявка
tournament-annulled = { $name } (вне зачёта)
