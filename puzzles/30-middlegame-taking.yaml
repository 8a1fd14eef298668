format: 1
id: middlegame-taking
title:
  en: |-
    Taking on purpose
  ru: |-
    Когда выгодно взять
summary:
  en: |-
    Beat it or take it? Count what the defence would cost, and what you would pick up.
  ru: |-
    Бить или брать? Посчитайте, во что обойдётся защита и что вам достанется.
skill: taking
puzzles:
- id: mid-8778f337
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 10D JD KD
    - 7S 8S 9D 10H QS QH AC
    deck: 7D 9S QD JC AD
    attacker: 1
    table: KC/6D KH/8D KS
    shown: 9D QS QH
  ask: best
- id: mid-9a59f706
  position:
    rules: perevodnoy
    trump: C
    hands:
    - AD
    - 6D AC
    deck: 10H QC
    table: 9D/7C 9H/KH KS/10C 10S/KC 10D
  ask: best
- id: mid-8969a7c2
  position:
    trump: C
    hands:
    - 7C 8C 9D QS KC
    - 10C JH JD QC
    deck: KD KS 8D 7D AD 6H KH AC
    attacker: 1
    table: 8H/QH QD
  ask: best
- id: mid-90b580f7
  position:
    trump: S
    hands:
    - 6S 7S QS KH
    - 8D 10C JH KC AS
    deck: 9C 8S AD AC 10H QC 7H AH 7D KD 9H 9S 8C KS
    table: QH/JS QD
    shown: 7S
  ask: best
- id: mid-996f58de
  position:
    trump: C
    hands:
    - KH KD AH
    - JS JC KS KC
    deck: 10D 6H JH 7H 8S 9C 8H 10S AC QD 6D QC
    table: 9H/8C 9D/AD AS
    shown: AH
  ask: best
- id: mid-55feb8f4
  position:
    trump: S
    hands:
    - 8H 10C JH AS AH
    - 6H 7D 8D 9D KC
    deck: QC 10D 7C KS 10H JC JS AC JD 9C 6D 10S QH 8C 9S 8S AD 6S 7H 6C 7S
    attacker: 1
    table: KD/QS QD
    shown: 6H
  ask: best
- id: mid-930067dd
  position:
    rules: perevodnoy
    trump: S
    hands:
    - JS KS KD KC AD
    - 6H 10S QS KH AS AH
    deck: 7D QH 10D QC 8C 9S
    table: JD
    shown: KH AD
  ask: best
- id: mid-1f0f62e4
  position:
    trump: H
    hands:
    - JH QH AS AD
    - 9D JS JD KC AH
    deck: 8H 8C 7D JC 10H 8S 9C QS AC 10S 6S 6H 10C 9H
    table: KS/KH KD
    shown: JS JD
  ask: best
- id: mid-50aeee26
  position:
    trump: C
    hands:
    - 6D 7H 7D 10D AC
    - 8C 9S QD AS
    deck: JD 8D 10H KS QH 9D JH QC 6S 9H AD 10S KD 6C 7C 9C 8S JS 6H JC QS 8H AH 10C
    attacker: 1
    table: 7S/KC KH
    shown: 8C
  ask: best
- id: mid-03642cac
  position:
    trump: D
    hands:
    - 7D KS KC AD
    - 7H 8D 8C QD KD
    deck: AH 6C JH 10D JD 9C 7S 9D
    table: QS/AS QC
    shown: 7D
  ask: best
- id: mid-e023f130
  position:
    trump: H
    hands:
    - 7S KH
    - 9S 10D QC
    deck: KD 9D 10C AC KC QS AS 7C AD AH 9H 10H JS 6C JC 6S 8S 9C 7D 8H
    attacker: 1
    table: 8D/6H 6D/7H 8C/JH JD/QH QD
    shown: 10D QC
  ask: best
- id: mid-b6fe9725
  position:
    trump: D
    hands:
    - 6S 9S 9H AS AD
    - 7D 8D 10D QH
    deck: QD 8H 6C JH 10S 9C 6H 6D
    attacker: 1
    table: 8C/KD KC
    shown: 8D
  ask: best
