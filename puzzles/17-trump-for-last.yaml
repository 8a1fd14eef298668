format: 1
id: trump-for-last
title: {en: Keep the trump for last, ru: Козырь напоследок}
summary: {en: 'Do not play a trump just because you can. Kept to the end, it is the card that takes you out.', ru: 'Не
    отдавайте козырь только потому, что это возможно. Сберегите его, и именно им вы закончите партию.'}
skill: endgame
puzzles:
- id: end-d13fc0bd
  position:
    trump: H
    hands: [8C 9H, 7C 9S]
    attacker: 1
    table: 8D
  ask: win
- id: end-1f64406d
  position:
    trump: H
    hands: [9S JS JH, 7C JC]
    attacker: 1
    table: 9H
  ask: win
- id: end-c4e1b043
  position:
    trump: D
    hands: [9C QD, 8C QS]
    attacker: 1
    table: 7H
  ask: win
- id: end-8499fd47
  position:
    trump: C
    hands: [9C KH, 9S 10S]
    attacker: 1
    table: 8C
  ask: win
- id: end-ae26a356
  position:
    trump: C
    hands: [6S AC, 6D AH]
    attacker: 1
    table: KD
  ask: win
- id: end-7e6c9004
  position:
    trump: H
    hands: [8S 8H 10C, 8D 9C]
    attacker: 1
    table: 6H
  ask: win
- id: end-50330cf9
  position:
    trump: S
    hands: [6S 9D 10C, 10H KC]
    table: 6C
    taking: true
  ask: win
- id: end-37a01ea6
  position:
    trump: S
    hands: [9D 10D AS, 7H 9C AH]
    table: AC
    taking: true
  ask: win
- id: end-03b689dc
  position:
    trump: H
    hands: [6S 8D 9H JD, 6D 9C]
    attacker: 1
    table: 8H
  ask: win
- id: end-0626783f
  position:
    trump: D
    hands: [QH QD KH, 9S QC]
    attacker: 1
    table: KS
  ask: win
  difficulty: 2
- id: end-cfc5cf7f
  position:
    trump: S
    hands: [JH JC KS, 9C KC]
    attacker: 1
    table: 8S
  ask: win
  difficulty: 2
- id: end-59f12f4c
  position:
    trump: D
    hands: [8C JS KD, 6S 6C KS]
    attacker: 1
    table: 9D
  ask: win
  difficulty: 2
- id: end-2477d1c5
  position:
    trump: H
    hands: [9C QH AC, 6C 9S QD AH]
    attacker: 1
    table: KS
  ask: win
  difficulty: 2
- id: end-4114c1c0
  position:
    trump: C
    hands: [7C 9H 9D QH QD, 7H QS KH]
    attacker: 1
    table: KS
  ask: win
  difficulty: 2
- id: end-e7c1f1a7
  position:
    rules: perevodnoy
    trump: H
    hands: [9S 10S KH, 6C 10H 10C KS KD]
    table: KC
    taking: true
  ask: win
  difficulty: 2
- id: end-6e2e8899
  position:
    trump: C
    hands: [6D 8D AC, 8S AS]
    attacker: 1
    table: QH/9C QS
  ask: win
  difficulty: 2
- id: end-162cdcef
  position:
    trump: C
    hands: [6H 7S 10H JC, 10D JS]
    attacker: 1
    table: 8C
  ask: win
  difficulty: 2
- id: end-d358bb44
  position:
    trump: S
    hands: [8C 9S 9C JC AS, 9H JD]
    table: AD
    taking: true
  ask: win
  difficulty: 2
- id: end-b0e46dd9
  position:
    trump: H
    hands: [7C 8C JH KD, 7S 8S 10D JC]
    table: JS
    taking: true
  ask: win
  difficulty: 3
- id: end-1e7cb4e6
  position:
    trump: C
    hands: [8D KS KC AC, 8C QS QD AS]
    table: AD
    taking: true
  ask: win
  difficulty: 3
- id: end-5e95f085
  position:
    trump: C
    hands: [7S 8D 9H AC, 6S 6D 7H 8H AD]
    table: AS
    taking: true
  ask: win
  difficulty: 3
- id: end-f8e31f4b
  position:
    trump: D
    hands: [9S 9C JS JH KD, 8S 8D JC KH]
    table: KC
    taking: true
  ask: win
  difficulty: 3
- id: end-f4b76833
  position:
    trump: H
    hands: [9D 10H KC, 6S 8D 10D]
    attacker: 1
    table: 8H
  ask: win
  difficulty: 3
- id: end-9166322b
  position:
    trump: D
    hands: [6D 7C 10S QD, 7D 8H 9H 9D]
    table: QS
    taking: true
  ask: win
  difficulty: 3
- id: end-24c3950a
  position:
    trump: C
    hands: [6S 6H 8D JD QC, 8S 8H JC QD]
    table: QH
    taking: true
  ask: win
  difficulty: 3
- id: end-1a5ce269
  position:
    trump: C
    hands: [7C 9S 9D QD, 6D JS JD QH KD]
    attacker: 1
    table: JH
  ask: win
  difficulty: 3
- id: end-67aecde2
  position:
    trump: D
    hands: [10C JH JD JC, 8D 8C AC]
    attacker: 1
    table: 9D
  ask: win
  difficulty: 4
- id: end-c7ae192f
  position:
    trump: S
    hands: [7D 7C 9C 10S, 8C 9D 10D]
    attacker: 1
    table: 8S
  ask: win
  difficulty: 4
- id: end-99d2bbdb
  position:
    trump: H
    hands: [6D 7H 10D AS, 7S 7C 10C AC]
    table: 7D
    taking: true
  ask: win
  difficulty: 4
- id: end-159e3e1d
  position:
    trump: H
    hands: [6H 6C 10C QS KH, 6D 10S 10D QD QC]
    table: KD
    taking: true
  ask: win
  difficulty: 4
- id: end-d6c0b5a6
  position:
    trump: C
    hands: [7C JH QS QC, 7D 9C QH]
    attacker: 1
    table: JC
  ask: win
  difficulty: 4
- id: end-70bae4da
  position:
    trump: D
    hands: [6C 10D JH JC KH, 7H 9D 10C]
    attacker: 1
    table: 6S
  ask: win
  difficulty: 4
- id: end-30dac14c
  position:
    trump: S
    hands: [6C 8S JS AH, 8H 8C 9C 10S 10D]
    attacker: 1
    table: 6S
  ask: win
  difficulty: 5
- id: end-3f3d7710
  position:
    trump: S
    hands: [7D 9H AS, 6S 6D 8H QD QC]
    table: AD/QS
  ask: win
  difficulty: 5
- id: end-911512ec
  position:
    rules: perevodnoy
    trump: S
    hands: [6S 6C 10D 10C KD, 8D 10H AC]
    attacker: 1
    table: AD
  ask: win
  difficulty: 5
- id: end-3fc6d0df
  position:
    trump: D
    hands: [7H 9D 9C 10S JH AH, 9H 10H JD]
    attacker: 1
    table: JC
  ask: win
  difficulty: 5
