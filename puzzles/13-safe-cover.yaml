format: 1
id: safe-cover
title:
  en: |-
    The safe cover
  ru: |-
    Кройте с оглядкой
summary:
  en: |-
    Every cover puts a rank on the table. Choose one that gives your opponent nothing new to throw in.
  ru: |-
    К карте, которой вы кроете, тоже подкидывают. Выберите ту, что не даст сопернику подкинуть ничего нового.
skill: endgame
puzzles:
- id: end-aef6aac9
  position:
    trump: C
    hands:
    - 8S 10C JH AS
    - JD
    attacker: 1
    table: 8H
  ask: win
- id: end-27c76e6d
  position:
    trump: H
    hands:
    - JH JC QD AC
    - AS
    attacker: 1
    table: KC
  ask: win
- id: end-c43dd225
  position:
    trump: C
    hands:
    - 6D 6C KS KC
    - 6H
    attacker: 1
    table: 8H
  ask: win
- id: end-fee97c2b
  position:
    trump: C
    hands:
    - 6S 9H 10S QD QC KD
    - 9D
    attacker: 1
    table: 8H
  ask: win
- id: end-64c4c99e
  position:
    trump: H
    hands:
    - 9S 10S
    - 8C 9C JC
    attacker: 1
    table: 6S
  ask: win
- id: end-bfa6e161
  position:
    trump: C
    hands:
    - 6H QD KC AC
    - KD
    attacker: 1
    table: AD
  ask: win
- id: end-31794fb6
  position:
    trump: C
    hands:
    - 8D 8C KD AH AD
    - KS KH
    attacker: 1
    table: JD
  ask: win
- id: end-6cafb00a
  position:
    trump: C
    hands:
    - 6C 8D 10D QC
    - 10S
    attacker: 1
    table: 9D
  ask: win
- id: end-573cfe86
  position:
    trump: D
    hands:
    - 7S 7H 8C 9S 10S
    - 7C 9H
    attacker: 1
    table: 8S
  ask: win
- id: end-302e702f
  position:
    trump: D
    hands:
    - 8S 8H 8D 8C JC KH
    - KC
    attacker: 1
    table: JH
  ask: win
  difficulty: 2
- id: end-beaef95d
  position:
    trump: S
    hands:
    - 7S 9C KS AD
    - 8D 8C AS
    attacker: 1
    table: 7D
  ask: win
  difficulty: 2
- id: end-6ec8afd0
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7S 9S 9C 10H JS JC
    - 7D
    attacker: 1
    table: QD
  ask: win
  difficulty: 2
- id: end-c8e3ae4c
  position:
    trump: D
    hands:
    - 6S QD AD
    - 6D QC
    attacker: 1
    table: AS
  ask: win
  difficulty: 2
- id: end-25665611
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7C QD QC
    - 7S 7H KH KC
    attacker: 1
    table: 9H
  ask: win
  difficulty: 2
- id: end-f862bf99
  position:
    trump: H
    hands:
    - 8S 10H AS AC
    - 8H 8C AH
    attacker: 1
    table: 10S
  ask: win
  difficulty: 2
- id: end-ab00cfc9
  position:
    trump: C
    hands:
    - 7D QC KD
    - 7C KH
    attacker: 1
    table: QD
  ask: win
  difficulty: 2
- id: end-f6969ff1
  position:
    trump: D
    hands:
    - 6S 6D KS KD AD
    - 6C 8D
    attacker: 1
    table: 9C
  ask: win
  difficulty: 2
- id: end-4baca3b0
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8C 10S QS
    - 10H 10D AD AC
    attacker: 1
    table: KC
  ask: win
  difficulty: 2
- id: end-e0736f6c
  position:
    trump: C
    hands:
    - 9H 10D QS QC
    - 6S 10H 10C
    attacker: 1
    table: 9D
  ask: win
  difficulty: 3
- id: end-39f895e3
  position:
    trump: C
    hands:
    - 9D JS JH AC
    - 8S 8H 8D JD JC
    attacker: 1
    table: 9S
  ask: win
  difficulty: 3
- id: end-eb825d4f
  position:
    trump: H
    hands:
    - 6H JH JD JC QD QC
    - 6S 6C AH
    attacker: 1
    table: 7S
  ask: win
  difficulty: 3
- id: end-98085108
  position:
    trump: D
    hands:
    - 7H 8D 10D JD AH
    - 7D 8S
    attacker: 1
    table: 10S
  ask: win
  difficulty: 3
- id: end-464ce5a3
  position:
    trump: H
    hands:
    - 8D 8C JH KS AD
    - 8H KC
    attacker: 1
    table: JS
  ask: win
  difficulty: 3
- id: end-2148bbf9
  position:
    trump: H
    hands:
    - 6C 8C JH QC AC
    - 8S QH
    attacker: 1
    table: 7C
  ask: win
  difficulty: 3
- id: end-18b770e4
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8S 8C 9H QS QH QC
    - 8H
    attacker: 1
    table: 9D
  ask: win
  difficulty: 3
- id: end-d837a568
  position:
    trump: D
    hands:
    - 7S QD AS AD AC
    - 10D QH
    attacker: 1
    table: 7H
  ask: win
  difficulty: 3
- id: end-ca246321
  position:
    trump: D
    hands:
    - 8H JH JD AD
    - 9H 9D JC
    attacker: 1
    table: AH
  ask: win
  difficulty: 3
- id: end-31067a83
  position:
    trump: C
    hands:
    - 8S 9S 9H 10S 10H
    - 8C 9D
    attacker: 1
    table: 7H
  ask: win
  difficulty: 3
- id: end-c2b04a0a
  position:
    trump: D
    hands:
    - 6S 7H 8S QH QD AS
    - 7S
    attacker: 1
    table: 6H
  ask: win
  difficulty: 4
- id: end-59e5a512
  position:
    trump: C
    hands:
    - 6D 9H 9C KC
    - 9S QD AC
    attacker: 1
    table: AS
  ask: win
  difficulty: 4
- id: end-60158b65
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7H 10S KS KH AH
    - JS KD
    attacker: 1
    table: QH
  ask: win
  difficulty: 4
- id: end-5f411d05
  position:
    trump: H
    hands:
    - 6H 7D JH JC AS AC
    - 6D 7H 9S
    attacker: 1
    table: 9D
  ask: win
  difficulty: 4
- id: end-571edc42
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 6H QD QC KS KC
    - 6D QS QH
    attacker: 1
    table: 8H
  ask: win
  difficulty: 5
- id: end-b0f0c894
  position:
    trump: D
    hands:
    - 7D KS AH AD
    - 7S 9C 10D JS JD
    attacker: 1
    table: JC
  ask: win
  difficulty: 5
- id: end-6aaa8378
  position:
    trump: C
    hands:
    - 6S 8C 10S KS KD AC
    - 6C 8S 8H 9H KC
    attacker: 1
    table: JH
  ask: win
  difficulty: 5
- id: end-c0c35dec
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 10H 10C JD KH
    - 6C 10S
    attacker: 1
    table: 8H
  ask: win
  difficulty: 5
