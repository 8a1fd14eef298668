format: 1
id: bait
title: {en: Set the bait, ru: Приманка}
summary: {en: 'Work out what your lead will be covered with, and have that rank ready to throw in.', ru: 'Прикиньте,
    чем покроют ваш ход, и держите наготове карту того же достоинства, чтобы подкинуть.'}
skill: endgame
puzzles:
- id: end-978888b0
  position:
    rules: perevodnoy
    trump: S
    hands: [6C 8D 8C, 6S 9D]
  ask: win
- id: end-a0c19b1f
  position:
    rules: perevodnoy
    trump: H
    hands: [7S 7C KC, 7H JC]
  ask: win
- id: end-c4d48bd2
  position:
    rules: perevodnoy
    trump: S
    hands: [7H 7C 9H, 7S KD]
  ask: win
- id: end-49013bcb
  position:
    rules: perevodnoy
    trump: D
    hands: [6D QH QC, JC QD]
  ask: win
- id: end-2c9f54f8
  position:
    trump: H
    hands: [6S 6D JS, 10S JH]
  ask: win
  difficulty: 2
- id: end-25f8dfbf
  position:
    trump: S
    hands: [6D 6C 9C, 9S 9D]
  ask: win
  difficulty: 2
- id: end-f1c1d7c2
  position:
    trump: C
    hands: [7H 7C AS, AH AC]
  ask: win
  difficulty: 2
- id: end-aa9b1849
  position:
    trump: H
    hands: [7H QD QC, QH AD]
  ask: win
  difficulty: 2
- id: end-7abe8537
  position:
    rules: perevodnoy
    trump: S
    hands: [7S 7C 8D JS JH, 7H JD]
  ask: win
  difficulty: 2
- id: end-0d6d3640
  position:
    trump: D
    hands: [7D QS QH KC, QD KH]
  ask: win
  difficulty: 2
- id: end-89b7b58b
  position:
    trump: D
    hands: [8S 8H JS JH, 8D 8C 10S]
  ask: win
  difficulty: 2
- id: end-45c9c6c1
  position:
    trump: C
    hands: [9S 9H 10S QS, 9C 10D]
  ask: win
  difficulty: 2
- id: end-8e9593eb
  position:
    trump: D
    hands: [9D JS JH KD, JD AH]
  ask: win
  difficulty: 2
- id: end-c36ab10f
  position:
    trump: S
    hands: [8H 8D 9S AH, 8S 9D]
  ask: win
  difficulty: 2
- id: end-545b62ac
  position:
    rules: perevodnoy
    trump: D
    hands: [7H 8S QS KS, 7S 7D]
  ask: win
  difficulty: 2
- id: end-93aa2287
  position:
    rules: perevodnoy
    trump: S
    hands: [7C JS JH AH AC, 7S JD]
  ask: win
  difficulty: 3
- id: end-1549d99c
  position:
    rules: perevodnoy
    trump: C
    hands: [6S 6D JD AH, 6H 6C]
  ask: win
  difficulty: 3
- id: end-c5ad0eda
  position:
    trump: S
    hands: [8H 8D JH QH, 8S 10H]
  ask: win
  difficulty: 3
- id: end-8fc26a48
  position:
    trump: S
    hands: [8D 10C JC AD, 6H 7C AS]
  ask: win
  difficulty: 3
- id: end-780e9f18
  position:
    trump: D
    hands: [7S 7C QS QC, 7D JS JD]
  ask: win
  difficulty: 3
- id: end-37219f55
  position:
    trump: C
    hands: [7C 9H 9D 10H QH, 9S 9C]
  ask: win
  difficulty: 3
- id: end-b61cffd6
  position:
    trump: S
    hands: [7D 10H AH AD AC, 9D AS]
  ask: win
  difficulty: 3
- id: end-3a8a6010
  position:
    trump: C
    hands: [6H 6D 8S KD AC, 6C AS]
  ask: win
  difficulty: 3
- id: end-6cbd20d4
  position:
    trump: C
    hands: [6C 10D KD AS, 6S 6D 10C JD KS KH]
  ask: win
  difficulty: 3
- id: end-ad7ba6c5
  position:
    trump: C
    hands: [10H 10D JD QD AD, 7S 10C]
  ask: win
  difficulty: 4
- id: end-cbbce2d0
  position:
    trump: C
    hands: [8H 8D 10S 10D JS, 8C 9D JD]
  ask: win
  difficulty: 4
- id: end-08edfcc4
  position:
    rules: perevodnoy
    trump: H
    hands: [7D 9C 10S AS AC, 7C AH]
  ask: win
  difficulty: 4
- id: end-1c3e56a2
  position:
    rules: perevodnoy
    trump: H
    hands: [8D 9D 9C QS QH, 8S 8H 9H JH QD QC]
  ask: win
  difficulty: 4
- id: end-afb90066
  position:
    rules: perevodnoy
    trump: H
    hands: [7H 8D 8C QD KC AS, 8H KS]
  ask: win
  difficulty: 4
- id: end-81525eca
  position:
    trump: C
    hands: [7H 7D 7C 8C JD QD, JH QC]
  ask: win
  difficulty: 4
- id: end-1a96f1bb
  position:
    trump: C
    hands: [7H 7D JS KH KC, 7C JD QC AD]
  ask: win
  difficulty: 4
- id: end-0378eb6d
  position:
    trump: D
    hands: [8S 8H 10D KC AC, 8D 9S 9D AS]
  ask: win
  difficulty: 5
- id: end-788b220c
  position:
    rules: perevodnoy
    trump: C
    hands: [9D 10S QS QH KS KD, 6S JD KH KC]
  ask: win
  difficulty: 5
- id: end-368aa921
  position:
    trump: C
    hands: [9S 9H 10H QS KH, 9D 9C QD KD]
  ask: win
  difficulty: 5
- id: end-856ae872
  position:
    trump: S
    hands: [JS JD QD KH KC AC, QH QC KS KD]
  ask: win
  difficulty: 5
- id: end-eb531946
  position:
    rules: perevodnoy
    trump: C
    hands: [6H 6D 7S 7H JH AH, 6S 6C 7D]
  ask: win
  difficulty: 5
