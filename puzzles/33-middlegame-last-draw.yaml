format: 1
id: middlegame-last-draw
title:
  en: |-
    The face-up trump
  ru: |-
    Открытый козырь
summary:
  en: |-
    The deck is thin. Count who draws the face-up trump.
  ru: |-
    Колода кончается. Посчитайте, кому достанется открытый козырь.
skill: last_draw
puzzles:
- id: mid-0a17ec6f
  position:
    trump: C
    hands:
    - 6H 9H JH KC AC
    - 9S 10C JD AS AD
    deck: QD 6C
    attacker: 1
    table: 7S/9C
  ask: best
- id: mid-fb465add
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 9C 10H JS KS AH
    - 9S QS KC AD AC
    deck: 9H AS
    attacker: 1
    table: KD/8S
    shown: KC AD AC
  ask: best
- id: mid-e32bd84a
  position:
    trump: H
    hands:
    - 7S AS
    - 7C 10H QS
    deck: 6S JS AH 10S KH 8H
    table: 9D/KD 9C/10C KC/6H 10D
  ask: best
- id: mid-797ce293
  position:
    trump: H
    hands:
    - 6H 9H 10D JC KH
    - 9S 9C 10H JS KD
    deck: 8C AH
    table: 8D/JD
    shown: 9H
  ask: best
- id: mid-ad43386f
  position:
    trump: H
    hands:
    - 6H JD KC AS AC
    - 7D 9C KH KD AD
    deck: 10H 7H
    table: KS/QH
  ask: best
- id: mid-b5ea9ad2
  position:
    trump: D
    hands:
    - 6D JS QC AD
    - 9H 10S KC
    deck: 10D AC QD 9D
    attacker: 1
    table: 7S/8S 8H/JH 8D
  ask: best
- id: mid-b2efb318
  position:
    trump: D
    hands:
    - JD JC QC KS AC
    - 7S 10H 10D 10C AD
    deck: 9S 8D
    attacker: 1
    table: 7H/7D
  ask: best
- id: mid-2605a1e6
  position:
    trump: D
    hands:
    - JD QH QD AS AC
    - 7C 9D 10D KS KD
    deck: 7H AD
    attacker: 1
    table: 6S/10S
    shown: QH
  ask: best
- id: mid-182e6448
  position:
    trump: H
    hands:
    - 6C JH AH
    - 10S KH KD
    deck: JD JS KS QH
    attacker: 1
    table: QS/8H 8C/9H 9C/10H
    shown: KH
  ask: best
- id: mid-22c43c3e
  position:
    trump: H
    hands:
    - 9C JD QH AD AC
    - 8D JS KH AS AH
    deck: 7D 8H
    table: 6C/JH
  ask: best
- id: mid-ef5b8d74
  position:
    trump: D
    hands:
    - JD JC KD
    - 8H KS AH AD
    deck: 8C 10S 8S 6D
    table: 7C/QD 7S/QS QC
  ask: best
- id: mid-3a75ec1b
  position:
    trump: D
    hands:
    - 8D 9D 10S JD KS
    - JS QS QC KC AD
    deck: 8C 7D
    table: 6H/KD
    shown: 8D
  ask: best
- id: mid-ec6d2c40
  position:
    trump: S
    hands:
    - 7S JD QS QH KD
    - 10D KH AS AD AC
    deck: 10C KS
    table: JH/6S
    shown: 7S 10D
  ask: best
- id: mid-b27403b3
  position:
    trump: H
    hands:
    - JH QH QD KS AC
    - 6H 9H QS KC AS
    deck: KH AH
    table: 10D/AD
    shown: JH QS QH AC
  ask: best
- id: mid-601157d7
  position:
    trump: D
    hands:
    - 8C 9C 10H KD KC
    - 6D 9S QS QC AD
    deck: 10D QD
    attacker: 1
    table: 8S/9D
    shown: 6D
  ask: best
- id: mid-e0a8d0e4
  position:
    trump: H
    hands:
    - 6H JC QS QH AH
    - 6S 8H KC AS AC
    deck: 6D KH
    attacker: 1
    table: 8D/JD
    shown: 8H JC
  ask: best
- id: mid-a5af67cf
  position:
    trump: H
    hands:
    - 7H 8D KC
    - 10S 10D KH
    deck: KS AS QS JH
    attacker: 1
    table: 8S/9S 8C/JC JD/KD
  ask: best
- id: mid-b359ab69
  position:
    trump: C
    hands:
    - 7S JS QD AS AD
    - 8D JC KH KC AH
    deck: 6D QC
    attacker: 1
    table: 8H/10C
    shown: 7S
  ask: best
- id: mid-0d8a1660
  position:
    trump: C
    hands:
    - 9S 10C QC AH AD
    - JC KS KH KC AC
    deck: 7D 8C
    table: 6D/QD
    shown: 10C
  ask: best
