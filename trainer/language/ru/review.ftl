## Запись партии

review-record-title = Партия в дурака. Её можно открыть на странице «Разбор» в Durak Trainer.
review-record-empty = Партии здесь нет: текст пуст.
review-record-version = У этой записи версия { $version }, а эта программа читает версию { $known }. Обновите программу, чтобы открыть партию.
review-record-cast = В «cast» нужны разные числа от 0 до { $last }, по одному на каждое место. Всего мест: { $seats }.
review-bout = Заход { $number }
