## Why the database cannot be used

store-damaged = База данных { $place } повреждена; мы её не трогали. Восстановите её из резервной копии или уберите, чтобы начать заново.
store-foreign = База данных { $place } принадлежит другой программе; мы её не трогали. Укажите тренажёру отдельное место: --data-dir или --database-url.
store-newer = База данных { $place } создана более новой версией тренажёра; мы её не трогали. Чтобы открыть её, обновите тренажёр.
store-unwritable = Не получается записать в { $place }: диск заполнен или доступен только для чтения. Освободите место или выберите другую папку (--data-dir).
store-locked = Файл { $place } занят другой программой. Закройте её.
store-on-a-share = Файл { $place } лежит на сетевом диске, где база данных может испортиться. Выберите папку на этом компьютере (--data-dir).
store-starting = База данных готовится к работе.
store-busy = База данных занята.
store-unreachable = Сервер { $place } не отвечает.
store-wrong-password = Сервер { $place } не принимает имя пользователя или пароль из --database-url.
store-no-database = На сервере { $place } нет базы данных, указанной в --database-url. Сначала создайте её.
store-not-let-in = Сервер { $place } не пускает этого пользователя с этого компьютера или пускает только по TLS. Проверьте его pg_hba.conf и параметр sslmode в --database-url.
store-no-tls = Не удалось установить защищённое соединение (TLS) с сервером { $place }. Проверьте параметр sslmode в --database-url и сертификат сервера.
store-no-rights = У пользователя { $place } нет права создавать или изменять таблицы тренажёра. Сделайте его владельцем базы или дайте ему право CREATE в схеме.
store-read-only = База данных { $place } доступна только для чтения. Проверьте, что в --database-url указан основной сервер.
store-encoding = У базы данных PostgreSQL кодировка { $encoding }, в ней можно записать не всякое имя. Создайте базу с ENCODING 'UTF8'.
store-untranslatable = В кодировке базы данных этот текст не записать. Администратор может перенести данные в базу с UTF8 командами durak-trainer backup и restore.
store-too-large = Слишком много данных: сохранить можно не больше { $megabytes } МБ.

## Its address

store-bad-url = В --database-url нужен адрес PostgreSQL, например postgresql://user:password@host/database.
store-unescaped = Похоже, в пароле из --database-url есть знак /, ? или #. Запишите их как %2F, %3F и %23.
store-bad-option = У PostgreSQL нет параметра «{ $option }». Уберите его из --database-url.
store-no-driver = Для PostgreSQL нужен драйвер. Установите его: pip install "psycopg[binary]"

## Backups

store-nothing-there = В { $place } нет данных. Укажите те же --data-dir или --database-url, что и у тренажёра.
store-file-exists = Файл { $file } уже есть. Выберите другое имя или добавьте --replace.
store-cannot-write = Не получается записать { $file }. Проверьте, что такая папка есть и в ней хватает места.
store-no-backup = Файл { $file } — не резервная копия тренажёра, или он повреждён.
store-not-empty = В { $place } уже есть данные; мы их не трогали. Чтобы заменить их резервной копией, остановите тренажёр и добавьте --replace.
store-backed-up = Резервная копия сохранена в { $file }: { $rows } { PLURAL($rows, "запись", "записи", "записей") }.
store-restored = Данные восстановлены в { $place }: { $rows } { PLURAL($rows, "запись", "записи", "записей") }.
store-too-many = У вас уже { $limit } { $kind ->
    [table] столов
    [group] групп
   *[contest] турниров и игр класса
}, больше нельзя. Сначала удалите лишнее.
