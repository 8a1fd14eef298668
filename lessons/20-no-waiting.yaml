format: 1
id: no-waiting
skill: customs
title:
  en: No waiting
  ru: Без очереди
summary:
  en: At most tables a matching card is thrown in at once, by whoever has it.
  ru: Чаще всего подходящую карту подкидывают сразу, у кого бы она ни была.

steps:
  - id: no-waiting-early
    say:
      en: Most tables do not wait for the defender. You have led an eight, and Fox is still thinking.
      ru: Обычно отбивающегося не ждут. Вы пошли с восьмёрки, а Лиса ещё думает.
    position:
      rules: {no_waiting: true}
      trump: H
      hands: [8S 10D JC QS AH, 6]
      deck: +11 7H
      table: 8C
    ask: legal
    about: attack 8S by 0

  - id: no-waiting-rank
    say:
      en: Only the waiting has gone. A card must still match a rank on the table.
      ru: Отменяется только очередь. Карта по-прежнему должна подходить по достоинству.
    position:
      rules: {no_waiting: true}
      trump: H
      hands: [7C 10D JC QS AH, 6]
      deck: +11 7H
      table: 8C
    ask: legal
    about: attack 7C by 0

  - id: no-waiting-ahead
    say:
      en: Bear led, and has not yet said whether he will add more. You need not wait for him either.
      ru: Ходил Медведь и ещё не сказал, будет ли подкидывать. Его тоже можно не ждать.
    position:
      rules: {no_waiting: true}
      trump: S
      hands: [9D 6C JH KC AD 7S, 6, 5, 5]
      deck: +5 10S
      attacker: 2
      table: 7H/9H
    ask: legal
    about: attack 9D by 0

  - id: no-waiting-limit
    say:
      en: Cards count in the order in which they land. Two are down already, so count what Fox holds.
      ru: В счёт идут карты, которые легли раньше. Две уже на столе, так что посчитайте карты Лисы.
    position:
      rules: {no_waiting: true}
      trump: D
      hands: [10C 6S KH, 2, 3]
      table: 10S 10H
    ask: legal
    about: attack 10C by 0
    then:
      en: A card too many goes back to whoever threw it last.
      ru: Лишнюю карту забирает тот, кто бросил её последним.

  - id: no-waiting-stops-a-transfer
    say:
      en: This is perevodnoy. Fox led an eight and at once threw in another, which leaves her two cards.
      ru: Играем в переводного. Лиса пошла с восьмёрки и сразу подкинула вторую, так что у неё осталось две карты.
    position:
      rules: {variant: perevodnoy, no_waiting: true}
      trump: H
      hands: [8D 9S JC, 2]
      attacker: 1
      table: 8C 8S
    ask: legal
    about: transfer 8D
    then:
      en: A moment earlier you could have. At such a table, transfer without delay.
      ru: Мгновением раньше вы бы успели. За таким столом переводите не мешкая.
