format: 1
id: take-on-purpose
title:
  en: |-
    Take on purpose
  ru: |-
    Возьмите нарочно
summary:
  en: |-
    You may take even when you can beat. It keeps your cover in hand, and the new card may come in useful.
  ru: |-
    Взять можно, даже когда есть чем бить. Своя карта останется на руках, а взятая может пригодиться.
skill: endgame
puzzles:
- id: end-0d3ebef7
  position:
    trump: S
    hands:
    - 6D 10S JH QC AC
    - 10D JC
    attacker: 1
    table: QH
  ask: win
- id: end-c9e8b0a3
  position:
    trump: S
    hands:
    - 9C 10S JC KD KC
    - 6C 10H
    attacker: 1
    table: KH
  ask: win
- id: end-c1dd1729
  position:
    trump: C
    hands:
    - 6D 9S KC
    - 6S KH
    attacker: 1
    table: 8H
  ask: win
- id: end-cf1b6a19
  position:
    trump: H
    hands:
    - 10D JS KD AH AC
    - 10S AS
    attacker: 1
    table: JH
  ask: win
- id: end-0c9394dc
  position:
    trump: S
    hands:
    - 9S 10H
    - 6S 6H 9D
    attacker: 1
    table: 8S
  ask: win
- id: end-48d2a272
  position:
    trump: D
    hands:
    - 6D 6C 10H 10C
    - 6S 8S 8C
    attacker: 1
    table: AS
  ask: win
- id: end-c4613945
  position:
    trump: H
    hands:
    - 7H 7D 8C AS
    - 7S 7C 8S
    attacker: 1
    table: AC
  ask: win
- id: end-842d92a9
  position:
    trump: H
    hands:
    - 7S 10S QC KH AC
    - 8S KD
    attacker: 1
    table: 7H
  ask: win
- id: end-ace7870c
  position:
    trump: S
    hands:
    - 6S 9S QD
    - 6H 9C
    attacker: 1
    table: KC
  ask: win
- id: end-3882ab5a
  position:
    trump: H
    hands:
    - QH KD AD
    - 8S QS
    attacker: 1
    table: AS
  ask: win
  difficulty: 2
- id: end-34e6bd64
  position:
    trump: C
    hands:
    - 7S 7H 9C
    - 6H 9D
    attacker: 1
    table: 10S
  ask: win
  difficulty: 2
- id: end-314082fb
  position:
    trump: C
    hands:
    - 7H KS KD AS AC
    - 7D AD
    attacker: 1
    table: 8H
  ask: win
  difficulty: 2
- id: end-96085ab1
  position:
    trump: D
    hands:
    - 7D 7C
    - 7S JH JC
    attacker: 1
    table: 8D/AD 8H
  ask: win
  difficulty: 2
- id: end-aea54abc
  position:
    trump: D
    hands:
    - 10H 10D QH KS
    - 7H 10S QS
    attacker: 1
    table: QC
  ask: win
  difficulty: 2
- id: end-e146c188
  position:
    trump: D
    hands:
    - 8S 8D AD
    - 9S 10D
    attacker: 1
    table: JD
  ask: win
  difficulty: 2
- id: end-e74d9d39
  position:
    trump: S
    hands:
    - 6C 8S KH
    - 8C QH
    attacker: 1
    table: KC
  ask: win
  difficulty: 2
- id: end-ec18e41c
  position:
    trump: D
    hands:
    - 6H 6C JC AD AC
    - 6S AH
    attacker: 1
    table: 8D
  ask: win
  difficulty: 2
- id: end-884dee28
  position:
    rules: perevodnoy
    trump: C
    hands:
    - AS AC
    - 9H AH AD
    attacker: 1
    table: 10H
  ask: win
  difficulty: 2
- id: end-415718da
  position:
    trump: D
    hands:
    - 8S 8H 8D KS
    - 6S 6D 6C 10S 10C
    attacker: 1
    table: KC
  ask: win
  difficulty: 3
- id: end-63c9d6a4
  position:
    trump: D
    hands:
    - 6S QH QD
    - 6D 8C KS KH
    attacker: 1
    table: JD
  ask: win
  difficulty: 3
- id: end-7f5a94a5
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8S 9C 10H QC
    - 8C 9D 10S
    attacker: 1
    table: 7D
  ask: win
  difficulty: 3
- id: end-a7cb5568
  position:
    trump: C
    hands:
    - 7S 8D 10H QS QC
    - 9D AS
    attacker: 1
    table: JC
  ask: win
  difficulty: 3
- id: end-dc4dc3dd
  position:
    trump: D
    hands:
    - 9S 10C AD
    - 6S 8D 9C QH
    attacker: 1
    table: 10H
  ask: win
  difficulty: 3
- id: end-15c1f6f1
  position:
    trump: S
    hands:
    - 6D 6C 7D KS
    - 10C QH QD
    attacker: 1
    table: 7S
  ask: win
  difficulty: 3
- id: end-718de934
  position:
    trump: S
    hands:
    - 6S QC
    - 6H 10S JD KC AH
    attacker: 1
    table: QH
  ask: win
  difficulty: 3
- id: end-0555a5a9
  position:
    trump: D
    hands:
    - 8C 9H 9D JC
    - 7C 8S 9S
    attacker: 1
    table: 8H
  ask: win
  difficulty: 3
- id: end-4323ae9e
  position:
    trump: D
    hands:
    - 10D AH
    - 8H 10C QC
    attacker: 1
    table: 6C
  ask: win
  difficulty: 4
- id: end-d0918c33
  position:
    trump: H
    hands:
    - 7C 9H JH JC
    - 7D 9C JS
    attacker: 1
    table: 7S
  ask: win
  difficulty: 4
- id: end-c64f64e5
  position:
    trump: S
    hands:
    - 9H 10S 10C JC KS
    - JH QC AH AC
    attacker: 1
    table: 10D
  ask: win
  difficulty: 4
- id: end-6696429b
  position:
    trump: H
    hands:
    - 7S 8S 9H 10H AC
    - 8D 9S 10S AD
    attacker: 1
    table: 7H
  ask: win
  difficulty: 4
- id: end-b7bfe263
  position:
    trump: D
    hands:
    - 6H 8H 8D QC AH
    - 6S 10H
    attacker: 1
    table: JS
  ask: win
  difficulty: 4
- id: end-fb9f65da
  position:
    trump: D
    hands:
    - 9C 10C KH KD
    - 10H JS KC
    attacker: 1
    table: JH
  ask: win
  difficulty: 4
- id: end-e3b5c768
  position:
    trump: H
    hands:
    - 6S 6D 10S QC KH AH
    - 6C 7H 9H KS AC
    attacker: 1
    table: QH
  ask: win
  difficulty: 5
- id: end-a2e8d390
  position:
    trump: H
    hands:
    - 10S JC QD KH
    - 6H 8H 8D
    attacker: 1
    table: 10D/JH 10H
  ask: win
  difficulty: 5
- id: end-4ef0c430
  position:
    trump: D
    hands:
    - 7S 7H 10H JH QH QD
    - JD KS AC
    attacker: 1
    table: 10D
  ask: win
  difficulty: 5
- id: end-f4c49299
  position:
    trump: D
    hands:
    - 6S 6H 8H JH JD JC
    - 6D 7H 8S
    attacker: 1
    table: JS
  ask: win
  difficulty: 5