- id: mid-0d489815
  position:
    trump: D
    hands:
    - 8D JC KD
    - 6H 9C KS AD
    deck: JS AH 9D QH AC 7C QC JH 6C 9H AS 6S 9S QS 7S 7H 10S 8C 10D JD 8S 8H 6D 7D
    table: 10H/QD 10C/KC KH
    shown: 8D
  ask: best
- id: mid-9e11e163
  position:
    trump: C
    hands:
    - 7C 9H JC AC
    - 10S KS KD
    deck: KH 8H QC 10H 9S 6D 10C QH JD KC
    attacker: 1
    table: 8S/AS 8D/AD AH
    shown: 7C
  ask: best
- id: mid-b45d1eaf
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6H 7D 8S 10D KH
    - 10S QH KD AH
    deck: 6D QD AD 10H
    attacker: 1
    table: 9C 9S 9H
    shown: 10D
  ask: best
- id: mid-c053e65b
  position:
    trump: D
    hands:
    - 6S JD AD
    - 10S 10C JS QS QH QC AC
    deck: 9C JH KC KH 6C 6D 7S KS AH JC AS 8S 7D 6H QD 8H KD
    attacker: 1
    table: 7C/8D 7H/9D 8C/10D 9S
    shown: JS QS QH
  ask: best
- id: mid-89d1ee10
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7D 9S QC AS
    - 7S 9D JH KH KC
    deck: JD QH
    table: QS/10H QD
    shown: 7D
  ask: best
- id: mid-51844a1a
  position:
    trump: D
    hands:
    - 6D JH QD QC KS
    - 7H 8C QH KD AH AD
    deck: AS JC 7S 6S 10H 6C AC 8H 10S 7D
    table: QS
    shown: 6D
  ask: best
- id: mid-61d33231
  position:
    trump: C
    hands:
    - 8C 9H JC
    - 6H 8D KS AC
    deck: JS 8S 10H 9D QH AH 9S AD JD QC 9C JH 7S QD 7H 8H 6D QS AS KH 7D 10C 7C 6C
    table: 6S/10S 10D/KC KD
    shown: 8C
  ask: best
- id: mid-f9651f70
  position:
    trump: D
    hands:
    - 9S 10D JH KD
    - 8D 8C 9C QH AH
    deck: 10H AD
    table: AS/6D AC
    shown: JH
  ask: best
- id: mid-a514d242
  position:
    trump: S
    hands:
    - JC KC AD
    - 10H JH AS
    deck: 10S JD JS
    table: 8D/10D 8C/QS QC/KS KD
  ask: best
- id: mid-37f6f587
  position:
    trump: D
    hands:
    - 7S 9C QD KD KC AD
    - JS JH JD QS
    deck: KH 10D KS AC 6S QC 6D
    attacker: 1
    table: 10S/9D 10H
    shown: 7S JH JD
  ask: best
- id: mid-e91d3806
  position:
    trump: D
    hands:
    - 9D 9C AC
    - QH QD KD AD
    deck: 10C AS 6S QC QS 10H AH 7D 8C JD
    table: 6H/JH JS/10D JC
    shown: 9D
  ask: best
- id: mid-4491948e
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 9C 10D JH KH KD AD
    - JD JC QS QD AH
    deck: 9S 9H JS 6H 8D
    attacker: 1
    table: 10C
    shown: 9C AD
  ask: best
- id: mid-48f0ba34
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7H 7C 9H 9D 9C JS AS
    - QS KC AH AC
    deck: 8H JD 7D 6H JH QD 6D KS
    attacker: 1
    table: KH/9S KD
    shown: 7H 7C 9H 9D 9C JS
  ask: best
- id: mid-b944a996
  position:
    trump: D
    hands:
    - 10D JD QC KH AC
    - 7C JS QD KD AH AD
    deck: KC 6D AS 7D QH 10S 6C 8D
    table: JC
  ask: best
- id: mid-afbe76fc
  position:
    trump: S
    hands:
    - 8C KS KD KC
    - JS QS KH AS AH
    deck: 7C 10C 6C 8S 9S 6S
    table: QC/AC AD
    shown: AH
  ask: best
