friends-short = Друзья
friends-about = Создайте стол и отправьте ссылку. Каждый играет со своего телефона, а свободные места займёт компьютер.
friends-ask-preset = Правила
friends-no-hints = Нет
friends-with-hints = Разрешены
friends-name = Ваше имя за столом
friends-make = Создать стол
friends-your-tables = Ваши столы
friends-no-table = Такого стола нет. Стол убирают через { $days } дней после последнего хода, а сыгранное остаётся в ваших прошлых партиях.
friends-title = Стол: { $name }
friends-hints = { $on ->
    [true] с подсказками
   *[false] без подсказок
}
friends-qr = QR-код со ссылкой на стол
friends-link = Ссылка для друзей
friends-screen = Смотреть, не видя карт
friends-close = Закрыть стол
friends-close-sure = Играть за этим столом больше будет нельзя. Все партии останутся у игроков в прошлых партиях.
friends-name-taken = За этим столом уже есть игрок с таким именем. Выберите другое, а если это вы, нажмите внизу «У меня уже есть место».
friends-no-seat = { $playing ->
    [true] Игра уже идёт. Можно посмотреть и сесть, когда она закончится.
   *[false] Все места заняты. Можно посмотреть и сесть, когда место освободится.
}
friends-sit = { $now ->
    [true] Сесть за стол
   *[false] Занять очередь
}
friends-rematch = Ещё партию
friends-empty-seats = Сдавайте, когда друзья сядут. Оставшиеся места займёт компьютер.
friends-host-deals = Вы за столом. Партия начнётся, когда { $name } сдаст карты.
friends-series-won = Серию выигрывает { $name }.
friends-computer = { CAP($seat) } (компьютер)
friends-team = команда { $number }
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
friends-closed = { $own ->
    [true] Вы закрыли этот стол.
   *[false] Стол закрыт. Это решение хозяина: { $name }.
}
friends-games-kept = Партии, которые вы здесь сыграли, сохранены.
friends-other-device = { $seated ->
    [true] Играть с другого устройства
   *[false] У меня уже есть место
}
friends-in-queue = { $full ->
    [true] Вы сядете, когда кто-нибудь встанет или хозяин добавит место.
   *[false] Вы сядете, когда остальные доиграют.
}
friends-queuing = ждёт места
friends-queue-full = Здесь и так длинная очередь. Создайте свой стол.
friends-too-many = По этим правилам играют не больше чем { $most } игрока, а за столом вас больше.
friends-state = { $state ->
    [left] уже не за столом
    [away] нет на месте
    [ready] ждёт сдачи
   *[host] хозяин
}
friends-settings = { $all ->
    [true] Правила, подсказки и часы
   *[false] Подсказки и часы
}
friends-clock = { $seconds } секунд на ход
friends-turn = { $case ->
    [yours] Ваш ход
    [theirs] Ходит { $names }
    [away] За вас играет компьютер
    [queue] Вы ждёте места
    [undealt] Карты ещё не сданы
   *[between] Перерыв между партиями
}
friends-go-on = Больше не ждать: { $names }
friends-computer-for = { $names }: играет компьютер
friends-others-ready = { $names } уже { PLURAL($names, "ждёт", "ждут", "ждут") } новой партии.
friends-not-ready = Новая партия начнётся, когда { $names } { PLURAL($names, "нажмёт", "нажмут", "нажмут") } «Ещё партию».
friends-next-begun = Новая партия уже началась.
friends-timed-out = Время вышло, и за { CASE($seat, "acc") } сделан простой ход.
friends-not-counted = Большую часть партии за вас играл компьютер, поэтому она вам не засчитана.
friends-resigned = { CAP($seat) } { VERB($seat, "сдаётесь", "сдаётся") }.
friends-forfeit = { CAP(CASE($seat, "gen")) } не было на месте, поэтому { GENDER($seat, "ему", "ей", "вам") } засчитано поражение.
