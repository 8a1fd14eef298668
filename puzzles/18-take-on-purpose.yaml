format: 1
id: take-on-purpose
title: {en: Take on purpose, ru: Возьмите нарочно}
summary: {en: 'You may take even when you can beat. It keeps your cover in hand, and the new card may come in useful.',
  ru: 'Взять можно, даже когда есть чем бить. Своя карта останется на руках, а взятая может пригодиться.'}
skill: endgame
puzzles:
- id: end-553ee540
  position:
    trump: D
    hands: [10C QD, 10S QS]
    attacker: 1
    table: 7D
  ask: win
- id: end-f99cada7
  position:
    trump: D
    hands: [10S QD, 7H QH]
    attacker: 1
    table: 10H
  ask: win
- id: end-d8037133
  position:
    trump: D
    hands: [9S QD, 7S QS]
    attacker: 1
    table: 9C
  ask: win
- id: end-fd728fd0
  position:
    trump: C
    hands: [QD QC, 6H QS]
    attacker: 1
    table: JH
  ask: win
- id: end-d1322d52
  position:
    trump: C
    hands: [7S 9C, 9D JH]
    attacker: 1
    table: QH
  ask: win
- id: end-66b44bdd
  position:
    trump: C
    hands: [QC KS, 9H QH]
    attacker: 1
    table: JC
  ask: win
- id: end-8e368034
  position:
    trump: H
    hands: [KS KH, 6C KC]
    attacker: 1
    table: 7H
  ask: win
- id: end-32b95683
  position:
    trump: H
    hands: [6C 10H, 10C AD]
    attacker: 1
    table: 6H
  ask: win
- id: end-dc60dc35
  position:
    trump: D
    hands: [7C 9H QD QC, 8H QS]
    attacker: 1
    table: 10D
  ask: win
- id: end-3d90c7a5
  position:
    trump: H
    hands: [6C 9D QH QC, 8D KC]
    attacker: 1
    table: AD
  ask: win
  difficulty: 2
- id: end-3882ab5a
  position:
    trump: H
    hands: [QH KD AD, 8S QS]
    attacker: 1
    table: AS
  ask: win
  difficulty: 2
- id: end-34e6bd64
  position:
    trump: C
    hands: [7S 7H 9C, 6H 9D]
    attacker: 1
    table: 10S
  ask: win
  difficulty: 2
- id: end-314082fb
  position:
    trump: C
    hands: [7H KS KD AS AC, 7D AD]
    attacker: 1
    table: 8H
  ask: win
  difficulty: 2
- id: end-2150d185
  position:
    trump: D
    hands: [9D KH KC, 9S 9H 10S]
    attacker: 1
    table: JS
  ask: win
  difficulty: 2
- id: end-72d42d14
  position:
    trump: H
    hands: [10H KD, 8H 10C]
    attacker: 1
    table: 9H
  ask: win
  difficulty: 2
- id: end-a452ba60
  position:
    trump: H
    hands: [6D 9H KS AD, 10H QS KC AC]
    attacker: 1
    table: 6H
  ask: win
  difficulty: 2
- id: end-96085ab1
  position:
    trump: D
    hands: [7D 7C, 7S JH JC]
    attacker: 1
    table: 8D/AD 8H
  ask: win
  difficulty: 2
- id: end-7c892a47
  position:
    trump: H
    hands: [8H 8C KC, 7D 9H QS]
    attacker: 1
    table: KD
  ask: win
  difficulty: 2
- id: end-afe8d425
  position:
    trump: H
    hands: [JC QH QC, 10S AS AC]
    attacker: 1
    table: 9H
  ask: win
  difficulty: 3
- id: end-415718da
  position:
    trump: D
    hands: [8S 8H 8D KS, 6S 6D 6C 10S 10C]
    attacker: 1
    table: KC
  ask: win
  difficulty: 3
- id: end-63c9d6a4
  position:
    trump: D
    hands: [6S QH QD, 6D 8C KS KH]
    attacker: 1
    table: JD
  ask: win
  difficulty: 3
- id: end-7f5a94a5
  position:
    rules: perevodnoy
    trump: H
    hands: [8S 9C 10H QC, 8C 9D 10S]
    attacker: 1
    table: 7D
  ask: win
  difficulty: 3
- id: end-68ec5e12
  position:
    trump: D
    hands: [6C 7D 8H JS JH, 7C 10S 10H]
    attacker: 1
    table: 8C
  ask: win
  difficulty: 3
- id: end-65ec181c
  position:
    trump: H
    hands: [10S 10C JH JD JC, 7H 7C JS]
    attacker: 1
    table: 10H
  ask: win
  difficulty: 3
- id: end-edd109e7
  position:
    trump: S
    hands: [7S 8C 10H JC, 9C KC]
    attacker: 1
    table: QH
  ask: win
  difficulty: 3
- id: end-01da84e6
  position:
    trump: D
    hands: [6D 9H 10S, 6S 9D KS]
    attacker: 1
    table: 9S/10D 10C
  ask: win
  difficulty: 3
- id: end-4747f4d5
  position:
    trump: C
    hands: [6D 6C 10H 10D KH, 8H JD AH]
    attacker: 1
    table: KS
  ask: win
  difficulty: 4
- id: end-01f62187
  position:
    trump: D
    hands: [7C 8D JC AD, 7H 8H JH KD]
    attacker: 1
    table: QD
  ask: win
  difficulty: 4
- id: end-4323ae9e
  position:
    trump: D
    hands: [10D AH, 8H 10C QC]
    attacker: 1
    table: 6C
  ask: win
  difficulty: 4
- id: end-66d1ab50
  position:
    trump: S
    hands: [7H 9S, 9C JC QC AD]
    attacker: 1
    table: 8D
  ask: win
  difficulty: 4
- id: end-d0918c33
  position:
    trump: H
    hands: [7C 9H JH JC, 7D 9C JS]
    attacker: 1
    table: 7S
  ask: win
  difficulty: 4
- id: end-c64f64e5
  position:
    trump: S
    hands: [9H 10S 10C JC KS, JH QC AH AC]
    attacker: 1
    table: 10D
  ask: win
  difficulty: 4
- id: end-58e98817
  position:
    trump: D
    hands: [7D 7C 8H AD AC, 10H JS JC KD KC]
    attacker: 1
    table: 8D
  ask: win
  difficulty: 5
- id: end-35113387
  position:
    rules: perevodnoy
    trump: S
    hands: [6S 6H 6C 9D 9C, 6D 9H 10H]
    attacker: 1
    table: 10D
  ask: win
  difficulty: 5
- id: end-e3b5c768
  position:
    trump: H
    hands: [6S 6D 10S QC KH AH, 6C 7H 9H KS AC]
    attacker: 1
    table: QH
  ask: win
  difficulty: 5
- id: end-a2e8d390
  position:
    trump: H
    hands: [10S JC QD KH, 6H 8H 8D]
    attacker: 1
    table: 10D/JH 10H
  ask: win
  difficulty: 5
