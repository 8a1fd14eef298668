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
- id: mid-0093543d
  position:
    trump: D
    hands:
    - 8H 9H JD JC KD
    - 8D 10H JH KS KC
    deck: 7C AD
    attacker: 1
    table: JS/QD
    shown: 8D KS KC
  ask: best
- id: mid-1d179c52
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8D 9H AD
    - JD KH
    deck: 6H JC 10H QH 9C QD
    table: 8S/JS 8H/JH 8C/9D 9S
  ask: best
- id: mid-cbc172b5
  position:
    trump: C
    hands:
    - 8S 9C JS QD AS
    - 9D 10S QC KC AD
    deck: JC AC
    attacker: 1
    table: KD/8C
  ask: best
- id: mid-b4b0b321
  position:
    trump: S
    hands:
    - 9D QC KS KC AC
    - 6H 9S 10S AS AH
    deck: 8C JS
    attacker: 1
    table: 9H/QS
  ask: best
- id: mid-ddef55cf
  position:
    trump: S
    hands:
    - 8H JS AH
    - 6H 10S QC
    deck: KC KH 10D AS
    attacker: 1
    table: QD/8S QS/KS 8C/AC
  ask: best
- id: mid-fa2916d5
  position:
    trump: C
    hands:
    - 8H JS JH JD KH
    - 8C 9S KC AH AC
    deck: 9C 6C
    attacker: 1
    table: AD/JC
    shown: JH JD KH
  ask: best
- id: mid-8a82c606
  position:
    trump: D
    hands:
    - 6H 7S 7D 8D 10C
    - 10S JD QH KD AD
    deck: AC QD
    attacker: 1
    table: 9S/KS
  ask: best
- id: mid-4510345a
  position:
    trump: H
    hands:
    - 8H 9D 10H KH KC
    - 8S JH QH KS KD
    deck: 9S AH
    attacker: 1
    table: QD/6H
    shown: JH
  ask: best
- id: mid-92a65323
  position:
    trump: H
    hands:
    - 10S 10H JD QH KD
    - 7H 8C 9H 9C KH
    deck: AC AH
    table: 9D/QD
    shown: 9H
  ask: best
- id: mid-261ebc2d
  position:
    trump: S
    hands:
    - 9C QS KS KC AS
    - JS QC AH AD AC
    deck: 8H 7S
    table: 8D/QD
  ask: best
- id: mid-4606b69b
  position:
    trump: S
    hands:
    - 7S 10S JS QS AD
    - JH JD QH QD KS KD KC
    deck: KH AS
    table: 6C/QC
    shown: QD KS KD
  ask: best
- id: mid-b00035c5
  position:
    trump: H
    hands:
    - 9H 10S JH QD QC
    - 9D 10D KD AD AC
    deck: AS AH
    table: 7S/10H
  ask: best
- id: mid-fe341c76
  position:
    trump: C
    hands:
    - 6C 7C 10D JC QC
    - 10H 10C JH JD AC
    deck: 9D KC
    table: 10S/AS
    shown: 10D
  ask: best
- id: mid-f964b037
  position:
    trump: D
    hands:
    - 9H 10S 10D QD AS
    - 9C 10H 10C JS AD
    deck: 7D KD
    table: 8S/9S
  ask: best
- id: mid-dff4c010
  position:
    trump: D
    hands:
    - 9C QD KS KH AH
    - 8D 10D QS KD AS
    deck: 6S AD
    attacker: 1
    table: 8S/JD
  ask: best
- id: mid-c626c5ca
  position:
    trump: S
    hands:
    - 7S 8S JH QD AS
    - QS KS KH AD AC
    deck: 9H 9S
    attacker: 1
    table: 10C/QC
  ask: best
- id: mid-502a4102
  position:
    trump: S
    hands:
    - 10D JC AS
    - 7S JD AC
    deck: 10C AD JH QS 8D 8C KS
    attacker: 1
    table: 7C/9C 9H/10H 9S/JS 9D
    shown: 7S 10D
  ask: best
- id: mid-385a76ca
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10S QS KS
    - 7C 8S JS
    deck: 8H 7D 6S AS
    table: 10D/KD 10C/AC AD/7S
    shown: 10S KS
  ask: best
- id: mid-60afca99
  position:
    trump: S
    hands:
    - 6S 8H 10S QH KS
    - 7H 7D QD KD AS
    deck: 10H 7S
    table: QC/QS
    shown: 10S QH
  ask: best
- id: mid-1e0ac115
  position:
    trump: C
    hands:
    - 6C 10C QH AD AC
    - 8S JS JC QD KC
    deck: 9D QC
    table: QS/7C
  ask: best
