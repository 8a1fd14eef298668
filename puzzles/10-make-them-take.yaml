format: 1
id: make-them-take
title:
  en: |-
    Make them take
  ru: |-
    Заставьте взять
summary:
  en: |-
    Lead a card that cannot be beaten: your opponent picks it up, and you lead again.
  ru: |-
    Пойдите с карты, которую нечем побить: соперник возьмёт, и ход снова будет вашим.
skill: endgame
puzzles:
- id: end-ed35c567
  position:
    trump: D
    hands:
    - 7C QS
    - 9H KC
  ask: win
- id: end-24f06230
  position:
    trump: H
    hands:
    - 6C JC KH
    - 6S 6D 9C
  ask: win
- id: end-a7a7f944
  position:
    trump: C
    hands:
    - 8H 8D QS QD
    - JD AH
  ask: win
- id: end-355a1bbc
  position:
    trump: S
    hands:
    - 6D 7S JD
    - 10D
  ask: win
- id: end-3db6477d
  position:
    trump: D
    hands:
    - 6S 9C KD
    - 7S
  ask: win
- id: end-7f065b90
  position:
    trump: C
    hands:
    - 6D 6C 9D KD
    - 6H 7H 7D KS
  ask: win
- id: end-e19d63e2
  position:
    trump: C
    hands:
    - 10H AD
    - QS KH
  ask: win
- id: end-7ab40dff
  position:
    trump: D
    hands:
    - 8C KS
    - AH AC
  ask: win
- id: end-f1918df9
  position:
    trump: H
    hands:
    - 8S QS
    - 8C 9S 9D AD
  ask: win
- id: end-e72d6dad
  position:
    trump: H
    hands:
    - 6C AD
    - 7S 9S 10S 10C JS JD
  ask: win
- id: end-58bdbd8c
  position:
    trump: S
    hands:
    - 9D JH
    - 7C 10C QD AC
  ask: win
- id: end-5d123a5a
  position:
    trump: C
    hands:
    - 6H 6C 8S JS
    - 6D 7H JD QH
  ask: win
  difficulty: 2
- id: end-2f1acf77
  position:
    trump: H
    hands:
    - 6D 8D 10H AS
    - 7S 9D
  ask: win
  difficulty: 2
- id: end-a2653664
  position:
    trump: H
    hands:
    - 6C 9D QD
    - 9C 10S JC
  ask: win
  difficulty: 2
- id: end-c22274ab
  position:
    trump: C
    hands:
    - 7S 9S 9C AS
    - 10S AH
  ask: win
  difficulty: 2
- id: end-9f551561
  position:
    trump: H
    hands:
    - 7H 9C QD KS
    - 7S JC
  ask: win
  difficulty: 2
- id: end-b4d57628
  position:
    trump: C
    hands:
    - 7S 7H KC AH
    - QS QH QD KD
  ask: win
  difficulty: 2
- id: end-d36f98b2
  position:
    trump: D
    hands:
    - 7C 9D 10H
    - 9C 10C JS JC KC
  ask: win
  difficulty: 2
- id: end-a21f7071
  position:
    trump: H
    hands:
    - 7S JC KD AD
    - 6S 8C QC AS
  ask: win
  difficulty: 2
- id: end-e0e8e1c1
  position:
    trump: D
    hands:
    - 6C 8S 10S AD
    - 9C 10H KC AC
  ask: win
  difficulty: 2
- id: end-8e05e960
  position:
    trump: S
    hands:
    - 10D JH KD AD
    - 7C 8D 8C QD
  ask: win
  difficulty: 2
- id: end-29908cca
  position:
    trump: S
    hands:
    - 7H KS KC AC
    - 10D QH
  ask: win
  difficulty: 3
- id: end-1277d61c
  position:
    trump: H
    hands:
    - 8S 8C QD AS
    - 9S QS QC KC
  ask: win
  difficulty: 3
- id: end-75b11888
  position:
    trump: S
    hands:
    - 10C JS JC KS KC
    - QC
  ask: win
  difficulty: 3
- id: end-ba862613
  position:
    trump: H
    hands:
    - 7D 8D 9S 10S KS
    - 9D
  ask: win
  difficulty: 3
- id: end-9c9c2a17
  position:
    trump: H
    hands:
    - 7S 8D 9C KC AC
    - 8S 9D QC
  ask: win
  difficulty: 3
- id: end-da92c84d
  position:
    trump: S
    hands:
    - 7S 7D 9D 10D JH
    - 6C 7H 7C 8D AH
  ask: win
  difficulty: 3
- id: end-72b2336b
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 10D JD JC
    - 6C 7H 8H 10C
  ask: win
  difficulty: 3
- id: end-e1981e9c
  position:
    trump: C
    hands:
    - 6H 8D 10H 10C QS QC
    - JD AH
  ask: win
  difficulty: 3
- id: end-cd433409
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 7H 8H 8C AC
    - 6H QD QC
  ask: win
  difficulty: 4
- id: end-928187c1
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8S 9C 10C JD KH
    - 10S 10H JS
  ask: win
  difficulty: 4
- id: end-d31dd89f
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7S 8H 9H 9C JC QC
    - 8S KS
  ask: win
  difficulty: 4
- id: end-d89fc6db
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 10S JD JC AD
    - 8S 10H JH KS
  ask: win
  difficulty: 4
- id: end-65b5ed7a
  position:
    trump: S
    hands:
    - 6H 6C 9H 9D 10S KC
    - 8H AC
  ask: win
  difficulty: 4
- id: end-9d4292a8
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 10H QH QC
    - 9H QS
  ask: win
  difficulty: 4
- id: end-39dc48d1
  position:
    trump: H
    hands:
    - 6S 8D JD JC QH AS
    - 7S QD
  ask: win
  difficulty: 5
