# Каждая причина дважды: в пользу лучшего хода и против худшего, не выдавая лучший.

reason-trump = Вы сохраняете { $card }: { $only ->
    [true] это ваш единственный козырь.
   *[false] позже этот козырь будет нужнее.
}
fault-trump = Вы отдаёте { $card }, а { $only ->
    [true] это ваш единственный козырь.
   *[false] позже этот козырь был бы нужнее.
}
reason-high = Вы отдаёте { $spent }, а карта постарше, { $card }, остаётся у вас.
fault-high = { $card } стоит приберечь: хватит карты помладше.
reason-held = { $card } на руках полезнее, чем на столе.
fault-held = Карта { $card } на руках была бы полезнее, чем на столе.
reason-suit = Вы сохраняете { $card }: других { CASE($suit, "gen") } у вас нет.
fault-suit = Без { $card } у вас не останется { CASE($suit, "gen") } для защиты.
reason-keeps-pair = Вы не разбиваете { $card } и { $twins }: карты одного достоинства можно сбросить за один заход.
fault-keeps-pair = Вы разбиваете { $card } и { $twins }, а их можно было сбросить за один заход.
reason-pair = После хода с { $card } можно подкинуть { OR($twins) } и сбросить за заход больше карт.
fault-pair = После хода с { $other } подкинуть вы сможете меньше, чем после другого.
reason-draws = Вы сбрасываете { $cards } и добираете из колоды. Неизвестных карт { $unseen }, { $trumps ->
    [0] козырей среди них нет.
   *[other] из них { $trumps } { PLURAL($trumps, "козырь", "козыря", "козырей") }.
}
fault-draws = Вы упускаете случай сбросить карту и добрать новую. Неизвестных карт { $unseen }, { $trumps ->
    [0] козырей среди них нет.
   *[other] из них { $trumps } { PLURAL($trumps, "козырь", "козыря", "козырей") }.
}
reason-sheds = Вы сбрасываете { $cards }, и на руках { $left ->
    [0] ничего не остаётся.
   *[other] { PLURAL($left, "остаётся", "остаются", "остаются") } { $left } { PLURAL($left, "карта", "карты", "карт") }.
}
fault-sheds = Вы оставляете себе лишнее, а могли бы { $left ->
    [0] сбросить всё.
   *[other] остаться с { $left } { PLURAL($left, "картой", "картами", "картами") }.
}
reason-gift = { CAP($seat) } берёт, и { $card } { GENDER($seat, "ему", "ей") } не достанется: эта карта сыграла бы против вас.
fault-gift = { CAP($seat) } берёт, так что { $card } — подарок, который может сыграть против вас.
reason-pile = Если взять, к вам { PLURAL($cards, "придёт", "придут") } { $cards }, и на руках будет { $held } { PLURAL($held, "карта", "карты", "карт") }.
fault-pile = На руках будет { $held } { PLURAL($held, "карта", "карты", "карт") }, и от { $cards } ещё придётся избавляться.
reason-loot = Вы забираете { $cards }: ради { PLURAL($cards, "козыря", "козырей") } не жалко пропустить ход.
fault-loot = Вы упускаете { $cards }, а { PLURAL($cards, "этот козырь мог бы", "эти козыри могли бы") } достаться вам.
reason-useful = От { $cards } вам будет больше пользы, чем вреда.
fault-useful = Вы упускаете { $cards }, а с { PLURAL($cards, "этой картой", "этими картами", "этими картами") } рука стала бы сильнее.
reason-makes-pair = У вас есть { $twins }, и к { PLURAL($twins, "этой карте", "ним", "ним") } { PLURAL($cards, "добавится", "добавятся") } { $cards }. Карты одного достоинства можно сбросить за один заход.
fault-makes-pair = { $cards } можно было собрать вместе с { $twins } и потом сбросить за один заход.
reason-unbeatable = { CAP(CASE($seat, "dat")) } точно нечем побить { $card }.
fault-unbeatable = У вас есть карта, которую { CASE($seat, "dat") } нечем побить, а вы её не играете.
reason-needs-trump = Побить { $card } { $seat } сможет только козырем.
fault-needs-trump = У вас есть карта, которую { $seat } побьёт только козырем, а вы её не играете.
reason-fewer-covers = На { $card } у { CASE($seat, "gen") } может найтись не больше { $ours } { PLURAL($ours, "некозырной карты", "некозырных карт", "некозырных карт") }, а на { $other } — до { $theirs }.
fault-fewer-covers = У { CASE($seat, "gen") } может найтись { $theirs } { PLURAL($theirs, "некозырная карта", "некозырные карты", "некозырных карт") } на { $other }, а у вас есть карта, которую побить труднее.
reason-presses = У { CASE($seat, "gen") } { $held } { PLURAL($held, "карта", "карты", "карт") }, и теперь { GENDER($seat, "ему", "ей") } надо побить ещё и { $card } или забрать всё.
fault-presses = Вы отпускаете { CASE($seat, "acc") } с { $held } { PLURAL($held, "картой", "картами", "картами") }, а ещё одна карта могла бы заставить { GENDER($seat, "его", "её") } взять.
reason-cheap-answer = { CAP($seat) }, возможно, побьёт { $card } всего лишь картой { $cover } и заодно от неё избавится.
fault-cheap-answer = { CAP($seat) }, возможно, побьёт { $card } всего лишь картой { $cover } и заодно от неё избавится.
reason-opens = Если побить картой { $other }, начнут подкидывать { CASE($rank, "plural-acc") }, а их в игре ещё { $count }.
fault-opens = После { $other } вам могут подкинуть { CASE($rank, "plural-acc") }, а их в игре ещё { $count }.
reason-same-rank = { $card } не добавляет на стол нового достоинства, а к { $other } могли бы подкинуть { CASE($rank, "plural-acc") }.
fault-same-rank = К { $other } могут подкинуть { CASE($rank, "plural-acc") }, а побить можно так, чтобы нового достоинства на столе не появилось.
reason-rare-rank = К { $card } { $left ->
    [0] подкинуть нечего
   *[other] могут подкинуть только { $left } { PLURAL($left, "карту", "карты", "карт") }
}, а к { $other } — до { $count } { PLURAL($count, "карты", "карт", "карт") }.
fault-rare-rank = К { $other } могут подкинуть до { $count } { PLURAL($count, "карты", "карт", "карт") }, а у вас есть карта, к которой подкинут меньше.
reason-hands-on = Теперь отвечать на { $cards } придётся { CASE($seat, "dat") }.
fault-hands-on = Вы остаётесь отбиваться, хотя могли бы перевести на { CASE($seat, "acc") }.
reason-comes-back = В ответ на { $other } могли бы перевести: карт этого достоинства у соперника может быть до { $count }.
fault-comes-back = В ответ на { $other } могут перевести: карт этого достоинства у соперника может быть до { $count }.
reason-lead = Если побить { $cards } и всё, что подкинут, следующий ход будет ваш.
fault-lead = Вы отдаёте ход, который могли бы получить, побив { $cards }.
reason-face-up = В колоде { $deck } { PLURAL($deck, "карта", "карты", "карт") }. Если заход на этом закончится, открытый козырь { $card } достанется вам.
fault-face-up = Посчитайте добор: в колоде { $deck } { PLURAL($deck, "карта", "карты", "карт") }, и при другом ходе открытый козырь { $card } шёл бы к вам.
reason-denies = Иначе открытый козырь { $card } шёл бы к { CASE($seat, "dat") }.
fault-denies = Если заход на этом закончится, открытый козырь { $card } достанется { CASE($seat, "dat") }.
reason-known-cover = { $card } легко побить: у { CASE($seat, "gen") } точно есть { $cover }.
fault-known-cover = У { CASE($seat, "gen") } точно есть { $cover }, и эта карта бьёт { $card }.
reason-known-throw = К { $card } подкинули бы { OR($thrown) }: { PLURAL($thrown, "эта карта", "эти карты", "эти карты") } точно на руках у тех, кто подкидывает.
fault-known-throw = К { $card } могут подкинуть { OR($thrown) }: { PLURAL($thrown, "эта карта", "эти карты", "эти карты") } точно на руках у тех, кто подкидывает.
reason-lacks-suit = { CAP($seat) } { COUNT($cover) ->
    [0] { GENDER($seat, "взял", "взяла") } { $faced }
   *[other] { GENDER($seat, "потратил", "потратила") } { $cover } на { $faced }
} и с тех пор { $drawn ->
    [0] не { GENDER($seat, "добирал", "добирала") }
   *[other] { GENDER($seat, "добрал", "добрала") } всего { $drawn } { PLURAL($drawn, "карту", "карты", "карт") }
}. Скорее всего, { CASE($suit, "gen") } старше { $card } у { GENDER($seat, "него", "неё") } нет.
fault-lacks-suit = { CAP($seat) } { COUNT($cover) ->
    [0] { GENDER($seat, "взял", "взяла") } { $faced }
   *[other] { GENDER($seat, "потратил", "потратила") } { $cover } на { $faced }
}, так что { CASE($suit, "gen") } у { GENDER($seat, "него", "неё") }, скорее всего, не хватает. Вы этим не пользуетесь.
reason-lacks-rank = { CAP($seat) } { GENDER($seat, "спасовал", "спасовала") }, когда можно было подкинуть { CASE($rank, "acc") }. Скорее всего, к { $card } { GENDER($seat, "ему", "ей") } подкинуть нечего.
fault-lacks-rank = По прошлому пасу видно, каких карт у { CASE($seat, "gen") }, скорее всего, нет. Побить можно картой как раз такого достоинства.
