format: 1
id: drawing
skill: drawing
title:
  en: Drawing cards
  ru: Добор
summary:
  en: After each bout, hands are filled back up to six.
  ru: После каждого захода карты добирают до шести.

steps:
  - id: drawing-example
    say:
      en: When a bout ends, everyone with fewer than six cards draws from the deck. Watch who goes first.
      ru: Когда заход окончен, все, у кого меньше шести карт, добирают из колоды. Следите, кто первый.
    position:
      trump: S
      hands: [7H 7C 9D QD KH 10S, 10H JC 6D 8D AC QS]
      deck: +17 8S
      moves: [attack 7H, beat 7H with 10H, attack 7C, beat 7C with JC, pass]
    seat: 0
    ask: watch

  - id: drawing-up-to-six
    essential: true
    say:
      en: After every bout, players draw from the deck until they hold six cards again.
      ru: После каждого захода игроки добирают из колоды, чтобы на руках снова было шесть карт.
    position:
      trump: H
      hands: [7S QD AC 10H, 4]
      deck: +17 6H
      table: 8C/JC 8D/KD
    ask: how-many-drawn

  - id: drawing-big-hand
    say:
      en: You took earlier, so your hand is a big one. You never have to give up the extra cards.
      ru: Раньше вам пришлось взять, и карт у вас много. Сбрасывать лишние не нужно.
    position:
      trump: D
      hands: [6S 9S QS 8H KH 7C JD, 5]
      deck: +13 10D
      table: 6C/10C
    ask: how-many-drawn

  - id: drawing-attacker-first
    essential: true
    say:
      en: >-
        The attacker draws first, all the way up to six. Then the defender does, and then the others,
        clockwise.
      ru: >-
        Первым добирает тот, кто ходил, сразу до шести. За ним — тот, кто отбивался, потом остальные по
        часовой стрелке.
    position:
      trump: C
      hands: [8S JH AD 10C KS, 5, 4]
      deck: +13 7C
      attacker: 1
      table: 9H/QH 9D/KD
    seat: 0
    ask: who-draws-first
    then:
      en: At real tables the defender often draws last.
      ru: Но часто отбивавшийся добирает последним.

  - id: drawing-attacker-full
    say:
      en: A player who still has six cards is passed over.
      ru: Того, у кого и так есть шесть карт, пропускают.
    position:
      trump: S
      hands: [7H JD QC KC 9S, 6, 7]
      deck: +11 AS
      attacker: 2
      table: 8D/10D
    seat: 0
    ask: who-draws-first

  - id: drawing-face-up-last
    say:
      en: >-
        The face-up trump is the last card of the deck, and it is drawn like any other. The number on the deck
        includes it.
      ru: >-
        Открытый козырь — последняя карта колоды, его добирают как любую другую. В число карт колоды он
        входит.
    position:
      trump: H
      hands: [9S QC KD 8H, 4]
      deck: 6C 10D JS AH
      table: 7S/10S 7D/QD
    ask: who-gets-trump

  - id: drawing-after-taking
    say:
      en: You are taking these three cards. Drawing comes after that.
      ru: Вы берёте эти три карты. Добирают уже после этого.
    position:
      trump: C
      hands: [6H 8H 7D JD QS, 4]
      deck: +11 9C
      attacker: 1
      table: 10S/KS KD
      taking: true
    seat: 0
    ask: how-many-drawn

  - id: drawing-deck-runs-short
    say:
      en: Near the end there may not be enough for everyone. That is when the order matters.
      ru: Под конец карт может на всех не хватить. Тут-то очередь и важна.
    position:
      trump: D
      hands: [7S KH 9D, 3]
      deck: 8H JS AC QD
      attacker: 1
      table: 6H/10H 6C/JC 10S/QS
    seat: 0
    ask: how-many-drawn

  - id: drawing-defender-last
    say:
      en: "This table has the popular rule: the attacker draws, then the others, and the defender last."
      ru: >-
        За этим столом играют по распространённому правилу: сначала добирает тот, кто ходил, потом остальные,
        а отбивавшийся — последним.
    position:
      rules: {variant: podkidnoy, defender_draws_last: true}
      trump: S
      hands: [7D QH KC 10S AD, 5, 4]
      deck: 8H KS
      attacker: 1
      table: 9C/JC 9D/QD
    seat: 0
    ask: who-gets-trump

  - id: drawing-empty-deck
    say:
      en: The deck has run out. The discard is never shuffled back in.
      ru: Колода кончилась. Карты из отбоя в неё не возвращают.
    position:
      trump: C
      hands: [8S KH JC, 3]
      table: 7D/AD
    ask: how-many-drawn
    then:
      en: From here on hands are not refilled, and the race to get out begins.
      ru: "Больше никто не добирает: теперь главное — успеть избавиться от карт."
