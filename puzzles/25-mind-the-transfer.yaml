format: 1
id: mind-the-transfer
title:
  en: |-
    Mind the transfer
  ru: |-
    Берегитесь перевода
summary:
  en: |-
    In perevodnoy your lead can come straight back. Choose one that your opponent cannot transfer.
  ru: |-
    В переводном ваш ход может тут же вернуться к вам. Пойдите так, чтобы соперник не смог перевести.
skill: endgame
puzzles:
- id: end-d16f394a
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 9C JD AC
    - 9H 10D AD
  ask: win
- id: end-96c3482e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 9S 9C QD
    - 6D 9D KC
  ask: win
- id: end-bc870917
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8C QH AH
    - 8D AS AC
  ask: win
- id: end-e909b257
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7S 7C QH
    - 7D
  ask: win
- id: end-98968715
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8D QH QD
    - QS
  ask: win
- id: end-6622b6ae
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 9H 9C JC AD
    - 9S JS
  ask: win
- id: end-2a4e88fd
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8S 9C QC
    - 8D 10C KD
  ask: win
- id: end-99bd2831
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8S 10H AD
    - 6S 6D 8H
  ask: win
- id: end-b75e217d
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8H 9S 10D
    - 9C
  ask: win
- id: end-19d01308
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7H 8S 9H
    - 7D 9C 10D
  ask: win
  difficulty: 2
- id: end-9c9e380e
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8H 9D JD
    - 8D 9C 10S
  ask: win
  difficulty: 2
- id: end-1ffd134d
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 6D QH QD
    - 6S 6C
  ask: win
  difficulty: 2
- id: end-92a585cc
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7S 9H JS QH
    - 6S 7D JH JD
  ask: win
  difficulty: 2
- id: end-e13c3fbd
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S 6D JD KS
    - 6C KD
  ask: win
  difficulty: 2
- id: end-d47e65e6
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 6D 8D KS
    - 6S 6C KD KC
  ask: win
  difficulty: 2
- id: end-7cbece80
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D 7C QS
    - 6S 10S AH
  ask: win
  difficulty: 2
- id: end-f1607650
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7D JC KS
    - 9H JH JD
  ask: win
  difficulty: 2
- id: end-147d8aa0
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 10S KS AS AD
    - 7D 10H
  ask: win
  difficulty: 2
- id: end-2ff09be2
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8S 8H 10S QC
    - 8D KH
  ask: win
  difficulty: 3
- id: end-f329ce83
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8D 10D JH QH
    - 8H 10C
  ask: win
  difficulty: 3
- id: end-8c67de55
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 9H 9C JH JC
    - 7S 8S 8D
  ask: win
  difficulty: 3
- id: end-63548b4e
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7S 7D 8H 8C 10D KH
    - 7H KS
  ask: win
  difficulty: 3
- id: end-1a3575d0
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 6H 7C 10C
    - 6D 7H
  ask: win
  difficulty: 3
- id: end-c5b7978a
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7S 8D JD
    - 7D 8S 8H KC AD
  ask: win
  difficulty: 3
- id: end-92930a54
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 8C 10H JH
    - 8D JD
  ask: win
  difficulty: 3
- id: end-458d0b5f
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6H 7H 9H 9D
    - 6C 7D
  ask: win
  difficulty: 3
- id: end-3daa4c7d
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 9H QC AS AD
    - 8C 9D 9C KD
  ask: win
  difficulty: 4
- id: end-f413a24e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7S 9D JC QH AS
    - 7H 7D QD
  ask: win
  difficulty: 4
- id: end-4df3e310
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 9D QC KD AD
    - 6H 6C 8H
  ask: win
  difficulty: 4
- id: end-b2be7e76
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6C 10C JH JD KC
    - 6D JS JC
  ask: win
  difficulty: 4
- id: end-a2dd9086
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 8H 8C 9H KH
    - 7C
  ask: win
  difficulty: 4
- id: end-85d5407b
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 8H 8C QC AS
    - 6H 8S 8D
  ask: win
  difficulty: 4
- id: end-15c8a104
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7C 10S 10D 10C KS
    - 7S 7H 10H
  ask: win
  difficulty: 5
- id: end-91852115
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8S 10H JD QC
    - 8H 8D 9C JH
  ask: win
  difficulty: 5
- id: end-c41b1758
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7S 9D JS JC AS
    - 7H 7C 10S
  ask: win
  difficulty: 5
- id: end-690d20a9
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7C 8S 8C 9H 9C JH
    - 7S 8D
  ask: win
  difficulty: 5
