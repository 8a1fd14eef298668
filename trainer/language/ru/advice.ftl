## The tips and the computer players

tip-name =
    { $tip ->
        [save_trumps] Берегите козыри
        [track_cards] Следите за картами
        [press_short_hand] Давите на того, у кого мало карт
        [throw_in_carefully] Подкидывайте с оглядкой
       *[lead_low] Ходите с мелких
    }
tip-idea =
    { $name }: { $tip ->
        [save_trumps] не отдавайте козырь, если можно обойтись без него.
        [track_cards] по вышедшим картам видно, что ещё может быть у соперников.
        [press_short_hand] чем меньше карт на руках, тем труднее отбиться.
        [throw_in_carefully] подумайте, не поможет ли ваша карта тому, кто отбивается.
       *[lead_low] пока есть колода, сбрасывайте некозырную мелочь, а сильные карты оставляйте на конец.
    }
level-name =
    { $level ->
        [novice] Новичок
        [learner] Ученик
        [casual] Любитель
        [simple] Опытный
        [counter] Знаток
        [expert] Эксперт
       *[master] Мастер
    }
level-line =
    { $level ->
        [novice] Ходит с крупных и не бережёт козыри.
        [learner] Советы слышал, но часто о них забывает.
        [casual] Играет разумно, но иногда зевает.
        [simple] Всегда играет самой дешёвой картой.
        [counter] Помнит все карты и просчитывает концовку.
        [expert] Считает карты, угадывает ваши и думает наперёд.
       *[master] Замечает, что вы берёте и чего не подкидываете, и знает, когда отступить от совета.
    }

## Why a move follows a tip, or does not

tip-trump-early =
    { $card } — козырь, а в колоде ещё { $deck } { PLURAL($deck, "карта", "карты", "карт") }. { $case ->
        [lead] Ходите с некозырной: козырь больше пригодится в конце.
       *[throw] Подкидывать его рано: он больше пригодится в конце.
    }
tip-trumps-kept = { PLURAL($trumps, "Козырь", "Козыри") } { $trumps } { PLURAL($trumps, "остаётся", "остаются") } у вас на конец партии.
tip-no-reason-to-take = Можно и взять { $cards }. Но сейчас вопрос в том, как отбиться подешевле.
tip-rest-unbeaten = После { $card } вам уже не хватит карт, чтобы побить { $rest }.
tip-trump-spent =
    { $case ->
        [later] Если потратить { $card } здесь, на другую карту уйдёт козырь, который можно было сберечь.
       *[wasted] { $card } — козырь, а здесь можно { $fewest ->
            [0] обойтись без козырей.
           *[other] потратить меньше козырей.
        }
    }
tip-fewest-trumps = На такую защиту уйдёт { $count } { PLURAL($count, "козырь", "козыря", "козырей") }, меньшим числом не обойтись.
tip-plain-will-do = Здесь хватает некозырных карт, так что { $trumps } { PLURAL($trumps, "остаётся", "остаются") } у вас.
tip-lead-high = { $card } больше пригодится в защите, а для хода у вас есть некозырная карта помельче.
tip-lead-low =
    { $case ->
        [lowest] Некозырных карт младше { $card } у вас нет
       *[low] { $card } — мелкая некозырная карта
    }: такую не жалко отдать, а сильные останутся на потом.
tip-outcome =
    { $hand } При лучшей игре обеих сторон этот ход { $value ->
        [win] выигрывает.
        [draw] { $best ->
            [win] даёт только ничью, а можно выиграть.
           *[other] приводит к ничьей.
        }
       *[loss] { $best ->
            [win] проигрывает, а можно выиграть.
            [draw] проигрывает, а можно сделать ничью.
           *[other] проигрывает, как и любой другой.
        }
    }
tip-unbeatable = { CAP(CASE($seat, "dat")) } точно нечем побить { $card }.
tip-unbeatable-held = Вспомните, что вышло: вы можете подкинуть некозырную карту, которую { CASE($seat, "dat") } нечем побить.
tip-beatable =
    У { CASE($seat, "gen") } { $known ->
        [true] есть
       *[false] может быть
    } { $cover }, и эта карта бьёт { $card }. А у вас есть некозырная карта, которую точно не побьют.
