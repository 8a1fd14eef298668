format: 1
id: transfer-back
title:
  en: |-
    Transfer it back
  ru: |-
    Встречный перевод
summary:
  en: |-
    Let your opponent transfer, if you hold one more card of that rank: the whole pile goes back.
  ru: |-
    Пусть соперник переводит, если у вас есть ещё одна карта того же достоинства: всё вернётся к нему.
skill: endgame
puzzles:
- id: end-24636906
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8S 8C AS AH
    - 7C 8H QS QH QC AC
  ask: win
  difficulty: 2
- id: end-962ed3d0
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 6D QS QH
    - 6C 8H 8D QD
  ask: win
  difficulty: 2
- id: end-786a40bc
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6H 8C KD KC
    - 9S 9C JC KH
  ask: win
  difficulty: 2
- id: end-f7ede444
  position:
    rules: perevodnoy
    trump: D
    hands:
    - QS QH AH AD
    - 8S QD KD AS
  ask: win
  difficulty: 2
- id: end-eec7819d
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8D QH AS AD
    - 7S 7C 8S AH
  ask: win
  difficulty: 2
- id: end-02efaf60
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8H KC AS AD
    - 9D QH KH AC
  ask: win
  difficulty: 2
- id: end-acee9ea1
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 9S 9D QD QC
    - 10H 10D QS AC
  ask: win
  difficulty: 2
- id: end-c8997741
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 6D AD AC
    - 8S 8H 9C 10C JD AH
  ask: win
  difficulty: 2
- id: end-9c81ed11
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10S QH AH AD
    - 8S 8H 8C AC
  ask: win
  difficulty: 2
- id: end-e5baad44
  position:
    rules: perevodnoy
    trump: C
    hands:
    - QS QD KH KC
    - 8D JC QC KS
  ask: win
  difficulty: 2
- id: end-4d0be4ab
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 6C KS KC
    - 6S JS QD KH
  ask: win
  difficulty: 2
- id: end-71862691
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8D 8C QS QC
    - 8S JS JD QD
  ask: win
  difficulty: 2
- id: end-2b053731
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C JS QS QH
    - 9S 9H JD QC
  ask: win
  difficulty: 2
- id: end-59f61668
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6C 10H 10C JD
    - 9H 9C 10S JC
  ask: win
  difficulty: 2
- id: end-9af3fa22
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8H 8D KS KD
    - 10C QH KH AH
  ask: win
  difficulty: 2
- id: end-333a1091
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6C JD QH QC
    - 6S 8D QS KH
  ask: win
  difficulty: 3
- id: end-b16423f1
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 6C KS KD
    - 10S KH AH AD
  ask: win
  difficulty: 3
- id: end-94213a93
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6C 8H 10S 10C
    - 6S 6H 10D QC
  ask: win
  difficulty: 3
- id: end-dc3b3b26
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6D JH KS KH
    - 6C 8C KC AD
  ask: win
  difficulty: 3
- id: end-bb7319b8
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D 6C 8H 8C
    - 6H 7H 7C 8D
  ask: win
  difficulty: 3
- id: end-6a6d1575
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8H 10D 10C JD
    - 8S 8C 10H QH
  ask: win
  difficulty: 3
- id: end-d76a4705
  position:
    rules: perevodnoy
    trump: C
    hands:
    - JD KH KD AC
    - 8H 8C 9D QD KS AS
  ask: win
  difficulty: 3
- id: end-fd81fb77
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 6D 7S 7C
    - 7H 8S JS JD QD KH
  ask: win
  difficulty: 3
- id: end-a5eaa748
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 6D 8D 8C
    - 7C 8S 8H AD
  ask: win
  difficulty: 3
- id: end-2e110491
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 8D 9H 9C
    - 8H 9D KS KC
  ask: win
  difficulty: 3
- id: end-1de8085a
  position:
    rules: perevodnoy
    trump: S
    hands:
    - JH KS AH AD
    - 10C JD AS AC
  ask: win
  difficulty: 3
- id: end-f6209fe7
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6D 10C JH JD
    - 6H 8D 8C 10H JS KS
  ask: win
  difficulty: 3
- id: end-acc34ee2
  position:
    rules: perevodnoy
    trump: D
    hands:
    - JS JC AS AD
    - 6H 9H 9D JD AH AC
  ask: win
  difficulty: 3
- id: end-8db29ff9
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7H 8S 9H 9D
    - 7C 9C JD KC AS AD
  ask: win
  difficulty: 4
- id: end-d487ba6d
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10C JS AH AD
    - 10D QH QD QC AS AC
  ask: win
  difficulty: 4
- id: end-91953da3
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7D 8S 10H 10D
    - 6H 7S 7H 8C 10C AD
  ask: win
  difficulty: 4
- id: end-b6559cb2
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6S 6H 7D 7C AD
    - 6D 7S 8S 8D AH
  ask: win
  difficulty: 4
- id: end-cde690c9
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S JH JC KS KC
    - 6H 10S 10H 10D JS
  ask: win
  difficulty: 4
- id: end-df60782c
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 10C QS QH AS AD
    - 10D KS KD KC AH
  ask: win
  difficulty: 4
- id: end-5b2001f8
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 6H 6D 9D
    - 6C 9S AH AC
  ask: win
  difficulty: 4
- id: end-b6746c5f
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10H JS JD KS KH
    - 9S 10S 10D JH JC
  ask: win
  difficulty: 5
