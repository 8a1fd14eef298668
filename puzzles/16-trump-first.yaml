format: 1
id: trump-first
title:
  en: |-
    Lead a trump
  ru: |-
    Ход с козыря
summary:
  en: |-
    This is what you saved your trumps for: at the end, a trump may be the only lead that wins.
  ru: |-
    Для этого козыри и берегут: в конце партии ход с козыря бывает единственным путём к победе.
skill: endgame
puzzles:
- id: end-4623cb43
  position:
    trump: S
    hands:
    - 7H 9S
    - 7S AC
  ask: win
- id: end-962be139
  position:
    trump: C
    hands:
    - KC AD
    - 9C 10H
  ask: win
- id: end-36249769
  position:
    trump: C
    hands:
    - 10H AC
    - 7S QH
  ask: win
- id: end-70691569
  position:
    trump: S
    hands:
    - 6H 10S
    - 7S 9D
  ask: win
- id: end-ddbc99b4
  position:
    trump: D
    hands:
    - 6D 9S
    - 9D QH
  ask: win
- id: end-c8f01dec
  position:
    trump: C
    hands:
    - 6D 10C
    - 6C 10D
  ask: win
- id: end-6c45d91b
  position:
    trump: S
    hands:
    - 7D 7C KS
    - 7S 7H JC
  ask: win
- id: end-9dcd5a6c
  position:
    trump: C
    hands:
    - JC KH
    - 6C 8H
  ask: win
- id: end-4e60a06f
  position:
    trump: D
    hands:
    - 9D KH
    - 7D 7C
  ask: win
- id: end-36ae25ba
  position:
    trump: H
    hands:
    - 8D 10H
    - 7H 7C
  ask: win
- id: end-37009a9b
  position:
    trump: C
    hands:
    - 6C 9S
    - KS KH
  ask: win
- id: end-a0fc8509
  position:
    trump: H
    hands:
    - 9S 9D AH
    - 8H QH AC
  ask: win
  difficulty: 2
- id: end-fd5f4942
  position:
    trump: S
    hands:
    - 9D 9C KS
    - 7S 9S 9H
  ask: win
  difficulty: 2
- id: end-ce16a31e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8S 8D JH
    - 8C 10H 10C
  ask: win
  difficulty: 2
- id: end-ac9accfc
  position:
    trump: S
    hands:
    - 6C 8S 9S
    - KC
  ask: win
  difficulty: 2
- id: end-ef584df7
  position:
    trump: S
    hands:
    - 7S QD AS
    - 7H 7C QS
  ask: win
  difficulty: 2
- id: end-1fe465f8
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6H 7D 8D
    - 8S 8H JH
  ask: win
  difficulty: 2
- id: end-9111f06e
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 10D JS JD KD
    - JH JC
  ask: win
  difficulty: 2
- id: end-b701fed2
  position:
    trump: S
    hands:
    - 7H 7D JS AS
    - 8S 8H
  ask: win
  difficulty: 2
- id: end-6d299559
  position:
    trump: D
    hands:
    - 6S QD AD
    - 10D AS AH
  ask: win
  difficulty: 2
- id: end-fce78ba3
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8H 8D QS
    - 8C JH JD
  ask: win
  difficulty: 2
- id: end-56448cdc
  position:
    trump: C
    hands:
    - 7H 7C 9C
    - 6C
  ask: win
  difficulty: 2
- id: end-e720bf2c
  position:
    trump: S
    hands:
    - 8S 8H 8D KS
    - 9D JS JH AH
  ask: win
  difficulty: 3
- id: end-50d8d01a
  position:
    trump: S
    hands:
    - 8D 9S 10S AS
    - 8S 8C
  ask: win
  difficulty: 3
- id: end-84329ebe
  position:
    trump: C
    hands:
    - 7C 10C AD
    - 6H 9C QC KH AC
  ask: win
  difficulty: 3
- id: end-8c4ca1f1
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7C 8S AD
    - 7S 7D 8H 8C KD
  ask: win
  difficulty: 3
- id: end-aebf259b
  position:
    trump: D
    hands:
    - 9D JH QS KD
    - 6S 6D 7H AD
  ask: win
  difficulty: 3
- id: end-81485696
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7S 7C 9H 9C 10H
    - 7D 9S 9D
  ask: win
  difficulty: 3
- id: end-12b438ad
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7S 7C KH
    - 7D KC AS
  ask: win
  difficulty: 3
- id: end-626d67fc
  position:
    trump: H
    hands:
    - 6S 8H 10H 10C QH
    - 6D 6C 7S 7H KH
  ask: win
  difficulty: 4
- id: end-22a598dd
  position:
    trump: C
    hands:
    - 6S 6H 6D 6C AC
    - 9C QS QD QC AH
  ask: win
  difficulty: 4
- id: end-4d8426d3
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7C 9D 9C 10D
    - 9S 9H KD KC
  ask: win
  difficulty: 4
- id: end-49814d18
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 6D 9C JH JD KC
    - 6C JS KH KD
  ask: win
  difficulty: 4
- id: end-02f14a72
  position:
    trump: S
    hands:
    - 7H 9S 9C 10S
    - 7D QH AS AC
  ask: win
  difficulty: 4
- id: end-d066aa0c
  position:
    trump: S
    hands:
    - 7S 7D QD
    - 7C 9D JS JD KH
  ask: win
  difficulty: 4
- id: end-2b0fa88c
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7D 10D 10C JD QD
    - 10S JC KD
  ask: win
  difficulty: 4