- id: mid-58ac0777
  position:
    trump: D
    hands:
    - 7H 8C 9D KD AD
    - 10H JS JH JD KS KH
    deck: QD 10C 6S 8D
    attacker: 1
    table: 8S/QS 8H
    shown: 10H JH JD KS KH
  ask: best
- id: mid-77e14e80
  position:
    trump: S
    hands:
    - 6C 8H 8D KD AS
    - 10S JS QH QD
    deck: JH AD AC 6S 9H 9C QS AH 7S KC 8S 8C JC 9D 6D JD 7C KH 7D 10D 6H QC 7H 9S
    attacker: 1
    table: 10H/KS 10C
    shown: 10S
  ask: best
- id: mid-9c998e0e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8C JH KH
    - QD KS
    deck: QS KC AC 9S 7D 8S QC AH JS 6D 6C QH
    attacker: 1
    table: 10D/6H 6S/9H 9D/10H 9C
  ask: best
- id: mid-16d0c2d8
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8S QH QC KC AH
    - JC AS
    deck: 7S 6D 9D JH 7D 6S 10H QD JS 10S 8D 9H AD JD 6H 9C AC KS
    table: 8C/10C 8H/QS 10D/KD KH
    shown: 8S QH QC KC
  ask: best
- id: mid-b484e515
  position:
    trump: S
    hands:
    - 6C 7D 8C QC KH KC AS
    - 6S JS JH QH
    deck: QD 9S JC AC 8H AH 10C 6D 8S AD 9C JD 7C 10D KS KD 7H 6H 8D 7S QS 10S
    attacker: 1
    table: 9H/10H 9D
    shown: JS KH KC AS
  ask: best
  difficulty: 2
- id: mid-42a73d82
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7D 8C 9D
    - 6S 6H 9C KC AD
    deck: QC QH 9S 10D AH JH 9H AS QD AC JD
    table: 7S/8D 8H/KD 8S
    shown: 6S 6H 7D
  ask: best
  difficulty: 2
- id: mid-a3c2cf2c
  position:
    trump: S
    hands:
    - 7D JS JD QS KD AS
    - 9S JH QD KC AH
    deck: 8D AD KH 7H 9D KS
    attacker: 1
    table: 9H
  ask: best
  difficulty: 2
- id: mid-9fc4ca28
  position:
    trump: D
    hands:
    - KH KD AS AH AC
    - 9H 10D QS QD QC AD
    deck: 8D 10C 6H 8H 9D JD
    table: KC
    shown: 10D QS QC
  ask: best
  difficulty: 2
- id: mid-1e32067e
  position:
    trump: S
    hands:
    - 8D 9D JC KD
    - 7H 10H 10C QC AS
    deck: 9H JS KS 9C 8S 6C QD KH 8C 9S 8H 7C JD AD JH AC 7D 6D QS QH 6S 7S
    table: KC/10S 10D
    shown: AS
  ask: best
  difficulty: 2
- id: mid-866f64e4
  position:
    trump: D
    hands:
    - 8S JC
    - 10H KD AD
    deck: 8C 7H 7D 9H 8H 10D 10S 6C 10C 7S QC JD KS AC 9S 8D
    table: 6S/AS AH/QD QH/KH KC
  ask: best
  difficulty: 2
- id: mid-7328fb90
  position:
    trump: C
    hands:
    - 6C JD AH
    - 9D JS KC AC
    deck: 7D JH KS QS 6S 9C 7C AD 8C QH 8D 7S KH QD 10D 10C AS 7H 10S 6H 10H KD 6D JC
    table: 8S/9S 8H/QC 9H
    shown: 6C
  ask: best
  difficulty: 2
- id: mid-8c5da178
  position:
    trump: D
    hands:
    - JS QS QH AS
    - 6S 6C 7H 8H 9D KD
    deck: 9C 9H AH QD 6H 9S AC QC KC JC 10D JH 8S 6D JD 7S AD
    table: 10S/7D 10H/KH 10C/8D KS
    shown: 6S 6C 7H JS QS QH
  ask: best
  difficulty: 2
