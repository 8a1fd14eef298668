format: 1
id: middlegame-safe-covers
title:
  en: |-
    Safe covers
  ru: |-
    Надёжная защита
summary:
  en: |-
    Choose the cover after which least can be thrown in.
  ru: |-
    Бейте так, чтобы подкинуть вам могли как можно меньше.
skill: safe_covers
puzzles:
- id: mid-877179f7
  position:
    trump: C
    hands:
    - 6H 9H 9C JH KC AC
    - 9S 10C JD AS AD
    deck: QD 6C
    attacker: 1
    table: 7S
  ask: best
- id: mid-b7ac4ccc
  position:
    trump: S
    hands:
    - JS JH QH QC AH
    - 8S 9C QS KS AD AC
    deck: KH AS
    table: 8H
    shown: 8S
  ask: best
- id: mid-b3dd182f
  position:
    trump: D
    hands:
    - 8D 9D 10S JD KS
    - JS QS QC KD KC AD
    deck: 8C 7D
    table: 6H
    shown: 8D
  ask: best
- id: mid-ad1767f0
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7S 10D JC QC KC
    - 9C QD KS KH
    deck: 8S AC KD 8C
    attacker: 1
    table: JH/AH AD
  ask: best
- id: mid-0b7920b6
  position:
    trump: H
    hands:
    - JD QH KH AH AC
    - 9H KC AS AD
    deck: 6S 10H
    attacker: 1
    table: QD/KD KS
  ask: best
- id: mid-e9df86e8
  position:
    trump: H
    hands:
    - 7C 10S QH QD KH KD
    - 8H JS JC QS QC
    deck: 10D JH
    attacker: 1
    table: 9C
  ask: best
- id: mid-883e4e7e
  position:
    trump: D
    hands:
    - 7D 7C 10C QS QD
    - 6C 10D JH JC AS AH
    deck: KC 10S KS AD
    table: 7S
  ask: best
- id: mid-60146e23
  position:
    trump: D
    hands:
    - 9H 10H JH AH AD
    - 6C 10D JS KS KC
    deck: 7D 6D KD
    table: 8H/8D 8C
    shown: JH AH AD
  ask: best
- id: mid-6a6b0c1a
  position:
    trump: D
    hands:
    - 10C JS JC QH KC
    - 7S 10D JH QS QD AD
    deck: 10S 8D
    table: 7C
    shown: JS QS
  ask: best
- id: mid-e9d6ff08
  position:
    trump: C
    hands:
    - 8S 8C 10C QC KH AS
    - 9C 10D JC KS KC
    deck: 9H AC
    attacker: 1
    table: 7H
  ask: best
- id: mid-bbc5dd11
  position:
    trump: D
    hands:
    - 6C 7D 9S QS QH
    - 6D 7C 9D AS AH AC
    deck: 10C JD
    table: 6S
  ask: best
- id: mid-b8f88f97
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 10H 10D 10C QS KD AS
    - 8D 8C QH KS AC
    deck: 7H 10S
    attacker: 1
    table: 8H
  ask: best
- id: mid-5a597dbc
  position:
    trump: C
    hands:
    - 7C 8C 9S 9H QS AC
    - 6S 7S QH QC KC
    deck: AS JC
    attacker: 1
    table: KD
  ask: best
- id: mid-2f3fbdaa
  position:
    rules: perevodnoy
    trump: H
    hands:
    - JH QD KC
    - 8S 8D QH KH
    deck: AH AS JC KS 9C 8H
    table: 10S/QS 10D/AD QC
    shown: JH KC
  ask: best
- id: mid-5c132669
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6C 9C QS QH AD
    - 9S JD JC AS AC
    - 8D 9H 9D 10D QD QC
    deck: 8H JH KD
    table: 6H/AH 6S
    shown: 6C QH
  ask: best
- id: mid-d4470b07
  position:
    trump: C
    hands:
    - 6C 9C JC QH AD
    - QD AS AH AC
    - 7H 7D JD QS QC KC
    deck: 6D 10C
    attacker: 1
    table: 8D/10D 10S/JS JH
    shown: 6C 7H 7D
  ask: best
