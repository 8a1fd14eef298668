format: 1
id: no-gifts
title: {en: No presents, ru: Без подарков}
summary: {en: 'Whatever you add after “take” goes into your opponent’s hand. Keep a card that you need, or that
    would come back at you.', ru: 'Всё, что подкинуто вдогонку, достаётся сопернику. Не отдавайте карту, которая
    нужна вам или обернётся против вас.'}
skill: endgame
puzzles:
- id: end-cfbc3114
  position:
    trump: H
    hands: [6S 10S KH, 10D 10C]
    table: KC
    taking: true
  ask: win
- id: end-bb024282
  position:
    trump: S
    hands: [6S 9D KH, 8H 8C]
    table: 6D
    taking: true
  ask: win
- id: end-3c2d77e0
  position:
    trump: C
    hands: [6S 9H JC, 9S 9D]
    table: JD
    taking: true
  ask: win
- id: end-40f54d36
  position:
    trump: C
    hands: [8H 10D QC, 6H 8D]
    table: QS
    taking: true
  ask: win
- id: end-0c1d4a81
  position:
    trump: H
    hands: [6H 7C 10C, 7D 10S]
    table: 6C
    taking: true
  ask: win
- id: end-436ce56e
  position:
    trump: D
    hands: [6H 7D JH, QS AS]
    table: 7H
    taking: true
  ask: win
- id: end-d10a1250
  position:
    trump: S
    hands: [6S 8H AC, 6D AH]
    table: 6H
    taking: true
  ask: win
- id: end-ed258477
  position:
    trump: S
    hands: [6H 7S 10H, 10C QD QC]
    table: 7D
    taking: true
  ask: win
- id: end-90aef8e9
  position:
    trump: H
    hands: [8H QD KD, 6C 8S 9S]
    table: 8D
    taking: true
  ask: win
- id: end-d0578f3e
  position:
    trump: H
    hands: [7S 9C AH, 6S 6C 7C]
    table: AC
    taking: true
  ask: win
  difficulty: 2
- id: end-fedd3f0e
  position:
    trump: H
    hands: [8S JS KD, 7C AC]
    table: KH
    taking: true
  ask: win
  difficulty: 2
- id: end-1889692c
  position:
    trump: H
    hands: [JS KS AD, 8D 10D]
    table: AH
    taking: true
  ask: win
  difficulty: 2
- id: end-98a47038
  position:
    trump: H
    hands: [8D JH AC, 6D 9S 10D KS]
    table: JC
    taking: true
  ask: win
  difficulty: 2
- id: end-99cda80b
  position:
    trump: C
    hands: [10H QH KH, 6S 6D KC]
    table: QD QS
    taking: true
  ask: win
  difficulty: 2
- id: end-5ad638a5
  position:
    trump: H
    hands: [JD KS AS, 7C 8C 9S]
    table: AH
    taking: true
  ask: win
  difficulty: 2
- id: end-55913ada
  position:
    trump: C
    hands: [9D 10S KS, 8D 10H QH]
    table: KC
    taking: true
  ask: win
  difficulty: 2
- id: end-45bb46b3
  position:
    rules: perevodnoy
    trump: S
    hands: [8C QD KS, QC KH AD]
    table: KD KC
    taking: true
  ask: win
  difficulty: 2
- id: end-7fc465b2
  position:
    trump: S
    hands: [6H 6C KC AS, 7S KS]
    table: AD
    taking: true
  ask: win
  difficulty: 2
- id: end-ef9a124d
  position:
    trump: C
    hands: [6S 8D KC, 6D 8S 8H AS AH]
    table: KH
    taking: true
  ask: win
  difficulty: 3
- id: end-a89fb6f1
  position:
    trump: S
    hands: [8D KH AC, 7H 7C 8C 10H QH AD]
    table: AS
    taking: true
  ask: win
  difficulty: 3
- id: end-fb86dd16
  position:
    trump: C
    hands: [9H KH AD, 6D 10S JH]
    table: AH
    taking: true
  ask: win
  difficulty: 3
- id: end-ac41dfc2
  position:
    trump: C
    hands: [9S JS AD, 9H 9C 10H 10D AS AH]
    table: 9D
    taking: true
  ask: win
  difficulty: 3
- id: end-02042340
  position:
    trump: H
    hands: [6C 10C AS, 6S 7C 8S 8C]
    table: 10H
    taking: true
  ask: win
  difficulty: 3
- id: end-e018ab42
  position:
    trump: D
    hands: [6D 7D 8D QC, 8H QD]
    table: 8S
    taking: true
  ask: win
  difficulty: 3
- id: end-f2024d48
  position:
    rules: perevodnoy
    trump: D
    hands: [6S 6C 9C JC, 6H 8S 8H 9H JH AS]
    table: JD
    taking: true
  ask: win
  difficulty: 3
- id: end-2fa960a5
  position:
    trump: D
    hands: [7D 10H QD AC, 6D 9S QS QH]
    table: 7H
    taking: true
  ask: win
  difficulty: 3
- id: end-402b4436
  position:
    trump: D
    hands: [7D 9H 10S 10C KS, 9D KC]
    table: 7C
    taking: true
  ask: win
  difficulty: 4
- id: end-4ec8b57e
  position:
    trump: D
    hands: [6H 6D JD KC AC, 6S 6C AS AH AD]
    table: JH
    taking: true
  ask: win
  difficulty: 4
- id: end-d4043f7f
  position:
    trump: C
    hands: [7H 8H JC KC AD, 7D 8C 9H 9C]
    table: JS
    taking: true
  ask: win
  difficulty: 4
- id: end-9b8baeb1
  position:
    trump: D
    hands: [7D 8C 9H 9C KC, 6C 7S 9D JS]
    table: KH
    taking: true
  ask: win
  difficulty: 4
- id: end-f52925ed
  position:
    trump: H
    hands: [6S 7C 10S AS, 7S 9S]
    table: AC
    taking: true
  ask: win
  difficulty: 4
- id: end-e31bfb90
  position:
    rules: perevodnoy
    trump: S
    hands: [8C JS JC KC, 8S 8H 9D]
    table: KS
    taking: true
  ask: win
  difficulty: 4
- id: end-babd96f6
  position:
    trump: S
    hands: [10H QS QC KH AC, 9S 9H]
    table: KC
    taking: true
  ask: win
  difficulty: 5
- id: end-8584f390
  position:
    trump: S
    hands: [7H 9H 9D 10H 10D, 6S 6H 7C 10C QC]
    table: 7S
    taking: true
  ask: win
  difficulty: 5
- id: end-46f1ccf2
  position:
    trump: C
    hands: [6H 6D 7S 10H AD, 6C 7H]
    table: 7D
    taking: true
  ask: win
  difficulty: 5
- id: end-04f8e983
  position:
    trump: C
    hands: [9H QS QD KS AD, 9S QH AH]
    table: AS
    taking: true
  ask: win
  difficulty: 5
