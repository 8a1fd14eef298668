format: 1
id: mind-the-transfer
title: {en: Mind the transfer, ru: Берегитесь перевода}
summary: {en: In perevodnoy your lead can come straight back. Choose one that your opponent cannot transfer., ru: 'В
    переводном ваш ход может тут же вернуться к вам. Пойдите так, чтобы соперник не смог перевести.'}
skill: endgame
puzzles:
- id: end-1e10e9e7
  position:
    rules: perevodnoy
    trump: C
    hands: [7H 7C 8D, 7S 7D]
  ask: win
- id: end-d16f394a
  position:
    rules: perevodnoy
    trump: S
    hands: [9C JD AC, 9H 10D AD]
  ask: win
- id: end-96c3482e
  position:
    rules: perevodnoy
    trump: H
    hands: [9S 9C QD, 6D 9D KC]
  ask: win
- id: end-5314a6a5
  position:
    rules: perevodnoy
    trump: C
    hands: [7C 9S KH, 7H 9C]
  ask: win
- id: end-11efd5c9
  position:
    rules: perevodnoy
    trump: S
    hands: [8H 8C KS, 8S 10D]
  ask: win
- id: end-e0d0070f
  position:
    rules: perevodnoy
    trump: C
    hands: [7H 8C 10S, 7D 7C]
  ask: win
- id: end-57e7f0d4
  position:
    rules: perevodnoy
    trump: C
    hands: [7D QS AH, 7H QC]
  ask: win
- id: end-bc870917
  position:
    rules: perevodnoy
    trump: S
    hands: [8C QH AH, 8D AS AC]
  ask: win
- id: end-1cf3ba38
  position:
    rules: perevodnoy
    trump: H
    hands: [7S 7C 9S QS, 6C 7D KD]
  ask: win
- id: end-19d01308
  position:
    rules: perevodnoy
    trump: C
    hands: [7H 8S 9H, 7D 9C 10D]
  ask: win
  difficulty: 2
- id: end-9c9e380e
  position:
    rules: perevodnoy
    trump: C
    hands: [8H 9D JD, 8D 9C 10S]
  ask: win
  difficulty: 2
- id: end-a38db0b4
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 6C JD JC, 6H 6D AC]
  ask: win
  difficulty: 2
- id: end-e327c654
  position:
    rules: perevodnoy
    trump: S
    hands: [7H 9S 9C KS KC, 7S KD]
  ask: win
  difficulty: 2
- id: end-6e42d086
  position:
    rules: perevodnoy
    trump: S
    hands: [6D 9C QS, 6H JS QD QC]
  ask: win
  difficulty: 2
- id: end-1ffd134d
  position:
    rules: perevodnoy
    trump: S
    hands: [6H 6D QH QD, 6S 6C]
  ask: win
  difficulty: 2
- id: end-92a585cc
  position:
    rules: perevodnoy
    trump: C
    hands: [7S 9H JS QH, 6S 7D JH JD]
  ask: win
  difficulty: 2
- id: end-e13c3fbd
  position:
    rules: perevodnoy
    trump: D
    hands: [6S 6D JD KS, 6C KD]
  ask: win
  difficulty: 2
- id: end-d47e65e6
  position:
    rules: perevodnoy
    trump: S
    hands: [6H 6D 8D KS, 6S 6C KD KC]
  ask: win
  difficulty: 2
- id: end-2ff09be2
  position:
    rules: perevodnoy
    trump: C
    hands: [8S 8H 10S QC, 8D KH]
  ask: win
  difficulty: 3
- id: end-3f611a01
  position:
    rules: perevodnoy
    trump: H
    hands: [8C 10S AD, 8S 8D 10D QC]
  ask: win
  difficulty: 3
- id: end-b2021dab
  position:
    rules: perevodnoy
    trump: D
    hands: [8H 10H JS JD, 6H 8D JH]
  ask: win
  difficulty: 3
- id: end-f329ce83
  position:
    rules: perevodnoy
    trump: C
    hands: [8D 10D JH QH, 8H 10C]
  ask: win
  difficulty: 3
- id: end-b2d769f3
  position:
    rules: perevodnoy
    trump: C
    hands: [9D QS QH KD, 9H 9C QC]
  ask: win
  difficulty: 3
- id: end-33046ecd
  position:
    rules: perevodnoy
    trump: S
    hands: [7H 7D 8D JC, 7S 7C QH]
  ask: win
  difficulty: 3
- id: end-8c67de55
  position:
    rules: perevodnoy
    trump: D
    hands: [7H 9H 9C JH JC, 7S 8S 8D]
  ask: win
  difficulty: 3
- id: end-63548b4e
  position:
    rules: perevodnoy
    trump: S
    hands: [7S 7D 8H 8C 10D KH, 7H KS]
  ask: win
  difficulty: 3
- id: end-b0201a29
  position:
    rules: perevodnoy
    trump: H
    hands: [8C 10D 10C JS, 8S 8H AS]
  ask: win
  difficulty: 4
- id: end-3daa4c7d
  position:
    rules: perevodnoy
    trump: D
    hands: [9H QC AS AD, 8C 9D 9C KD]
  ask: win
  difficulty: 4
- id: end-85052795
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 7H 8S 10H KD, 6C 8D AH AD]
  ask: win
  difficulty: 4
- id: end-f413a24e
  position:
    rules: perevodnoy
    trump: H
    hands: [7S 9D JC QH AS, 7H 7D QD]
  ask: win
  difficulty: 4
- id: end-4df3e310
  position:
    rules: perevodnoy
    trump: S
    hands: [6D 9D QC KD AD, 6H 6C 8H]
  ask: win
  difficulty: 4
- id: end-b2be7e76
  position:
    rules: perevodnoy
    trump: H
    hands: [6C 10C JH JD KC, 6D JS JC]
  ask: win
  difficulty: 4
- id: end-6e08d7b7
  position:
    rules: perevodnoy
    trump: H
    hands: [7S 9C QH KC, 6H 7D 7C JD QS]
  ask: win
  difficulty: 5
- id: end-3357d95e
  position:
    rules: perevodnoy
    trump: D
    hands: [6D 10S 10H KS KH, 6S 10D]
  ask: win
  difficulty: 5
- id: end-7962f3e3
  position:
    rules: perevodnoy
    trump: C
    hands: [6S 6H 6C 8H 8D KS, 6D 8C JH]
  ask: win
  difficulty: 5
- id: end-15c8a104
  position:
    rules: perevodnoy
    trump: H
    hands: [7C 10S 10D 10C KS, 7S 7H 10H]
  ask: win
  difficulty: 5