- id: mid-818d0086
  position:
    trump: C
    hands:
    - 6H 7C 8H 8D 9C QD
    - 6D 8C 10C KH KC AC
    - 9H 10D QS QC AD
    deck: 8S JC
    attacker: 2
    table: 7H
  ask: best
- id: mid-c409e0cb
  position:
    trump: S
    hands:
    - 6S 9H KS KD AD AC
    - 6H 6D 6C 9C 10S JD JC QD AS
    - 7S 8S JS JH AH
    deck: QS QC 9S
    attacker: 2
    table: 10H
    shown: 6S 6H 6D 6C
  ask: best
- id: mid-3ff50ef0
  position:
    trump: D
    hands:
    - 6D 9C 10D KD AD
    - 8D 9D JH JC QD KC
    - 7C 8H QS KS KH AS
    deck: QC JD
    table: 10C
    shown: 6D 8D JH
  ask: best
- id: mid-f9ec7d4c
  position:
    trump: C
    hands:
    - 6H 9S 9D 10H KC AS AH AD
    - 6C 7C JD JC KD
    - 6S 6D 8S 8D 10S
    - 9C 10C JS JH QH QC
    deck: KS QS QD 10D KH 9H 7D AC 8C
    attacker: 1
    table: 7H/8H 7S
    passed:
    - 1
    - 3
    shown: 9S 10C AS AH AD
  ask: best
- id: mid-e884866f
  position:
    trump: C
    hands:
    - 6C 7H 7C 10S QD KH
    - 7S QH QC KS KD AC
    - 8H 8C 10D JS QS
    deck: AH 10C
    attacker: 2
    table: 6D
    shown: 6C QH QC
  ask: best
- id: mid-52e1b8bb
  position:
    trump: D
    hands:
    - 9D 10D JD QH AS
    - 8D QD KH KD AH AC
    deck: JC JS AD 7D
    table: 7C
    shown: JD
  ask: best
  difficulty: 2
- id: mid-3ab0b6c2
  position:
    trump: H
    hands:
    - 7S 9H QS AS AH
    - 8D JH QH AD
    deck: 7D 9S 10H KH
    attacker: 1
    table: 6C/7H 6S
    shown: 8D 9H QS
  ask: best
  difficulty: 2
- id: mid-c22825df
  position:
    trump: C
    hands:
    - 6C 10C QS KD AH
    - 9H 9D JS JC KC AC
    deck: 8C AD KH QC
    table: 10D
    shown: 6C
  ask: best
  difficulty: 2
- id: mid-f2313700
  position:
    trump: D
    hands:
    - 6C 8S 8H 10D QD AD
    - JS JC QS QH QC AS AC
    deck: 6S KD JD 8D
    attacker: 1
    table: 10S
    shown: JS JC QS QH AS AC
  ask: best
  difficulty: 2
- id: mid-4a18d867
  position:
    trump: C
    hands:
    - 8S 10C KH KD AH AC
    - 6C 10S JS JH QS
    deck: 9C 7C 8C JD 7H 10D 8D JC
    attacker: 1
    table: 6D
    shown: KH AH AC
  ask: best
  difficulty: 2
- id: mid-1e0998d5
  position:
    trump: H
    hands:
    - 9S QS KH AH
    - 6H QD KD
    deck: 10C 9H
    attacker: 1
    table: 7D/10D 10S/JS JD
  ask: best
  difficulty: 2
- id: mid-1dc718f4
  position:
    trump: D
    hands:
    - 10H QD QC KC AD
    - 6C JD KS KD AS AH
    deck: QS JC 8C KH 10S 10D
    table: 8H
    shown: JD AS
  ask: best
  difficulty: 2
- id: mid-fe1fd059
  position:
    trump: H
    hands:
    - 8D 8C 9C JS JD
    - 6D 8S 9H JC KS AH
    - 8H 9D 10H JH QS QC
    deck: KH QH
    table: 7C
    shown: 8C 9D QS
  ask: best
  difficulty: 2
- id: mid-69b9b4c1
  position:
    trump: S
    hands:
    - 8S 9S QS KS AS
    - 7H 9H 10H 10C JS QC
    - 6S 6D 6C 9D 9C 10D KH KD AD
    deck: KC JH AC JD 7C 6H 10S
    table: 8H
    shown: 6S 6D 6C 7H 9D 9C
  ask: best
  difficulty: 2
