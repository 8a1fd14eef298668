format: 1
id: throwing-in
skill: throwing_in
title:
  en: Throwing in
  ru: Подкидывание
summary:
  en: Add cards of the ranks on the table, and get rid of them faster.
  ru: Добавляйте карты тех же достоинств, что на столе, чтобы быстрее от них избавиться.

steps:
  - id: throwing-in-example
    say:
      en: >-
        One cover need not end the bout. The attacker may throw in another card of a rank that is on the
        table, and it must be beaten too.
      ru: >-
        Одной картой дело может не кончиться. К любой карте на столе можно подкинуть другую того же
        достоинства, и её тоже придётся бить.
    position:
      trump: H
      hands: [9S JC 8D KD QS 10H, 6S 6C 7D QD AC KH]
      deck: rest 7H
      attacker: 1
      moves: [attack 6S, beat 6S with 9S, attack 6C, beat 6C with JC, pass]
    ask: watch

  - id: throwing-in-same-rank
    essential: true
    say:
      en: >-
        Fox has beaten your card, but you may throw in another for her to beat. Its rank must already be on
        the table; its suit does not matter.
      ru: >-
        Лиса побила вашу карту, но можно подкинуть ещё, и ей снова придётся бить. Нужно достоинство, которое
        уже есть на столе; масть не важна.
    position:
      trump: C
      hands: [7D 9S QH KD JC, 5]
      deck: +21 8C
      table: 7S/10S
    ask: throw-in
    prompt:
      en: Throw in a card.
      ru: Подкиньте карту.
    hint:
      en: Which of your cards has the same rank as one on the table?
      ru: Какая из ваших карт совпадает по достоинству с картой на столе?

  - id: throwing-in-cover-rank
    essential: true
    say:
      en: The defender’s covers are on the table too, so their ranks count as well.
      ru: Карты, которыми отбивались, тоже лежат на столе, так что подкидывать можно и к ним.
    position:
      trump: S
      hands: [8C JD 9H QH 6S, 5]
      deck: +19 AS
      table: 8H/JH
    ask: throw-ins
    hint:
      en: Look at both cards on the table, the top one too.
      ru: Посмотрите на обе карты на столе — и на нижнюю, и на верхнюю.

  - id: throwing-in-no-match
    say:
      en: With nothing to throw in, you pass. When everyone has passed, the bout is over.
      ru: Если подкинуть нечего, пасуют — говорят «Бито». Когда спасуют все, заход окончен.
    position:
      trump: H
      hands: [7D 10D KD 8S AC, 5]
      deck: +17 JH
      table: 9D/QD
    ask: throw-in
    hint:
      en: Only the rank matters. Does any card of yours match one on the table?
      ru: Важно только достоинство. Есть ли у вас такое же, как на столе?

  - id: throwing-in-growing-table
    say:
      en: Each new cover can bring a new rank. Trumps are thrown in like any other card.
      ru: >-
        С каждой побитой картой на столе может появиться новое достоинство. Козыри подкидывают так же, как
        остальные карты.
    position:
      trump: D
      hands: [6D 9H 10S KH QC 8S, 4]
      deck: +11 JD
      table: 6S/9S 9C/KC
    ask: throw-ins
    hint:
      en: Name every rank on the table, then go through your hand.
      ru: Назовите все достоинства на столе, а потом переберите свои карты.

  - id: throwing-in-spot-the-slip
    say:
      en: A card of the same suit as one on the table looks as if it belongs there. Does it?
      ru: Кажется, что карта той же масти тоже подойдёт. Так ли это?
    position:
      trump: C
      hands: [10S QH KD 7S, 4]
      deck: +13 9C
      table: 6D/10D 6H/7C
    ask: illegal
    about: [attack 10S, attack 7S, attack KD]
    hint:
      en: Check each card’s rank against the table.
      ru: Сверьте достоинство каждой карты с тем, что лежит на столе.

  - id: throwing-in-optional
    say:
      en: You could throw in the A♥, but it is your best card.
      ru: Вы могли бы подкинуть Т♥, но это ваша лучшая карта.
    position:
      trump: H
      hands: [AH 7S 9D JD 8C, 5]
      deck: +13 6H
      table: 10C/AC
    ask: legal
    about: pass
    hint:
      en: Is throwing in a right or a duty?
      ru: Подкидывать — это право или обязанность?

  - id: throwing-in-everyone
    essential: true
    say:
      en: Fox attacked Bear and has now passed. Everyone but the defender may throw in, so it is your turn.
      ru: >-
        Лиса ходила на Медведя и спасовала. Подкидывать могут все, кроме того, кто отбивается, так что теперь
        ваша очередь.
    position:
      trump: S
      hands: [6H 10C QD KH 7C 9S, 5, 5]
      deck: +15 JS
      attacker: 1
      table: 8D/10D
      passed: [1]
    ask: throw-in
    hint:
      en: Compare your cards with both ranks on the table.
      ru: Сравните свои карты с обоими достоинствами на столе.

  - id: throwing-in-whose-turn
    say:
      en: >-
        After each cover, the attacker has the first chance to throw in. Then come the others, clockwise from
        the defender.
      ru: >-
        После каждой побитой карты первым подкидывает тот, кто ходил. За ним — остальные, по часовой стрелке
        от отбивающегося.
    position:
      trump: C
      hands: [7S QS 9H 6D AD 10C, 5, 5, 6]
      deck: +9 KC
      attacker: 1
      table: 8H/JH
    seat: 0
    ask: who-throws
    hint:
      en: The attacker has had her turn, and the defender does not throw in.
      ru: Лиса свою очередь использовала, а отбивающийся не подкидывает.
    then:
      en: Real tables are less orderly.
      ru: В жизни очередь соблюдают не так строго.

  - id: throwing-in-whole-table
    essential: true
    say:
      en: >-
        Fox beat two cards but not the third. A defender who takes gets every card on the table, even the
        covers.
      ru: >-
        Две карты Лиса побила, а третью не смогла. Кто берёт, тот забирает со стола всё, даже то, что уже
        побил.
    position:
      trump: H
      hands: [8S KD QH, 4]
      deck: +17 9H
      table: 7C/10C 7D/JD JS
      taking: true
    ask: how-many-taken

  - id: throwing-in-after-take
    essential: true
    say:
      en: Fox has said “take”. Before she picks up, you may still add cards of the ranks on the table.
      ru: Лиса сказала «беру». Пока она не забрала карты, можно подкинуть ещё — как говорят, вдогонку.
    position:
      trump: D
      hands: [9C 6S JH KS 10D, 6]
      deck: +15 AD
      table: 9H
      taking: true
    ask: throw-in
    hint:
      en: "The rule is the same as before: match a rank on the table."
      ru: "Правило прежнее: нужно достоинство, которое есть на столе."
    then:
      en: Most tables allow this, but not all.
      ru: Так играют почти везде.

  - id: throwing-in-two-at-once
    skill: beating
    say:
      en: At a real table, throw-ins often land together. Each needs its own cover, so plan before you play.
      ru: >-
        За настоящим столом часто подкидывают сразу несколько карт. На каждую нужна своя, так что сначала всё
        рассчитайте.
    position:
      trump: C
      hands: [9H KH 7S 10D AD, 5, 4]
      deck: +13 JC
      attacker: 2
      table: 8S/QS 8H QH
    ask: defend

  - id: throwing-in-all-or-nothing
    skill: beating
    say:
      en: >-
        Beating only some of the cards gains nothing: you would pick them all up anyway, and show your hand as
        well.
      ru: "Побить только часть карт — толку мало: всё равно заберёте всё, да ещё и покажете свои карты."
    position:
      trump: S
      hands: [JD 7H 10H 8C KC, 5, 4]
      deck: +11 QS
      attacker: 2
      table: 6C/9C 6D 9D
    ask: defend

  - id: throwing-in-play-it
    say:
      en: Play a bout your own way. If you lead a seven, there will be plenty to throw in.
      ru: Сыграйте заход по-своему. Если пойти с семёрки, будет что подкинуть.
    position:
      trump: H
      hands: [7S 7D 10C QC KS 9H, 10S JD 8D JC AC 6H]
      deck: +15 KH
    ask: bout
    hint:
      en: Lead a seven. After each cover, compare your hand with the ranks on the table.
      ru: Пойдите с семёрки. После каждого ответа Лисы сверяйте свои карты с достоинствами на столе.
