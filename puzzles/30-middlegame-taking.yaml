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
- id: mid-52460cb0
  position:
    trump: C
    hands:
    - 8C 10C QH KS AD
    - JS JC QD QC KH AC
    deck: KC 9H QS 9S 8S 6C
    table: KD
    shown: 8C 10C QH
  ask: best
- id: mid-fd4dae6f
  position:
    trump: D
    hands:
    - 9D JC QD
    - 7D QH QC AH
    deck: AD AS 9H KC JS 6S AC 8D 6H 10D 9C KS KH JD JH KD
    table: 8S/QS 8C/10C 10S
    shown: 7D QC
  ask: best
- id: mid-58cd2ce1
  position:
    trump: D
    hands:
    - 9H 9C 10D JC QD KC AD
    - 8D JD QC AC
    deck: JH KD
    attacker: 1
    table: JS/KS KH
    shown: 10D QC KC
  ask: best
- id: mid-067ec6d5
  position:
    trump: S
    hands:
    - 8H JS AH
    - 6H 10S
    deck: KC KH 10D AS
    attacker: 1
    table: QD/8S QS/KS 8C/AC QC
  ask: best
- id: mid-b1f2e734
  position:
    trump: S
    hands:
    - 8D KS
    - QH QC KH KD KC AS
    deck: 8H 10S QS JD 7S
    attacker: 1
    table: 10C/8S 10H/JH 10D/AD AH/JS AC
    shown: QH QC KH KD KC AS
  ask: best
- id: mid-eae16386
  position:
    trump: S
    hands:
    - 7D 9H KS KH AS
    - 10S 10D JH AC
    deck: 6S 6D QD KC QH JD KD 7S JC 8D 9S 7C 8H 7H 8C 9C 10H 9D AH 10C AD 6H JS 8S
    attacker: 1
    table: 6C/QS QC
    shown: 10S
  ask: best
- id: mid-ce829618
  position:
    trump: D
    hands:
    - 7C 10D 10C KD AD
    - QD KS AH AC
    deck: AS 7H QS 9C JH KH JD 8S 6S 6D
    attacker: 1
    table: JS/9D JC
    shown: 10C KS AH
  ask: best
- id: mid-d45a0b46
  position:
    trump: H
    hands:
    - 8H 9D 10H KH KC
    - 8S JH KS KD
    deck: 9S AH
    attacker: 1
    table: QD/6H QH
    shown: JH
  ask: best
- id: mid-b0b6c82a
  position:
    trump: C
    hands:
    - 6H JC QC AC
    - 9S 9C 10D JS JH KH KC AS AD
    deck: QH 7D 7S JD 10H 8C
    attacker: 1
    table: 6S/6C 6D/10C 10S
    shown: 9S 9C 10D JS JH KH KC AS AD
  ask: best
- id: mid-0352f3f1
  position:
    trump: C
    hands:
    - 10D QC KC AC
    - 6C 7D JH JD QD KH AH
    deck: 9D 6H KD AS QH 7S 7C 6D 10C 8C
    attacker: 1
    table: 10S/9C 9H/JC 10H
    shown: 6C JH JD QD KH AH
  ask: best
- id: mid-4e2f36a0
  position:
    trump: C
    hands:
    - 10C QS QH AS
    - 9H JC KH
    deck: 9C 10S KD AH QC AC 7S 6S 8S 9D KS 6H KC AD 9S 8C
    attacker: 1
    table: 7H/8H 7D/QD 8D
    shown: 9H JC
  ask: best
- id: mid-c64172b6
  position:
    trump: H
    hands:
    - QH
    - QD AH
    deck: 6D 8C QC QS 10H 9C KS 8S 9D 9H 6S 8H 8D 9S KC 6H 7D JH 10C 7H
    table: 10S/AS 10D/JD JC/AC AD/KH KD
  ask: best
- id: mid-af7e8720
  position:
    trump: D
    hands:
    - 9S 9H 9C JC QS KD KC AD
    - 8D 10D KS KH AH
    deck: 6H 7C 10H 6D
    attacker: 1
    table: JH
    shown: 9C QS
  ask: best
- id: mid-8a734fb8
  position:
    trump: D
    hands:
    - 8H
    - 7H QH
    deck: JS 8S QS 10C 7S 8D 10H JH KC 8C 6H 10S JD JC 10D AD
    table: 6S/KS KH/7D 7C/9D 9S/KD 9H
  ask: best