- id: mid-eba2c385
  position:
    trump: H
    hands:
    - 8D 10H QS QH KS
    - 7S 7C 9H JH AH
    deck: 8C KH
    table: 8S/8H
  ask: best
- id: mid-2f489fc2
  position:
    trump: D
    hands:
    - JS
    - JD KC
    deck: KD 8D AH 10S KH 6D
    table: 9S/KS 9H/10D 10H/AD 10C/QC QH
  ask: best
- id: mid-f97d4b10
  position:
    trump: H
    hands:
    - 6H 10H JS JH JD
    - 8H 9C 10S 10C AH
    deck: KC KH
    table: 6S/9S
    shown: 10S
  ask: best
- id: mid-821a223e
  position:
    trump: H
    hands:
    - 9H 10D JH QD KH
    - 7H 9S QC KS AH
    deck: AS QH
    attacker: 1
    table: 7S/10S
    shown: JH
  ask: best
- id: mid-601aadb9
  position:
    trump: H
    hands:
    - 8H 8C 9C KD AH
    - 6H 10H JD AD AC
    deck: 8S KH
    attacker: 1
    table: JH/QH
    shown: 6H 10H AD AC
  ask: best
- id: mid-014f3de2
  position:
    trump: H
    hands:
    - 10H 10D QH AH AD
    - 6D 9S JH QS QC
    deck: 10S KH
    table: 7D/QD
    shown: 10D
  ask: best
- id: mid-f219c066
  position:
    trump: C
    hands:
    - 7C JD QD KH AC
    - 7S 8C QC KS AD
    deck: 8D KC
    table: JH/10C
  ask: best
- id: mid-0839c29d
  position:
    trump: S
    hands:
    - 9S JS KD KC AH
    - JD QH KS KH AS
    deck: 10D QS
    attacker: 1
    table: 10H/JH
  ask: best
- id: mid-86f6d026
  position:
    trump: D
    hands:
    - JS QS QD AS AC
    - 8D 10C JD QH KD
    deck: JH AD
    attacker: 1
    table: 8H/6D
    shown: 8D AS AC
  ask: best
- id: mid-484e1656
  position:
    trump: D
    hands:
    - 8H 10D KC AH AD
    - 10H 10C JH QD KD
    deck: KS 9D
    table: 8S/6D
  ask: best
- id: mid-40591e25
  position:
    trump: C
    hands:
    - 7D 8C 10C QH QC
    - 6H 8D JS JH AC
    deck: JC KC
    attacker: 1
    table: 6S/7C
  ask: best
- id: mid-ae2e670d
  position:
    trump: D
    hands:
    - 9H QD KS AS AH
    - 7C 8H 10S JH AD
    deck: 7H 6D
    table: 6S/9S
  ask: best
- id: mid-9a06bf0f
  position:
    trump: S
    hands:
    - 10S QC KH
    - 7H 7D 7C
    deck: 9C JS 8D 8S
    table: JC/AC AD/QS QD/AS
  ask: best
- id: mid-98602db8
  position:
    trump: C
    hands:
    - 7S 9D 10C QH KH
    - 7D 10H JC QS QD
    deck: KD KC
    attacker: 1
    table: JS/KS
  ask: best
- id: mid-1d2e29a9
  position:
    trump: H
    hands:
    - 9D 10D AH
    - QS QH QD AD
    deck: 10H KS 9H KH
    table: 7C/AC AS/8H 8C
  ask: best
- id: mid-efaaf35c
  position:
    trump: S
    hands:
    - 8D JS QS QD AS
    - 9H 10S QC KC AH
    deck: 9D 9S
    attacker: 1
    table: 6C/9C
  ask: best
- id: mid-5ddc1da3
  position:
    trump: C
    hands:
    - 10D AD AC
    - 8C JH AS AH
    deck: 6H KS 7C 10H KD KC
    table: 7S/JS 7H/9H JD
    shown: JH
  ask: best
- id: mid-65acc039
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C 9C 10D JS KC
    - 7D 8C 10S QD AC
    deck: KS 10C
    table: JC/QC
  ask: best
- id: mid-aebaa9a6
  position:
    trump: D
    hands:
    - 6C 7D JS QC KD
    - 7C 8S 8D QH AD
    deck: JC 10D
    attacker: 1
    table: 7H/KH
  ask: best
- id: mid-08178441
  position:
    trump: S
    hands:
    - 9H QS QC KC AC
    - 7C 8D 9C KS AS
    deck: 9D 9S
    attacker: 1
    table: 6D/KD
  ask: best
- id: mid-610123a6
  position:
    trump: S
    hands:
    - 9S JS AC
    - 9H JD AS
    deck: KH 7D 9D KS
    table: KD/AD KC/6S AH/QS
    shown: JS
  ask: best