- id: mid-61c1a3df
  position:
    trump: D
    hands:
    - 6D 10D JD QS KS KH KD
    - 7D 8S QD AS AD AC
    deck: 7H JC 9C 7S QC 8D
    table: QH
    shown: 6D 10D QS KS KH
  ask: best
  difficulty: 2
- id: mid-2ae0e432
  position:
    trump: S
    hands:
    - QS QD AS
    - 6S KS
    deck: 10H AH 9H AC 9D 7H 8D 6C KD JD QH 6H 9S QC 10D 10S
    attacker: 1
    table: 8H/8S 8C/KC KH/JS JH
  ask: best
  difficulty: 2
- id: mid-b07648e5
  position:
    trump: H
    hands:
    - 7D QS QH
    - 10S QC
    deck: KD 10C 8D 7H 6D AD 6S 9D 9H 6C 9C JC 7C KS 7S JS KC 10H 10D 6H AS QD KH AH
    attacker: 1
    table: 8C/AC 8S/9S 8H/JH JD
  ask: best
  difficulty: 2
- id: mid-f9612c29
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6C 8S KS AH
    - 6D 7C 9H 9D 10S 10C JS AC
    deck: 9C JC JH AD 7D QS KC 6S 10D 6H AS
    table: KH/9S KD
    shown: 6D 9D 10S 10C
  ask: best
  difficulty: 2
- id: mid-b5fe24f6
  position:
    trump: H
    hands:
    - 8D KD KC
    - 10D JD QH KH
    deck: JC 7H 9S 8S 8C 10S KS AS QS JH
    table: 7D/QD QC/9H 9C
  ask: best
  difficulty: 2
- id: mid-e87060bc
  position:
    trump: C
    hands:
    - 7D 10D QC AH AC
    - 9C KS KH AS
    deck: 7S 8D 6C KC JS AD 7H 9H 6H JD 9D JC
    attacker: 1
    table: 9S/10C 10S
  ask: best
  difficulty: 2
- id: mid-725a3b02
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 9H KH KD AS AD
    - 10S QS KS AH
    deck: JH QH 7S QD 9C 6S 6D AC KC 7H 7C 10C 8D 6C 10H 8S
    table: JC/9S JS
    shown: 10S
  ask: best
  difficulty: 2
- id: mid-4fbe2567
  position:
    trump: H
    hands:
    - 8H JH AD AC
    - 6C 7S 7C 9D 9C JS JD KC AH
    deck: KS 10C KD AS 9S 7H JC 8S 6S KH 10D QH 10H 8D 10S 9H
    table: QS/6H QD
    shown: 7S 7C 8H 9D 9C JS JH JD
  ask: best
  difficulty: 2
- id: mid-fe5c8be5
  position:
    rules: perevodnoy
    trump: S
    hands:
    - AD
    - 6H 6C QH
    deck: KH 9D 8C AH 10H 10S 9C 9S AC 8H 9H 8D KD 7D 7H 6D QS KS KC JH JC 6S 8S
    attacker: 1
    table: 10D/QD 10C/7S 7C/JS QC/AS JD
  ask: best
  difficulty: 2
- id: mid-e27443b6
  position:
    trump: D
    hands:
    - 9D QC KC AD
    - 9H 9C 10H QH
    deck: 7S 6D AC 10D JS QD 6H 7C 8H KH JC 8C QS 10C KD
    attacker: 1
    table: 9S/7D 7H/8D 8S
    shown: 10H QH
  ask: best
  difficulty: 2
- id: mid-18b683cd
  position:
    trump: S
    hands:
    - KH
    - JS AS
    deck: KC 10H 7D 6H QS 10C QD 7C JC 8C KD JD KS QC 9D 8H AD 6S 10D QH 8D 8S
    table: 6D/9S 6C/7S 7H/AH 9C/10S AC
  ask: best
  difficulty: 2
- id: mid-7276bf66
  position:
    trump: C
    hands:
    - 8D 9H 10C KC AD AC
    - 6C JD QD AH
    deck: QS 9D 7D 8H QH 7S JC
    attacker: 1
    table: 10S/AS 10H
    shown: 8D 9H AD
  ask: best
  difficulty: 2