- id: mid-43507ec8
  position:
    trump: D
    hands:
    - 6D 10S AS
    - 7S 7H QD AD
    deck: 8H QS AC KC 10H 7C 8S 6S QC AH 10C 10D
    table: 6C/9D 9C/JD JS
  ask: best
- id: mid-21db989e
  position:
    trump: H
    hands:
    - JS JC QD KS
    - 10C QC KH
    deck: 10S 6H
    table: 8D/AH 8S/10H 10D/QH QS
    shown: JS QD
  ask: best
- id: mid-97813840
  position:
    trump: D
    hands:
    - 7D 9S 9H QH AD
    - 7S 7C QD KD
    deck: 8C 10D
    attacker: 1
    table: JC/QC JS
    shown: KD
  ask: best
- id: mid-0b9bf1c5
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D JH AD
    - AS AH
    deck: AC 10H 6C JD JC 10S 8S 7H 7S 7C 6S 6H 9H QC KS KD KC 9S QS JS QD 10C 7D KH
    table: 9D/10D 9C/8H 8D/QH 8C
  ask: best
- id: mid-3f16ee3e
  position:
    trump: C
    hands:
    - 8S 8D 9H 10H
    - 6S JH KS AS AC
    deck: QH 7C AH JD QD 7S QC JC KH 10C
    table: 7D/KC KD
  ask: best
- id: mid-0994e548
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7H 7C 8D KS
    - 8H 10H 10D 10C AS
    deck: 7D 7S AC AH QS 6S JS
    table: KD/8S KH KC
    shown: 8H 10H 10D 10C
  ask: best
- id: mid-4c68d595
  position:
    trump: C
    hands:
    - 7H JH QH KC
    - 9D JD AH
    deck: 9S 8C 10C JC 7D QC 7C 9H 7S 10H QD 9C
    attacker: 1
    table: 6H/8H 6D/KD KH
    shown: JH QH
  ask: best
- id: mid-dc16111c
  position:
    trump: D
    hands:
    - AD
    - ''
    deck: KS 6S QD 6C 7D KH QS 8D
    attacker: 1
    table: 8S/9S 8H/9H 8C/10D 10S/JS 10H/AH 10C
  ask: best
- id: mid-c9798388
  position:
    trump: S
    hands:
    - 10D JS JD KD
    - 10H KC AC
    deck: KS KH 10S 9H 8C 7D 10C 6S
    attacker: 1
    table: 6C/7C 7H/JH JC
  ask: best
- id: mid-0a0d988b
  position:
    trump: S
    hands:
    - QS KD KC
    - 6D 7S QD KH
    deck: 10H QC AS 6H 9S JD 10C AC 10D 6S KS 8S
    table: 8H/QH 8D/9D 8C
  ask: best
- id: mid-5c75002c
  position:
    rules: perevodnoy
    trump: C
    hands:
    - JS AC
    - 8D JD QC
    deck: 9C JC
    attacker: 1
    table: 7D/10C 7H/10H 10D/KC KH
  ask: best
- id: mid-de4df0c8
  position:
    trump: S
    hands:
    - JS AD
    - KS KH AH
    deck: 9S AC 10H KC 6H 9H AS 8S
    table: 8D/10D 8C/QC QD/KD 10S
    shown: JS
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
- id: mid-df42fec2
  position:
    trump: S
    hands:
    - 8C 10D 10C KC
    - 7C 9C JS QH AD
    deck: KS KD 7H 6H 8D 7S QS 10S
    table: 6D/JD JC
    shown: JS KC
  ask: best
  difficulty: 2
- id: mid-a514dcea
  position:
    trump: H
    hands:
    - 8D 9S 10C JS AH
    - 10H QH AS
    deck: 8S 6D 10D JC JH 6C 7H AD 8H
    attacker: 1
    table: JD/KD KS/6H KC
    shown: 10C
  ask: best
  difficulty: 2
- id: mid-3daf1557
  position:
    rules: perevodnoy
    trump: D
    hands:
    - JC QD KD AH AD
    - 9D 10S 10C QS
    deck: AC JD KC 8D 10H 10D 7H 6H QH 6D
    attacker: 1
    table: 9H/JH JS
    shown: 9D
  ask: best
  difficulty: 2