tip-costs-a-trump = { $card } — козырь, а это здесь слишком дорого.
tip-eases-off =
    У { CASE($seat, "gen") } всего { $held } { PLURAL($held, "карта", "карты", "карт") }, { $case ->
        [defend] и на { GENDER($seat, "него", "неё") } можно перевести.
       *[pass] а пас даёт передышку.
    }
tip-may-go-out = Если последняя карта { CASE($seat, "gen") } бьёт { $card }, { $seat } выйдет из игры.
tip-presses =
    У { CASE($seat, "gen") } всего { $held } { PLURAL($held, "карта", "карты", "карт") }, а отвечать теперь придётся { $case ->
        [transfer] на всю атаку.
       *[throw] ещё и на { $cards }.
    }
tip-holds-back = Вы придерживаете { $cards }. { $why }
tip-gift = { CAP($seat) } берёт, так что { $card } — это подарок, который может обернуться против вас.
tip-goes-out = { CAP($seat) } побьёт { $card } своей последней картой, { $cover }, и выйдет из игры.
tip-throw-in-costs =
    Если подкинуть { $card }, при лучшей игре { $value ->
        [draw] будет только ничья
       *[loss] вы проиграете
    }, а пас { $outcome ->
        [draw] сохраняет ничью.
       *[win] выигрывает.
    }

## What a move achieves

advice-why-deduced = Все остальные карты известны, значит, у { CASE($seat, "gen") } { $hand }.
advice-why-last-card = Так у вас не останется карт, а добирать уже нечего.
advice-why-several = Вы разом сбрасываете { $cards }, и { CASE($seat, "dat") } придётся отвечать на каждую.
advice-why-pair = После хода с { $card } можно будет подкинуть { OR($twins) }.
advice-why-only-trumps = У вас одни козыри, и { $card } — младший из них.
advice-why-cheapest = Слабее { $card } у вас ничего нет, а карты получше остаются на руках.
advice-why-free-throw = { CAP($seat) } берёт, так что от { $card } вы избавляетесь без боя.
advice-why-draws-cover = Чтобы побить { $card }, { CASE($seat, "dat") } придётся отдать { OR($covers) }.
advice-why-draws-trump = Побить { $card } { $seat } сможет только козырем.
advice-why-sheds =
    Вы избавляетесь от { $card }, и { $risk ->
        [0] { CASE($seat, "dat") } придётся потратить карту, чтобы отбиться.
       *[other] { CASE($seat, "dat") }, возможно, нечем бить (вероятность около { $risk }%).
    }
advice-why-only-cover = Кроме { $card }, побить { $target } вам нечем.
advice-why-cheapest-cover = Из ваших карт, которые бьют { $target }, самая дешёвая — { $card }.
advice-why-denies-throw = { $cheaper } дешевле, но тогда вам смогут подкинуть { $thrown }.
advice-why-rank-on-table = { CAP($rank) } на столе уже есть, поэтому к { $card } ничего нового не подкинуть, а вот к { $cheaper } могли бы.
advice-why-rank-gone = У тех, кто подкидывает, нет { CASE($rank, "plural-gen") }, поэтому к { $card } ничего нового не подкинуть.
advice-why-keeps-cover = Так { $cheaper } остаётся у вас на потом.
advice-why-transfer =
    { $stuck ->
        [true] Отбиться вы не можете, зато так
       *[false] Крыть ничего не нужно, а
    } отвечать на { $cards } придётся { CASE($seat, "dat") }.
advice-why-no-cover = Вам нечем побить { $target }.
advice-why-too-few-covers = Вам не хватит карт, чтобы побить { $cards }.
advice-why-take-keeps = Чтобы отбиться, пришлось бы отдать { $covers }. А так вы сохраняете { PLURAL($covers, "эту карту", "эти карты", "эти карты") } и забираете { $cards }.
advice-why-pass-keeps = { $cards } { PLURAL($cards, "остаётся", "остаются") } у вас на потом.
advice-why-pass-forced = Подкинуть вы сейчас ничего не можете.

## How the alternative fares

