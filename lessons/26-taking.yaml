format: 1
id: taking
skill: taking
title:
  en: Taking on purpose
  ru: Когда выгодно взять
summary:
  en: A high trump can be worth more than a lost turn.
  ru: Старший козырь бывает дороже пропущенного хода.

steps:
  - id: taking-example
    say:
      en: The second card would cost you the king of trumps. Watch what taking brings instead.
      ru: На вторую карту пришлось бы отдать козырного короля. Посмотрите, что будет, если взять.
    position:
      trump: D
      hands: [10S JS JC JD KD AD, 10H JH 8D QD KS AC]
      deck: +9 10D
      attacker: 1
      moves: [attack 10H, beat 10H with JD, attack JH, take, pass]
    seat: 0
    ask: watch
    then:
      en: You lost a turn, but all three trumps are still yours.
      ru: Ход вы пропустили, зато все три козыря остались у вас.

  - id: taking-1
    say:
      en: A trump on the table comes back to you if you take. Count what each choice leaves you.
      ru: Если взять, козырь со стола вернётся к вам. Посчитайте, с чем вы останетесь в каждом случае.
    position:
      trump: S
      hands: [7C KS KD AS AD, 9S JH KC AC]
      deck: KH QC 9C 10S AH JC 8C 9H 7H 6S
      attacker: 1
      table: 10H/JS 10C
    ask: best
    then:
      en: Beating would have spent two trumps on two tens.
      ru: Отбиваясь, вы отдали бы два козыря за две десятки.

  - id: taking-2
    say:
      en: The coach only estimates in these lessons, so it accepts every move that is close to the best.
      ru: В этих уроках тренер только оценивает, поэтому принимает любой ход, близкий к лучшему.
    position:
      trump: C
      hands: [7H 10H 10D QC AC, QD KH AH AD]
      deck: 10C 9H 9S 10S 8C 8H KD JS 9C JC
      attacker: 1
      table: QS/7C QH
    ask: best
    then:
      en: Two queens and your own trump are no burden while the deck lasts.
      ru: Пока есть колода, две дамы и собственный козырь — не обуза.

  - id: taking-small-trump
    say:
      en: Do not make a habit of it. Look at the size of the trump, and at what you would pick up.
      ru: Не превращайте это в привычку. Смотрите, какой нужен козырь и что придётся забрать.
    position:
      trump: S
      hands: [7S JC QS QC KS, 10S KD AH AD]
      deck: JS 7D 10C QD QH 9C 8D KC 9S 8S 6S AS
      attacker: 1
      table: 7C/8C 8H
      shown: QS
    ask: best
    then:
      en: A small trump is a fair price for leaving three small cards behind.
      ru: Мелкий козырь — честная цена за то, чтобы не брать три мелкие карты.

  - id: taking-late
    say:
      en: Now only four cards are left in the deck.
      ru: Теперь в колоде всего четыре карты.
    position:
      trump: S
      hands: [8C 9D 10D JC QD KS, 8S 10C QS QH AH]
      deck: JH AS 8H 6S
      attacker: 1
      table: 6H
      shown: JC KS
    ask: best
    then:
      en: Near the end of the deck there is no time to get rid of what you take. Even the king of trumps should go.
      ru: К концу колоды от взятого уже не избавиться. Тут не жалко и козырного короля.