- id: mid-bc56f017
  position:
    trump: D
    hands:
    - 7D 8D 9S JD QS
    - 9D QD KS KC AD
    deck: JH KD
    table: 8H/KH
    shown: KC
  ask: best
- id: mid-25d98310
  position:
    trump: C
    hands:
    - 8H JH JD KC AC
    - 10H QH AS AH AD
    deck: 6C 7C
    attacker: 1
    table: 9S/QC
    shown: JD AS AH AD
  ask: best
- id: mid-8855c6b8
  position:
    trump: C
    hands:
    - JD JC QD KD AC
    - 8C 10C JH KH KC
    deck: QS QC
    attacker: 1
    table: 10H/AH
  ask: best
- id: mid-794e29d7
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 10S JD JC QS KS
    - 9C 10D JH KD KC
    deck: 8C QD
    attacker: 1
    table: 9H/AD
  ask: best
- id: mid-2d9e4575
  position:
    trump: C
    hands:
    - 8D JS QD QC KC
    - 9S 10C QH KD AH
    deck: 7D 7C
    attacker: 1
    table: KH/8C
  ask: best
- id: mid-f8a9553c
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 9C 10H KH KD AC
    - 9H 10S 10D QC KC
    deck: 6H 7C
    table: 7S/9S
    shown: 10S 10D
  ask: best
- id: mid-98490958
  position:
    trump: H
    hands:
    - 7C 9H 10S AH AC
    - 10H JH QD KH AS
    deck: 9C QH
    table: 10C/JC
  ask: best
- id: mid-5067cf60
  position:
    trump: H
    hands:
    - 8S
    - KC
    deck: AD 6H QC AC 9D AH
    attacker: 1
    table: 8D/9H 8C/10H 10D/JH 10S/QH QS/KH
  ask: best
- id: mid-3717786a
  position:
    rules: perevodnoy
    trump: S
    hands:
    - QD
    - 8S 10S QC
    deck: AD KH 10H QS
    attacker: 1
    table: 6D/10D 6C/JS 10C/AS AH/KS
  ask: best
- id: mid-0c055d85
  position:
    trump: H
    hands:
    - QH KD KC AD AC
    - 9S 9D 10H JH JD
    deck: 9H AH
    table: QD/6H
    shown: KD AD AC
  ask: best
- id: mid-4ebabb1d
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6D 7C 8C 9H 10C
    - 8H QC KH
    deck: AC 6H AS JD QD
    table: 6C/JC 6S/JS JH
    shown: 6D 9H 10C
  ask: best
- id: mid-1f7f781b
  position:
    trump: H
    hands:
    - 7H 8H QH KH AD
    - 6S 8S JH QS AC
    deck: QC AH
    table: JD/QD
  ask: best
- id: mid-b6b0997f
  position:
    trump: D
    hands:
    - 7D 8H 10C KD AS
    - 7S 7H JC AH AC
    deck: QD 9D
    table: KS/AD
    shown: 7D
  ask: best
- id: mid-ca26db95
  position:
    trump: C
    hands:
    - 8C 10S JC KC AH
    - 7C JS QC KS AC
    deck: 8H 6C
    attacker: 1
    table: 6H/QH
    shown: JS KC AH
  ask: best
- id: mid-34286a36
  position:
    trump: C
    hands:
    - 6C JC KD AC
    - 8S 8C JS KS KH
    deck: 10H JH 7D KC
    table: 8H/QH QD
  ask: best
- id: mid-fd9ad63b
  position:
    trump: D
    hands:
    - 9S 10D JH KD AC
    - 8D 8C 9C QH AH
    deck: 10H AD
    table: AS/6D
    shown: JH
  ask: best
- id: mid-4afab0fd
  position:
    trump: H
    hands:
    - 8H JH KS AH AC
    - 6C 9H 10H QD KH
    deck: 10C QH
    table: 7C/KC
  ask: best
- id: mid-1c683439
  position:
    trump: S
    hands:
    - 6C 9S JD JC AS
    - 8S 9H JS JH KS
    deck: QH QS
    attacker: 1
    table: KD/AD
  ask: best
- id: mid-c12c107c
  position:
    trump: H
    hands:
    - 9H 9C 10H QD KS
    - 6H 6D 7S JH QH
    deck: 9S 7H
    table: 7D/10D
  ask: best
- id: mid-49f78689
  position:
    trump: H
    hands:
    - 6D 7C JC QC KH
    - 9D 10S 10D 10C JD AH
    deck: 9H JH
    table: 7H
    shown: 6D KH
  ask: best
- id: mid-b3bb5ae4
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10D QD KS KH KD
    - 9H QS KC AD AC
    deck: 6D AS
    table: 10H/AH
    shown: 10D
  ask: best