advice-move-phrase =
    { $kind ->
        [lead] пойти с { $cards }
        [attack] подкинуть { $cards }
        [beat] побить { $targets } { PLURAL($cards, "картой", "картами") } { $cards }
        [transfer] перевести { PLURAL($cards, "картой", "картами") } { $cards }
        [show] перевести, показав { $cards }
        [swap] обменять младший козырь
        [take] взять
       *[pass] спасовать
    }
advice-why-played-out = В пробных партиях так выходило лучше, чем если { $other }.
advice-why-refuted = Если { $move }, { $seat } может { $value ->
        [draw] добиться ничьей
       *[loss] выиграть
    }{ $told ->
        [true] : { $steps }{ $end ->
            [durak] , и вы остаётесь { COUNT($left) ->
                [0] { $count ->
                    [0] в дураках
                   *[other] с { $count } { PLURAL($count, "картой", "картами") }
                }
               *[other] с { $left }
            }.
            [draw] , и карт ни у кого не остаётся.
           *[more] , и так далее.
        }
       *[false] .
    }
advice-why-distance =
    { $value ->
        [win] Так вы выиграете быстрее,
       *[loss] Так вы продержитесь дольше,
    } чем если { $other }.

## A hint's three steps

advice-idea =
    { $forced ->
        [true] Выбора здесь нет: ход всего один. Видите его?
       *[false] { $counted ->
            [true] Все карты уже можно вычислить, а партию — просчитать до конца.
           *[false] { $turn ->
                [lead] Подумайте, что вы сможете подкинуть после своего хода и что хотите оставить.
                [defend] Прикиньте, чего стоит каждый ответ и что вам после него подкинут.
                [pile] Всё, что вы добавите, уйдёт сопернику в руку. Чего вам не жалко?
               *[throw] Есть ли карта, от которой хочется избавиться?
            }
        }
    }
advice-idea-exception = Осторожно: «{ $name }» — хороший совет, но здесь может быть исключение.
advice-look = Посмотрите на { $cards }.
advice-cover =
    Побейте { $target } картой { $card }{ COUNT($kept) ->
        [0] .
       *[other] {" "}и сберегите { PLURAL($kept, "козырь", "козыри") }.
    }
advice-play =
    { $turn ->
        [lead] Ходите с { $cards }.
        [defend] Переведите { PLURAL($cards, "картой", "картами") } { $cards }.
       *[throw] Подкиньте { $cards }.
    }
advice-take = Берите.
advice-pass = Пасуйте.
advice-exception = Обычно верен совет «{ $name }», но здесь исключение.
advice-basis =
    { $basis ->
        [win] Доказано: при лучшей игре вы выигрываете.
        [draw] Доказано: при лучшей игре будет ничья.
        [loss] Доказано: при точной игре соперника вы проигрываете, остаётся ждать ошибки.
        [forced] Другого хода у вас нет.
       *[estimate] Это оценка, а не точный расчёт.
    }

advice-unavailable = Тренер и компьютерные соперники не смогли ответить: возможно, компьютеру, на котором запущена программа, не хватает памяти. Ничего не потеряно. Попробуйте ещё раз.

## A verdict on a move

advice-against = Помните совет: «{ $name }».
advice-verdict-basis =
    { $proven ->
        [true] Это доказано.
       *[false] Это лишь оценка.
    }
advice-fine =
    { $case ->
        [best] Тренер сыграл бы так же.
        [equal] Этот ход не хуже любого другого.
       *[close] Так можно: ни один ход не был бы явно сильнее.
    }

## The solve and hint commands

solve-no-endgame =
    Точный расчёт возможен, когда остались двое и колода пуста, а { $case ->
        [over] эта партия уже окончена.
        [deck] в колоде ещё { $deck } { PLURAL($deck, "карта", "карты", "карт") }.
       *[players] здесь { $players } { PLURAL($players, "игрок", "игрока", "игроков") } с картами.
    }
solve-turn = Ходит { $seat }. При лучшей игре обеих сторон:
solve-value =
    {"  "}{ $move }: { $value ->
        [win] выигрыш
        [draw] ничья
        [loss] проигрыш
       *[unknown] неизвестно; увеличьте --seconds
    }
