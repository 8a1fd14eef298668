format: 1
id: right-throw-in
title:
  en: |-
    The right throw-in
  ru: |-
    Что подкинуть?
summary:
  en: |-
    When several cards fit, the cheapest is not always the one. Look at what each leaves you with.
  ru: |-
    Когда подходит несколько карт, самая мелкая не всегда лучшая. Смотрите, с чем вы останетесь.
skill: endgame
puzzles:
- id: end-4e6628ba
  position:
    trump: H
    hands:
    - 6C 10D KS
    - KC
    table: 6S/10S
  ask: win
- id: end-c8c6c539
  position:
    trump: D
    hands:
    - QS QD KH
    - KS
    table: QC/KC
  ask: win
- id: end-1d087c4d
  position:
    trump: D
    hands:
    - 8C JS AD
    - 9C
    table: 8D/JD
  ask: win
- id: end-4bbb05f0
  position:
    trump: C
    hands:
    - 9D KD AH
    - 9H
    table: AS/KC
  ask: win
- id: end-3b710066
  position:
    trump: D
    hands:
    - 7D 8S 8H
    - KS
    table: 7C/8C
  ask: win
- id: end-3c6ce6d3
  position:
    trump: C
    hands:
    - 7D 7C JC
    - JD
    table: 7S/10C
  ask: win
- id: end-96df32f0
  position:
    trump: D
    hands:
    - 9D 9C KH
    - JC
    table: 9S/JS
  ask: win
- id: end-4149b95c
  position:
    trump: H
    hands:
    - 9S 9C JD
    - JS
    table: 9D/KD
  ask: win
- id: end-f9549ab4
  position:
    trump: C
    hands:
    - 8D 8C KD
    - QD
    table: 8S/10S
  ask: win
- id: end-30155e34
  position:
    trump: C
    hands:
    - 10S KH KD
    - KS
    table: 10D/KC
  ask: win
  difficulty: 2
- id: end-88aa8a32
  position:
    trump: H
    hands:
    - 7S 7D QD
    - 8S
    table: KS/7H
  ask: win
  difficulty: 2
- id: end-3d2459c3
  position:
    trump: D
    hands:
    - 6D 7S 7C
    - 8S
    table: 7H/7D
  ask: win
  difficulty: 2
- id: end-a2e752c5
  position:
    trump: C
    hands:
    - 8S 9H AH
    - 9S
    table: 8H/9C
  ask: win
  difficulty: 2
- id: end-dcdcfee3
  position:
    trump: S
    hands:
    - 7S 10D QS
    - JS
    table: 7C/QC
  ask: win
  difficulty: 2
- id: end-de807463
  position:
    trump: D
    hands:
    - 8H 8C QC
    - 10D 10C
    table: 8S
    taking: true
  ask: win
  difficulty: 2
- id: end-73b9c7cd
  position:
    trump: D
    hands:
    - 6H 9D QH
    - JH
    table: 6D/QD
  ask: win
  difficulty: 2
- id: end-635b9a1d
  position:
    trump: H
    hands:
    - 8S 8H 10S QC KH
    - KS
    table: QD/10H
  ask: win
  difficulty: 2
- id: end-cabd63a1
  position:
    trump: H
    hands:
    - 8H 9C KS
    - 6H 6C KC
    table: 9D/KD
  ask: win
  difficulty: 2
- id: end-88b0bcf6
  position:
    trump: S
    hands:
    - 6H 8C 9C
    - 6C
    table: 6S/8S
  ask: win
  difficulty: 2
- id: end-ba5a66cb
  position:
    trump: D
    hands:
    - 6C 9S 9C KD KC
    - JH
    table: 9H/AD
  ask: win
  difficulty: 2
- id: end-75944afd
  position:
    trump: S
    hands:
    - 8D JS QH
    - KD
    table: 8C/QS
  ask: win
  difficulty: 2
- id: end-bcd1696b
  position:
    trump: D
    hands:
    - 7S 9S 9D QS KH
    - 6C
    table: QD/KD
  ask: win
  difficulty: 2
- id: end-8dcb4334
  position:
    trump: S
    hands:
    - QH KD AH
    - 6H 9S KH
    table: KC/QS
  ask: win
  difficulty: 2
- id: end-436e78ab
  position:
    trump: C
    hands:
    - 6S 6H KH
    - 7H KC
    table: 6C
    taking: true
  ask: win
  difficulty: 2
- id: end-1053b6ac
  position:
    trump: C
    hands:
    - 8S 8D 8C KS KH
    - 9S
    table: 8H/9C
  ask: win
  difficulty: 2
- id: end-a74ae62c
  position:
    trump: D
    hands:
    - 6D 7S 7D JS AD
    - AS
    table: 6H/JD
  ask: win
  difficulty: 2
- id: end-680129c6
  position:
    trump: C
    hands:
    - 7D 7C QS AC
    - JC KD
    table: 7S/QC
  ask: win
  difficulty: 3
- id: end-8fed9fa8
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7S 7H 10C JH JC
    - 10H
    table: 7D/10D
  ask: win
  difficulty: 3
- id: end-6560243c
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6D QH QD AH
    - 7H 7D
    table: QS/6C
  ask: win
  difficulty: 4
- id: end-11add21e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6S 6D 6C 7D 10S
    - 7S
    table: 8S/6H
  ask: win
  difficulty: 4
- id: end-dc62f65b
  position:
    trump: C
    hands:
    - 8S 8H 8D QH
    - JD QC
    table: JH/8C
  ask: win
  difficulty: 4
- id: end-882840f6
  position:
    trump: H
    hands:
    - 7C 9S 9C KH KD
    - QS
    table: JS/9H
  ask: win
  difficulty: 4
- id: end-30e40d93
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8S QS KS KD
    - 9D JD QH AD
    table: KC KH
    taking: true
  ask: win
  difficulty: 4
- id: end-de57dddc
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7S 7H JH JD AH
    - JS
    table: 7D/AD
  ask: win
  difficulty: 4
- id: end-e26ef9d9
  position:
    trump: H
    hands:
    - 6S 9S 9H 9D AD
    - 7S 7H AC
    table: 6D/AH
  ask: win
  difficulty: 4
- id: end-bf8a3d8e
  position:
    trump: S
    hands:
    - 7C 8H 9D 9C AD
    - 9H QC AH
    table: 8D/7S
  ask: win
  difficulty: 4
