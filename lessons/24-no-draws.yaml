format: 1
id: no-draws
skill: customs
title:
  en: No draws
  ru: Без ничьих
summary:
  en: At some tables whoever is out first is safe, even by a moment.
  ru: Кое-где спасается тот, кто вышел первым, пусть и на мгновение.

steps:
  - id: no-draws-last-card
    say:
      en: You led your last card, and Fox beat it with her last. By the rulebook that is a draw, but not here.
      ru: Вы пошли с последней карты, и Лиса побила её своей последней. По книге это ничья, но не здесь.
    position:
      rules: {no_draws: true}
      trump: H
      hands: [0, 0]
      table: 8S/9S
    ask: who-loses

  - id: no-draws-attacker-left
    say:
      en: The custom speaks only when nobody at all has cards.
      ru: Этот обычай действует, только когда карт нет ни у кого.
    position:
      rules: {no_draws: true}
      trump: H
      hands: [7C, 0]
      table: 8S/9S
    ask: who-loses

  - id: no-draws-changes-the-ending
    say:
      en: So it is enough to lay your last card first, even if it is beaten.
      ru: Значит, достаточно первым положить последнюю карту, даже если её побьют.
    position:
      rules: {no_draws: true}
      trump: H
      hands: [7S 9D, 9S 10D]
    ask: win
