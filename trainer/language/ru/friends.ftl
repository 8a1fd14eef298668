friends-short = Друзья
friends-about = Каждый играет со своего телефона. Свободные места займёт компьютер.
friends-ask-preset = Правила
friends-ask-seats = Мест за столом
friends-ask-hints = Подсказки тренера
friends-ask-level = Уровень компьютера на свободных местах
friends-ask-form = Сколько партий
friends-no-hints = Нет
friends-with-hints = Разрешены
friends-more = Компьютер и серия партий
friends-name = Ваше имя за столом
friends-make = Создать стол
friends-your-tables = Ваши столы
friends-no-table = Такого стола нет. Возможно, его закрыл хозяин; кроме того, стол убирают через { $days } дней после последнего хода.
friends-title = Стол: { $name }
friends-hints = { $on ->
    [true] с подсказками
   *[false] без подсказок
}
friends-turn-hints = { $on ->
    [true] Запретить подсказки
   *[false] Разрешить подсказки
}
friends-qr = QR-код со ссылкой на стол
friends-link = Ссылка для друзей
friends-screen = Смотреть, не видя карт
friends-close = Закрыть стол
friends-close-sure = Стол и счёт исчезнут для всех. Сыгранные партии останутся у каждого в прошлых партиях.
friends-name-taken = За этим столом уже есть игрок с таким именем. Выберите другое.
friends-no-seat = { $playing ->
    [true] Партия уже идёт. Сесть можно будет, когда она закончится, а пока можно смотреть.
   *[false] Все места заняты, но можно смотреть.
}
friends-sit = Сесть за стол
friends-rematch = Ещё партию
friends-empty-seats = Сдавайте, когда друзья сядут. Оставшиеся места займёт компьютер.
friends-host-deals = Вы за столом. Партия начнётся, когда { $name } сдаст карты.
friends-series-won = Серию выигрывает { $name }.
friends-computer = { CAP($seat) } (компьютер)
friends-team = команда { $number }
friends-away = нет на месте
friends-hand-over = Отдать компьютеру
friends-hand-back = Вернуть место
friends-free = { $own ->
    [true] Встать
   *[false] Освободить
}
friends-menu = Места и счёт
friends-score = Счёт
friends-back = Вернуться за стол
friends-late = Пока вы ходили, на столе всё изменилось, и этот ход не сделан.
friends-paused = Учитель поставил игру на паузу.
friends-you-are-away = За вас играет компьютер.
friends-come-back = Я снова здесь
friends-waiting = Ждём { CASE($seat, "acc") }.{ $early ->
    [true] {" "}Вы пока можете подкинуть.
   *[false] {""}
}
friends-say = Сказать
friends-says = { $name }: «{ $phrase }»
friends-phrase = { $phrase ->
    [luck] Удачи!
    [well-played] Красиво!
    [oops] Ой!
    [thinking] Дайте подумать
    [your-turn] Ваш ход
   *[thanks] Спасибо за игру!
}
friends-game = Партия { $number }
