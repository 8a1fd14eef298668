## Перед раздачей

play-usual-game = Подкидной
play-table = { $variant } · { $players } { PLURAL($players, "игрок", "игрока", "игроков") }
play-level = Уровень компьютера — «{ $name }». { $line }
play-welcome = Играйте не спеша: можно в любой момент попросить совета или отменить ход.
play-guided-link = Начните с тренером
play-deal = Сдать карты
play-change = Изменить
play-link-over = В этой позиции партия уже окончена: доигрывать нечего.

## Раздача

play-deals = { $case ->
    [lost] После проигрыша { VERB($seat, "сдаёте", "сдаёт") } { $seat }.
    [durak] Сдаёт дурак, то есть { $seat }.
    [draw] После ничьей снова { VERB($seat, "сдаёте", "сдаёт") } { $seat }.
    [left] Сдаёт сосед выбывшего слева — { $seat }.
   *[first] { CAP($seat) } { VERB($seat, "сдаёте", "сдаёт") } по шесть карт.
}
play-redeal = { $count ->
    [1] Козырей ни у кого не оказалось
   *[other] Козырей ни у кого не оказалось { $count } { PLURAL($count, "раз", "раза", "раз") } подряд
}, поэтому { $seat } { VERB($seat, "пересдаёте", "пересдаёт") }.
play-trump = { $case ->
    [hand] Сдающий показывает последнюю карту, { $card }. Козыри — { $suit }.
   *[deck] Под колодой { $card }, значит, козыри — { $suit }.
}
play-first = Младший козырь, { $card }, у { CASE($seat, "gen") }: { GENDER($seat, "ему", "ей", "вам") } и начинать.

## За столом

play-heading = { $number ->
    [1] { $variant }
   *[other] Партия { $number } · { $variant }
}
play-guided = Партия с тренером
play-opponents = { $count ->
    [1] { CAP($seat) }
   *[other] Соперники
}: { $level }
play-from-position = Доигрываем позицию
play-passes = Пас: { $seats }.
play-nothing-to-add = Вы не можете подкинуть.
play-task-lead = Ходите на { CASE($seat, "acc") } с любой карты.
play-task-defend = Побейте { $cards }{ $transfer ->
    [true] , переведите
   *[false] {""}
} или возьмите.
play-task-throw = { $taking ->
    [true] Можно подкинуть { CASE($seat, "dat") } вдогонку или спасовать.
   *[false] Подкиньте карту подходящего достоинства или спасуйте.
}
play-hint = { $step ->
    [1] Совет
    [2] Ещё
   *[3] Ответ
}
play-undo = Отмена
play-undone = Ход отменён.
play-tracker = Что ушло
play-tracker-trumps = { $count ->
    [0] Чужих козырей не осталось
   *[other] Козырей в колоде и у соперников: { $count }
}
play-tracker-holds = { $whole ->
    [true] Все карты { CASE($seat, "gen") }
   *[false] У { CASE($seat, "gen") } точно есть
}
play-tracker-gone = Некозырные карты в отбое

## Конец партии

play-out = Вы вышли из игры, и дураком вам уже не быть. Отлично! Остальные доигрывают без вас.
play-watch = Досмотреть
play-skip = Сразу к итогу
play-end-safe = { $players ->
    [2] Вы выиграли!
   *[other] Вы успели выйти!
} В дураках { $seat }.
play-end-durak = На этот раз в дураках вы: на руках { PLURAL($count, "осталась", "осталось", "осталось") } { $count } { PLURAL($count, "карта", "карты", "карт") }.
play-end-draw = Карт ни у кого не осталось: ничья, дурака нет.
play-end-given-up = Вы сдались, так что на этот раз в дураках вы.
play-next-single = { $case ->
    [guided] Осталось взять памятку — и за настоящий стол.
    [lost] С кем не бывает. Тренер готов разобрать партию вместе с вами.
   *[other] Ещё одну?
}
play-next-replayed = Партия переигрывается тем же составом.
play-next-you-leave = { $place ->
    [2] В игре на вылет у вас второе место.
   *[other] Вы выбываете и занимаете { $place }-е место, остальные продолжают без вас.
}
play-next-they-leave = { $left ->
    [1] Все соперники выбыли: игра на вылет за вами!
   *[other] Дурак выбывает, дальше играете { $left ->
        [2] вдвоём
        [3] втроём
        [4] вчетвером
       *[5] впятером
    }.
}
play-review = Разбор
play-next = Следующая партия
play-again = Ещё раз
play-ready = Памятка на вечер

## Меню