- id: mid-0756d62f
  position:
    trump: S
    hands:
    - 8C 9C 10D KD AD
    - 6C QC KS KH KC AS
    deck: QD 10C 6S 6D 10S JD 7C 10H 7D 8D 9D 7H 9H 9S 7S QH JH JC 8S JS AC QS
    table: AH
    shown: KS
  ask: best
  difficulty: 2
- id: mid-757722d2
  position:
    trump: H
    hands:
    - 9S 9H JH QH AH
    - JD JC KD AS AD AC
    deck: 7C 10H 6C 8H
    attacker: 1
    table: 10C/KC KS
    shown: AS AD AC
  ask: best
  difficulty: 2
- id: mid-3e1e3f49
  position:
    trump: C
    hands:
    - 6D QS QC AH
    - 7D JS JD KD KC
    deck: 9H 9D AC 6C 8S 9C 8D KH AD 8C 10H 10C
    table: QH/JC JH
  ask: best
  difficulty: 2
- id: mid-8ed1a640
  position:
    trump: D
    hands:
    - KS KH AH
    - 6H JH KD
    deck: 6S 10C 9S KC 6C 8H 6D 7H AS AD 9C 9D JS JC 10D 9H JD
    table: 7S/7D 7C/8D 8S/QD 8C
    shown: KS KH AH
  ask: best
  difficulty: 2
- id: mid-3968d89e
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S 6D 7H 7C 8S 8C 9H 10C JH
    - 8D KD AD
    deck: QC JC 6C 8H KH JS AC 6H AS JD QD
    table: 10S/7D 10H/AH 7S
    shown: 6S 6D 9H 10C JH
  ask: best
  difficulty: 2
- id: mid-d54eaa9c
  position:
    trump: D
    hands:
    - 6D JD QS KH
    - 9S JS JC QD KC AD
    deck: 7C 10D 6S KS 9C 7S 9D 8C KD
    table: 6H/AH AC
    shown: 6D 9S JS JC QD
  ask: best
  difficulty: 2
- id: mid-3b6bcd31
  position:
    trump: H
    hands:
    - AH AD
    - JD KH KD
    deck: 9D 7C JS JH 7D 7H AC QS QC 10D AS 8H
    table: 7S/10H 10S/QH 10C/KC KS
  ask: best
  difficulty: 2
- id: mid-0435ce82
  position:
    trump: C
    hands:
    - 10C JS JC QH KS KH KC
    - JH QC AH AD AC
    deck: 6S 10S 8S JD 9C
    attacker: 1
    table: KD
    shown: JS JH QH QC
  ask: best
  difficulty: 2
- id: mid-ead1be5f
  position:
    trump: H
    hands:
    - QC AH
    - 9D 10D QH
    deck: KS 6H 6D 6C 9H 10S 9C JD 9S 7C 10C QS 10H 7S 7H KH
    table: KC/8H KD/JH JS/AS AC
  ask: best
  difficulty: 2
- id: mid-a916fd6d
  position:
    trump: S
    hands:
    - QH KH KC AH
    - 6C 8C QS QD KS
    deck: QC 10D 8S 9D KD JS 7D 7S JD 7H 6H AC 7C AS
    table: 10H/10S 10C
    shown: KH KC AH
  ask: best
  difficulty: 2
- id: mid-ca83e8c4
  position:
    trump: D
    hands:
    - QD KD KC AD
    - 9C JC QH QC AC
    deck: 7H 6H KS AH 10H 10C 8H 8C 7D 10D
    attacker: 1
    table: 8S/9D 9S/JD 9H
    shown: QH QC AD AC
  ask: best
  difficulty: 2
- id: mid-fc3d8857
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 10D QH KS KD AH
    - 8H 10H JH KH
    deck: 9S 9C AD 8C KC 10C 9H 7C JC 6H
    attacker: 1
    table: AS/7H AC
    shown: 8H
  ask: best
  difficulty: 2
- id: mid-b394acda
  position:
    trump: D
    hands:
    - 10S 10H JD KS KH AC
    - 7S 9D JS QD KD
    deck: JH 8S KC 6S JC AD
    table: 9H/7D 9S
    shown: 10S 10H KH AC
  ask: best
  difficulty: 2
