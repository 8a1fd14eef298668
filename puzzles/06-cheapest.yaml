format: 1
id: cheapest
skill: save_trumps
title:
  en: What is the cheapest defence?
  ru: Как отбиться дешевле?
summary:
  en: Spend as few trumps as you can, and then the lowest cards that do the job.
  ru: Потратьте как можно меньше козырей, а из подходящих карт выберите самые младшие.

puzzles:
  - id: cheapest-seven-of-spades
    difficulty: 1
    position:
      trump: H
      hands: [9S QS AS 8D JC KC, 5]
      deck: +19 10H
      attacker: 1
      table: 7S
    ask: cheapest

  - id: cheapest-nine-of-diamonds
    difficulty: 1
    position:
      trump: C
      hands: [6D JD KD 7S QH AH, 5]
      deck: +15 8C
      attacker: 1
      table: 9D
    ask: cheapest

  - id: cheapest-eight-of-hearts
    difficulty: 1
    position:
      trump: S
      hands: [10H 7S KS 6D JD 9C, 6, 5]
      deck: +13 QS
      attacker: 2
      table: 8H
    ask: cheapest

  - id: cheapest-queen-of-clubs
    difficulty: 2
    position:
      trump: D
      hands: [8C JC 7D 10D AD KH, 5]
      deck: +13 9D
      attacker: 1
      table: QC
    ask: cheapest

  - id: cheapest-ten-of-spades
    difficulty: 2
    position:
      trump: H
      hands: [KS 6H 8S JD QC 9C, 5]
      deck: +11 AH
      attacker: 1
      table: 10S
    ask: cheapest

  - id: cheapest-nine-of-clubs
    difficulty: 2
    position:
      trump: C
      hands: [7C JC KC 10H AS QD, 6, 6, 5]
      deck: +5 6C
      attacker: 3
      table: 9C
    ask: cheapest

  - id: cheapest-two-sixes
    difficulty: 2
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: D
      hands: [8S KS 10H QH 7D JC, 4]
      deck: +17 JD
      attacker: 1
      table: 6S 6H
    ask: cheapest

  - id: cheapest-king-of-hearts
    difficulty: 3
    position:
      trump: S
      hands: [AH 6S 9S QH 10D 8C 7C, 5]
      deck: +8 JS
      attacker: 1
      table: KH
    ask: cheapest

  - id: cheapest-two-tens
    difficulty: 3
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: H
      hands: [QD 7H JH 9C 8S AS, 6, 4]
      deck: +9 6H
      attacker: 2
      table: 10D 10C
    ask: cheapest

  - id: cheapest-two-eights
    difficulty: 3
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: S
      hands: [6S 9S QS 7D KH 10C, 4]
      deck: +11 AS
      attacker: 1
      table: 8D 8S
    ask: cheapest

  - id: cheapest-seven-and-ten
    difficulty: 3
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: C
      hands: [9D JD AD 6C KH, 5, 4]
      deck: +11 QC
      attacker: 2
      table: 7S/10S 7D 10D
    ask: cheapest

  - id: cheapest-three-nines
    difficulty: 4
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: D
      hands: [10S AS KH 6D QD 8C, 3]
      deck: +13 7D
      attacker: 1
      table: 9S 9H 9C
    ask: cheapest

  - id: cheapest-six-and-queen
    difficulty: 4
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: H
      hands: [8C KC 7H 10H AS, 5, 4]
      deck: +9 JH
      attacker: 2
      table: 6D/QD 6C QC
    ask: cheapest

  - id: cheapest-eight-and-king
    difficulty: 4
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: S
      hands: [JH AH 7S 10S QC, 5, 5, 5]
      deck: +3 9S
      attacker: 3
      table: 8D/KD 8H KC
    ask: cheapest

  - id: cheapest-three-jacks
    difficulty: 4
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: C
      hands: [AH 6C 8C QC AC 10S, 3]
      deck: +5 9C
      attacker: 1
      table: JH JS JC
    ask: cheapest

  - id: cheapest-nine-and-queen
    difficulty: 5
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: D
      hands: [JS KS 6D 10D KH 8H, 4, 4]
      deck: +6 AD
      attacker: 2
      table: 9C/QC 9S QS QH
    ask: cheapest

  - id: cheapest-four-sevens
    difficulty: 5
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: H
      hands: [6H 8H KH 10S QS AD 6C 9D, 2]
      deck: +7 QH
      attacker: 1
      table: 7S 7D 7C 7H
    ask: cheapest

  - id: cheapest-ten-and-king
    difficulty: 5
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: S
      hands: [JC AC 7S JS AS QD 9H, 2, 3]
      attacker: 2
      table: 10H/KH 10C KC 10S KD
    ask: cheapest