play-menu = Меню игры
play-resume = Вернуться к партии
play-give-up = Сдаться
play-give-up-line = Кто сдаётся, тот { $case ->
    [class] проигрывает партию
    [series] остаётся в дураках и выбывает
   *[single] остаётся в дураках
}. Свои ходы потом можно будет разобрать.
play-give-up-yes = Сдаюсь
play-pace = Как быстро ходят соперники
play-pace-name = { $value ->
    [slow] Медленно
    [quick] Быстро
   *[steady] Обычно
}
play-new-game = Новая партия
play-single = По одной партии
play-series = На вылет
play-single-line = Кто остался в дураках, тот сдаёт в следующей партии.
play-series-line = Дурак каждой партии выбывает, а побеждает тот, кто останется последним.
play-deal-anew = Начать заново
play-ends-game = Начать заново — значит сдаться в текущей партии. Если вы в ней ходили, она останется среди прошлых партий.
play-ends-series = Если начать заново, текущая игра на вылет закончится. Её партии останутся среди прошлых.
play-own-table = Ваш обычный стол

## Таблица

play-standings = Таблица
play-new-series = Новая игра на вылет
play-review-last = Разобрать последнюю партию
play-times-durak = { $count ->
    [0] без поражений
   *[other] в дураках { $count } { PLURAL($count, "раз", "раза", "раз") }
} за { $games } { PLURAL($games, "партию", "партии", "партий") }
play-left-in = вылет в партии { $game }
play-champion = победа
play-still-in = в игре
play-preset-rulebook = По книге правил
play-preset-rulebook-line = Как учит курс: каждый ждёт своей очереди.
play-preset-most_tables = Как играют обычно
play-preset-most_tables-line = Подкидывают без очереди, первый отбой — пять карт, ходят под дурака.
play-preset-pairs = Пара на пару
play-preset-pairs-line = Обычные правила, но командами. Напарник сидит напротив.
play-preset-ours = Наш стол
play-deal-ours = Сдать по этим правилам
play-opponents-level = Соперники · { $level }
play-first-by-durak = { $custom ->
    [under_durak] Ходят под дурака, то есть на { CASE($durak, "acc") }:
   *[from_durak] Ходят из-под дурака:
} { VERB($seat, "начинаете", "начинает") } { $seat }.
play-redeal-on-five = Кому-то пришло пять карт одной масти, поэтому { $seat } { VERB($seat, "пересдаёте", "пересдаёт") }.
play-task-early = Можно подкинуть прямо сейчас, а можно подождать. Вас никто не торопит.
play-hint-early = Тренер советует только в свой черёд. Если подождать, вас ещё спросят — разве что места в заходе не останется.
play-wait = Жду
play-out-in-a-team = У вас кончились карты. Теперь дело за вашей командой.
play-end-won = Вы выиграли! { $why }
play-epaulettes = { $count } { PLURAL($count, "погон", "погона", "погонов") }
play-first-time = Играете впервые?
play-want-memory = Хотите научиться запоминать карты?
play-ask-level = Уровень компьютера
play-ask-seats = Сколько игроков вместе с вами
play-ask-elimination = Как играем
play-ask-hints = Подсказки тренера
play-ask-clock = Время на ход
play-clock-name = { $seconds ->
    [0] Без часов
   *[other] { $seconds } секунд
}
play-clock-line = Когда время выходит, за игрока делается простой ход.
play-comforts = Порядок карт и темп
play-sort = Разложить карты
play-sort-name = { $value ->
    [rank] По старшинству
   *[suit] По мастям
}
play-trumps = Козыри держать
play-trumps-name = { $value ->
    [left] Слева
   *[right] Справа
}
play-with-computer = Против компьютера
play-series-yours = В игре на вылет побеждаете вы!
play-dealt-elsewhere = В другой вкладке уже сдана партия, поэтому здесь сдавать не стали. Вернитесь к ней или выберите ещё раз, чтобы начать заново.

## Наставник и «А если?»

play-tutor = Наставник
play-tutor-name = { $on ->
    [true] Включён
   *[false] Выключен
}
play-tutor-line = Перед грубой ошибкой тренер остановит вас, объяснит, в чём дело, и даст выбрать другой ход. В рейтинг такая партия не идёт.
play-tutor-stops = Погодите.
play-tutor-waits = Этот ход ещё не сделан.
play-show-line = Показать
play-anyway = Всё равно
play-try-again = Другой ход
play-why-not = А если…?
play-only-asking = Вы только спрашиваете: ход не в счёт.
play-why-not-how = Сыграйте карту, о которой думали, и посмотрите, что выйдет.
play-coachs-own = Этот ход тренер и советует.
play-what-if = А если { $move }?
play-new-rating = Ваш игровой рейтинг: { $rating } ({ $change }).
