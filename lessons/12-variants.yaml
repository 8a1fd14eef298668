format: 1
id: variants
skill: variants
title:
  en: Four ways to play
  ru: Четыре варианта игры
summary:
  en: Podkidnoy, prostoy, perevodnoy and elimination, tried on the same cards.
  ru: Подкидной, простой, переводной и на вылет — на одних и тех же картах.

steps:
  - id: variants-podkidnoy
    say:
      en: >-
        Podkidnoy, or “throw-in” Durak, is the game you learnt first and the one most people play. Everyone
        but the defender may throw in.
      ru: >-
        Подкидной дурак — тот, с которого вы начали, и самый популярный. Подкидывать в нём могут все, кроме
        отбивающегося.
    position:
      trump: H
      hands: [8D 6C QC KD JH, 8C 7S AS 9D JC 7H, 10D 9S QS KC AH]
      deck: rest 6H
      attacker: 2
      table: 8S/10S
    seat: 0
    ask: who-throws

  - id: variants-prostoy
    say:
      en: The same cards in prostoy, or “simple” Durak. Nobody may join in another player’s attack.
      ru: Карты те же, но играем в простого дурака. В чужую атаку здесь никто не вмешивается.
    position:
      rules: prostoy
      trump: H
      hands: [8D 6C QC KD JH, 8C 7S AS 9D JC 7H, 10D 9S QS KC AH]
      deck: rest 6H
      attacker: 2
      table: 8S/10S
    seat: 0
    ask: who-throws

  - id: variants-prostoy-attacker
    seat: 2
    say:
      en: Still prostoy, but now you sit in Bear’s place. You led the 8♠.
      ru: Снова простой дурак, но теперь вы на месте Медведя. Это вы пошли с 8♠.
    position:
      rules: prostoy
      trump: H
      hands: [8D 6C QC KD JH, 8C 7S AS 9D JC 7H, 10D 9S QS KC AH]
      deck: rest 6H
      attacker: 2
      table: 8S/10S
    ask: throw-in
    then:
      en: Some tables play prostoy with no throwing in at all, even by the attacker.
      ru: Кое-где в простом дураке не подкидывает никто, даже тот, кто ходил.

  - id: variants-perevodnoy
    say:
      en: "Back in your own seat, one move earlier. This time it is perevodnoy: podkidnoy with transfers."
      ru: "Вы снова на своём месте, ходом раньше. Теперь играем в переводного: это подкидной с переводом."
    position:
      rules: perevodnoy
      trump: H
      hands: [10S 8D 6C QC KD JH, 8C 7S AS 9D JC 7H, 10D 9S QS KC AH]
      deck: rest 6H
      attacker: 2
      table: 8S
    ask: transfer

  - id: variants-no-transfer
    say:
      en: The very same cards, but the game is podkidnoy.
      ru: Карты те же самые, но играем в подкидного.
    position:
      trump: H
      hands: [10S 8D 6C QC KD JH, 8C 7S AS 9D JC 7H, 10D 9S QS KC AH]
      deck: rest 6H
      attacker: 2
      table: 8S
    ask: transfer
    hint:
      en: Which variant has transfers, and which one is this?
      ru: В каком варианте переводят и в какой играют сейчас?
    then:
      en: So always agree on the variant before the deal.
      ru: Поэтому о варианте договариваются до сдачи.

  - id: variants-perevodnoy-throw-in
    say:
      en: Perevodnoy again, on a new deal. Fox attacked, Bear chose to beat, and Fox has passed.
      ru: Снова переводной, сдача новая. Лиса пошла, Медведь предпочёл побить, и Лиса спасовала.
    position:
      rules: perevodnoy
      trump: C
      hands: [6S QD 7H KH 10S JC, 5, 5]
      deck: rest 9C
      attacker: 1
      table: 6D/9D
      passed: [1]
    ask: throw-in
    hint:
      en: Transfers are added to podkidnoy. Is anything taken away?
      ru: Переводной — это подкидной с переводом. Отменяется ли в нём что-нибудь?

  - id: variants-elimination
    say:
      en: >-
        Elimination, “na vylet”, is a series of games in any variant. Each game’s durak leaves, and the player
        on their left deals the next.
      ru: >-
        Игра на вылет — это несколько партий в любом варианте. Каждый раз дурак выбывает, а следующую партию
        сдаёт его сосед слева.
    position:
      trump: H
      hands: ["", 7S AS JC 9D, "", ""]
      attacker: 1
      defender: 2
    ask: who-deals-in-elimination

  - id: variants-elimination-winner
    say:
      en: >-
        Four began an elimination series. Fox lost the first game and Owl the second. In the third you went
        out, and Bear was left with these.
      ru: >-
        На вылет сели играть вчетвером. В первой партии выбыла Лиса, во второй — Сова. В третьей вы вышли, а
        Медведь остался с этими картами.
    cards: 9H QC
    ask: choice
    prompt:
      en: What happens now?
      ru: Что дальше?
    hint:
      en: Count who is still in the series.
      ru: Посчитайте, кто ещё не выбыл.
    options:
      - text:
          en: Fox and Owl come back
          ru: Лиса и Сова возвращаются
        why:
          en: A durak is out for the rest of the series.
          ru: Дурак выбывает до конца серии.
      - text:
          en: You play Bear again
          ru: Вы играете с Медведем ещё раз
        why:
          en: A game is replayed only after a draw. Bear lost, so he leaves.
          ru: Переигрывают только после ничьей. Медведь проиграл и выбывает.
      - text:
          en: You win the series
          ru: Вы победили
        right: true
        why:
          en: Bear leaves too, and the last player at the table wins the whole series.
          ru: Медведь тоже выбывает, а кто остался за столом один, тот и выиграл всю серию.

  - id: variants-usual-game
    say:
      en: Friends say “Let’s play Durak” and name no variant.
      ru: Друзья зовут сыграть в дурака, а в какого — не говорят.
    cards: 6S 6H 6D 6C
    ask: choice
    prompt:
      en: Which do they most likely mean?
      ru: Какой вариант они, скорее всего, имеют в виду?
    hint:
      en: It is the one this course began with.
      ru: Тот, с которого начался этот курс.
    options:
      - text:
          en: Prostoy
          ru: Простой
        why:
          en: It is the easiest to learn, but few people stop there.
          ru: Его легче всего выучить, но играют в него редко.
      - text:
          en: Podkidnoy
          ru: Подкидной
        right: true
        why:
          en: "It is the most popular: everyone throws in, and nobody transfers."
          ru: "Он самый популярный: подкидывают все, переводить нельзя."
      - text:
          en: Perevodnoy
          ru: Переводной
        why:
          en: It is well loved, but people say so when they want transfers.
          ru: Его тоже любят, но о переводе договариваются особо.