- id: mid-f2ca4c28
  position:
    trump: H
    hands:
    - 6D 6C 7D KH AS
    - 10H 10C QS KC
    deck: 6H AC QC QD JC 7H AH JH
    attacker: 1
    table: 8S/KS 8C
    shown: 10H
  ask: best
  difficulty: 2
- id: mid-69672342
  position:
    trump: C
    hands:
    - QC KC AH
    - 8D 10S 10C QS KS KH
    deck: AD 7C 10D 10H KD 7H QH 8C 9H AC
    attacker: 1
    table: 6S/AS 6D/9C 9D/JC 6H
    shown: 10S 10C QC KS KH
  ask: best
  difficulty: 2
- id: mid-3439777f
  position:
    trump: C
    hands:
    - 7C 9H KD
    - 6D JD QD KC
    deck: 8C 10S 8D KS 10C 7S AC AD JH 6H 9S JS 9D 6C 10D 8S 7H KH JC 6S 10H QH 7D 9C
    table: 8H/AH AS/QC QS
    shown: 7C
  ask: best
  difficulty: 2
- id: mid-31991197
  position:
    trump: C
    hands:
    - 8S 8H 9S 9H 10C JC QC
    - 8D JH KD
    deck: JD 6C 10H 10S AS KC 6D 7S 6S KH 7H KS 7D 8C AC
    attacker: 1
    table: QH/AH AD/9C QD
    shown: 8S 8H 9S JH
  ask: best
  difficulty: 2
- id: mid-5c05ce72
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10D AS
    - 6S 10H QS
    deck: JC AH QD KC AD JH KH 10S 6D KS 8H 8D 8S 7D QC 10C QH 7C KD 8C 6H 9S
    attacker: 1
    table: 9H/7S 9D/JD 7H/JS 9C
    shown: 6S
  ask: best
  difficulty: 2
- id: mid-1ca846cb
  position:
    trump: H
    hands:
    - 8S 10S JD KH KD
    - 8D 9C 10H JH AH
    deck: 9S AC QD 6H 8C AS 9D JS QH KS 7H
    attacker: 1
    table: 6D/10D 6C
    shown: 8D 9C
  ask: best
  difficulty: 2
- id: mid-7a42578b
  position:
    trump: D
    hands:
    - 6D KH KC
    - 9D JS AH AD
    deck: 7S KS 10C 6C AC 7D 10S JD
    table: JH/QH JC/8D QS
  ask: best
  difficulty: 2
- id: mid-65eb8bd1
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 9D JS JD QC AS
    - 6S JH QS AC
    deck: 9H KS
    table: 8H/10H 8S
    shown: QC
  ask: best
  difficulty: 2
- id: mid-55e05027
  position:
    trump: H
    hands:
    - 7S 8D 8C 10S 10D KH
    - 7H 8H 9H
    deck: AH 7D 9C 10C 10H 7C QD 6D KD 9S 8S KC 9D JH
    attacker: 1
    table: JC/AC AS/QH AD
    shown: 8D 10S 10D
  ask: best
  difficulty: 2
- id: mid-5f66f391
  position:
    trump: D
    hands:
    - 10H 10D QH AH
    - 8H JC QD KD AD
    deck: AS 10S 9C 9S 7C KC 9H QC 10C 9D
    table: 6S/JD JH
  ask: best
  difficulty: 2
- id: mid-209f4388
  position:
    trump: S
    hands:
    - 9S 9C QS KS AS
    - JD QH AH AD
    deck: AC JS 6H 6S KC QC QD 8D 8H 7S
    attacker: 1
    table: 9D/8S 9H
  ask: best
  difficulty: 2
- id: mid-3604f196
  position:
    trump: C
    hands:
    - 7S 7H KC
    - KS AC
    deck: KD QS 6S QH 6H 6D KH 10D 6C 8H 7D 10C AS JC
    attacker: 1
    table: JS/9C JH/8C 8D/QD JD
  ask: best
  difficulty: 2
- id: mid-010a7700
  position:
    trump: D
    hands:
    - 7C 9H QS AC
    - 9C JC QH KD AD
    deck: QC AH 9D 7D 10D KS 6C KH 9S 6S 8D AS JH 8S 10S KC 7H QD
    table: 7S/JD JS
  ask: best
  difficulty: 2
- id: mid-cbebc8a2
  position:
    trump: C
    hands:
    - 6H 6D 7D KC AC
    - 6C 9D JH QH
    deck: 10S 7S 9S 7H JD KD 8D 8H 10H 7C 6S QS KH AS 10C QD AH AD 8C QC 8S 10D KS JC
    attacker: 1
    table: JS/9C 9H
    shown: 6C
  ask: best
  difficulty: 2
