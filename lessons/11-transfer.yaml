format: 1
id: transfer
skill: transfer
title:
  en: Transferring
  ru: Перевод
summary:
  en: In perevodnoy, the defender can pass the attack on.
  ru: В переводном дураке атаку можно передать соседу.

steps:
  - id: transfer-example
    say:
      en: >-
        Perevodnoy is Durak with one more move. Instead of beating, the defender may add a card of the same
        rank and transfer the attack to the next player.
      ru: >-
        В переводном дураке есть ещё один ход. Можно не бить, а положить рядом карту того же достоинства — это
        перевод: отбиваться придётся соседу.
    position:
      rules: perevodnoy
      trump: H
      hands: [7D 9S QS JC KD 10H, 10S JD 6C 8C AC QH, 7S 8S 9D KC AS 6H]
      deck: rest 8H
      attacker: 2
      moves: [attack 7S, transfer 7D, beat 7S with 10S, beat 7D with JD]
    ask: watch
    then:
      en: "Fox had to beat both cards: Bear’s and yours."
      ru: "Лисе пришлось бить обе карты: и Медведя, и вашу."

  - id: transfer-same-rank
    say:
      en: Your turn to try. The card goes beside the attack, not on top of it.
      ru: Теперь попробуйте сами. Карту кладут не сверху, а рядом.
    position:
      rules: perevodnoy
      trump: S
      hands: [8C 6H 10D KD QC JS, 6, 5]
      deck: rest 7S
      attacker: 2
      table: 8H
    ask: transfer
    prompt:
      en: Transfer the attack to Fox.
      ru: Переведите атаку на Лису.
    hint:
      en: You need a card of the same rank as the attack.
      ru: Нужна карта того же достоинства, что и атакующая.

  - id: transfer-any-suit
    say:
      en: Only the rank matters. Being higher, or being a trump, does not make a card fit to transfer.
      ru: Важно только достоинство. Старшинство и козырь для перевода ничего не дают.
    position:
      rules: perevodnoy
      trump: C
      hands: [10S 10H JD 9D AS 7C, 6, 5]
      deck: +13 KC
      attacker: 2
      table: 10D
    ask: transfers
    hint:
      en: Look for the attack’s rank in your hand.
      ru: Найдите у себя то же достоинство, что на столе.

  - id: transfer-who-is-next
    say:
      en: "A transfer travels the same way as everything else: to the left."
      ru: Переводят туда же, куда идёт вся игра, — влево.
    position:
      rules: perevodnoy
      trump: D
      hands: [7S KS 8H JH 10C QD, 5, 6, 6]
      deck: rest 6D
      attacker: 1
      table: 9C
    seat: 0
    ask: who-receives

  - id: transfer-beat-both
    say:
      en: >-
        Fox led a six and Bear has transferred it to you. You have no six, and now there are two cards to
        beat.
      ru: Лиса пошла с шестёрки, а Медведь перевёл на вас. Шестёрки у вас нет, а бить теперь нужно две карты.
    position:
      rules: perevodnoy
      trump: H
      hands: [9S 8C QC 10D KD 7H, 6S +5, 6D +5]
      deck: +13 JH
      attacker: 1
      moves: [attack 6S, transfer 6D]
    ask: defend

  - id: transfer-onward
    say:
      en: A transferred attack can be transferred again, with one more card of that rank.
      ru: Переведённую атаку можно перевести дальше — ещё одной картой того же достоинства.
    position:
      rules: perevodnoy
      trump: S
      hands: [9C 7H QH 6D KC 10S, 6, 9H +5, 9D +5]
      deck: rest AS
      attacker: 2
      moves: [attack 9H, transfer 9D]
    ask: transfer

  - id: transfer-too-late
    say:
      en: >-
        You beat the 7♣, and Bear has thrown in the 7♦. But once you have beaten a card, you can no longer
        transfer.
      ru: Вы побили 7♣, а Медведь подкинул 7♦. Но кто начал отбиваться, тот переводить уже не может.
    position:
      rules: perevodnoy
      trump: H
      hands: [7S JD 9S KC QH, 6, 4]
      deck: +13 8H
      attacker: 2
      table: 7C/10C 7D
    ask: transfer

  - id: transfer-short-hand
    say:
      en: The next player needs at least as many cards as there would be to beat, including the one you add.
      ru: У следующего игрока должно хватать карт на всю атаку, считая и ту, которой вы переводите.
    position:
      rules: perevodnoy
      trump: D
      hands: [JS KH 8C, 1, 3]
      attacker: 2
      table: JH
    ask: transfer

  - id: transfer-just-enough
    say:
      en: "Count again: the cards on the table plus yours, against the cards in Fox’s hand."
      ru: "Сравните снова: сколько карт будет на столе вместе с вашей и сколько их у Лисы."
    position:
      rules: perevodnoy
      trump: C
      hands: [8D 10S AH, 3, 2, 4]
      attacker: 3
      table: 8S 8H
    ask: transfer
    then:
      en: An equal number is enough.
      ru: Если карт ровно столько же, переводить можно.

  - id: transfer-trump-either-way
    say:
      en: "A trump of the attack’s rank is special: you choose whether it beats or transfers."
      ru: Козырем того же достоинства можно и побить, и перевести — выбираете вы.
    position:
      rules: perevodnoy
      trump: H
      hands: [9H 10C 7S QS 6D AD, 6, 5]
      deck: +11 KH
      attacker: 2
      table: 9C
    ask: illegal
    about: [beat 9C with 9H, transfer 10C, transfer 9H]

  - id: transfer-back-again
    say:
      en: With two players, the next player is the attacker, so the attack goes straight back.
      ru: Когда играют вдвоём, следующий игрок — тот, кто ходил. Атака возвращается к нему.
    position:
      rules: perevodnoy
      trump: S
      hands: [QD 7H 9H 8C AC 6S, 5]
      deck: +13 10S
      attacker: 1
      table: QC
    ask: transfer

  - id: transfer-new-attacker
    say:
      en: >-
        Bear led, you transferred, and Fox beat both cards. A transfer makes you the attacker: first to throw
        in, and first to draw.
      ru: >-
        Медведь пошёл, вы перевели, Лиса отбилась. Кто перевёл, тот считается ходившим: первым подкидывает и
        первым добирает.
    position:
      rules: perevodnoy
      trump: D
      hands: [8C 6S QS 7H AH 9D, JH KC +4, 8H +5]
      deck: +13 QD
      attacker: 2
      moves: [attack 8H, transfer 8C, beat 8H with JH, beat 8C with KC]
    ask: who-draws-first
