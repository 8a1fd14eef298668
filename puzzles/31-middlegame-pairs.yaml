format: 1
id: middlegame-pairs
title:
  en: |-
    Pairs
  ru: |-
    Пары
summary:
  en: |-
    Cards of one rank go in one attack. Use them together, or keep them together.
  ru: |-
    Карты одного достоинства уходят за один заход. Играйте их вместе или вместе берегите.
skill: pairs
puzzles:
- id: mid-d3db89e3
  position:
    trump: D
    hands:
    - 6D 10D JD KS KD
    - 8S JC QD AS AD AC
    deck: 9C 7S QC 8D
    table: QS
    shown: 6D 10D KS
  ask: best
- id: mid-0897e4da
  position:
    trump: D
    hands:
    - 8C 9D 9C 10H KD KC
    - 6D 8S 9S QS QC AD
    deck: 10D QD
    attacker: 1
    shown: 6D
  ask: best
- id: mid-5ce2a10b
  position:
    trump: H
    hands:
    - 7H 8D KD KC
    - 10S 10D KH
    deck: KS AS QS JH
    attacker: 1
    table: 8S/9S 8C/JC JD
  ask: best
- id: mid-652507b9
  position:
    trump: D
    hands:
    - 6D 10D JD QS KH KC
    - 9C QD AD AC
    deck: 7S 9D 8C KD
    table: 6S/KS 6H/AH
    shown: 6D QD KH KC AC
  ask: best
- id: mid-a049142d
  position:
    trump: H
    hands:
    - 8H 8D 10S 10H AS AH
    - 8S QS QH KH AD AC
    deck: 9C 6H
    attacker: 1
  ask: best
- id: mid-a03d7c3e
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8H 8D 9D QH AH AC
    - 8S 10D JH JD KS KD
    deck: AS QD
    attacker: 1
  ask: best
- id: mid-d900b63c
  position:
    trump: C
    hands:
    - 6C 8S 10C QD QC KC
    - 8C JS QS KH KD AC
    deck: 6S JC
    attacker: 1
  ask: best
- id: mid-e603e5d4
  position:
    trump: D
    hands:
    - KS KD KC AS AC
    - 6D QC KH AH
    deck: 8D 8S 8C 9S 6C QH 9C 10D 10H AD
    attacker: 1
    table: JH/JD JC
    shown: QC
  ask: best
  difficulty: 2
- id: mid-e9c0378c
  position:
    trump: S
    hands:
    - 7S 8S JS JH
    - 6C 8C QC AS AH
    deck: 8D AC 7H AD JC 6D 10H JD 10S 6S
    table: 7D/KS KH
    shown: 7S
  ask: best
  difficulty: 2
- id: mid-3e39105c
  position:
    trump: H
    hands:
    - 7H JS QS KH AS AH
    - 9H 10H JD QC AD AC
    deck: 6D QH
    shown: JS QS
  ask: best
  difficulty: 2
- id: mid-df4aaf79
  position:
    trump: H
    hands:
    - 8H 10S QS QC KS AS
    - 8S 10H JH QH KD AH
    deck: 9S KH
    shown: KS AS
  ask: best
  difficulty: 2
- id: mid-b233fb9b
  position:
    trump: H
    hands:
    - 7H QH AH AC
    - 8H QD QC KC AD
    deck: QS KD 7C 8S KS JH
    table: 6D/10D 6C
  ask: best
  difficulty: 3
- id: mid-c08aaba5
  position:
    trump: D
    hands:
    - 8S 8D 8C 10D QH AD
    - 9S 9D JS JC QD
    deck: 6S KD KC 6D
    attacker: 1
    table: 9C
    shown: 8D 10D QH
  ask: best
  difficulty: 3
- id: mid-b260ebad
  position:
    trump: C
    hands:
    - 6D 9S 10C QC AH AD
    - JC QD KS KH KC AC
    deck: 7D 8C
    shown: 10C
  ask: best
  difficulty: 3
- id: mid-d4653c8a
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7S 9C 10H KH KD AC
    - 9S 9H 10S 10D QC KC
    deck: 6H 7C
    shown: 10S 10D
  ask: best
  difficulty: 3
- id: mid-85f43f80
  position:
    trump: D
    hands:
    - 7S 8D 10H KH KD AH
    - 7D JD JC QD QC AD
    deck: AC 10D
    shown: JC
  ask: best
  difficulty: 3
- id: mid-a49aea99
  position:
    trump: C
    hands:
    - 7S JH JD JC KC AS
    - 7C 9C KD AH AD AC
    deck: 10S 8C
    attacker: 1
    shown: 7C KD AD AC
  ask: best
  difficulty: 3
- id: mid-156c1a15
  position:
    trump: D
    hands:
    - 6S 8H 10D QC KC AH
    - 6H 7H 10H KS KD AS
    deck: AD 9D
    attacker: 1
  ask: best
  difficulty: 3
- id: mid-83d86d1c
  position:
    trump: H
    hands:
    - 7H 7C 9H 10S AH AC
    - 10H JH JC QD KH
    deck: AS 10C 9C QH
    attacker: 1
    table: 9D
  ask: best
  difficulty: 4
- id: mid-9377fb62
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6D QH QC
    - 8H 8D 8C 10S 10H 10C KD
    deck: AS QD KC 9H AD KS 10D
    table: JH/AH JC/7D AC
    shown: 8H 8D 8C 10H 10C KD
  ask: best
  difficulty: 4
- id: mid-fbc8c790
  position:
    trump: D
    hands:
    - 8H 8D QD KD AS AC
    - 6C 7H 7D QS QH AD
    deck: 8S 8C 9S 6D QC JD
    attacker: 1
  ask: best
  difficulty: 4
- id: mid-251665a9
  position:
    trump: D
    hands:
    - 7H JH AS AH
    - 10D JC KH KC AD
    deck: 9S 10H 8H JD 7D KD
    table: 10S/9D 9H
  ask: best
  difficulty: 4
- id: mid-b4f0dc81
  position:
    trump: C
    hands:
    - 7C 9C JC KS KH
    - 10S 10C JS JD AD AC
    deck: 9H QH KC QC
    table: 8D
    shown: 7C 9C KS KH
  ask: best
  difficulty: 4
- id: mid-8ad2cb50
  position:
    trump: H
    hands:
    - 8S 8D 10C JH JC QC KH KC AH
    - 10H JD QH KS KD
    deck: 7C QS 7H
    attacker: 1
    table: 9S
    shown: 8S 8D JH JC
  ask: best
  difficulty: 4