- id: mid-da2ba4b3
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 10S QS QH QD AS
    - QC KC AD AC
    deck: JC KH 7H 9H 10D 7D KD 7C
    table: JH/10C JS
    shown: QS QH QD KC
  ask: best
  difficulty: 2
- id: mid-5f8c1bc3
  position:
    trump: H
    hands:
    - 6C 8S 10C
    - 9D JS JD JC QH AH
    deck: QC KH 6D 6H 6S AD QS AS 9H 10S QD JH 8H 8D 7C 10H
    table: KC/AC KS/7H KD
    shown: 9D JD JC QH
  ask: best
  difficulty: 2
- id: mid-727b40d3
  position:
    trump: H
    hands:
    - 8H 8C JH JD QH KH
    - 7H AH AD
    deck: AC 9C AS 6S 7C 6H
    attacker: 1
    table: QS/KS QC/KC KD
    shown: 8C JD
  ask: best
  difficulty: 2
- id: mid-e7c8730a
  position:
    trump: D
    hands:
    - 6D 10S QD KD AS
    - 9S 9H 9D QC
    deck: 6H 9C 8C JC 10H 10D 7D KS 6C AD
    attacker: 1
    table: 7C/KC KH
    shown: 9D
  ask: best
  difficulty: 2
- id: mid-9aca8ef1
  position:
    trump: H
    hands:
    - JC QC KC AH
    - 7H 9H JS
    deck: 7S 8H 7D AS 8D 9S 10C JD JH AC 10S KD AD 6H 6S KH 6D QS QD 10D 6C KS 7C QH
    attacker: 1
    table: 8S/10H 8C/9C 9D
    shown: 7H
  ask: best
  difficulty: 2
- id: mid-83e2f6dc
  position:
    trump: S
    hands:
    - QH KS KH AS
    - 6S 7C QD
    deck: JH 9H 10D 10H 10S QC AH 8C 7S JD 8D KC 8H 9C 7D 8S 6H 9S 6D KD 10C 7H 9D QS
    attacker: 1
    table: 6C/AC AD/JS JC
    shown: 6S
  ask: best
  difficulty: 2
- id: mid-82fafc01
  position:
    trump: H
    hands:
    - 6S 6C QD AS
    - 8D 9C 10S 10C JC KH KD
    deck: AD 9D KC 9S 7S AH AC 7C 8H JD 7H 8C 6H 9H QC 8S 10H 6D KS QH
    table: QS/JH JS
    shown: 10S 10C
  ask: best
  difficulty: 2
- id: mid-6c2a8bd4
  position:
    trump: C
    hands:
    - 7S 7C QC KC AC
    - 6C 9S 9C JD QS KS
    deck: 10D 9H 10H 6S 10S 8C
    attacker: 1
    table: JS/AS JH
    shown: 6C 9S 9C JD QS QC
  ask: best
  difficulty: 2
- id: mid-697d9f29
  position:
    trump: C
    hands:
    - 8H 8C QH KS AH
    - 7C 10D QD AC
    deck: QS 7H 9D 9H 10C 8D JS JC 7D KH 7S 10H KD KC
    attacker: 1
    table: 6S/8S 6D
  ask: best
  difficulty: 2
- id: mid-e01f8189
  position:
    trump: S
    hands:
    - 9D 9C 10C JC AC
    - 7D 9H QH AS AH AD
    deck: JD JS 7C KC 10D QD 8S 10S
    table: 8C
    shown: AD
  ask: best
  difficulty: 2
- id: mid-701ef8d8
  position:
    trump: H
    hands:
    - 9C JS KH AH
    - 8S JH KS KC AC
    deck: 7H JD AS 8C JC 10H
    table: 9S/QS 9D
    shown: KS
  ask: best
  difficulty: 2
- id: mid-929f805c
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S AC
    - 7D JS QS
    deck: 10S 8D 6H KD QH QD QC 10D AS JD KS 7S
    attacker: 1
    table: 6D/9D 6C/10C 10H/AH AD
  ask: best
  difficulty: 2
- id: mid-7a793d3b
  position:
    trump: C
    hands:
    - 10S QS KS KD KC
    - 10H 10D QH QD KH AD AC
    deck: 9D QC 8C AS 9C
    table: 9S
    shown: 10H 10D QD AD AC
  ask: best
  difficulty: 2
