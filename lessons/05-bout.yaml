format: 1
id: bout
skill: bout
title:
  en: A bout
  ru: Заход
summary:
  en: One attack from start to finish, and who leads after it.
  ru: Как идёт атака и кто ходит после неё.

steps:
  - id: bout-beaten
    essential: true
    say:
      en: >-
        A game is a series of attacks, called bouts. If the defender beats everything, the cards go to the
        discard and are out of the game.
      ru: >-
        Партия состоит из атак — заходов. Если тот, на кого ходили, всё побил, карты уходят в отбой и в игру
        больше не возвращаются.
    position:
      trump: H
      hands: [8S 10D QD 9C KC JH, 7D 9S AS 6H JC QC]
      deck: rest 8H
      attacker: 1
      moves: [attack 7D, beat 7D with 10D, pass]
    ask: watch
    then:
      en: >-
        Fox had nothing to add, so she passed, saying “bito”: beaten. Then you both got a new card from the
        deck.
      ru: "Добавить Лисе нечего, и она спасовала: сказала «бито». Затем вы оба получили по карте из колоды."

  - id: bout-to-the-left
    essential: true
    say:
      en: >-
        You do not choose whom to attack. The defender is always the player on the attacker’s left: the next
        one clockwise.
      ru: На кого ходить, не выбирают. Отбивается всегда сосед слева, то есть следующий по часовой стрелке.
    position:
      trump: S
      hands: [7S 9H QH 6D JD 10C, 6, 6, 6]
      deck: rest KS
    ask: who-defends
    hint:
      en: Imagine a clock lying on the table. Which way do its hands go?
      ru: Представьте, что на столе лежат часы. В какую сторону идут стрелки?

  - id: bout-round-the-table
    say:
      en: Left means the attacker’s own left, wherever they sit.
      ru: Слева — значит по левую руку от того, кто ходит, где бы он ни сидел.
    position:
      trump: D
      hands: [8S KS 7H 10D 6C AC, 6, 6, 6, 6]
      deck: rest 9D
      attacker: 3
    seat: 0
    ask: who-defends
    hint:
      en: Left is clockwise, for every player at the table.
      ru: Влево — значит по часовой стрелке, для любого игрока за столом.

  - id: bout-one-card
    say:
      en: The attacker opens the bout with one card, face up. It may be any card.
      ru: Заход начинают одной картой, её кладут лицом вверх. Карта может быть любой.
    position:
      trump: C
      hands: [7S 7D AH 10H JD 9C, 6]
      deck: +19 QC
    ask: illegal
    about: [attack AH, attack 7S 7D, attack 9C]
    hint:
      en: How many cards open a bout?
      ru: Сколькими картами начинают заход?
    then:
      en: Many tables do allow several cards of one rank together. Ask before you play.
      ru: Во многих компаниях разрешают ходить сразу с нескольких карт одного достоинства. Уточните заранее.

  - id: bout-defend-it
    say:
      en: Fox is about to attack you. Beat her card or take it, and see where it goes.
      ru: Сейчас Лиса пойдёт на вас. Побейте её карту или возьмите и посмотрите, что будет дальше.
    position:
      trump: S
      hands: [7C 10C 9H KH 6D 9S, 8C JD QD AH QS AS]
      deck: +17 7S
      attacker: 1
    seat: 0
    ask: bout

  - id: bout-discard
    say:
      en: You have beaten Fox’s card, and she has nothing to add.
      ru: Вы побили карту Лисы, и добавить ей нечего.
    position:
      trump: D
      hands: [6S JS 8H AC 10D, 5]
      deck: +13 KD
      attacker: 1
      table: 9H/QH
    seat: 0
    ask: choice
    prompt:
      en: Where do these two cards go?
      ru: Куда денутся эти две карты?
    hint:
      en: You did not have to take. Does the game still need these cards?
      ru: Вы отбились, брать не пришлось. Нужны ли ещё эти карты в игре?
    options:
      - text:
          en: Into your hand
          ru: К вам в руку
        why:
          en: You would pick them up only if you took. Durak has no tricks to win.
          ru: Забирает карты тот, кто не отбился. Взяток в дураке нет.
      - text:
          en: To the discard
          ru: В отбой
        right: true
        why:
          en: They are put aside face down, and nobody may use them or look through them again.
          ru: Их откладывают рубашкой вверх. Ни брать их, ни подсматривать больше нельзя.
      - text:
          en: Back into the deck
          ru: Обратно в колоду
        why:
          en: The deck only ever gets smaller.
          ru: Колода только убывает.

  - id: bout-defender-leads
    essential: true
    say:
      en: A defender who beats everything becomes the next attacker.
      ru: Кто отбился, тот ходит следующим.
    position:
      trump: H
      hands: [6S QS 9D AD 10C 7H, 5, 5]
      deck: +15 JH
      attacker: 1
      table: 8C/JC
    seat: 0
    ask: who-leads-next
    prompt:
      en: The bout ends here. Who leads next?
      ru: На этом заход окончен. Кто ходит следующим?

  - id: bout-taken
    say:
      en: A defender who cannot beat, or does not want to, takes. Watch what that costs Fox.
      ru: Если бить нечем или жалко, игрок берёт. Посмотрите, чего это стоит Лисе.
    position:
      trump: D
      hands: [JS 7H 9H 8C KC 10D, 6S 8S 10H QH 7C AC, 6]
      deck: +15 6D
      moves: [attack JS, take, pass, pass]
    seat: 0
    ask: watch
    then:
      en: Fox has an extra card, and her turn to attack has gone to Bear.
      ru: У Лисы лишняя карта, а её ход достался Медведю.

  - id: bout-lost-turn
    essential: true
    say:
      en: A defender who takes loses the turn to attack. The player on that defender’s left leads instead.
      ru: Кто взял, тот пропускает свой ход. Вместо него ходит его сосед слева.
    position:
      trump: C
      hands: [7S 10S 8H KH JD 9C, 5, 6, 6]
      deck: +9 AC
      attacker: 1
      table: QD
      taking: true
    seat: 0
    ask: who-leads-next
    prompt:
      en: Bear takes. Who leads next?
      ru: Медведь берёт. Кто ходит следующим?

  - id: bout-lost-turn-of-two
    say:
      en: The same rule holds when only two are playing.
      ru: Когда играют вдвоём, правило то же.
    position:
      trump: S
      hands: [6H 9H 7D JD 8C 10C, 5]
      deck: +13 QS
      attacker: 1
      table: KH
      taking: true
    seat: 0
    ask: who-leads-next
    prompt:
      en: You take. Who leads next?
      ru: Вы берёте. Кто ходит следующим?
    then:
      en: With two players, you go on defending until you beat a whole attack.
      ru: Когда игроков двое, на вас будут ходить, пока вы не отобьётесь.

  - id: bout-attack-it
    say:
      en: "Now you attack. Lead a card, and once Fox has answered, pass: that says you have finished."
      ru: >-
        Теперь атакуете вы. Сделайте ход, а когда Лиса ответит, спасуйте: «Бито» значит, что вы
        закончили.
    position:
      trump: H
      hands: [6S 7D 8C 9S 10H JD, QS KD QC KC AS AH]
      deck: +15 7H
    ask: bout
    hint:
      en: Lead any card. When Fox has answered it, pass.
      ru: Пойдите с любой карты. Когда Лиса ответит, спасуйте.
    then:
      en: A bout can hold more than one attacking card. That is the next lesson.
      ru: За один заход можно положить и больше одной карты. Об этом — следующий урок.
