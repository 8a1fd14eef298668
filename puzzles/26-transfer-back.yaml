format: 1
id: transfer-back
title: {en: Transfer it back, ru: Встречный перевод}
summary: {en: 'Let your opponent transfer, if you hold one more card of that rank: the whole pile goes back.', ru: 'Пусть
    соперник переводит, если у вас есть ещё одна карта того же достоинства: всё вернётся к нему.'}
skill: endgame
puzzles:
- id: end-24636906
  position:
    rules: perevodnoy
    trump: D
    hands: [8S 8C AS AH, 7C 8H QS QH QC AC]
  ask: win
  difficulty: 2
- id: end-962ed3d0
  position:
    rules: perevodnoy
    trump: C
    hands: [6S 6D QS QH, 6C 8H 8D QD]
  ask: win
  difficulty: 2
- id: end-d3f0b31c
  position:
    rules: perevodnoy
    trump: D
    hands: [10H 10C KH KC, 9D 10S QS QC KS]
  ask: win
  difficulty: 2
- id: end-786a40bc
  position:
    rules: perevodnoy
    trump: H
    hands: [6H 8C KD KC, 9S 9C JC KH]
  ask: win
  difficulty: 2
- id: end-f7ede444
  position:
    rules: perevodnoy
    trump: D
    hands: [QS QH AH AD, 8S QD KD AS]
  ask: win
  difficulty: 2
- id: end-eec7819d
  position:
    rules: perevodnoy
    trump: H
    hands: [8D QH AS AD, 7S 7C 8S AH]
  ask: win
  difficulty: 2
- id: end-9b30e1f2
  position:
    rules: perevodnoy
    trump: C
    hands: [8H 8D KH KC, 8S QS QD KD AH]
  ask: win
  difficulty: 2
- id: end-02efaf60
  position:
    rules: perevodnoy
    trump: C
    hands: [8H KC AS AD, 9D QH KH AC]
  ask: win
  difficulty: 2
- id: end-acee9ea1
  position:
    rules: perevodnoy
    trump: C
    hands: [9S 9D QD QC, 10H 10D QS AC]
  ask: win
  difficulty: 2
- id: end-c8997741
  position:
    rules: perevodnoy
    trump: S
    hands: [6H 6D AD AC, 8S 8H 9C 10C JD AH]
  ask: win
  difficulty: 2
- id: end-9c81ed11
  position:
    rules: perevodnoy
    trump: S
    hands: [10S QH AH AD, 8S 8H 8C AC]
  ask: win
  difficulty: 2
- id: end-e5baad44
  position:
    rules: perevodnoy
    trump: C
    hands: [QS QD KH KC, 8D JC QC KS]
  ask: win
  difficulty: 2
- id: end-f1fdd998
  position:
    rules: perevodnoy
    trump: C
    hands: [6S 6C QD QC, 6D JS JH JC QH]
  ask: win
  difficulty: 2
- id: end-4d0be4ab
  position:
    rules: perevodnoy
    trump: S
    hands: [6D 6C KS KC, 6S JS QD KH]
  ask: win
  difficulty: 2
- id: end-71862691
  position:
    rules: perevodnoy
    trump: S
    hands: [8D 8C QS QC, 8S JS JD QD]
  ask: win
  difficulty: 2
- id: end-333a1091
  position:
    rules: perevodnoy
    trump: D
    hands: [6C JD QH QC, 6S 8D QS KH]
  ask: win
  difficulty: 3
- id: end-b16423f1
  position:
    rules: perevodnoy
    trump: S
    hands: [6D 6C KS KD, 10S KH AH AD]
  ask: win
  difficulty: 3
- id: end-e447c9f2
  position:
    rules: perevodnoy
    trump: H
    hands: [7S 7C 8H 8C, 6H 6D 7H 8S 8D]
  ask: win
  difficulty: 3
- id: end-94213a93
  position:
    rules: perevodnoy
    trump: H
    hands: [6C 8H 10S 10C, 6S 6H 10D QC]
  ask: win
  difficulty: 3
- id: end-dc3b3b26
  position:
    rules: perevodnoy
    trump: D
    hands: [6D JH KS KH, 6C 8C KC AD]
  ask: win
  difficulty: 3
- id: end-bb7319b8
  position:
    rules: perevodnoy
    trump: H
    hands: [6D 6C 8H 8C, 6H 7H 7C 8D]
  ask: win
  difficulty: 3
- id: end-61d9424c
  position:
    rules: perevodnoy
    trump: S
    hands: [6H 6D 6C QH QD, 6S 10H 10D QC]
  ask: win
  difficulty: 3
- id: end-6a6d1575
  position:
    rules: perevodnoy
    trump: S
    hands: [8H 10D 10C JD, 8S 8C 10H QH]
  ask: win
  difficulty: 3
- id: end-053722ea
  position:
    rules: perevodnoy
    trump: H
    hands: [9D JH KS KC, 7C 9H JS KH KD]
  ask: win
  difficulty: 3
- id: end-1a8165a1
  position:
    rules: perevodnoy
    trump: S
    hands: [6H 9S AD AC, 6S 8H 9H QC AH]
  ask: win
  difficulty: 3
- id: end-d76a4705
  position:
    rules: perevodnoy
    trump: C
    hands: [JD KH KD AC, 8H 8C 9D QD KS AS]
  ask: win
  difficulty: 3
- id: end-0ec1666b
  position:
    rules: perevodnoy
    trump: C
    hands: [8D QC KS KD, 8C 10D QS KH KC]
  ask: win
  difficulty: 3
- id: end-8db29ff9
  position:
    rules: perevodnoy
    trump: S
    hands: [7H 8S 9H 9D, 7C 9C JD KC AS AD]
  ask: win
  difficulty: 4
- id: end-5cbc3ef9
  position:
    rules: perevodnoy
    trump: D
    hands: [7S 9H 9C AD, 7H 9S 10S 10H AS]
  ask: win
  difficulty: 4
- id: end-d487ba6d
  position:
    rules: perevodnoy
    trump: S
    hands: [10C JS AH AD, 10D QH QD QC AS AC]
  ask: win
  difficulty: 4
- id: end-91953da3
  position:
    rules: perevodnoy
    trump: S
    hands: [7D 8S 10H 10D, 6H 7S 7H 8C 10C AD]
  ask: win
  difficulty: 4
- id: end-7b33c04a
  position:
    rules: perevodnoy
    trump: C
    hands: [8H 9H 9D JD, 8D 9S JS AS AH]
  ask: win
  difficulty: 4
- id: end-b6559cb2
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 6H 7D 7C AD, 6D 7S 8S 8D AH]
  ask: win
  difficulty: 4
- id: end-7666a444
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 6H 6C 9S 9D, 6D 9H AS AH]
  ask: win
  difficulty: 4
- id: end-a90c3570
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 6H 6D 8S 10S 10C, 8H 8D 10D KS KD]
  ask: win
  difficulty: 5
- id: end-6a252e95
  position:
    rules: perevodnoy
    trump: D
    hands: [6D 6C 7H QH QD QC, 7D 7C 10D 10C QS]
  ask: win
  difficulty: 5