- id: mid-cb0834b0
  position:
    trump: C
    hands:
    - 7H 10H KH AD AC
    - 8C 9C 10D JD
    deck: KC 6D JH 6C QH 8H 6S 10C 8D JC 9D KD JS KS 10S AS 6H 9S 7D AH 7S QD 9H 7C
    attacker: 1
    table: 8S/QC QS
    shown: 8C
  ask: best
  difficulty: 2
- id: mid-5a6f5b72
  position:
    trump: D
    hands:
    - 8D 9D JS KH
    - 6C 9S 9C QD QC AD
    deck: 6D 7D JH 8H 8S 9H JC KD 10H 10C AS 6S 10S QS KC 10D JD
    table: QH/AH AC
    shown: 8D 9S
  ask: best
  difficulty: 2
- id: mid-22b0972e
  position:
    trump: S
    hands:
    - 9H QS KS AH
    - 7S 9S AS
    deck: QD 7H 8D QC KH JD 7D 9D JH KD 8S 10H 8H 7C QH AD 6D 6H 9C AC KC 10S
    attacker: 1
    table: 10D/6S 10C/JS JC
  ask: best
  difficulty: 2
- id: mid-10f2fb23
  position:
    trump: H
    hands:
    - 6S 8H JH KS KH
    - 8C 10D JS QH
    deck: JD 6H
    attacker: 1
    table: 9H/AH 9C
  ask: best
  difficulty: 2
- id: mid-87107b10
  position:
    trump: D
    hands:
    - 6S 8H 9C QS KD
    - 9D 10D 10C JC QH QD
    deck: 10S QC AS JD
    table: 6D
  ask: best
  difficulty: 2
- id: mid-77dfa978
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 9H 10H JS KH KD AD AC
    - 7H 9S QS QH AS
    deck: 10D 8H 6D 7S 8C JH 6H AH 10S QD 8D KS
    table: JD/8S JC
    shown: 6S JS KH KD AD AC
  ask: best
  difficulty: 2
- id: mid-ffd5b692
  position:
    trump: C
    hands:
    - 9H QC KC AC
    - 7H KD AS
    deck: 10C AH 6S 7C 10S 7D QH 10D 7S 9S AD JH 6H 8H 9C JD QD 6C
    attacker: 1
    table: 8D/8C 8S/JC JS
  ask: best
  difficulty: 3
- id: mid-1ef6db18
  position:
    trump: H
    hands:
    - 8C 10D KC AH AD
    - 8H JH QH QD KH
    deck: JC 9D 10S 6D 7C 10H 8S 7D 9C AS 8D 6H 7H 6S 9H
    attacker: 1
    table: JD/KD KS
    shown: 8H QD KC AH AD
  ask: best
  difficulty: 3
- id: mid-03ca1a8d
  position:
    trump: C
    hands:
    - 6C QS KH AS AD
    - 7S 10C JC QC KS KC
    deck: AH 8H 9H QH 6H 9S 7C 8D JD AC
    table: JH
    shown: QS KH AD
  ask: best
  difficulty: 3
- id: mid-395547c2
  position:
    rules: perevodnoy
    trump: H
    hands:
    - QH KH AH
    - 6C 8D 9D 10D 10C JC QS
    deck: QD 9S JD 7C 8H KD 8C KC JH KS 7D AD JS 9C QC 8S 9H
    attacker: 1
    table: AC/7H AS/10H 10S
    shown: 10D 10C JC QS
  ask: best
  difficulty: 3
- id: mid-4f8a58ce
  position:
    trump: D
    hands:
    - 6H 7C 8S 10H JS JH KD
    - 9H 10S 10C KH
    deck: 7H 7S 6D QC AD 8H KC 8D 10D AC QD 9D
    attacker: 1
    table: 8C/JD JC
    shown: 7C JH
  ask: best
  difficulty: 3
- id: mid-1a0a1616
  position:
    trump: S
    hands:
    - 9D JH QH KH KD AS
    - 6S 10H JC QC KC
    deck: 7C 7H JD 7S 9S 8S 6H AD QD QS 8H JS
    attacker: 1
    table: 9C
    shown: KH KD
  ask: best
  difficulty: 3
