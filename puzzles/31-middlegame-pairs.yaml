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
- id: mid-4cced6f9
  position:
    trump: S
    hands:
    - 7C 9S 9D QS QH KC
    - 6H 8S 8C KS KH AS
    deck: 7D JS
    attacker: 1
  ask: best
- id: mid-d21ff9ba
  position:
    trump: D
    hands:
    - 10S 10C JS JH QS QD KD AS
    - AH AD AC
    deck: 7S 9C 8S 8D 6S 6C 6D
    table: 8C/KC KS/9D 9S/10D
    shown: 10S 10C JH QS QD AS
  ask: best
- id: mid-3b283961
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C 9C 10D JS JC KC
    - 7D 8C 10S QD QC AC
    deck: KS 10C
    shown: QC
  ask: best
- id: mid-0abd81b9
  position:
    trump: C
    hands:
    - 10H JH JD JC QC AS
    - 6S 6C 10D 10C KC AC
    deck: 10S 7C
    shown: AS
  ask: best
- id: mid-80e755e4
  position:
    trump: H
    hands:
    - 6C 9H 10H JH AS AC
    - 9C 10C QC KS KH AH
    deck: QS 8H
    shown: 10C KS AH AC
  ask: best
- id: mid-269dccd6
  position:
    trump: D
    hands:
    - 6H 10D 10C QH AD AC
    - 9H 9D 10S JH QD KH
    deck: 6S KD
    shown: AD
  ask: best
- id: mid-d15dc970
  position:
    trump: C
    hands:
    - 7H KS KC AC
    - JD JC AD
    deck: JS QC
    attacker: 1
    table: 10D/KD KH/9C 10C
  ask: best
  difficulty: 2
- id: mid-dde1df86
  position:
    trump: D
    hands:
    - 7S 7C 10D JD QD KD
    - 10C JH JC QC KC AD
    deck: AC 8H 6D 8D
    attacker: 1
    shown: 7S 7C
  ask: best
  difficulty: 2
- id: mid-86b4a5b2
  position:
    trump: S
    hands:
    - 7C 8S 8C JS JD KS
    - 9S 9D 10C JH KD AS
    deck: QS 6S
  ask: best
  difficulty: 2
- id: mid-aed947d5
  position:
    trump: D
    hands:
    - JS QH KS KD AD
    - 7D 9D QS QD KC AH
    deck: QC 6D 6H 8D
    table: 9S
  ask: best
  difficulty: 2
- id: mid-6fafac42
  position:
    trump: H
    hands:
    - KH KD AS AC
    - 9D 10H QH AH
    deck: 6C JD 8H KS 7H 9S 7D 9H
    table: QD/AD QC/6H
    shown: 10H
  ask: best
  difficulty: 2
- id: mid-a0551e11
  position:
    trump: D
    hands:
    - QC KD AS AD AC
    - 6H 6D 10H JD QD
    deck: KS 9D 10D
    table: 7S/10S 7C
    shown: QC KD AD AC
  ask: best
  difficulty: 2
- id: mid-282c7ff2
  position:
    trump: S
    hands:
    - 6S 8H 10C QC AS
    - JH JC KH KD KC AD
    deck: 8C 6C 10S 7S
    table: 7D
    shown: 6S
  ask: best
  difficulty: 2
- id: mid-2c59d013
  position:
    trump: S
    hands:
    - KS AS AC
    - QH QD QC
    deck: 9C 6D 9D 7C 10C KH 9H 10S
    attacker: 1
    table: JH/AH JD/JS AD/QS
    shown: QH QC
  ask: best
  difficulty: 2
- id: mid-947fb7e1
  position:
    rules: perevodnoy
    trump: D
    hands:
    - AS AD AC
    - 8H 10C JS AH
    deck: JD 10H 6S 8S 7S JH KD 9C 10S 9D
    attacker: 1
    table: 6H/10D 6D/QD 6C
    shown: 8H
  ask: best
  difficulty: 2
- id: mid-2349a065
  position:
    trump: D
    hands:
    - 8D 8C 10D AH AD AC
    - 9S 9H 9D JD QD
    deck: 7H 6H QS 7D
    attacker: 1
    table: KS
    shown: 8D 8C JD QD AH AC
  ask: best
  difficulty: 2
- id: mid-4adde41e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 10H 10C QH AS AH
    - JH JD KH KC AC
    deck: AD 9C 8C 6H
    table: 10S/QS
  ask: best
  difficulty: 2
- id: mid-d69c4e17
  position:
    trump: D
    hands:
    - 6H 9H 10S AD AC
    - 7S JH JD KD
    deck: JS 10C 7D 6D 10H 8S 7C JC QH QC 9S QD 8C 10D
    attacker: 1
    table: KS/9D KC
    shown: KD
  ask: best
  difficulty: 3
- id: mid-36c48ec9
  position:
    trump: D
    hands:
    - 10H QC AD
    - 8D KC AS AH
    deck: AC QD 6D 9D
    table: 7S/QS 7H/KH QH
  ask: best
  difficulty: 3
- id: mid-e6f7c9f5
  position:
    trump: D
    hands:
    - 6D 6C JD QH QC AC
    - 10C JC QD KS KD KC
    deck: JH AD
    attacker: 1
    shown: KS KC
  ask: best
  difficulty: 3
- id: mid-5e807a6b
  position:
    trump: C
    hands:
    - 8H 8C 10C JC AC
    - JH QD QC KC AH
    deck: 9S 7D JD 6C
    table: 8S/9C
    shown: 8H 8C 10C
  ask: best
  difficulty: 4
- id: mid-c9fa55d7
  position:
    trump: D
    hands:
    - JH JC QS KD KC AD
    - 7C 10D KH AH
    deck: 10H 6D
    table: 9S/KS 9C/8D
    shown: JH QS
  ask: best
  difficulty: 4
- id: mid-058a7be5
  position:
    trump: S
    hands:
    - 10H 10C QD KD AH AD
    - 8H 9S 9D 10S AS AC
    deck: 7S QC 7H QH 8C KH KC 6S
    attacker: 1
    shown: 8H AH AD
  ask: best
  difficulty: 4
- id: mid-91b35484
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 7C QC KC AD AC
    - 6D 8H 8D 8C QH KD
    deck: 7S 10C
    attacker: 1
  ask: best
  difficulty: 4
- id: mid-c4837ad5
  position:
    trump: H
    hands:
    - 6C 9H KS AS AD AC
    - 8S 9D JD QH KH AH
    deck: JH 8H
  ask: best
  difficulty: 4
