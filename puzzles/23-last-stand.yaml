format: 1
id: last-stand
title:
  en: |-
    The last stand
  ru: |-
    Последний рубеж
summary:
  en: |-
    The defender may still answer the last card. Defend so that your own last card beats it, and the game is drawn.
  ru: |-
    На последнюю карту соперника ещё можно ответить. Отбивайтесь так, чтобы побить её своей последней: это ничья.
skill: endgame
puzzles:
- id: end-e1da7996
  position:
    rules: perevodnoy
    trump: H
    hands:
    - JS QD AH
    - 8D 9H
    attacker: 1
    table: AC
  ask: save
  difficulty: 2
- id: end-0773d439
  position:
    trump: H
    hands:
    - 8H JS
    - 7S 8D QH
    attacker: 1
    table: 9D
  ask: save
  difficulty: 2
- id: end-0e4818bb
  position:
    trump: D
    hands:
    - 8S 10H AH AD
    - 10D 10C KH
    attacker: 1
    table: 8H
  ask: save
  difficulty: 2
- id: end-2ac587d8
  position:
    rules: perevodnoy
    trump: H
    hands:
    - QD KS AH
    - 9H 9D
    attacker: 1
    table: AC
  ask: save
  difficulty: 2
- id: end-027f2fa0
  position:
    trump: S
    hands:
    - JS JD
    - 7H 7D JC
    attacker: 1
    table: 9H
  ask: save
  difficulty: 2
- id: end-ba35d651
  position:
    trump: H
    hands:
    - 10D KH
    - 10S KS AH
    attacker: 1
    table: JS
  ask: save
  difficulty: 2
- id: end-bed94ef0
  position:
    trump: C
    hands:
    - JC KH
    - 9S JS QC
    attacker: 1
    table: KS
  ask: save
  difficulty: 2
- id: end-388518ca
  position:
    trump: C
    hands:
    - 7C 8S JD KD
    - JC AH AD
    attacker: 1
    table: 9D
  ask: save
  difficulty: 2
- id: end-d44f3ff6
  position:
    trump: C
    hands:
    - 6C 10C JH KD
    - JS JC KH
    attacker: 1
    table: 6H
  ask: save
  difficulty: 3
- id: end-f7db9aec
  position:
    trump: C
    hands:
    - 10S AC
    - 8S 9C AD
    attacker: 1
    table: KH
  ask: save
  difficulty: 3
- id: end-48d9e945
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C 10C QS QH QC
    - 10H QD
    attacker: 1
    table: 10S
  ask: save
  difficulty: 3
- id: end-fbeb2e68
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8C QH QC KC AH
    - 9C KH
    attacker: 1
    table: KS
  ask: save
  difficulty: 3
- id: end-9566e82d
  position:
    trump: H
    hands:
    - 9H 10C AD
    - 6S 9D 9C QH
    attacker: 1
    table: 10S
  ask: save
  difficulty: 3
- id: end-05ad4793
  position:
    trump: H
    hands:
    - 7S 8S AH
    - 7C 8H 9H 9D
    attacker: 1
    table: 10H
  ask: save
  difficulty: 3
- id: end-9a59760f
  position:
    trump: S
    hands:
    - 6S JC QD
    - 8C QH AD AC
    attacker: 1
    table: JH
  ask: save
  difficulty: 3
- id: end-ab691ae9
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7D 7C JC KD
    - 6C 7H 8S 8H 9S
    attacker: 1
    table: JD
  ask: save
  difficulty: 3
- id: end-25994636
  position:
    trump: C
    hands:
    - 7S 9H AC
    - 7H 7C JC AH
    attacker: 1
    table: 9C
  ask: save
  difficulty: 3
- id: end-52b12692
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 9H JC QS
    - 7S 7C 8D 9C
    attacker: 1
    table: QC
  ask: save
  difficulty: 3
- id: end-807be118
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 9D QH
    - 7D 9H 9C QC
    attacker: 1
    table: KC
  ask: save
  difficulty: 3
- id: end-84567ad0
  position:
    trump: S
    hands:
    - 7S 9D JC
    - 7C 9C QS QD
    attacker: 1
    table: QH
  ask: save
  difficulty: 4
- id: end-cecbf7f9
  position:
    trump: C
    hands:
    - 6D 8H 9C QH
    - 7S 9H KH
    attacker: 1
    table: JS
  ask: save
  difficulty: 4
- id: end-848bfcab
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 9D JH QS
    - 6H 8D JS AC
    attacker: 1
    table: QH
  ask: save
  difficulty: 4
- id: end-aaa4013f
  position:
    trump: D
    hands:
    - 8S 10D 10C QC KD
    - 9S AD
    attacker: 1
    table: 7C
  ask: save
  difficulty: 4
- id: end-1a133896
  position:
    trump: H
    hands:
    - 8C KH KD
    - 6C 10S QH KC
    attacker: 1
    table: KS
  ask: save
  difficulty: 4
- id: end-0e53b0b5
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 9S JC KC AD
    - JH QC AS
    attacker: 1
    table: 7C
  ask: save
  difficulty: 4
- id: end-399324a3
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 10H 10D JD QS
    - 7S JS KH KD
    attacker: 1
    table: 10S
  ask: save
  difficulty: 4
- id: end-cd57debb
  position:
    trump: D
    hands:
    - 10H 10D QD QC
    - 8C 10S KH KD AD
    attacker: 1
    table: QH
  ask: save
  difficulty: 4
- id: end-f8df4aa5
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S 9D 10S AS AC
    - 6H KD
    attacker: 1
    table: AD
  ask: save
  difficulty: 4
- id: end-34780780
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8S 9S QD AC
    - 8C JH AD
    attacker: 1
    table: KC
  ask: save
  difficulty: 4
- id: end-0f14cded
  position:
    trump: D
    hands:
    - JH JD QS KS
    - 7D 8S 10D QC KH
    attacker: 1
    table: 9D
  ask: save
  difficulty: 5
- id: end-b5780271
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 9D QS
    - 6S QH AC
    attacker: 1
    table: JS JD
  ask: save
  difficulty: 5
- id: end-f5e031f1
  position:
    trump: S
    hands:
    - 6C 9S JS KD
    - 9H QC KS
    attacker: 1
    table: KH
  ask: save
  difficulty: 5
- id: end-594f879d
  position:
    trump: S
    hands:
    - 8S 8H KS AC
    - 8D 9S 9D 10S QC
    attacker: 1
    table: QD
  ask: save
  difficulty: 5
- id: end-2274a464
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6C 7D KD KC AH
    - 6D 8C AS AD
    attacker: 1
    table: 7S
  ask: save
  difficulty: 5
- id: end-1d2eb3ca
  position:
    trump: C
    hands:
    - 6H 7C 8D KC
    - 6C 7S 8S 8C KH
    attacker: 1
    table: KS
  ask: save
  difficulty: 5
- id: end-813464e9
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7D 10C QS QH QD KD
    - 7S 10D JC
    attacker: 1
    table: 7H
  ask: save
  difficulty: 5