- id: mid-1a2d3555
  position:
    trump: S
    hands:
    - 7S QS KS KC AD
    - 6H 9H JD QH QC AS AC
    deck: 7D AH 10C 9S 6S 9C 8H 10D KD 7H JC 9D KH 8C 10H JH 10S
    table: QD
    shown: JD
  ask: best
  difficulty: 3
- id: mid-27a0f8d6
  position:
    trump: C
    hands:
    - 10C QC KC AS AH
    - 10H 10D JS KD AD AC
    deck: 8H 6H JD 9S 6C JH 10S 7H 7S 9H JC 8C
    table: KH
  ask: best
  difficulty: 3
- id: mid-63ef3415
  position:
    trump: S
    hands:
    - 8C 9S JH KH AS
    - 6S 9H QS KC AH AC
    deck: QH KS
    table: JS
  ask: best
  difficulty: 3
- id: mid-caa818c5
  position:
    trump: C
    hands:
    - 7C KH KD
    - 8S JS JH KC
    deck: QC 6S 9D KS QH AC 9C 8C
    table: QD/AD AS/10C AH
  ask: best
  difficulty: 3
- id: mid-4282e7a2
  position:
    trump: S
    hands:
    - JS QH AS
    - JD QC
    deck: KH 6S 7D 10D QS 6D 8H 8S
    attacker: 1
    table: 9D/AD 9C/KC KD/10S 10C
  ask: best
  difficulty: 3
- id: mid-777bb01f
  position:
    trump: D
    hands:
    - 6D 7D 8D JD AC
    - 8C 9H 10H JS KS KH AD
    deck: 7H 10C QC 10S 9C 8H 9D JC 6C 9S 7C QD QS JH KD
    table: KC
    shown: 6D 8C JS
  ask: best
  difficulty: 3
- id: mid-b58b7deb
  position:
    rules: perevodnoy
    trump: C
    hands:
    - QC KC AH AC
    - JS JD AS
    deck: 8H KH QH 7C 8D 10S 9D 8C 6S 8S JH 6C
    attacker: 1
    table: 7D/AD 7S/10C 10D
    shown: JS JD
  ask: best
  difficulty: 3
- id: mid-5ae2e9cf
  position:
    trump: C
    hands:
    - 7D 8S 10H QH KS
    - JS KD KC AC
    deck: 9C KH 10S 7C 6S QD 7S 7H JH 6C
    attacker: 1
    table: 8D/QC QS
    shown: JS
  ask: best
  difficulty: 3
- id: mid-65d15881
  position:
    trump: C
    hands:
    - 10S JS KD AH
    - JC QD QC AD AC
    deck: JD 9S KS 7H AS 7D 7C 10C
    table: 8S/9C 9H
    shown: QD AD AC
  ask: best
  difficulty: 3
- id: mid-6983b21b
  position:
    trump: C
    hands:
    - 6D 7D KD KC AS AC
    - 8C QS QD QC AD
    deck: 10D AH 9H 10C 9S QH KH 7C 8D 10H JS 9D JC JD 6H 6C 8S 9C
    attacker: 1
    table: JH
    shown: 8C
  ask: best
  difficulty: 3
- id: mid-9b59d64d
  position:
    trump: C
    hands:
    - 6C 10H JD AS
    - 6S JC KC AC
    deck: QS 6D 10S AH QH 10D 9D 8H 8S KD 9H JS 10C 8C AD KH QC
    table: 7D/7C 7S/9C 7H
    shown: 6C
  ask: best
  difficulty: 3
- id: mid-03194bf9
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C KD AS AC
    - 6S 6D 10S 10D JC QD QC AD
    deck: 9D KS 8S KH 7D 10H 9S 9H KC 9C 7S 6H 7C
    table: JS/10C JH
    shown: 6S 6D 6C 10S 10D
  ask: best
  difficulty: 3
