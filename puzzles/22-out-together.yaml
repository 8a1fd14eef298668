format: 1
id: out-together
title:
  en: |-
    Go out together
  ru: |-
    Выйти вместе
summary:
  en: |-
    If you cannot win, attack so that both hands run out in the same bout. Then nobody is the durak.
  ru: |-
    Если выиграть нельзя, атакуйте так, чтобы карты кончились у обоих в одном заходе. Тогда дурака не будет.
skill: endgame
puzzles:
- id: end-9d5a320d
  position:
    trump: C
    hands:
    - JD KH
    - 7C 10D
  ask: save
- id: end-e77a6ad4
  position:
    trump: D
    hands:
    - 9S QC
    - 8S JD
  ask: save
- id: end-9cd63a9c
  position:
    trump: C
    hands:
    - QS AD
    - 6S JC
  ask: save
- id: end-aeeee688
  position:
    trump: D
    hands:
    - 7H KC
    - 7D 9H
  ask: save
- id: end-ee470a79
  position:
    trump: S
    hands:
    - 10S KD
    - 8S KS
  ask: save
- id: end-910b0436
  position:
    trump: C
    hands:
    - 6S AS
    - 6C 9S
  ask: save
- id: end-ea22812d
  position:
    trump: S
    hands:
    - 9S JD
    - JS AD
  ask: save
- id: end-0eac7be7
  position:
    trump: D
    hands:
    - 6S 9C
    - 6D 10S
  ask: save
- id: end-526391c0
  position:
    trump: S
    hands:
    - 9H KD
    - 9S KH
  ask: save
- id: end-4855280b
  position:
    trump: S
    hands:
    - 7S 10H AD
    - 6S 6C QH
  ask: save
  difficulty: 2
- id: end-dca4a6e2
  position:
    trump: C
    hands:
    - 8H JS AC
    - 8C QS QH
  ask: save
  difficulty: 2
- id: end-0d6cf3bc
  position:
    trump: H
    hands:
    - 6C 8C AH
    - 6H 10D 10C
  ask: save
  difficulty: 2
- id: end-69ab847e
  position:
    trump: H
    hands:
    - 8H JS QC
    - 8S 10H 10D
  ask: save
  difficulty: 2
- id: end-66082079
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8C QS QD AD
    - 8D QH
  ask: save
  difficulty: 2
- id: end-858c35ff
  position:
    trump: S
    hands:
    - 6D 10S KD
    - 6S 10C JD
  ask: save
  difficulty: 2
- id: end-13677b13
  position:
    trump: C
    hands:
    - 6C 8S 8D
    - 10S
    table: 8H/JC
  ask: save
  difficulty: 2
- id: end-825a5c5c
  position:
    trump: C
    hands:
    - 6C 8D KC
    - QD KS KH
    table: KD/QC
  ask: save
  difficulty: 2
- id: end-d5f8d41b
  position:
    trump: C
    hands:
    - 7H 7C 9H 9D
    - 6S 10H 10C KH
  ask: save
  difficulty: 2
- id: end-1ade5dd5
  position:
    trump: D
    hands:
    - 7H 7D 7C AC
    - 6D 9D QC AH
  ask: save
  difficulty: 3
- id: end-3c7e5634
  position:
    rules: perevodnoy
    trump: S
    hands:
    - JD KS AC
    - 9S JH QH QD KH
  ask: save
  difficulty: 3
- id: end-da47fd4c
  position:
    trump: H
    hands:
    - 6C 9H 10H QD
    - 6H 7D QH QC
  ask: save
  difficulty: 3
- id: end-40ff54a9
  position:
    trump: D
    hands:
    - 6C JD QC KC
    - 6D 9C 10D AH
  ask: save
  difficulty: 3
- id: end-308c3f0f
  position:
    trump: C
    hands:
    - 8D 9C QS QD
    - 8S 8C 10D 10C
  ask: save
  difficulty: 3
- id: end-49b16402
  position:
    trump: D
    hands:
    - 10D 10C JS KC
    - 7H 10S KD AD
  ask: save
  difficulty: 3
- id: end-1af7ceff
  position:
    trump: H
    hands:
    - 8D JS KD AS AH
    - JD
    table: KS/8H
  ask: save
  difficulty: 3
- id: end-307a0162
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6H 8D KD
    - 6D 8S 10C JH AS
    table: 6S/AH
  ask: save
  difficulty: 3
- id: end-20107b95
  position:
    trump: C
    hands:
    - 7S 8H KC
    - 6S 7C KD AD AC
  ask: save
  difficulty: 4
- id: end-633cbc93
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7S 9D 10C
    - 7H 9H JH QS QD
  ask: save
  difficulty: 4
- id: end-8a9122a3
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6D 9H 10C AD AC
    - 6C 9D AH
  ask: save
  difficulty: 4
- id: end-92947fa9
  position:
    trump: H
    hands:
    - 8H 8C 9H 9D JH QC
    - 9C QH
  ask: save
  difficulty: 4
- id: end-66b63bd1
  position:
    trump: D
    hands:
    - 10S JD AH
    - 7D 9D JS QS
    table: JH
    taking: true
  ask: save
  difficulty: 4
- id: end-b9aafb66
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8S 10H QC
    - 7H 8D 9D 10C QD
  ask: save
  difficulty: 4
- id: end-7b9234fd
  position:
    trump: D
    hands:
    - 6S 8S 8H 10H AD AC
    - 6D 8D 8C AS
  ask: save
  difficulty: 5
- id: end-0cf7f847
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7C 10D KH AC
    - 7D 9D 10S JH
  ask: save
  difficulty: 5
- id: end-f8bc427a
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6H 6D QC AH AC
    - 6C QH KS KD KC
  ask: save
  difficulty: 5
- id: end-8c2eab1f
  position:
    trump: D
    hands:
    - 6H 6D 7S JS JH QC
    - 7H 9S 9C QS AD AC
  ask: save
  difficulty: 5