- id: mid-85a14207
  position:
    trump: H
    hands:
    - 10H JS KS KD KC
    - 8S 8D 8C 9C QD KH AH
    - 6H 8H 9S JD JC QH
    deck: QC 9D AD 10C QS 9H JH
    table: 6C
    shown: 8D 8C QD
  ask: best
  difficulty: 2
- id: mid-75626d1c
  position:
    trump: H
    hands:
    - 7S 9S 9H 9D QC KD
    - 8C 10H JS QS QH AD
    - 7D 8S 8D JC KS KC
    - 8H 9C JH QD KH
    deck: AS JD 7H 7C 6D 10D 6H 10C AC 10S 6C AH
    attacker: 3
    table: 6S
    shown: 8H
  ask: best
  difficulty: 2
- id: mid-2e33f40e
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 9C QD AS AD AC
    - 6C 8S 8C 9S 10S 10D 10C KS KC
    - 9H 9D 10H JH JD JC
    deck: QH AH 6S KH KD 7C JS QC QS 7S
    attacker: 1
    table: 6D
    shown: 6C 8S 8C 9S 10S 10D 10C JH JC KS KC
  ask: best
  difficulty: 2
- id: mid-13d0b753
  position:
    trump: C
    hands:
    - 8C 9D QD QC KS KH
    - 6C 10C JS JC AS AD
    - 10S 10H 10D KD KC
    deck: 7C AC
    attacker: 2
    table: 8S
    shown: JS AS
  ask: best
  difficulty: 2
- id: mid-99a160cd
  position:
    trump: H
    hands:
    - 8S 9H QS QD KD AD
    - 6C 7D 8D 9S 10D AH
    - 10S JS JH JD QC KH
    - 8H 8C QH KS KC
    deck: 6S 7C 9C 6D AC 9D JC 6H 7H 10C AS 10H
    attacker: 3
    table: 7S
    shown: 8H
  ask: best
  difficulty: 2
- id: mid-4b2a26ff
  position:
    trump: C
    hands:
    - 7D 8C AS AH AC
    - 7C 9C KS KH KD
    - 8D 9D 10C JC QC
    deck: JS KC
    attacker: 1
    table: 10H/6C 10D
    passed:
    - 1
    shown: 7C 8C 9C 10C KS KD AS AH AC
  ask: best
  difficulty: 2
- id: mid-6af2988d
  position:
    trump: C
    hands:
    - 6C 7C 8S 8H KH KD
    - JC QS QC KC AS
    - 9S 9D 10C AD AC
    deck: 10D 6S 9C
    attacker: 1
    table: 6H/9H 6D
    shown: JC QS AS
  ask: best
  difficulty: 2
- id: mid-24e11518
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C 10S QH QC AS
    - 9C 10H JS JD KD KC AC
    - 8C 9H AH
    deck: KH KS 10D QD 8S 8H AD JC 7C QS 6S 10C
    attacker: 1
    table: 7S/9S 7D/9D 7H
    shown: 8C JS JD
  ask: best
  difficulty: 2
- id: mid-d015311d
  position:
    trump: H
    hands:
    - 7C 8H 10S 10D JS AS
    - 6D 6C 7H 9D JC AD
    - 6H 7S 9S QH KH
    - 8S 8D 8C JD QC KS
    deck: AH AC QD KD QS 9H KC 10H 9C 10C 7D JH
    attacker: 2
    table: 6S
    shown: 6H
  ask: best
  difficulty: 2
- id: mid-9afd8c6f
  position:
    trump: D
    hands:
    - 9S 9D 9C 10S 10D 10C
    - 6D 7D QD AD AC
    - 8S KH KD KC AS AH
    deck: 6C JD
    attacker: 1
    table: 8H
    shown: 9S 9D 9C 10D 10C QD KH AH
  ask: best
  difficulty: 2