- id: mid-60ec0634
  position:
    trump: D
    hands:
    - 6H 10C JC AD AC
    - 7D 9H QS AH
    deck: 6S 6D 7C 7H KH 10H 10D KC 8H 10S QD KD QH KS AS 7S 9D JD
    attacker: 1
    table: JS/8D JH
    shown: 7D
  ask: best
  difficulty: 3
- id: mid-a6a2267b
  position:
    trump: C
    hands:
    - 7S 7H 7D 8S 8D QH QC KD
    - AH AD
    deck: JS JD 6C JC 8H 10C 9S 9H 10H AC 6S JH 7C AS 9D 6D KC
    attacker: 1
    table: 10S/KS 10D/QD QS/8C KH
    shown: 7S 7D 8S 8D KD
  ask: best
  difficulty: 3
- id: mid-5fd031db
  position:
    trump: D
    hands:
    - 9D QC KD AC
    - 10H 10D QD AS AH
    deck: 9C 10S KC 9H 9S 10C 8C 7S 6C KS QH AD
    table: 7C/JD JC
  ask: best
  difficulty: 3
- id: mid-1814d091
  position:
    trump: H
    hands:
    - 9S 10S 10H QH QD KH
    - 8H JC QC KS AC
    deck: 9C KC KD 7C QS JS 10D JH
    attacker: 1
    table: 10C
  ask: best
  difficulty: 3
- id: mid-a7f69232
  position:
    trump: S
    hands:
    - 6H 9H 9D JD KS AS
    - JS JC QH KD AC
    deck: 10H 9C 6S 10S 6D QS 10D 9S KC 8C 8H 7C 7S 6C KH 8D 10C QD AH JH 7H 7D QC 8S
    attacker: 1
    table: AD
    shown: JS
  ask: best
  difficulty: 3
- id: mid-4a15c97b
  position:
    rules: perevodnoy
    trump: S
    hands:
    - JD KS AS
    - JH QH QC AH AD
    deck: 7D 10S 6C 10H 6H 10C QS 9S JC 8S 7H 8C 8H AC 6S
    attacker: 1
    table: 9D/10D 9H/JS 9C
    shown: QH QC AH AD
  ask: best
  difficulty: 3
- id: mid-084da6c4
  position:
    trump: H
    hands:
    - 8H 9H QS QH KC
    - 9S JS JH KS KH KD
    deck: 9D QD 10D JC 8S AH
    table: QC
    shown: 9H
  ask: best
  difficulty: 3
- id: mid-e9e06e18
  position:
    trump: D
    hands:
    - 9D 10S 10H 10C QS QD AD AC
    - 7D 7C 10D QC KD
    deck: KC AH KH 7S 8H KS 8D JD
    table: JS/AS JH
    shown: 9D 10S 10H 10C AC
  ask: best
  difficulty: 3
- id: mid-92d1061a
  position:
    rules: perevodnoy
    trump: S
    hands:
    - QH QC KS KH KD AH AC
    - QS AS
    deck: JC 6H QD 6C 8H 10S 9C JD 9S KC AD JH 9H 6S 8D 9D 6D 10C 7C JS
    table: 7D/10D 7H/7S 10H/8S 8C
    shown: QH QC KS KD AH AC
  ask: best
  difficulty: 3
- id: mid-0797ff26
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6D 8H 9H AS AH
    - 10D JD QD AD
    deck: 9S JC 10H KC AC KD 8S 7H KH 9C 8C 8D
    table: JS/7D JH
    shown: 6D 9H
  ask: best
  difficulty: 3
- id: mid-b4e5b3c5
  position:
    trump: S
    hands:
    - JC QS KC AH AD
    - 8D 9S 9C 10C KS AS
    deck: 8H 7H 6C QD KH 6D AC 10S 8C 10H 6H 7S
    table: 9H
    shown: 10C
  ask: best
  difficulty: 4
- id: mid-2f73238b
  position:
    rules: perevodnoy
    trump: D
    hands:
    - JD KD
    - 9S 9H 10H 10C
    deck: QC AD 8H JC 7D 6C AC KC 7C 9C 9D 6H 8S 8C QD
    attacker: 1
    table: JS/6D JH/KH KS/10D 10S
    shown: 9S 9H 10H 10C KD
  ask: best
  difficulty: 4
