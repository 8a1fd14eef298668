format: 1
id: weakest-last
title:
  en: |-
    The weakest card last
  ru: |-
    Мелочь напоследок
summary:
  en: |-
    Your last card need not be strong. Spend the better ones first, and go out on the weakest.
  ru: |-
    Последней карте не нужно быть сильной. Сначала пустите в дело карты получше, а самую слабую оставьте на выход.
skill: endgame
puzzles:
- id: end-6a3b698c
  position:
    trump: C
    hands:
    - 7S JH
    - 6S AS
  ask: win
- id: end-5727f7e6
  position:
    trump: S
    hands:
    - 6C AD
    - 7C 8H
  ask: win
- id: end-f3d93b40
  position:
    trump: H
    hands:
    - 9S JS
    - 9H JC
  ask: win
- id: end-3be33cd5
  position:
    trump: S
    hands:
    - 7C 10C
    - 7S 7H
  ask: win
- id: end-ccc232ba
  position:
    trump: H
    hands:
    - 7C 9S
    - 8S 8C 9C KD
  ask: win
- id: end-50a4a5ff
  position:
    trump: S
    hands:
    - 6D 7C
    - 6S KH KD AD
  ask: win
- id: end-c154fb34
  position:
    trump: D
    hands:
    - 10H AC
    - 10D QS
  ask: win
- id: end-45b8c8ec
  position:
    trump: H
    hands:
    - 8D JD
    - 8H 10S 10D 10C JC QC
  ask: win
- id: end-096ed097
  position:
    trump: H
    hands:
    - 7D AC
    - 7H JC
  ask: win
- id: end-5bfec6de
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 10H QD
    - 6C 10S 10D
  ask: win
  difficulty: 2
- id: end-75e7d75d
  position:
    trump: D
    hands:
    - 6C 7S KC
    - 6D 10H KS
  ask: win
  difficulty: 2
- id: end-32a7d849
  position:
    trump: D
    hands:
    - 8S JC QH
    - 6H 8D QC
  ask: win
  difficulty: 2
- id: end-e7c6e44c
  position:
    trump: H
    hands:
    - 6C 7S 9C
    - 6H 7C 8D QD KD
  ask: win
  difficulty: 2
- id: end-bccd784a
  position:
    trump: C
    hands:
    - 6H 9D JD KD
    - 7H JH
  ask: win
  difficulty: 2
- id: end-0fec8255
  position:
    trump: H
    hands:
    - 6S 9C JS JD
    - 6H QD
  ask: win
  difficulty: 2
- id: end-6864adf2
  position:
    trump: D
    hands:
    - 7C 8S QS KS
    - 6H 9C
  ask: win
  difficulty: 2
- id: end-8baffdf5
  position:
    trump: S
    hands:
    - 7H JC KC
    - 10D JH QH
  ask: win
  difficulty: 2
- id: end-6f3e0a6a
  position:
    trump: D
    hands:
    - 6D 8S 9H
    - 8H 8D 8C AS AC
  ask: win
  difficulty: 2
- id: end-e52364ee
  position:
    trump: S
    hands:
    - 6D 10S JC KC
    - 6H 8D 9S 9C
  ask: win
  difficulty: 3
- id: end-c6c14df9
  position:
    rules: perevodnoy
    trump: D
    hands:
    - JH KS AS AH
    - 7S 9C QH AD
  ask: win
  difficulty: 3
- id: end-3ac23d51
  position:
    trump: S
    hands:
    - 7H 8C QD KH KC
    - 7S 7D QC
  ask: win
  difficulty: 3
- id: end-cd7383bd
  position:
    trump: C
    hands:
    - 10H QS AS AC
    - 7H 7D KH KC
  ask: win
  difficulty: 3
- id: end-95a9cb46
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 8H QS
    - 8S 10S 10D JS QD
  ask: win
  difficulty: 3
- id: end-dc8bc3f2
  position:
    trump: H
    hands:
    - 7S JD KS AS
    - 8S 9C JC KD
  ask: win
  difficulty: 3
- id: end-00f2b286
  position:
    trump: D
    hands:
    - 9S QH KS KH AC
    - 7D 9H QS
  ask: win
  difficulty: 3
- id: end-7cdc6d18
  position:
    trump: D
    hands:
    - 6H 8H 10S 10H AS
    - 6S 6D 8C
  ask: win
  difficulty: 3
- id: end-dddf16c1
  position:
    trump: S
    hands:
    - 7C 10H JD QC
    - 6H JC KD AD
  ask: win
  difficulty: 4
- id: end-69b0115e
  position:
    trump: D
    hands:
    - 6S 9D 9C 10H JH
    - 6D 9H 10C
  ask: win
  difficulty: 4
- id: end-685134f6
  position:
    trump: H
    hands:
    - 7D 8C QH KH KD
    - 7H 10S 10H JS JC
  ask: win
  difficulty: 4
- id: end-9055e590
  position:
    trump: H
    hands:
    - 6S KS KH AD
    - 6C JH QS AS
  ask: win
  difficulty: 4
- id: end-61667fad
  position:
    trump: C
    hands:
    - 7H 9C 10D JS
    - 6D 9S KH AC
  ask: win
  difficulty: 4
- id: end-160a19ee
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7C 9D 10C KC
    - 6H 6D 6C 7H 8D 9H
  ask: win
  difficulty: 4
- id: end-8e573299
  position:
    trump: D
    hands:
    - 6S JS KS AS AH
    - 7S 7D 8H JH QH
  ask: win
  difficulty: 5
- id: end-a384c73f
  position:
    trump: H
    hands:
    - 6H 7S 10H KH
    - 10S JH QH KS
  ask: win
  difficulty: 5
- id: end-a184eef5
  position:
    trump: C
    hands:
    - 7D 8H 8C 10H
    - 7H 8S 9S 10S QH KD
  ask: win
  difficulty: 5
- id: end-28ba9916
  position:
    trump: C
    hands:
    - 7C 9H 10H KS KC AH
    - 9C KD
  ask: win
  difficulty: 5