- id: mid-a6c69b9a
  position:
    trump: H
    hands:
    - 6C JD KH KD AC
    - 7H 9D QH KS AH
    deck: 7D 9H
    attacker: 1
    table: 9S/8H
  ask: best
- id: mid-92cf4c66
  position:
    trump: D
    hands:
    - 8D 10D QD KC AC
    - 9D JH KS KD AD
    deck: QH JD
    attacker: 1
    table: JS/QS
    shown: AC
  ask: best
- id: mid-393c2f04
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 9H 9C KS AS
    - 8S KH AC
    deck: QC QD 7H 6S
    table: JD/KD JS/QS QH
    shown: 8S AC
  ask: best
- id: mid-f52bf174
  position:
    trump: S
    hands:
    - 6C 9H 9D 10S 10H
    - 9C 10D QC KH AS
    deck: QH QS
    attacker: 1
    table: 10C/AC
  ask: best
- id: mid-a990ea20
  position:
    trump: H
    hands:
    - 8H 10S 10C JH AD
    - 7H 9H 10H QC AS
    deck: AC AH
    attacker: 1
    table: QH/KH
    shown: 7H
  ask: best
- id: mid-5c50a500
  position:
    trump: D
    hands:
    - 10S JD KD AS AC
    - 9D QD KH KC AD
    deck: 8C 8D
    attacker: 1
    table: QC/6D
    shown: JD AS
  ask: best
- id: mid-401ca457
  position:
    trump: C
    hands:
    - JH QH AD AC
    - 7C 10D KS KH KC
    deck: 7D 10C AH 8C
    table: 6S/QS QC
    shown: 7C
  ask: best
- id: mid-4381c0b6
  position:
    trump: D
    hands:
    - 9S KH AS AD AC
    - 8S 9D JD JC QD
    deck: 10H 6D
    table: KS/8D
    shown: 8S AD AC
  ask: best
- id: mid-9c77cc85
  position:
    trump: H
    hands:
    - 7D 7C JC
    - KH AS AH
    deck: 7S 9S 9C 7H
    attacker: 1
    table: KS/JH KD/AD KC/AC
  ask: best
- id: mid-6ebc857f
  position:
    trump: S
    hands:
    - 9H JH QC AS AD
    - 7S 7H 8C QS AH
    deck: AC 10S
    table: 6D/QD
  ask: best
- id: mid-43befe8a
  position:
    trump: C
    hands:
    - 7D 8S 9S AS AC
    - 9D 9C 10C QS AD
    deck: KH QC
    attacker: 1
    table: QD/KD
  ask: best
- id: mid-cd9c06e9
  position:
    trump: C
    hands:
    - 8H 8D KC AH AC
    - 8C JC QS QH KD
    deck: 10C QC
    attacker: 1
    table: JD/AD
  ask: best
- id: mid-e45d34e5
  position:
    trump: C
    hands:
    - 9S 9H JH QS AH
    - 6S JS JC QC AS
    deck: 6C KC
    attacker: 1
    table: AD/AC
    shown: 6S QS AS
  ask: best
- id: mid-d27543b7
  position:
    trump: D
    hands:
    - 9C 10D AH
    - 10S KS KD KC
    deck: 8C 10H 6S QH AD QD
    table: 8H/9D 9H/JD JH
    shown: 10S KS KC
  ask: best
- id: mid-6ba7bdc7
  position:
    trump: H
    hands:
    - 9H 10H JH AS AC
    - 10C QC KS KH AH
    deck: QS 8H
    table: 6C/9C
    shown: 10C KS AH AC
  ask: best
- id: mid-1e827965
  position:
    trump: D
    hands:
    - 6D 8H 8D JS QD
    - 9D JD KC AH AD
    deck: JH KD
    attacker: 1
    table: 10C/JC
    shown: 6D
  ask: best
- id: mid-f30aecc8
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7H 8H 10D KD AS
    - 8D 10H JS JH KH
    deck: KC AH
    table: KS/QH
    shown: 7H 8H 8D
  ask: best
- id: mid-7f79b251
  position:
    trump: D
    hands:
    - 6S 8D JD AS AC
    - 10H JS JH KS KD
    deck: KH AD
    table: 6D/9D
  ask: best
- id: mid-234ae0ee
  position:
    trump: C
    hands:
    - 8S 9S 10C KD KC
    - 6C 7C 9H KH AH
    deck: QS JC
    table: 9C/AC
    shown: 6C
  ask: best
- id: mid-32fb5f08
  position:
    trump: C
    hands:
    - JD JC QC KH KC
    - 8D JS QD KS AC
    deck: AS 8C
    table: 6H/QH
  ask: best
