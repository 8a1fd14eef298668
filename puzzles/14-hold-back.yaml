format: 1
id: hold-back
title:
  en: |-
    Hold back the throw-in
  ru: |-
    Вовремя спасуйте
summary:
  en: |-
    A throw-in can help the defender shed a card, or cost you one that you need. Sometimes it is the pass that wins.
  ru: |-
    Подкинув, можно помочь сопернику сбросить карту или лишиться нужной. Иногда выигрывает именно пас.
skill: endgame
puzzles:
- id: end-b84e12bf
  position:
    trump: S
    hands:
    - 10S 10H JH QD
    - 8H AH
    table: JD/JS
  ask: win
- id: end-f50a7515
  position:
    trump: D
    hands:
    - 6H 10H QD
    - 7C 8C 10S
    table: QC/KC
  ask: win
- id: end-9616da7c
  position:
    trump: D
    hands:
    - 6H 7S 8C 10C KS
    - 6S 10S JS
    table: KH/KD
  ask: win
- id: end-0cba704d
  position:
    trump: C
    hands:
    - 8H 9C JS QH
    - 8S QS
    table: 9H/KH
  ask: win
- id: end-b7872fb9
  position:
    trump: H
    hands:
    - 6H 6D 10C KC
    - 10D KS
    table: 10H/AH
  ask: win
- id: end-e9702b8f
  position:
    trump: D
    hands:
    - 7D JD
    - 10D QH
    table: 7S/8D
  ask: win
- id: end-a10c1a8a
  position:
    trump: S
    hands:
    - 7D 9S KC AC
    - 8H 9C QC AD
    table: 9H/10S
  ask: win
- id: end-5e353b13
  position:
    trump: D
    hands:
    - 6H 6D 8S 9D
    - 6S AS
    table: 8H/8D
  ask: win
- id: end-15a489c6
  position:
    trump: C
    hands:
    - 9S 10H AS
    - 6S 7H 9D
    table: 7C/AC
  ask: win
- id: end-43a56c16
  position:
    trump: H
    hands:
    - 10H 10D QS
    - 8S 8C AS
    table: 8D/QD
  ask: win
  difficulty: 2
- id: end-d4157ee4
  position:
    trump: H
    hands:
    - 6C 7C JS QD
    - 9S 10D JD AS
    table: 10C/JH
  ask: win
  difficulty: 2
- id: end-5eadab1d
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S 9C QD
    - 6C 7H 8S 9S 9D
    table: QS/7D
  ask: win
  difficulty: 2
- id: end-d9a22246
  position:
    trump: C
    hands:
    - 8H 8C 9D QD
    - 9H 10D
    table: AH/9C
  ask: win
  difficulty: 2
- id: end-c5ed1850
  position:
    trump: S
    hands:
    - 7H 8D KS AS
    - QC AC
    table: 10H/KH
  ask: win
  difficulty: 2
- id: end-fb07d925
  position:
    trump: C
    hands:
    - 8H 8D 9D AC
    - 9H KH
    table: KS/AS
  ask: win
  difficulty: 2
- id: end-de5a6a9c
  position:
    trump: H
    hands:
    - 6H QS KC
    - 6S 6C QC
    table: 6D/8H
  ask: win
  difficulty: 2
- id: end-db223d5e
  position:
    trump: D
    hands:
    - 6H 9S JD JC
    - 8H 10S
    table: 8S/9D
  ask: win
  difficulty: 2
- id: end-e21c5c77
  position:
    trump: C
    hands:
    - 8C 9S QH QD
    - 7D KD
    table: 8H/AC
  ask: win
  difficulty: 2
- id: end-908ab31d
  position:
    trump: H
    hands:
    - 6H 6D 10C QS
    - 6C 7C 8S 8D
    table: 7S/10H
  ask: win
  difficulty: 3
- id: end-30f5b242
  position:
    trump: C
    hands:
    - 8D 10H 10C QD
    - 9D KH
    table: 8S/KS
  ask: win
  difficulty: 3
- id: end-c4515788
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8H 8C 9S 9D QH
    - 8S 10H 10C
    table: QS/10D
  ask: win
  difficulty: 3
- id: end-afb9f97b
  position:
    trump: C
    hands:
    - 6D 7H 10D KS
    - 7D 8D
    table: 9S/7C
  ask: win
  difficulty: 3
- id: end-fd76d43f
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 9H 10H AC
    - 9S 10C JC KC
    table: 6D/10S
  ask: win
  difficulty: 3
- id: end-4c430b58
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S 8D QC
    - 6H 6D 7H 9C QH
    table: 8S/9S
  ask: win
  difficulty: 3
- id: end-43dc20bc
  position:
    trump: D
    hands:
    - 6C 8H 9S JD KC
    - 6S JH KS
    table: 6H/6D
  ask: win
  difficulty: 3
- id: end-e4e78e09
  position:
    trump: D
    hands:
    - 6H 6D KC AD
    - 6C 10H
    table: AH/7D
  ask: win
  difficulty: 3
- id: end-2dbd4e1a
  position:
    trump: H
    hands:
    - 10S JS KS KD AH
    - 7C JC KH
    table: AD/JH
  ask: win
  difficulty: 4
- id: end-93c1ccf1
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7S 8S 9H AH
    - 6S 6H 7C JH
    table: 10D/AD
  ask: win
  difficulty: 4
- id: end-88b49b3b
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6C 10C JH KS
    - 6H 10D JD KH
    table: QD/6S
  ask: win
  difficulty: 4
- id: end-efa7ed56
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7H 8D 8C JD KH
    - 7D 8S JS
    table: 7C/KC
  ask: win
  difficulty: 4
- id: end-37e07f8b
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 10H QD QC KS
    - 9H 10D 10C QS
    table: KC/KH
  ask: win
  difficulty: 4
- id: end-5eed7516
  position:
    trump: C
    hands:
    - 8H JS JC QH AS
    - 8D QS AH
    table: AD/AC
  ask: win
  difficulty: 4
- id: end-9da28b9c
  position:
    trump: H
    hands:
    - 6C 7H 9S 9C QS
    - 8C QD AS
    table: 7D/AH
  ask: win
  difficulty: 5
- id: end-3e33474e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7H 7D QC KD KC
    - 7S QD KS
    table: 8H/QH
  ask: win
  difficulty: 5
- id: end-edc7a562
  position:
    trump: D
    hands:
    - 6C 7D 8C 10H AH
    - 7C 8H 10C QH AS
    table: 6D/AD
  ask: win
  difficulty: 5
- id: end-c8574138
  position:
    trump: D
    hands:
    - 6D 6C JD AS AC
    - 6H 9C JC KD KC
    table: JH/KH
  ask: win
  difficulty: 5
