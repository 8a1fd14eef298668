format: 1
id: make-them-take
title: {en: Make them take, ru: Заставьте взять}
summary: {en: 'Lead a card that cannot be beaten: your opponent picks it up, and you lead again.', ru: 'Пойдите
    с карты, которую нечем побить: соперник возьмёт, и ход снова будет вашим.'}
skill: endgame
puzzles:
- id: end-fbd609b1
  position:
    trump: C
    hands: [10D AH, JD]
  ask: win
- id: end-1e1a6285
  position:
    trump: S
    hands: [7H 7D, KH]
  ask: win
- id: end-ed35c567
  position:
    trump: D
    hands: [7C QS, 9H KC]
  ask: win
- id: end-067c82fc
  position:
    trump: D
    hands: [7S 9H, 9C 10S 10C]
  ask: win
- id: end-73b5213f
  position:
    trump: S
    hands: [8D QD, 9D JD QC]
  ask: win
- id: end-68ee7663
  position:
    trump: S
    hands: [8D AD, 8H 8C 10C JC QD]
  ask: win
- id: end-2f5aea06
  position:
    trump: S
    hands: [6C 9C, 6H 7D 8H 8C 10H]
  ask: win
- id: end-24f06230
  position:
    trump: H
    hands: [6C JC KH, 6S 6D 9C]
  ask: win
- id: end-a7a7f944
  position:
    trump: C
    hands: [8H 8D QS QD, JD AH]
  ask: win
- id: end-51f23d7e
  position:
    trump: D
    hands: [7H JC KD, 6S 10H]
  ask: win
- id: end-70bdfd5d
  position:
    trump: C
    hands: [6S QS AC, JS AH]
  ask: win
- id: end-4d17c3b5
  position:
    trump: D
    hands: [8S 8D 10C AD, 10S]
  ask: win
  difficulty: 2
- id: end-e1d668bd
  position:
    trump: C
    hands: [6S 6H 8D 10C QD, QS QH]
  ask: win
  difficulty: 2
- id: end-5d123a5a
  position:
    trump: C
    hands: [6H 6C 8S JS, 6D 7H JD QH]
  ask: win
  difficulty: 2
- id: end-2f1acf77
  position:
    trump: H
    hands: [6D 8D 10H AS, 7S 9D]
  ask: win
  difficulty: 2
- id: end-af6a004b
  position:
    rules: perevodnoy
    trump: D
    hands: [6S KC AC, 6H 6C 9C KS]
  ask: win
  difficulty: 2
- id: end-a2653664
  position:
    trump: H
    hands: [6C 9D QD, 9C 10S JC]
  ask: win
  difficulty: 2
- id: end-81c802de
  position:
    trump: C
    hands: [6D 7H KS KD, AD]
  ask: win
  difficulty: 2
- id: end-c22274ab
  position:
    trump: C
    hands: [7S 9S 9C AS, 10S AH]
  ask: win
  difficulty: 2
- id: end-c7bb4862
  position:
    trump: H
    hands: [8D 9D QC AS AC, 10D KS]
  ask: win
  difficulty: 2
- id: end-9f551561
  position:
    trump: H
    hands: [7H 9C QD KS, 7S JC]
  ask: win
  difficulty: 2
- id: end-da0b585d
  position:
    trump: S
    hands: [7S 8H 10D, 7D 7C 8D 10H QH QC]
  ask: win
  difficulty: 3
- id: end-29908cca
  position:
    trump: S
    hands: [7H KS KC AC, 10D QH]
  ask: win
  difficulty: 3
- id: end-42123e3a
  position:
    trump: C
    hands: [6S 6C 10H JH QD, 9S KH]
  ask: win
  difficulty: 3
- id: end-1277d61c
  position:
    trump: H
    hands: [8S 8C QD AS, 9S QS QC KC]
  ask: win
  difficulty: 3
- id: end-75b11888
  position:
    trump: S
    hands: [10C JS JC KS KC, QC]
  ask: win
  difficulty: 3
- id: end-ba862613
  position:
    trump: H
    hands: [7D 8D 9S 10S KS, 9D]
  ask: win
  difficulty: 3
- id: end-9c9c2a17
  position:
    trump: H
    hands: [7S 8D 9C KC AC, 8S 9D QC]
  ask: win
  difficulty: 3
- id: end-52479f55
  position:
    trump: S
    hands: [6H 8C 9D 10C QD, 6D 6C KH KC]
  ask: win
  difficulty: 3
- id: end-ecbd93e4
  position:
    rules: perevodnoy
    trump: D
    hands: [9C 10D JS QS QH, 10H QC AH AC]
  ask: win
  difficulty: 4
- id: end-8bcd84bc
  position:
    trump: S
    hands: [6C 8D 10H KD AH, 8C 9C]
  ask: win
  difficulty: 4
- id: end-cd433409
  position:
    rules: perevodnoy
    trump: S
    hands: [6D 7H 8H 8C AC, 6H QD QC]
  ask: win
  difficulty: 4
- id: end-928187c1
  position:
    rules: perevodnoy
    trump: D
    hands: [8S 9C 10C JD KH, 10S 10H JS]
  ask: win
  difficulty: 4
- id: end-01519b5f
  position:
    trump: H
    hands: [6C 10C QC KS, 7S 9D 9C 10S 10D QD KD]
  ask: win
  difficulty: 4
- id: end-d31dd89f
  position:
    rules: perevodnoy
    trump: D
    hands: [7S 8H 9H 9C JC QC, 8S KS]
  ask: win
  difficulty: 4
- id: end-39dc48d1
  position:
    trump: H
    hands: [6S 8D JD JC QH AS, 7S QD]
  ask: win
  difficulty: 5
