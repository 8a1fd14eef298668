format: 1
id: save-trumps
skill: save_trumps
title:
  en: Save your trumps
  ru: Берегите козыри
summary:
  en: Spend a trump when you must, and not before.
  ru: Тратьте козырь, когда без него не обойтись, и не раньше.

steps:
  - id: save-trumps-for-need
    say:
      en: You could beat Fox’s lead with your only trump, the 8♥. Watch why you keep it.
      ru: Карту Лисы можно побить вашим единственным козырем, 8♥. Посмотрите, зачем его беречь.
    position:
      trump: H
      hands: [10S 8H 6C 9C JC QS, 7S 7D +4]
      deck: rest JH
      attacker: 1
      moves: [attack 7S, beat 7S with 10S, attack 7D, beat 7D with 8H, pass]
    seat: 0
    ask: watch
    then:
      en: You had no diamonds. Without the trump you would have had to take.
      ru: Бубен у вас не было. Без козыря пришлось бы брать.

  - id: save-trumps-plain-cover
    say:
      en: If a plain card will do, leave your trumps alone.
      ru: Если хватает простой карты, козыри не трогайте.
    position:
      trump: H
      hands: [JS 6H 9H 7D 10C QC, 5]
      deck: rest KH
      attacker: 1
      table: 8S
    ask: tip
    about: save_trumps
    then:
      en: In our test games, a player who trumped without need won only about one in four.
      ru: В пробных партиях тот, кто крыл козырями без нужды, выигрывал примерно одну из четырёх.

  - id: save-trumps-even-a-small-one
    say:
      en: A plain queen beats only the lower cards of its suit. The smallest trump beats three whole suits.
      ru: Некозырная дама бьёт только младшие карты своей масти, а самый мелкий козырь — три масти целиком.
    position:
      trump: C
      hands: [QD 7C KS 9H 8S 7H, 5]
      deck: rest 8C
      attacker: 1
      table: 10D
    ask: tip
    about: save_trumps

  - id: save-trumps-by-transfer
    say:
      en: In perevodnoy there is one more way to keep a trump.
      ru: В переводном есть ещё один способ сберечь козырь.
    position:
      rules: perevodnoy
      trump: S
      hands: [8D 10S QS 6H JH KD, 5]
      deck: rest 7S
      attacker: 1
      table: 8C
    ask: tip
    about: save_trumps

  - id: save-trumps-no-early-throw
    say:
      en: The tip holds in attack too. Early in the game, not every card that fits is worth throwing in.
      ru: Совет годится и в атаке. В начале партии подкидывать стоит не всё, что подходит.
    position:
      trump: D
      hands: [9D 7C QH KS AC, 5]
      deck: rest JD
      table: 7S/9S
    ask: tip
    about: save_trumps

  - id: save-trumps-is-not-taking
    say:
      en: Saving trumps does not mean taking every time. A small trump is there to be spent.
      ru: Беречь козыри — не значит всякий раз брать. Мелкий козырь для того и нужен, чтобы отбиться.
    position:
      trump: S
      hands: [7S JS AS 7H 7D JH, 5]
      deck: rest 8S
      attacker: 1
      table: 6C
    ask: cheapest

  - id: save-trumps-count-the-cost
    say:
      en: Fox has thrown in a third card. Weigh what beating it costs against what you would pick up.
      ru: Лиса подкинула третью карту. Что дороже — побить её или забрать всё со стола?
    position:
      trump: H
      hands: [7H QD KS AS, 3]
      deck: +7 10H
      attacker: 1
      table: 6S/8S 6D/9D 6C
    ask: best

  - id: save-trumps-spend-at-the-end
    say:
      en: Once the deck is empty, the cheapest cover is not always the right one. See what Fox has left.
      ru: Когда колода кончилась, самая дешёвая защита не всегда верна. Посмотрите, что осталось у Лисы.
    position:
      trump: H
      hands: [9S 6H, 9D]
      attacker: 1
      table: 7S
    ask: win
    then:
      en: Covering with the 9♠ would have let her throw in her last card.
      ru: Если бы вы побили картой 9♠, она подкинула бы свою последнюю карту.

  - id: save-trumps-reward
    say:
      en: This is what you saved them for. You have two trumps left, and Fox has none.
      ru: "Вот ради чего их берегли: у вас остались два козыря, а у Лисы — ни одного."
    position:
      trump: C
      hands: [6D 8C JC, AD AS KH]
      attacker: 1
      table: QS
    ask: win
