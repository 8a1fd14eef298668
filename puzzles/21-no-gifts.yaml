format: 1
id: no-gifts
title:
  en: |-
    No presents
  ru: |-
    Без подарков
summary:
  en: |-
    Whatever you add after “take” goes into your opponent’s hand. Keep a card that you need, or that would come back at you.
  ru: |-
    Всё, что подкинуто вдогонку, достаётся сопернику. Не отдавайте карту, которая нужна вам или обернётся против вас.
skill: endgame
puzzles:
- id: end-cfbc3114
  position:
    trump: H
    hands:
    - 6S 10S KH
    - 10D 10C
    table: KC
    taking: true
  ask: win
- id: end-bb024282
  position:
    trump: S
    hands:
    - 6S 9D KH
    - 8H 8C
    table: 6D
    taking: true
  ask: win
- id: end-3c2d77e0
  position:
    trump: C
    hands:
    - 6S 9H JC
    - 9S 9D
    table: JD
    taking: true
  ask: win
- id: end-40f54d36
  position:
    trump: C
    hands:
    - 8H 10D QC
    - 6H 8D
    table: QS
    taking: true
  ask: win
- id: end-0c1d4a81
  position:
    trump: H
    hands:
    - 6H 7C 10C
    - 7D 10S
    table: 6C
    taking: true
  ask: win
- id: end-436ce56e
  position:
    trump: D
    hands:
    - 6H 7D JH
    - QS AS
    table: 7H
    taking: true
  ask: win
- id: end-d10a1250
  position:
    trump: S
    hands:
    - 6S 8H AC
    - 6D AH
    table: 6H
    taking: true
  ask: win
- id: end-11294443
  position:
    trump: D
    hands:
    - 6D 8S 10H
    - 8C 10C
    table: 6H
    taking: true
  ask: win
- id: end-a0746330
  position:
    trump: H
    hands:
    - 8D KD AH
    - 8C 9D 10D 10C
    table: AC
    taking: true
  ask: win
- id: end-fedd3f0e
  position:
    trump: H
    hands:
    - 8S JS KD
    - 7C AC
    table: KH
    taking: true
  ask: win
  difficulty: 2
- id: end-1889692c
  position:
    trump: H
    hands:
    - JS KS AD
    - 8D 10D
    table: AH
    taking: true
  ask: win
  difficulty: 2
- id: end-98a47038
  position:
    trump: H
    hands:
    - 8D JH AC
    - 6D 9S 10D KS
    table: JC
    taking: true
  ask: win
  difficulty: 2
- id: end-99cda80b
  position:
    trump: C
    hands:
    - 10H QH KH
    - 6S 6D KC
    table: QD QS
    taking: true
  ask: win
  difficulty: 2
- id: end-45bb46b3
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8C QD KS
    - QC KH AD
    table: KD KC
    taking: true
  ask: win
  difficulty: 2
- id: end-5bb88509
  position:
    trump: H
    hands:
    - 6S JD QD AH
    - 6C QS QC
    table: AD
    taking: true
  ask: win
  difficulty: 2
- id: end-25716321
  position:
    trump: H
    hands:
    - 7C QS QD
    - 8C QH
    table: QC
    taking: true
  ask: win
  difficulty: 2
- id: end-00878fb4
  position:
    trump: C
    hands:
    - 7H 9S QS
    - 7S 9D QH AD
    table: QC
    taking: true
  ask: win
  difficulty: 2
- id: end-3489615a
  position:
    trump: D
    hands:
    - 6S JS AC
    - 6H 6C 7H JC
    table: JD
    taking: true
  ask: win
  difficulty: 2
- id: end-a89fb6f1
  position:
    trump: S
    hands:
    - 8D KH AC
    - 7H 7C 8C 10H QH AD
    table: AS
    taking: true
  ask: win
  difficulty: 3
- id: end-ac41dfc2
  position:
    trump: C
    hands:
    - 9S JS AD
    - 9H 9C 10H 10D AS AH
    table: 9D
    taking: true
  ask: win
  difficulty: 3
- id: end-02042340
  position:
    trump: H
    hands:
    - 6C 10C AS
    - 6S 7C 8S 8C
    table: 10H
    taking: true
  ask: win
  difficulty: 3
- id: end-ce62aa3a
  position:
    trump: S
    hands:
    - 7D 7C JD QC
    - 7S JH QD
    table: QH
    taking: true
  ask: win
  difficulty: 3
- id: end-6a2d4e13
  position:
    trump: C
    hands:
    - 6C 7D 8C 10S KS
    - 7C 8S
    table: 6D
    taking: true
  ask: win
  difficulty: 3
- id: end-cbddd4a7
  position:
    trump: S
    hands:
    - 8S 10D JD AH
    - 8C 10S JC
    table: AD
    taking: true
  ask: win
  difficulty: 3
- id: end-962484fe
  position:
    rules: perevodnoy
    trump: D
    hands:
    - JH QS KS
    - 7H 7C 8H 8C JD KH
    table: JC
    taking: true
  ask: win
  difficulty: 3
- id: end-be996fab
  position:
    trump: D
    hands:
    - 7H JS JH QC
    - 6H 7S 7D 9S
    table: QH QS
    taking: true
  ask: win
  difficulty: 3
- id: end-402b4436
  position:
    trump: D
    hands:
    - 7D 9H 10S 10C KS
    - 9D KC
    table: 7C
    taking: true
  ask: win
  difficulty: 4
- id: end-d4043f7f
  position:
    trump: C
    hands:
    - 7H 8H JC KC AD
    - 7D 8C 9H 9C
    table: JS
    taking: true
  ask: win
  difficulty: 4
- id: end-9b8baeb1
  position:
    trump: D
    hands:
    - 7D 8C 9H 9C KC
    - 6C 7S 9D JS
    table: KH
    taking: true
  ask: win
  difficulty: 4
- id: end-e31bfb90
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8C JS JC KC
    - 8S 8H 9D
    table: KS
    taking: true
  ask: win
  difficulty: 4
- id: end-14aa410b
  position:
    trump: D
    hands:
    - 7H 9D 10S QD KH
    - 7S 7D JC QC
    table: 9H
    taking: true
  ask: win
  difficulty: 4
- id: end-2dd3daa3
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 9C 10S 10H 10D JS
    - JH JC
    table: JD
    taking: true
  ask: win
  difficulty: 4
- id: end-babd96f6
  position:
    trump: S
    hands:
    - 10H QS QC KH AC
    - 9S 9H
    table: KC
    taking: true
  ask: win
  difficulty: 5
- id: end-46f1ccf2
  position:
    trump: C
    hands:
    - 6H 6D 7S 10H AD
    - 6C 7H
    table: 7D
    taking: true
  ask: win
  difficulty: 5
- id: end-8b4359c2
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 10H 10D QS QC AC
    - 6H 6D 6C 10S QH AH
    table: AD
    taking: true
  ask: win
  difficulty: 5
- id: end-aa1a35f7
  position:
    trump: C
    hands:
    - 10C QD KS
    - 7H 7D QC KC
    table: 10D
    taking: true
  ask: win
  difficulty: 5
