format: 1
id: draw-the-trump
title:
  en: |-
    Draw out the trump
  ru: |-
    Выбейте козырь
summary:
  en: |-
    Attack with a card that only a trump can beat. With that trump gone, your other cards are worth more.
  ru: |-
    Атакуйте картой, которую можно побить только козырем. Без этого козыря сопернику будет труднее отбиться от остальных.
skill: endgame
puzzles:
- id: end-2018ba46
  position:
    trump: H
    hands:
    - 10S KC
    - 8S 9S JD QH
  ask: win
- id: end-1e153eb3
  position:
    trump: C
    hands:
    - JS KD
    - 6H 6C 7S 9S
  ask: win
- id: end-7c154ba4
  position:
    trump: H
    hands:
    - JC QD
    - 6C 10H 10C JH
  ask: win
- id: end-5c46a085
  position:
    trump: D
    hands:
    - JC KS
    - 8D 8C 10C JD
  ask: win
- id: end-b40493d5
  position:
    trump: C
    hands:
    - 10D QH
    - 7D 9D JC QD
  ask: win
- id: end-f8f2311e
  position:
    trump: H
    hands:
    - JD KC
    - 7D 7C 9D AH
  ask: win
- id: end-9fb5b42c
  position:
    trump: H
    hands:
    - 7H 7D AD AC
    - 6S JS JH QD
  ask: win
- id: end-86599fe7
  position:
    trump: S
    hands:
    - QC AD
    - 9S 9C 10C JC
  ask: win
- id: end-433e43c4
  position:
    trump: H
    hands:
    - 8H QC AD
    - 7C 8D KH
  ask: win
- id: end-8706f70c
  position:
    trump: C
    hands:
    - JH AD
    - 6D 7S 7C 8H 10H AH
  ask: win
  difficulty: 2
- id: end-cf147428
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6S 6C AS AC
    - 6D 8D 8C 10H
  ask: win
  difficulty: 2
- id: end-5f93d33e
  position:
    trump: S
    hands:
    - 10S 10H KD KC
    - JH KS
  ask: win
  difficulty: 2
- id: end-6ede06f5
  position:
    trump: S
    hands:
    - 7H 10D 10C KS
    - KH AS
  ask: win
  difficulty: 2
- id: end-f6468b74
  position:
    trump: D
    hands:
    - 10D JS KS KH
    - 9C AD
  ask: win
  difficulty: 2
- id: end-54455da4
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S 6C JC AD
    - 6D KH
  ask: win
  difficulty: 2
- id: end-20d1b15c
  position:
    trump: H
    hands:
    - 7H 10C AS AC
    - 10S KH
  ask: win
  difficulty: 2
- id: end-f7333e20
  position:
    trump: S
    hands:
    - 9H 10S 10C
    - 6S 6H 6D 9D KS KD AD
  ask: win
  difficulty: 2
- id: end-0b9ee29b
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H JS KD AH
    - 6C 9S 9C AC
  ask: win
  difficulty: 2
- id: end-5170f26c
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7D 9S QH AH
    - 7H QC
  ask: win
  difficulty: 3
- id: end-66b0bffe
  position:
    trump: S
    hands:
    - 6H 6D 7D 9H
    - 6S 7C
  ask: win
  difficulty: 3
- id: end-903d4fe2
  position:
    trump: S
    hands:
    - 6D 9C 10C KS
    - 6C 7S 9H QD
  ask: win
  difficulty: 3
- id: end-303ccfb4
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 7C JD
    - 7S 7H 7D 10C KC
  ask: win
  difficulty: 3
- id: end-88c63986
  position:
    trump: C
    hands:
    - 6H 6C KH
    - 7S 9C 10S 10H 10D
  ask: win
  difficulty: 3
- id: end-77e96172
  position:
    trump: H
    hands:
    - JH JD QS AD
    - 6H 6D JC QC KD KC
  ask: win
  difficulty: 3
- id: end-13675c3e
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 8S JC KC
    - 6D 6C 7C 8C 9D QC
  ask: win
  difficulty: 3
- id: end-df824c4a
  position:
    trump: S
    hands:
    - 7S QH KC
    - 7H 9H 9D JS QS
  ask: win
  difficulty: 3
- id: end-6785cd2c
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7S 8H JS QD AD
    - 7C 8S JH
  ask: win
  difficulty: 4
- id: end-7c6062ce
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 9D QH QC
    - 8D 9S 10C KS KC
  ask: win
  difficulty: 4
- id: end-819290e5
  position:
    trump: S
    hands:
    - 7S JD AS AC
    - 10S 10D JS AD
  ask: win
  difficulty: 4
- id: end-9a1d1e68
  position:
    rules: perevodnoy
    trump: H
    hands:
    - QS KS KD KC AC
    - JS JH JD QD QC
  ask: win
  difficulty: 4
- id: end-848d1b39
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D 6C 8S JH JD
    - 6S 7H 8D
  ask: win
  difficulty: 4
- id: end-a0eca5df
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 6H 6D 9C QH QC
    - 9S KC
  ask: win
  difficulty: 4
- id: end-fd4eb659
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7H 10H QD KH KC AS
    - 7C KD
  ask: win
  difficulty: 5
- id: end-2ba4b6db
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 6C 9D 9C KD
    - 6S 6D 9H AS AC
  ask: win
  difficulty: 5
- id: end-50439f19
  position:
    trump: S
    hands:
    - 6D JS QH QD
    - 6C 7D AS AD
  ask: win
  difficulty: 5
- id: end-80b7df5d
  position:
    trump: S
    hands:
    - 8C 10C KS KC
    - 8S 8H 10H 10D JS AH
  ask: win
  difficulty: 5
