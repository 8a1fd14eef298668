format: 1
id: press-short-hand
skill: press_short_hand
title:
  en: Press a short hand
  ru: Давите на того, у кого мало карт
summary:
  en: Few cards mean few covers. Make that player take before it is too late.
  ru: У кого мало карт, тому почти нечем крыть. Заставьте такого игрока взять, пока он не вышел.

steps:
  - id: press-two-cards-left
    say:
      en: "The deck is empty, and Fox has a short hand: just two cards. Watch what one more seven does."
      ru: Колода пуста, и у Лисы всего две карты. Посмотрите, что сделает ещё одна семёрка.
    position:
      trump: H
      hands: [7S 7D QC 9H, KS AC, 8C 10D JD 10H]
      moves: [attack 7S, beat 7S with KS, attack 7D, take, pass, pass]
    seat: 0
    ask: watch
    then:
      en: Two cards cannot guard every suit. Now she has four, and she has lost her turn.
      ru: Двумя картами все масти не прикрыть. Теперь у неё четыре карты, и свой ход она пропускает.

  - id: press-no-choice-of-target
    say:
      en: Bear has the fewest cards, and you would love to attack him. But the seats decide that.
      ru: Меньше всего карт у Медведя, и пойти хочется на него. Но это решаете не вы, а места за столом.
    position:
      trump: S
      hands: [7D 9C JH 10S, 5, 2]
    ask: who-defends
    then:
      en: So the tip is about what you do when the short hand is the one defending.
      ru: Значит, совет о другом — как играть, когда такому игроку выпало отбиваться.

  - id: press-throw-in
    say:
      en: Fox has beaten your lead and has two cards left. If the bout ends now, the lead is hers.
      ru: Лиса побила вашу карту, и у неё остались две. Если заход на этом кончится, ходить будет она.
    position:
      trump: H
      hands: [8D QC KH, JC AS, 9D 10H QD 7C]
      table: 8S/10S
    ask: tip
    about: press_short_hand

  - id: press-join-in
    say:
      en: Fox attacked Bear and has passed. He is close to going out, and now you may throw in.
      ru: Лиса ходила на Медведя и спасовала. Он вот-вот выйдет, а очередь подкидывать — ваша.
    position:
      trump: C
      hands: [9H KS AD 10C, 6S 8D QH JC, JS KD]
      attacker: 1
      table: 7D/9D
      passed: [1]
    ask: tip
    about: press_short_hand

  - id: press-by-transfer
    say:
      en: In perevodnoy you can send an attack on to your left. Count Fox’s cards.
      ru: В переводном атаку можно отправить соседу слева. Сосчитайте карты у Лисы.
    position:
      rules: perevodnoy
      trump: H
      hands: [7D 10C JH AS, QS KD, 9D 10D 7S 10S 8S]
      attacker: 2
      table: 7C
    ask: tip
    about: press_short_hand

  - id: press-too-short-to-transfer
    say:
      en: A very short hand is protected by the rules. Count Fox’s cards again.
      ru: Но если карт совсем мало, игрока защищают правила. Сосчитайте карты у Лисы ещё раз.
    position:
      rules: perevodnoy
      trump: D
      hands: [9H JS 6C 8C, KC, 7H 10D QH AS]
      attacker: 2
      table: 9S
    ask: transfer

  - id: press-full-hand-too
    say:
      en: Do not save your throw-ins for a short hand, though. A full hand should get your small cards too.
      ru: Только не копите карты до удобного случая. Мелочь стоит подкидывать и тому, у кого карт много.
    position:
      trump: C
      hands: [8H QS KD AH 10C, 5, 6]
      deck: rest 7C
      table: 6D/8D
    ask: throw-in

  - id: press-to-the-end
    say:
      en: Fox has only two cards, but both are strong. Find the attack that is too much for them.
      ru: У Лисы всего две карты, но обе сильные. Найдите атаку, на которую их не хватит.
    position:
      trump: S
      hands: [6H 10H 10C, AH AD]
    ask: win

  - id: press-not-blindly
    say:
      en: Pressing can backfire. With two players and no deck, count before you make a short hand take.
      ru: Давить нужно не всегда. Когда вас двое и колоды нет, посчитайте, выгодно ли вам, чтобы соперник взял.
    position:
      trump: C
      hands: [6D 7D QS, 6S 8S]
      table: KH/6C
    ask: win
    then:
      en: Had she taken, the trump on the table would have gone back into her hand.
      ru: Возьми она карты, козырь со стола вернулся бы к ней.
