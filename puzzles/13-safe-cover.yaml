format: 1
id: safe-cover
title: {en: The safe cover, ru: Кройте с оглядкой}
summary: {en: Every cover puts a rank on the table. Choose one that gives your opponent nothing new to throw in.,
  ru: 'К карте, которой вы кроете, тоже подкидывают. Выберите ту, что не даст сопернику подкинуть ничего нового.'}
skill: endgame
puzzles:
- id: end-6c4d8baf
  position:
    trump: H
    hands: [8H JC, JH KD]
    attacker: 1
    table: 8C
  ask: win
- id: end-aef6aac9
  position:
    trump: C
    hands: [8S 10C JH AS, JD]
    attacker: 1
    table: 8H
  ask: win
- id: end-27c76e6d
  position:
    trump: H
    hands: [JH JC QD AC, AS]
    attacker: 1
    table: KC
  ask: win
- id: end-c43dd225
  position:
    trump: C
    hands: [6D 6C KS KC, 6H]
    attacker: 1
    table: 8H
  ask: win
- id: end-fee97c2b
  position:
    trump: C
    hands: [6S 9H 10S QD QC KD, 9D]
    attacker: 1
    table: 8H
  ask: win
- id: end-02bc1ca0
  position:
    trump: D
    hands: [8S JC AC, 8H 9C JS]
    attacker: 1
    table: 10C
  ask: win
- id: end-64c4c99e
  position:
    trump: H
    hands: [9S 10S, 8C 9C JC]
    attacker: 1
    table: 6S
  ask: win
- id: end-bfa6e161
  position:
    trump: C
    hands: [6H QD KC AC, KD]
    attacker: 1
    table: AD
  ask: win
- id: end-31794fb6
  position:
    trump: C
    hands: [8D 8C KD AH AD, KS KH]
    attacker: 1
    table: JD
  ask: win
- id: end-302e702f
  position:
    trump: D
    hands: [8S 8H 8D 8C JC KH, KC]
    attacker: 1
    table: JH
  ask: win
  difficulty: 2
- id: end-beaef95d
  position:
    trump: S
    hands: [7S 9C KS AD, 8D 8C AS]
    attacker: 1
    table: 7D
  ask: win
  difficulty: 2
- id: end-6ec8afd0
  position:
    rules: perevodnoy
    trump: S
    hands: [7S 9S 9C 10H JS JC, 7D]
    attacker: 1
    table: QD
  ask: win
  difficulty: 2
- id: end-c8e3ae4c
  position:
    trump: D
    hands: [6S QD AD, 6D QC]
    attacker: 1
    table: AS
  ask: win
  difficulty: 2
- id: end-87dc3041
  position:
    trump: S
    hands: [6S 6D 8S JS, 6H 8C]
    attacker: 1
    table: 8D
  ask: win
  difficulty: 2
- id: end-d2f887f9
  position:
    trump: H
    hands: [6D 7H 7D QS QC, QD]
    attacker: 1
    table: 6S
  ask: win
  difficulty: 2
- id: end-9034eb61
  position:
    trump: S
    hands: [7D 8C JC KS, 7S 8H]
    attacker: 1
    table: 7C
  ask: win
  difficulty: 2
- id: end-25665611
  position:
    rules: perevodnoy
    trump: C
    hands: [7C QD QC, 7S 7H KH KC]
    attacker: 1
    table: 9H
  ask: win
  difficulty: 2
- id: end-f862bf99
  position:
    trump: H
    hands: [8S 10H AS AC, 8H 8C AH]
    attacker: 1
    table: 10S
  ask: win
  difficulty: 2
- id: end-e0736f6c
  position:
    trump: C
    hands: [9H 10D QS QC, 6S 10H 10C]
    attacker: 1
    table: 9D
  ask: win
  difficulty: 3
- id: end-39f895e3
  position:
    trump: C
    hands: [9D JS JH AC, 8S 8H 8D JD JC]
    attacker: 1
    table: 9S
  ask: win
  difficulty: 3
- id: end-eb825d4f
  position:
    trump: H
    hands: [6H JH JD JC QD QC, 6S 6C AH]
    attacker: 1
    table: 7S
  ask: win
  difficulty: 3
- id: end-da877c91
  position:
    trump: D
    hands: [6H 7C 9H 9D AS AC, 6C AD]
    attacker: 1
    table: 7S
  ask: win
  difficulty: 3
- id: end-7c564bb0
  position:
    trump: H
    hands: [10H 10C JS QD QC, 8D JH QH]
    attacker: 1
    table: 10D
  ask: win
  difficulty: 3
- id: end-98085108
  position:
    trump: D
    hands: [7H 8D 10D JD AH, 7D 8S]
    attacker: 1
    table: 10S
  ask: win
  difficulty: 3
- id: end-62ce4079
  position:
    rules: perevodnoy
    trump: H
    hands: [QS QH KC AH AC, QD QC KH]
    attacker: 1
    table: 6S
  ask: win
  difficulty: 3
- id: end-db1fdf4e
  position:
    trump: H
    hands: [6H 7H JC QS AS AH, 6C JH]
    attacker: 1
    table: QC
  ask: win
  difficulty: 3
- id: end-59a98495
  position:
    rules: perevodnoy
    trump: S
    hands: [6S 6H 8D 8C KD KC, 6C 8H]
    attacker: 1
    table: 7D
  ask: win
  difficulty: 4
- id: end-41ff98f8
  position:
    trump: D
    hands: [6C 7S 8D 10S QS, 10C KD AC]
    attacker: 1
    table: 9S
  ask: win
  difficulty: 4
- id: end-49ee537b
  position:
    trump: C
    hands: [7S 9C JD KS AC, 8S 9S QC]
    attacker: 1
    table: 7H
  ask: win
  difficulty: 4
- id: end-c2b04a0a
  position:
    trump: D
    hands: [6S 7H 8S QH QD AS, 7S]
    attacker: 1
    table: 6H
  ask: win
  difficulty: 4
- id: end-4b9fede8
  position:
    rules: perevodnoy
    trump: S
    hands: [9S 10S 10H QH QC AS, 9H QS]
    attacker: 1
    table: KD
  ask: win
  difficulty: 4
- id: end-59e5a512
  position:
    trump: C
    hands: [6D 9H 9C KC, 9S QD AC]
    attacker: 1
    table: AS
  ask: win
  difficulty: 4
- id: end-571edc42
  position:
    rules: perevodnoy
    trump: S
    hands: [6S 6H QD QC KS KC, 6D QS QH]
    attacker: 1
    table: 8H
  ask: win
  difficulty: 5
- id: end-b0f0c894
  position:
    trump: D
    hands: [7D KS AH AD, 7S 9C 10D JS JD]
    attacker: 1
    table: JC
  ask: win
  difficulty: 5
- id: end-8b980136
  position:
    rules: perevodnoy
    trump: C
    hands: [6C 7D 9S 9D AS AH, 7S 7H AD AC]
    attacker: 1
    table: 6D
  ask: win
  difficulty: 5
- id: end-6aaa8378
  position:
    trump: C
    hands: [6S 8C 10S KS KD AC, 6C 8S 8H 9H KC]
    attacker: 1
    table: JH
  ask: win
  difficulty: 5
