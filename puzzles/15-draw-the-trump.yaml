format: 1
id: draw-the-trump
title: {en: Draw out the trump, ru: Выбейте козырь}
summary: {en: 'Attack with a card that only a trump can beat. With that trump gone, your other cards are worth more.',
  ru: 'Атакуйте картой, которую можно побить только козырем. Без этого козыря сопернику будет труднее отбиться от
    остальных.'}
skill: endgame
puzzles:
- id: end-d397dc30
  position:
    trump: D
    hands: [KH AS, 6H 6D 8H 10H KC]
  ask: win
- id: end-2018ba46
  position:
    trump: H
    hands: [10S KC, 8S 9S JD QH]
  ask: win
- id: end-1e153eb3
  position:
    trump: C
    hands: [JS KD, 6H 6C 7S 9S]
  ask: win
- id: end-7c154ba4
  position:
    trump: H
    hands: [JC QD, 6C 10H 10C JH]
  ask: win
- id: end-5c46a085
  position:
    trump: D
    hands: [JC KS, 8D 8C 10C JD]
  ask: win
- id: end-b40493d5
  position:
    trump: C
    hands: [10D QH, 7D 9D JC QD]
  ask: win
- id: end-f8f2311e
  position:
    trump: H
    hands: [JD KC, 7D 7C 9D AH]
  ask: win
- id: end-9fb5b42c
  position:
    trump: H
    hands: [7H 7D AD AC, 6S JS JH QD]
  ask: win
- id: end-456715b5
  position:
    rules: perevodnoy
    trump: S
    hands: [6H 6D 7H, 6S AD]
  ask: win
- id: end-d32e7f1d
  position:
    trump: C
    hands: [7H 10S KC, 8H 8C 10H JH]
  ask: win
  difficulty: 2
- id: end-8706f70c
  position:
    trump: C
    hands: [JH AD, 6D 7S 7C 8H 10H AH]
  ask: win
  difficulty: 2
- id: end-cf147428
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 6C AS AC, 6D 8D 8C 10H]
  ask: win
  difficulty: 2
- id: end-5f93d33e
  position:
    trump: S
    hands: [10S 10H KD KC, JH KS]
  ask: win
  difficulty: 2
- id: end-daa96fb6
  position:
    trump: H
    hands: [JH JC KS AS, QH QD KD]
  ask: win
  difficulty: 2
- id: end-6ede06f5
  position:
    trump: S
    hands: [7H 10D 10C KS, KH AS]
  ask: win
  difficulty: 2
- id: end-00a064bb
  position:
    trump: S
    hands: [10H 10D QH QD, 9D 9C 10S 10C KS]
  ask: win
  difficulty: 2
- id: end-99d50f1b
  position:
    trump: S
    hands: [6C 7H QS KC, 9S 9C JD]
  ask: win
  difficulty: 2
- id: end-f6468b74
  position:
    trump: D
    hands: [10D JS KS KH, 9C AD]
  ask: win
  difficulty: 2
- id: end-5170f26c
  position:
    rules: perevodnoy
    trump: C
    hands: [7D 9S QH AH, 7H QC]
  ask: win
  difficulty: 3
- id: end-e3446cd6
  position:
    trump: D
    hands: [6H QD QC AS, 6S 10H AD]
  ask: win
  difficulty: 3
- id: end-8043bc93
  position:
    trump: H
    hands: [6S 6H 9D AC, 9C JS KH]
  ask: win
  difficulty: 3
- id: end-66b0bffe
  position:
    trump: S
    hands: [6H 6D 7D 9H, 6S 7C]
  ask: win
  difficulty: 3
- id: end-903d4fe2
  position:
    trump: S
    hands: [6D 9C 10C KS, 6C 7S 9H QD]
  ask: win
  difficulty: 3
- id: end-303ccfb4
  position:
    rules: perevodnoy
    trump: C
    hands: [6H 7C JD, 7S 7H 7D 10C KC]
  ask: win
  difficulty: 3
- id: end-f8c83040
  position:
    trump: D
    hands: [10S JD KC AC, 8D KS AS]
  ask: win
  difficulty: 3
- id: end-88c63986
  position:
    trump: C
    hands: [6H 6C KH, 7S 9C 10S 10H 10D]
  ask: win
  difficulty: 3
- id: end-6785cd2c
  position:
    rules: perevodnoy
    trump: S
    hands: [7S 8H JS QD AD, 7C 8S JH]
  ask: win
  difficulty: 4
- id: end-37c9a506
  position:
    trump: S
    hands: [6H 6D JS KH, 6C 8S 8D 10D JD]
  ask: win
  difficulty: 4
- id: end-4ea8fd57
  position:
    trump: D
    hands: [6H 6C 10H JH AS AD, 8S 8D JS JC QD]
  ask: win
  difficulty: 4
- id: end-7c6062ce
  position:
    rules: perevodnoy
    trump: C
    hands: [9D QH QC, 8D 9S 10C KS KC]
  ask: win
  difficulty: 4
- id: end-225be4b9
  position:
    trump: H
    hands: [8S 8C 9H KC, 6H 7S 7C 9S 10S]
  ask: win
  difficulty: 4
- id: end-819290e5
  position:
    trump: S
    hands: [7S JD AS AC, 10S 10D JS AD]
  ask: win
  difficulty: 4
- id: end-fd4eb659
  position:
    rules: perevodnoy
    trump: C
    hands: [7H 10H QD KH KC AS, 7C KD]
  ask: win
  difficulty: 5
- id: end-b1bbe05e
  position:
    rules: perevodnoy
    trump: S
    hands: [10H 10D KH AS AC, 10C JS KC AH]
  ask: win
  difficulty: 5
- id: end-d38b2bc5
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 6H 8H 8D QD KD, 6C 7H QS]
  ask: win
  difficulty: 5
- id: end-2ba4b6db
  position:
    rules: perevodnoy
    trump: C
    hands: [6H 6C 9D 9C KD, 6S 6D 9H AS AC]
  ask: win
  difficulty: 5
