format: 1
id: track-cards
skill: track_cards
title:
  en: Keep track of the cards
  ru: Следите за картами
summary:
  en: Remember the trumps that have gone and the cards that were picked up.
  ru: Запоминайте, какие козыри вышли и кто что взял.

steps:
  - id: track-gone-or-taken
    say:
      en: Nobody remembers every card at first. Start with the trumps, and watch where these two go.
      ru: Сразу запомнить все карты не выйдет, начните с козырей. Проследите, куда денутся эти два.
    position:
      trump: H
      hands: [7H 8S 8D 10C QC KS, 6C 9H JC QS AC 9S]
      deck: 10S JD rest KH
      attacker: 1
      moves:
        - attack 6C
        - beat 6C with 7H
        - pass
        - attack 8D
        - beat 8D with 9H
        - attack 8S
        - take
        - pass
    seat: 0
    ask: watch
    then:
      en: The 7♥ is in the discard for good. The 9♥ was played too, but Fox took, so she holds it again.
      ru: 7♥ ушла в отбой навсегда. 9♥ тоже была на столе, но Лиса взяла, и этот козырь снова у неё.

  - id: track-one-bout
    say:
      en: Your turn to count. Spades are trumps; watch one bout.
      ru: Теперь считайте сами. Козыри — пики. Посмотрите один заход.
    position:
      trump: S
      hands: [7D 7C 8S QS KH AD, 6S 10S 9H JH QH 8H]
      deck: 9C JD 10H 6H rest KS
      moves: [attack 7D, beat 7D with 6S, attack 7C, beat 7C with 10S, pass]
    seat: 0
    ask: trumps-left

  - id: track-played-is-not-gone
    say:
      en: Now two bouts, with diamonds as trumps. Only what goes to the discard has gone.
      ru: Теперь два захода, козыри — бубны. Из игры выходит только то, что ушло в отбой.
    position:
      trump: D
      hands: [6C 6H 8D 10D QS AD, 9S 7D JD 10S KS 8S]
      deck: QH JS rest 6D
      attacker: 1
      moves:
        - attack KS
        - beat KS with 8D
        - pass
        - attack 6C
        - beat 6C with 7D
        - attack 6H
        - take
        - pass
    seat: 0
    ask: trumps-left

  - id: track-top-trump
    say:
      en: When a high card goes, the next one down takes its place. Watch the clubs.
      ru: Когда старшая карта выходит, её место занимает следующая. Следите за трефами.
    position:
      trump: C
      hands: [9H KC JC AS 7D 10S, AC 6S 8S JD QD KD]
      deck: 8H 6D rest 7C
      moves: [attack 9H, beat 9H with AC, pass]
    seat: 0
    ask: unbeatable

  - id: track-run-of-trumps
    say:
      en: A card in your own hand cannot be played against you either. Hearts are trumps.
      ru: Карты, которые у вас на руках, против вас тоже не сыграют. Козыри — червы.
    position:
      trump: H
      hands: [8C 8D AH JH 9H AS, QH KH 6S 7S 9S JS]
      deck: 10S 7D 6D 9D rest 6H
      moves: [attack 8C, beat 8C with QH, attack 8D, beat 8D with KH, pass]
    seat: 0
    ask: unbeatable

  - id: track-no-trumps-left
    say:
      en: At the end, counting pays most. With the last trump gone, a plain card can be unbeatable too.
      ru: Полезнее всего считать в конце. Когда козыри вышли, побить бывает нечем даже простую карту.
    position:
      trump: S
      hands: [7C 10D QH KD, JD 9H AH]
    ask: unbeatable

  - id: track-what-she-took
    say:
      en: Remember what a player picks up. Watch this bout; the only card of Fox’s that you will not see is the 8♦.
      ru: Запоминайте, что берёт соперник. Посмотрите заход. Единственная карта Лисы, которой вы не увидите, — 8♦.
    position:
      trump: H
      hands: [7S 7C 9S JC, QS 8D]
      moves: [attack 7S, beat 7S with QS, attack 7C, take, pass]
    ask: tip
    about: track_cards

  - id: track-the-last-trump
    say:
      en: Everyone sees who draws the face-up trump. Watch it go; Fox’s other card is the 10♠.
      ru: Кому достался открытый козырь, видят все. Проследите за ним. Другая карта Лисы — 10♠.
    position:
      trump: D
      hands: [8C JD 7S, 6C 10S]
      deck: 9D
      attacker: 1
      moves: [attack 6C, beat 6C with 8C, pass]
    ask: tip
    about: track_cards