- id: mid-3d3ef66f
  position:
    trump: C
    hands:
    - 8S 10C QD QC KC
    - 8C JS QS KD AC
    deck: 6S JC
    attacker: 1
    table: KH/6C
  ask: best
- id: mid-5c792ead
  position:
    trump: H
    hands:
    - 9H 10D JC QH QD
    - 9S JS QC KS KH
    deck: 8S AH
    attacker: 1
    table: QS/8H
    shown: 9H QC
  ask: best
- id: mid-a9c8f7ff
  position:
    trump: S
    hands:
    - 7D 10C QS QC KS
    - 6S JS QH KC AC
    deck: 8C AS
    table: 7H/AH
  ask: best
- id: mid-1ddf1d84
  position:
    rules: perevodnoy
    trump: C
    hands:
    - QC KH AS AH AC
    - 7D JC KS KC AD
    deck: 8S 8C
    table: QH/9C
    shown: JC QC AS AD AC
  ask: best
- id: mid-b3054512
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 9H KH KD AD AC
    - 7C 9C 10C QH KS
    deck: KC QC
    attacker: 1
    table: JS/QS
    shown: KS
  ask: best
- id: mid-fba34055
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10S JS QD AD AC
    - 6H 9S QS AS AH
    deck: 8D KS
    table: 8C/JC
    shown: JS AD AC
  ask: best
- id: mid-8c796659
  position:
    trump: H
    hands:
    - KH AC
    - 9H
    deck: 6H 8S 10H KD 9C AH
    attacker: 1
    table: 10D/JH JD/QH JS/AS JC/KC AD
    shown: 9H
  ask: best
- id: mid-cac1dc00
  position:
    trump: C
    hands:
    - KC AD
    - 10H
    deck: 10D 9S AC JS KS QD 10C JC
    attacker: 1
    table: 7H/8H 8S/8C 8D/9D 9H/AH AS
  ask: best
- id: mid-5a25b372
  position:
    rules: perevodnoy
    trump: H
    hands:
    - AH
    - 6H QD
    deck: AS 10H 7H JD AD 9D 8H 9H 8C QH
    attacker: 1
    table: 7C/QC 7S/9S 7D/KD 9C/KC QS
  ask: best
- id: mid-9e552f13
  position:
    trump: H
    hands:
    - 9D QD QC AS AC
    - 7H 9H KH AH
    deck: 6C 7S 10D 8H
    attacker: 1
    table: KD/QH KC
    shown: QC
  ask: best
- id: mid-3dba2b61
  position:
    trump: D
    hands:
    - 9C 10D JH QD KD
    - 7D 10C QC AS AH
    deck: KH 9D
    table: JD/AD
  ask: best
- id: mid-006bb7a8
  position:
    rules: perevodnoy
    trump: D
    hands:
    - QH QD
    - KD
    deck: JH KC 7D 6C KH AD
    table: 10C/QC 10S/9D 9H/10D 10H/JD QS
  ask: best
- id: mid-5a156300
  position:
    trump: D
    hands:
    - 6C 7D 9S QS QH
    - 6D 7C 9D AH AC
    deck: 10C JD
    table: 6S/AS
  ask: best
- id: mid-9d275df6
  position:
    trump: D
    hands:
    - 8H 8C 10D AH AC
    - JD QH KS KD AD
    deck: 6D 9D
    attacker: 1
    table: 10H/JH
  ask: best
- id: mid-37bcbe52
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6H 7H JH JC AC
    - 8S 8D JS AS AH
    deck: 6C QH
    table: 10D/AD
    shown: JH JC AH
  ask: best
- id: mid-d9d06433
  position:
    trump: C
    hands:
    - 8C 9D QS QC KD
    - 8H 10C KS AH AD
    deck: KC 9C
    attacker: 1
    table: 6H/KH
    shown: KS AH
  ask: best
- id: mid-37588022
  position:
    trump: H
    hands:
    - JD QS QD QC KH
    - 8C 10S JC AH AD
    deck: JH 7H
    table: 7D/KD
  ask: best
- id: mid-7f7b6c6c
  position:
    trump: D
    hands:
    - 8C JH AH
    - QC KD AD
    deck: JS 9D QH 7D
    attacker: 1
    table: 7H/10H 10C/JD JC/QD
  ask: best
- id: mid-2f153583
  position:
    trump: S
    hands:
    - 8H 10C QD KS AS
    - 8S 10S JC KH KC
    deck: QH 6S
    attacker: 1
    table: 6C/8C
  ask: best
- id: mid-e972ec5a
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6C 8D JD AH AC
    - 7D 8S 9S JS JH
    deck: 9C 10H
    table: 10D/8H
  ask: best
- id: mid-3e47ceea
  position:
    trump: C
    hands:
    - QS KS KD KC AH
    - 8H 10C JH QC AC
    deck: 10S JC
    attacker: 1
    table: 7D/QD
  ask: best
