format: 1
id: throw-in
skill: throwing_in
title:
  en: May you throw in?
  ru: Можно ли подкинуть?
summary:
  en: Match any rank on the table, covers included, but stop at six cards or at what the defender held.
  ru: Подкидывают к любой карте на столе, но всего не больше шести и не больше, чем было у того, кто отбивается.

puzzles:
  - id: throw-in-eight-under-jack
    difficulty: 1
    position:
      trump: H
      hands: [8D 10C QS KH 7C, 5]
      deck: +21 9H
      table: 8S/JS
    ask: throw-in

  - id: throw-in-nine-under-queen
    difficulty: 1
    position:
      trump: S
      hands: [7H 10H KD 6C JS, 5]
      deck: +17 AS
      table: 9H/QH
    ask: throw-in

  - id: throw-in-seven-under-ten
    difficulty: 1
    position:
      trump: D
      hands: [8C JC 6S QH 9D, 5]
      deck: +15 KD
      table: 7C/10C
    ask: legal
    about: attack 8C

  - id: throw-in-six-under-king
    difficulty: 1
    position:
      trump: C
      hands: [9S KS 8H JD 10C, 5, 6]
      deck: +13 7C
      table: 6D/KD
    ask: throw-in

  - id: throw-in-ten-under-ace
    difficulty: 2
    position:
      trump: H
      hands: [10S 10D AD JC 7H, 5]
      deck: +13 QH
      table: 10C/AC
    ask: throw-ins

  - id: throw-in-seven-under-nine
    difficulty: 2
    position:
      trump: S
      hands: [9S 6H QH JD KC, 5]
      deck: +11 8S
      table: 7D/9D
    ask: legal
    about: attack 9S

  - id: throw-in-eight-under-queen
    difficulty: 2
    position:
      trump: D
      hands: [9S 9H 7C KC AD, 5, 6]
      deck: +9 9D
      table: 8H/QH
    ask: throw-in

  - id: throw-in-jack-under-trump
    difficulty: 2
    position:
      trump: C
      hands: [6H 8S QS 10D AD KC, 5, 5]
      deck: +11 9C
      attacker: 1
      table: JH/6C
      passed: [1]
    ask: throw-in

  - id: throw-in-king-taken
    difficulty: 2
    position:
      trump: H
      hands: [QS AS 7D JC 10H, 6]
      deck: +9 8H
      table: KS
      taking: true
    ask: throw-in

  - id: throw-in-three-pairs
    difficulty: 3
    position:
      trump: S
      hands: [6H 8D 9S JD QC KH AS, 3]
      deck: +7 10S
      table: 6C/9C 9D/QD QH/7S
    ask: throw-ins

  - id: throw-in-two-pairs-late
    difficulty: 3
    skill: limit
    position:
      trump: D
      hands: [7C KS AH, "", 3]
      defender: 1
      table: 7S/JS 7H/KH
    ask: throw-in

  - id: throw-in-six-pairs
    difficulty: 3
    skill: limit
    position:
      trump: C
      hands: [10H KD AS, 2]
      deck: +6 QC
      table: 6H/7H 7S/10S 6D/9D 9S/JS 10D/6C JH/8C
    ask: legal
    about: attack 10H

  - id: throw-in-queen-taken
    difficulty: 3
    position:
      trump: S
      hands: [8C 9H AD 6S, 5]
      deck: +11 JS
      table: 8D/QD QC
      taking: true
    ask: throw-in

  - id: throw-in-two-pairs-count
    difficulty: 3
    skill: limit
    position:
      trump: H
      hands: [8C 10S KD AC 6H, 3]
      table: 8S/KS 8D/10D
    ask: how-many-more

  - id: throw-in-five-pairs
    difficulty: 4
    skill: limit
    position:
      trump: D
      hands: [QC AH 7D, 3]
      deck: +7 KD
      table: 6S/8S 8C/10C 6H/JH 10S/QS JC/9D
    ask: throw-in

  - id: throw-in-tens-taken
    difficulty: 4
    skill: limit
    position:
      trump: C
      hands: [10H 10D AS, 2, 3]
      table: 7S/10S 7H 10C
      taking: true
    ask: legal
    about: attack 10H

  - id: throw-in-three-pairs-late
    difficulty: 4
    skill: limit
    position:
      trump: H
      hands: [KC 6S 9H, 2, 1]
      attacker: 1
      table: 8D/JD 8C/QC JS/KS
      passed: [1]
    ask: legal
    about: attack KC

  - id: throw-in-nines-taken
    difficulty: 4
    skill: limit
    position:
      trump: S
      hands: [9C QH QC AD, 3, 3]
      table: 9D/QD 9H QS
      taking: true
    ask: how-many-more

  - id: throw-in-five-rule-hearts
    difficulty: 5
    skill: limit
    say:
      en: "House rule: the limit is five until the first discard."
      ru: "Здесь играют так: первый отбой — до пяти карт."
    position:
      rules: {variant: podkidnoy, five_at_first: true}
      trump: H
      hands: [9C AS, 2]
      deck: +9 KH
      table: 6S/9S 6D/10D 9D/QD 10C/QC QS/7H
    ask: throw-in

  - id: throw-in-five-rule-spades
    difficulty: 5
    skill: limit
    say:
      en: "House rule: the limit is five until the first discard."
      ru: "Здесь играют так: первый отбой — до пяти карт."
    position:
      rules: {variant: podkidnoy, five_at_first: true}
      trump: S
      hands: [JD 6H KC 9S, 1, 3]
      deck: rest AS
      table: 7H/8H 7D/10D 8C/JC 10H/QH 7C/QC
    ask: throw-in
