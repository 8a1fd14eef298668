format: 1
id: russian-table
skill: table_talk
title:
  en: At a Russian table
  ru: За столом
summary:
  en: The letters on the cards, the words to say, and what to ask before the deal.
  ru: Буквы на картах, слова игроков и о чём договориться до сдачи.

steps:
  - id: russian-table-letters
    essential: true
    indices: russian
    say:
      en: >-
        Russian cards have their own letters: В is the jack (valet), Д the queen (dama), К the king (korol)
        and Т the ace (tuz).
      ru: "На русских картах стоят первые буквы названий: В — валет, Д — дама, К — король, Т — туз."
    cards: JH QH KH AH 10H QS
    ask: named
    about: QH
    hint:
      en: "Say the Russian names to yourself: the letter is the first sound of each."
      ru: Карта подписана первой буквой своего названия.

  - id: russian-table-ace-not-ten
    indices: russian
    say:
      en: Two letters fool newcomers. Т is not a ten, and В, which sounds like V, is the lowest picture card.
      ru: Новички путают картинки между собой. Читайте букву в углу, а не разглядывайте рисунок.
    cards: 10C JC AC KC
    ask: strongest

  - id: russian-table-letters-in-order
    indices: russian
    say:
      en: The letters have changed, but the order has not.
      ru: Старшинство идёт не по алфавиту, его нужно помнить.
    cards: 10D JD QD KD AD
    ask: order

  - id: russian-table-latin-letters
    indices: latin
    say:
      en: "Packs sold in Russia may have either set of letters. Here are J, Q, K and A again: be ready to switch."
      ru: >-
        На заграничных картах буквы английские: J — валет, Q — дама, K — король, A — туз. Сейчас у вас именно
        такие.
    position:
      trump: D
      hands: [JS KS AS QH AC 10S, 5]
      deck: +15 8D
      attacker: 1
      table: QS
    ask: covers

  - id: russian-table-beru
    essential: true
    indices: russian
    say:
      en: >-
        Three words get you through a game. «Беру́» (bi-ROO): I take. «Би́то» (BEE-tuh): all beaten. «Пас»
        (pahs): I add nothing.
      ru: >-
        За столом хватает трёх слов. «Беру́» — забираю карты. «Би́то» — всё побито, заход окончен. «Пас» — не
        подкидываю.
    position:
      trump: C
      hands: [7S 9S 8H JH 10D KD, 5]
      deck: +13 9C
      attacker: 1
      table: AH
    ask: choice
    prompt:
      en: You cannot beat this card. What do you say?
      ru: Эту карту вам не побить. Что вы скажете?
    hint:
      en: What does a defender do with a card that cannot be beaten?
      ru: Что делают с картой, которую нечем побить?
    options:
      - text:
          en: Беру́ (bi-ROO)
          ru: Беру
        right: true
        why:
          en: "It means “I take”. Wait a moment before picking up: others may add cards."
          ru: "Или «взял», «взяла». Не спешите забирать карты: вам ещё могут подкинуть."
      - text:
          en: Би́то (BEE-tuh)
          ru: Бито
        why:
          en: That means “beaten”, and this card is not.
          ru: Так говорят, когда всё побито, а эта карта не побита.
      - text:
          en: Пас (pahs)
          ru: Пас
        why:
          en: "A defender cannot pass: you must beat or take."
          ru: "Отбивающийся не пасует: он бьёт или берёт."

  - id: russian-table-bito
    essential: true
    indices: russian
    say:
      en: You attacked, Fox has beaten everything, and you have nothing to throw in.
      ru: Вы ходили, Лиса всё побила, и подкинуть вам нечего.
    position:
      trump: S
      hands: [6H KD AC 10S, 4]
      deck: +13 8S
      table: 7D/JD 7C/QC
    ask: choice
    prompt:
      en: What do you say to end the bout?
      ru: Что вы скажете, чтобы закончить заход?
    hint:
      en: You want the word that means “all beaten”.
      ru: Нужно слово, после которого карты уходят в отбой.
    options:
      - text:
          en: Беру́ (bi-ROO)
          ru: Беру
        why:
          en: That means “I take”, and only a defender says it.
          ru: Так говорит только тот, кто отбивается.
      - text:
          en: Би́то (BEE-tuh)
          ru: Бито
        right: true
        why:
          en: The cards go to the discard, the «отбо́й» (ad-BOY). You will hear that word used in the same way.
          ru: Карты уходят в отбой. Говорят и просто «отбой».
      - text:
          en: Хожу́ (ha-ZHOO)
          ru: Хожу
        why:
          en: That means “I lead”. The next lead is Fox’s.
          ru: "Следующий ход не ваш: Лиса отбилась, ей и ходить."

  - id: russian-table-pas
    essential: true
    indices: russian
    say:
      en: "Fox attacked Bear, and he is taking. Everyone looks at you: will you add anything? You have no nine."
      ru: "Лиса ходила на Медведя, и он берёт. Все смотрят на вас: подкинете? Девятки у вас нет."
    position:
      trump: D
      hands: [6S QS 8H AH JC 10D, 5, 6]
      deck: +11 KD
      attacker: 1
      table: 9C
      taking: true
      passed: [1]
    ask: choice
    prompt:
      en: What do you say?
      ru: Что вы скажете?
    hint:
      en: You are not defending, and the card has not been beaten.
      ru: Вы не отбиваетесь, и карта не побита.
    options:
      - text:
          en: Беру́ (bi-ROO)
          ru: Беру
        why:
          en: That means “I take”, and it is Bear who is taking.
          ru: Берёт Медведь, а не вы.
      - text:
          en: Би́то (BEE-tuh)
          ru: Бито
        why:
          en: That would send the card to the discard, but it is not beaten.
          ru: После «бито» карты идут в отбой, а эта не побита.
      - text:
          en: Пас (pahs)
          ru: Пас
        right: true
        why:
          en: You add nothing. A shake of the head does as well.
          ru: Вы не подкидываете. Можно сказать и просто «нет».
    then:
      en: "Before the deal, ask about house rules: every table has its own."
      ru: "Перед сдачей спросите, как здесь принято играть: в каждой компании свои правила."

  - id: russian-table-kozyr
    indices: russian
    say:
      en: >-
        A trump is «ко́зырь» (KO-zyr). The suits are ♠ «пи́ки» (PEE-kee), ♥ «че́рвы» (CHER-vy), ♦ «бу́бны»
        (BOOB-ny) and ♣ «тре́фы» (TRE-fy).
      ru: >-
        Масти называют так: ♠ пи́ки, ♥ че́рвы, ♦ бу́бны, ♣ тре́фы. А в разговоре ещё и ви́ни, че́рви, бу́би и
        кре́сти.
    position:
      trump: D
      hands: [8S KS 7H QH 9C AC, 6]
      deck: rest JD
    ask: trump-suit
    prompt:
      en: "Fox asks: «Како́й ко́зырь?» Show her which suit is trumps."
      ru: "Лиса спрашивает: «Какой козырь?» Покажите ей."

  - id: russian-table-kresti
    indices: russian
    say:
      en: >-
        Players often use homelier names: «че́рви» (CHER-vee) for ♥, «бу́би» (BOO-bee) for ♦ and «кре́сти»
        (KRES-tee), “crosses”, for the suit that looks like one.
      ru: >-
        Разговорные названия за столом слышны чаще книжных. Одна масть получила своё за то, что похожа на
        крест.
    cards: 7S QC 9H JS 8C KD
    ask: of-suit
    about: C
    prompt:
      en: Which cards are «кре́сти»?
      ru: Какие из этих карт — крести?

  - id: russian-table-perevozhu
    indices: russian
    say:
      en: The game is perevodnoy. You lay your eight beside Bear’s. Say so, or it may look like a cover.
      ru: >-
        Играем в переводного. Вы кладёте свою восьмёрку рядом с восьмёркой Медведя. Объявите это, иначе решат,
        что вы бьёте.
    position:
      rules: perevodnoy
      trump: H
      hands: [8H 6S JS 10D KD QC, 6, 5]
      deck: +13 AH
      attacker: 2
      table: 8C
    ask: choice
    prompt:
      en: What do you say?
      ru: Что вы скажете?
    hint:
      en: The variant is named after this move.
      ru: По этому ходу назван сам вариант игры.
    options:
      - text:
          en: Подки́дываю (pat-KEE-dy-va-yu)
          ru: Подкидываю
        why:
          en: That means “I throw in”, which a defender cannot do.
          ru: Тот, кто отбивается, не подкидывает.
      - text:
          en: Перевожу́ (pi-ri-va-ZHOO)
          ru: Перевожу
        right: true
        why:
          en: It means “I transfer”. With a trump it matters, since that card could also beat.
          ru: "С козырем это особенно важно: им можно было бы и побить."
      - text:
          en: Кро́ю (KRO-yu)
          ru: Крою
        why:
          en: "That means “I cover”: you would be beating the card, and the attack would stay with you."
          ru: "«Крою» значит «бью»: атака осталась бы на вас."

  - id: russian-table-house-neighbours
    indices: russian
    say:
      en: >-
        Every table has house rules, so ask. First: who may throw in? Here it is only the defender’s two
        neighbours.
      ru: >-
        В каждой компании свои правила, так что спрашивайте. Первое: кто подкидывает? Здесь — только два
        соседа отбивающегося.
    position:
      rules: {variant: podkidnoy, throw_in: neighbours}
      trump: S
      hands: [7C JD 9H KH 6D QS, 5, 5, 6]
      deck: +9 10S
      attacker: 1
      table: 7H/10H
      passed: [1]
    seat: 0
    ask: who-throws
    hint:
      en: Who sits next to Bear, and has either of them yet to pass?
      ru: Кто сидит рядом с Медведем и кто из них ещё не спасовал?

  - id: russian-table-house-after-take
    indices: russian
    say:
      en: "Second: may cards be added after «беру́»? At this table they may not."
      ru: "Второе: подкидывают ли вдогонку, после «беру»? За этим столом — нет."
    position:
      rules: {variant: podkidnoy, add_after_take: false}
      trump: C
      hands: [JD 7S 9H AH 8C, 6]
      deck: +13 KC
      table: JS
      taking: true
    ask: throw-in
    hint:
      en: Fox has said that she takes. What does this table’s rule say?
      ru: Лиса уже сказала «беру». Что об этом говорит здешнее правило?

  - id: russian-table-house-first-bout
    indices: russian
    say:
      en: >-
        Third: are there transfers, and from the very start? This table allows them only after the first
        discard, and the game has just begun.
      ru: >-
        Третье: переводят ли, и с самого ли начала? Здесь — только после первого отбоя, а партия едва
        началась.
    position:
      rules: {variant: perevodnoy, early_transfer: false}
      trump: D
      hands: [6C 10S 8H QH KC 9D, 6, 5]
      deck: rest AD
      attacker: 2
      table: 6S
    ask: transfer
    hint:
      en: Has anything gone to the discard yet?
      ru: Ушло ли уже что-нибудь в отбой?

  - id: russian-table-house-several
    indices: russian
    say:
      en: "Fourth: may you lead several cards at once? Here you may, if they share a rank."
      ru: "Четвёртое: можно ли ходить сразу с нескольких карт? Здесь можно, если они одного достоинства."
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: H
      hands: [7S 7C 9D QD AS JH, 6]
      deck: +17 10H
    ask: legal
    about: attack 7S 7C
    hint:
      en: Compare the ranks of the two cards.
      ru: Сравните достоинства этих двух карт.
    then:
      en: "Ask two more things: is the first bout limited to five cards, and does the defender draw last?"
      ru: Спросите ещё, до скольких карт подкидывают в первом заходе и кто добирает последним.
