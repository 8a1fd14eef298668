format: 1
id: who-goes-first
skill: first_move
title:
  en: Who goes first?
  ru: Кто ходит первым?
summary:
  en: >-
    The lowest trump in any hand leads; the face-up card is nobody’s, and with no trumps dealt, you deal
    again.
  ru: >-
    Начинает тот, у кого младший козырь на руках; открытая карта не в счёт, а если козырей нет ни у кого —
    пересдача.

puzzles:
  - id: who-first-queen-of-hearts-for-two
    difficulty: 1
    position:
      trump: H
      hands: [10S JS AS 6H 7D 9D, 6S KS 10H KH 7C 10C]
      deck: rest QH
    ask: who-starts

  - id: who-first-king-of-clubs-for-two
    difficulty: 1
    position:
      trump: C
      hands: [6H 7H JD QD QC AC, 6S 10S 10H 7C 9C 10C]
      deck: rest KC
    ask: who-starts

  - id: who-first-jack-of-diamonds-for-two
    difficulty: 1
    position:
      trump: D
      hands: [JS KS AH KD 6C 7C, 7S 8H KH 8D 9D QD]
      deck: rest JD
    ask: who-starts

  - id: who-first-nine-of-spades-for-two
    difficulty: 2
    position:
      trump: S
      hands: [QH 10D QD KD 10C KC, 10H AH 6D 8D JC AC]
      deck: rest 9S
    ask: who-starts

  - id: who-first-ten-of-hearts-for-three
    difficulty: 2
    position:
      trump: H
      hands: [QS 9H AH 7D KD 6C, AS 8H 6D 9D 10D 7C, 7S KS 7H 8C JC QC]
      deck: rest 10H
    ask: who-starts

  - id: who-first-ace-of-spades-for-three
    difficulty: 2
    position:
      trump: S
      hands: [9S KH 7D 10D AD 8C, 9H 6D 8D JD KD 10C, KS QH AH 9D 7C JC]
      deck: rest AS
    ask: who-starts

  - id: who-first-six-of-clubs-for-three
    difficulty: 2
    position:
      trump: C
      hands: [10S 8H 10H 7D 10D AC, 8S QS AS 9H JH 8C, 6S 7S KH 6D 8D QC]
      deck: rest 6C
    ask: who-starts

  - id: who-first-six-of-diamonds-for-two
    difficulty: 3
    position:
      trump: D
      hands: [7S QD 7C 8C QC KC, QS AS 6H KD 10C AC]
      deck: rest 6D
    ask: who-starts

  - id: who-first-six-of-diamonds-for-four
    difficulty: 3
    position:
      trump: D
      hands: [7S 6H 10H KD 7C AC, 8S AS KH 10D 8C 10C, JS KS 8D 9C JC KC, QS 7H JH QH 7D JD]
      deck: rest 6D
    ask: who-starts

  - id: who-first-seven-of-diamonds-for-three
    difficulty: 3
    position:
      trump: D
      hands: [KS 10H JH QH KH 7C, 6S 7S 9S 7H 9C JC, 10S QS AS 6H 9H 10C]
      deck: rest 7D
    ask: who-starts

  - id: who-first-seven-of-spades-for-four
    difficulty: 3
    position:
      trump: S
      hands: [JS 9D 10D 6C 7C QC, QS KD AD 9C JC KC, 10S KS AS 8D JD 10C, 7H 8H 9H KH AH 8C]
      deck: rest 7S
    ask: who-starts

  - id: who-first-eight-of-hearts-for-three
    difficulty: 4
    position:
      trump: H
      hands: [JS QS QD KD 6C QC, 6S 8S KH 9C 10C JC, 10S AH 9D 10D 7C KC]
      deck: rest 8H
    ask: who-starts

  - id: who-first-nine-of-clubs-for-four
    difficulty: 4
    position:
      trump: C
      hands: [10S JS 6H QH 9D JC, 6S 9S JH KH QD KD, 7S QS KS AH 7D AD, 8S 7H 10H 6D KC AC]
      deck: rest 9C
    ask: who-starts

  - id: who-first-six-of-clubs-for-two
    difficulty: 4
    position:
      trump: C
      hands: [6S 9S 10H AH 7D KD, 10S 8H KH 10D QD AD]
      deck: rest 6C
    ask: who-starts

  - id: who-first-six-of-spades-for-five
    difficulty: 5
    position:
      trump: S
      hands: [8H JH 9D KD 8C 9C, 9H QH 10D 7C JC QC, JS QS AS 6D QD AD, 9S 7H KH AH 7D KC, 8S 10S 10H JD 10C AC]
      deck: rest 6S
    ask: who-starts

  - id: who-first-seven-of-hearts-for-four
    difficulty: 5
    position:
      trump: H
      hands: [JS KS 6D AD QC KC, 9D 10D QD 9C 10C AC, 6S AS AH 7D KD JC, 8S 10S QS 8D JD 8C]
      deck: rest 7H
    ask: who-starts