- id: mid-6819ab6f
  position:
    trump: H
    hands:
    - KD KC AS AH AD
    - 6S 6D 6C 7C 10S JH AC
    - 9H 10H 10D KS KH
    - 9S 10C JS QH
    deck: 9C 7H QD 6H
    attacker: 2
    table: 8C/8H 8D/9D 8S
    passed:
    - 0
    - 2
    shown: 6D 6C
  ask: best
  difficulty: 2
- id: mid-62857fe0
  position:
    trump: D
    hands:
    - 6D 9S 10H 10C KH
    - 7S 7H 7D 7C 9D JS JC
    - 6H 6C 9H 10S JH JD
    deck: QS 10D AD KS 8D
    table: 6S
    shown: 7H 7C 9D
  ask: best
  difficulty: 2
- id: mid-53313bfd
  position:
    trump: S
    hands:
    - 6S 8C 9S QS QD AS
    - QH KS KD KC AC
    deck: JC 8H KH 10S AD 7H QC 7S
    attacker: 1
    table: 6H
    shown: 6S
  ask: best
  difficulty: 3
- id: mid-e9fdff46
  position:
    trump: D
    hands:
    - JD QH QD AC
    - 6S 9D 10D KH KD
    deck: AS 10S KS 7C 7H AD
    table: 9S/JS JH
    shown: QH
  ask: best
  difficulty: 3
- id: mid-88328aca
  position:
    trump: H
    hands:
    - 7S 8H JH QH KS AC
    - 9H JS QS KD AD
    deck: KC 10H 10D 6H AS QD KH AH
    attacker: 1
    table: 8D
    shown: 8H JH QS QH AC
  ask: best
  difficulty: 3
- id: mid-3c16e8fd
  position:
    trump: C
    hands:
    - 9S 9H 10H JC AC
    - 8H 10S QC KS KH KD
    deck: 10C QH JD KC
    table: 6D
  ask: best
  difficulty: 3
- id: mid-e6b1e31f
  position:
    trump: C
    hands:
    - 9C QH KS KH AS
    - 6H 7D 8C 10C KD KC
    deck: 10D QC 6D AC
    table: QS
    shown: 8C
  ask: best
  difficulty: 3
- id: mid-5e7ada69
  position:
    trump: D
    hands:
    - 9C QS QC
    - 6D 8D 9D QD
    deck: 6S 9H AS AD 8H 10D 7D KD JC JD
    table: 8C/10C 8S/JS 10H
    shown: 9C QD QC
  ask: best
  difficulty: 3
- id: mid-8a45d4b4
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C QS QH KS AC
    - 9H 10C JC QD QC AH
    deck: KC 9D JH 7H KH 7C 9S AS AD 9C
    table: 7S
    shown: 6C QS QH KS
  ask: best
  difficulty: 3
- id: mid-9c6b6da3
  position:
    trump: D
    hands:
    - 8D 10D QC KS KC AC
    - 7C 10C QD KD AD
    deck: KH 7D
    attacker: 1
    table: 7H
    shown: 8D 10D QC KS KC
  ask: best
  difficulty: 3
- id: mid-6170ad00
  position:
    trump: H
    hands:
    - 6C 8H JC KH KC
    - 9C 10C QH QD AS AH
    deck: JH 9S JS 9H
    table: 7C
    shown: AS
  ask: best
  difficulty: 3
- id: mid-4285f284
  position:
    trump: C
    hands:
    - JH QS QH KH AC
    - 7C 8H 9C 10S QC KD
    deck: 7H KC 10H 6C
    table: 9H
    shown: 7C
  ask: best
  difficulty: 3
- id: mid-cbe2b079
  position:
    trump: H
    hands:
    - 10C JH QH AS AH
    - 6H 9S 10H KH KD AC
    deck: 10S 8D AD 7H
    table: 7C
  ask: best
  difficulty: 3
- id: mid-3a2ee43c
  position:
    trump: D
    hands:
    - 6D 8H 9S 9D KS KH KC AS
    - 7D 8D JS JH JC QS AD
    - 9H QH QC AH AC
    deck: 6H 9C 10H 6S QD KD JD
    attacker: 1
    table: 7S/10S 7H
    shown: 6D 8H 9S JS JH JC KS KH KC
  ask: best
  difficulty: 3