- id: mid-973e68b8
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7S 8S AD
    - 8H 10H 10C JD
    deck: KD 9C 10S 9D
    table: 6S/JS JH/AH AS
    shown: 8H
  ask: best
- id: mid-a3d61f01
  position:
    trump: C
    hands:
    - 7C 8C JD KH AD
    - 9D JH JC AH AC
    deck: KS QC
    table: AS/10C
    shown: JC AH AC
  ask: best
- id: mid-7149062f
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 10D KS AH
    - 9D 9C 10C QC
    deck: AS JS 10H AC
    table: 8S/9S 9H/JH JC
    shown: AH
  ask: best
- id: mid-bb662177
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8H QS KH KC AC
    - 9H JH JC QH AD
    deck: AS AH
    table: 8C/10C
  ask: best
- id: mid-bd47b4d4
  position:
    trump: C
    hands:
    - 6C 7C 8D AS AD
    - 6H 6D JD KD AC
    deck: QD 9C
    table: 8S/KC
  ask: best
- id: mid-37abbc12
  position:
    trump: H
    hands:
    - 7H JD KH KC AH
    - 8C JH QH QD AC
    deck: 6C 8H
    attacker: 1
    table: AD/6H
    shown: QH KH KC
  ask: best
  difficulty: 2
- id: mid-5c865205
  position:
    trump: H
    hands:
    - 8S JH KH AS
    - 8C JD QS AH AC
    deck: 8H 10D 6H
    table: 7S/JS JC/QC
    shown: QS
  ask: best
  difficulty: 2
- id: mid-a198795a
  position:
    trump: H
    hands:
    - 7C 9H 9D AH AC
    - 9C JS JD JC KH
    deck: QH 10H
    attacker: 1
    table: 9S/8H
    shown: JC
  ask: best
  difficulty: 2
- id: mid-20e613ba
  position:
    trump: S
    hands:
    - 7C 8S JS JD KS
    - 9S 9D JH KD AS
    deck: QS 6S
    table: 8C/10C
  ask: best
  difficulty: 2
- id: mid-3af0a4dc
  position:
    trump: H
    hands:
    - 10S QH QD KH AC
    - 8H 10C JC QS QC
    deck: 9H AH
    attacker: 1
    table: 10D/AD
    shown: QS QC
  ask: best
  difficulty: 2
- id: mid-e154695a
  position:
    trump: S
    hands:
    - 6H 10S JS QC KS
    - JH QS QH KH AS AC
    deck: AH 9S
    table: JC
  ask: best
  difficulty: 2
- id: mid-af9d3b23
  position:
    trump: C
    hands:
    - 7H 8H QH KH KD
    - 10H JC QD QC
    deck: AD JH KS AC
    attacker: 1
    table: 8S/KC 8D
  ask: best
  difficulty: 3
- id: mid-b77cf3e7
  position:
    rules: perevodnoy
    trump: C
    hands:
    - JD QC KS
    - 8S AC
    deck: QD KC 8D 10D 10H KD 8C 9C
    attacker: 1
    table: 6H/AH AS/10C AD/JC JS
  ask: best
  difficulty: 3
- id: mid-8fc090ce
  position:
    trump: S
    hands:
    - QC KC AS
    - 9S JD
    deck: 10C AC 10D 6S KS 8S
    attacker: 1
    table: 6H/10H 6D/KD KH/QS QD
  ask: best
  difficulty: 3
- id: mid-ce7700d1
  position:
    trump: H
    hands:
    - 10S QD AH AC
    - 7S JD QH KD AD
    deck: 9C JC KH 6H
    table: 6C/KC KS
    shown: AC
  ask: best
  difficulty: 3
- id: mid-a398bb7e
  position:
    trump: C
    hands:
    - 8S 8H JD QS AS
    - 10H JS QC KS KC
    deck: 10S 6C
    attacker: 1
    table: KH/AC
    shown: KS AS
  ask: best
  difficulty: 3
- id: mid-ba740c92
  position:
    trump: H
    hands:
    - 7C 9H QH KS KC
    - 7S 9S 9C KH AH
    deck: 10H 6H
    table: 7D/AD
    shown: KS KC
  ask: best
  difficulty: 4
- id: mid-7fd8d3a2
  position:
    trump: H
    hands:
    - 10S 10D 10C JC QH AC
    - 9H 10H JH KS KC
    deck: 6C AH
    attacker: 1
    table: JS
    shown: 10S 10D 10C JC QH KS
  ask: best
  difficulty: 4
- id: mid-afd5c16a
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 7D 8H
    - 6C 10D QC
    deck: AC AS AD JC
    attacker: 1
    table: 9S/10S 9H/AH 10H/10C
  ask: best
  difficulty: 4
