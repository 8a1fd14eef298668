format: 1
id: beat-several
skill: beating
title:
  en: Can you beat them all?
  ru: Сможете отбиться?
summary:
  en: >-
    When several cards land at once, each needs its own cover: start with the hardest, and take if even one
    has none.
  ru: >-
    Если карт сразу несколько, на каждую нужна своя: начните с самой трудной, а если хоть одну побить нечем —
    берите.

puzzles:
  - id: beat-several-two-sevens
    difficulty: 1
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: H
      hands: [9S JD 6C 8C QC KC, 4]
      deck: +17 10H
      attacker: 1
      table: 7S 7D
    ask: defend

  - id: beat-several-two-nines
    difficulty: 1
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: C
      hands: [JH KH 6S 8S 7D AD, 4]
      deck: +13 QC
      attacker: 1
      table: 9H 9S
    ask: can-beat

  - id: beat-several-two-sixes
    difficulty: 1
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: D
      hands: [8S QS 7H 10H KH AH, 6, 4]
      deck: +13 9D
      attacker: 2
      table: 6S 6C
    ask: defend

  - id: beat-several-two-tens
    difficulty: 2
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: S
      hands: [QH 7S 6D 9D 8C KC, 4]
      deck: +15 JS
      attacker: 1
      table: 10H 10D
    ask: defend

  - id: beat-several-two-eights
    difficulty: 2
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: C
      hands: [6C 7C 6D 7H AS KS, 6, 4]
      deck: +9 AC
      attacker: 2
      table: 8D 8H
    ask: can-beat

  - id: beat-several-two-jacks
    difficulty: 2
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: H
      hands: [8H 7S 10S 9C AD KD, 4]
      deck: +11 6H
      attacker: 1
      table: JS JC
    ask: can-beat

  - id: beat-several-two-queens
    difficulty: 2
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: D
      hands: [KD 6D 9S JS AH 10C, 6, 6, 4]
      deck: +5 8D
      attacker: 3
      table: QS QD
    ask: defend

  - id: beat-several-two-kings
    difficulty: 3
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: C
      hands: [AC QH JH AS AD 10D, 4]
      deck: +5 7C
      attacker: 1
      table: KH KC
    ask: defend

  - id: beat-several-three-sevens
    difficulty: 3
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: S
      hands: [9H JH 8D 6C 6S KD, 3]
      deck: +15 10S
      attacker: 1
      table: 7H 7D 7C
    ask: can-beat

  - id: beat-several-eight-and-jack
    difficulty: 3
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: H
      hands: [10S QS 6D KD AC, 5, 4]
      deck: +11 9H
      attacker: 2
      table: 8C/JC 8S JS
    ask: defend

  - id: beat-several-seven-and-queen
    difficulty: 3
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: S
      hands: [AD 6D 9H KH 10C, 5, 4]
      deck: +7 8S
      attacker: 2
      table: 7C/QC 7D QD
    ask: can-beat

  - id: beat-several-three-nines
    difficulty: 3
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: D
      hands: [10S KS AH 7C 8C JH, 3]
      deck: +11 QD
      attacker: 1
      table: 9S 9H 9C
    ask: defend

  - id: beat-several-three-jacks
    difficulty: 4
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: C
      hands: [QS KS 6C 10C AD 9H, 6, 3]
      deck: +5 8C
      attacker: 2
      table: JS JD JC
    ask: can-beat

  - id: beat-several-three-tens
    difficulty: 4
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: H
      hands: [JS 7H QH 9C 8D AD, 3]
      deck: +7 KH
      attacker: 1
      table: 10S 10C 10H
    ask: defend

  - id: beat-several-six-and-ten
    difficulty: 4
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: D
      hands: [8S KS 7D 9C AH, 5, 5, 4]
      deck: +5 JD
      attacker: 3
      table: 6H/10H 6S 10S 10C
    ask: defend

  - id: beat-several-nine-and-king
    difficulty: 4
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: S
      hands: [10H AH 6S 8C 7D, 4, 4]
      deck: +9 QS
      attacker: 2
      table: 9D/KD 9H KH 9C
    ask: can-beat

  - id: beat-several-four-queens
    difficulty: 5
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: H
      hands: [KS AS 7H KH 10D JC, 2]
      attacker: 1
      table: QS QD QC QH
    ask: can-beat

  - id: beat-several-four-eights
    difficulty: 5
    position:
      rules: {variant: podkidnoy, several_at_once: true}
      trump: S
      hands: [6S 9S 10H QH 7D JC, 2]
      deck: +9 KS
      attacker: 1
      table: 8H 8D 8C 8S
    ask: defend

  - id: beat-several-seven-and-jack
    difficulty: 5
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: C
      hands: [9H 10H QS 8C 6S, 4, 5, 4]
      deck: +3 KC
      attacker: 3
      table: 7D/JD 7H JH 7S JS
    ask: defend

  - id: beat-several-nine-and-queen
    difficulty: 5
    position:
      rules: {variant: podkidnoy, no_waiting: true}
      trump: D
      hands: [10D KD 6D JH AC, 2, 2]
      attacker: 2
      table: 9S/QS 9D QD QH
    ask: defend
