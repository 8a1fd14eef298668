format: 1
id: trump
skill: trump
title:
  en: The trump
  ru: Козырь
summary:
  en: In every game, one suit beats the other three.
  ru: В каждой партии одна масть бьёт три остальные.

steps:
  - id: trump-face-up
    essential: true
    say:
      en: >-
        The cards left after the deal are the deck. Its bottom card lies face up, and that card’s suit is
        trumps: the strongest suit of this game.
      ru: >-
        Карты, оставшиеся после сдачи, — это колода. Её нижняя карта открыта и показывает козырь, самую
        сильную масть в этой партии.
    position:
      trump: D
      hands: [7S JS 9H 8C KC 6D, 6]
      deck: rest 10D
    ask: trump-suit

  - id: trump-in-your-hand
    say:
      en: Every card of that suit is a trump. All the other cards are called plain.
      ru: Все карты этой масти — козыри. Остальные называют некозырными, или простыми.
    position:
      trump: S
      hands: [6S QS 9H AH 10D 8C, 6]
      deck: rest 9S
    ask: trumps

  - id: trump-beats-any-plain
    essential: true
    say:
      en: Any trump beats any card of the other, “plain” suits. Here clubs ♣ are trumps.
      ru: Любой козырь бьёт любую карту другой масти. Здесь козыри — трефы ♣.
    cards: AS KH 6C AD
    trump: C
    ask: strongest
    then:
      en: Even the lowest trump is stronger than an ace of another suit.
      ru: Даже самый мелкий козырь сильнее некозырного туза.

  - id: trump-among-trumps
    say:
      en: Among themselves, trumps rank in the usual order.
      ru: Среди козырей старшинство обычное.
    cards: AS 7H JH 10H KC
    trump: H
    ask: strongest

  - id: trump-in-order
    say:
      en: Plain cards first, then the trumps. Look at which suit is trumps this time.
      ru: Сначала простые карты, потом козыри. Проверьте, какая масть козырная на этот раз.
    cards: 8C KC AC 6D QD
    trump: D
    ask: order

  - id: trump-new-deal
    say:
      en: Each deal turns up a new card, so trumps change from game to game. Your own cards make no difference.
      ru: >-
        При каждой сдаче открывают новую карту, так что козырь меняется от партии к партии. От ваших карт он
        не зависит.
    position:
      trump: C
      hands: [7H 10H QH AH 9D KS, 6, 6]
      deck: rest 7C
    ask: trump-suit

  - id: trump-same-colour
    say:
      en: >-
        Only the suit counts: not the colour, and not the rank of the face-up card. A hand may have no trumps
        at all.
      ru: >-
        Важна только масть, а не цвет и не достоинство открытой карты. Бывает, что козырей на руках нет
        совсем.
    position:
      trump: H
      hands: [6D 9D AD 9S JC KS, 6]
      deck: rest 9H
    ask: trumps

  - id: trump-to-the-end
    say:
      en: >-
        Late in the game the deck is gone, face-up card and all. Trumps stay the same to the end, and a sign
        on the table reminds you.
      ru: >-
        К концу партии колоду разбирают вместе с открытой картой. Но козырь остаётся прежним, и о нём
        напоминает значок на столе.
    position:
      trump: C
      hands: [8C AC 10S KS JD, 5]
    ask: trumps