- id: mid-43726308
  position:
    trump: S
    hands:
    - 7S 8S 8H 9S 10C AH
    - 7D 9H 9D QD KD
    - 8D 9C 10H KH AD AC
    - 6H 8C 10D JH JD AS
    deck: JS KS 7H 6C JC 10S KC 6S
    attacker: 1
    table: 6D
    shown: 7S
  ask: best
  difficulty: 3
- id: mid-e5a87660
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7S 7D 9S 10H JD AC
    - 6S 6C 7H 10C KH
    - 9H 9C 10D JC QH QD
    - JS QC KS KC AH AD
    deck: QS 8D 8C 8H 6H 10S JH 9D 8S KD 7C AS
    attacker: 1
    table: 6D
    shown: 6S
  ask: best
  difficulty: 3
- id: mid-c938277d
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 9S 9H 9D 9C 10D JC AH
    - 7S 7H 7D KS KH
    - 6H 6C 10S 10C JH QC KC AS AC
    deck: JD KD AD 10H JS QD 7C 8D
    table: 8S/QS 8H/QH 8C/6D 6S
    passed:
    - 0
    shown: 6H 6C 7S 7H 9S 9H 9D 9C 10S 10C KS KH AC
  ask: best
  difficulty: 3
- id: mid-58bee118
  position:
    trump: D
    hands:
    - 8S 8H 8C KS KD
    - 7S 7H 7D 7C JD AS AH AD AC
    - 9D QS QH QC
    - 10S 10D QD KH
    deck: KC 6S 8D
    attacker: 2
    table: 6H/10H 6C/6D 10C
    shown: 7S 7C 8H QS QH AH AC
  ask: best
  difficulty: 3
- id: mid-a58cc493
  position:
    trump: C
    hands:
    - 8H JC QD QC KC AC
    - 7D 7C 9H 10C KH AS AH
    - 10S 10H JS JH JD AD
    deck: KS 9D 10D 9S 8D 8C
    attacker: 1
    table: 7S
    shown: 7D 7C JS JH JD AS AH
  ask: best
  difficulty: 3
- id: mid-bd616a76
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7C 10D QH
    - 8H 9D JD
    - 7S 7H 8D 9C KS AD
    - 6H 7D JS QD KD
    deck: 10H 10C KC 10S QC AH AC 9H JC AS KH JH
    table: 6C/8C 6S/9S 8S/QS 6D
    shown: 6H
  ask: best
  difficulty: 3
- id: mid-c30cd833
  position:
    trump: C
    hands:
    - 7H JH QH AD
    - 10D QD QC KS AS
    - 7D 7C 10H AH
    deck: KC 7S QS 8S 9H 10C 10S 6C JS 9D AC JC
    attacker: 2
    table: 6S/8C 6D/JD 6H
    passed:
    - 2
  ask: best
  difficulty: 3
- id: mid-5c87343e
  position:
    trump: H
    hands:
    - 9H 9C 10H KS KC
    - 6H 7S 7C 10D KD AD
    - 6C JC QS QH AS AH
    deck: 9D 7H 8H JH 10S KH
    attacker: 2
    table: 6S/9S 6D
    shown: 6C 9H 9C 10D JC QS QH KS KC AS
  ask: best
  difficulty: 3
- id: mid-477a593a
  position:
    trump: C
    hands:
    - 6S 9C QC
    - 8S 8D 10S 10D 10C QS QH KD
    - 8C QD KS
    deck: 6C AS 10H 7C AH AD KC JD AC KH 6D 7S JC
    attacker: 2
    table: 7D/9D 9S/JS 9H/JH 7H
    passed:
    - 2
    shown: 8S 8D 8C 10S 10D 10C
  ask: best
  difficulty: 3
- id: mid-857e92e8
  position:
    trump: D
    hands:
    - 7S 7C 8S 8C 9S QC AS AH AC
    - 7D 8D JH JD KD
    - 8H 9C 10S JS KS KH
    - 6D 6C 10C QH KC AD
    deck: JC 6H 10D 9H 10H 9D 7H QS QD
    attacker: 1
    table: 6S
    shown: 6D 9S AS AH AC
  ask: best
  difficulty: 3