- id: mid-7f18e58e
  position:
    trump: D
    hands:
    - 9H 10D JD JC KD
    - 8D JS JH KS KH KC
    deck: 8H 7H QD 10H 7C AD
    attacker: 1
    table: 8C/10C 10S
    shown: 8D KS KH KC
  ask: best
  difficulty: 3
- id: mid-efa27588
  position:
    trump: H
    hands:
    - 8H 10S JS KS AS
    - JH QS QD QC
    deck: 7H 8C KC 10D KD 6H
    attacker: 1
    table: JD/AH JC
    shown: QS QC
  ask: best
  difficulty: 3
- id: mid-da1c92ed
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6D 10C AS
    - 6C 10S KS KD
    deck: QH AC QC 9D 9S JS AH QD 7D 9C 8H 8S 9H QS 7S 6S 8C AD 6H KH KC JH JC 8D
    table: 7H/10D 10H/JD 7C
    shown: 6D
  ask: best
  difficulty: 3
- id: mid-12ec68de
  position:
    trump: C
    hands:
    - 8S 10S 10H JC KC AD AC
    - 10D 10C KH AS
    deck: 9S 8H 6D 8D KS 9C
    attacker: 1
    table: JS/8C JD
    shown: 8S 10S AD
  ask: best
  difficulty: 3
- id: mid-3dca9994
  position:
    trump: C
    hands:
    - 8C JC KC AS AH
    - 9S 9H JD QD QC AC
    deck: 8H JS 10D KD JH 7S 6H 7C KH 10C
    table: QS
    shown: JC
  ask: best
  difficulty: 3
- id: mid-fc8c1106
  position:
    trump: S
    hands:
    - 10S 10H QS KS AH AD
    - 8S JD QC AS AC
    deck: 7C 6D 9C 8H 8C 10D KC KD QH JS
    attacker: 1
    table: 10C
    shown: 8S
  ask: best
  difficulty: 3
- id: mid-32c7f498
  position:
    trump: D
    hands:
    - 8H 9D JS JC
    - 6H 9H 9C QH QD QC KH KC AC
    deck: 7H 6C 8C 7C 10H 7D KD JD JH AS AD 8S AH 8D
    table: 9S/6D 6S
    shown: 6H 9H 9C QH QD QC KH
  ask: best
  difficulty: 3
- id: mid-b6f39db6
  position:
    trump: H
    hands:
    - 8H 8D 9S KC AS AC
    - JH QD QC KS AH
    deck: AD QH KH 6C KD 9H
    attacker: 1
    table: 10D
    shown: KC AS AC
  ask: best
  difficulty: 3
- id: mid-f60371d4
  position:
    trump: D
    hands:
    - 6C 8S 10S 10D JS JH
    - 7S JC KD AD AC
    deck: JD 9S 9D 6S 8D 10H QS KS 6D KC 8C 9H 6H 7D
    table: QH/AH AS
    shown: 10S 10D JS
  ask: best
  difficulty: 3
- id: mid-3495737b
  position:
    trump: H
    hands:
    - 10S 10C JH QS QD
    - 9D QH KH KD AD AC
    deck: 8D 7S 8C KC 10H 6C 9H 7D 10D QC AS AH
    table: 9S
  ask: best
  difficulty: 3
- id: mid-f91f9b25
  position:
    trump: C
    hands:
    - 9H 9D 10C JS JD QD KC AC
    - 8C 9C QH KD AD
    deck: 7C 8H QS KH 8D QC
    attacker: 1
    table: JH
    shown: 9H QD AD
  ask: best
  difficulty: 3
- id: mid-26e43175
  position:
    trump: H
    hands:
    - 8D 9D 9C 10C KH AH
    - 10S QH QD KS KC
    deck: 9H 6D QC 10D 7S 6H AS KD JH JC AC 7D JS QS 10H 6S 7H 7C 8C 8S JD AD 6C 8H
    attacker: 1
    table: 9S
    shown: QH
  ask: best
  difficulty: 3
- id: mid-74e765e8
  position:
    trump: H
    hands:
    - 6C 7S KC
    - 7H 8C 10S QC
    deck: 8H JS 6D 7D AD 8S 7C 9S QS 10D 8D AS 6S JH JD JC AC 10H 6H QD AH QH
    table: 9C/10C 9H/KH KS
    shown: 7H
  ask: best
  difficulty: 3