- id: mid-5e13a018
  position:
    trump: H
    hands:
    - 7S JH QH AH AC
    - 7D QS KS KD AS
    deck: KC 6H
    attacker: 1
    table: 10S/7H
    shown: JH
  ask: best
- id: mid-6b4b2aa4
  position:
    rules: perevodnoy
    trump: H
    hands:
    - JD KH KD AD
    - JH KC AH
    deck: 9S AS 9D 7H
    table: 6C/8C 6D/9H 6S/QS 9C
    shown: JD KH AD
  ask: best
- id: mid-ef545086
  position:
    trump: D
    hands:
    - KD AS AD
    - QD QC AH AC
    deck: 9H KS 8S 7D
    table: 10S/JD 10H/QH JS
  ask: best
- id: mid-ca224e28
  position:
    trump: D
    hands:
    - 9D QC KH KC AH
    - 6D 7H 8D AS AD
    deck: 7C QD
    table: 9C/JC
    shown: 9D KH
  ask: best
- id: mid-a430a7b7
  position:
    trump: H
    hands:
    - 6C 7C JD KD KC
    - 6D 7S JH AS AH
    deck: 8H 9H
    attacker: 1
    table: KS/6H
  ask: best
- id: mid-20e56e26
  position:
    trump: S
    hands:
    - 6S 8S JS KC AD
    - 6H 9D 10S QS KD AS
    deck: JH KS
    table: KH
    shown: 8S
  ask: best
  difficulty: 2
- id: mid-35b4e095
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6S 10S AH
    - QD KH
    deck: 7S KS AD 7H KC QH
    table: 9S/JS 9C/AC 9D/JD JC
  ask: best
  difficulty: 2
- id: mid-4f17dee1
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 8D 8C AH AC
    - 8H JS JD QH KH
    deck: JH 6C
    attacker: 1
    table: 8S/10S
    shown: JS JD
  ask: best
  difficulty: 2
- id: mid-54989817
  position:
    trump: C
    hands:
    - 8C JD QC AH AC
    - 8D 9C JC KC AD
    deck: 10H 10C
    table: JH/KH
    shown: JD JC KC
  ask: best
  difficulty: 2
- id: mid-464518b5
  position:
    trump: H
    hands:
    - 7C 9S 9H 10S AH
    - 8H JS JH QS
    deck: 10H 7S 7H KH
    attacker: 1
    table: 10C/QC QH
    shown: 8H JS JH
  ask: best
  difficulty: 2
- id: mid-ca083d75
  position:
    trump: D
    hands:
    - 8D KH AD
    - 8S 8H 9S JD
    deck: QC 8C 10D 6D
    table: JH/AH JS/9D JC
  ask: best
  difficulty: 2
- id: mid-e1546a6b
  position:
    trump: C
    hands:
    - 7H 9D 10S JD AC
    - 7C 9C KH KC AD
    deck: AH 8C
    attacker: 1
    table: 9H/QC
    shown: 7C 10S JD
  ask: best
  difficulty: 3
- id: mid-9cf73f18
  position:
    trump: C
    hands:
    - 8C JC AC
    - JS QS QH QC
    deck: 7D 10D 10S 10H KC 6C
    table: KD/10C KH/AH AD
    shown: 8C
  ask: best
  difficulty: 3
- id: mid-21b0a485
  position:
    trump: C
    hands:
    - 8D 9C JH KD AD
    - 6H 7D JC QC AC
    deck: 6D 6C
    table: 6S/JS
  ask: best
  difficulty: 3
- id: mid-6e4ffade
  position:
    trump: D
    hands:
    - 7H 7C 9D 10D JD
    - 7D 8C 9S JH AH
    deck: KD QD
    attacker: 1
    table: QS/AS
  ask: best
  difficulty: 3
- id: mid-5b01f87b
  position:
    trump: S
    hands:
    - 10S KS KH AS AH
    - 9D QC KC AD AC
    deck: JH QS
    table: 10D/8S
  ask: best
  difficulty: 4
- id: mid-2ff3841b
  position:
    trump: D
    hands:
    - 6D 9D QD KC AD
    - 9S 10D JS JH KD
    deck: JD 8D
    table: QH/AH
    shown: KD
  ask: best
  difficulty: 4
- id: mid-e98a3754
  position:
    trump: S
    hands:
    - 7S 8C 9S JS KS
    - 10D JH QH QC AH
    deck: 7H QS
    attacker: 1
    table: 9C/JC
  ask: best
  difficulty: 4
- id: mid-febabb0d
  position:
    trump: C
    hands:
    - 10S 10D QS KS AC
    - JH QC KH AH
    deck: AD QD KD 8C
    attacker: 1
    table: 7H/10C 10H
    shown: 10D QS
  ask: best
  difficulty: 4
