exercise-next = Дальше
exercise-replay = Повтор
exercise-restart = Переиграть
exercise-lost = Карты остались только у вас: вы в дураках. Попробуйте сыграть иначе.
exercise-rule = Правило
exercise-hint = { $step ->
    [1] Подсказка
    [2] Куда смотреть?
   *[3] Показать ответ
}

exercise-house = По уговору
exercise-house-throw-in = · { $value ->
    [neighbours] подкидывают соседи
    [attacker] подкидывает только ходивший
    [nobody] без подкидывания
   *[all] подкидывают все
}
exercise-house-transfer = · { $value ->
    [true] с переводом
   *[false] без перевода
}
exercise-house-early-transfer = · до отбоя не переводят
exercise-house-several-at-once = · можно несколько карт сразу
exercise-house-add-after-take = · вдогонку не подкидывают
exercise-house-six-at-most = · без предела в шесть карт
exercise-house-five-at-first = · первый отбой — пять карт
exercise-house-defender-draws-last = · отбивавшийся добирает последним
exercise-house-pack = · колода на { $value }
exercise-house-teams = · командами
exercise-house-no-waiting = · без очереди
exercise-house-show-trump = · с проездным
exercise-house-swap-trump = · с заменой козыря
exercise-house-no-draws = · без ничьих
exercise-house-redeal-on-five = · пересдача при пяти одной масти
exercise-house-next-lead = · { $value ->
    [under_durak] под дурака
   *[from_durak] из-под дурака
}
exercise-house-epaulettes = · с погонами