- id: mid-4a947190
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 10D JH KD
    - 9H QH QD QC KH KC AD
    deck: 7D 7C 9C JC 6C 10S KS 7S QS 10C 6D 8S 9S JS JD
    table: 6S/AS AH/8D AC
    shown: QH QC KH KC
  ask: best
  difficulty: 3
- id: mid-8749e973
  position:
    trump: H
    hands:
    - 8H 9H QH KS KC
    - 9C KH AH AD AC
    deck: 7D 9S 10S 7S 7C 10H 6H
    table: QS/AS QC
    shown: 8H KS KC
  ask: best
  difficulty: 3
- id: mid-ad12189b
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 8C QH QD
    - 9S 10S AC
    deck: JC 8D 10C KH AD 10D QC 6H KC AH 7H JH QS 8S JD 7C 6C KD JS 7S 8H 7D 6S AS
    attacker: 1
    table: 9H/10H 9C/KS 9D
    shown: 9S
  ask: best
  difficulty: 3
- id: mid-7e3b84dc
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7D 10H KH
    - QS QH KS KD
    deck: KC JD 6S 7C 6D 8H JH 6H 7H 9H
    table: 8S/AS 8D/QD QC
    shown: 10H
  ask: best
  difficulty: 3
- id: mid-fafec158
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8C 9H 10S 10C KH AH
    - JH QS QH QC KS
    deck: 10H 6C QD 7H
    attacker: 1
    table: JD
  ask: best
  difficulty: 3
- id: mid-e9bcb20a
  position:
    trump: H
    hands:
    - 7S 7C 10H 10D 10C AD
    - 8D QH QC AS AH
    deck: 6C 6H KH 7H QS 7D 6D 9C KS JS 10S JH
    attacker: 1
    table: 9S
  ask: best
  difficulty: 3
- id: mid-f258628e
  position:
    trump: H
    hands:
    - 9S 9H 10S 10C AC
    - 10H 10D JC AH
    deck: QH KC JS 8S AS JD 6C 7H 6S JH QC KH
    attacker: 1
    table: 8C/9C 9D
    shown: 9S 9H 10S AC
  ask: best
  difficulty: 3
- id: mid-45a27095
  position:
    trump: C
    hands:
    - 7D 10S QS KC AH
    - 7S 7H 9S 10H 10D AC
    deck: 9C KS 10C 8C
    table: JS
  ask: best
  difficulty: 3
- id: mid-2ef5cae8
  position:
    trump: C
    hands:
    - 6H 6C JS KS AD
    - 7D JC QC KC
    deck: QD 8C 10C 8H 9H QS 6D 6S JD JH AS AH QH AC
    attacker: 1
    table: 7S/10S 7H
    shown: 7D
  ask: best
  difficulty: 3
- id: mid-42e661c3
  position:
    trump: H
    hands:
    - QH KD AS AH AD
    - 8S 8H 9S 9C 10S QS
    deck: 10D QD 9H 6S KH 10H
    table: 8D
  ask: best
  difficulty: 3
- id: mid-a4feebb8
  position:
    trump: C
    hands:
    - 8C 10H JS QD KS
    - 9C JC KD AD
    deck: AH QC 9S 8S 10C 10S 7C 7D AS QS KH AC QH 10D 8H 7H 7S KC
    attacker: 1
    table: 8D/JD JH
  ask: best
  difficulty: 3
- id: mid-9db4b2fe
  position:
    trump: H
    hands:
    - 8S 10H KH KC AH
    - 9H 10D JD KD AD AC
    deck: 10S JH 6C QS KS AS QH JS 6D 9S JC 6H
    table: 7S
  ask: best
  difficulty: 3
- id: mid-05e5bce9
  position:
    trump: C
    hands:
    - 6C QS QD KS KD AC
    - 6D 9D KH KC AH
    deck: 10D JS 10C QC JC 7H 7D 7C
    attacker: 1
    table: 6H
    shown: 6C
  ask: best
  difficulty: 3
- id: mid-ac46ceea
  position:
    trump: D
    hands:
    - 10D JH JC KH KC
    - 7D JS QS QC AS AC
    deck: 9S AD 6D KS 10C AH KD 8H QD JD
    table: 9H
    shown: 7D QS QC AS AC
  ask: best
  difficulty: 3