- id: mid-8b110f0d
  position:
    trump: S
    hands:
    - 6C 9C 10H JD JC QD
    - 7S 7H 7C 9S JS AD
    - 6S 8H 9H 10S AS
    - 7D 8C QH QC KD KC
    deck: AH 10D 6H 10C AC KH 8D 9D KS 8S JH QS
    attacker: 2
    table: 6D
    shown: 6S
  ask: best
  difficulty: 3
- id: mid-74129c72
  position:
    trump: C
    hands:
    - 6C KH AD
    - 6H 10S 10C JS JH QC KS AC
    - 9S 9H 9C JC QS QH QD KD KC
    deck: 8D 8C 8H AH 7C
    table: 7H/10H 7D/JD 10D
    shown: 6H 9S 9H 9C 10S 10C JS JH QS QH QD
  ask: best
  difficulty: 3
- id: mid-d0d58cf7
  position:
    trump: D
    hands:
    - 9C 10H JH JC QC
    - 9D 10S 10D QS QH KD
    - 8D JS AS AC
    deck: AD QD KS AH 10C JD
    attacker: 2
    table: 8S/9S 9H
    shown: AS AC
  ask: best
  difficulty: 3
- id: mid-038da391
  position:
    trump: H
    hands:
    - 7S 8S QC KD
    - 7C 8D 9S 10D AS
    - 9D 9C 10H QS AH AD
    - 6H 8H 10S JH JC QH
    deck: JD KS KC 7D 10C 8C 9H QD JS 7H
    table: 6C/AC 6S
    shown: 6H
  ask: best
  difficulty: 3
- id: mid-48dbe150
  position:
    trump: H
    hands:
    - 7H JS JD QD
    - 10C QS QC KC AD
    - 7C 9S 10S KH AS AH
    - 6C 8S 8C 10H JC KD
    deck: AC JH QH 6D 7D 7S 10D 6H KS 6S 9H 8H
    table: 8D/9D 9C
    shown: 7H
  ask: best
  difficulty: 3
- id: mid-3c0e8ad4
  position:
    trump: C
    hands:
    - 7H 7C KS KH KC AS
    - 7S QD KD AC
    - 8H 8C 9H JS JC
    deck: 6C 8D AH JH JD 6D 9S AD 9C 9D 10S 10C
    attacker: 1
    table: 6S/8S 6H
    shown: 7C
  ask: best
  difficulty: 3
- id: mid-d2963b6b
  position:
    trump: C
    hands:
    - 6H 8D 9H 9C QH KD
    - 7C 10D 10C JD KH
    - 7S 8H 8C 9S 9D KS
    - 7H 7D 10S JS QD KC
    deck: AD 10H 6C JH 8S JC AH AC 6D QS AS QC
    attacker: 1
    table: 6S
    shown: 7C
  ask: best
  difficulty: 3
- id: mid-e35ee3ea
  position:
    trump: D
    hands:
    - 6C 9C JC KH AD
    - 7S 7H 7C 8D JH JD QH KC
    - 6D 9S 9H 9D
    - 6S 6H 10D QS QC KS KD AS
    deck: JS AC QD 7D
    attacker: 2
    table: 8H/AH 8C/10C 8S/10S 10H
    passed:
    - 0
    - 2
    shown: 6S 6H 6D 7S 7H 7C 10D QS QC KS KD AS
  ask: best
  difficulty: 3
- id: mid-77531b43
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C JS QS QD KD
    - 9S 9H 9D 9C JC QH AC
    - 7C 10S 10H 10D JH JD
    - 7S 7H 7D 8S 10C KS KC AS AH
    deck: 8C 8H KH 6D AD 8D QC
    attacker: 1
    table: 6S 6H
    shown: 6C 7S 7H 7D 9S 9H 9D AS AH
  ask: best
  difficulty: 3
- id: mid-35c0ad22
  position:
    trump: H
    hands:
    - 7S 9D 9C QH AD
    - 6D 6C 8C 9H JH QS
    deck: 8D KH AS 7C QD AH
    table: 7D
  ask: best
  difficulty: 4
- id: mid-54d41b43
  position:
    trump: S
    hands:
    - 8S JS JD KH KC AC
    - JH QS KS AS AH
    deck: 6D 6S 9H 7S
    attacker: 1
    table: 8H
    shown: JS KH KC
  ask: best
  difficulty: 4
