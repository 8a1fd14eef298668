format: 1
id: bait
title:
  en: |-
    Set the bait
  ru: |-
    Приманка
summary:
  en: |-
    Work out what your lead will be covered with, and have that rank ready to throw in.
  ru: |-
    Прикиньте, чем покроют ваш ход, и держите наготове карту того же достоинства, чтобы подкинуть.
skill: endgame
puzzles:
- id: end-0d6d3640
  position:
    trump: D
    hands:
    - 7D QS QH KC
    - QD KH
  ask: win
  difficulty: 2
- id: end-45c9c6c1
  position:
    trump: C
    hands:
    - 9S 9H 10S QS
    - 9C 10D
  ask: win
  difficulty: 2
- id: end-8e9593eb
  position:
    trump: D
    hands:
    - 9D JS JH KD
    - JD AH
  ask: win
  difficulty: 2
- id: end-c36ab10f
  position:
    trump: S
    hands:
    - 8H 8D 9S AH
    - 8S 9D
  ask: win
  difficulty: 2
- id: end-545b62ac
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 8S QS KS
    - 7S 7D
  ask: win
  difficulty: 2
- id: end-109f18eb
  position:
    trump: C
    hands:
    - 6H 9S 9D AC
    - 6C AD
  ask: win
  difficulty: 2
- id: end-97f3f4bb
  position:
    trump: S
    hands:
    - 9C 10S QH KH
    - 9D 10D QS QC
  ask: win
  difficulty: 2
- id: end-222f3569
  position:
    trump: S
    hands:
    - 7D 7C 8H AC
    - 7S KC
  ask: win
  difficulty: 2
- id: end-afac093e
  position:
    trump: H
    hands:
    - 6S 10C QD AD
    - 6H 10D
  ask: win
  difficulty: 2
- id: end-e4bcb04a
  position:
    trump: S
    hands:
    - QH QD KD AS
    - QS AD
  ask: win
  difficulty: 2
- id: end-4565502d
  position:
    trump: C
    hands:
    - 6H 8C 9D KC
    - QH KD
  ask: win
  difficulty: 2
- id: end-38ca2de0
  position:
    trump: S
    hands:
    - 9D JD QC AC
    - 10C JS
  ask: win
  difficulty: 2
- id: end-2d9b5f00
  position:
    trump: H
    hands:
    - 6S 6D 8S 9H
    - 6H 7S
  ask: win
  difficulty: 2
- id: end-0993437f
  position:
    trump: H
    hands:
    - 6S 6C JD QS
    - 6H 9D
  ask: win
  difficulty: 2
- id: end-ed5ea39e
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6C 7H 7D QS
    - 6S 8H
  ask: win
  difficulty: 2
- id: end-1549d99c
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 6D JD AH
    - 6H 6C
  ask: win
  difficulty: 3
- id: end-c5ad0eda
  position:
    trump: S
    hands:
    - 8H 8D JH QH
    - 8S 10H
  ask: win
  difficulty: 3
- id: end-6cbd20d4
  position:
    trump: C
    hands:
    - 6C 10D KD AS
    - 6S 6D 10C JD KS KH
  ask: win
  difficulty: 3
- id: end-7c5d0097
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8D 9C 10D AH
    - 8S 10C QS QD
  ask: win
  difficulty: 3
- id: end-05ea992f
  position:
    trump: S
    hands:
    - 8S 9C 10H JS KC
    - 9S 9H JC
  ask: win
  difficulty: 3
- id: end-6f28fd26
  position:
    trump: D
    hands:
    - 6S 6D 7C 8H AS
    - 6H 8C AD
  ask: win
  difficulty: 3
- id: end-8534ce91
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8H 8C 10H QD
    - 8S JC
  ask: win
  difficulty: 3
- id: end-d5e1891f
  position:
    trump: C
    hands:
    - 6S 6H 7D 8D QD
    - 8C 9H QS
  ask: win
  difficulty: 3
- id: end-68e11370
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 9H 9C JH QC KH
    - 8H 9S 9D
  ask: win
  difficulty: 3
- id: end-88ff9de3
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8S 9C 10H 10D KC
    - 9H KS KD
  ask: win
  difficulty: 3
- id: end-cbbce2d0
  position:
    trump: C
    hands:
    - 8H 8D 10S 10D JS
    - 8C 9D JD
  ask: win
  difficulty: 4
- id: end-afb90066
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7H 8D 8C QD KC AS
    - 8H KS
  ask: win
  difficulty: 4
- id: end-81525eca
  position:
    trump: C
    hands:
    - 7H 7D 7C 8C JD QD
    - JH QC
  ask: win
  difficulty: 4
- id: end-0fa99aab
  position:
    trump: C
    hands:
    - 7S 7D 9S JD KC AS
    - 6H 7H 7C KD
  ask: win
  difficulty: 4
- id: end-8c2087e0
  position:
    trump: H
    hands:
    - 6H 7C 8D JH QH KD
    - 7S JD QC KH
  ask: win
  difficulty: 4
- id: end-c76148d4
  position:
    trump: H
    hands:
    - 7S 8S 8H AD
    - 7H 7C 8C 10S JD AS
  ask: win
  difficulty: 4
- id: end-3eec4c13
  position:
    trump: C
    hands:
    - 7S 9H 9C JD JC QH
    - 9S QC
  ask: win
  difficulty: 4
- id: end-788b220c
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 9D 10S QS QH KS KD
    - 6S JD KH KC
  ask: win
  difficulty: 5
- id: end-856ae872
  position:
    trump: S
    hands:
    - JS JD QD KH KC AC
    - QH QC KS KD
  ask: win
  difficulty: 5
- id: end-c6ab1a3b
  position:
    trump: H
    hands:
    - 7S 8D JS JH
    - 7H 8S 10S 10H 10C QC
  ask: win
  difficulty: 5
- id: end-2f5cc45a
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 10S 10D JH JD KH
    - 7S 10C JS KS KD
  ask: win
  difficulty: 5
