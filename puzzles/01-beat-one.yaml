format: 1
id: beat-one
skill: beating
title:
  en: Can you beat this?
  ru: Сможете побить?
summary:
  en: A higher card of the same suit will do, and so will any trump, unless the attack is a higher trump.
  ru: Подойдёт старшая карта той же масти или любой козырь, а на козырь нужен козырь постарше.

puzzles:
  - id: beat-one-eight-of-spades
    difficulty: 1
    position:
      trump: H
      hands: [6S JS 9D KD 7C 10C, 5]
      deck: +17 9H
      attacker: 1
      table: 8S
    ask: defend

  - id: beat-one-ten-of-diamonds
    difficulty: 1
    position:
      trump: C
      hands: [7D QD 8S AS 6H JH, 5]
      deck: +13 KC
      attacker: 1
      table: 10D
    ask: defend

  - id: beat-one-king-of-clubs
    difficulty: 1
    position:
      trump: D
      hands: [6C 9C 7S 10S 8H JH, 5]
      deck: +19 QD
      attacker: 1
      table: KC
    ask: defend

  - id: beat-one-nine-of-hearts
    difficulty: 1
    position:
      trump: S
      hands: [6H 10H KH 8D QD 7C, 5]
      deck: +15 JS
      attacker: 1
      table: 9H
    ask: covers

  - id: beat-one-queen-of-hearts
    difficulty: 1
    position:
      trump: C
      hands: [7H 10H 6S 9S 8D JD, 6, 5]
      deck: +11 8C
      attacker: 2
      table: QH
    ask: can-beat

  - id: beat-one-jack-of-clubs
    difficulty: 2
    position:
      trump: H
      hands: [8C 10C AS KD QS 7D, 5]
      deck: +11 10H
      attacker: 1
      table: JC
    ask: defend

  - id: beat-one-king-of-spades
    difficulty: 2
    position:
      trump: D
      hands: [9S QS 6D 8H JH 10C, 6, 5]
      deck: +9 AD
      attacker: 2
      table: KS
    ask: can-beat

  - id: beat-one-ace-of-diamonds
    difficulty: 2
    position:
      trump: S
      hands: [10D KD 7S 9H QH JC, 5]
      deck: +9 QS
      attacker: 1
      table: AD
    ask: defend

  - id: beat-one-seven-of-clubs
    difficulty: 2
    position:
      trump: H
      hands: [6C 9C 6H 8S AS 7D, 6, 6, 5]
      deck: +7 KH
      attacker: 3
      table: 7C
    ask: covers

  - id: beat-one-ten-of-hearts
    difficulty: 2
    position:
      trump: S
      hands: [6H 9H JD AD QC KC, 5]
      deck: +13 7S
      attacker: 1
      table: 10H
    ask: can-beat

  - id: beat-one-six-of-diamonds
    difficulty: 3
    position:
      trump: D
      hands: [AS KS AH QH AC 10C, 5]
      deck: +5 9D
      attacker: 1
      table: 6D
    ask: defend

  - id: beat-one-jack-of-spades
    difficulty: 3
    position:
      trump: S
      hands: [7S 10S QS AH KD 9C, 6, 5]
      deck: +5 6S
      attacker: 2
      table: JS
    ask: defend

  - id: beat-one-nine-of-clubs
    difficulty: 3
    position:
      trump: C
      hands: [6C 8C KS AS JH AD, 5]
      deck: +3 QC
      attacker: 1
      table: 9C
    ask: can-beat

  - id: beat-one-jack-of-hearts
    difficulty: 3
    position:
      trump: H
      hands: [7H 10H KH AD QD AS, 5]
      deck: +7 8H
      attacker: 1
      table: JH
    ask: covers

  - id: beat-one-queen-of-diamonds
    difficulty: 3
    position:
      trump: C
      hands: [7D 9D JD 6S KS 8H AH 10H 6C 9S, 6, 6, 5]
      deck: +3 10C
      attacker: 3
      table: QD
    ask: can-beat

  - id: beat-one-ace-of-hearts
    difficulty: 4
    position:
      trump: H
      hands: [KH QH AS AC, 3]
      attacker: 1
      table: AH
    ask: defend

  - id: beat-one-six-of-spades
    difficulty: 4
    position:
      trump: D
      hands: [6H 6C 9H QC AC KH, 6, 5]
      deck: +7 JD
      attacker: 2
      table: 6S
    ask: covers

  - id: beat-one-ten-of-spades
    difficulty: 4
    position:
      trump: C
      hands: [7S 9S JS AS 6C KC 10H QH AD, 5]
      deck: +6 9C
      attacker: 1
      table: 10S
    ask: covers

  - id: beat-one-queen-of-clubs
    difficulty: 5
    position:
      trump: C
      hands: [6C 9C JC AS KS AH KD 10D 7S 7H 10H, 4, 2]
      attacker: 2
      table: QC
    ask: defend

  - id: beat-one-queen-of-spades
    difficulty: 5
    position:
      trump: H
      hands: [JS KS 6H QH AD KC AC 8S, 3, 4]
      attacker: 2
      table: 9D/QD QS
    ask: covers