- id: mid-9bbd3d74
  position:
    rules: perevodnoy
    trump: S
    hands:
    - JS QD KS AS
    - 8S 10S 10C QC AH
    deck: AD KH 10H QS
    attacker: 1
    table: 6D/10D 6C
  ask: best
  difficulty: 4
- id: mid-eb3d1c67
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6S QD KH AH AD
    - 9D QS QH QC
    deck: 10D 6H KC 6D 9C 7D
    attacker: 1
    table: 7H/9H 7C
  ask: best
  difficulty: 4
- id: mid-367811b2
  position:
    trump: S
    hands:
    - 8S 10S 10H JH AH
    - 6S 8C 9C QH KH KC
    - 6H 6D 6C 8H 8D 9H KS
    - 9S 10C QS QC KD AS
    deck: 10D AD QD 9D JS
    table: 7H
    shown: 6S 6H 6D
  ask: best
  difficulty: 4
- id: mid-f88a496a
  position:
    trump: C
    hands:
    - 6C 7C 10C QC AC
    - 8H 8C 9C JD KS
    - 7S 7D 10H 10D AS AD
    deck: 9S AH QS 8D KC
    attacker: 1
    table: 7H/9H 9D
    passed:
    - 1
    shown: 6C 7S 7D 10H 10D KS AS AD
  ask: best
  difficulty: 4
- id: mid-450dc202
  position:
    trump: H
    hands:
    - 7C 9S 9D QS QD QC KS KC
    - 6C 7H 8H JH AC
    - 9C 10S 10H 10C JD JC QH KH
    deck: KD JS AH 6H
    table: 7S/AS 7D
    shown: 7H 7C 8H 9S 10S 10H JD JC QS QC KS KC
  ask: best
  difficulty: 4
- id: mid-868f789a
  position:
    trump: C
    hands:
    - 6H 6C QC KD KC
    - 9C QS QH AS AH AD AC
    - 8H 8C 10C JD JC QD
    deck: JH 6D 7C
    table: 6S
    shown: 8C 9C QS QH KD AS AH AD AC
  ask: best
  difficulty: 4
- id: mid-fa21ca35
  position:
    trump: C
    hands:
    - 7C 8S 10S 10D JC QH
    - 10H 10C AH AC
    - 8H 9H JS JH JD QS QD KH AD
    deck: 7H KD AS QC 7S 7D KS 9D 8D 8C KC 9C
    attacker: 1
    table: 6S/9S 6H
    shown: 9H JS JH JD QS QD
  ask: best
  difficulty: 4
- id: mid-b9a3b035
  position:
    trump: S
    hands:
    - 7D 10H JS KD AS AH
    - 6H 7C QC KS KH AC
    - 7H 9S 9D JH JC
    - 8H 9C 10C JD QH QD
    deck: 6S 6C KC 10D 9H 8D AD 8S QS 8C 7S 10S
    attacker: 2
    table: 6D
    shown: 9S
  ask: best
  difficulty: 4
- id: mid-e6f2ac71
  position:
    trump: H
    hands:
    - 8H 10S 10H 10D KS
    - 7D 9H QH KH
    - JS JD JC QS QD QC
    - 7C 8S 8D 8C 10C JH KD
    deck: 7S KC 7H
    table: 9C/6H 6D/9D 9S
    passed:
    - 0
    - 2
    shown: 8S 8D 8C
  ask: best
  difficulty: 4
- id: mid-8b4dfeaf
  position:
    trump: C
    hands:
    - 6H 6C 10C JS JD AD
    - 9C 10H JH KH KC AS
    - 9S 9H 10D QC AC
    deck: AH KD 10S 6S 7C JC
    attacker: 2
    table: 7D
    shown: 6C
  ask: best
  difficulty: 4
- id: mid-bc68e009
  position:
    trump: D
    hands:
    - 8S 8D 9S KC AC
    - 10D JS JH JC QS QH
    - 6D 9C KD AS
    deck: 6C 9H QC AD 9D JD
    attacker: 2
    table: 7H/8H 8C
    shown: 8S 8D 9S
  ask: best
  difficulty: 4
