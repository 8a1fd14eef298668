format: 1
id: lead-the-pair
title:
  en: |-
    Lead the pair
  ru: |-
    Ход с пары
summary:
  en: |-
    Lead one card of a pair and throw in the other: two cards leave your hand in one bout.
  ru: |-
    Пойдите с одной карты из пары и подкиньте вторую: за один заход уйдут сразу две.
skill: endgame
puzzles:
- id: end-2dbcaff8
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8D JS JC AD
    - 8C AS
  ask: win
- id: end-16f137ff
  position:
    trump: D
    hands:
    - 6C 8D 9H 9C
    - JC AS
  ask: win
- id: end-9cb251c5
  position:
    trump: C
    hands:
    - 6D 9H 9C AC
    - 10D 10C
  ask: win
  difficulty: 2
- id: end-e78d5e63
  position:
    trump: C
    hands:
    - 9S 10S 10H 10C
    - 6H 6C
  ask: win
  difficulty: 2
- id: end-01e90188
  position:
    trump: C
    hands:
    - 8S 10C JH JC
    - 7S KC
  ask: win
  difficulty: 2
- id: end-c54dc02c
  position:
    trump: D
    hands:
    - 6S 7S 7C 9H
    - 6D 7H 9S JS
  ask: win
  difficulty: 2
- id: end-632b338b
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7H 10D 10C JD
    - 7D AD
  ask: win
  difficulty: 2
- id: end-3b86a6c3
  position:
    trump: H
    hands:
    - 6S 7S 7H KH
    - 7C 8S KS KC
  ask: win
  difficulty: 2
- id: end-a0c64b55
  position:
    trump: C
    hands:
    - 7H JD JC AC
    - QH QC AH AD
  ask: win
  difficulty: 2
- id: end-84667331
  position:
    trump: D
    hands:
    - 8S 10S 10C KC
    - 6C QD
  ask: win
  difficulty: 2
- id: end-6518648b
  position:
    trump: D
    hands:
    - 10H JS JH QH QD
    - 7D 8H 8C 10C QC
  ask: win
  difficulty: 2
- id: end-3fdb527a
  position:
    trump: D
    hands:
    - 8S 10S 10C AC
    - 8C 9S JS JH
  ask: win
  difficulty: 2
- id: end-791922d7
  position:
    trump: D
    hands:
    - 6C 10H 10D QD
    - 9D 10C QS QH
  ask: win
  difficulty: 2
- id: end-9813ee7b
  position:
    trump: H
    hands:
    - 10C QD QC KH
    - 6H 6C 10H QS AS AD
  ask: win
  difficulty: 2
- id: end-c948fa1e
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 8H 8C QD
    - 7S QS QC KC
  ask: win
  difficulty: 3
- id: end-a70b6408
  position:
    trump: D
    hands:
    - 7D 10C JD JC
    - 6D 7H 8S 9D
  ask: win
  difficulty: 3
- id: end-255dd8ff
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8H 10S 10H QD
    - 8D 8C 9S QH
  ask: win
  difficulty: 3
- id: end-aecce9d0
  position:
    trump: H
    hands:
    - 6C 8H AS AD
    - 8S 10S 10C QH
  ask: win
  difficulty: 3
- id: end-2adae6a8
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6C KH KC AH AC
    - 6H 8S AD
  ask: win
  difficulty: 3
- id: end-1e9da528
  position:
    trump: S
    hands:
    - 6D 9H 9C 10S 10H
    - 10D 10C QS
  ask: win
  difficulty: 3
- id: end-510aef8d
  position:
    trump: D
    hands:
    - 6C 8S 8H QD
    - 6S 6D 8C QS QC KD
  ask: win
  difficulty: 3
- id: end-10243b88
  position:
    trump: H
    hands:
    - 7S 10S 10C JS QH
    - 7H 7D JD QS QD
  ask: win
  difficulty: 3
- id: end-3a41ea83
  position:
    trump: D
    hands:
    - 9S JS JC AH AC
    - 9C 10S 10H 10C AD
  ask: win
  difficulty: 3
- id: end-519e462f
  position:
    trump: H
    hands:
    - 7C 8S 8D 9S 10S 10D
    - 7S 7H 7D 9C
  ask: win
  difficulty: 3
- id: end-1a8faf1d
  position:
    trump: H
    hands:
    - 6D JD JC QS QD
    - 6S 6H 6C KS KC
  ask: win
  difficulty: 4
- id: end-7eca3669
  position:
    trump: C
    hands:
    - 7D 8S 10H 10D JC KC
    - 8H 9C
  ask: win
  difficulty: 4
- id: end-5deafb09
  position:
    trump: S
    hands:
    - 6H 7S KH KD
    - 6S 6C 7H JC KS KC
  ask: win
  difficulty: 4
- id: end-da83559b
  position:
    trump: D
    hands:
    - 7C 9S 9C JS JD JC
    - 7S 7H 8D 8C 9H 9D
  ask: win
  difficulty: 4
- id: end-0e6f978c
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7S JS JD AS AD
    - 7H 7D 9D 9C AH
  ask: win
  difficulty: 4
- id: end-338830c8
  position:
    trump: D
    hands:
    - 6C QS QH KS AC
    - JS JH KH KC AD
  ask: win
  difficulty: 4
- id: end-719637ed
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6S 9S 9C KS KH
    - 6H 6D 6C 8S 8H
  ask: win
  difficulty: 4
- id: end-c3abbf45
  position:
    trump: S
    hands:
    - 6H 10S JD JC AH AD
    - 7H 10D JH AS
  ask: win
  difficulty: 5
- id: end-d67bdf95
  position:
    trump: C
    hands:
    - 6S 7H 7C JH JD KC
    - QC KS
  ask: win
  difficulty: 5
- id: end-7b10e753
  position:
    trump: C
    hands:
    - 8S 10D KC AS AH AC
    - 8D 8C 10C JC
  ask: win
  difficulty: 5
- id: end-0c35466f
  position:
    trump: H
    hands:
    - 6C JS JH JC AS AC
    - 6S 6H 8H 8D 8C JD
  ask: win
  difficulty: 5
- id: end-1df3baaa
  position:
    trump: C
    hands:
    - 8D 9H KS KD AS AC
    - 8C 10D
  ask: win
  difficulty: 5
