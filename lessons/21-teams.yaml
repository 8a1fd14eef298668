format: 1
id: teams
skill: teams
title:
  en: Playing in pairs
  ru: Пара на пару
summary:
  en: Partners sit opposite each other, and win or lose together.
  ru: Напарники сидят друг напротив друга, а выигрывают и проигрывают вместе.

steps:
  - id: teams-partners
    say:
      en: Partners sit opposite each other, so yours is Bear. He has led, and you can help him.
      ru: Напарники сидят друг напротив друга, так что ваш — Медведь. Он пошёл, и вы можете ему помочь.
    position:
      rules: {teams: true}
      trump: H
      hands: [7D 10S JC QD AS 8H, 6, 5, 5]
      deck: +7 9H
      attacker: 2
      table: 7C/9C
      passed: [2]
    ask: throw-in

  - id: teams-not-at-a-partner
    say:
      en: Now Bear is the one who defends, and you happen to hold a card that matches.
      ru: Теперь отбивается сам Медведь, и у вас как раз есть подходящая карта.
    position:
      rules: {teams: true, no_waiting: true}
      trump: H
      hands: [7D 10S JC QD AS 8H, 5, 5, 6]
      deck: +7 9H
      attacker: 1
      table: 7C/9C
    ask: legal
    about: attack 7D by 0

  - id: teams-skip-a-partner
    say:
      en: Fox is out, and the next seat after hers is your partner’s.
      ru: Лиса вышла, а следом за ней сидит ваш напарник.
    position:
      rules: {teams: true}
      trump: S
      hands: [8D 10C KH, 0, 2, 3]
    ask: who-defends

  - id: teams-lead-for-a-partner
    say:
      en: A team does not lose its lead because one of its players is out. Fox has beaten your card with her last.
      ru: Команда не теряет ход оттого, что её игрок вышел. Лиса побила вашу карту своей последней.
    position:
      rules: {teams: true}
      trump: H
      hands: [7C JD, 0, 2, 2]
      table: 8S/9S
    ask: who-leads-next

  - id: teams-lose-together
    say:
      en: Going out does not make you safe. The game ends only when one whole team is out.
      ru: Выйти — ещё не значит спастись. Партия кончается, только когда вышла вся команда.
    position:
      rules: {teams: true}
      trump: H
      hands: [0, 0, 0, 2]
      table: 8S/9S
    ask: who-loses

  - id: teams-play-a-bout
    say:
      en: Try a bout. You may not see Bear’s cards, but he throws in for you.
      ru: Сыграйте заход. Карт Медведя вы не видите, но подкидывает он за вас.
    position:
      rules: {teams: true}
      trump: C
      hands: [6D 9S 9H QD KS 7C, 7D 10S JH QH AD 8C, 6H 7S 9D 10H KD JC, 6]
      deck: rest 9C
    ask: bout