- id: mid-d78810b3
  position:
    trump: C
    hands:
    - KH KD KC AH
    - 10D JD QS
    deck: 6D JH QH AD 10H JS 9C AC 6S 7D 8S 10S 9H AS 8C JC 7C 6C
    attacker: 1
    table: 6H/8H 8D/9D 9S
  ask: best
  difficulty: 3
- id: mid-c2ef4f6f
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 9C JS KS
    - 9H AS AD
    deck: 6H KH AC 10S
    table: 7C/KC 7D/QD QC
  ask: best
  difficulty: 4
- id: mid-f47c3aab
  position:
    trump: H
    hands:
    - 7H 9H 10H JH AS
    - 7D 8H JC QD QC KD
    deck: QH 9D 9S AH
    table: 6S
    shown: JH AS
  ask: best
  difficulty: 4
- id: mid-13b9f86e
  position:
    trump: D
    hands:
    - 6D 9D 10S KS
    - 10D JC QS AS AH
    deck: JS AC KC QD AD 7D 8D JH 6C KH 7C 10H 10C KD 6S 9S 6H JD
    table: 9H/QH QC
    shown: 9D QS AS AH
  ask: best
  difficulty: 4
- id: mid-3a348f98
  position:
    trump: H
    hands:
    - 10C JC KS KD AD
    - 6S 9S 10S JH QS AS
    deck: AC QD KH KC QH 9C 10D 10H
    table: 8D
  ask: best
  difficulty: 4
- id: mid-9d58fe10
  position:
    rules: perevodnoy
    trump: H
    hands:
    - JH JD QS QD AC
    - 7H 8S 10S 10C AH
    deck: KS QC 8D 6H 8H 9S JC 8C AS 10H AD QH JS 7S KH
    attacker: 1
    table: 7C/KC KD
    shown: 7H 10S 10C
  ask: best
  difficulty: 4
- id: mid-0375b9b9
  position:
    trump: S
    hands:
    - 6S 9H 9D KH AC
    - 6C 10D JS JC QD QC
    deck: JD JH 10S KS
    table: 7H
    shown: 10D QD QC
  ask: best
  difficulty: 4
- id: mid-5137e0de
  position:
    trump: D
    hands:
    - 8S JD KD AS AH AC
    - 7D 8H 9D QC KH AD
    deck: KC KS 6D 10S QD 8C 8D
    table: 7S
    shown: JD AS AH
  ask: best
  difficulty: 4
- id: mid-26abf428
  position:
    trump: S
    hands:
    - 8C JH JC QS QH
    - 8S 8H 8D 10H QD AD
    deck: 6H AH JS JD KS QC 7H 6S 10D AS KC AC 9C 6D 9D 7C 10C KH 9H 10S
    table: 6C
  ask: best
  difficulty: 4
- id: mid-7763e774
  position:
    trump: H
    hands:
    - 8S 8H JH QH AD
    - 7H 9C 10S QC KS AS
    deck: AH 7S QS 9H
    table: 6D
  ask: best
  difficulty: 4
- id: mid-9446b4b8
  position:
    trump: H
    hands:
    - 7C KS KH AC
    - 6D JD QS QH AS
    deck: 6H 10H 9S AH 6C QD 9D JS 9C 10D 7D AD JC JH
    table: 8S/10S 10C
  ask: best
  difficulty: 4
- id: mid-26ae50e8
  position:
    trump: C
    hands:
    - QS QD QC KC
    - 7H 10S 10D 10C JS
    deck: JC 8H 7D 7S 6S AC 9S 8D AH AD 10H KH QH 9C
    table: 9H/JH JD
  ask: best
  difficulty: 4
- id: mid-8bf5136d
  position:
    trump: H
    hands:
    - 6H 10S JD QS QD
    - 7H 9S 9D 10H
    deck: QC 9H 10C 6S 6C KD 6D QH JC 10D AD JH AS JS 8H AC 8C 9C KS AH KC KH
    attacker: 1
    table: 7S/8S 7C
    shown: 6H
  ask: best
  difficulty: 4
- id: mid-99c8a204
  position:
    trump: C
    hands:
    - 7C 9H JD KH
    - 6C 7H QC
    deck: 8D KC 9S AS 6H QH QS JH 10C 10H AC AD 8C 9C
    attacker: 1
    table: 6D/10D 10S/KS KD
    shown: 6C
  ask: best
  difficulty: 4