hint-game-over = Партия окончена, подсказывать нечего.
hint-turn = Совет для { CASE($seat, "gen") }:
analyse-turn = Ходит { $seat }. Шансы не остаться в дураках, начиная с лучшего хода:
analyse-move =
    {"  "}{ $move }: { $proven ->
        [true] { $halves ->
            [2] доказан выигрыш
            [1] доказана ничья
           *[0] доказан проигрыш
        }
       *[false] около { $percent }%
    }. { $text }
advice-show = Покажите { $card }.
advice-swap = Обменяйте младший козырь.
advice-why-show = { $card } остаётся у вас, а отвечать на { $cards } придётся { CASE($seat, "dat") }.
advice-why-swap = Вместо { $card } вы получаете { $face_up }, и ход остаётся за вами.
advice-as-if-waiting = Тренер считает так, как если бы все ждали своей очереди.
advice-why-close = { $state ->
        [same] С тем же успехом можно
        [lost] Шансов мало при любом ходе, можно и
        [won] Вам уже почти ничего не грозит, можно и
       *[open] Разницы почти нет: можно и
    } { $others }.
advice-why-ahead =
    { $explained ->
        [true] Так
       *[false] Простого объяснения тут нет, но так
    } шансы { $points ->
        [0] чуть выше
       *[other] примерно на { $points } из 100 выше
    }, чем если { $other }.
advice-why-lowers = Ваши шансы падают примерно с { $ours }% до { $theirs }%.
advice-why-line = Посчитайте: { $steps }{ $end ->
        [durak] , и { $durak } { VERB($durak, "остаётесь", "остаётся") } { COUNT($left) ->
            [0] { $count ->
                    [0] в дураках
                   *[other] с { $count } { PLURAL($count, "картой", "картами") }
                }
           *[other] с { $left }
        }.
       *[draw] , и карт ни у кого не остаётся.
    }
advice-step = { $same ->
        [true] {""}
       *[false] { $seat }{" "}
    }{ $kind ->
        [lead] { VERB($seat, "ходите", "ходит") } с { $cards }
        [attack] { VERB($seat, "подкидываете", "подкидывает") } { $cards }
        [beat] { VERB($seat, "бьёте", "бьёт") } { $targets } { PLURAL($cards, "картой", "картами") } { $cards }
        [transfer] { VERB($seat, "переводите", "переводит") } { PLURAL($cards, "картой", "картами") } { $cards }
        [show] { VERB($seat, "показываете", "показывает") } { $cards }
        [swap] { VERB($seat, "меняете", "меняет") } младший козырь
       *[take] { VERB($seat, "берёте", "берёт") }
    }{ $next ->
        [same] {" "}и
        [other] ,
       *[none] {""}
    }
advice-move-phrase-any =
    { $kind ->
        [lead] пойти с { OR($cards) }
        [attack] подкинуть { OR($cards) }
        [beat] побить { $targets } картой { OR($cards) }
       *[transfer] перевести картой { OR($cards) }
    }
advice-either = { $one } либо { $other }
advice-why-every =
    { $value ->
        [win] Выигрывает и любой другой ход.
        [draw] К ничьей ведёт и любой другой ход.
       *[loss] Проигрывает любой ход{ COUNT($threats) ->
            [0] .
           *[other] : вам нечем побить { OR($threats) }.
        }
    }
advice-why-only = Другие ходы { $value ->
        [draw] ничьей не дают.
       *[win] не выигрывают.
    }
advice-why-also = { $value ->
        [win] Вы выиграете и в том случае,
        [draw] Ничья будет и в том случае,
       *[loss] Вы проиграете и в том случае,
    } если { $others }.
advice-why-same-result =
    { $value ->
        [win] Этот ход тоже выигрывает.
        [draw] Этот ход тоже ведёт к ничьей.
       *[loss] При точной игре соперника этот ход проигрывает, как и любой другой.
    }
advice-why-as-good = Этот ход примерно так же хорош, как ход тренера.
advice-why-unreached = Этот ход не удалось просчитать до конца, а ход тренера доказан.
advice-change = Вы собирались подкинуть { OR($cards) }, но { $seat } { COUNT($cover) ->
        [0] берёт
       *[other] { GENDER($seat, "побил", "побила") } картой { $cover }
    }, и теперь { $now ->
        [equal] это ничего не даёт.
        [later] лучше начать с другой карты.
       *[stop] лучше остановиться.
    }
